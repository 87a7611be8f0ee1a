//! Timing a program.

use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

use crate::markdown::size;

/// A run that is over this quickly is made [`BRIEF_RUNS`] times, and the median kept.
const BRIEF_SECONDS: f64 = 1.5;
pub const BRIEF_RUNS: usize = 5;

/// What one run of a program took, and printed.
#[derive(Clone)]
pub struct Timing {
    pub seconds: f64,
    pub peak_bytes: u64,
    pub output: String,
}

impl Timing {
    /// The last line of output, as JSON.
    pub fn json(&self) -> serde_json::Value {
        let last_line = self.output.lines().last().expect("there is some output");
        serde_json::from_str(last_line).expect("the output is JSON")
    }

    pub fn time(&self) -> String {
        if self.seconds < 1.0 {
            format!("{:.0} ms", 1e3 * self.seconds)
        } else {
            format!("{:.1} s", self.seconds)
        }
    }

    pub fn memory(&self) -> String {
        size(self.peak_bytes)
    }
}

/// Runs a program to its end, which must be a success.
pub fn time_once(command: &mut Command) -> Timing {
    time_until_status(command, 0)
}

/// Runs a program to its end, which must have this exit status.
pub fn time_until_status(command: &mut Command, status: i32) -> Timing {
    // Linux starts a child's peak memory at its parent's, unless that is reset.
    std::fs::write("/proc/self/clear_refs", "5").ok();
    command.stdout(Stdio::piped()).stderr(Stdio::null());

    let start = Instant::now();
    let mut child = command.spawn().expect("the program starts");
    let output = std::io::read_to_string(child.stdout.take().unwrap()).unwrap();
    let ended = child.wait4().unwrap();
    let seconds = start.elapsed().as_secs_f64();

    assert_eq!(ended.status.code(), Some(status), "{command:?}");
    Timing {
        seconds,
        peak_bytes: ended.rusage.maxrss,
        output,
    }
}

/// Times a program once, or takes the median of several runs if it is brief.
pub fn time(command: &mut Command) -> Timing {
    let first = time_once(command);
    if first.seconds >= BRIEF_SECONDS {
        return first;
    }
    // The output of an earlier run would count towards the peak memory of the next.
    let mut seconds = vec![first.seconds];
    drop(first);
    while seconds.len() + 1 < BRIEF_RUNS {
        seconds.push(time_once(command).seconds);
    }
    let last = time_once(command);
    seconds.push(last.seconds);
    seconds.sort_by(f64::total_cmp);
    Timing {
        seconds: seconds[BRIEF_RUNS / 2],
        ..last
    }
}
