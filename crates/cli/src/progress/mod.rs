//! Standard error: notes, errors and progress.

mod bar;
mod log;
mod messages;

use seesaw_swap::job::Progress;

pub use bar::clear;
pub use messages::{error, note, warn_once};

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
