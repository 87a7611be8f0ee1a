//! The classes within one family.
//!
//! A *node* is a first card and a class of the other cards, as in the
//! [induction](crate::classes::tables). Only the moves at the front of a hand need edges. A move that
//! would swap two tied cards leads out of the family, so it is no edge, and its class takes note of the pair.

use super::account::Account;
use super::family::{Family, Pairs, arrangements};
use crate::classes::openings::{Cards, Opening, ranks_among_unlaid};
use crate::{Error, Result, Rule};

/// A bit of [`Table::swaps`] that stands for no pair. It says that the class has two hands in the family.
const HAS_TWO_HANDS: Pairs = 1;

/// The nodes of one first card.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// The family of the other cards, by its number among those of its size.
    rest: u32,
    first_node: u32,
}

/// The classes of a family, numbered in the order of their least members.
#[derive(Default)]
pub(super) struct Table {
    /// For each card, its nodes, if a hand can begin with it.
    branches: Vec<Option<Branch>>,
    /// The class of each node.
    classes: Vec<u32>,
    class_count: usize,
    /// The class of the family's lexicographically greatest hand.
    pub(super) greatest: usize,
    /// For each class, the number of its hands in the family, if those are wanted.
    sizes: Vec<u64>,
    /// For each class, the tied cards that a move swaps in some hand of it, and [`HAS_TWO_HANDS`].
    swaps: Vec<Pairs>,
}

impl Table {
    /// The table of the one hand of no cards.
    pub(super) fn of_no_cards() -> Self {
        Self {
            class_count: 1,
            sizes: vec![1],
            swaps: vec![0],
            ..Self::default()
        }
    }

    pub(super) fn class_count(&self) -> usize {
        self.class_count
    }

    /// The number of orders of the tied cards that the moves of a class can give to each of its hands.
    pub(super) fn orders(&self, class: usize) -> u64 {
        arrangements(self.swaps[class] & !HAS_TWO_HANDS)
    }

    /// The number of hands in a class, with tied cards in any order. The table must have sizes.
    pub(super) fn size(&self, class: usize) -> u64 {
        self.sizes[class] * self.orders(class)
    }

    pub(super) fn is_singleton(&self, class: usize) -> bool {
        self.swaps[class] == 0
    }

    pub(super) fn bytes(&self) -> u64 {
        let classes = size_of_val(&self.classes[..]);
        let figures = size_of_val(&self.sizes[..]) + size_of_val(&self.swaps[..]);
        (classes + figures) as u64
    }

    /// Frees what only the tables of one card more read.
    pub(super) fn free_figures(&mut self) {
        self.sizes = Vec::new();
        self.swaps = Vec::new();
    }

    /// Frees all but the number of classes.
    pub(super) fn free_nodes(&mut self) {
        self.classes = Vec::new();
    }

    /// Gives each class the swaps of its nodes, from the tables of one card fewer.
    fn inherit_swaps(&mut self, below: &[Table]) {
        self.swaps.reserve_exact(self.class_count);
        for (card, branch) in self.branches.iter().enumerate() {
            let Some(branch) = branch else {
                continue;
            };
            let rest = &below[branch.rest as usize];
            let classes = &self.classes[branch.first_node as usize..];
            // The first card raises the cards above it by one rank.
            let unmoved = ((1 << card) - 1) | HAS_TWO_HANDS;
            for (&class, &swaps) in classes.iter().zip(&rest.swaps) {
                let swaps = (swaps & unmoved) | ((swaps & !unmoved) << 1);
                match self.swaps.get_mut(class as usize) {
                    Some(earlier) => *earlier |= swaps | HAS_TWO_HANDS,
                    None => self.swaps.push(swaps),
                }
            }
            self.greatest = classes[rest.greatest] as usize;
        }
    }

    /// Gives each class the hands of its nodes, from the tables of one card fewer.
    fn add_up_sizes(&mut self, below: &[Table]) {
        self.sizes = vec![0; self.class_count];
        for branch in self.branches.iter().flatten() {
            let classes = &self.classes[branch.first_node as usize..];
            for (&class, &size) in classes.iter().zip(&below[branch.rest as usize].sizes) {
                self.sizes[class as usize] += size;
            }
        }
    }
}

/// Makes the tables of some number of cards.
pub(super) struct Builder<'a> {
    pub(super) rule: &'a Rule,
    pub(super) openings: &'a Opening,
    /// The tables of 0, 1, 2, … cards, up to one card fewer.
    pub(super) smaller: &'a [Vec<Table>],
    pub(super) with_sizes: bool,
    pub(super) account: &'a Account<'a>,
}

/// The cards with which some hands begin, and a way to lay them that a move gives.
struct Move {
    /// The cards, each as its rank among those not laid before it.
    from: Cards,
    /// `None` if no later pattern of the part keeps tied cards in order.
    to: Option<Cards>,
    /// The tied cards among them.
    swaps: Pairs,
}

