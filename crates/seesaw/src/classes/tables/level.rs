//! The classes of one number of cards: all named in a [`Level`], or only counted in a [`Tally`].

use num_bigint::BigUint;

use super::node_table::NodeTable;
use super::sizes::Sizes;
use crate::Rule;
use crate::classes::count::Count;
use crate::classes::method::Method;
use crate::estimate::numbers_bytes;

/// The classes of n cards, numbered in the order of their least members.
pub(in crate::classes) struct Level {
    pub(in crate::classes) n: usize,
    /// The number of classes of n − 1 cards.
    pub(super) below: usize,
    pub(in crate::classes) classes: usize,
    /// The class of the reversed hand. That of the sorted hand is 0.
    pub(in crate::classes) reversed: usize,
    /// The class of each node of the [graph](super::node_graph).
    pub(super) table: NodeTable,
    pub(super) sizes: Sizes,
}

impl Level {
    /// The one class of no cards.
    pub(in crate::classes) fn of_no_cards() -> Self {
        Self {
            n: 0,
            below: 0,
            classes: 1,
            reversed: 0,
            table: NodeTable::Empty,
            sizes: Sizes::Ones(1),
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        self.table.as_bytes().len() as u64 + numbers_bytes(self.sizes.len(), self.n)
    }

    /// The size of a class, or `u64::MAX` past 20 cards for any but a single hand.
    pub(in crate::classes) fn small_size(&self, class: usize) -> u64 {
        self.sizes.small(class)
    }

    /// The first node with this card in this slot.
    pub(super) fn first_node(&self, slot: usize, card: usize) -> usize {
        (slot * self.n + card) * self.below
    }

    /// The number of nodes of slot 0, which come first and cover each hand once.
    pub(super) fn front_nodes(&self) -> usize {
        self.n * self.below
    }

    /// The figures, with the distribution of sizes if it is wanted.
    pub(in crate::classes) fn count(&self, rule: &Rule, method: Method, with_sizes: bool) -> Count {
        let nontrivial = (0..self.classes).filter(|&class| self.sizes.small(class) > 1);
        let tally = Tally {
            classes: self.classes as u64,
            nontrivial: nontrivial.count() as u64,
            identity: self.sizes.get(0),
            reversed: self.sizes.get(self.reversed),
        };
        let mut count = tally.count(self.n, rule, method);
        if with_sizes {
            count.sizes = Some(self.sizes.distribution());
        }
        count
    }
}

/// The figures for some number of cards, or for the hands with some of the first cards.
#[derive(Default)]
pub(in crate::classes) struct Tally {
    pub(in crate::classes) classes: u64,
    pub(super) nontrivial: u64,
    pub(in crate::classes) identity: BigUint,
    pub(in crate::classes) reversed: BigUint,
}

impl Tally {
    pub(super) fn add(&mut self, other: Self) {
        self.classes += other.classes;
        self.nontrivial += other.nontrivial;
        self.identity += other.identity;
        self.reversed += other.reversed;
    }

    pub(in crate::classes) fn count(self, n: usize, rule: &Rule, method: Method) -> Count {
        Count {
            classes: Some(self.classes.into()),
            nontrivial: Some(self.nontrivial.into()),
            singletons: Some((self.classes - self.nontrivial).into()),
            identity: Some(self.identity),
            reversed: Some(self.reversed),
            ..Count::blank(n, rule, method)
        }
    }
}
