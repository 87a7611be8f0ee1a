//! Union-find that many threads work on at once, in a [`NodeTable`].
//!
//! Each node holds how far below it its parent lies, so a table of zeros is a forest of roots. A root is only
//! ever hung under a lower root, by compare-and-swap. So each tree's root is its least node, whatever the
//! order of the joins.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use zerocopy::{FromBytes, IntoBytes};

use super::node_table::NodeTable;
use crate::Result;
use crate::job::{PIECE, RunningJob, pieces};

/// The size of a huge page.
const PAGE_BYTES: usize = 2 << 20;

/// The bytes of some whole numbers, as atomics of the same width that threads can share.
pub(super) fn atomics<A: FromBytes + IntoBytes>(bytes: &mut [u8]) -> &[A] {
    <[A]>::mut_from_bytes(bytes).expect("the numbers are aligned")
}

#[derive(Clone, Copy)]
pub(in crate::classes) enum Forest<'a> {
    Narrow(&'a [AtomicU32]),
    Wide(&'a [AtomicU64]),
}

/// Runs the same code on cells of either width.
macro_rules! with_cells {
    ($forest:expr, $cells:ident => $code:expr) => {
        match $forest {
            Forest::Narrow($cells) => $code,
            Forest::Wide($cells) => $code,
        }
    };
}

impl<'a> Forest<'a> {
    /// Makes each node of `table` a tree of its own, as a stage of the work on `n` cards.
    pub(super) fn of_single_nodes(
        table: &'a mut NodeTable,
        n: usize,
        job: &RunningJob,
    ) -> Result<Self> {
        // This pays even for a fresh table, since a page that is read before it is written costs two faults.
        let tasks = table.as_bytes_mut().chunks_mut(PAGE_BYTES);
        job.spread(n, "clearing", tasks.len(), tasks, |(), bytes| {
            bytes.fill(0);
            Ok(())
        })?;
        Ok(Self::in_table(table))
    }

    /// The forest that `table` already holds.
    fn in_table(table: &'a mut NodeTable) -> Self {
        match table {
            NodeTable::Wide(_) => Self::Wide(atomics(table.as_bytes_mut())),
            NodeTable::Narrow(_) | NodeTable::Empty => Self::Narrow(atomics(table.as_bytes_mut())),
        }
    }

    /// The parent of a node. A root is its own parent.
    #[inline(always)]
    fn parent(self, node: usize) -> usize {
        node - with_cells!(self, cells => cells[node].load(Relaxed) as usize)
    }

    /// Points a node at one of its ancestors, or a root at itself once the joins are over.
    #[inline(always)]
    fn set_parent(self, node: usize, ancestor: usize) {
        with_cells!(self, cells => cells[node].store((node - ancestor) as _, Relaxed))
    }

    /// Hangs `root` under the node `gap` below it. Fails if another thread has just hung it elsewhere.
    #[inline(always)]
    fn try_to_hang(self, root: usize, gap: usize) -> bool {
        with_cells!(self, cells => cells[root].compare_exchange(0, gap as _, Relaxed, Relaxed).is_ok())
    }

    /// The least node of the tree, halving the path to it.
    #[inline(always)]
    pub(super) fn root(self, mut node: usize) -> usize {
        loop {
            let parent = self.parent(node);
            let grandparent = self.parent(parent);
            if parent == grandparent {
                return parent;
            }
            self.set_parent(node, grandparent);
            node = grandparent;
        }
    }

    /// Puts two nodes in one tree.
    #[inline(always)]
    pub(super) fn join(self, mut a: usize, mut b: usize) {
        loop {
            a = self.root(a);
            b = self.root(b);
            let higher = a.max(b);
            let gap = a.abs_diff(b);
            if gap == 0 || self.try_to_hang(higher, gap) {
                return;
            }
        }
    }

    /// Puts two nodes in one tree, without a look at the rest of it if they have one parent.
    #[inline(always)]
    pub(super) fn join_likely_siblings(self, a: usize, b: usize) {
        if self.parent(a) != self.parent(b) {
            self.join(a, b);
        }
    }

    /// The node's grandparent, which is usually its root. With no branch in it, a loop of these waits for
    /// many cache misses at once, where a loop of roots would wait for each in turn.
    #[inline(always)]
    pub(super) fn grandparent(self, node: usize) -> usize {
        self.parent(self.parent(node))
    }

    /// A bit for each of at most 64 nodes that is no root.
    #[inline]
    pub(super) fn children(self, nodes: Range<usize>) -> u64 {
        with_cells!(self, cells => {
            let cells = &cells[nodes];
            // A whole word's loop has a known length, and is unrolled.
            match cells.first_chunk::<64>() {
                Some(word) => pack_bits(word.iter().map(|cell| cell.load(Relaxed) != 0)),
                None => pack_bits(cells.iter().map(|cell| cell.load(Relaxed) != 0)),
            }
        })
    }
}

/// At most 64 flags as a word, with the first in the lowest bit.
#[inline(always)]
fn pack_bits(flags: impl Iterator<Item = bool>) -> u64 {
    flags
        .enumerate()
        .map(|(at, flag)| u64::from(flag) << at)
        .sum()
}

/// The roots among 64 consecutive nodes.
#[derive(Clone, Copy, Default)]
struct RootWord {
    bits: u64,
    /// The number of roots among all earlier nodes.
    before: usize,
}

/// The memory that [`number_trees`] takes.
pub(super) fn numbering_bytes(nodes: u64) -> u64 {
    nodes / (64 / size_of::<RootWord>() as u64)
}

/// Turns a finished forest into the number of each node's tree, in the order of their roots, and counts them.
pub(super) fn number_trees(table: &mut NodeTable, n: usize, job: &RunningJob) -> Result<usize> {
    let mut words = flatten(Forest::in_table(table), n, job)?;
    let mut trees = 0;
    for word in &mut words {
        word.before = trees;
        trees += word.bits.count_ones() as usize;
    }
    table.update(n, job, |node, gap| {
        let root = node - gap;
        let word = words[root / 64];
        let earlier_in_word = word.bits & ((1 << (root % 64)) - 1);
        word.before + earlier_in_word.count_ones() as usize
    })?;
    Ok(trees)
}

/// Points every node straight at its root, and says which nodes are roots.
fn flatten(forest: Forest, n: usize, job: &RunningJob) -> Result<Vec<RootWord>> {
    let nodes = with_cells!(forest, cells => cells.len());
    let mut words = vec![RootWord::default(); nodes.div_ceil(64)];
    let tasks = pieces(nodes).zip(words.chunks_mut(PIECE / 64));
    job.spread(n, "flattening", tasks.len(), tasks, |(), (piece, words)| {
        for (start, word) in piece.clone().step_by(64).zip(words) {
            for node in start..piece.end.min(start + 64) {
                // Halving the path here could undo a node that another thread has finished.
                let mut root = forest.grandparent(node);
                while forest.parent(root) != root {
                    root = forest.parent(root);
                }
                forest.set_parent(node, root);
                word.bits |= u64::from(root == node) << (node - start);
            }
        }
        Ok(())
    })?;
    Ok(words)
}
