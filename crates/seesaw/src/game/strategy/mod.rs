//! Rules of thumb for the see-saw game, and how they do against perfect play.

mod comparison;
mod thumb;

pub use self::comparison::{Comparison, MAX_CARDS_FOR_ALL, Scorecard, compare};

use self::thumb::{Score, Thumb, Ties};
use crate::solve::swap;
use crate::{Error, Hand, Move, Result};

/// The rule of thumb for a person at a table. It needs no looking ahead.
pub const ADVICE: &[&str] = &[
    "Score each card: 0 at home, 5 if it is one place from home, and 2 anywhere else.",
    "The lowest and the highest card score 4, not 5; two neighbours in each other's places score 1 more each.",
    "Play the swap that leaves the lowest total, even when the total goes up.",
    "On a tie, swap the two cards that lie closest together, and then the leftmost.",
    "Never undo your last swap, unless it is the only one.",
];

/// The most cards that a rule of thumb is played with.
pub const MAX_CARDS: usize = 64;

/// A named rule of thumb.
struct Strategy {
    name: &'static str,
    description: &'static str,
    /// The numbers of cards that it is tried with. Looking far ahead in a large hand takes too long.
    cards: std::ops::RangeInclusive<usize>,
    thumb: Thumb,
}

const fn looking_ahead(depth: usize, on_the_way: bool) -> Thumb {
    Thumb {
        score: Score::Simple,
        depth,
        on_the_way,
        ties: Ties::Leftmost,
        line: None,
    }
}

const TABLE: Thumb = Thumb {
    score: Score::Table,
    ties: Ties::Closest,
    ..looking_ahead(1, false)
};

const STRATEGIES: [Strategy; 8] = [
    Strategy {
        name: "most-home",
        description: "bring most cards home, else move at random",
        cards: 0..=MAX_CARDS,
        thumb: Thumb {
            score: Score::Misplaced,
            ties: Ties::Random,
            ..looking_ahead(1, false)
        },
    },
    Strategy {
        name: "lower-score",
        description: "lower the simple score most, else move at random",
        cards: 0..=MAX_CARDS,
        thumb: Thumb {
            ties: Ties::Random,
            ..looking_ahead(1, false)
        },
    },
    Strategy {
        name: "after-one",
        description: "the lowest simple score after one move",
        cards: 0..=MAX_CARDS,
        thumb: looking_ahead(1, false),
    },
    Strategy {
        name: "table",
        description: "the five lines of advice, with no looking ahead",
        cards: 0..=MAX_CARDS,
        thumb: TABLE,
    },
    Strategy {
        name: "within-two",
        description: "the lowest simple score within two moves",
        cards: 0..=26,
        thumb: looking_ahead(2, true),
    },
    Strategy {
        name: "within-two-and-line",
        description: "the same, with the game from 326154 learnt by heart",
        cards: 6..=6,
        thumb: Thumb {
            line: Some((
                &[3, 2, 6, 1, 5, 4],
                &[
                    (6, 4),
                    (1, 6),
                    (2, 6),
                    (3, 5),
                    (4, 1),
                    (2, 4),
                    (6, 2),
                    (5, 3),
                    (3, 1),
                ],
            )),
            ..looking_ahead(2, true)
        },
    },
    Strategy {
        name: "after-two",
        description: "the lowest simple score after exactly two moves",
        cards: 0..=26,
        thumb: looking_ahead(2, false),
    },
    Strategy {
        name: "within-three",
        description: "the lowest simple score within three moves",
        cards: 0..=13,
        thumb: looking_ahead(3, true),
    },
];

/// The score that [`ADVICE`] gives each card, from left to right.
pub fn card_scores(hand: &Hand) -> Vec<u32> {
    (0..hand.len())
        .map(|place| Score::Table.of_card(hand.zero_based(), place, 1) as u32)
        .collect()
}

/// The move that [`ADVICE`] plays in `hand`, which the move `last` led to.
///
/// There is none if the hand is sorted or has no legal move.
///
/// ```
/// use seesaw_swap::game::strategy::advice;
///
/// let (mut hand, mut last) = ("314652".parse()?, None);
/// while let Some(played) = advice(&hand, last.as_ref())? {
///     hand = hand.after(&played);
///     last = Some(played);
/// }
/// assert!(hand.is_sorted());
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn advice(hand: &Hand, last: Option<&Move>) -> Result<Option<Move>> {
    require_cards(hand.len())?;
    let mut cards = hand.zero_based().to_vec();
    let last = last.filter(|last| last.fits(hand)).map(swap::ends);
    let chosen = TABLE.choose(
        &mut cards,
        last.filter(|&(left, right)| swap::pivot(hand.zero_based(), left, right).is_some()),
    );
    Ok(chosen
        .filter(|_| !hand.is_sorted())
        .and_then(|chosen| swap::game(&cards, [chosen]).pop()))
}

fn require_cards(n: usize) -> Result<()> {
    match n {
        ..=MAX_CARDS => Ok(()),
        _ => Err(Error::Limit(format!(
            "rules of thumb are played with up to {MAX_CARDS} cards, not {n}"
        ))),
    }
}
