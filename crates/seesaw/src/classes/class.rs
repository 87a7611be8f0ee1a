//! One class, described by its least member and its size.

use num_bigint::BigUint;
use serde::Serialize;
use serde_with::{As, DisplayFromStr};

use crate::Hand;
use crate::search::Ball;

/// One class.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Class {
    /// Its lexicographically least member, or normal form.
    pub least: Hand,
    /// The number of hands in it.
    #[serde(with = "As::<DisplayFromStr>")]
    pub size: BigUint,
}

impl Class {
    /// The class that a search has filled.
    pub(crate) fn of(ball: &Ball) -> Self {
        Self {
            least: ball.least(),
            size: ball.len().into(),
        }
    }

    /// Whether it has this many hands or more.
    pub fn has_at_least(&self, hands: u64) -> bool {
        self.size >= BigUint::from(hands)
    }
}
