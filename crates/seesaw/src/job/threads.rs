//! A job's threads. No other module knows whether the platform has any.

#[cfg(not(target_family = "wasm"))]
use std::sync::{Arc, OnceLock};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks a mutex, poisoned or not. A panic in one task ends the whole job anyway.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A pool that starts on first use, so that quick work never pays for it.
#[derive(Clone)]
pub(super) struct Threads {
    count: usize,
    #[cfg(not(target_family = "wasm"))]
    pool: Arc<OnceLock<Option<rayon::ThreadPool>>>,
}

impl Threads {
    pub(super) fn new(count: usize) -> Self {
        Self {
            count,
            #[cfg(not(target_family = "wasm"))]
            pool: Arc::default(),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// Runs up to `most` copies of `worker` at once; or one, where no thread can be started.
    pub(super) fn run(&self, most: usize, worker: impl Fn() + Sync) {
        let copies = self.count.min(most);
        #[cfg(not(target_family = "wasm"))]
        if copies > 1
            && let Some(pool) = self.pool()
        {
            pool.in_place_scope(|scope| {
                for _ in 1..copies {
                    scope.spawn(|_| worker());
                }
                worker();
            });
            return;
        }
        if copies > 0 {
            worker();
        }
    }

    /// The threads other than the caller's own, unless the system refuses to start them.
    #[cfg(not(target_family = "wasm"))]
    fn pool(&self) -> Option<&rayon::ThreadPool> {
        let start = || {
            rayon::ThreadPoolBuilder::new()
                .num_threads(self.count - 1)
                .build()
                .ok()
        };
        self.pool.get_or_init(start).as_ref()
    }
}
