//! Two bits for each hand, in lexicographic order.
//!
//! | `seen` | `fresh` | The hand is |
//! |---|---|---|
//! | 0 | 0 | not reached yet |
//! | 0 | 1 | reached by this level |
//! | 1 | 1 | on the frontier: reached by the last level |
//! | 1 | 0 | reached before that |
//!
//! During a level `seen` is only read, and threads only set bits of `fresh`.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};

use super::lanes::{Lanes, MAX_LANES, WORDS};
use crate::bit_set::BitSet;
use crate::census::ledger::{StoredSize, piece_name};
use crate::census::level::{Level, evenly_spaced, positions_of_set_bits};
use crate::census::search::NextLevel;
use crate::job::{Checkpoint, lock};
use crate::{Error, Job, Result};

/// The cells in one record of a checkpoint.
const CELLS_PER_PIECE: usize = 1 << 19;

/// The cells that a thread takes at a time when a level is closed.
const CELLS_PER_TASK: usize = 1 << 13;

/// The bits of 64 hands.
#[derive(Default)]
struct Cell {
    seen: u64,
    fresh: AtomicU64,
}

impl Cell {
    /// The hands that this level or an earlier one has reached.
    fn reached(&self) -> u64 {
        self.seen | self.fresh.load(Relaxed)
    }

    fn frontier(&self) -> u64 {
        self.seen & self.fresh.load(Relaxed)
    }
}

/// A cell as a checkpoint holds it, in little-endian bytes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct StoredCell {
    seen: [u8; 8],
    fresh: [u8; 8],
}

impl From<&Cell> for StoredCell {
    fn from(cell: &Cell) -> Self {
        Self {
            seen: cell.seen.to_le_bytes(),
            fresh: cell.fresh.load(Relaxed).to_le_bytes(),
        }
    }
}

impl From<StoredCell> for Cell {
    fn from(stored: StoredCell) -> Self {
        Self {
            seen: u64::from_le_bytes(stored.seen),
            fresh: AtomicU64::new(u64::from_le_bytes(stored.fresh)),
        }
    }
}

/// How far the search has come with each hand.
pub(super) struct HandMarks {
    cells: Vec<Cell>,
}

impl HandMarks {
    /// A row is read as whole words, so the table ends with a row's worth of padding.
    fn cells_for(hands: u64) -> u64 {
        hands / 64 + WORDS as u64
    }

    pub fn bytes(hands: u64) -> u64 {
        Self::cells_for(hands) * size_of::<Cell>() as u64
    }

    pub fn stored_size(hands: u64) -> StoredSize {
        StoredSize {
            pieces: Self::cells_for(hands).div_ceil(CELLS_PER_PIECE as u64) as usize,
            bytes: Self::bytes(hands),
        }
    }

    /// The table as it stands before the `next` level: empty at first, and later as it was saved.
    pub fn before(next: &NextLevel<'_>, hands: u64) -> Result<Self> {
        let count = Self::cells_for(hands) as usize;
        let mut cells = Vec::new();
        if cells.try_reserve_exact(count).is_err() {
            return Err(Error::allocation(Self::bytes(hands)));
        }
        cells.resize_with(count, Cell::default);

        let mut marks = Self { cells };
        if let Some(checkpoint) = next.checkpoint
            && next.distance > 0
        {
            marks.load(checkpoint, next.distance - 1, hands)?;
        }
        Ok(marks)
    }

    /// Reads the table as it stood after the level at `distance`.
    fn load(&mut self, checkpoint: &Checkpoint, distance: usize, hands: u64) -> Result<()> {
        for (number, piece) in self.cells.chunks_mut(CELLS_PER_PIECE).enumerate() {
            let mut stored = vec![StoredCell::zeroed(); piece.len()];
            let name = piece_name(distance, number);
            checkpoint.read(&name, &mut [cast_slice_mut(&mut stored)])?;
            for (cell, stored) in piece.iter_mut().zip(stored) {
                *cell = stored.into();
            }
        }
        if self.has_marks_past(hands) {
            let last_piece = (self.cells.len() - 1) / CELLS_PER_PIECE;
            let name = piece_name(distance, last_piece);
            return Err(checkpoint.damaged(&name, "it holds hands that do not exist"));
        }
        Ok(())
    }