impl Builder<'_> {
    /// The table of `family`. `rests` has each of its first cards, and the number of the other cards' family.
    pub(super) fn build(&self, family: &Family, rests: &[(usize, usize)]) -> Result<Table> {
        let below = &self.smaller[family.cards() - 1];
        let mut table = Table {
            branches: vec![None; family.cards()],
            ..Table::default()
        };
        let mut nodes = 0u32;
        for &(card, rest) in rests {
            table.branches[card] = Some(Branch {
                rest: rest as u32,
                first_node: nodes,
            });
            let more_nodes = nodes.checked_add(below[rest].class_count as u32);
            nodes = more_nodes.ok_or_else(|| self.too_many_nodes())?;
        }
        self.take_room::<u32>(nodes as usize)?;

        let mut moves = Vec::new();
        let mut laid = Cards::new();
        self.find_moves(family, &table, &table, self.openings, &mut laid, &mut moves);
        let mut parents: Vec<u32> = (0..nodes).collect();
        let mut from_nodes = Vec::new();
        let mut to_nodes = Vec::new();
        for Move { from, to, .. } in &moves {
            let Some(to) = to else {
                continue;
            };
            self.account.job.check()?;
            self.nodes_after(&table, from, &mut from_nodes);
            self.nodes_after(&table, to, &mut to_nodes);
            for (&a, &b) in from_nodes.iter().zip(&to_nodes) {
                join(&mut parents, a, b);
            }
        }
        table.class_count = number_trees(&mut parents);
        table.classes = parents;

        self.take_room::<Pairs>(table.class_count)?;
        table.inherit_swaps(below);
        if self.with_sizes {
            self.take_room::<u64>(table.class_count)?;
            table.add_up_sizes(below);
        }
        for Move { from, to, swaps } in &moves {
            // Each pattern of some cards is joined to the next, so the last of them stands for their class.
            if *swaps != 0 && to.is_none() {
                self.nodes_after(&table, from, &mut from_nodes);
                for &node in &from_nodes {
                    table.swaps[table.classes[node as usize] as usize] |= swaps;
                }
            }
        }
        Ok(table)
    }

    fn take_room<T>(&self, count: usize) -> Result<()> {
        self.account.take(size_of::<T>() as u64 * count as u64)
    }

    fn too_many_nodes(&self) -> Error {
        let work = &self.account.work;
        Error::Limit(format!(
            "{work} needs a table of over 2^32 numbers; try fewer cards"
        ))
    }

    /// The table of the other cards, in the hands of `table` that begin with `card`.
    fn rest(&self, table: &Table, card: usize) -> Option<&Table> {
        let branch = table.branches[card]?;
        Some(&self.smaller[table.branches.len() - 1][branch.rest as usize])
    }

    /// Lists the moves at the front of the hands of `whole` that begin with `opening`. Its cards are `laid`,
    /// in rising order, and the others have the table `rest`.
    fn find_moves(
        &self,
        family: &Family,
        whole: &Table,
        rest: &Table,
        opening: &Opening,
        laid: &mut Cards,
        moves: &mut Vec<Move>,
    ) {
        for index in &opening.patterns {
            let patterns = self.rule.parts()[index.part].patterns();
            let later_patterns = patterns[index.pattern + 1..].iter();
            let mut later_ways = later_patterns.map(|pattern| ranks_among_unlaid(pattern, laid));
            let laid_bits: Pairs = laid.iter().map(|card| 1 << card).sum();
            moves.push(Move {
                from: ranks_among_unlaid(&patterns[index.pattern], laid),
                to: later_ways.find(|ranks| self.can_begin(whole, ranks)),
                swaps: family.ties & laid_bits,
            });
        }
        for next in opening.continuations() {
            for card in next.cards(laid, family.cards()) {
                if let Some(shorter) = self.rest(rest, card - next.lower) {
                    laid.insert(next.lower, card);
                    self.find_moves(family, whole, shorter, &next.opening, laid, moves);
                    laid.remove(next.lower);
                }
            }
        }
    }

    /// Whether a hand of `table` begins with the cards that have these ranks among the unlaid.
    fn can_begin(&self, table: &Table, ranks: &[usize]) -> bool {
        let mut ranks = ranks.iter();
        let rest = ranks.try_fold(table, |table, &rank| self.rest(table, rank));
        rest.is_some()
    }

    /// For each class of the other cards, puts in `nodes` the node of the hands that begin with the cards
    /// that have these ranks among the unlaid.
    fn nodes_after(&self, table: &Table, ranks: &[usize], nodes: &mut Vec<u32>) {
        let branch = table.branches[ranks[0]].expect("a hand begins so");
        let rest = &self.smaller[table.branches.len() - 1][branch.rest as usize];
        if ranks.len() == 1 {
            nodes.clear();
            nodes.extend(branch.first_node..branch.first_node + rest.class_count as u32);
            return;
        }
        self.nodes_after(rest, &ranks[1..], nodes);
        for node in nodes {
            *node = branch.first_node + rest.classes[*node as usize];
        }
    }
}

/// Puts two nodes in one tree. A parent is never above its child, so a root is its tree's least node.
#[inline]
fn join(parents: &mut [u32], a: u32, b: u32) {
    let a = root(parents, a);
    let b = root(parents, b);
    parents[a.max(b) as usize] = a.min(b);
}

/// The root of a node's tree, halving the path to it.
#[inline]
fn root(parents: &mut [u32], mut node: u32) -> u32 {
    loop {
        let parent = parents[node as usize];
        let grandparent = parents[parent as usize];
        if parent == grandparent {
            return parent;
        }
        parents[node as usize] = grandparent;
        node = grandparent;
    }
}

/// Replaces each node's parent with the number of its tree, and counts the trees.
fn number_trees(parents: &mut [u32]) -> usize {
    let mut trees = 0;
    for node in 0..parents.len() {
        let parent = parents[node] as usize;
        if parent == node {
            parents[node] = trees;
            trees += 1;
        } else {
            // The parent comes earlier, so it has its number.
            parents[node] = parents[parent];
        }
    }
    trees as usize
}
