//! Standard error: notes, errors and progress.

mod bar;
mod log;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

use anstyle::AnsiColor;
use seesaw_swap::job::Progress;

pub use bar::clear;

/// The progress sink of every job.
pub fn show(news: Progress<'_>) {
    match news {
        Progress::Note(text) => note(text),
        Progress::Warning(text) => warn_once(text),
        Progress::Step { stage, done, total } => step(stage, done, total),
        _ => {}
    }
}

/// Shows how far a stage has come. A `total` of 0 is not known, and shows a count alone.
pub fn step(stage: &str, done: u64, total: u64) {
    if *bar::IS_SHOWN {
        bar::step(stage, done, total);
    } else {
        log::step(stage, done, total);
    }
}

/// Starts the clock of the lines in a file, since some work, such as solving one hand, has no steps.
pub fn begin() {
    if !*bar::IS_SHOWN {
        log::step("working", 0, 0);
    }
}

/// Shows no progress until the next step, as while a player thinks.
pub fn pause() {
    bar::clear();
    log::pause();
}

/// Prints a warning, unless it has been printed before.
pub fn warn_once(text: &str) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let mut said = SAID.lock().unwrap_or_else(PoisonError::into_inner);
    if said.insert(text.to_owned()) {
        note(format_args!("warning: {text}"));
    }
}

/// Prints a line that is no result.
pub fn note(text: impl Display) {
    clear();
    // There is nowhere left to report a broken standard error.
    writeln!(anstream::stderr(), "{text}").ok();
}

/// Prints an error.
pub fn error(text: impl Display) {
    let red = AnsiColor::Red.on_default().bold();
    note(format_args!("{red}error:{red:#} {text}"));
}
