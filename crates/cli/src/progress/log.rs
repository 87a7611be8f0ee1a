//! Progress as a line now and then, where standard error is a file or a pipe, as in a cluster's job.
//!
//! The lines come by the clock, so that one long step does not look like a job that has hung.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{FormattedDuration, HumanCount};

/// The gap between two lines is a quarter of the time so far, within these bounds. A day's work then writes
/// under 200 lines.
const SHORTEST_GAP: Duration = Duration::from_secs(5);
const LONGEST_GAP: Duration = Duration::from_secs(600);

/// The thread's stack counts towards a `ulimit`, so it is small.
const STACK_BYTES: usize = 128 << 10;

struct Step {
    stage: String,
    done: u64,
    total: u64,
}

impl Step {
    fn latest() -> MutexGuard<'static, Option<Self>> {
        static LATEST: Mutex<Option<Step>> = Mutex::new(None);
        LATEST.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn line(&self, elapsed: Duration) -> String {
        let time = FormattedDuration(elapsed);
        let stage = &self.stage;
        let done = HumanCount(self.done);
        if self.total > 0 {
            format!("[{time}] {stage}: {done} of {}", HumanCount(self.total))
        } else if self.done > 0 {
            format!("[{time}] {stage}: {done}")
        } else {
            format!("[{time}] {stage}")
        }
    }
}

/// Keeps a step for the next line. The first step starts the clock.
pub fn step(stage: &str, done: u64, total: u64) {
    static IS_WRITTEN: LazyLock<bool> = LazyLock::new(start_writing);
    if *IS_WRITTEN {
        let stage = stage.to_owned();
        *Step::latest() = Some(Step { stage, done, total });
    }
}

/// Writes no line until the next step.
pub fn pause() {
    *Step::latest() = None;
}

/// Starts the thread that writes the lines, unless the user has turned them off.
fn start_writing() -> bool {
    if std::env::var_os("SEESAW_PROGRESS").is_some_and(|value| value == "0") {
        return false;
    }
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    thread.spawn(keep_writing).is_ok()
}

fn keep_writing() {
    let start = Instant::now();
    loop {
        std::thread::sleep((start.elapsed() / 4).clamp(SHORTEST_GAP, LONGEST_GAP));
        let line = Step::latest()
            .as_ref()
            .map(|step| step.line(start.elapsed()));
        if let Some(line) = line {
            super::messages::note(line);
        }
    }
}
