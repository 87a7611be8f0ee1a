//! The result of a census.

use serde::Serialize;

use crate::{Hand, Rule};

/// The number of hands at each distance from one hand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Census {
    /// The number of cards.
    pub n: usize,
    /// The rule that was played.
    pub rule: Rule,
    /// The hand from which distances are measured.
    pub from: Hand,
    /// The hands at distance 0, 1, 2, …
    pub counts: Vec<u64>,
    /// The hands that no game reaches.
    pub unreachable: u64,
    /// As many hands at the greatest distance as were asked for, or all of them, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub farthest: Vec<Hand>,
    /// For each distance, as many hands as were asked for, or all of them, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub samples: Vec<Vec<Hand>>,
}

impl Census {
    /// The hands that some game reaches.
    pub fn reachable(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// The greatest distance: from the sorted hand, the longest optimal game.
    pub fn longest(&self) -> usize {
        self.counts.len().saturating_sub(1)
    }

    /// The mean distance of the hands that can be reached.
    pub fn mean(&self) -> f64 {
        let mut moves = 0;
        for (distance, count) in self.counts.iter().enumerate() {
            moves += distance as u64 * count;
        }
        moves as f64 / self.reachable() as f64
    }
}
