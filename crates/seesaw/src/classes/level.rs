//! The classes of n cards, as the components of a graph.
//!
//! A *node* is a set of hands already known to be equivalent: those with a given card in a given *slot*,
//! whose other cards form a hand of a given class of n − 1. It is numbered
//! `(slot * n + card) * classes_below + class`. Slot 0 is the first place, so its nodes cover each hand once,
//! and in the order of their least members. A sweep is the case where nothing is known about n − 1 cards.
//!
//! A [`Step`] supplies the edges. Its [`Level`] names every class, as the next step needs. Its [`Tally`] only
//! counts, in less memory: where no move changes the first card, it holds one card's nodes at a time.

use std::ops::Range;

use itertools::Itertools;

use super::effort::Effort;
use super::forest::{self, Forest};
use super::sizes::Sizes;
use super::table::Table;
use super::tally::{Scales, Tally};
use super::{Count, Method};
use crate::{Result, Rule};

/// The numbering of the nodes.
#[derive(Clone, Copy)]
pub(super) struct Shape {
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

    /// The memory that a tally takes.
    pub(super) fn tally_bytes(self) -> u64 {
        let nodes = if self.by_card {
            self.below
        } else {
            self.nodes()
        };
        Table::bytes(nodes).saturating_add(nodes / 8 + self.below / 8)
    }
}

/// Whether no move of `rule` changes a hand's first card.
pub(super) fn keeps_first_card(rule: &Rule) -> bool {
    rule.parts().iter().all(|part| {
        part.patterns
            .iter()
            .map(|pattern| pattern.zero_based()[0])
            .all_equal()
    })
}

/// The graph for some number of cards, from 1 up.
pub(super) trait Step: Sync {
    fn method(&self) -> Method;

    fn shape(&self) -> Shape;

    /// The sizes of the classes of n − 1 cards, and which of them holds the reversed hand.
    fn below(&self) -> (&Sizes, usize);

    /// The memory already in use.
    fn held(&self) -> u64;

    /// Joins the nodes of these first cards, which `forest` numbers from 0.
    fn join(&self, cards: Range<usize>, forest: Forest, effort: Effort) -> Result<()>;

    fn describe(&self) -> String {
        self.method().counting(self.shape().n)
    }

    fn level(&self, effort: Effort) -> Result<Level> {
        let (Shape { n, .. }, nodes) = (self.shape(), self.shape().nodes());
        let held = self.held().saturating_add(Table::bytes(nodes));
        effort.announce(held.saturating_add(nodes / 4), || self.describe())?;
        let mut table = Table::zeroed(nodes as usize)?;
        self.join(0..n, Forest::plant(&mut table, n, effort)?, effort)?;
        let classes = forest::number(&mut table, n, effort)?;
        self.level_from(table, classes, effort)
    }

    /// The level that has this table.
    fn level_from(&self, table: Table, classes: usize, effort: Effort) -> Result<Level> {
        let (Shape { n, below, .. }, (sizes, reversed)) = (self.shape(), self.below());
        let needs = self.held() + table.as_bytes().len() as u64 + Sizes::bytes(classes as u64, n);
        effort.require(needs, || self.describe())?;
        let (below, sizes) = (below as usize, sizes.above(&table, n, classes, effort)?);
        Ok(Level {
            n,
            below,
            classes,
            reversed: table.get((n - 1) * below + reversed),
            table,
            sizes,
        })
    }

    fn tally(&self, effort: Effort) -> Result<Tally> {
        let Shape {
            n,
            slots,
            below,
            by_card,
        } = self.shape();
        effort.announce(
            self.held().saturating_add(self.shape().tally_bytes()),
            || self.describe(),
        )?;
        let (width, mut tally) = (if by_card { 1 } else { n }, Tally::default());
        let (mut table, scales) = (
            Table::zeroed(slots * width * below as usize)?,
            Scales::new(n, self.below()),
        );
        for cards in (0..n).step_by(width).map(|card| card..card + width) {
            let forest = Forest::plant(&mut table, n, effort)?;
            self.join(cards.clone(), forest, effort)?;
            tally.add(scales.weigh(forest, cards, effort)?);
        }
        Ok(tally)
    }
}

/// The classes of n cards, numbered in the order of their least members.
pub(super) struct Level {
    pub(super) n: usize,
    /// The number of classes of n − 1 cards.
    pub(super) below: usize,
    pub(super) classes: usize,
    /// The class of the reversed hand. That of the sorted hand is 0.
    pub(super) reversed: usize,
    /// The class of each node.
    pub(super) table: Table,
    pub(super) sizes: Sizes,
}

impl Level {
    /// The one class of no cards.
    pub(super) fn ground() -> Self {
        Self {
            n: 0,
            below: 0,
            classes: 1,
            reversed: 0,
            table: Table::Empty,
            sizes: Sizes::Ones(1),
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        self.table.as_bytes().len() as u64 + Sizes::bytes(self.sizes.len(), self.n)
    }

    /// The first node with this card in this slot.
    pub(super) fn start(&self, slot: usize, card: usize) -> usize {
        (slot * self.n + card) * self.below
    }

    /// The figures, with the distribution of sizes if it is wanted.
    pub(super) fn count(&self, rule: &Rule, method: Method, with_sizes: bool) -> Count {
        let tally = Tally {
            classes: self.classes as u64,
            nontrivial: (0..self.classes)
                .filter(|&class| self.sizes.small(class) > 1)
                .count() as u64,
            identity: self.sizes.get(0),
            reversed: self.sizes.get(self.reversed),
        };
        Count {
            sizes: with_sizes.then(|| self.sizes.distribution()),
            ..tally.count(self.n, rule, method)
        }
    }
}
