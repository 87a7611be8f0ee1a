//! Standard error: notes, errors and, on a terminal, a progress bar.

use std::fmt::Display;
use std::io::Write;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressStyle};
use seesaw_swap::job::Progress;

/// Work that ends sooner than this shows no bar.
const QUIET: Duration = Duration::from_millis(300);

static START: LazyLock<Instant> = LazyLock::new(Instant::now);
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// The progress sink of every job.
pub fn show(news: Progress<'_>) {
    match news {
        Progress::Note(text) => note(text),
        Progress::Step { stage, done, total } => step(stage, done, total),
        _ => {}
    }
}

/// Moves the bar. A `total` of 0 is not known, and shows a count alone.
pub fn step(stage: &str, done: u64, total: u64) {
    if START.elapsed() < QUIET {
        return;
    }
    let mut slot = BAR.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(old) = slot.take_if(|bar| bar.message() != stage) {
        old.finish_and_clear();
    }
    let bar = slot.get_or_insert_with(|| {
        let template =
            if total == 0 { "{msg}: {human_pos}" } else { "{msg} {wide_bar} {percent:>3}% {elapsed:>3}" };
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        ProgressBar::new(total).with_style(style).with_message(stage.to_owned())
    });
    bar.update(|state| {
        state.set_len(total);
        state.set_pos(done);
    });
}

/// Takes the bar off the screen until the next step, so that a line can be printed.
pub fn clear() {
    if let Some(bar) = BAR.lock().unwrap_or_else(PoisonError::into_inner).take() {
        bar.finish_and_clear();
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
