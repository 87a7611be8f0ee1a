//! A lower bound from a hand's cycles and knots.

use super::contraction::splits_and_crowded_cycles;
use super::cycles::{Cycles, Position};
use super::knots::Knots;
use crate::solve::finding::Finding;
use crate::solve::solution::Proof;

pub(super) struct Bound {
    cards: usize,
    /// The cycle bound.
    pub(super) splits: usize,
    /// The number of disjoint knots.
    knots: usize,
    /// For each knot, the cards that splits cannot sort, counted from 1.
    stuck: Vec<Vec<u32>>,
}

impl Bound {
    pub(super) fn from_knots(position: &Position, cycles: &Cycles, knots: &Knots) -> Self {
        Self {
            cards: position.cards.len(),
            splits: cycles.splits,
            knots: knots.len(),
            stuck: knots.stuck_cards(position, cycles),
        }
    }

    /// The bound from disjoint knots, each given by its places.
    pub(super) fn from_places(cards: &[u32], splits: usize, knots: &[Vec<usize>]) -> Self {
        let cards_at = |places: &Vec<usize>| places.iter().map(|&place| cards[place] + 1).collect();
        Self {
            cards: cards.len(),
            splits,
            knots: knots.len(),
            stuck: knots.iter().map(cards_at).collect(),
        }
    }

    /// The bound whose only knots are the crowded cycles.
    ///
    /// Their cards are not listed for a hand of more than `max_listed_cards`.
    pub(super) fn from_crowded_cycles(position: &Position, max_listed_cards: usize) -> Self {
        let (splits, crowded) = splits_and_crowded_cycles(position);
        let mut stuck = Vec::new();
        if position.cards.len() <= max_listed_cards {
            let mut cycles = Cycles::default();
            cycles.read(position);
            for cycle in cycles.unsorted.iter().filter(|cycle| cycle.crowded) {
                stuck.push(position.cards_from_one(cycles.places(cycle.first, cycle.last)));
            }
        }
        Self {
            cards: position.cards.len(),
            splits,
            knots: crowded,
            stuck,
        }
    }

    /// The fewest merges that a game can have. One merge undoes at most two knots.
    pub(super) fn merges(&self) -> usize {
        self.knots.div_ceil(2)
    }

    pub(super) fn into_finding(self) -> Finding {
        let cycles = self.cards - self.splits;
        let merges = self.merges();
        let proof = if merges == 0 {
            Proof::CycleBound { cycles }
        } else {
            Proof::ForcedMerges {
                cycles,
                merges,
                stuck: self.stuck,
            }
        };
        Finding::at_least(self.splits + 2 * merges, proof)
    }
}
