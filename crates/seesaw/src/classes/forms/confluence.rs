//! Whether a rule's own moves, each to a smaller hand, always end at the least member of a class.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::classes::one_class::members_during;
use crate::estimate::mapped_hand_bytes;
use crate::job::RunningJob;
use crate::rewriting::{Order, Reduction};
use crate::rule::{Part, Pattern};
use crate::{Hand, Result, Rule};

/// A hand that can be rewritten into two hands, neither of which any move makes smaller.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fork {
    /// The hand.
    pub hand: Hand,
    /// The two ends, the smaller first.
    pub ends: [Hand; 2],
}

/// A rule's moves, each made in the direction that makes a hand smaller in some order.
#[derive(Clone, Copy)]
pub(super) struct DownwardMoves<'a> {
    pub(super) rule: &'a Rule,
    pub(super) order: Order,
}

impl DownwardMoves<'_> {
    /// Whether this is one of the rule's own patterns, and not the least of its part.
    pub(super) fn can_rewrite(self, pattern: &Pattern) -> bool {
        let key = self.order.key(pattern.cards());
        let is_smaller = |other: &Pattern| self.order.key(other.cards()) < key;
        let mut parts = self.rule.parts().iter().map(Part::patterns);
        parts.any(|patterns| patterns.contains(pattern) && patterns.iter().any(is_smaller))
    }

    /// Whether no move makes `hand` smaller.
    pub(super) fn is_irreducible(self, hand: &Hand) -> bool {
        self.smaller_neighbours(hand).is_empty()
    }

    /// The keys of the smaller hands that are one move away.
    fn smaller_neighbours(self, hand: &Hand) -> Vec<Hand> {
        let key = self.order.key(hand);
        let moves = self.rule.moves(hand);
        let neighbours = moves
            .iter()
            .map(|played| self.order.key(&hand.after(played)));
        neighbours.filter(|neighbour| *neighbour < key).collect()
    }

    /// A fork of the fewest cards, given all the minimal patterns that least members avoid, shortest first.
    pub(super) fn fork_from(self, avoided: &[Reduction], job: &RunningJob) -> Result<Option<Fork>> {
        // A shortest hand that is irreducible but not the least of its class is one of those patterns.
        let mut patterns = avoided.iter().map(|reduction| reduction.pattern.cards());
        let Some(dead_end) = patterns.find(|pattern| self.is_irreducible(pattern)) else {
            return Ok(None);
        };
        // The members of the key's class under the rule's image are the keys of this class, in order.
        let symmetry = self.order.symmetry();
        let image = symmetry
            .of_rule(self.rule)
            .expect("only a rule with dashes lacks an image");
        self.first_fork(members_during(&self.order.key(dead_end), &image, job)?, job)
    }

    /// A fork of the fewest cards, by trying every hand of up to `n`.
    pub(super) fn fork_among_all_hands(self, n: usize, job: &RunningJob) -> Result<Option<Fork>> {
        for cards in 1..=n {
            if let Some(fork) = self.first_fork(Hand::all(cards), job)? {
                return Ok(Some(fork));
            }
        }
        Ok(None)
    }

    /// The first fork among the hands with these keys, which rise and make up whole classes.
    fn first_fork(
        self,
        keys: impl Iterator<Item = Hand>,
        job: &RunningJob,
    ) -> Result<Option<Fork>> {
        // From the key of each earlier hand to the key of its one end.
        let mut end_of = FxHashMap::<Hand, Hand>::default();
        for key in keys {
            job.check()?;
            let needs = end_of.len() as u64 * mapped_hand_bytes(key.len());
            job.require_memory(needs, || "the counterexample".to_owned())?;
            let hand = self.order.hand_with_key(&key);
            let smaller = self.smaller_neighbours(&hand);
            let mut ends = smaller
                .iter()
                .map(|next| end_of[next].clone())
                .sorted()
                .dedup();
            let first = ends.next().unwrap_or_else(|| key.clone());
            if let Some(second) = ends.next() {
                let ends = [first, second].map(|end| self.order.hand_with_key(&end));
                return Ok(Some(Fork { hand, ends }));
            }
            end_of.insert(key, first);
        }
        Ok(None)
    }
}
