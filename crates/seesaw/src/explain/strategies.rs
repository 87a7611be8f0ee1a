//! The rules of thumb in words.

use crate::game::strategy::{self, Comparison, Strategy};
use crate::{Job, Result};

/// The rule of thumb for a person at a table. It needs no looking ahead.
///
/// [`strategy::advice()`] plays by it.
pub const ADVICE: &[&str] = &[
    "Score each card: 0 at home, 5 if it is one place from home, and 2 anywhere else.",
    "The lowest and the highest card score 4, not 5; two neighbours in each other's places score 1 more each.",
    "Play the swap that leaves the lowest total, even when the total goes up.",
    "On a tie, swap the two cards that lie closest together, and then the leftmost.",
    "Never undo your last swap, unless it is the only one.",
];

/// Plays every strategy on all hands of `n` cards, or on a `sample` of that many seeded deals.
///
/// ```
/// use seesaw_swap::Job;
/// use seesaw_swap::explain::strategies::compare;
///
/// let six = compare(6, None, 1, &Job::new())?;
/// assert!(six.strategies.iter().any(|card| card.name == "table" && card.won == 720));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn compare(n: usize, sample: Option<u64>, seed: u64, job: &Job) -> Result<Comparison> {
    strategy::play_all(n, sample, seed, describe, job)
}

fn describe(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Perfect => "a shortest game",
        Strategy::MostHome => "bring most cards home, else move at random",
        Strategy::LowerScore => "lower the simple score most, else move at random",
        Strategy::AfterOne => "the lowest simple score after one move",
        Strategy::Advice => "the five lines of advice, with no looking ahead",
        Strategy::WithinTwo => "the lowest simple score within two moves",
        Strategy::WithinTwoAndLine => "the same, with the game from 326154 learnt by heart",
        Strategy::AfterTwo => "the lowest simple score after exactly two moves",
        Strategy::WithinThree => "the lowest simple score within three moves",
    }
}
