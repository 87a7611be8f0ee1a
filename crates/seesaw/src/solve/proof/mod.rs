//! The computer's part of the proof that every hand of n ≥ 8 cards can be won in n + 1 moves.
//!
//! A checker lists the cases of an induction. For each it asks what the solver's sure win would
//! play, and replays that. This file introduces the two, which know nothing of each other.
//! `docs/proof.md` has the whole argument, and Lean checks all of it from these cases, in `proof/`.

mod checker;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use self::checker::{Tally, is_proved};

use self::checker::{Card, Swap, check};
use super::sure;
use crate::{Error, Job, Result};

/// Checks the theorem, with a tally for each number of misplaced cards.
///
/// ```no_run
/// use seesaw_swap::Job;
/// use seesaw_swap::solve::proof::{is_proved, prove};
///
/// let tallies = prove(&Job::new())?;
/// assert!(is_proved(&tallies));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn prove(job: &Job) -> Result<Vec<Tally>> {
    let needed: Vec<usize> = checker::NEEDED.collect();
    job.map(needed.into_iter(), |misplaced| {
        check(misplaced, |window, misplaced| {
            job.check()?;
            Ok(sure_win_plan(window, misplaced))
        })
    })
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

impl Case {
    fn from_zero_based(misplaced: usize, window: &[Card], swaps: &[Swap]) -> Self {
        let card_from_one = |card: &Card| card.map(|home| home as u32 + 1);
        let swap_from_one = |&[left, right]: &Swap| [left + 1, right + 1];
        Self {
            misplaced,
            window: window.iter().map(card_from_one).collect(),
            swaps: swaps.iter().map(swap_from_one).collect(),
        }
    }
}

/// The cases that the [`Tally`] for this many misplaced cards counts.
///
/// The checker has accepted each of them, and they are complete. If it finds a flaw, that is an
/// [`Error::Invalid`], and no case is given.
pub fn cases(misplaced: usize, job: &Job) -> Result<Vec<Case>> {
    cases_of_plan(misplaced, sure_win_plan, job)
}

fn cases_of_plan(
    misplaced: usize,
    plan: impl Fn(&[Card], usize) -> Option<Vec<Swap>>,
    job: &Job,
) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    let tally = check(misplaced, |window, misplaced| -> Result<_> {
        job.check()?;
        let swaps = plan(window, misplaced);
        if let Some(swaps) = &swaps {
            cases.push(Case::from_zero_based(misplaced, window, swaps));
        }
        Ok(swaps)
    })?;
    match tally.flaw {
        Some(flaw) => Err(Error::Invalid(format!("the proof has a flaw: {flaw}"))),
        None => Ok(cases),
    }
}

/// What the sure win plays in a window, in the checker's terms.
fn sure_win_plan(window: &[Card], misplaced: usize) -> Option<Vec<Swap>> {
    if window.len() > sure::MAX_WINDOW {
        return None;
    }
    let as_byte = |card: &Card| card.map_or(sure::UNSEEN, |home| home as u8);
    let pattern: Vec<u8> = window.iter().map(as_byte).collect();
    let swaps = sure::plan(&pattern, misplaced)?;
    let as_places = |&(left, right): &(u8, u8)| [usize::from(left), usize::from(right)];
    Some(swaps.iter().map(as_places).collect())
}
