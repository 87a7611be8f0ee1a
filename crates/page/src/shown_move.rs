//! A move as the page shows it.

use seesaw_swap::explain::words;
use seesaw_swap::{Hand, Move, Rule};
use serde::Serialize;

/// A move, with all that the page needs to draw it and to say it. A reply that has one calls it `swing`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ShownMove {
    before: Hand,
    after: Hand,
    /// The place, from 1, of a card that is part of the pattern and stays where it is.
    pivot: Option<usize>,
    /// The move as one to make: "swap 3 and 6 over 4".
    words: String,
    /// The move as one that was made: "swapped 3 and 6 over 4".
    done: String,
}

impl ShownMove {
    pub(crate) fn new(before: &Hand, played: &Move, rule: &Rule) -> Self {
        Self {
            before: before.clone(),
            after: before.after(played),
            pivot: pivot(before, played),
            words: words::describe(before, played, rule),
            done: words::recount(before, played, rule),
        }
    }

    /// The move from `before` to `after`, if there is one.
    pub(crate) fn between(before: &Hand, after: &Hand, rule: &Rule) -> Option<Self> {
        let played = words::step(before, after, rule).ok()?;
        Some(Self::new(before, &played, rule))
    }

    /// Each of these moves, all of which start from `before`.
    pub(crate) fn each(before: &Hand, moves: &[Move], rule: &Rule) -> Vec<Self> {
        let show = |played| Self::new(before, played, rule);
        moves.iter().map(show).collect()
    }
}

fn pivot(before: &Hand, played: &Move) -> Option<usize> {
    for (place, card) in played.positions().zip(played.cards()) {
        if before.cards().nth(place - 1) == Some(card) {
            return Some(place);
        }
    }
    None
}
