//! Rows: patterns, and the overlaps of patterns, as completion handles them.

use smallvec::SmallVec;

use crate::rule::Pattern;

/// The most cards in a row, so that a set of its places or of its cards fits in 64 bits.
pub(super) const MAX_CARDS: usize = 63;

/// The cards of a row, counted from 0.
pub(super) type Cards = SmallVec<[u8; 16]>;

/// A set of places in a row, or of its cards, with a bit for each.
pub(super) type Bits = u64;

pub(super) fn bit(number: usize) -> Bits {
    1 << number
}

/// The set of the numbers below `number`.
pub(super) fn below(number: usize) -> Bits {
    bit(number) - 1
}

/// A [`Pattern`] with free ranks, packed into bits for the inner loops of completion.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Row {
    pub(super) cards: Cards,
    /// The places whose cards follow the card before at once.
    pub(super) glued: Bits,
}

impl Row {
    pub(super) fn of(pattern: &Pattern) -> Self {
        let glued_places = (0..pattern.len()).filter(|&place| pattern.is_glued_at(place));
        let cards = pattern.zero_based().iter().map(|&card| card as u8);
        Self {
            cards: cards.collect(),
            glued: glued_places.map(bit).sum(),
        }
    }

    /// See [`Pattern::dashes`].
    pub(super) fn dashes(&self) -> Vec<usize> {
        let places = 1..self.len();
        places.filter(|&place| !self.is_glued_at(place)).collect()
    }

    pub(super) fn len(&self) -> usize {
        self.cards.len()
    }

    /// Whether the card at `place` follows the one before at once. That is false at both ends.
    pub(super) fn is_glued_at(&self, place: usize) -> bool {
        self.glued & bit(place) != 0
    }

    /// Rearranges the cards in `places` to form `pattern`.
    pub(super) fn rearrange(&mut self, places: Bits, pattern: &[u8]) {
        let cards = members(places).map(|place| bit(self.cards[place].into()));
        let rising: Cards = members(cards.sum()).map(|card| card as u8).collect();
        for (place, &letter) in members(places).zip(pattern) {
            self.cards[place] = rising[usize::from(letter)];
        }
    }
}

/// The members of a set, from the least.
pub(super) fn members(mut set: Bits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let least = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(least)
    })
}
