//! Files that are named on the command line, where `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::failure::{Failure, Outcome};

pub type Source = Box<dyn Read + Send>;

pub fn open(path: &Path) -> Outcome<Source> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(
        File::open(path).map_err(|error| unreadable(path, error))?,
    ))
}

/// The failure for a file that cannot be read at all, or any further.
pub fn unreadable(path: &Path, reason: impl ToString) -> Failure {
    Failure::file(
        if path == Path::new("-") {
            Path::new("standard input")
        } else {
            path
        },
        reason,
    )
}
