//! The benchmark: `cargo bench`, or `cargo bench -- census solve` for some sections.
//!
//! Each section prints a Markdown table. Every ratio compares two programs timed in this same run.

mod census;
mod classes;
mod frame;
mod long_runs;
mod peers;
mod solve;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

/// Measure Seesaw beside the baseline program and its peers
#[derive(Parser)]
struct Flags {
    /// What to measure [default: all but fourteen and long-runs]
    sections: Vec<Section>,
    /// An installed twsearch binary
    #[arg(long, value_name = "PATH")]
    twsearch: Option<PathBuf>,
    /// A Python interpreter that has CayleyPy
    #[arg(long, value_name = "PATH")]
    cayleypy: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Section {
    /// The see-saw census of 10 to 13 cards
    Census,
    /// The census under other rules, beside any peers
    Rules,
    /// Class counts
    Classes,
    /// Shortest games and sure wins
    Solve,
    /// The census of 14 cards, which takes 6.4 GB
    Fourteen,
    /// Checkpoints, and the table on disk, which write 10 GB under target/
    LongRuns,
}

fn main() {
    use Section::*;
    let flags = Flags::parse();
    let bench = frame::Bench::new();
    let sections = if flags.sections.is_empty() {
        &[Census, Rules, Classes, Solve]
    } else {
        &flags.sections[..]
    };
    for section in sections {
        match section {
            Census => census::seesaw(&bench),
            Rules => {
                census::other_rules(&bench, &peers::installed(&flags.twsearch, &flags.cayleypy))
            }
            Classes => classes::run(&bench),
            Solve => solve::run(&bench),
            Fourteen => census::fourteen(&bench),
            LongRuns => long_runs::run(&bench),
        }
    }
}
