//! The budgets of one hand's search.

use super::Budget;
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

/// Counts the hands that a search looks at, and watches the clock and the memory.
pub(super) struct Meter<'a> {
    /// `None` for work that no budget may cut short.
    deadline: Option<Deadline<'a>>,
    nodes: u64,
    node_limit: u64,
    memory: u64,
}

impl<'a> Meter<'a> {
    const NODES_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 64;

    pub(super) fn start(job: &'a Job) -> Self {
        let node_limit = job.node_limit().unwrap_or(u64::MAX);
        Self {
            deadline: Some(job.deadline()),
            nodes: 0,
            node_limit,
            memory: job.memory(),
        }
    }

    pub(super) fn unlimited() -> Self {
        Self {
            deadline: None,
            nodes: 0,
            node_limit: u64::MAX,
            memory: u64::MAX,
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
        match self.deadline {
            Some(deadline)
                if self
                    .nodes
                    .is_multiple_of(Self::NODES_BETWEEN_LOOKS_AT_THE_CLOCK) =>
            {
                deadline.check().map_err(|error| match error {
                    Error::Cancelled => Stop::Cancelled,
                    _ => Stop::RanOut(Budget::Time),
                })
            }
            _ => Ok(()),
        }
    }

    /// Fails if the search may not hold this many bytes.
    pub(super) fn hold(&self, bytes: u64) -> Result<(), Stop> {
        if bytes <= self.memory {
            Ok(())
        } else {
            Err(Stop::RanOut(Budget::Memory))
        }
    }
}
