//! One rule of a rewriting system: a pattern, and a smaller one to put in its place.

use std::fmt;

use serde::{Serialize, Serializer};

use super::claim::StoredReduction;
use crate::rule::{Pattern, Setting};
use crate::{Error, Hand, Rule};

/// The most reductions that a rewriting system may have.
pub(super) const MOST_REDUCTIONS: usize = 20_000;

/// A pattern that no least member holds. It prints as `321 -> 123`, and its JSON is a [`StoredReduction`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reduction {
    /// The pattern.
    pub pattern: Pattern,
    /// The least order into which its cards can be put.
    pub least: Hand,
    /// The setting of the rule, in which it is written.
    pub setting: Setting,
}

impl Reduction {
    /// The reduction from these cards, which are glued as `setting` says, to `least`.
    pub(crate) fn new(cards: Hand, least: Hand, dashes: &[usize], setting: Setting) -> Self {
        Self {
            pattern: setting.pattern(cards, dashes),
            least,
            setting,
        }
    }

    /// The pattern and its replacement as text, with their dashes.
    pub fn spelt(&self) -> [String; 2] {
        let replacement = self.pattern.with_cards(self.least.clone());
        [&self.pattern, &replacement].map(|pattern| self.setting.spell(pattern))
    }

    /// The reduction as a claim holds it.
    pub(super) fn stored(&self) -> StoredReduction {
        StoredReduction {
            pattern: self.pattern.cards().clone(),
            least: self.least.clone(),
            dashes: self.setting.written_dashes(&self.pattern),
        }
    }
}

impl fmt::Display for Reduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spelt().join(" -> "))
    }
}

impl Serialize for Reduction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.stored().serialize(serializer)
    }
}

/// Puts the shortest patterns first, and those of one length in lexicographic order.
pub(crate) fn sort_by_length(reductions: &mut [Reduction]) {
    fn key(reduction: &Reduction) -> (usize, &Hand, &Hand) {
        let cards = reduction.pattern.cards();
        (cards.len(), cards, &reduction.least)
    }
    reductions.sort_by(|a, b| {
        let by_cards = key(a).cmp(&key(b));
        by_cards.then_with(|| a.pattern.dashes().cmp(&b.pattern.dashes()))
    });
}

/// The patterns that the normal forms avoid.
pub(crate) fn patterns_of(reductions: &[Reduction]) -> Vec<Pattern> {
    let patterns = reductions.iter().map(|reduction| &reduction.pattern);
    patterns.cloned().collect()
}

/// The number of cards in the longest pattern.
pub(crate) fn longest_pattern(reductions: &[Reduction]) -> usize {
    let lengths = reductions.iter().map(|reduction| reduction.pattern.len());
    lengths.max().unwrap_or(0)
}

/// Whether a system that is exact up to `settled` cards has met every move of `rule`, and every overlap
/// of its own patterns. If the longest of those has L cards, no overlap has more than 2L − 1.
pub(crate) fn has_met_every_overlap(settled: usize, longest: usize, rule: &Rule) -> bool {
    settled >= rule.longest_pattern() && settled + 1 >= 2 * longest
}

/// The error for a system of `n` cards that passes [`MOST_REDUCTIONS`].
pub(super) fn too_many_reductions(n: usize) -> Error {
    Error::Limit(format!(
        "rewriting {n} cards needs over {MOST_REDUCTIONS} reductions; try fewer cards, or another order"
    ))
}
