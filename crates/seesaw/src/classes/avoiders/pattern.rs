//! A pattern to avoid.

use std::fmt;

use crate::classes::reduction::Reduction;
use crate::rule::{Setting, Symmetry, spell_with_dashes};
use crate::{Error, Hand, Result, Rule};

/// A vincular pattern: its cards must be neighbours, except where a dash parts them.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern {
    pub(super) cards: Hand,
    /// For each card but the last, whether the next card must be its neighbour.
    pub(super) glued: Vec<bool>,
}

impl Pattern {
    /// The pattern with a dash after each of these places, counted from 1. With no dashes it is
    /// consecutive, and with all it is classical.
    pub fn new(cards: Hand, dashes: impl IntoIterator<Item = usize>) -> Result<Self> {
        if cards.is_empty() {
            return Err(Error::Invalid(
                "a pattern needs at least one card".to_owned(),
            ));
        }
        let mut glued = vec![true; cards.len() - 1];
        for place in dashes {
            if !(1..cards.len()).contains(&place) {
                return Err(Error::Invalid(format!(
                    "a dash must stand between two cards, and not after place {place} of {cards}"
                )));
            }
            glued[place - 1] = false;
        }
        Ok(Self { cards, glued })
    }

    /// Patterns that have as many avoiders as the normal forms of these reductions.
    pub(in crate::classes) fn of_reductions(
        reductions: &[Reduction],
        setting: Setting,
    ) -> Vec<Self> {
        let pattern = |reduction: &Reduction| {
            Self::in_setting(&reduction.pattern, reduction.glued(setting), setting)
        };
        reductions.iter().map(pattern).collect()
    }

    /// Patterns that have as many avoiders as there are hands with no move under `rule`.
    pub(in crate::classes) fn of_rule(rule: &Rule) -> Vec<Self> {
        let mut patterns = Vec::new();
        for part in rule.parts() {
            for cards in part.patterns() {
                patterns.push(Self::in_setting(cards, part.glued.clone(), rule.setting()));
            }
        }
        patterns
    }

    /// A hand holds a pattern in consecutive ranks just when its inverse holds the inverse pattern in
    /// neighbouring places. A doubly adjacent pattern is neither, and must not come here.
    fn in_setting(cards: &Hand, mut glued: Vec<bool>, setting: Setting) -> Self {
        assert_ne!(setting, Setting::DoublyAdjacent);
        let mut cards = cards.clone();
        if setting.needs_adjacent_values() {
            cards = cards.inverse();
            glued.fill(true);
        }
        Self { cards, glued }
    }

    /// The pattern that the reverse of a hand holds when the hand holds this one.
    pub(super) fn reversed(&self) -> Self {
        Self {
            cards: Symmetry::Reverse.of_hand(&self.cards),
            glued: self.glued.iter().rev().copied().collect(),
        }
    }

    /// The same for the inverse of a hand. Only a classical pattern has one.
    pub(super) fn inverse(&self) -> Option<Self> {
        if self.glued.contains(&true) {
            return None;
        }
        Some(Self {
            cards: self.cards.inverse(),
            glued: self.glued.clone(),
        })
    }
}

/// The cards with their dashes, as in `2-41-3`.
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gaps = (1..self.cards.len()).filter(|place| !self.glued[place - 1]);
        f.pad(&spell_with_dashes(&self.cards, &gaps.collect::<Vec<_>>()))
    }
}
