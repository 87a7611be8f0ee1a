//! A job whose time limit has started to run.

use std::ops::Range;

use crate::job::Deadline;
use crate::text;
use crate::{Error, Job, Result};

/// The nodes or the edges in one task: some tens of microseconds of work.
pub(super) const PIECE: usize = 1 << 13;

/// Work that needs more memory than this says so first.
const WORTH_A_NOTE: u64 = 500_000_000;

/// `0..length`, cut into tasks.
pub(super) fn pieces(length: usize) -> impl ExactSizeIterator<Item = Range<usize>> + Clone + Send {
    (0..length)
        .step_by(PIECE)
        .map(move |start| start..length.min(start + PIECE))
}

/// The number of ways to choose k of n things, roughly.
pub(super) fn binomial(n: usize, k: usize) -> f64 {
    (0..k)
        .map(|i| n.saturating_sub(i) as f64 / (i + 1) as f64)
        .product::<f64>()
        .round()
}

#[derive(Clone, Copy)]
pub(super) struct Effort<'a> {
    pub(super) job: &'a Job,
    deadline: Deadline<'a>,
    /// The bytes that may be used.
    pub(super) memory: u64,
}

impl<'a> Effort<'a> {
    pub(super) fn new(job: &'a Job) -> Self {
        Self {
            job,
            deadline: job.deadline(),
            memory: job.memory().min(isize::MAX as u64),
        }
    }

    /// The same effort, in at most this much memory.
    pub(super) fn within(self, bytes: u64) -> Self {
        Self {
            memory: self.memory.min(bytes),
            ..self
        }
    }

    /// The same effort, for work that is too small to budget.
    pub(super) fn unbounded(self) -> Self {
        Self {
            memory: u64::MAX,
            ..self
        }
    }

    /// Fails when the job is cancelled or the time is up.
    pub(super) fn check(&self) -> Result<()> {
        self.deadline.check()
    }

    /// Refuses `what` if it needs more memory than there is.
    pub(super) fn require(&self, needs: u64, what: impl FnOnce() -> String) -> Result<()> {
        if needs <= self.memory {
            Ok(())
        } else {
            Err(Error::Memory {
                what: what(),
                needs,
                budget: self.memory,
            })
        }
    }

    /// The same, and says what large work will need.
    pub(super) fn announce(&self, needs: u64, what: impl Fn() -> String) -> Result<()> {
        self.require(needs, &what)?;
        if needs >= WORTH_A_NOTE {
            self.job
                .note(&format!("{} needs {} of memory", what(), text::size(needs)));
        }
        Ok(())
    }

    /// Runs about `total` tasks on the job's threads, as one stage of the work on `n` cards.
    pub(super) fn spread<T, S: Default>(
        &self,
        (n, stage): (usize, &str),
        total: usize,
        tasks: impl Iterator<Item = T> + Send,
        work: impl Fn(&mut S, T) -> Result<()> + Sync,
    ) -> Result<()> {
        let stage = format!("{n} cards: {stage}");
        self.job
            .for_each(tasks.enumerate(), S::default, |scratch, (done, task)| {
                self.check()?;
                if done % (total / 200 + 16) == 15 {
                    self.job.step(&stage, done as u64, total as u64);
                }
                work(scratch, task)
            })
    }
}
