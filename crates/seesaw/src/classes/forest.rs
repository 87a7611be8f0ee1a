//! Union-find that many threads work on at once, in a [`Table`].
//!
//! Each node holds how far below it its parent lies, so a table of zeros is a forest of roots. A root is only
//! ever hung under a lower root, by compare-and-swap. So each tree's root is its least node, whatever the
//! order of the joins.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use zerocopy::{FromBytes, IntoBytes};

use super::effort::{Effort, PIECE, pieces};
use super::table::Table;
use crate::Result;

/// The size of a huge page.
const PAGE_BYTES: usize = 2 << 20;

/// The bytes of some whole numbers, as atomics of the same width that threads can share.
pub(super) fn atomics<A: FromBytes + IntoBytes>(bytes: &mut [u8]) -> &[A] {
    <[A]>::mut_from_bytes(bytes).expect("the numbers are aligned")
}

#[derive(Clone, Copy)]
pub(super) enum Forest<'a> {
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
    /// Makes each node of `table` a tree of its own, for hands of `n` cards.
    pub(super) fn plant(table: &'a mut Table, n: usize, effort: Effort) -> Result<Self> {
        // This pays even for a fresh table, since a page that is read before it is written costs two faults.
        let tasks = table.as_bytes_mut().chunks_mut(PAGE_BYTES);
        effort.spread((n, "clearing"), tasks.len(), tasks, |(), bytes| {
            bytes.fill(0);
            Ok(())
        })?;
        Ok(Self::of(table))
    }

    fn of(table: &'a mut Table) -> Self {
        match table {
            Table::Wide(_) => Self::Wide(atomics(table.as_bytes_mut())),
            _ => Self::Narrow(atomics(table.as_bytes_mut())),
        }
    }

    #[inline(always)]
    fn parent(self, node: usize) -> usize {
        node - with_cells!(self, cells => cells[node].load(Relaxed) as usize)
    }

    /// Points a node at one of its ancestors, or a root at itself once the joins are over.
    #[inline(always)]
    fn shorten(self, node: usize, ancestor: usize) {
        with_cells!(self, cells => cells[node].store((node - ancestor) as _, Relaxed))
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
            self.shorten(node, grandparent);
            node = grandparent;
        }
    }

    #[inline(always)]
    pub(super) fn join(self, mut a: usize, mut b: usize) {
        loop {
            (a, b) = (self.root(a), self.root(b));
            let (high, gap) = (a.max(b), a.abs_diff(b));
            if gap == 0
                || with_cells!(self, cells => cells[high].compare_exchange(0, gap as _, Relaxed, Relaxed).is_ok())
            {
                return;
            }
        }
    }

    /// The node's grandparent, which is usually its root. With no branch in it, a loop of these waits for
    /// many cache misses at once, where a loop of roots would wait for each in turn.
    #[inline(always)]
    pub(super) fn climb(self, node: usize) -> usize {
        self.parent(self.parent(node))
    }

    /// A bit for each of at most 64 nodes that is no root.
    #[inline]
    pub(super) fn children(self, nodes: Range<usize>) -> u64 {
        with_cells!(self, cells => {
            let bit = |(at, child): (usize, bool)| u64::from(child) << at;
            let cells = &cells[nodes];
            // A whole word's loop has a known length, and is unrolled.
            match cells.first_chunk::<64>() {
                Some(word) => word.iter().map(|cell| cell.load(Relaxed) != 0).enumerate().map(bit).sum(),
                None => cells.iter().map(|cell| cell.load(Relaxed) != 0).enumerate().map(bit).sum(),
            }
        })
    }
}

/// Turns a finished forest into the number of each node's tree, in the order of their roots, and counts them.
pub(super) fn number(table: &mut Table, n: usize, effort: Effort) -> Result<usize> {
    let forest = Forest::of(table);
    let nodes = with_cells!(forest, cells => cells.len());
    // For each 64 nodes: which are roots, and how many roots come before them.
    let mut roots = vec![(0u64, 0); nodes.div_ceil(64)];
    let tasks = pieces(nodes).zip(roots.chunks_mut(PIECE / 64));
    effort.spread(
        (n, "flattening"),
        tasks.len(),
        tasks,
        |(), (piece, roots)| {
            for (start, (bits, _)) in piece.clone().step_by(64).zip(roots) {
                let word = start..piece.end.min(start + 64);
                for node in word {
                    // No halving here: it could undo another thread's finished node.
                    let mut root = forest.climb(node);
                    while forest.parent(root) != root {
                        root = forest.parent(root);
                    }
                    forest.shorten(node, root);
                    *bits |= u64::from(root == node) << (node - start);
                }
            }
            Ok(())
        },
    )?;
    let mut trees = 0;
    for (bits, before) in &mut roots {
        *before = trees;
        trees += bits.count_ones() as usize;
    }
    table.update(n, effort, |node, gap| {
        let (bits, before) = roots[(node - gap) / 64];
        before + (bits & ((1 << ((node - gap) % 64)) - 1)).count_ones() as usize
    })?;
    Ok(trees)
}
