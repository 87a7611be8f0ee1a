//! The tables that give the label of a hand's class, and the least member of each label.

use std::sync::OnceLock;

use super::level::Level;
use super::node_table::NodeTable;
use crate::classes::class::Class;
use crate::classes::method::Method;
use crate::estimate::listed_hand_bytes;
use crate::hand::lex;
use crate::job::{PIECE, RunningJob, pieces};
use crate::{Hand, Result};

/// The classes of `n` cards. A *label* numbers a class in the order of the least members. That is also
/// its number in the top level, unless the levels are about inverse hands.
pub(in crate::classes) struct Labelling {
    pub(in crate::classes) n: usize,
    /// The method that found the levels.
    pub(in crate::classes) method: Method,
    /// The levels for 0 to n cards; or after a sweep the last alone, whose nodes are the hands' indices.
    pub(super) levels: Vec<Level>,
    /// For each level, the least node of each class.
    pub(super) first_nodes: Vec<Vec<usize>>,
    /// For each level, the next node of each node's class, or 0. Only a listing of members needs them.
    pub(super) next_nodes: OnceLock<Vec<NodeTable>>,
    /// Set when the levels are about inverse hands.
    inverse: Option<InverseLabels>,
}

/// How the classes of inverse hands are labelled.
struct InverseLabels {
    by_label: Vec<InverseClass>,
    /// The label of each class of the top level.
    labels: Vec<usize>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct InverseClass {
    least: Hand,
    /// The class in the top level that holds the inverses of its hands.
    top_class: usize,
}

impl Labelling {
    /// Names the classes of the last of these [`Self::levels`].
    pub(in crate::classes) fn new(
        method: Method,
        levels: Vec<Level>,
        is_about_inverses: bool,
        job: &RunningJob,
    ) -> Result<Self> {
        let mut labelling = Self {
            n: levels[levels.len() - 1].n,
            method,
            levels,
            first_nodes: Vec::new(),
            next_nodes: OnceLock::new(),
            inverse: None,
        };
        job.require_memory(labelling.bytes(), || labelling.describe())?;
        for level in &labelling.levels {
            labelling.first_nodes.push(first_nodes(level, job)?);
        }
        if is_about_inverses {
            labelling.inverse = Some(labelling.inverse_labels(job)?);
        }
        Ok(labelling)
    }

    fn describe(&self) -> String {
        format!("naming the classes of {} cards", self.n)
    }

    pub(in crate::classes) fn top(&self) -> &Level {
        &self.levels[self.levels.len() - 1]
    }

    /// Whether the one level came from a sweep. With no cards there is nothing to sweep.
    pub(super) fn is_swept(&self) -> bool {
        self.method == Method::Sweep && self.n > 0
    }

    pub(super) fn is_about_inverses(&self) -> bool {
        self.inverse.is_some()
    }

    /// The memory of the levels and of their first nodes.
    pub(in crate::classes) fn bytes(&self) -> u64 {
        let with_first_nodes =
            |level: &Level| level.bytes() + size_of::<usize>() as u64 * level.classes as u64;
        self.levels.iter().map(with_first_nodes).sum()
    }

    /// The class in the top level that has this label.
    pub(super) fn top_class(&self, label: usize) -> usize {
        match &self.inverse {
            Some(inverse) => inverse.by_label[label].top_class,
            None => label,
        }
    }

    /// The label of a hand of `n` cards.
    pub(in crate::classes) fn label(&self, hand: &Hand) -> usize {
        match &self.inverse {
            Some(inverse) => inverse.labels[self.look_up(hand.inverse().zero_based())],
            None => self.look_up(hand.zero_based()),
        }
    }

    /// The class in the top level that holds `cards`, by following the tables from the last card to the first.
    fn look_up(&self, cards: &[u32]) -> usize {
        if self.is_swept() {
            return self.top().table.get(lex::lex_index(cards) as usize);
        }
        let mut class = 0;
        for level in &self.levels[1..] {
            let tail = &cards[self.n - level.n..];
            let rank_in_tail = tail.iter().filter(|&&card| card < tail[0]).count();
            class = level.table.get(level.first_node(0, rank_in_tail) + class);
        }
        class
    }

    pub(in crate::classes) fn class(&self, label: usize) -> Class {
        Class {
            least: self.least(label),
            size: self.top().sizes.get(self.top_class(label)),
        }
    }

    /// The least member of the class with this label.
    pub(in crate::classes) fn least(&self, label: usize) -> Hand {
        if let Some(inverse) = &self.inverse {
            return inverse.by_label[label].least.clone();
        }
        if self.is_swept() {
            return Hand::at_index(self.n, self.first_nodes[0][label] as u64);
        }
        // The least node of a class gives its least first card, and the class of the other cards.
        let mut class = label;
        let lehmer_code = (1..self.n + 1).rev().map(|cards| {
            let below = self.levels[cards].below;
            let node = self.first_nodes[cards][class];
            class = node % below;
            node / below
        });
        Hand::from_lehmer_code(lehmer_code)
    }

    /// Labels the classes when the levels are about inverse hands.
    fn inverse_labels(&self, job: &RunningJob) -> Result<InverseLabels> {
        let two_lists = 2 * self.top().classes as u64 * listed_hand_bytes(self.n);
        job.require_memory(self.bytes() + two_lists, || self.describe())?;
        let mut least = vec![Vec::new()];
        for level in &self.levels[1..] {
            least = least_inverses(level, &least, job)?;
        }
        let mut by_label = Vec::with_capacity(least.len());
        for (top_class, cards) in least.into_iter().enumerate() {
            let least = Hand::from_zero_based(&cards);
            by_label.push(InverseClass { least, top_class });
        }
        by_label.sort_unstable();
        let mut labels = vec![0; by_label.len()];
        for (label, class) in by_label.iter().enumerate() {
            labels[class.top_class] = label;
        }
        Ok(InverseLabels { by_label, labels })
    }
}

/// The least node of each class. The classes are numbered in the order in which they first appear.
fn first_nodes(level: &Level, job: &RunningJob) -> Result<Vec<usize>> {
    let mut firsts = Vec::with_capacity(level.classes);
    for piece in pieces(level.front_nodes()) {
        job.check()?;
        for node in piece {
            if level.table.get(node) == firsts.len() {
                firsts.push(node);
            }
        }
    }
    Ok(firsts)
}

/// For each class of a level that is about inverse hands, the least inverse of its members.
///
/// A node here is the place of the lowest card and the class of the others, and putting that card in a
/// given place keeps hands in order. So each level's least members follow from those below.
fn least_inverses(
    level: &Level,
    least_below: &[Vec<u32>],
    job: &RunningJob,
) -> Result<Vec<Vec<u32>>> {
    let mut least = vec![Vec::new(); level.classes];
    let raise = |card: &u32| card + 1;
    for node in 0..level.front_nodes() {
        if node.is_multiple_of(PIECE) {
            job.check()?;
        }
        let place = node / level.below;
        let (left, right) = least_below[node % level.below].split_at(place);
        let hand = left
            .iter()
            .map(raise)
            .chain([0])
            .chain(right.iter().map(raise));
        let best = &mut least[level.table.get(node)];
        if best.is_empty() || hand.clone().lt(best.iter().copied()) {
            *best = hand.collect();
        }
    }
    Ok(least)
}
