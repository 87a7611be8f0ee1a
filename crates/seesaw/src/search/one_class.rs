//! One class, by walking through it.

use super::ball::Ball;
use super::both_ends::Meeting;
use super::walk::Walk;
use crate::estimate::{binomial, searched_hand_bytes};
use crate::job::{RunningJob, Stop};
use crate::{Error, Hand, Result, Rule};

/// The most steps that finding one hand's moves may take.
const MOST_STEPS: f64 = 1e9;

/// The hands that `start` can reach, unless there are more than `most`.
pub(crate) fn whole_class(
    start: &Hand,
    rule: &Rule,
    most: usize,
    job: &RunningJob,
) -> Result<Option<Ball>> {
    require_few_moves(rule, start.len())?;
    let mut ball = Ball::around(start.zero_based());
    match ball.fill(Walk::new(rule, most), &mut job.piece()) {
        Ok(()) => Ok(Some(ball)),
        Err(Stop::Memory) => Ok(None),
        Err(stop) => Err(stop.into()),
    }
}

/// Whether `a` can reach `b`, unless it takes more than `most` hands to find that out.
pub(crate) fn can_reach(
    a: &Hand,
    b: &Hand,
    rule: &Rule,
    most: usize,
    job: &RunningJob,
) -> Result<Option<bool>> {
    require_few_moves(rule, a.len())?;
    match Walk::new(rule, most).meet(a.zero_based(), b.zero_based(), &mut job.piece()) {
        Meeting::Met(_) => Ok(Some(true)),
        Meeting::Apart(_) => Ok(Some(false)),
        Meeting::Stopped {
            stop: Stop::Memory, ..
        } => Ok(None),
        Meeting::Stopped { stop, .. } => Err(stop.into()),
    }
}

/// The most hands of `n` cards that a search can hold in this many bytes.
pub(crate) fn capacity(n: usize, bytes: u64) -> usize {
    (bytes / searched_hand_bytes(n)) as usize
}

/// Whether matching the patterns in one hand of `n` cards is quick enough for a search.
pub(crate) fn has_few_moves(rule: &Rule, n: usize) -> bool {
    sets_of_places(rule, n).sum::<f64>() * n as f64 <= MOST_STEPS
}

/// For each part of a rule, the sets of places among `n` cards in which its patterns must be tried.
pub(crate) fn sets_of_places(rule: &Rule, n: usize) -> impl Iterator<Item = f64> {
    // When the ranks must be consecutive, the first card of a pattern decides all the others.
    let free_parts = rule
        .parts()
        .iter()
        .filter(|_| !rule.needs_adjacent_values());
    free_parts.map(move |part| binomial(n, part.first().runs()))
}

fn require_few_moves(rule: &Rule, n: usize) -> Result<()> {
    if has_few_moves(rule, n) {
        return Ok(());
    }
    Err(Error::Limit(format!(
        "a hand of {n} cards has too many moves under this rule to search; try a shorter hand"
    )))
}
