//! The classes of n cards, as the components of a graph.
//!
//! A *node* is a set of hands already known to be equivalent: those with a given card in a given *slot*,
//! whose other cards form a hand of a given class of n − 1. It is numbered
//! `(slot * n + card) * classes_below + class`. Slot 0 is the first place, so its nodes cover each hand once,
//! and in the order of their least members. A sweep is the case where nothing is known about n − 1 cards.
//!
//! A [`NodeGraph`] supplies the edges. Its [`Level`] names every class, as the next step of an induction
//! needs. Its [`Tally`] only counts, in less memory: where no move changes the first card, it holds one
//! card's nodes at a time.

use std::ops::Range;

use itertools::Itertools;

use super::components::ComponentCounter;
use super::forest::{self, Forest};
use super::level::{Level, Tally};
use super::node_table::NodeTable;
use super::sizes::Sizes;
use crate::classes::method::Method;
use crate::estimate::numbers_bytes;
use crate::job::RunningJob;
use crate::{Result, Rule};

/// The numbering of the nodes.
#[derive(Clone, Copy)]
pub(in crate::classes) struct Shape {
    pub(super) n: usize,
    pub(super) slots: usize,
    /// The number of classes of n − 1 cards.
    pub(super) below: u64,
    /// Whether every edge stays among the nodes of one first card.
    pub(super) by_card: bool,
}

impl Shape {
    pub(super) fn nodes(self) -> u64 {
        self.below.saturating_mul((self.slots * self.n) as u64)
    }

    /// The memory that a tally takes: a table, and a bit for each node and for each class below.
    pub(in crate::classes) fn tally_bytes(self) -> u64 {
        let nodes = if self.by_card {
            self.below
        } else {
            self.nodes()
        };
        NodeTable::bytes(nodes).saturating_add(nodes / 8 + self.below / 8)
    }
}

/// Whether no move of `rule` changes a hand's first card.
pub(in crate::classes) fn keeps_first_card(rule: &Rule) -> bool {
    rule.parts().iter().all(|part| {
        let mut first_cards = part.patterns.iter().map(|pattern| pattern.zero_based()[0]);
        first_cards.all_equal()
    })
}

/// The graph for some number of cards, from 1 up.
pub(in crate::classes) trait NodeGraph: Sync {
    fn method(&self) -> Method;

    fn shape(&self) -> Shape;

    /// The sizes of the classes of n − 1 cards.
    fn sizes_below(&self) -> &Sizes;

    /// The class of the reversed hand of n − 1 cards.
    fn reversed_below(&self) -> usize;

    /// The memory already in use.
    fn bytes_held(&self) -> u64;

    /// Joins the nodes of these first cards, which `forest` numbers from 0.
    fn join(&self, first_cards: Range<usize>, forest: Forest, job: &RunningJob) -> Result<()>;

    /// The work, for a message.
    fn describe(&self) -> String {
        self.method().counting(self.shape().n)
    }

    /// Names the components.
    fn level(&self, job: &RunningJob) -> Result<Level> {
        let n = self.shape().n;
        let nodes = self.shape().nodes();
        let needs = self
            .bytes_held()
            .saturating_add(NodeTable::bytes(nodes))
            .saturating_add(forest::numbering_bytes(nodes));
        job.announce(needs, || self.describe())?;
        let mut table = NodeTable::zeroed(nodes as usize)?;
        let forest = Forest::of_single_nodes(&mut table, n, job)?;
        self.join(0..n, forest, job)?;
        let classes = forest::number_trees(&mut table, n, job)?;
        self.level_from(table, classes, job)
    }

    /// The level that has this table.
    fn level_from(&self, table: NodeTable, classes: usize, job: &RunningJob) -> Result<Level> {
        let n = self.shape().n;
        let below = self.shape().below as usize;
        let needs =
            self.bytes_held() + table.as_bytes().len() as u64 + numbers_bytes(classes as u64, n);
        job.require_memory(needs, || self.describe())?;
        let sizes = self.sizes_below().above(&table, n, classes, job)?;
        // The reversed hand is the highest card, and then the reversed hand of n − 1.
        let reversed = table.get((n - 1) * below + self.reversed_below());
        Ok(Level {
            n,
            below,
            classes,
            reversed,
            table,
            sizes,
        })
    }

    /// Counts the components.
    fn tally(&self, job: &RunningJob) -> Result<Tally> {
        let shape = self.shape();
        let needs = self.bytes_held().saturating_add(shape.tally_bytes());
        job.announce(needs, || self.describe())?;
        let cards_at_once = if shape.by_card { 1 } else { shape.n };
        let mut table = NodeTable::zeroed(shape.slots * cards_at_once * shape.below as usize)?;
        let counter = ComponentCounter::new(shape.n, self.sizes_below(), self.reversed_below());
        let mut tally = Tally::default();
        for card in (0..shape.n).step_by(cards_at_once) {
            let first_cards = card..card + cards_at_once;
            let forest = Forest::of_single_nodes(&mut table, shape.n, job)?;
            self.join(first_cards.clone(), forest, job)?;
            tally.add(counter.count(forest, first_cards, job)?);
        }
        Ok(tally)
    }
}
