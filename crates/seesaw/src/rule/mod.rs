//! Patterns, settings and named rules, and the moves that they allow.
//!
//! A rule is one or more parts, each a set of patterns. A move finds cards that form one pattern of a
//! part and rearranges them, in the same places, into another pattern of that part. The [`Setting`]
//! says which cards count.

mod moves;
mod notation;
mod occurrence;
mod parser;
pub(crate) mod swap;
mod symmetry;
mod tokens;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use moves::Move;
pub(crate) use symmetry::Symmetry;
pub use tokens::RuleError;

use crate::Hand;

/// Which cards may form a pattern.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// Any cards.
    Anywhere,
    /// Cards in neighbouring places.
    Adjacent,
    /// Cards of consecutive ranks.
    AdjacentValues,
    /// Cards of consecutive ranks in neighbouring places.
    DoublyAdjacent,
    /// Cards that are neighbours wherever no dash parts them, as in `13-2=31-2`.
    Dashed,
}

/// Two or more patterns of one length, any of which may replace any other.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Part {
    /// In increasing order, without repeats.
    pub(crate) patterns: Vec<Hand>,
    /// For each card but the last, whether the next card must be its neighbour.
    pub(crate) glued: Vec<bool>,
}

impl Part {
    /// The number of cards in each pattern.
    pub(crate) fn cards(&self) -> usize {
        self.glued.len() + 1
    }

    /// The number of runs of neighbours in each pattern. Each run may lie anywhere after the one before.
    pub(crate) fn runs(&self) -> usize {
        1 + self.glued.iter().filter(|&&glued| !glued).count()
    }

    fn covers(&self, other: &Self) -> bool {
        self.glued == other.glued
            && other
                .patterns
                .iter()
                .all(|p| self.patterns.binary_search(p).is_ok())
    }
}

/// A pattern-replacement rule. The order in which its parts and patterns are written does not matter.
///
/// In JSON a rule is its text, with the setting spelt out.
///
/// ```
/// use seesaw_swap::Rule;
///
/// assert_eq!("321=123".parse::<Rule>()?, Rule::seesaw());
/// assert_eq!("knuth".parse::<Rule>()?.to_string(), "132=312,213=231 adjacent");
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rule {
    parts: Vec<Part>,
    setting: Setting,
}

impl Rule {
    /// The most cards in a pattern.
    pub(crate) const MAX_PATTERN_CARDS: usize = 8;

    /// The rule with these parts, in its one canonical form. Each part's glue must suit the setting.
    pub(crate) fn from_parts(mut parts: Vec<Part>, mut setting: Setting) -> Self {
        for part in &mut parts {
            part.patterns.sort();
            part.patterns.dedup();
        }
        parts.sort_by(|a, b| (a.cards(), a).cmp(&(b.cards(), b)));
        parts.dedup();
        let covered = |part: &Part| {
            parts
                .iter()
                .any(|other| other != part && other.covers(part))
        };
        let parts: Vec<Part> = parts
            .iter()
            .filter(|part| !covered(part))
            .cloned()
            .collect();
        if setting == Setting::Dashed && parts.iter().all(|part| !part.glued.contains(&true)) {
            setting = Setting::Anywhere;
        }
        Self { parts, setting }
    }

    /// The rule of the solitaire, `123=321 anywhere`: swap two cards that have a card of intermediate
    /// rank, the pivot, somewhere between them.
    pub fn seesaw() -> Self {
        let part = Part {
            patterns: vec![Hand::sorted(3), Hand::reversed(3)],
            glued: vec![false; 2],
        };
        Self {
            parts: vec![part],
            setting: Setting::Anywhere,
        }
    }

    /// Whether this is the see-saw rule, however it was spelt.
    pub fn is_seesaw(&self) -> bool {
        self.setting == Setting::Anywhere
            && matches!(&self.parts[..], [Part { patterns, .. }] if matches!(&patterns[..],
                [up, down] if up.zero_based() == [0, 1, 2] && down.zero_based() == [2, 1, 0]))
    }

    /// Which cards may form a pattern.
    pub fn setting(&self) -> Setting {
        self.setting
    }

    /// The number of cards in the longest pattern.
    pub fn longest_pattern(&self) -> usize {
        self.parts.iter().map(Part::cards).max().unwrap_or(0)
    }

    pub(crate) fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// Whether the cards of a pattern must have consecutive ranks.
    pub(crate) fn needs_adjacent_values(&self) -> bool {
        matches!(
            self.setting,
            Setting::AdjacentValues | Setting::DoublyAdjacent
        )
    }
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}
