//! Running library calls so that Python stays responsive.
//!
//! Python notices Ctrl-C only on its main thread, and only when asked. So the work goes to a thread of its
//! own, and the calling thread waits without the GIL. Twenty times a second it takes the GIL to check for
//! signals and to report progress, and in between it runs any callbacks that the work has for Python.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use seesaw_swap::job::Progress;
use seesaw_swap::{Error, Job, Result};

use crate::values::raise;

const TICK: Duration = Duration::from_millis(50);
/// As much stack as a main thread usually has.
const STACK_BYTES: usize = 8 << 20;

/// The attributes of `seesaw_swap._job.Job`.
#[derive(FromPyObject)]
pub struct Limits {
    threads: Option<usize>,
    memory: Option<String>,
    time_limit: Option<f64>,
    checkpoint: Option<PathBuf>,
    /// Has `note(text)` and `step(stage, done, total)`.
    bar: Option<Py<PyAny>>,
}

/// The progress that the work has reported and Python has not yet shown.
#[derive(Default)]
struct Unshown {
    warnings: Vec<String>,
    notes: Vec<String>,
    step: Option<(String, u64, u64)>,
}

impl Unshown {
    fn add(&mut self, progress: Progress<'_>) {
        match progress {
            Progress::Note(text) => self.notes.push(text.to_owned()),
            Progress::Warning(text) => self.warnings.push(text.to_owned()),
            Progress::Step { stage, done, total } => {
                self.step = Some((stage.to_owned(), done, total))
            }
            _ => {}
        }
    }
}

type Callback<'a> = Box<dyn FnOnce(Python<'_>) -> PyResult<()> + Send + 'a>;

/// The way from the work back to the thread that called it.
pub struct Caller<'a>(Sender<Callback<'a>>);

impl<'a> Caller<'a> {
    /// Runs `callback` with the GIL. If it raises, the work is cancelled and the exception comes through.
    pub fn call<T: Send + 'a>(
        &self,
        callback: impl FnOnce(Python<'_>) -> PyResult<T> + Send + 'a,
    ) -> Result<T> {
        let (reply, answer) = mpsc::channel();
        let callback = Box::new(move |py: Python<'_>| {
            let value = callback(py)?;
            // The work is waiting for this, unless it has panicked.
            reply.send(value).ok();
            Ok(())
        });
        self.0.send(callback).map_err(|_| Error::Cancelled)?;
        answer.recv().map_err(|_| Error::Cancelled)
    }
}

impl Limits {
    /// Does `work` without the GIL.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Job) -> Result<T> + Send,
    ) -> PyResult<T> {
        self.run_calling(py, |job, _| work(job))
    }

    /// Does `work` without the GIL, and lets it call back to Python.
    pub fn run_calling<'a, T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Job, &Caller<'a>) -> Result<T> + Send,
    ) -> PyResult<T> {
        let unshown = Arc::default();
        let job = &self.job(&unshown)?;
        let (sender, callbacks) = mpsc::channel();
        let unshown = &unshown;
        let outcome = py.detach(move || {
            thread::scope(|scope| {
                let builder = thread::Builder::new().stack_size(STACK_BYTES);
                let worker = builder.spawn_scoped(scope, move || work(job, &Caller(sender)))?;
                let waited = self.wait(callbacks, unshown);
                if waited.is_err() {
                    job.cancel();
                }
                let outcome = worker
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                waited?;
                PyResult::Ok(outcome)
            })
        })?;
        self.attend_to_python(py, unshown, None)?;
        outcome.map_err(raise)
    }

    pub fn threads(&self) -> usize {
        self.threads.unwrap_or_else(|| machine().threads()).max(1)
    }

    /// Serves the work until it ends, or Python raises an exception.
    fn wait(&self, callbacks: Receiver<Callback<'_>>, unshown: &Mutex<Unshown>) -> PyResult<()> {
        loop {
            let callback = match callbacks.recv_timeout(TICK) {
                Ok(callback) => Some(callback),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            };
            match Python::try_attach(|py| self.attend_to_python(py, unshown, callback)) {
                Some(outcome) => outcome?,
                // A daemon thread, as Dask's are, may still be here when the interpreter shuts down.
                None => return Err(raise(Error::Cancelled)),
            }
        }
    }

    /// Checks for Ctrl-C, moves the bar, and runs the callback if there is one.
    fn attend_to_python(
        &self,
        py: Python<'_>,
        unshown: &Mutex<Unshown>,
        callback: Option<Callback<'_>>,
    ) -> PyResult<()> {
        py.check_signals()?;
        let Unshown {
            warnings,
            notes,
            step,
        } = std::mem::take(&mut *lock(unshown));
        for warning in warnings {
            py.import("warnings")?.call_method1("warn", (warning,))?;
        }
        if let Some(bar) = &self.bar {
            for note in notes {
                bar.call_method1(py, "note", (note,))?;
            }
            if let Some(step) = step {
                bar.call_method1(py, "step", step)?;
            }
        }
        if let Some(callback) = callback {
            callback(py)?;
        }
        Ok(())
    }

    fn job(&self, unshown: &Arc<Mutex<Unshown>>) -> PyResult<Job> {
        // Each call gets its own threads, which a forked process would not inherit, and its own flag.
        let mut job = machine()
            .with_threads(self.threads())
            .with_cancel_flag(Arc::default());
        if let Some(memory) = &self.memory {
            let Ok(size) = memory.parse::<ByteSize>() else {
                let message = format!("memory should be bytes, or as '2GB', not {memory:?}");
                return Err(PyValueError::new_err(message));
            };
            job = job.with_memory(size.as_u64());
        }
        if let Some(seconds) = self.time_limit
            && seconds != f64::INFINITY
        {
            let Ok(time) = Duration::try_from_secs_f64(seconds) else {
                let message = format!("time_limit should be seconds, not {seconds}");
                return Err(PyValueError::new_err(message));
            };
            job = job.with_time_limit(time);
        }
        if self.bar.is_some() || self.checkpoint.is_some() {
            let unshown = Arc::clone(unshown);
            job = job.with_progress(move |progress| lock(&unshown).add(progress));
        }
        if let Some(folder) = &self.checkpoint {
            job = job.with_checkpoint(folder);
        }
        Ok(job)
    }
}

/// The bytes that a call may use here, unless it is given a budget.
#[pyfunction]
pub fn available_memory() -> u64 {
    machine().memory()
}

/// A job with this machine's cores and free memory. Asking for them takes longer than solving a hand, so
/// the answer is kept for a moment.
fn machine() -> Job {
    static LAST: Mutex<Option<(Instant, Job)>> = Mutex::new(None);
    let mut last = lock(&LAST);
    if let Some((asked, job)) = &*last
        && asked.elapsed() <= TICK
    {
        return job.clone();
    }
    let job = Job::new();
    *last = Some((Instant::now(), job.clone()));
    job
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
