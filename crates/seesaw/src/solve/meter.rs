//! The budgets of one hand's search.

use super::solution::Budget;
use crate::job::Deadline;
use crate::{Error, Job, Result};

/// Why a search stopped short of an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    RanOut(Budget),
    Cancelled,
}

impl Stop {
    /// The budget that ran out. That is part of an answer, whereas being cancelled is an error.
    pub(super) fn budget(self) -> Result<Budget> {
        match self {
            Self::RanOut(budget) => Ok(budget),
            Self::Cancelled => Err(Error::Cancelled),
        }
    }
}

/// Counts the hands that a search looks at, its *nodes*, and watches the clock and the memory.
pub(super) struct Meter<'a> {
    /// `None` for work that no budget may cut short.
    deadline: Option<Deadline<'a>>,
    nodes: u64,
    /// The steps of work that are not nodes.
    other_steps: u64,
    node_limit: u64,
    memory: u64,
    /// The bytes that the other parts of the search hold, while one part runs.
    bytes_elsewhere: u64,
}

impl<'a> Meter<'a> {
    const NODES_BETWEEN_CLOCK_CHECKS: u64 = 64;
    const STEPS_BETWEEN_REPORTS: u64 = 1 << 16;

    pub(super) fn start(job: &'a Job) -> Self {
        let node_limit = job.node_limit().unwrap_or(u64::MAX);
        Self {
            deadline: Some(job.deadline()),
            nodes: 0,
            other_steps: 0,
            node_limit,
            memory: job.memory(),
            bytes_elsewhere: 0,
        }
    }

    pub(super) fn unlimited() -> Self {
        Self {
            deadline: None,
            nodes: 0,
            other_steps: 0,
            node_limit: u64::MAX,
            memory: u64::MAX,
            bytes_elsewhere: 0,
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts one hand.
    #[inline]
    pub(super) fn tick(&mut self) -> Result<(), Stop> {
        self.nodes += 1;
        if self.nodes > self.node_limit {
            return Err(Stop::RanOut(Budget::Time));
        }
        if self.nodes.is_multiple_of(Self::NODES_BETWEEN_CLOCK_CHECKS) {
            self.check_clock()?;
        }
        Ok(())
    }

    /// Counts a step that is no node, so that long runs of those end with the time too. A short run is
    /// never cut off.
    pub(super) fn tick_other(&mut self) -> Result<(), Stop> {
        self.other_steps += 1;
        if self.other_steps.is_multiple_of(Self::STEPS_BETWEEN_REPORTS) {
            self.check_clock()?;
        }
        Ok(())
    }

    fn check_clock(&self) -> Result<(), Stop> {
        let Some(deadline) = self.deadline else {
            return Ok(());
        };
        if self.nodes.is_multiple_of(Self::STEPS_BETWEEN_REPORTS) {
            deadline.report("hands searched", self.nodes);
        }
        match deadline.check() {
            Ok(()) => Ok(()),
            Err(Error::Cancelled) => Err(Stop::Cancelled),
            Err(_) => Err(Stop::RanOut(Budget::Time)),
        }
    }

    pub(super) fn set_bytes_elsewhere(&mut self, bytes: u64) {
        self.bytes_elsewhere = bytes;
    }

    /// Fails if the part of the search that is running may not hold this many bytes.
    pub(super) fn require_memory(&self, bytes: u64) -> Result<(), Stop> {
        if bytes + self.bytes_elsewhere <= self.memory {
            Ok(())
        } else {
            Err(Stop::RanOut(Budget::Memory))
        }
    }
}
