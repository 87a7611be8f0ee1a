//! One deal of a game, and what has been played from it.

use serde::{Deserialize, Serialize};

use crate::game::deal::{Date, deserialize_rule, require_playable};
use crate::{Hand, Result, Rule};

/// One deal, and the hands that have been played from it. Its JSON is part of a saved game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Round {
    #[serde(deserialize_with = "deserialize_rule")]
    pub(super) rule: Rule,
    /// The deal, then the hand after each move, undone moves included.
    pub(super) hands: Vec<Hand>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) daily: Option<Date>,
    #[serde(default)]
    pub(super) hints: u32,
}

impl Round {
    /// A round in which nothing has been played, if the hand and the rule are small enough to play.
    pub(super) fn new(hand: Hand, rule: &Rule) -> Result<Self> {
        require_playable(hand.len(), rule)?;
        Ok(Self {
            rule: rule.clone(),
            hands: vec![hand],
            daily: None,
            hints: 0,
        })
    }

    /// The number of moves, undone ones included.
    pub(super) fn moves(&self) -> usize {
        self.hands.len() - 1
    }

    pub(super) fn ends_sorted(&self) -> bool {
        self.hands.last().is_some_and(Hand::is_sorted)
    }

    /// Whether two rounds start from the same hand under the same rule.
    pub(super) fn has_same_deal(&self, other: &Self) -> bool {
        self.rule == other.rule && self.hands[0] == other.hands[0]
    }
}