    /// Whether any bit is set in the padding that follows the last of the `hands`.
    fn has_marks_past(&self, hands: u64) -> bool {
        let boundary = (hands / 64) as usize;
        if self.cells[boundary].reached() >> (hands % 64) != 0 {
            return true;
        }
        let padding = &self.cells[boundary + 1..];
        padding.iter().any(|cell| cell.reached() != 0)
    }

    /// Saves this as the table after the level at `distance`.
    pub fn save(&self, checkpoint: &Checkpoint, distance: usize, job: &Job) -> Result<()> {
        for (number, piece) in self.cells.chunks(CELLS_PER_PIECE).enumerate() {
            job.check()?;
            let stored: Vec<StoredCell> = piece.iter().map(StoredCell::from).collect();
            checkpoint.write(&piece_name(distance, number), &[cast_slice(&stored)])?;
        }
        Ok(())
    }

    /// Marks the hand with this lexicographic index as reached.
    pub fn reach_hand(&self, index: u64) {
        let cell = &self.cells[(index / 64) as usize];
        cell.fresh.fetch_or(1 << (index % 64), Relaxed);
    }

    /// The cells of the row whose first hand has the index `row_start`. The row begins at bit
    /// `row_start % 64` of the first of them. That is a multiple of 16, so twelve cells always hold it.
    fn cells_of_row(&self, row_start: u64) -> &[Cell] {
        let first = (row_start / 64) as usize;
        &self.cells[first..][..WORDS]
    }

    /// The frontier's hands in the row that begins at `row_start`.
    pub fn frontier(&self, row_start: u64) -> Lanes {
        let cells = self.cells_of_row(row_start);
        let offset = row_start % 64;
        let frontier_of = |number: usize| match cells.get(number) {
            Some(cell) => u128::from(cell.frontier()),
            None => 0,
        };
        let mut lanes: Lanes = BitSet(std::array::from_fn(|number| {
            let two_cells = (frontier_of(number + 1) << 64) | frontier_of(number);
            (two_cells >> offset) as u64
        }));
        // The rest of the last word belongs to the next row.
        lanes.0[WORDS - 1] &= (1 << (MAX_LANES % 64)) - 1;
        lanes
    }

    /// Marks these lanes of the row that begins at `row_start` as reached.
    pub fn reach_lanes(&self, row_start: u64, lanes: &Lanes) {
        let offset = row_start % 64;
        let mut carry = 0;
        for (cell, word) in self.cells_of_row(row_start).iter().zip(lanes.0) {
            let shifted = (u128::from(word) << offset) | carry;
            let new = shifted as u64 & !cell.reached();
            if new != 0 {
                cell.fresh.fetch_or(new, Relaxed);
            }
            carry = shifted >> 64;
        }
    }

    /// Makes the hands that this level reached the frontier. Returns their number, and up to `listed`
    /// of them.
    pub fn close_level(&mut self, listed: usize, job: &Job) -> Result<Level> {
        let level = Mutex::new(Level::default());
        job.for_each(
            self.cells.chunks_mut(CELLS_PER_TASK).enumerate(),
            || (),
            |(), (task, cells)| {
                let first_index = 64 * (task * CELLS_PER_TASK) as u64;
                let piece = close_cells(cells, first_index, listed);
                lock(&level).merge(piece, listed);
                Ok(())
            },
        )?;
        Ok(std::mem::take(&mut *lock(&level)))
    }
}

/// Closes the level in a run of cells whose first hand has the index `first_index`.
fn close_cells(cells: &mut [Cell], first_index: u64, listed: usize) -> Level {
    let mut count = 0;
    for cell in cells.iter_mut() {
        let fresh = cell.fresh.get_mut();
        if *fresh != 0 {
            *fresh &= !cell.seen;
            cell.seen |= *fresh;
            count += u64::from(fresh.count_ones());
        }
    }
    let frontier = cells.iter().map(Cell::frontier);
    let mut sample = positions_of_set_bits(frontier, evenly_spaced(count, listed));
    for index in &mut sample {
        *index += first_index;
    }
    Level { count, sample }
}
