//! Playing every move from one row.
//!
//! A row fixes the head and the set of the tail's cards, so a pattern can be matched against the head
//! and then against the tail's cards in any order. Each card taken from the tail narrows the lanes to
//! those in which it stands where the pattern needs it.

use super::super::MAX_CARDS;
use super::table::Table;
use super::tail::{Lanes, Tail};
use crate::Rule;
use crate::hand::rank::{rank, unrank};
use crate::rule::Part;

pub(super) struct Expansion<'a> {
    rule: &'a Rule,
    tail: &'a Tail<'a>,
    table: &'a Table,
    /// The number of the row's first hand.
    first: u64,
    /// That hand, whose tail rises.
    cards: [u8; MAX_CARDS],
    head: usize,
    /// The places in that hand of the cards matched so far.
    places: [usize; Rule::MAX_PATTERN_CARDS],
    /// The lanes of this same row that moves have reached.
    own: Lanes,
}

impl<'a> Expansion<'a> {
    pub fn new(rule: &'a Rule, tail: &'a Tail<'a>, table: &'a Table, n: usize, first: u64) -> Self {
        let mut cards = [0; MAX_CARDS];
        unrank(first, &mut cards[..n]);
        Self {
            rule,
            tail,
            table,
            first,
            cards,
            head: n - tail.cards,
            places: Default::default(),
            own: Lanes::default(),
        }
    }

    /// Marks as reached every hand that is one move from the `frontier` lanes of this row.
    pub fn run(mut self, frontier: &Lanes) {
        self.own = self
            .tail
            .inner_moves(frontier, &self.cards[self.head..][..self.tail.cards]);
        for part in self.rule.parts() {
            for (from, place) in itertools::iproduct!(0..part.patterns.len(), 0..self.head) {
                self.places[0] = place;
                self.extend(part, from, 1, frontier);
            }
        }
        self.table.reach(self.first, &self.own);
    }

    /// Tries every card for the next letter of pattern number `from`, when `found` letters have theirs.
    fn extend(&mut self, part: &Part, from: usize, found: usize, lanes: &Lanes) {
        let pattern = part.patterns[from].zero_based();
        if found == pattern.len() {
            return self.rewrite(part, from, lanes);
        }
        let (head, last, glued) = (self.head, self.places[found - 1], part.glued[found - 1]);
        let end = if glued && last + 1 < head {
            last + 2
        } else {
            head + self.tail.cards
        };
        for place in head.min(last + 1)..end {
            let fits = |(&earlier, &letter): (&usize, &u32)| {
                let gap = i32::from(self.cards[place]) - i32::from(self.cards[earlier]);
                let wanted = pattern[found] as i32 - letter as i32;
                if self.rule.needs_adjacent_values() {
                    gap == wanted
                } else {
                    gap.signum() == wanted.signum()
                }
            };
            if !self.places[..found].iter().zip(pattern).all(fits) {
                continue;
            }
            self.places[found] = place;
            let narrowed = match (last.checked_sub(head), place.checked_sub(head), glued) {
                (None, Some(card), true) => lanes.and(&self.tail.first[card]),
                (Some(before), Some(card), true) => lanes.and(&self.tail.next[before][card]),
                (Some(before), Some(card), false) => lanes.and(&self.tail.later[before][card]),
                _ => *lanes,
            };
            if !narrowed.is_empty() {
                self.extend(part, from, found + 1, &narrowed);
            }
        }
    }

    /// Rewrites a whole match into each other pattern of the part.
    fn rewrite(&mut self, part: &Part, from: usize, lanes: &Lanes) {
        let places = &self.places[..part.cards()];
        let mut rising = [0; Rule::MAX_PATTERN_CARDS];
        for (&place, &letter) in places.iter().zip(part.patterns[from].zero_based()) {
            rising[letter as usize] = self.cards[place];
        }
        for (_, pattern) in part
            .patterns
            .iter()
            .enumerate()
            .filter(|&(to, _)| to != from)
        {
            let mut cards = self.cards;
            for (&place, &letter) in places.iter().zip(pattern.zero_based()) {
                cards[place] = rising[letter as usize];
            }
            let cards = &cards[..self.head + self.tail.cards];
            let reached = self.tail.renamed(lanes, &cards[self.head..]);
            match rank(cards) / self.tail.lanes() * self.tail.lanes() {
                first if first == self.first => self.own.add(&reached),
                first => self.table.reach(first, &reached),
            }
        }
    }
}
