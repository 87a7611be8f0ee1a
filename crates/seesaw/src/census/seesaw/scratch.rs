//! The tiles that each thread works in.

use super::tile::TileShape;
use super::wing;
use crate::Job;
use crate::census::simd::Word;

/// The most source tiles that are copied at once: enough for a whole group of moves between the wings.
const COPIES: usize = wing::MAX_CARDS + 1;

/// One thread's working tiles, which stay in its cache.
pub(super) struct Scratch {
    /// Copies of source tiles, each turned the way that the moves from it need.
    pub copies: Vec<Vec<Word>>,
    /// The hands that some moves bring, with the right wing on the rows.
    pub sum: Vec<Word>,
    /// The transpose of that sum, which has the left wing on its rows as a stored tile does.
    pub transposed_sum: Vec<Word>,
}

impl Scratch {
    pub fn new(shape: TileShape) -> Self {
        let blank_tile = || vec![Word::ZERO; shape.words()];
        Self {
            copies: vec![blank_tile(); COPIES],
            sum: blank_tile(),
            transposed_sum: blank_tile(),
        }
    }

    /// The memory that all of a job's threads work in.
    pub fn bytes(shape: TileShape, job: &Job) -> u64 {
        let tiles = COPIES + 2;
        job.threads() as u64 * (tiles * shape.bytes()) as u64
    }
}
