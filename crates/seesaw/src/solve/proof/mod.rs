//! The computer's part of the proof that every hand of n ≥ 8 cards can be won in n + 1 moves.
//!
//! A checker lists the cases of an induction. For each it asks what the solver's sure win would play, and
//! replays that. `docs/proof.md` has the whole argument.

mod checker;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use checker::Tally;
pub(super) use checker::{BASE, LONGEST_MACRO, UNSEEN};
use checker::{MANY, check};

use crate::{Job, Result};

/// Checks the theorem, with a tally for each number of misplaced cards.
///
/// ```no_run
/// let tallies = seesaw_swap::solve::proof::prove(&seesaw_swap::Job::new())?;
/// assert!(tallies.iter().all(|tally| tally.flaw.is_none()));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn prove(job: &Job) -> Result<Vec<Tally>> {
    job.map(BASE..MANY + 1, |misplaced| check(misplaced, &mut plan, job))
}

/// One case of the induction, for checking by another program.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Case {
    /// The number of misplaced cards, as in its [`Tally`].
    pub misplaced: usize,
    /// For each place looked at, the one at which its card belongs; `None` for the card not yet seen.
    pub window: Vec<Option<u32>>,
    /// The pairs of those places to swap, in turn.
    pub swaps: Vec<[usize; 2]>,
}

/// The cases that the [`Tally`] for this many misplaced cards counts.
pub fn cases(misplaced: usize, job: &Job) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    let mut recorded = |window: &[u8], misplaced| {
        let swaps = plan(window, misplaced)?;
        cases.push(Case {
            misplaced,
            window: window
                .iter()
                .map(|&card| (card != UNSEEN).then(|| u32::from(card) + 1))
                .collect(),
            swaps: swaps
                .iter()
                .map(|&(left, right)| [left, right].map(|place| usize::from(place) + 1))
                .collect(),
        });
        Some(swaps)
    };
    check(misplaced, &mut recorded, job)?;
    Ok(cases)
}

/// The sure win, as a [`checker::Plan`].
fn plan(window: &[u8], misplaced: usize) -> Option<Vec<(u8, u8)>> {
    if window.len() >= MANY {
        return None;
    }
    Some(super::sure::plan(window, misplaced)?.to_vec())
}
