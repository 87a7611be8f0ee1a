//! Playing every move from one row.
//!
//! A row fixes the head and the set of the tail's cards, so a pattern can be matched against the head
//! and then against the tail's cards in any order. Each card taken from the tail narrows the lanes to
//! those in which it stands where the pattern needs it.

use super::lanes::Lanes;
use super::marks::HandMarks;
use super::tail::TailMoves;
use crate::Rule;
use crate::census::search::MAX_CARDS;
use crate::hand::lex::{from_lex_index, lex_index};
use crate::rule::Part;

/// The state of playing one row's moves.
pub(super) struct RowExpansion<'a> {
    rule: &'a Rule,
    tail: &'a TailMoves<'a>,
    marks: &'a HandMarks,
    /// The lexicographic index of the row's first hand.
    row_start: u64,
    /// The cards of that hand. Its tail rises, so the tail's card of rank r is at place `head + r`.
    cards: [u8; MAX_CARDS],
    /// The number of cards in the head.
    head: usize,
    /// The places in that hand of the cards matched so far.
    places: [usize; Rule::MAX_PATTERN_CARDS],
    /// The lanes of this same row that moves have reached. They are marked together at the end.
    reached_here: Lanes,
}

impl<'a> RowExpansion<'a> {
    pub fn new(
        rule: &'a Rule,
        tail: &'a TailMoves<'a>,
        marks: &'a HandMarks,
        n: usize,
        row_start: u64,
    ) -> Self {
        let mut cards = [0; MAX_CARDS];
        from_lex_index(row_start, &mut cards[..n]);
        Self {
            rule,
            tail,
            marks,
            row_start,
            cards,
            head: n - tail.cards,
            places: Default::default(),
            reached_here: Lanes::default(),
        }
    }

    /// Marks as reached every hand that is one move from the `frontier` lanes of this row.
    pub fn run(mut self, frontier: &Lanes) {
        let tail_cards = &self.cards[self.head..self.head + self.tail.cards];
        self.reached_here = self.tail.moved_within(frontier, tail_cards);

        // Every other move begins in the head.
        for part in self.rule.parts() {
            for from in 0..part.patterns.len() {
                for place in 0..self.head {
                    self.places[0] = place;
                    self.extend_match(part, from, 1, frontier);
                }
            }
        }
        self.marks.reach_lanes(self.row_start, &self.reached_here);
    }

    /// Tries every card as the next letter of the part's pattern number `from`. Its first `matched`
    /// letters already have their cards, which stand in the right order in `lanes`.
    fn extend_match(&mut self, part: &Part, from: usize, matched: usize, lanes: &Lanes) {
        let pattern = part.patterns[from].zero_based();
        if matched == pattern.len() {
            self.rewrite(part, from, lanes);
            return;
        }
        let previous = self.places[matched - 1];
        let glued = part.glued[matched - 1];
        // Any card of the tail comes after any other in some lanes, so all of them are candidates.
        let first = self.head.min(previous + 1);
        let end = if glued && previous + 1 < self.head {
            previous + 2
        } else {
            self.head + self.tail.cards
        };
        for place in first..end {
            if !self.has_right_rank(pattern, matched, place) {
                continue;
            }
            self.places[matched] = place;
            let narrowed = self.narrowed(lanes, previous, place, glued);
            if !narrowed.is_empty() {
                self.extend_match(part, from, matched + 1, &narrowed);
            }
        }
    }

    /// Whether the card at `place` compares with each matched card as the pattern's next letter must.
    #[inline(always)]
    fn has_right_rank(&self, pattern: &[u32], matched: usize, place: usize) -> bool {
        for (&earlier, &letter) in self.places[..matched].iter().zip(pattern) {
            let difference = i32::from(self.cards[place]) - i32::from(self.cards[earlier]);
            let wanted = pattern[matched] as i32 - letter as i32;
            let agrees = if self.rule.needs_adjacent_values() {
                difference == wanted
            } else {
                difference.signum() == wanted.signum()
            };
            if !agrees {
                return false;
            }
        }
        true
    }

    /// Those of `lanes` in which the card at `place` of the row's first hand comes after the card at
    /// `previous`, and comes next after it if the two are `glued`.
    #[inline(always)]
    fn narrowed(&self, lanes: &Lanes, previous: usize, place: usize, glued: bool) -> Lanes {
        if place < self.head {
            // The head is the same in every lane.
            return *lanes;
        }
        let card = place - self.head;
        if previous >= self.head {
            let previous_card = previous - self.head;
            if glued {
                lanes.intersection(&self.tail.just_after[previous_card][card])
            } else {
                lanes.intersection(&self.tail.after[previous_card][card])
            }
        } else if glued {
            lanes.intersection(&self.tail.first[card])
        } else {
            *lanes
        }
    }

    /// Rewrites a whole match of pattern number `from` into each other pattern of the part.
    fn rewrite(&mut self, part: &Part, from: usize, lanes: &Lanes) {
        let places = &self.places[..part.cards()];
        let mut rising = [0; Rule::MAX_PATTERN_CARDS];
        for (&place, &letter) in places.iter().zip(part.patterns[from].zero_based()) {
            rising[letter as usize] = self.cards[place];
        }
        for (to, pattern) in part.patterns.iter().enumerate() {
            if to == from {
                continue;
            }
            let mut cards = self.cards;
            for (&place, &letter) in places.iter().zip(pattern.zero_based()) {
                cards[place] = rising[letter as usize];
            }
            let cards = &cards[..self.head + self.tail.cards];
            let reached = self.tail.renamed(lanes, &cards[self.head..]);
            let row = lex_index(cards) / self.tail.lanes();
            let row_start = row * self.tail.lanes();
            if row_start == self.row_start {
                self.reached_here.insert_all(&reached);
            } else {
                self.marks.reach_lanes(row_start, &reached);
            }
        }
    }
}
