//! The memory of a count by families, whose tables are too many to add up beforehand.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::job::RunningJob;
use crate::{Error, Result};

/// The bytes that all threads hold.
pub(super) struct Account<'a> {
    held: AtomicU64,
    peak: AtomicU64,
    /// The work, for a message.
    pub(super) work: String,
    pub(super) job: &'a RunningJob<'a>,
}

impl<'a> Account<'a> {
    pub(super) fn new(work: String, job: &'a RunningJob<'a>) -> Self {
        Self {
            held: AtomicU64::new(0),
            peak: AtomicU64::new(0),
            work,
            job,
        }
    }

    /// Refuses the work if the job has no room for so many more bytes.
    pub(super) fn take(&self, bytes: u64) -> Result<()> {
        let held = self.held.fetch_add(bytes, Relaxed).saturating_add(bytes);
        self.peak.fetch_max(held, Relaxed);
        if held > self.job.memory() {
            let what = format!(
                "{} has filled the memory before its end; a try with twice as much",
                self.work
            );
            return Err(Error::outgrown(what, self.job.memory()));
        }
        Ok(())
    }

    pub(super) fn give_back(&self, bytes: u64) {
        self.held.fetch_sub(bytes, Relaxed);
    }

    /// The most that has been held at once.
    pub(super) fn peak(&self) -> u64 {
        self.peak.load(Relaxed)
    }
}
