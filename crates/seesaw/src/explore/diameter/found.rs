//! The result.

use serde::{Deserialize, Serialize};

use crate::{Hand, Rule};

/// The greatest distance between two hands that can reach each other.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Diameter {
    /// The number of cards.
    pub n: usize,
    /// The rule.
    pub rule: Rule,
    /// The distance.
    pub diameter: usize,
    /// Two hands that lie so far apart.
    pub between: [Hand; 2],
    /// Whether every hand can reach every other.
    pub connected: bool,
    /// The number of hands that were searched from.
    pub sources: usize,
}
