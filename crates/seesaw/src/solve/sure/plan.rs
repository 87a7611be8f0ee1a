//! What the sure win plays in a window. These are the answers that the proof's checker replays.

use super::macros;
use super::window::{LONGEST_MACRO, Swaps, UNSEEN};
use crate::Hand;
use crate::job::RunningJob;
use crate::rule::swap::{self, CONNECTED_FROM};
use crate::solve::search;

/// With this many misplaced cards or fewer, the rest of the game is found by search.
pub(super) const BASE: usize = 8;

/// What to play in a window, when `misplaced` cards of the whole hand are away from home.
///
/// That is a macro, or a whole game if the window holds all of those cards, or nothing yet.
pub(in crate::solve) fn plan(window: &[u8], misplaced: usize) -> Option<Swaps> {
    if misplaced <= BASE {
        return shortest_game(window);
    }
    let longest = LONGEST_MACRO.min(misplaced - BASE);
    if let Some(swaps) = macros::find(window, longest) {
        return Some(swaps);
    }
    if window.len() == misplaced && !window.contains(&UNSEEN) {
        return shortest_game(window);
    }
    None
}

/// A shortest game for a hand, if it has enough cards to be sure of one.
fn shortest_game(cards: &[u8]) -> Option<Swaps> {
    if cards.len() < CONNECTED_FROM {
        return None;
    }
    let hand = Hand::from_zero_based(cards);
    let sorted = Hand::sorted(cards.len());
    let mut job = RunningJob::unlimited();
    let no_fallback = |_: &[u32]| Ok(None);
    let finding = search::shortest(
        hand.zero_based(),
        sorted.zero_based(),
        &mut job,
        &no_fallback,
    );
    let game = finding.ok()?.game?;
    let swaps = game.iter().map(swap::ends);
    Some(
        swaps
            .map(|(left, right)| (left as u8, right as u8))
            .collect(),
    )
}
