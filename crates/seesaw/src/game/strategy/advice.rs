//! The rule of thumb for a person at a table, a move at a time.

use super::catalogue::{ADVISED_PLAYER, require_cards};
use super::score::{Score, Swap};
use crate::rule::swap;
use crate::{Hand, Move, Result};

/// The score that [the advice](crate::explain::strategies::ADVICE) gives each card, from left to
/// right.
pub fn card_scores(hand: &Hand) -> Vec<u32> {
    let cards = hand.zero_based();
    let score = |place| Score::Advice.of_card(cards, place) as u32;
    (0..cards.len()).map(score).collect()
}

/// The move that [the advice](crate::explain::strategies::ADVICE) plays in `hand`, which the move
/// `last` led to.
///
/// There is none if the hand is sorted or has no legal move.
///
/// ```
/// use seesaw_swap::game::strategy::advice;
///
/// let mut hand = "314652".parse()?;
/// let mut last = None;
/// while let Some(played) = advice(&hand, last.as_ref())? {
///     hand = hand.after(&played);
///     last = Some(played);
/// }
/// assert!(hand.is_sorted());
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn advice(hand: &Hand, last: Option<&Move>) -> Result<Option<Move>> {
    require_cards(hand.len())?;
    if hand.is_sorted() {
        return Ok(None);
    }
    let undoing = last.and_then(|last| swap_that_undoes(last, hand));
    let mut cards = hand.zero_based().to_vec();
    let Some(chosen) = ADVISED_PLAYER.choose(&mut cards, undoing) else {
        return Ok(None);
    };
    Ok(swap::game(&cards, [chosen]).pop())
}

/// The swap that takes `last` back. There is none if `last` belongs to another hand or another rule.
fn swap_that_undoes(last: &Move, hand: &Hand) -> Option<Swap> {
    if !last.fits(hand) {
        return None;
    }
    let (left, right) = swap::ends(last);
    swap::pivot(hand.zero_based(), left, right)?;
    Some((left, right))
}
