//! Lines on standard error.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

use anstyle::AnsiColor;

use super::bar::clear;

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
