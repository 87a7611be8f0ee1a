//! One part of a rule: a set of patterns that may replace each other.

use super::error::{RuleError, RuleErrorKind};
use super::pattern::Pattern;
use crate::Hand;

/// The most cards in a pattern.
pub(super) const MAX_CARDS: usize = 8;

/// Two or more patterns of one length, any of which may replace any other.
///
/// ```
/// use seesaw_swap::rule::{Part, Setting};
/// use seesaw_swap::{Hand, Rule};
///
/// // The vincular patterns 13-2 and 31-2 have a dash after their second card.
/// let part = Part::new([Hand::new([1, 3, 2])?, Hand::new([3, 1, 2])?])?.with_dashes([2])?;
/// assert_eq!(Rule::new([part], Setting::Dashed)?.name(), Some("sylvester"));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Part {
    /// In increasing order, without repeats. They all have the same glue.
    pub(crate) patterns: Vec<Pattern>,
}

impl Part {
    /// The part with these patterns and no dashes. Their order does not matter, nor do repeats.
    ///
    /// There must be two different patterns, and all must have one length, of 2 to 8 cards.
    pub fn new(patterns: impl IntoIterator<Item = Hand>) -> Result<Self, RuleError> {
        let mut patterns: Vec<Hand> = patterns.into_iter().collect();
        patterns.sort_unstable();
        patterns.dedup();
        let [first, _, ..] = &patterns[..] else {
            return Err(Self::too_few_patterns());
        };
        let cards = first.len();
        if let Some(other) = patterns.iter().find(|pattern| pattern.len() != cards) {
            let reason = format!(
                "a move cannot change the number of cards, but one pattern has {cards} and another has {}",
                other.len()
            );
            return Err(RuleError::new(RuleErrorKind::UnequalLengths, reason));
        }
        if !(2..=MAX_CARDS).contains(&cards) {
            let reason = format!("a pattern has 2 to {MAX_CARDS} cards, not {cards}");
            return Err(RuleError::new(RuleErrorKind::PatternLength, reason));
        }
        Ok(Self {
            patterns: patterns.into_iter().map(Pattern::consecutive).collect(),
        })
    }

    /// The same patterns, with a dash after each of these places and nowhere else.
    pub fn with_dashes(self, places: impl IntoIterator<Item = usize>) -> Result<Self, RuleError> {
        let first = Pattern::new(self.first().cards().clone(), places);
        Ok(self.glued_like(&first.map_err(|_| Self::stray_dash())?))
    }

    /// The same cards, with the glue of `model`.
    pub(super) fn glued_like(self, model: &Pattern) -> Self {
        let glued = |pattern: Pattern| model.with_cards(pattern.cards);
        Self {
            patterns: self.patterns.into_iter().map(glued).collect(),
        }
    }

    /// The patterns, in lexicographic order. In a rule they have the glue of its setting, so
    /// `132 anywhere` is `1-3-2`.
    pub fn patterns(&self) -> &[Pattern] {
        &self.patterns
    }

    /// The first pattern, whose length and glue are those of all.
    #[inline]
    pub(crate) fn first(&self) -> &Pattern {
        &self.patterns[0]
    }

    /// The [dashes](Pattern::dashes) of each pattern.
    pub fn dashes(&self) -> Vec<usize> {
        self.first().dashes()
    }

    /// The number of cards in each pattern.
    #[inline]
    pub fn cards(&self) -> usize {
        self.first().len()
    }

    /// Whether this part has all the patterns of `other`, and so all its moves.
    pub(super) fn covers(&self, other: &Self) -> bool {
        let is_own = |pattern| self.patterns.binary_search(pattern).is_ok();
        other.patterns.iter().all(is_own)
    }

    pub(super) fn too_few_patterns() -> RuleError {
        let reason = "a part needs two different patterns, as in 123=321 or {123,321}";
        RuleError::new(RuleErrorKind::TooFewPatterns, reason)
    }

    pub(super) fn stray_dash() -> RuleError {
        RuleError::new(
            RuleErrorKind::MisplacedDash,
            "a dash must stand between two cards",
        )
    }
}
