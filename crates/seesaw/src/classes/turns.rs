//! Letting methods take turns, when it is not known which of them will fit in the least memory.

use std::iter::successors;

use super::running::RunningJob;

/// The memory for the first turn.
const FIRST_TURN_BYTES: u64 = 1 << 18;

/// Each turn has this many times the memory of the turn before.
const GROWTH: u64 = 8;

/// `job` in ever more memory, and at last in all of it.
pub(super) fn turns(job: RunningJob) -> impl Iterator<Item = RunningJob> {
    successors(Some(job.within(FIRST_TURN_BYTES)), move |turn| {
        if turn.memory() == job.memory() {
            return None;
        }
        Some(job.within(turn.memory().saturating_mul(GROWTH)))
    })
}
