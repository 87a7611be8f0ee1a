//! Union-find that many threads work on at once, and the table of class numbers that it leaves.
//!
//! Each node holds how far below it its parent lies, so fresh zeroed memory is a forest of roots. A root is
//! only ever hung under a lower root, by compare-and-swap. So each tree's root is its least node, whatever
//! the order of the joins. Cells have 32 bits where the nodes can be numbered in 32, and 64 beyond.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use super::effort::{Effort, PIECE, pieces};
use crate::{Error, Result};

/// Runs the same code on cells of either width.
macro_rules! either {
    ($kind:ident, $value:expr, $cells:ident => $code:expr) => {
        match $value {
            $kind::Narrow($cells) => $code,
            $kind::Wide($cells) => $code,
        }
    };
}

/// The library's unit tests use wide cells for all but the smallest tables.
const MOST_NARROW: u64 = if cfg!(test) { 100 } else { u32::MAX as u64 };

/// A number for each node.
pub(super) enum Table {
    Narrow(Vec<u32>),
    Wide(Vec<u64>),
}

impl Table {
    /// The memory that a table or a forest of this many nodes takes.
    pub(super) fn bytes(nodes: u64) -> u64 {
        nodes.saturating_mul(if nodes <= MOST_NARROW { 4 } else { 8 })
    }

    pub(super) fn zeroed(nodes: usize) -> Result<Self> {
        // `vec!` would abort where the system refuses what the budget allows.
        let bytes = Self::bytes(nodes as u64);
        if Vec::<u8>::new().try_reserve_exact(bytes as usize).is_err() {
            return Err(Error::allocation(bytes));
        }
        Ok(if nodes as u64 <= MOST_NARROW {
            Self::Narrow(vec![0; nodes])
        } else {
            Self::Wide(vec![0; nodes])
        })
    }

    #[inline]
    pub(super) fn get(&self, node: usize) -> usize {
        either!(Self, self, cells => cells[node] as usize)
    }

    pub(super) fn set(&mut self, node: usize, value: usize) {
        either!(Self, self, cells => cells[node] = value as _)
    }

    /// Replaces each of `values` with the entry that many places after `start`.
    pub(super) fn look_up(&self, start: usize, values: &mut [usize]) {
        either!(Self, self, cells => values.iter_mut().for_each(|value| *value = cells[start + *value] as usize))
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        either!(Self, self, cells => bytemuck::cast_slice(cells))
    }

    pub(super) fn as_bytes_mut(&mut self) -> &mut [u8] {
        either!(Self, self, cells => bytemuck::cast_slice_mut(cells))
    }

    /// Replaces each entry with `new(node, entry)`, on all threads.
    fn update(&mut self, n: usize, effort: Effort, new: impl Fn(usize, usize) -> usize + Sync) -> Result<()> {
        either!(Self, self, cells => {
            let tasks = cells.chunks_mut(PIECE).enumerate();
            effort.spread((n, "numbering"), tasks.len(), tasks, |(), (piece, cells)| {
                (piece * PIECE..).zip(cells).for_each(|(node, cell)| *cell = new(node, *cell as usize) as _);
                Ok(())
            })
        })
    }
}

pub(super) enum Forest {
    Narrow(Vec<AtomicU32>),
    Wide(Vec<AtomicU64>),
}

impl Forest {
    /// This many nodes, each alone, for hands of `n` cards.
    pub(super) fn new(nodes: usize, n: usize, effort: Effort) -> Result<Self> {
        let mut table = Table::zeroed(nodes)?;
        // A page that is read before it is written costs two faults.
        let tasks = table.as_bytes_mut().chunks_mut(32 * PIECE);
        effort.spread((n, "clearing"), tasks.len(), tasks, |(), bytes| {
            bytes.fill(0);
            Ok(())
        })?;
        Ok(match table {
            Table::Narrow(cells) => Self::Narrow(cells.into_iter().map(AtomicU32::new).collect()),
            Table::Wide(cells) => Self::Wide(cells.into_iter().map(AtomicU64::new).collect()),
        })
    }

    #[inline]
    pub(super) fn parent(&self, node: usize) -> usize {
        node - either!(Self, self, cells => cells[node].load(Relaxed) as usize)
    }

    /// Points a node that is no root at one of its ancestors.
    #[inline]
    fn shorten(&self, node: usize, ancestor: usize) {
        either!(Self, self, cells => cells[node].store((node - ancestor) as _, Relaxed))
    }

    /// The least node of the tree, halving the path to it.
    #[inline]
    pub(super) fn root(&self, mut node: usize) -> usize {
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

    #[inline]
    pub(super) fn join(&self, mut a: usize, mut b: usize) {
        loop {
            (a, b) = (self.root(a), self.root(b));
            let (high, gap) = (a.max(b), a.abs_diff(b));
            if gap == 0
                || either!(Self, self, cells => cells[high].compare_exchange(0, gap as _, Relaxed, Relaxed).is_ok())
            {
                return;
            }
        }
    }

    /// Numbers the trees in the order of their least nodes. Gives each node's number, and how many there are.
    pub(super) fn number(self, n: usize, effort: Effort) -> Result<(Table, usize)> {
        let nodes = either!(Self, &self, cells => cells.len());
        // For each 64 nodes: which are roots, and how many roots come before them.
        let mut roots = vec![(0u64, 0); nodes.div_ceil(64)];
        let tasks = pieces(nodes).zip(roots.chunks_mut(PIECE / 64));
        effort.spread((n, "flattening"), tasks.len(), tasks, |(), (piece, roots)| {
            for (at, node) in piece.enumerate() {
                // No halving here: it could undo another thread's finished node.
                let mut root = self.parent(node);
                while self.parent(root) != root {
                    root = self.parent(root);
                }
                self.shorten(node, root);
                roots[at / 64].0 |= u64::from(root == node) << (at % 64);
            }
            Ok(())
        })?;
        let mut trees = 0;
        for (bits, before) in &mut roots {
            *before = trees;
            trees += bits.count_ones() as usize;
        }
        let mut table = match self {
            Self::Narrow(cells) => Table::Narrow(cells.into_iter().map(AtomicU32::into_inner).collect()),
            Self::Wide(cells) => Table::Wide(cells.into_iter().map(AtomicU64::into_inner).collect()),
        };
        table.update(n, effort, |node, gap| {
            let (bits, before) = roots[(node - gap) / 64];
            before + (bits & ((1 << ((node - gap) % 64)) - 1)).count_ones() as usize
        })?;
        Ok((table, trees))
    }
}

#[cfg(test)]
mod tests {
    use crate::Job;
    use crate::classes::{Method, Request};

    #[test]
    fn wide_cells_give_the_published_counts() {
        let rule = "123=321 adjacent".parse().unwrap();
        for method in [Method::Induction, Method::Ends, Method::Sweep] {
            let counts = Request::new(7..=8, &rule).method(method).run(&Job::new()).unwrap();
            let classes: Vec<_> = counts.into_iter().filter_map(|count| count.classes).collect();
            assert_eq!(classes, [1260u32.into(), 6744u32.into()]);
        }
    }
}
