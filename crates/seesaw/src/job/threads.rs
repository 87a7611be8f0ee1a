//! Spreading tasks over a job's threads. No other module knows whether the platform has any.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::Job;
use crate::Result;

/// A pool that starts on first use, so that quick work never pays for it.
#[derive(Clone)]
pub(super) struct Threads {
    count: usize,
    #[cfg(not(target_family = "wasm"))]
    pool: std::sync::Arc<OnceLock<Option<rayon::ThreadPool>>>,
}

impl Threads {
    pub(super) fn new(count: usize) -> Self {
        Self {
            count,
            #[cfg(not(target_family = "wasm"))]
            pool: Default::default(),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// Runs up to `most` copies of `worker` at once; or one, where no thread can be started.
    fn run(&self, most: usize, worker: impl Fn() + Sync) {
        let copies = self.count.min(most);
        #[cfg(not(target_family = "wasm"))]
        if copies > 1 {
            let start = || {
                rayon::ThreadPoolBuilder::new()
                    .num_threads(self.count - 1)
                    .build()
                    .ok()
            };
            if let Some(pool) = self.pool.get_or_init(start) {
                return pool.in_place_scope(|scope| {
                    (1..copies).for_each(|_| scope.spawn(|_| worker()));
                    worker();
                });
            }
        }
        if copies > 0 {
            worker();
        }
    }
}

/// A panic in one task ends the whole job, so a poisoned lock is no further news.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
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
        let (tasks, failure) = (Mutex::new(tasks.fuse()), OnceLock::new());
        let next = || lock(&tasks).next().filter(|_| failure.get().is_none());
        self.threads.run(most, || {
            let mut own = None;
            while let Some(task) = next() {
                if let Err(error) = self
                    .check()
                    .and_then(|()| work(own.get_or_insert_with(&scratch), task))
                {
                    failure.get_or_init(|| error);
                }
            }
        });
        failure.into_inner().map_or(Ok(()), Err)
    }

    /// The results of `work` on each task, in the order of the tasks.
    pub(crate) fn map<T, R: Send>(
        &self,
        tasks: impl ExactSizeIterator<Item = T> + Send,
        work: impl Fn(T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        let mut results: Vec<Option<R>> = (0..tasks.len()).map(|_| None).collect();
        self.for_each(
            tasks.zip(&mut results),
            || (),
            |(), (task, slot)| work(task).map(|result| *slot = Some(result)),
        )?;
        Ok(results.into_iter().flatten().collect())
    }
}

#[cfg(test)]
mod tests {
    use crate::{Error, Job};

    #[test]
    fn results_keep_their_order_and_errors_come_through() {
        let job = Job::new().with_threads(3);
        assert_eq!(
            job.map(0..100u32, |x| Ok(x * x)),
            Ok((0..100).map(|x| x * x).collect())
        );
        assert_eq!(
            job.map(0..100u32, |x| if x == 7 {
                Err(Error::TimedOut)
            } else {
                Ok(x)
            }),
            Err(Error::TimedOut)
        );
        job.cancel();
        assert_eq!(job.map(0..100u32, Ok), Err(Error::Cancelled));
    }
}
