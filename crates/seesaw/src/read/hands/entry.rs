//! What a file of hands gives.

use crate::hand::{Hand, HandError};

/// A hand of a file, or the fault that stands in its place.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The hand.
    pub hand: Result<Hand, HandError>,
}

/// The rule and the target that a file names for its hands, as the results of `solve` do.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The text of the first rule that it names.
    pub rule: Option<String>,
    /// The first target that it names.
    pub to: Option<Hand>,
}
