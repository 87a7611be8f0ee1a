//! Progress as a line now and then, where standard error is a file or a pipe, as in a cluster's job.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{FormattedDuration, HumanCount};

/// The gap between two lines is a quarter of the time so far, within these bounds. A day's work then writes
/// under 200 lines.
const SHORTEST_GAP: Duration = Duration::from_secs(5);
const LONGEST_GAP: Duration = Duration::from_secs(600);

struct Schedule {
    start: Instant,
    /// The time since the start at which the next line is due.
    next_line: Duration,
}

/// There is none if the user has turned the lines off.
static SCHEDULE: LazyLock<Option<Mutex<Schedule>>> = LazyLock::new(|| {
    if std::env::var_os("SEESAW_PROGRESS").is_some_and(|value| value == "0") {
        return None;
    }
    Some(Mutex::new(Schedule {
        start: Instant::now(),
        next_line: SHORTEST_GAP,
    }))
});

/// The line for a step, if it is time for one. The time counts from the first step.
pub fn line_if_due(stage: &str, done: u64, total: u64) -> Option<String> {
    let mut schedule = SCHEDULE
        .as_ref()?
        .lock()
        .unwrap_or_else(PoisonError::into_inner);
    let elapsed = schedule.start.elapsed();
    if elapsed < schedule.next_line {
        return None;
    }
    schedule.next_line = elapsed + (elapsed / 4).clamp(SHORTEST_GAP, LONGEST_GAP);

    let mut line = format!(
        "[{}] {stage}: {}",
        FormattedDuration(elapsed),
        HumanCount(done)
    );
    if total > 0 {
        line += &format!(" of {}", HumanCount(total));
    }
    Some(line)
}
