//! The hands of one class, in lexicographic order.

use std::cmp::Reverse;
use std::iter::successors;
use std::sync::Arc;

use itertools::Itertools;
use num_traits::ToPrimitive;

use super::effort::{Effort, PIECE};
use super::level::Level;
use super::partition::Tables;
use super::table::Table;
use crate::{Error, Hand, Result};

/// The hands of one class, in lexicographic order.
pub struct Members(Box<dyn Iterator<Item = Hand> + Send + Sync>);

impl Iterator for Members {
    type Item = Hand;

    fn next(&mut self) -> Option<Hand> {
        self.0.next()
    }
}

impl Members {
    /// Puts `count` hands of `n` cards in order, when `held` bytes are already in use.
    pub(super) fn sorted(
        hands: impl Iterator<Item = Hand>,
        n: usize,
        count: u64,
        held: u64,
        effort: Effort,
    ) -> Result<Self> {
        let needs = count.saturating_mul(48 + 4 * n as u64).saturating_add(held);
        effort.require(needs, || "listing this class".to_owned())?;
        let mut hands: Vec<Hand> = hands
            .map(|hand| effort.check().map(|()| hand))
            .try_collect()?;
        hands.sort_unstable();
        Ok(Self(Box::new(hands.into_iter())))
    }
}

/// The hand in which each card is followed by this many lower ones.
pub(super) fn from_lower_counts(counts: impl ExactSizeIterator<Item = usize>) -> Hand {
    let mut unlaid: Vec<u32> = (0..counts.len() as u32).collect();
    Hand::from_zero_based(&counts.map(|lower| unlaid.remove(lower)).collect_vec())
}

pub(super) fn of(tables: &Arc<Tables>, label: usize, effort: Effort) -> Result<Members> {
    if label >= tables.top().classes {
        return Err(Error::Invalid(format!(
            "the labels run from 0 to {}",
            tables.top().classes - 1
        )));
    } else if tables.n == 0 {
        return Ok(Members(Box::new(Hand::all(0))));
    }
    let held = tables.bytes()
        + tables
            .levels
            .iter()
            .map(|l| Table::bytes((l.n * l.below) as u64))
            .sum::<u64>();
    if tables.nexts.get().is_none() {
        effort.require(held, || {
            format!("listing the classes of {} cards", tables.n)
        })?;
        let nexts = tables
            .levels
            .iter()
            .map(|level| link(level, effort))
            .try_collect()?;
        tables.nexts.get_or_init(|| nexts);
    }
    let (own, class) = (Arc::clone(tables), tables.class_with(label));
    if tables.is_swept() {
        let mut node = Some(tables.firsts[0][class]);
        return Ok(Members(Box::new(std::iter::from_fn(move || {
            let hand = Hand::at_index(own.n, node? as u64);
            node = own.next(0, node?);
            Some(hand)
        }))));
    }
    let walk = Walk {
        waiting: vec![own.nodes(own.n, &[class])],
        lower_counts: Vec::new(),
        tables: own,
    };
    if tables.inverse.is_none() {
        return Ok(Members(Box::new(walk)));
    }
    let count = tables.top().sizes.get(class).to_u64().unwrap_or(u64::MAX);
    Members::sorted(
        walk.map(|hand| hand.inverse()),
        tables.n,
        count,
        held,
        effort,
    )
}

/// For each node of the first slot, the next in its class, or 0.
fn link(level: &Level, effort: Effort) -> Result<Table> {
    let (mut next, mut later) = (
        Table::zeroed(level.n * level.below)?,
        vec![0; level.classes],
    );
    for node in (0..level.n * level.below).rev() {
        if node.is_multiple_of(PIECE) {
            effort.check()?;
        }
        next.set(
            node,
            std::mem::replace(&mut later[level.table.get(node)], node),
        );
    }
    Ok(next)
}

impl Tables {
    fn next(&self, level: usize, node: usize) -> Option<usize> {
        Some(self.nexts.get()?[level].get(node)).filter(|&next| next != 0)
    }

    /// The nodes of these classes of a level, the least last.
    fn nodes(&self, level: usize, classes: &[usize]) -> Vec<usize> {
        let of_class = |&class: &usize| {
            successors(Some(self.firsts[level][class]), |&node| {
                self.next(level, node)
            })
        };
        let mut nodes = classes.iter().flat_map(of_class).collect_vec();
        nodes.sort_unstable_by_key(|&node| Reverse(node));
        nodes
    }
}

/// Lays cards from the left, keeping the classes in which the rest of the hand may lie.
struct Walk {
    tables: Arc<Tables>,
    /// For each place reached, the nodes not yet tried there.
    waiting: Vec<Vec<usize>>,
    lower_counts: Vec<usize>,
}

impl Iterator for Walk {
    type Item = Hand;

    fn next(&mut self) -> Option<Hand> {
        loop {
            let place = self.waiting.len().checked_sub(1)?;
            let (nodes, level) = (
                &mut self.waiting[place],
                &self.tables.levels[self.tables.n - place],
            );
            let Some(card) = nodes.last().map(|node| node / level.below) else {
                self.waiting.pop();
                continue;
            };
            let same_card = nodes.partition_point(|node| node / level.below > card);
            let rests = nodes
                .drain(same_card..)
                .map(|node| node % level.below)
                .collect_vec();
            self.lower_counts.truncate(place);
            self.lower_counts.push(card);
            if level.n == 1 {
                return Some(from_lower_counts(self.lower_counts.iter().copied()));
            }
            self.waiting.push(self.tables.nodes(level.n - 1, &rests));
        }
    }
}
