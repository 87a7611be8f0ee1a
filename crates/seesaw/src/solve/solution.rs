//! What the solver answers.

use serde::Serialize;

use crate::classes::Class;
use crate::job::Stop;
use crate::rewriting::Order;
use crate::{Error, Hand, Move, Result, Rule};

/// The best game found for a hand, and what is proved about it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The hand that the game starts from.
    pub hand: Hand,
    /// The rule that it is played by.
    pub rule: Rule,
    /// The hand that it ends at, unless that is the sorted hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Hand>,
    /// Whether there is a game at all; `None` when a budget ran out before that was known.
    pub solvable: Option<bool>,
    /// The number of moves in the game, if one was found.
    pub length: Option<usize>,
    /// Whether the game is proved to be a shortest one.
    pub optimal: bool,
    /// No game has fewer moves than this. `None` for a lost hand.
    pub lower_bound: Option<usize>,
    /// Why no game is shorter than the lower bound, or why there is none.
    pub proof: Proof,
    /// The budget that ended the search early, if one did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ran_out: Option<Budget>,
    /// For a lost hand, the hands that it can reach; `None` if they were too many for the budgets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<Class>,
    /// The game; empty if none was found.
    pub moves: Vec<Move>,
}

impl Solution {
    /// The length of a shortest game, if that is proved.
    pub fn distance(&self) -> Option<usize> {
        if self.optimal { self.length } else { None }
    }

    /// The hands of the game in turn, from the first to the last.
    pub fn hands(&self) -> impl Iterator<Item = Hand> + '_ {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.hand.clone()), move |hand| {
            Some(hand.after(moves.next()?))
        })
    }
}

/// How far a hand is from the target.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Distance {
    /// A shortest game has this many moves.
    Moves(usize),
    /// There is no game.
    Lost,
    /// A budget ran out before either was proved.
    Unproved,
}

impl Distance {
    pub(super) fn of(solution: &Solution) -> Self {
        match solution.distance() {
            Some(moves) => Self::Moves(moves),
            None if solution.solvable == Some(false) => Self::Lost,
            None => Self::Unproved,
        }
    }
}

/// The argument behind a lower bound. `Display` gives it as a clause that can follow "because".
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Proof {
    /// A swap adds at most one cycle, and the game must end with as many cycles as cards.
    CycleBound {
        /// The number of cycles in the hand, counting each card at home as one.
        cycles: usize,
    },
    /// Some cycles cannot be sorted by swaps among their own cards. Each swap that merges two cycles
    /// adds two moves to the cycle bound.
    ForcedMerges {
        /// The number of cycles in the hand, counting each card at home as one.
        cycles: usize,
        /// The fewest merges that a game can have.
        merges: usize,
        /// The cards of each cycle, or short block, that such swaps cannot sort. A merge frees at most two
        /// of them. The list is left empty for a hand too large to search.
        stuck: Vec<Vec<u32>>,
    },
    /// A search ruled out every shorter game.
    Search,
    /// The hand is lost, since it and the target have different normal forms under a
    /// [`Theorem`](crate::rewriting::Theorem).
    NormalForms {
        /// The order of the theorem.
        order: Order,
    },
}

/// A budget that can end a search. `Display` gives it as "the time limit".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Budget {
    /// The job's time limit, or its limit on search nodes.
    Time,
    /// The job's memory.
    Memory,
    /// [`Solver::MAX_SEARCH_CARDS`](super::Solver::MAX_SEARCH_CARDS).
    Size,
    /// The limit on the cards, or on the moves of one hand, in a search under any other rule.
    Breadth,
}

impl Budget {
    /// The budget that stopped a search. That is part of an answer, whereas being cancelled is an error.
    pub(super) fn behind(stop: Stop) -> Result<Self> {
        match stop {
            Stop::Time | Stop::Steps => Ok(Self::Time),
            Stop::Memory => Ok(Self::Memory),
            Stop::Cancelled => Err(Error::Cancelled),
        }
    }
}
