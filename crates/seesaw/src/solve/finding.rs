//! What one of the solver's methods found out about a hand.

use super::solution::{Budget, Proof, Solution};
use crate::classes::Class;
use crate::{Hand, Move, Rule};

/// The facts from which a [`Solution`] is made.
pub(super) struct Finding {
    pub(super) game: Option<Vec<Move>>,
    /// `None` if the hand is lost.
    pub(super) lower_bound: Option<usize>,
    pub(super) proof: Proof,
    pub(super) ran_out: Option<Budget>,
    pub(super) class: Option<Class>,
}

impl Finding {
    /// No game is shorter than `lower_bound`, and none has been found yet.
    pub(super) fn at_least(lower_bound: usize, proof: Proof) -> Self {
        Self {
            game: None,
            lower_bound: Some(lower_bound),
            proof,
            ran_out: None,
            class: None,
        }
    }

    /// A search has shown that `game` is a shortest one.
    pub(super) fn shortest(game: Vec<Move>) -> Self {
        let mut finding = Self::at_least(game.len(), Proof::Search);
        finding.game = Some(game);
        finding
    }

    /// A search has shown that there is no game. The hand's class may have been too large to count.
    pub(super) fn lost(class: Option<Class>) -> Self {
        Self {
            game: None,
            lower_bound: None,
            proof: Proof::Search,
            ran_out: None,
            class,
        }
    }

    /// Whether it is known if there is a game.
    pub(super) fn is_settled(&self) -> bool {
        self.game.is_some() || self.lower_bound.is_none()
    }

    pub(super) fn into_solution(self, hand: &Hand, rule: &Rule, target: Hand) -> Solution {
        let length = self.game.as_ref().map(Vec::len);
        let optimal = length.is_some() && length == self.lower_bound;
        let solvable = match (length, self.lower_bound) {
            (Some(_), _) => Some(true),
            (None, None) => Some(false),
            (None, Some(_)) => None,
        };
        let to = if target.is_sorted() {
            None
        } else {
            Some(target)
        };
        Solution {
            hand: hand.clone(),
            rule: rule.clone(),
            to,
            solvable,
            length,
            optimal,
            lower_bound: self.lower_bound,
            proof: self.proof,
            ran_out: if optimal { None } else { self.ran_out },
            class: self.class,
            moves: self.game.unwrap_or_default(),
        }
    }
}
