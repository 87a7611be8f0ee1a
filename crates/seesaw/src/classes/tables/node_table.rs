//! A number for each node: 32 bits where the nodes can be numbered in 32, and 64 beyond.

use std::ops::Range;

use crate::Result;
use crate::job::Pages;
use crate::job::{PIECE, RunningJob};

/// The most nodes in a table of narrow cells. The unit tests lower it, so as to try the wide ones.
const MOST_NARROW: u64 = if cfg!(test) { 100 } else { u32::MAX as u64 };

pub(in crate::classes) enum NodeTable {
    Empty,
    Narrow(Pages<u32>),
    Wide(Pages<u64>),
}

/// Runs the same code on cells of either width.
macro_rules! with_cells {
    ($table:expr, $cells:ident => $code:expr) => {
        match $table {
            NodeTable::Narrow($cells) => $code,
            NodeTable::Wide($cells) => $code,
            NodeTable::Empty => {
                let $cells: &mut [u32] = &mut [];
                $code
            }
        }
    };
}

impl NodeTable {
    /// The memory that a table of this many nodes takes.
    pub(super) fn bytes(nodes: u64) -> u64 {
        let cell = if nodes <= MOST_NARROW {
            size_of::<u32>()
        } else {
            size_of::<u64>()
        };
        nodes.saturating_mul(cell as u64)
    }

    pub(super) fn zeroed(nodes: usize) -> Result<Self> {
        if nodes as u64 <= MOST_NARROW {
            Pages::zeroed(nodes).map(Self::Narrow)
        } else {
            Pages::zeroed(nodes).map(Self::Wide)
        }
    }

    #[inline]
    pub(super) fn get(&self, node: usize) -> usize {
        with_cells!(self, cells => cells[node] as usize)
    }

    pub(super) fn set(&mut self, node: usize, value: usize) {
        with_cells!(self, cells => cells[node] = value as _)
    }

    /// Fills `values` with the entries of these nodes.
    pub(super) fn read(&self, nodes: Range<usize>, values: &mut Vec<usize>) {
        values.clear();
        with_cells!(self, cells => values.extend(cells[nodes].iter().map(|&cell| cell as usize)))
    }

    /// Replaces each of `values` with the entry that many places after `start`.
    pub(super) fn look_up(&self, start: usize, values: &mut [usize]) {
        with_cells!(self, cells => {
            let cells = &cells[start..];
            for value in values {
                *value = cells[*value] as usize;
            }
        })
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        with_cells!(self, cells => bytemuck::cast_slice(cells))
    }

    pub(super) fn as_bytes_mut(&mut self) -> &mut [u8] {
        with_cells!(self, cells => bytemuck::cast_slice_mut(cells))
    }

    /// Replaces each entry with `new(node, entry)`, on all threads, as a stage of the work on `n` cards.
    pub(super) fn update(
        &mut self,
        n: usize,
        job: &RunningJob,
        new: impl Fn(usize, usize) -> usize + Sync,
    ) -> Result<()> {
        with_cells!(self, cells => {
            let tasks = cells.chunks_mut(PIECE).enumerate();
            job.spread(n, "numbering", tasks.len(), tasks, |(), (piece, cells)| {
                for (node, cell) in (piece * PIECE..).zip(cells) {
                    *cell = new(node, *cell as usize) as _;
                }
                Ok(())
            })
        })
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
            let counts = Request::new(7..=8, &rule)
                .method(method)
                .run(&Job::new())
                .unwrap();
            let classes: Vec<_> = counts
                .into_iter()
                .filter_map(|count| count.classes)
                .collect();
            assert_eq!(classes, [1260u32.into(), 6744u32.into()]);
        }
    }
}
