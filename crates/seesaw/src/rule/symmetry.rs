//! The symmetries of the square, acting on rules. Each carries a rule's classes to those of its image.

use super::{Part, Rule, Setting};
use crate::Hand;

/// Inverse, then reverse, then complement, each applied or not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Symmetry {
    inverse: bool,
    reverse: bool,
    complement: bool,
}

impl Symmetry {
    /// All eight, beginning with the one that changes nothing.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            inverse: bits & 4 != 0,
            reverse: bits & 2 != 0,
            complement: bits & 1 != 0,
        })
    }

    /// Whether the sorted hand stays as it is. Otherwise it trades with the reversed hand.
    pub(crate) fn keeps_sorted(self) -> bool {
        self.reverse == self.complement
    }

    /// The image of a hand.
    pub(crate) fn of_hand(self, hand: &Hand) -> Hand {
        let hand = if self.inverse {
            hand.inverse()
        } else {
            hand.clone()
        };
        let hand = if self.reverse { hand.reverse() } else { hand };
        if self.complement {
            hand.complement()
        } else {
            hand
        }
    }

    /// The image of a rule. Dashes have none under the inverse.
    pub(crate) fn of(self, rule: &Rule) -> Option<Rule> {
        let rule = if self.inverse {
            rule.inverse()?
        } else {
            rule.clone()
        };
        let flip = Self {
            inverse: false,
            ..self
        };
        let turn = |part: &Part| {
            let glued = if self.reverse {
                part.glued.iter().rev().copied().collect()
            } else {
                part.glued.clone()
            };
            Part {
                patterns: part
                    .patterns
                    .iter()
                    .map(|pattern| flip.of_hand(pattern))
                    .collect(),
                glued,
            }
        };
        Some(Rule::from_parts(
            rule.parts.iter().map(turn).collect(),
            rule.setting,
        ))
    }
}

impl Rule {
    /// The rule that this one becomes on inverse hands, where places and ranks trade roles.
    pub(crate) fn inverse(&self) -> Option<Self> {
        let (setting, neighbours) = match self.setting {
            Setting::Anywhere => (Setting::Anywhere, false),
            Setting::Adjacent => (Setting::AdjacentValues, false),
            Setting::AdjacentValues => (Setting::Adjacent, true),
            Setting::DoublyAdjacent => (Setting::DoublyAdjacent, true),
            Setting::Dashed => return None,
        };
        let invert = |part: &Part| Part {
            patterns: part.patterns.iter().map(Hand::inverse).collect(),
            glued: vec![neighbours; part.glued.len()],
        };
        Some(Self::from_parts(
            self.parts.iter().map(invert).collect(),
            setting,
        ))
    }
}
