//! A guess at a sequence, in words.

use std::fmt;

use crate::formula::Guess;

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "a(n) = {} for n >= {}, supported by {} terms beyond those needed",
            self.formula, self.from, self.spare
        )
    }
}

impl Guess {
    /// The formula and where it holds, for LaTeX's mathematics mode.
    pub fn latex_statement(&self) -> String {
        format!(
            r"a(n) = {} \allowbreak\mbox{{ for $n \geq {}$}}",
            self.latex, self.from
        )
    }
}
