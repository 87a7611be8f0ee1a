//! Playing every move from one row.
//!
//! A row fixes the head and the set of the tail's cards, so a pattern can be matched against the head
//! and then against the tail's cards in any order. Each card taken from the tail narrows the lanes to
//! those in which it stands where the pattern needs it.

use rustc_hash::FxHashMap;

use super::lanes::Lanes;
use super::marks::HandMarks;
use super::tail::TailMoves;
use crate::Rule;
use crate::census::search::MAX_CARDS;
use crate::hand::lex::from_lex_index;
use crate::rule::Part;

/// For each thing that moves make of a row's first hand, the lanes in which some such move is legal.
///
/// Many matches may have one effect, as when `123=132` swaps two cards with any lower card to their left.
pub(super) type Rewritten = FxHashMap<[u8; MAX_CARDS], Lanes>;

/// The state of playing one row's moves.
pub(super) struct RowExpansion<'a> {
    rule: &'a Rule,
    tail: &'a TailMoves<'a>,
    marks: &'a HandMarks,
    /// The lexicographic index of the row's first hand.
    row_start: u64,
    /// The cards of that hand. Its tail rises, so the tail's card of rank r is at place `head + r`.
    cards: [u8; MAX_CARDS],
    /// For each rank, the places of that hand that hold lower cards, as bits.
    places_below: [u32; MAX_CARDS + 1],
    /// The number of cards in the head.
    head: usize,
    /// The places in that hand of the cards matched so far.
    places: [usize; Rule::MAX_PATTERN_CARDS],
    rewritten: &'a mut Rewritten,
}

impl<'a> RowExpansion<'a> {
    pub fn new(
        rule: &'a Rule,
        tail: &'a TailMoves<'a>,
        marks: &'a HandMarks,
        n: usize,
        row_start: u64,
        rewritten: &'a mut Rewritten,
    ) -> Self {
        let mut cards = [0; MAX_CARDS];
        from_lex_index(row_start, &mut cards[..n]);
        let mut places_below = [0; MAX_CARDS + 1];
        for (place, &card) in cards[..n].iter().enumerate() {
            for places in &mut places_below[usize::from(card) + 1..] {
                *places |= 1 << place;
            }
        }
        Self {
            places_below,
            rule,
            tail,
            marks,
            row_start,
            cards,
            head: n - tail.cards,
            places: Default::default(),
            rewritten,
        }
    }

    /// Marks as reached every hand that is one move from the `frontier` lanes of this row.
    pub fn run(mut self, frontier: &Lanes) {
        let tail_cards = &self.cards[self.head..self.head + self.tail.cards];
        let reached = self.tail.moved_within(frontier, tail_cards);
        self.marks.reach_lanes(self.row_start, &reached);

        // Every other move begins in the head.
        for part in self.rule.parts() {
            for from in 0..part.patterns.len() {
                for place in 0..self.head {
                    self.places[0] = place;
                    self.extend_match(part, from, 1, frontier);
                }
            }
        }
        for (cards, lanes) in self.rewritten.iter() {
            self.mark(cards, lanes);
        }
        self.rewritten.clear();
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
        let glued = part.patterns[from].glued_places()[matched - 1];
        // Any card of the tail comes after any other in some lanes, so all of them are candidates.
        let first = self.head.min(previous + 1);
        let end = if glued && previous + 1 < self.head {
            previous + 2
        } else {
            self.head + self.tail.cards
        };
        let mut candidates =
            ((1 << end) - (1 << first)) & self.places_of_right_rank(pattern, matched);
        while candidates != 0 {
            let place = candidates.trailing_zeros() as usize;
            candidates &= candidates - 1;
            self.places[matched] = place;
            let narrowed = self.narrowed(lanes, previous, place, glued);
            if !narrowed.is_empty() {
                self.extend_match(part, from, matched + 1, &narrowed);
            }
        }
    }

    /// The places, as bits, whose cards compare with each matched card as the pattern's next letter must.
    #[inline(always)]
    fn places_of_right_rank(&self, pattern: &[u32], matched: usize) -> u32 {
        let wanted = pattern[matched] as usize;
        let mut places = u32::MAX;
        for (&earlier, &letter) in self.places[..matched].iter().zip(pattern) {
            let card = usize::from(self.cards[earlier]);
            let letter = letter as usize;
            places &= if self.rule.needs_adjacent_values() {
                match (card + wanted).checked_sub(letter) {
                    Some(rank @ 0..MAX_CARDS) => {
                        self.places_below[rank + 1] & !self.places_below[rank]
                    }
                    _ => 0,
                }
            } else if wanted < letter {
                self.places_below[card]
            } else {
                !self.places_below[card + 1]
            };
        }
        places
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

    /// Marks as reached what these lanes become, by the move that makes `cards` of the row's first hand.
    fn mark(&self, cards: &[u8; MAX_CARDS], lanes: &Lanes) {
        // A move that begins in the head has a whole tail behind it.
        let tail_cards = std::array::from_fn(|rank| cards[self.head + rank]);
        let reached = self.tail.renamings.apply(lanes, tail_cards);
        self.marks
            .reach_lanes(self.start_of_row(&cards[..self.head]), &reached);
    }

    /// The lexicographic index of the first hand with this head.
    #[inline(always)]
    fn start_of_row(&self, head: &[u8]) -> u64 {
        let mut row = 0;
        for (place, &card) in head.iter().enumerate() {
            let lower_before = head[..place]
                .iter()
                .filter(|&&before| before < card)
                .count();
            let choices = self.head + self.tail.cards - place;
            row = row * choices + usize::from(card) - lower_before;
        }
        (row as u64) * self.tail.lanes()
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
            // Two matches of neighbouring cards seldom have one effect, so these are not worth collecting.
            if !pattern.has_adjacent_places() {
                self.rewritten.entry(cards).or_default().insert_all(lanes);
            } else {
                self.mark(&cards, lanes);
            }
        }
    }
}
