//! One part of a rule: a set of patterns that may replace each other.

use itertools::Itertools;

use super::error::{RuleError, RuleErrorKind};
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
    /// In increasing order, without repeats.
    pub(crate) patterns: Vec<Hand>,
    /// For each card but the last, whether the next card must be its neighbour.
    pub(crate) glued: Vec<bool>,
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
            patterns,
            glued: vec![true; cards - 1],
        })
    }

    /// The same patterns, with a dash after each of these places and nowhere else.
    pub fn with_dashes(
        mut self,
        places: impl IntoIterator<Item = usize>,
    ) -> Result<Self, RuleError> {
        self.glued.fill(true);
        for place in places {
            if !(1..self.cards()).contains(&place) {
                return Err(Self::stray_dash());
            }
            self.glued[place - 1] = false;
        }
        Ok(self)
    }

    /// The patterns, in lexicographic order.
    pub fn patterns(&self) -> &[Hand] {
        &self.patterns
    }

    /// The places, from 1, of the cards that the next card of the pattern need not lie beside.
    ///
    /// That is `[2]` for `13-2`. In a rule, a consecutive pattern has no such place, and a classical
    /// one has all but its last: `132 anywhere` is `1-3-2`.
    pub fn dashes(&self) -> Vec<usize> {
        let gaps = self.glued.iter().positions(|&glued| !glued);
        gaps.map(|gap| gap + 1).collect()
    }

    /// The number of cards in each pattern.
    #[inline]
    pub fn cards(&self) -> usize {
        self.glued.len() + 1
    }

    /// The number of runs of neighbours in each pattern: `2-14-3` has three.
    pub(crate) fn runs(&self) -> usize {
        1 + self.glued.iter().filter(|&&glued| !glued).count()
    }

    /// Whether no two cards of a pattern need be neighbours.
    pub(super) fn is_classical(&self) -> bool {
        !self.glued.contains(&true)
    }

    /// Whether all the cards of a pattern must lie side by side.
    pub(super) fn is_consecutive(&self) -> bool {
        !self.glued.contains(&false)
    }

    /// Whether this part has the dashes and all the patterns of `other`, and so all its moves.
    pub(super) fn covers(&self, other: &Self) -> bool {
        let is_own = |pattern| self.patterns.binary_search(pattern).is_ok();
        self.glued == other.glued && other.patterns.iter().all(is_own)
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

/// A pattern as text, with a dash after each of the places `dashes`, which count from 1. From ten cards
/// up, a space parts the cards that no dash does.
pub(crate) fn spell_with_dashes(pattern: &Hand, dashes: &[usize]) -> String {
    let mut text = String::new();
    for (place, card) in (1..).zip(pattern.cards()) {
        text += &card.to_string();
        if dashes.contains(&place) {
            text.push('-');
        } else if place < pattern.len() {
            text += pattern.separator();
        }
    }
    text
}
