//! Files that are named on the command line, where `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use seesaw_swap::read::{Layout, RuleFile};
use seesaw_swap::{Job, Rule};

use crate::failure::{Failure, Outcome};
use crate::progress;

/// An open file, or standard input.
pub type Source = Box<dyn Read + Send>;

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// Opens a file for reading.
pub fn open(path: &Path) -> Outcome<Source> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path).map_err(|error| unreadable(path, error))?;
    Ok(Box::new(file))
}

/// Reads a file of rules, and prints the notes on it.
pub fn read_rules(path: &Path, layout: Option<Layout>, job: &Job) -> Outcome<Vec<Rule>> {
    let file = RuleFile::read_within(open(path)?, layout, job.memory())
        .map_err(|error| unreadable(path, error))?;
    for note in file.notes {
        progress::note(note);
    }
    Ok(file.rules)
}

/// The failure for a file that cannot be read at all, or any further.
pub fn unreadable(path: &Path, reason: impl ToString) -> Failure {
    if is_standard_input(path) {
        Failure::file("standard input", reason)
    } else {
        Failure::file(path, reason)
    }
}
