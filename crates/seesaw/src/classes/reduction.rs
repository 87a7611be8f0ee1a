//! One rule of a rewriting system: a pattern, and a smaller one to put in its place.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Hand;
use crate::rule::{Places, Setting, spell_with_dashes};

/// A pattern that no least member holds. It prints as `321 -> 123`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reduction {
    /// The pattern.
    pub pattern: Hand,
    /// The least pattern that it can be replaced with.
    pub least: Hand,
    /// The places, from 1, that a dash follows in both patterns. Only a rule with dashes has any.
    pub dashes: Vec<usize>,
}

impl Reduction {
    /// The pattern and its replacement as text, with their dashes.
    pub fn spelt(&self) -> [String; 2] {
        [&self.pattern, &self.least].map(|hand| spell_with_dashes(hand, &self.dashes))
    }

    /// The places, from 1, after which other cards may come, under a rule in `setting`. That is all of
    /// them for a classical pattern.
    pub fn gaps(&self, setting: Setting) -> Vec<usize> {
        let glued = self.glued(setting);
        (1..self.pattern.len())
            .filter(|place| !glued[place - 1])
            .collect()
    }

    /// For each card but the last, whether the next must be its neighbour under a rule in `setting`.
    pub(super) fn glued(&self, setting: Setting) -> Vec<bool> {
        let is_glued = |place: usize| match setting.places() {
            Places::Any => false,
            Places::Neighbouring => true,
            Places::ByDashes => !self.dashes.contains(&place),
        };
        (1..self.pattern.len()).map(is_glued).collect()
    }
}

impl fmt::Display for Reduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spelt().join(" -> "))
    }
}

/// Puts the shortest patterns first, and those of one length in lexicographic order.
pub(super) fn sort_by_length(reductions: &mut [Reduction]) {
    reductions.sort_by(|a, b| (a.pattern.len(), a).cmp(&(b.pattern.len(), b)));
}

/// The number of cards in the longest pattern.
pub(super) fn longest_pattern(reductions: &[Reduction]) -> usize {
    let lengths = reductions.iter().map(|reduction| reduction.pattern.len());
    lengths.max().unwrap_or(0)
}
