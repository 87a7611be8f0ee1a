//! Reading the figures straight off a finished forest, without numbering its trees.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use itertools::Itertools;
use num_bigint::BigUint;

use super::effort::{Effort, pieces};
use super::forest::Forest;
use super::sizes::Sizes;
use super::{Count, Method};
use crate::job::lock;
use crate::{Result, Rule};

/// The figures for some number of cards, or for some of the first cards.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) classes: u64,
    pub(super) nontrivial: u64,
    pub(super) identity: BigUint,
    pub(super) reversed: BigUint,
}

impl Tally {
    pub(super) fn add(&mut self, other: Self) {
        self.classes += other.classes;
        self.nontrivial += other.nontrivial;
        self.identity += other.identity;
        self.reversed += other.reversed;
    }

    pub(super) fn count(self, n: usize, rule: &Rule, method: Method) -> Count {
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

/// What a tally of `n` cards needs to know of the classes of n − 1.
pub(super) struct Scales<'a> {
    n: usize,
    sizes: &'a Sizes,
    reversed: usize,
    /// A bit for each class of two hands or more, running on into the first classes again.
    several: Vec<u64>,
}

impl<'a> Scales<'a> {
    pub(super) fn new(n: usize, (sizes, reversed): (&'a Sizes, usize)) -> Self {
        let below = sizes.len() as usize;
        let bit = |at: usize| {
            u64::from(sizes.small(if at < below { at } else { at % below }) > 1) << (at % 64)
        };
        let several = match sizes {
            Sizes::Ones(_) => vec![0; below / 64 + 2],
            _ => (0..below / 64 + 2)
                .map(|word| (64 * word..64 * word + 64).map(bit).sum())
                .collect(),
        };
        Self {
            n,
            sizes,
            reversed,
            several,
        }
    }

    /// The bits of the 64 classes from `first` on.
    fn several_from(&self, first: usize) -> u64 {
        let pair =
            u128::from(self.several[first / 64 + 1]) << 64 | u128::from(self.several[first / 64]);
        (pair >> (first % 64)) as u64
    }

    /// The figures in the forest of these first cards.
    pub(super) fn weigh(
        &self,
        forest: Forest,
        cards: Range<usize>,
        effort: Effort,
    ) -> Result<Tally> {
        let below = self.sizes.len() as usize;
        let nodes = cards.len() * below;
        let sorted = (cards.start == 0).then_some(0);
        let reversed = (cards.end == self.n).then(|| forest.root(nodes - below + self.reversed));
        // A bit for each root whose class has two hands or more.
        let crowded: Vec<AtomicU64> = (0..nodes.div_ceil(64)).map(|_| 0.into()).collect();
        let total = Mutex::new(Tally::default());
        effort.spread(
            (self.n, "counting"),
            pieces(nodes).len(),
            pieces(nodes),
            |climbed: &mut Vec<_>, piece| {
                let mut tally = Tally::default();
                let mut add = |node: usize, root: usize| {
                    if Some(root) == sorted {
                        self.sizes.add_to(&mut tally.identity, node % below);
                    }
                    if Some(root) == reversed {
                        self.sizes.add_to(&mut tally.reversed, node % below);
                    }
                };
                let own_roots = [sorted, reversed]
                    .into_iter()
                    .flatten()
                    .dedup()
                    .filter(|root| piece.contains(root));
                own_roots.for_each(|root| add(root, root));
                for start in piece.clone().step_by(64) {
                    let length = 64.min(piece.end - start);
                    let mut children = forest.children(start..start + length);
                    let roots = !children & u64::MAX >> (64 - length);
                    tally.classes += u64::from(roots.count_ones());
                    crowded[start / 64].fetch_or(roots & self.several_from(start % below), Relaxed);
                    while children != 0 {
                        let node = start + children.trailing_zeros() as usize;
                        children &= children - 1;
                        climbed.push((node, forest.climb(node)));
                    }
                }
                for (node, ancestor) in climbed.drain(..) {
                    let root = forest.root(ancestor);
                    if crowded[root / 64].load(Relaxed) & 1 << (root % 64) == 0 {
                        crowded[root / 64].fetch_or(1 << (root % 64), Relaxed);
                    }
                    add(node, root);
                }
                lock(&total).add(tally);
                Ok(())
            },
        )?;
        let nontrivial = crowded
            .into_iter()
            .map(|bits| u64::from(bits.into_inner().count_ones()))
            .sum();
        Ok(Tally {
            nontrivial,
            ..total.into_inner().unwrap_or_else(PoisonError::into_inner)
        })
    }
}
