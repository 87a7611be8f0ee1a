//! The hands of one class, in lexicographic order.

use std::cmp::Reverse;
use std::fmt;
use std::iter::successors;
use std::sync::Arc;

use itertools::Itertools;
use num_traits::ToPrimitive;

use super::labelling::Labelling;
use super::level::Level;
use super::node_table::NodeTable;
use crate::estimate::listed_hand_bytes;
use crate::job::{PIECE, RunningJob};
use crate::{Error, Hand, Result};

/// The hands of one class, in lexicographic order.
pub struct Members(Box<dyn Iterator<Item = Hand> + Send + Sync>);

impl Iterator for Members {
    type Item = Hand;

    fn next(&mut self) -> Option<Hand> {
        self.0.next()
    }
}

impl fmt::Debug for Members {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Members").finish_non_exhaustive()
    }
}

impl Members {
    /// Hands that are in order already.
    pub(in crate::classes) fn in_order(
        hands: impl Iterator<Item = Hand> + Send + Sync + 'static,
    ) -> Self {
        Self(Box::new(hands))
    }

    /// The hands of the class with this label.
    pub(in crate::classes) fn of(
        labelling: &Arc<Labelling>,
        label: usize,
        job: &RunningJob,
    ) -> Result<Self> {
        let n = labelling.n;
        let classes = labelling.top().classes;
        if label >= classes {
            return Err(Error::Invalid(format!(
                "the labels run from 0 to {}",
                classes - 1
            )));
        }
        if n == 0 {
            return Ok(Self::in_order(Hand::all(0)));
        }
        let link_bytes = |level: &Level| NodeTable::bytes(level.front_nodes() as u64);
        let bytes_held = labelling.bytes() + labelling.levels.iter().map(link_bytes).sum::<u64>();
        if labelling.next_nodes.get().is_none() {
            job.require_memory(bytes_held, || format!("listing the classes of {n} cards"))?;
            let links = labelling
                .levels
                .iter()
                .map(|level| next_nodes(level, job))
                .try_collect()?;
            labelling.next_nodes.get_or_init(|| links);
        }

        let class = labelling.top_class(label);
        let shared = Arc::clone(labelling);
        if labelling.is_swept() {
            let first = labelling.first_nodes[0][class];
            let indices = successors(Some(first), move |&node| next_node(&shared, 0, node));
            return Ok(Self::in_order(
                indices.map(move |index| Hand::at_index(n, index as u64)),
            ));
        }
        let descent = Descent {
            waiting: vec![nodes_of(labelling, n, &[class])],
            lehmer_code: Vec::new(),
            labelling: shared,
        };
        if !labelling.is_about_inverses() {
            return Ok(Self::in_order(descent));
        }
        let count = labelling
            .top()
            .sizes
            .get(class)
            .to_u64()
            .unwrap_or(u64::MAX);
        Self::sorted(
            descent.map(|hand| hand.inverse()),
            n,
            count,
            bytes_held,
            job,
        )
    }

    /// Puts `count` hands of `n` cards in order, when `bytes_held` are already in use.
    pub(in crate::classes) fn sorted(
        hands: impl Iterator<Item = Hand>,
        n: usize,
        count: u64,
        bytes_held: u64,
        job: &RunningJob,
    ) -> Result<Self> {
        let needs = count
            .saturating_mul(listed_hand_bytes(n))
            .saturating_add(bytes_held);
        job.require_memory(needs, || "listing this class".to_owned())?;
        let mut list = Vec::new();
        for hand in hands {
            job.check()?;
            list.push(hand);
        }
        list.sort_unstable();
        Ok(Self::in_order(list.into_iter()))
    }
}

/// For each node of the first slot, the next in its class, or 0 after the last.
fn next_nodes(level: &Level, job: &RunningJob) -> Result<NodeTable> {
    let mut next = NodeTable::zeroed(level.front_nodes())?;
    let mut least_so_far = vec![0; level.classes];
    for node in (0..level.front_nodes()).rev() {
        if node.is_multiple_of(PIECE) {
            job.check()?;
        }
        let class = level.table.get(node);
        next.set(node, least_so_far[class]);
        least_so_far[class] = node;
    }
    Ok(next)
}

fn next_node(labelling: &Labelling, level: usize, node: usize) -> Option<usize> {
    match labelling.next_nodes.get()?[level].get(node) {
        0 => None,
        next => Some(next),
    }
}

/// The nodes of these classes of a level, in falling order.
fn nodes_of(labelling: &Labelling, level: usize, classes: &[usize]) -> Vec<usize> {
    let mut nodes = Vec::new();
    for &class in classes {
        let first = labelling.first_nodes[level][class];
        nodes.extend(successors(Some(first), |&node| {
            next_node(labelling, level, node)
        }));
    }
    nodes.sort_unstable_by_key(|&node| Reverse(node));
    nodes
}

/// A depth-first walk down the levels. It lays cards from the left, the lowest first, and keeps the
/// classes in which the rest of the hand may lie.
struct Descent {
    labelling: Arc<Labelling>,
    /// For each place reached, the nodes not yet tried there, in falling order.
    waiting: Vec<Vec<usize>>,
    /// For each card laid, the number of lower cards that follow it.
    lehmer_code: Vec<usize>,
}

impl Iterator for Descent {
    type Item = Hand;

    fn next(&mut self) -> Option<Hand> {
        loop {
            let place = self.waiting.len().checked_sub(1)?;
            let nodes = &mut self.waiting[place];
            let level = &self.labelling.levels[self.labelling.n - place];
            let Some(least_node) = nodes.last() else {
                self.waiting.pop();
                continue;
            };
            let card = least_node / level.below;
            let with_higher_cards = nodes.partition_point(|node| node / level.below > card);
            let rests = nodes
                .drain(with_higher_cards..)
                .map(|node| node % level.below)
                .collect_vec();
            self.lehmer_code.truncate(place);
            self.lehmer_code.push(card);
            if level.n == 1 {
                return Some(Hand::from_lehmer_code(self.lehmer_code.iter().copied()));
            }
            self.waiting
                .push(nodes_of(&self.labelling, level.n - 1, &rests));
        }
    }
}
