//! Rows of cards, and the occurrences of one row in another. Cards and places count from 0.

use std::iter::zip;

use smallvec::SmallVec;

use crate::Hand;

/// A `Vec` that needs no heap while it is short. The checker makes millions of these.
type List<T> = SmallVec<[T; 14]>;

/// Some cards as they may lie in a larger hand: a pattern, or an overlap of two.
#[derive(Clone)]
pub(super) struct Row {
    pub(super) cards: List<u32>,
    /// For each place, whether its card follows the one before at once. Otherwise any cards at all
    /// may lie between them, and nothing may rely on their being neighbours.
    pub(super) glued: List<bool>,
    /// Whether the cards have consecutive ranks in the hand. It is the same for all rows of one rule.
    pub(super) has_adjacent_values: bool,
}

impl Row {
    /// `gaps` says for each card but the first whether it is glued.
    pub(super) fn new(pattern: &Hand, gaps: &[bool], has_adjacent_values: bool) -> Self {
        Self {
            cards: pattern.zero_based().into(),
            glued: [&[false], gaps].concat().into(),
            has_adjacent_values,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.cards.len()
    }

    pub(super) fn is_glued_at(&self, place: usize) -> bool {
        self.glued.get(place) == Some(&true)
    }

    /// This row with the cards in `places` rearranged to form `pattern`.
    pub(super) fn rearranged(&self, places: &[usize], pattern: &[u32]) -> Self {
        let mut rising: List<u32> = places.iter().map(|&place| self.cards[place]).collect();
        rising.sort_unstable();
        let mut row = self.clone();
        for (&place, &letter) in zip(places, pattern) {
            row.cards[place] = rising[letter as usize];
        }
        row
    }

    /// Whether the cards in `places` lie within `count` consecutive ranks, if the setting needs that.
    pub(super) fn ranks_fit(&self, places: &[usize], count: usize) -> bool {
        let are_close =
            |a: usize, b: usize| (self.cards[a].abs_diff(self.cards[b]) as usize) < count;
        !self.has_adjacent_values
            || places
                .iter()
                .all(|&a| places.iter().all(|&b| are_close(a, b)))
    }

    /// Whether the card at `place` can play the next letter of `pattern`, after those in `earlier`.
    fn can_follow(&self, pattern: &Self, earlier: &[usize], place: usize) -> bool {
        let letter = earlier.len();
        if pattern.glued[letter] && !(self.glued[place] && place == earlier[letter - 1] + 1) {
            return false;
        }
        zip(earlier, &pattern.cards).all(|(&other, &its_letter)| {
            (self.cards[other] < self.cards[place]) == (its_letter < pattern.cards[letter])
        })
    }

    /// Whether these places rise, and `pattern` occurs in just them.
    pub(super) fn holds_at(&self, pattern: &Self, places: &[usize]) -> bool {
        places.len() == pattern.len()
            && places.is_sorted_by(|earlier, later| earlier < later)
            && places.iter().all(|&place| place < self.len())
            && (0..places.len()).all(|at| self.can_follow(pattern, &places[..at], places[at]))
            && self.ranks_fit(places, pattern.len())
    }
}
