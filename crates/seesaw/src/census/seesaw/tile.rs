//! Moving the bits of a tile: gathering rows, transposing and counting.
//!
//! A tile holds the hands of one parity, so it is two square matrices, side by side in the two halves
//! of each [`Word`]. Half h holds the columns whose pattern has parity h. The tile's *twist* is the sum
//! of the two patterns' parities, so in half h a row stands for its pattern of parity h + twist.

use super::super::simd::{InstructionSet, Kernel, Vectors, Word};
use super::wing::Step;

/// The columns in one half of a word.
const HALF: usize = 128;

const CACHE_LINE: usize = 64;

/// The most words in a row: 360 columns take three halves.
const MAX_WIDTH: usize = 3;

/// A set of columns.
pub(super) type Mask = [Word; MAX_WIDTH];

pub(super) const NO_COLUMNS: Mask = [Word::ZERO; MAX_WIDTH];
pub(super) const ALL_COLUMNS: Mask = [Word([u8::MAX; 32]); MAX_WIDTH];

/// Sets one column of a row.
pub(super) fn set(row: &mut [Word], column: usize, parity: usize) {
    row[column / HALF].0[parity * HALF / 8 + column % HALF / 8] |= 1 << (column % 8);
}

/// One move's worth of hands on their way from one tile to another.
pub(super) struct Feed<'a> {
    source: &'a [Word],
    steps: &'a [Step],
    /// The columns in which the move is legal, for each value of [`Step::pivots`].
    legal: [Mask; 4],
}

impl<'a> Feed<'a> {
    /// The move is legal where a row has a pivot, and in the `open` columns, which have one elsewhere.
    /// `twist` is that of the tile being fed.
    pub fn new(source: &'a [Word], steps: &'a [Step], twist: usize, open: &Mask) -> Self {
        let with_half = |half: usize| {
            let mut mask = *open;
            mask.iter_mut()
                .for_each(|word| word.0[half * HALF / 8..][..HALF / 8].fill(u8::MAX));
            mask
        };
        let legal = [*open, with_half(twist), with_half(1 - twist), ALL_COLUMNS];
        Self {
            source,
            steps,
            legal,
        }
    }
}

/// A tile that will be needed next. A transpose has time to fetch one from memory as it works.
#[derive(Clone, Copy)]
pub(super) struct Ahead(usize);

impl Ahead {
    pub fn of(tile: &[Word]) -> Self {
        Self(tile.as_ptr().addr())
    }
}

/// The size of a tile, and the instructions that work on it.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub rows: usize,
    /// The words in a row.
    pub width: usize,
    instructions: InstructionSet,
}

impl Shape {
    pub fn new(rows: usize, instructions: InstructionSet) -> Self {
        Self {
            rows,
            width: rows.div_ceil(HALF),
            instructions,
        }
    }

    pub fn words(self) -> usize {
        self.rows * self.width
    }

    /// The hands in a full tile.
    pub fn hands(self) -> u32 {
        (2 * self.rows * self.rows) as u32
    }

    /// The row, the column and the column's parity of bit number `bit` of a tile.
    pub fn locate(self, bit: usize) -> (usize, usize, usize) {
        let word = bit / (2 * HALF);
        (
            word / self.width,
            word % self.width * HALF + bit % HALF,
            bit / HALF % 2,
        )
    }

    /// Adds the hands that `feeds` bring to those in `tile`.
    pub fn gather(self, tile: &mut [Word], feeds: &[Feed<'_>]) {
        match self.width {
            1 => self.instructions.run(Gather::<1> { tile, feeds }),
            _ => self.instructions.run(Gather::<MAX_WIDTH> { tile, feeds }),
        }
    }

    /// Takes the rows of `source` in the order that `steps` give, which makes a tile of this `twist`,
    /// and writes its transpose `to`.
    pub fn transpose(
        self,
        source: &[Word],
        steps: &[Step],
        twist: usize,
        to: &mut [Word],
        ahead: Ahead,
    ) {
        match self.width {
            1 => self.instructions.run(Transpose::<1> {
                source,
                steps,
                twist,
                to,
                ahead,
            }),
            _ => self.instructions.run(Transpose::<MAX_WIDTH> {
                source,
                steps,
                twist,
                to,
                ahead,
            }),
        }
    }

    pub fn count(self, tile: &[Word]) -> u32 {
        self.instructions.run(Count(tile))
    }
}

struct Gather<'a, const WIDTH: usize> {
    tile: &'a mut [Word],
    feeds: &'a [Feed<'a>],
}

impl<const WIDTH: usize> Kernel for Gather<'_, WIDTH> {
    type Output = ();

    #[inline(always)]
    fn run(self, vectors: impl Vectors) {
        let tile = self.tile.as_chunks_mut::<WIDTH>().0;
        // With at most three feeds to a pass, their addresses stay in registers.
        for feeds in self.feeds.chunks(3) {
            match feeds {
                [a, b, c] => pass(vectors, tile, [a, b, c]),
                [a, b] => pass(vectors, tile, [a, b]),
                _ => pass(vectors, tile, [&feeds[0]]),
            }
        }
    }
}

