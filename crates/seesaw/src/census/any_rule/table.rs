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

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::super::level::{Level, select, spread};
use super::super::search::{Stored, Turn, record};
use super::tail::{Lanes, MAX_LANES, WORDS};
use crate::job::{Checkpoint, lock};
use crate::{Error, Job, Result};

/// The cells in one record of a checkpoint.
const PIECE: usize = 1 << 19;

/// The cells in one task of closing a level.
const STRETCH: usize = 1 << 13;

/// The bits of 64 hands.
#[derive(Default)]
struct Cell {
    seen: u64,
    fresh: AtomicU64,
}

pub(super) struct Table(Vec<Cell>);

impl Table {
    /// A row is read as whole words, so the table ends with a row's worth of padding.
    fn cells(hands: u64) -> u64 {
        hands / 64 + WORDS as u64
    }

    pub fn bytes(hands: u64) -> u64 {
        Self::cells(hands) * size_of::<Cell>() as u64
    }

    pub fn stored(hands: u64) -> Stored {
        Stored {
            pieces: Self::cells(hands).div_ceil(PIECE as u64) as usize,
            bytes: Self::bytes(hands),
        }
    }

    /// The table as `turn` must find it.
    pub fn before(hands: u64, turn: &Turn<'_>) -> Result<Self> {
        let (mut cells, count) = (Vec::new(), Self::cells(hands) as usize);
        cells
            .try_reserve_exact(count)
            .map_err(|_| Error::allocation(Self::bytes(hands)))?;
        cells.resize_with(count, Cell::default);
        if let Some((checkpoint, distance)) = turn.checkpoint.zip(turn.distance.checked_sub(1)) {
            for (number, piece) in cells.chunks_mut(PIECE).enumerate() {
                let mut stored = vec![[[0u8; 8]; 2]; piece.len()];
                checkpoint.read(
                    &record(distance, number),
                    &mut [stored.as_flattened_mut().as_flattened_mut()],
                )?;
                for (cell, [seen, fresh]) in piece.iter_mut().zip(stored) {
                    *cell = Cell {
                        seen: u64::from_le_bytes(seen),
                        fresh: u64::from_le_bytes(fresh).into(),
                    };
                }
            }
            let mut padding = cells
                .iter()
                .skip((hands / 64) as usize)
                .zip([hands % 64].into_iter().chain([0; WORDS]));
            if padding.any(|(cell, used)| (cell.seen | cell.fresh.load(Relaxed)) >> used != 0) {
                return Err(checkpoint.damaged(
                    &record(distance, (count - 1) / PIECE),
                    "it holds hands that do not exist",
                ));
            }
        }
        Ok(Self(cells))
    }

    pub fn save(&self, checkpoint: &Checkpoint, distance: usize, job: &Job) -> Result<()> {
        self.0
            .chunks(PIECE)
            .enumerate()
            .try_for_each(|(number, piece)| {
                job.check()?;
                let stored: Vec<_> = piece
                    .iter()
                    .map(|cell| [cell.seen, cell.fresh.load(Relaxed)].map(u64::to_le_bytes))
                    .collect();
                checkpoint.write(
                    &record(distance, number),
                    &[stored.as_flattened().as_flattened()],
                )
            })
    }

    /// Marks one hand as reached.
    pub fn plant(&self, hand: u64) {
        self.0[(hand / 64) as usize]
            .fresh
            .fetch_or(1 << (hand % 64), Relaxed);
    }

    /// The cells of the row that begins at hand number `first`, and the bit at which it begins. Rows
    /// begin at multiples of 16, so twelve cells always hold one.
    fn row(&self, first: u64) -> (&[Cell], u32) {
        (
            &self.0[(first / 64) as usize..][..WORDS],
            (first % 64) as u32,
        )
    }

    /// The frontier's hands in the row that begins at `first`.
    pub fn frontier(&self, first: u64) -> Lanes {
        let (cells, offset) = self.row(first);
        let word = |index: usize| {
            cells
                .get(index)
                .map_or(0, |cell| u128::from(cell.seen & cell.fresh.load(Relaxed)))
        };
        let mut lanes = Lanes(std::array::from_fn(|index| {
            ((word(index + 1) << 64 | word(index)) >> offset) as u64
        }));
        lanes.0[WORDS - 1] &= (1 << (MAX_LANES % 64)) - 1;
        lanes
    }

    /// Marks these lanes of the row that begins at `first` as reached.
    pub fn reach(&self, first: u64, lanes: &Lanes) {
        let ((cells, offset), mut carry) = (self.row(first), 0);
        for (cell, word) in cells.iter().zip(lanes.0) {
            let shifted = u128::from(word) << offset | carry;
            let new = shifted as u64 & !(cell.seen | cell.fresh.load(Relaxed));
            if new != 0 {
                cell.fresh.fetch_or(new, Relaxed);
            }
            carry = shifted >> 64;
        }
    }

    /// Makes the hands that this level reached the frontier, and counts them.
    pub fn close_level(&mut self, listed: usize, job: &Job) -> Result<Level> {
        let level = Mutex::new(Level::default());
        job.for_each(
            self.0.chunks_mut(STRETCH).enumerate(),
            || (),
            |(), (number, cells)| {
                let mut count = 0;
                for Cell { seen, fresh } in cells.iter_mut() {
                    let fresh = fresh.get_mut();
                    if *fresh != 0 {
                        *fresh &= !*seen;
                        *seen |= *fresh;
                        count += u64::from(fresh.count_ones());
                    }
                }
                let mut ranks = select(
                    cells.iter().map(|cell| cell.fresh.load(Relaxed)),
                    spread(count, listed),
                );
                ranks
                    .iter_mut()
                    .for_each(|rank| *rank += 64 * (number * STRETCH) as u64);
                lock(&level).absorb(Level { count, ranks }, listed);
                Ok(())
            },
        )?;
        Ok(level.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}
