//! The three loops in which a census spends its time: gathering rows, transposing and counting.
//!
//! Each is compiled once for each instruction set and each width of row, so every function that they
//! call must be inlined into them.

use super::wing::RowStep;
use crate::census::simd::{Kernel, Vectors, Word};

/// The columns that one word covers. It has a bit for each of them in each of its halves.
pub(super) const COLUMNS_PER_WORD: usize = 128;

const BYTES_PER_HALF: usize = COLUMNS_PER_WORD / 8;

const CACHE_LINE_BYTES: usize = 64;

/// The most words in a row. Wings of six cards give 360 columns.
pub(super) const MAX_WIDTH: usize = 3;

/// A set of columns, laid out as a row is.
pub(super) type Columns = [Word; MAX_WIDTH];

pub(super) const NO_COLUMNS: Columns = [Word::ZERO; MAX_WIDTH];
pub(super) const ALL_COLUMNS: Columns = [Word([u8::MAX; size_of::<Word>()]); MAX_WIDTH];

/// Sets the bit of one column in one half of a row.
pub(super) fn insert_column(row: &mut [Word], column: usize, half: usize) {
    let word = &mut row[column / COLUMNS_PER_WORD];
    let bit = column % COLUMNS_PER_WORD;
    word.0[half * BYTES_PER_HALF + bit / 8] |= 1 << (bit % 8);
}

/// The `columns`, together with all of one half.
fn with_half(columns: &Columns, half: usize) -> Columns {
    let mut columns = *columns;
    for word in &mut columns {
        word.0[half * BYTES_PER_HALF..][..BYTES_PER_HALF].fill(u8::MAX);
    }
    columns
}

/// The hands that one move brings from one tile to another.
pub(super) struct Feed<'a> {
    source: &'a [Word],
    steps: &'a [RowStep],
    /// The columns in which the move is legal, for each value of [`RowStep::pivots`].
    legal: [Columns; 4],
}

impl<'a> Feed<'a> {
    /// The move is legal where the row's pattern has a pivot for it. It is also legal in the `open`
    /// columns, whose hands have a pivot outside that pattern. `twist` is that of the tile being fed.
    pub fn new(source: &'a [Word], steps: &'a [RowStep], twist: usize, open: &Columns) -> Self {
        let if_even_has_pivot = with_half(open, twist);
        let if_odd_has_pivot = with_half(open, 1 - twist);
        Self {
            source,
            steps,
            legal: [*open, if_even_has_pivot, if_odd_has_pivot, ALL_COLUMNS],
        }
    }
}

/// Adds the hands that `feeds` bring to those in `tile`, whose rows are `WIDTH` words long.
pub(super) struct Gather<'a, const WIDTH: usize> {
    pub tile: &'a mut [Word],
    pub feeds: &'a [Feed<'a>],
}

impl<const WIDTH: usize> Kernel for Gather<'_, WIDTH> {
    type Output = ();

    #[inline(always)]
    fn run(self, vectors: impl Vectors) {
        let (rows, _) = self.tile.as_chunks_mut::<WIDTH>();
        // With at most three feeds to a pass, their addresses stay in registers.
        for feeds in self.feeds.chunks(3) {
            match feeds {
                [a, b, c] => gather_pass(vectors, rows, [a, b, c]),
                [a, b] => gather_pass(vectors, rows, [a, b]),
                _ => gather_pass(vectors, rows, [&feeds[0]]),
            }
        }
    }
}

/// A feed cut to the length of the tile being fed, which spares the inner loop a check of bounds.
#[derive(Clone, Copy)]
struct FeedRows<'a, const WIDTH: usize> {
    source: &'a [[Word; WIDTH]],
    steps: &'a [RowStep],
    legal: &'a [Columns; 4],
}

/// Goes once over the rows of a tile, and adds to each what a few feeds bring.
#[inline(always)]
fn gather_pass<const WIDTH: usize, const FEEDS: usize>(
    vectors: impl Vectors,
    rows: &mut [[Word; WIDTH]],
    feeds: [&Feed<'_>; FEEDS],
) {
    let height = rows.len();
    let feeds: [FeedRows<'_, WIDTH>; FEEDS] = std::array::from_fn(|number| {
        let feed = feeds[number];
        let (source, _) = feed.source.as_chunks::<WIDTH>();
        FeedRows {
            source: &source[..height],
            steps: &feed.steps[..height],
            legal: &feed.legal,
        }
    });
    for (number, row) in rows.iter_mut().enumerate() {
        let mut sum = *row;
        for feed in feeds {
            let step = feed.steps[number];
            let from = &feed.source[usize::from(step.from)];
            // The mask changes nothing, but shows the compiler that the index is in bounds.
            let legal = &feed.legal[usize::from(step.pivots & 0b11)];
            for word in 0..WIDTH {
                sum[word] = vectors.or_masked(sum[word], from[word], legal[word]);
            }
        }
        *row = sum;
    }
}

/// The address of a tile that will be needed next. A transpose has time to fetch one tile from memory
/// as it works.
#[derive(Clone, Copy)]
pub(super) struct Prefetch {
    address: usize,
}

impl Prefetch {
    pub fn of(tile: &[Word]) -> Self {
        Self {
            address: tile.as_ptr().addr(),
        }
    }

