//! A job whose time limit has started to run, and the tasks into which its work is cut.

use std::ops::Range;

use crate::job::Deadline;
use crate::text;
use crate::{Error, Job, Result};

/// The nodes or the edges in one task: some tens of microseconds of work.
pub(super) const PIECE: usize = 1 << 13;

/// Work that needs more memory than this says so first.
pub(super) const WORTH_A_NOTE: u64 = 500_000_000;

/// A stage reports its progress at most about this often, and a stage of very few tasks not at all.
const MOST_REPORTS: usize = 200;
const FEWEST_TASKS_BETWEEN_REPORTS: usize = 16;

/// `0..length`, cut into tasks.
pub(super) fn pieces(length: usize) -> impl ExactSizeIterator<Item = Range<usize>> + Clone + Send {
    (0..length)
        .step_by(PIECE)
        .map(move |start| start..length.min(start + PIECE))
}

/// Whether the work was too large for one method, so that another may yet succeed.
pub(super) fn is_too_large(error: &Error) -> bool {
    matches!(error, Error::Memory { .. } | Error::Limit(_))
}

/// The result of some work, unless the work was too large.
pub(super) fn unless_too_large<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(error) if is_too_large(&error) => Ok(None),
        Err(error) => Err(error),
    }
}

/// A job with its deadline, and the memory that the present piece of its work may use.
#[derive(Clone, Copy)]
pub(super) struct RunningJob<'a> {
    job: &'a Job,
    deadline: Deadline<'a>,
    memory: u64,
}

impl<'a> RunningJob<'a> {
    pub(super) fn start(job: &'a Job) -> Self {
        Self {
            job,
            deadline: job.deadline(),
            // No allocation can be larger than this.
            memory: job.memory().min(isize::MAX as u64),
        }
    }

    /// The job as it was handed in.
    pub(super) fn original(&self) -> &'a Job {
        self.job
    }

    /// The bytes that may be used.
    pub(super) fn memory(&self) -> u64 {
        self.memory
    }

    /// This job, in at most this much memory.
    pub(super) fn within(self, bytes: u64) -> Self {
        Self {
            memory: self.memory.min(bytes),
            ..self
        }
    }

    /// This job, for work that is too small to budget.
    pub(super) fn with_unlimited_memory(self) -> Self {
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
            return Ok(());
        }
        Err(Error::Memory {
            what: what(),
            needs,
            budget: self.memory,
        })
    }

    /// Like [`Self::require`], and also tells the user what large work will need.
    pub(super) fn announce(&self, needs: u64, what: impl Fn() -> String) -> Result<()> {
        self.require(needs, &what)?;
        if needs >= WORTH_A_NOTE {
            let note = format!("{} needs {} of memory", what(), text::size(needs));
            self.job.note(&note);
        }
        Ok(())
    }

    /// Reports how far one stage of the work on `n` cards has come.
    pub(super) fn report(&self, n: usize, stage: &str, done: usize, total: usize) {
        self.report_stage(&format!("{n} cards: {stage}"), done, total);
    }

    /// Reports how far a stage has come that is not about one number of cards.
    pub(super) fn report_stage(&self, stage: &str, done: usize, total: usize) {
        self.job.step(stage, done as u64, total as u64);
    }

    /// Runs about `total` tasks on the job's threads, as one stage of the work on `n` cards. Each
    /// thread has a scratch value of its own.
    pub(super) fn spread<T, Scratch: Default>(
        &self,
        n: usize,
        stage: &str,
        total: usize,
        tasks: impl Iterator<Item = T> + Send,
        work: impl Fn(&mut Scratch, T) -> Result<()> + Sync,
    ) -> Result<()> {
        let interval = total / MOST_REPORTS + FEWEST_TASKS_BETWEEN_REPORTS;
        let run = |scratch: &mut Scratch, (done, task): (usize, T)| {
            self.check()?;
            if done % interval == FEWEST_TASKS_BETWEEN_REPORTS - 1 {
                self.report(n, stage, done, total);
            }
            work(scratch, task)
        };
        self.job.for_each(tasks.enumerate(), Scratch::default, run)
    }
}
