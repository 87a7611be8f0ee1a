//! Timing this build of `seesaw` against another, such as the last release.
//!
//! The two take turns at each row, so that a slow spell of the machine falls on both. Other work can
//! only add to a time, so each build's best run is kept.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::markdown::{code, row, table};
use crate::programs::{Bench, THIS_BUILD};

/// The fewest times that each build runs a row, however long that takes.
const FEWEST_ROUNDS: usize = 2;

/// A round uses up at least this much of a row's time, so a brief row is not run thousands of times.
const LEAST_ROUND: Duration = Duration::from_millis(250);

/// A row counts as slower if its ratio is above this.
const TOLERATED_RATIO: f64 = 1.05;

/// A table of the two builds' times, which is printed a row at a time.
pub struct Comparison<'a> {
    pub bench: &'a Bench,
    pub other_build: &'a Path,
    /// How long to go on repeating each row.
    time_per_row: Duration,
    /// If this is given, only the rows whose names hold it are timed.
    only: Option<&'a str>,
    rows: usize,
    slower_rows: Vec<String>,
}

/// One build's runs of one row.
struct Runs<'a> {
    program: &'a Path,
    best_seconds: f64,
    last_output: String,
}

impl<'a> Runs<'a> {
    fn new(program: &'a Path) -> Self {
        Self {
            program,
            best_seconds: f64::INFINITY,
            last_output: String::new(),
        }
    }

    fn run_again(&mut self, bench: &Bench, args: &str) {
        let run = bench.time_in_empty_folder(self.program, args);
        self.best_seconds = self.best_seconds.min(run.seconds);
        self.last_output = run.output;
    }

    fn best_time(&self) -> String {
        format!("{:.1} ms", 1e3 * self.best_seconds)
    }
}

impl<'a> Comparison<'a> {
    /// Prints the head of the table.
    pub fn start(
        bench: &'a Bench,
        other_build: &'a Path,
        seconds_per_row: u64,
        only: Option<&'a str>,
    ) -> Self {
        let title = format!("This build against {}", other_build.display());
        let columns = ["Row", "Runs", "Other", "This", "This / other", "Output"];
        table(&title, &columns);
        Self {
            bench,
            other_build,
            time_per_row: Duration::from_secs(seconds_per_row),
            only,
            rows: 0,
            slower_rows: Vec::new(),
        }
    }

    /// Times a row that is named by its own arguments.
    pub fn time_command(&mut self, args: &str) {
        let name = code(args);
        if self.wants(&name) {
            self.time(&name, args);
        }
    }

    /// Whether the row of this name was asked for. A row whose input is slow to make asks first.
    pub fn wants(&self, name: &str) -> bool {
        self.only.is_none_or(|text| name.contains(text))
    }

    /// Times both builds with these arguments, and prints the row.
    pub fn time(&mut self, name: &str, args: &str) {
        let mut ours = Runs::new(Path::new(THIS_BUILD));
        let mut theirs = Runs::new(self.other_build);
        let mut rounds = 0;
        let mut spent = Duration::ZERO;
        while rounds < FEWEST_ROUNDS || spent < self.time_per_row {
            let start = Instant::now();
            // The second run of a round may find the caches warmer, so the builds take turns to go first.
            if rounds.is_multiple_of(2) {
                theirs.run_again(self.bench, args);
                ours.run_again(self.bench, args);
            } else {
                ours.run_again(self.bench, args);
                theirs.run_again(self.bench, args);
            }
            rounds += 1;
            spent += start.elapsed().max(LEAST_ROUND);
        }

        let ratio = ours.best_seconds / theirs.best_seconds;
        let output = if ours.last_output == theirs.last_output {
            "same"
        } else {
            "differs"
        };
        row(&[
            &name,
            &rounds,
            &theirs.best_time(),
            &ours.best_time(),
            &format!("{ratio:.3}"),
            &output,
        ]);
        self.rows += 1;
        if ratio > TOLERATED_RATIO {
            self.slower_rows.push(name.to_owned());
        }
    }

    /// Lists the rows in which this build is slower.
    pub fn finish(self) {
        let slower = self.slower_rows.len();
        println!(
            "\nRows with a ratio above {TOLERATED_RATIO}: {slower} of {}.",
            self.rows
        );
        for name in self.slower_rows {
            println!("- {name}");
        }
    }
}
