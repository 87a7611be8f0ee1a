//! The shape of a tile, and the operations on a whole one.
//!
//! A tile holds the hands of one parity, so it is two square matrices, side by side in the two halves
//! of each [`Word`]. Half h holds the columns whose pattern has parity h. The tile's *twist* is the sum
//! of the two patterns' parities, so in half h a row stands for its pattern of parity h + twist.

use super::kernels::{
    COLUMNS_PER_WORD, Count, Feed, Gather, MAX_WIDTH, Prefetch, Transpose, insert_column,
};
use super::wing::RowStep;
use crate::census::simd::{InstructionSet, Word};

/// The place of one hand in a tile.
#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    pub row: usize,
    pub column: usize,
    /// The parity of the column's pattern, which decides the half of the word.
    pub half: usize,
}

/// The size of a tile, and the instructions that work on it.
#[derive(Clone, Copy)]
pub(super) struct TileShape {
    rows: usize,
    /// The words in a row: [`MAX_WIDTH`] for wings of six cards, and one for any narrower wing.
    width: usize,
    instructions: InstructionSet,
}

impl TileShape {
    pub fn new(rows: usize, instructions: InstructionSet) -> Self {
        Self {
            rows,
            width: rows.div_ceil(COLUMNS_PER_WORD),
            instructions,
        }
    }

    /// The words in a tile.
    pub fn words(self) -> usize {
        self.rows * self.width
    }

    /// The bytes in a tile.
    pub fn bytes(self) -> usize {
        self.words() * size_of::<Word>()
    }

    /// The hands in a full tile.
    pub fn hands(self) -> u32 {
        (2 * self.rows * self.rows) as u32
    }

    /// The entry that bit number `bit` of a tile stands for.
    pub fn entry_at(self, bit: usize) -> Entry {
        let half_word = bit / COLUMNS_PER_WORD;
        let word = half_word / 2;
        let word_in_row = word % self.width;
        Entry {
            row: word / self.width,
            column: word_in_row * COLUMNS_PER_WORD + bit % COLUMNS_PER_WORD,
            half: half_word % 2,
        }
    }

    /// Adds one hand to `tile`.
    pub fn insert(self, tile: &mut [Word], entry: Entry) {
        let row = &mut tile[entry.row * self.width..];
        insert_column(row, entry.column, entry.half);
    }

    /// Adds the hands that `feeds` bring to those in `tile`.
    pub fn gather(self, tile: &mut [Word], feeds: &[Feed<'_>]) {
        if self.width == 1 {
            self.instructions.run(Gather::<1> { tile, feeds });
        } else {
            self.instructions.run(Gather::<MAX_WIDTH> { tile, feeds });
        }
    }

    /// Takes the rows of `source` in the order that `steps` give, which makes a tile of this `twist`,
    /// and writes the transpose of that tile to `target`.
    pub fn transpose(
        self,
        source: &[Word],
        steps: &[RowStep],
        twist: usize,
        target: &mut [Word],
        prefetch: Prefetch,
    ) {
        if self.width == 1 {
            self.instructions.run(Transpose::<1> {
                source,
                steps,
                twist,
                target,
                prefetch,
            });
        } else {
            self.instructions.run(Transpose::<MAX_WIDTH> {
                source,
                steps,
                twist,
                target,
                prefetch,
            });
        }
    }

    /// The number of hands in `tile`.
    pub fn count(self, tile: &[Word]) -> u32 {
        self.instructions.run(Count { tile })
    }
}
