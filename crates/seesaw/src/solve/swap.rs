//! The see-saw move on bare cards. Cards and places count from 0 here.

use crate::Move;

/// The leftmost place between `left` and `right` whose card lets those two swap.
#[inline]
pub(crate) fn pivot<C: Copy + Ord>(cards: &[C], left: usize, right: usize) -> Option<usize> {
    let (low, high) = (cards[left].min(cards[right]), cards[left].max(cards[right]));
    (left + 1..right).find(|&place| low < cards[place] && cards[place] < high)
}

/// Calls `visit` with each place to the right of `left` that it can swap with.
#[inline]
pub(crate) fn for_each_partner<C: Copy + Into<u32>>(
    cards: &[C],
    left: usize,
    mut visit: impl FnMut(usize),
) {
    // Only the nearest ranks passed so far, below and above, matter as pivots.
    let own = i64::from(cards[left].into());
    let (mut below, mut above) = (-1, i64::MAX);
    for (right, &card) in cards.iter().enumerate().skip(left + 1) {
        let card = i64::from(card.into());
        if card < below || above < card {
            visit(right);
        } else if card < own {
            below = card;
        } else {
            above = card;
        }
    }
}

/// Makes the swap over a pivot, at these three places, and returns it as a move.
#[inline]
pub(super) fn play<C: Copy + Into<u32>>(cards: &mut [C], places: [usize; 3]) -> Move {
    cards.swap(places[0], places[2]);
    Move::from_zero_based(&places, &places.map(|place| cards[place]))
}

/// The game that these legal swaps make from `cards`, each over its leftmost pivot.
pub(crate) fn game<P: Into<usize>>(
    cards: &[u32],
    swaps: impl IntoIterator<Item = (P, P)>,
) -> Vec<Move> {
    let mut cards = cards.to_vec();
    let played = |(left, right): (P, P)| {
        let (left, right) = (left.into(), right.into());
        let pivot = pivot(&cards, left, right).expect("only legal swaps are chosen");
        play(&mut cards, [left, pivot, right])
    };
    swaps.into_iter().map(played).collect()
}

/// The first and the last place of a move, which are those that a swap exchanges.
pub(crate) fn ends(played: &Move) -> (usize, usize) {
    let places = || played.zero_based().map(|(place, _)| place);
    (places().next().unwrap_or(0), places().last().unwrap_or(0))
}
