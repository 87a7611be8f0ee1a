//! The see-saw move on bare cards: which swaps are legal, and how to make one.
//!
//! Two cards may swap if a card between them in place is also between them in rank. That card is
//! the *pivot*. Only the see-saw census and the proof checker have tests of their own for this,
//! because they are there to confirm the code that uses this file. The solver's lower bound asks a
//! looser question, whether a swap could ever have a pivot, in `solve/search/splits.rs`. The three
//! tests here suit different work:
//!
//! | To ask about | Use |
//! |---|---|
//! | one swap | [`pivot`] |
//! | all the swaps of one card, in a hand of any size | [`for_each_partner`] |
//! | all the swaps of up to 32 cards, without branching on each card | [`CardsBetween`] |
//!
//! Cards and places count from 0 here.

use super::moves::Move;

/// From this many cards up, every hand can reach every other by see-saw swaps.
pub(crate) const CONNECTED_FROM: usize = 6;

/// The leftmost place between `left` and `right` whose card lets those two swap.
#[inline]
pub(crate) fn pivot<C: Copy + Ord>(cards: &[C], left: usize, right: usize) -> Option<usize> {
    let low = cards[left].min(cards[right]);
    let high = cards[left].max(cards[right]);
    (left + 1..right).find(|&place| low < cards[place] && cards[place] < high)
}

/// Calls `visit` with each place to the right of `left` that it can swap with.
#[inline]
pub(crate) fn for_each_partner<C: Copy + Into<u32>>(
    cards: &[C],
    left: usize,
    mut visit: impl FnMut(usize),
) {
    // Of the cards passed so far, only the nearest in rank on each side matter as pivots.
    let own = i64::from(cards[left].into());
    let mut nearest_below = -1;
    let mut nearest_above = i64::MAX;
    for (right, &card) in cards.iter().enumerate().skip(left + 1) {
        let card = i64::from(card.into());
        if card < nearest_below || nearest_above < card {
            visit(right);
        } else if card < own {
            nearest_below = card;
        } else {
            nearest_above = card;
        }
    }
}

/// The set of cards that lie between two places. Every card is below 32.
#[derive(Clone, Copy, Default)]
pub(crate) struct CardsBetween(u32);

impl CardsBetween {
    #[inline]
    pub(crate) fn insert(&mut self, card: u8) {
        self.0 |= 1 << card;
    }

    /// Whether the set holds a pivot for the two cards at its ends.
    #[inline]
    pub(crate) fn has_pivot(self, one: u8, other: u8) -> bool {
        let ranks_between = (1 << one.max(other)) - (1 << one.min(other));
        self.0 & ranks_between != 0
    }
}

/// Makes the swap at the three places `[left, pivot, right]`, and returns it as a move.
#[inline]
pub(crate) fn play<C: Copy + Into<u32>>(cards: &mut [C], places: [usize; 3]) -> Move {
    cards.swap(places[0], places[2]);
    Move::from_zero_based(&places, &places.map(|place| cards[place]))
}

/// The game that these legal swaps make from `cards`, each over its leftmost pivot.
pub(crate) fn game(cards: &[u32], swaps: impl IntoIterator<Item = (usize, usize)>) -> Vec<Move> {
    let mut cards = cards.to_vec();
    let swaps = swaps.into_iter();
    let mut game = Vec::with_capacity(swaps.size_hint().0);
    for (left, right) in swaps {
        let pivot = pivot(&cards, left, right).expect("only legal swaps are chosen");
        game.push(play(&mut cards, [left, pivot, right]));
    }
    game
}

/// The first and the last place of a move, which are those that a swap exchanges.
pub(crate) fn ends(played: &Move) -> (usize, usize) {
    let mut places = played.zero_based().map(|(place, _)| place);
    let first = places.next().unwrap_or(0);
    let last = places.last().unwrap_or(first);
    (first, last)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Hand;

    #[test]
    fn the_three_tests_agree_on_every_hand_of_six() {
        for hand in Hand::all(6) {
            let cards: Vec<u8> = hand.zero_based().iter().map(|&card| card as u8).collect();
            for left in 0..cards.len() {
                let mut partners = Vec::new();
                for_each_partner(&cards, left, |right| partners.push(right));
                let mut between = CardsBetween::default();
                for right in left + 1..cards.len() {
                    let is_legal = pivot(&cards, left, right).is_some();
                    assert_eq!(partners.contains(&right), is_legal);
                    assert_eq!(between.has_pivot(cards[left], cards[right]), is_legal);
                    between.insert(cards[right]);
                }
            }
        }
    }
}