#[inline(always)]
fn pass<const WIDTH: usize, const FEEDS: usize>(
    vectors: impl Vectors,
    tile: &mut [[Word; WIDTH]],
    feeds: [&Feed<'_>; FEEDS],
) {
    let rows = tile.len();
    let feeds: [_; FEEDS] = std::array::from_fn(|feed| {
        let Feed {
            source,
            steps,
            legal,
        } = feeds[feed];
        (
            &source.as_chunks::<WIDTH>().0[..rows],
            &steps[..rows],
            legal,
        )
    });
    for (number, row) in tile.iter_mut().enumerate() {
        let mut sum = *row;
        for (source, steps, legal) in feeds {
            let step = steps[number];
            let (from, legal) = (
                &source[usize::from(step.from)],
                &legal[usize::from(step.pivots & 3)],
            );
            for word in 0..WIDTH {
                sum[word] = vectors.or_masked(sum[word], from[word], legal[word]);
            }
        }
        *row = sum;
    }
}

struct Transpose<'a, const WIDTH: usize> {
    source: &'a [Word],
    steps: &'a [Step],
    twist: usize,
    to: &'a mut [Word],
    ahead: Ahead,
}

impl<const WIDTH: usize> Kernel for Transpose<'_, WIDTH> {
    type Output = ();

    /// Each band of 128 rows becomes one word of every row: first the bits of each 8 × 8 square are
    /// transposed, and then the bytes of each 16 × 16 square.
    #[inline(always)]
    fn run(self, vectors: impl Vectors) {
        let (source, to) = (
            self.source.as_chunks::<WIDTH>().0,
            self.to.as_chunks_mut::<WIDTH>().0,
        );
        let (blank, mut squares) = ([Word::ZERO; WIDTH], [[[Word::ZERO; 16]; 8]; WIDTH]);
        let mut lines = (self.ahead.0..).step_by(CACHE_LINE);
        for band in 0..WIDTH {
            for group in 0..16 {
                lines
                    .by_ref()
                    .take(2 * WIDTH)
                    .for_each(|line| vectors.prefetch(line));
                let mut rows = [&blank; 8];
                for (row, step) in rows
                    .iter_mut()
                    .zip(self.steps.iter().skip(band * HALF + group * 8))
                {
                    *row = &source[usize::from(step.from)];
                }
                for (word, squares) in squares.iter_mut().enumerate() {
                    let bits = transpose_bits(vectors, std::array::from_fn(|row| rows[row][word]));
                    for (square, bits) in squares.iter_mut().zip(bits) {
                        square[group] = if self.twist == 0 {
                            bits
                        } else {
                            vectors.swap_halves(bits)
                        };
                    }
                }
            }
            for (to, squares) in to.chunks_mut(HALF).zip(&squares) {
                for (bit, square) in squares.iter().enumerate() {
                    lines
                        .by_ref()
                        .take(4)
                        .for_each(|line| vectors.prefetch(line));
                    let bytes = transpose_bytes(vectors, *square);
                    for (byte, &word) in bytes.iter().enumerate() {
                        if let Some(row) = to.get_mut(8 * byte + bit) {
                            row[band] = word;
                        }
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn transpose_bits(vectors: impl Vectors, rows: [Word; 8]) -> [Word; 8] {
    trade(
        vectors,
        trade(vectors, trade(vectors, rows, 4, 0x0F), 2, 0x33),
        1,
        0x55,
    )
}

/// Trades bits between rows that are four apart, and interleaves them, which brings the next pairs there.
#[inline(always)]
fn trade(vectors: impl Vectors, rows: [Word; 8], shift: u32, mask: u8) -> [Word; 8] {
    let mut traded = rows;
    for pair in 0..4 {
        (traded[2 * pair], traded[2 * pair + 1]) =
            vectors.trade_bits(rows[pair], rows[pair + 4], shift, mask);
    }
    traded
}

#[inline(always)]
fn transpose_bytes(vectors: impl Vectors, rows: [Word; 16]) -> [Word; 16] {
    shuffle(
        vectors,
        shuffle(vectors, shuffle(vectors, shuffle(vectors, rows))),
    )
}

/// A perfect shuffle of 256 bytes. Four of them transpose a 16 × 16 square.
#[inline(always)]
fn shuffle(vectors: impl Vectors, rows: [Word; 16]) -> [Word; 16] {
    let mut shuffled = rows;
    for pair in 0..8 {
        (shuffled[2 * pair], shuffled[2 * pair + 1]) =
            vectors.interleave(rows[pair], rows[pair + 8]);
    }
    shuffled
}

struct Count<'a>(&'a [Word]);

impl Kernel for Count<'_> {
    type Output = u32;

    #[inline(always)]
    fn run(self, _: impl Vectors) -> u32 {
        let mut count = 0u64;
        for &quarter in bytemuck::cast_slice::<_, u64>(self.0) {
            count = count.wrapping_add(quarter.count_ones().into());
        }
        count as u32
    }
}
