//! Running library calls so that Python stays responsive.
//!
//! Python notices Ctrl-C only on its main thread, and only when asked. So the work goes to a thread of its
//! own, and the calling thread waits without the GIL. Twenty times a second it takes the GIL to check for
//! signals and to report progress, and in between it runs any callbacks that the work has for Python.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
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

/// What the work has said since Python last looked.
#[derive(Default)]
struct News {
    notes: Vec<String>,
    step: Option<(String, u64, u64)>,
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
        let callback =
            Box::new(move |py: Python<'_>| callback(py).map(|value| drop(reply.send(value))));
        self.0
            .send(callback)
            .ok()
            .and_then(|()| answer.recv().ok())
            .ok_or(Error::Cancelled)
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

    /// The same, for work that calls back to Python.
    pub fn run_calling<'a, T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Job, &Caller<'a>) -> Result<T> + Send,
    ) -> PyResult<T> {
        let news = Arc::default();
        let job = &self.job(&news)?;
        let (sender, callbacks) = mpsc::channel();
        let news = &news;
        let outcome = py.detach(move || {
            thread::scope(|scope| {
                let builder = thread::Builder::new().stack_size(STACK_BYTES);
                let worker = builder.spawn_scoped(scope, move || work(job, &Caller(sender)))?;
                let waited = loop {
                    let callback = match callbacks.recv_timeout(TICK) {
                        Err(RecvTimeoutError::Disconnected) => break Ok(()),
                        other => other.ok(),
                    };
                    // A daemon thread, as Dask's are, may still be here when the interpreter shuts down.
                    let attended = Python::try_attach(|py| self.attend(py, news, callback));
                    if let Err(error) = attended.unwrap_or_else(|| Err(raise(Error::Cancelled))) {
                        job.cancel();
                        break Err(error);
                    }
                };
                drop(callbacks);
                let outcome = worker
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                waited.map(|()| outcome)
            })
        })?;
        self.attend(py, news, None)?;
        outcome.map_err(raise)
    }

    pub fn threads(&self) -> usize {
        self.threads.unwrap_or_else(|| machine().threads()).max(1)
    }

    fn attend(
        &self,
        py: Python<'_>,
        news: &Mutex<News>,
        callback: Option<Callback<'_>>,
    ) -> PyResult<()> {
        py.check_signals()?;
        if let Some(bar) = &self.bar {
            let News { notes, step } = std::mem::take(&mut *lock(news));
            notes
                .into_iter()
                .try_for_each(|text| bar.call_method1(py, "note", (text,)).map(drop))?;
            step.map(|step| bar.call_method1(py, "step", step))
                .transpose()?;
        }
        callback.map_or(Ok(()), |callback| callback(py))
    }

    fn job(&self, news: &Arc<Mutex<News>>) -> PyResult<Job> {
        // Each call gets its own threads, which a forked process would not inherit, and its own flag.
        let mut job = machine()
            .with_threads(self.threads())
            .with_cancel_flag(Arc::default());
        if let Some(memory) = &self.memory {
            let fault = |_| {
                PyValueError::new_err(format!(
                    "memory should be bytes, or as '2GB', not {memory:?}"
                ))
            };
            job = job.with_memory(memory.parse::<ByteSize>().map_err(fault)?.0);
        }
        if let Some(seconds) = self.time_limit.filter(|&seconds| seconds != f64::INFINITY) {
            let fault =
                |_| PyValueError::new_err(format!("time_limit should be seconds, not {seconds}"));
            job = job.with_time_limit(Duration::try_from_secs_f64(seconds).map_err(fault)?);
        }
        if self.bar.is_some() {
            let news = Arc::clone(news);
            job = job.with_progress(move |progress| match progress {
                Progress::Note(text) => lock(&news).notes.push(text.to_owned()),
                Progress::Step { stage, done, total } => {
                    lock(&news).step = Some((stage.to_owned(), done, total))
                }
                _ => {}
            });
        }
        if let Some(folder) = &self.checkpoint {
            job = job.with_checkpoint(folder);
        }
        Ok(job)
    }
}

/// A job with this machine's cores and free memory. Asking for them takes longer than solving a hand, so
/// the answer is kept for a moment.
fn machine() -> Job {
    static LAST: Mutex<Option<(Instant, Job)>> = Mutex::new(None);
    let mut last = lock(&LAST);
    last.take_if(|(asked, _)| asked.elapsed() > TICK);
    last.get_or_insert_with(|| (Instant::now(), Job::new()))
        .1
        .clone()
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
