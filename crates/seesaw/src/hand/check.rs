//! Checking that some numbers are a permutation, and naming the card that is repeated or missing.

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::error::{HandError, Remedy};

/// Whether `cards` are `first`, `first + 1` and so on, each once, in any order.
pub(super) fn is_permutation(cards: &[u32], first: u32) -> bool {
    let mut seen: SmallVec<[bool; 64]> = smallvec![false; cards.len()];
    for card in cards {
        // A card below `first` wraps round to a number that is too large.
        let rank = card.wrapping_sub(first) as usize;
        if rank >= seen.len() || seen[rank] {
            return false;
        }
        seen[rank] = true;
    }
    true
}

/// The fault that names the lowest card that appears more than once, if any card does.
pub(super) fn repeated_card(cards: &[u32]) -> Option<HandError> {
    let mut rising = cards.to_vec();
    rising.sort_unstable();
    let card = rising.windows(2).find(|pair| pair[0] == pair[1])?[0];
    let mut places = cards.iter().positions(|&held| held == card);
    let first = places.next()? + 1;
    let second = places.next()? + 1;
    Some(HandError::new(format!(
        "card {card} is repeated, in places {first} and {second}"
    )))
}

/// What is wrong with cards that are not a permutation. At least one card must then be missing.
pub(super) fn diagnose(cards: &[u32], first: u32) -> HandError {
    let mut seen = vec![false; cards.len()];
    let mut stray = 0;
    for &card in cards {
        match seen.get_mut(card.wrapping_sub(first) as usize) {
            Some(seen) => *seen = true,
            None => stray = card,
        }
    }
    let missing = seen.iter().position(|seen| !seen).unwrap_or(0) as u32 + first;
    if let Some(fault) = repeated_card(cards) {
        return fault.suffixed(&format!(", and card {missing} is missing"));
    }
    let message = if cards.len() == 1 {
        format!("its only card is {stray}, and card {missing} is missing")
    } else {
        let last = cards.len() as u32 - 1 + first;
        format!(
            "card {missing} is missing; the cards should be {first} to {last}, and one is {stray}"
        )
    };
    HandError::new(message).with_remedy(Remedy::Relabel)
}