    /// Starts to fetch the next few cache lines of the tile.
    #[inline(always)]
    fn fetch_lines(&mut self, vectors: impl Vectors, lines: usize) {
        for _ in 0..lines {
            vectors.prefetch(self.address);
            self.address = self.address.wrapping_add(CACHE_LINE_BYTES);
        }
    }
}

/// Takes the rows of `source` in the order that `steps` give, which makes a tile of this `twist`, and
/// writes the transpose of that tile to `target`.
pub(super) struct Transpose<'a, const WIDTH: usize> {
    pub source: &'a [Word],
    pub steps: &'a [RowStep],
    pub twist: usize,
    pub target: &'a mut [Word],
    pub prefetch: Prefetch,
}

impl<const WIDTH: usize> Kernel for Transpose<'_, WIDTH> {
    type Output = ();

    /// A *band* of 128 rows of the source becomes one word of every row of the target, in two stages.
    /// The first takes the band in 16 groups of 8 rows, and transposes each square of 8 × 8 bits in
    /// them. The second transposes squares of 16 × 16 bytes, which puts those small squares in place.
    #[inline(always)]
    fn run(self, vectors: impl Vectors) {
        let (source, _) = self.source.as_chunks::<WIDTH>();
        let (target, _) = self.target.as_chunks_mut::<WIDTH>();
        let mut prefetch = self.prefetch;
        // This stands in for the rows that the last band lacks.
        let blank_row = [Word::ZERO; WIDTH];
        // The first stage leaves its results in `squares[word][bit][group]`.
        let mut squares = [[[Word::ZERO; 16]; 8]; WIDTH];

        for band in 0..WIDTH {
            for group in 0..16 {
                prefetch.fetch_lines(vectors, 2 * WIDTH);
                let first_row = band * COLUMNS_PER_WORD + group * 8;
                let mut rows = [&blank_row; 8];
                for (row, step) in rows.iter_mut().zip(self.steps.iter().skip(first_row)) {
                    *row = &source[usize::from(step.from)];
                }
                for (word, squares) in squares.iter_mut().enumerate() {
                    let words = std::array::from_fn(|row| rows[row][word]);
                    let transposed = transpose_bits(vectors, words);
                    for (square, bits) in squares.iter_mut().zip(transposed) {
                        // The half must follow the parity of the patterns that move to the columns.
                        square[group] = if self.twist == 0 {
                            bits
                        } else {
                            vectors.swap_halves(bits)
                        };
                    }
                }
            }

            for (target_rows, squares) in target.chunks_mut(COLUMNS_PER_WORD).zip(&squares) {
                for (bit, square) in squares.iter().enumerate() {
                    prefetch.fetch_lines(vectors, 4);
                    let transposed = transpose_bytes(vectors, *square);
                    for (byte, &word) in transposed.iter().enumerate() {
                        if let Some(row) = target_rows.get_mut(8 * byte + bit) {
                            row[band] = word;
                        }
                    }
                }
            }
        }
    }
}

/// Transposes each square of 8 × 8 bits that is made of the same byte of eight words.
#[inline(always)]
fn transpose_bits(vectors: impl Vectors, rows: [Word; 8]) -> [Word; 8] {
    let rows = trade_and_shuffle(vectors, rows, 4, 0b0000_1111);
    let rows = trade_and_shuffle(vectors, rows, 2, 0b0011_0011);
    trade_and_shuffle(vectors, rows, 1, 0b0101_0101)
}

/// Trades bits between rows that are four apart, and then puts each such pair side by side. That leaves
/// the rows which must trade next four apart.
#[inline(always)]
fn trade_and_shuffle(vectors: impl Vectors, rows: [Word; 8], shift: u32, mask: u8) -> [Word; 8] {
    let mut traded = rows;
    for pair in 0..4 {
        let [first, second] = vectors.trade_bits(rows[pair], rows[pair + 4], shift, mask);
        traded[2 * pair] = first;
        traded[2 * pair + 1] = second;
    }
    traded
}

/// Transposes each square of 16 × 16 bytes that is made of the same half of sixteen words.
#[inline(always)]
fn transpose_bytes(vectors: impl Vectors, rows: [Word; 16]) -> [Word; 16] {
    let rows = shuffle_bytes(vectors, rows);
    let rows = shuffle_bytes(vectors, rows);
    let rows = shuffle_bytes(vectors, rows);
    shuffle_bytes(vectors, rows)
}

/// A perfect shuffle of the 256 bytes of a square. It rotates the eight bits of each byte's position by
/// one, so four shuffles exchange the row's four bits with the column's.
#[inline(always)]
fn shuffle_bytes(vectors: impl Vectors, rows: [Word; 16]) -> [Word; 16] {
    let mut shuffled = rows;
    for pair in 0..8 {
        let [first, second] = vectors.interleave(rows[pair], rows[pair + 8]);
        shuffled[2 * pair] = first;
        shuffled[2 * pair + 1] = second;
    }
    shuffled
}

/// Counts the hands in a tile.
pub(super) struct Count<'a> {
    pub tile: &'a [Word],
}

impl Kernel for Count<'_> {
    type Output = u32;

    #[inline(always)]
    fn run(self, _: impl Vectors) -> u32 {
        let mut count = 0u64;
        for &quarter in bytemuck::cast_slice::<_, u64>(self.tile) {
            // The sum cannot overflow, and a check for that would keep the loop from being vectorised.
            count = count.wrapping_add(quarter.count_ones().into());
        }
        count as u32
    }
}
