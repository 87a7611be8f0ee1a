//! Marking a slip against the pars of its hands.

use seesaw_swap::game::play::Link;
use seesaw_swap::solve::Solver;
use seesaw_swap::{Error, Job, Result};
use serde::Serialize;

use super::work::{Attempt, Slip};

/// What came of one hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Outcome {
    NotTried,
    Unfinished,
    Won,
    /// The pupil rightly claimed that it cannot be won, and made no wrong claim in the set.
    FoundLost,
    /// The claim was right, but the pupil also made a wrong one, so it earns nothing.
    GuessedLost,
    /// The page said that it cannot be won.
    ToldLost,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Mark {
    pub(crate) outcome: Outcome,
    pub(crate) moves: usize,
    /// There is none for a lost hand.
    pub(crate) par: Option<usize>,
    pub(crate) hints: u32,
    pub(crate) claimed: bool,
}

impl Mark {
    /// A pupil who is told that a hand is lost has nothing left to do on it.
    pub(crate) fn is_done(self) -> bool {
        matches!(
            self.outcome,
            Outcome::Won | Outcome::FoundLost | Outcome::ToldLost
        )
    }

    /// The moves over par, if the hand was won.
    pub(crate) fn over_par(self) -> Option<usize> {
        match (self.outcome, self.par) {
            (Outcome::Won, Some(par)) => Some(self.moves - par),
            _ => None,
        }
    }

    /// Whether the hand was won at par without a hint.
    pub(crate) fn made_par(self) -> bool {
        self.over_par() == Some(0) && self.hints == 0
    }

    pub(crate) fn has_wrong_claim(self) -> bool {
        self.claimed && self.par.is_some()
    }
}

/// The par of each hand of a set, or `None` for one that is lost.
pub(crate) fn pars_of(set: &Link, job: &Job) -> Result<Vec<Option<usize>>> {
    let mut pars = Vec::new();
    for solution in Solver::new(&set.rule).solve_all(&set.hands, job) {
        let solution = solution?;
        if !solution.optimal && solution.solvable != Some(false) {
            return Err(Error::TimedOut);
        }
        pars.push(solution.length);
    }
    Ok(pars)
}

impl Slip {
    /// A mark for each hand, given the [pars](pars_of) of the slip's set.
    pub(crate) fn marks(&self, pars: &[Option<usize>]) -> Vec<Mark> {
        let mut marks = Vec::new();
        for (attempt, &par) in self.attempts.iter().zip(pars) {
            marks.push(Mark {
                outcome: outcome(attempt, par.is_none()),
                moves: attempt.hands.len() - 1,
                par,
                hints: attempt.hints,
                claimed: attempt.claimed,
            });
        }
        if marks.iter().any(|mark| mark.has_wrong_claim()) {
            for mark in &mut marks {
                if mark.outcome == Outcome::FoundLost {
                    mark.outcome = Outcome::GuessedLost;
                }
            }
        }
        marks
    }
}

fn outcome(attempt: &Attempt, is_lost: bool) -> Outcome {
    if attempt.hands.last().is_some_and(|hand| hand.is_sorted()) {
        Outcome::Won
    } else if is_lost && attempt.claimed {
        Outcome::FoundLost
    } else if is_lost && attempt.told {
        Outcome::ToldLost
    } else if attempt.has_moved || attempt.hints > 0 || attempt.claimed {
        Outcome::Unfinished
    } else {
        Outcome::NotTried
    }
}
