//! Timing programs, and printing tables.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use bytesize::ByteSize;
use wait4::Wait4;

/// A run that is over this quickly is made five times, and the median kept.
const BRIEF_SECONDS: f64 = 1.5;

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
        serde_json::from_str(self.output.lines().last().expect("some output")).expect("JSON")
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

pub fn size(bytes: u64) -> String {
    ByteSize(bytes).display().si().to_string()
}

/// Runs a program to its end, which must be a success.
pub fn time_once(command: &mut Command) -> Timing {
    // Linux starts a child's peak memory at its parent's, unless that is reset.
    std::fs::write("/proc/self/clear_refs", "5").ok();
    let start = Instant::now();
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("the program starts");
    let output = std::io::read_to_string(child.stdout.take().unwrap()).unwrap();
    let used = child.wait4().unwrap();
    assert!(used.status.success(), "{command:?} failed");
    Timing {
        seconds: start.elapsed().as_secs_f64(),
        peak_bytes: used.rusage.maxrss,
        output,
    }
}

pub fn time(command: &mut Command) -> Timing {
    let mut runs = vec![time_once(command)];
    if runs[0].seconds < BRIEF_SECONDS {
        runs.extend((1..5).map(|_| time_once(command)));
    }
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    runs.swap_remove(runs.len() / 2)
}

/// The two programs that are compared.
pub struct Bench {
    /// A folder for this run's files, on the same disk as the build.
    pub folder: tempfile::TempDir,
    pub cores: usize,
    baseline: PathBuf,
    baseline_runs: RefCell<HashMap<String, Timing>>,
}

impl Bench {
    /// Builds the baseline for this very processor, as its header asks. Seesaw gets no such favour.
    pub fn new() -> Self {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/report/baseline.rs");
        let baseline = folder.path().join("baseline");
        let flags = [
            "--edition",
            "2021",
            "-C",
            "opt-level=3",
            "-C",
            "target-cpu=native",
            "-o",
        ];
        time_once(Command::new("rustc").args(flags).arg(&baseline).arg(source));
        Self {
            folder,
            cores: seesaw_swap::Job::new().threads(),
            baseline,
            baseline_runs: RefCell::default(),
        }
    }

    /// The `seesaw` binary, with `args` split as a shell would split them.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_seesaw"));
        command.args(shlex::split(args).unwrap());
        command
    }

    pub fn seesaw(&self, args: &str) -> Timing {
        time(&mut self.command(args))
    }

    /// Times the baseline, as in `classes 11 123=321 adjacent`. Its output is a JSON array.
    pub fn baseline(&self, args: &str) -> Timing {
        let run = || time(Command::new(&self.baseline).args(args.split(' ')));
        self.baseline_runs
            .borrow_mut()
            .entry(args.to_owned())
            .or_insert_with(run)
            .clone()
    }
}

/// Starts a table.
pub fn table(title: &str, columns: &[&str]) {
    println!(
        "\n### {title}\n\n| {} |\n|{}",
        columns.join(" | "),
        "---|".repeat(columns.len())
    );
}

pub fn row(cells: &[&dyn std::fmt::Display]) {
    println!("| {} |", itertools::join(cells, " | "));
}
