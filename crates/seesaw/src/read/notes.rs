//! Saying what was passed over though it may have been meant.

use crate::hand::error::quoted;

/// A file of nothing but such lines should not bury its results.
const MOST: usize = 100;

#[derive(Default)]
pub(super) struct Notes {
    /// Those that have not been asked for yet.
    pub(super) waiting: Vec<String>,
    made: usize,
    said_other_terms: bool,
}

impl Notes {
    /// Notes, once, that a line names another rule or target than those before it.
    pub(super) fn other_terms(&mut self, number: usize) {
        if !std::mem::replace(&mut self.said_other_terms, true) {
            self.waiting.push(format!(
                "line {number} names a new rule or target, but one of each holds for the whole file"
            ));
        }
    }

    /// Notes that the line with this number and text is taken for `what`.
    pub(super) fn passed_over(&mut self, number: usize, text: &str, what: &str) {
        self.made += 1;
        if self.made <= MOST {
            self.waiting.push(format!(
                "line {number}: {} is taken for {what}",
                quoted(text)
            ));
        } else if self.made == MOST + 1 {
            self.waiting.push(format!(
                "from line {number} on, lines are passed over without a note"
            ));
        }
    }
}
