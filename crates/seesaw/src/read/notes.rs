//! Saying what was passed over, or read in one of two ways, though something else may have been meant.

use crate::hand::error::quoted;

/// A file of nothing but such lines should not bury its results.
const MAX_NOTES: usize = 100;

#[derive(Default)]
pub(super) struct Notes {
    /// Those that have not been asked for yet.
    pub(super) waiting: Vec<String>,
    made: usize,
}

impl Notes {
    /// Notes that the line with this number and text is taken for `what`.
    pub(super) fn taken_for(&mut self, number: usize, text: &str, what: &str) {
        self.add(number, || format!("{} is taken for {what}", quoted(text)));
    }

    /// Adds a note on the line with this number.
    pub(super) fn add(&mut self, number: usize, note: impl FnOnce() -> String) {
        self.made += 1;
        if self.made <= MAX_NOTES {
            self.waiting.push(format!("line {number}: {}", note()));
        } else if self.made == MAX_NOTES + 1 {
            let last = format!("from line {number} on, lines are passed over without a note");
            self.waiting.push(last);
        }
    }
}
