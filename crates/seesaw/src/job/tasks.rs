//! Spreading tasks over a job's threads.

use std::ops::Range;
use std::sync::{Mutex, OnceLock};

use super::definition::Job;
use super::threads::lock;
use crate::Result;

/// The items in one task, where each takes some nanoseconds.
pub(crate) const PIECE: usize = 1 << 13;

/// `0..length`, cut into tasks.
pub(crate) fn pieces(length: usize) -> impl ExactSizeIterator<Item = Range<usize>> + Clone + Send {
    (0..length)
        .step_by(PIECE)
        .map(move |start| start..length.min(start + PIECE))
}

impl Job {
    /// Runs `work` on each task, handing the tasks out in order as threads come free.
    ///
    /// Each thread makes one `scratch` for all its tasks. The first error, or the cancel flag, ends the
    /// run. A task should be worth at least some microseconds.
    pub(crate) fn for_each<T, S>(
        &self,
        tasks: impl Iterator<Item = T> + Send,
        scratch: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, T) -> Result<()> + Sync,
    ) -> Result<()> {
        let most = tasks.size_hint().1.unwrap_or(usize::MAX);
        let tasks = Mutex::new(tasks.fuse());
        let failure = OnceLock::new();
        let take_tasks = || -> Result<()> {
            let mut own_scratch = None;
            while failure.get().is_none() {
                let Some(task) = lock(&tasks).next() else {
                    break;
                };
                self.check()?;
                work(own_scratch.get_or_insert_with(&scratch), task)?;
            }
            Ok(())
        };
        self.threads.run(most, || {
            if let Err(error) = take_tasks() {
                failure.get_or_init(|| error);
            }
        });
        match failure.into_inner() {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }

    /// The results of `work` on each task, in the order of the tasks.
    pub(crate) fn map<T, R: Send>(
        &self,
        tasks: impl ExactSizeIterator<Item = T> + Send,
        work: impl Fn(T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        let mut results: Vec<Option<R>> = (0..tasks.len()).map(|_| None).collect();
        let fill = |(): &mut (), (task, slot): (T, &mut Option<R>)| {
            *slot = Some(work(task)?);
            Ok(())
        };
        self.for_each(tasks.zip(&mut results), || (), fill)?;
        Ok(results.into_iter().flatten().collect())
    }
}

#[cfg(test)]
mod tests {
    use crate::{Error, Job};

    #[test]
    fn results_keep_their_order_and_errors_come_through() {
        let job = Job::new().with_threads(3);
        let squares = (0..100).map(|x| x * x).collect();
        assert_eq!(job.map(0..100u32, |x| Ok(x * x)), Ok(squares));

        let fail_at_seven = |x| if x == 7 { Err(Error::TimedOut) } else { Ok(x) };
        assert_eq!(job.map(0..100u32, fail_at_seven), Err(Error::TimedOut));

        job.cancel();
        assert_eq!(job.map(0..100u32, Ok), Err(Error::Cancelled));
    }
}
