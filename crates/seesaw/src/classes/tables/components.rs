//! Reading the figures straight off a finished forest, without numbering its trees.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use super::forest::Forest;
use super::level::Tally;
use super::sizes::Sizes;
use crate::Result;
use crate::job::lock;
use crate::job::{RunningJob, pieces};

/// Counts the components of forests on the nodes of `n` cards.
pub(super) struct ComponentCounter<'a> {
    n: usize,
    sizes_below: &'a Sizes,
    reversed_below: usize,
    /// A bit for each class of n − 1 cards that has two hands or more. After the last class the bits
    /// start again from the first, as the nodes of the next card do.
    nontrivial_below: Vec<u64>,
}

/// The roots of the sorted and the reversed hand's classes, if the forest holds those hands.
#[derive(Clone, Copy)]
struct WatchedRoots {
    sorted: Option<usize>,
    reversed: Option<usize>,
}

/// A node that is no root, and a node nearer to its root.
struct Child {
    node: usize,
    ancestor: usize,
}

impl<'a> ComponentCounter<'a> {
    pub(super) fn new(n: usize, sizes_below: &'a Sizes, reversed_below: usize) -> Self {
        let below = sizes_below.len() as usize;
        let mut nontrivial_below = vec![0; below / 64 + 2];
        if !matches!(sizes_below, Sizes::Ones(_)) {
            for (start, word) in (0..).step_by(64).zip(&mut nontrivial_below) {
                for bit in 0..64 {
                    let at = start + bit;
                    // The division is slow, and only the last bits need it.
                    let class = if at < below { at } else { at % below };
                    *word |= u64::from(sizes_below.small(class) > 1) << bit;
                }
            }
        }
        Self {
            n,
            sizes_below,
            reversed_below,
            nontrivial_below,
        }
    }

    /// The bits of `nontrivial_below` for the 64 classes from `first` on.
    fn nontrivial_from(&self, first: usize) -> u64 {
        let low = u128::from(self.nontrivial_below[first / 64]);
        let high = u128::from(self.nontrivial_below[first / 64 + 1]);
        ((high << 64 | low) >> (first % 64)) as u64
    }

    /// The figures for the hands with these first cards, whose nodes `forest` numbers from 0.
    pub(super) fn count(
        &self,
        forest: Forest,
        first_cards: Range<usize>,
        job: &RunningJob,
    ) -> Result<Tally> {
        let below = self.sizes_below.len() as usize;
        let nodes = first_cards.len() * below;
        let mut watched = WatchedRoots {
            sorted: None,
            reversed: None,
        };
        if first_cards.start == 0 {
            watched.sorted = Some(0);
        }
        if first_cards.end == self.n {
            watched.reversed = Some(forest.root(nodes - below + self.reversed_below));
        }

        // A bit for each root whose class has two hands or more.
        let nontrivial: Vec<AtomicU64> = (0..nodes.div_ceil(64)).map(|_| 0.into()).collect();
        let total = Mutex::new(Tally::default());
        let tasks = pieces(nodes);
        job.spread(self.n, "counting", tasks.len(), tasks, |children, piece| {
            let tally = self.count_piece(forest, piece, watched, &nontrivial, children);
            lock(&total).add(tally);
            Ok(())
        })?;

        let mut total = total.into_inner().unwrap_or_else(PoisonError::into_inner);
        for word in nontrivial {
            total.nontrivial += u64::from(word.into_inner().count_ones());
        }
        Ok(total)
    }

    /// Counts the roots among some nodes and the hands that those nodes add to the watched classes,
    /// and marks in `nontrivial` each root that they show to have two hands. `children` is scratch.
    #[inline]
    fn count_piece(
        &self,
        forest: Forest,
        piece: Range<usize>,
        watched: WatchedRoots,
        nontrivial: &[AtomicU64],
        children: &mut Vec<Child>,
    ) -> Tally {
        let below = self.sizes_below.len() as usize;
        let mut tally = Tally::default();

        // A watched root is a node of its own class, and is no child.
        if let Some(root) = watched.sorted
            && piece.contains(&root)
        {
            self.sizes_below.add_to(&mut tally.identity, root % below);
        }
        if let Some(root) = watched.reversed
            && piece.contains(&root)
        {
            self.sizes_below.add_to(&mut tally.reversed, root % below);
        }

        for start in piece.clone().step_by(64) {
            let length = 64.min(piece.end - start);
            let mut child_bits = forest.children(start..start + length);
            let root_bits = !child_bits & (u64::MAX >> (64 - length));
            tally.classes += u64::from(root_bits.count_ones());
            nontrivial[start / 64]
                .fetch_or(root_bits & self.nontrivial_from(start % below), Relaxed);
            while child_bits != 0 {
                let node = start + child_bits.trailing_zeros() as usize;
                child_bits &= child_bits - 1;
                let ancestor = forest.grandparent(node);
                children.push(Child { node, ancestor });
            }
        }

        for Child { node, ancestor } in children.drain(..) {
            let root = forest.root(ancestor);
            let bit = 1 << (root % 64);
            // Reading first spares a write to a cache line that other threads share.
            if nontrivial[root / 64].load(Relaxed) & bit == 0 {
                nontrivial[root / 64].fetch_or(bit, Relaxed);
            }
            if watched.sorted == Some(root) {
                self.sizes_below.add_to(&mut tally.identity, node % below);
            }
            if watched.reversed == Some(root) {
                self.sizes_below.add_to(&mut tally.reversed, node % below);
            }
        }
        tally
    }
}
