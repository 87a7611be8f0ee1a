//! Where each hand lies: its shard, its tile, its row and its column. Cards count from 0.

use itertools::Itertools;

use super::cut::{CardSet, Cut, Middle, Side};
use super::kernels::{Columns, NO_COLUMNS, insert_column};
use super::tile::{Entry, TileShape};
use super::wing::{self, WingMoves};
use crate::Hand;
use crate::census::simd::InstructionSet;

/// The fewest cards for which this table is used. With fewer, the search for any rule takes only a few
/// milliseconds.
pub(in crate::census) const MIN_CARDS: usize = 10;

/// Where a tile is stored.
#[derive(Debug, Clone, Copy)]
pub(super) struct TileAddress {
    pub shard: usize,
    /// The tile's number within that shard.
    pub tile: usize,
}

/// The arrangement of one census's table.
pub(super) struct Layout {
    /// The number of cards.
    pub n: usize,
    pub wing: WingMoves,
    pub shape: TileShape,
    /// The hand that the census starts from.
    start: Vec<u8>,
    /// Whether that hand is its own mirror image, so that every level is too.
    symmetric: bool,
    /// The middle of each stored shard, in rising order.
    middles: Vec<Middle>,
    /// The left wing of each tile of a shard, in rising order. Its cards are given by their ranks among
    /// the cards outside the middle, so one list serves every shard.
    left_wings: Vec<CardSet>,
    /// The table behind [`Self::pivot_columns`].
    pivot_columns: Vec<Columns>,
}

impl Layout {
    /// The layout with the widest wings and the fastest instructions.
    pub fn new(start: &Hand) -> Self {
        let wing_cards = (start.len() / 2).min(wing::MAX_CARDS);
        Self::with(start, wing_cards, InstructionSet::fastest())
    }

    pub fn with(start: &Hand, wing_cards: usize, instructions: InstructionSet) -> Self {
        let n = start.len();
        let wing = WingMoves::new(wing_cards);
        let symmetric = start.reverse().complement() == *start;

        let mut middles = Vec::new();
        for cards in (0..n as u8).permutations(n - 2 * wing_cards) {
            let middle = Middle::from_vec(cards);
            // Of two shards that are mirror images, only the one with the lesser middle is stored.
            if !symmetric || middle <= mirror_image(&middle, n).collect() {
                middles.push(middle);
            }
        }

        let mut pivot_columns = Vec::new();
        for x in 0..wing_cards {
            for y in 0..wing_cards {
                pivot_columns.push(find_pivot_columns(&wing, x, y));
            }
        }

        Self {
            n,
            shape: TileShape::new(wing.rows(), instructions),
            wing,
            start: start.zero_based().iter().map(|&card| card as u8).collect(),
            symmetric,
            middles,
            left_wings: CardSet::subsets(2 * wing_cards, wing_cards),
            pivot_columns,
        }
    }

    /// The number of stored shards of one parity.
    pub fn shards(&self) -> usize {
        self.middles.len()
    }

    /// The number of tiles in a shard.
    pub fn tiles(&self) -> usize {
        self.left_wings.len()
    }

    /// The parity of the hands at `distance`.
    pub fn parity(&self, distance: usize) -> usize {
        wing::parity(&self.start) ^ (distance % 2)
    }

    /// Whether a stored shard also stands for its mirror image, which is not stored.
    pub fn has_twin(&self, shard: usize) -> bool {
        let middle = &self.middles[shard];
        self.symmetric && *middle != mirror_image(middle, self.n).collect::<Middle>()
    }

    /// The cards outside a shard's middle.
    pub fn outer_cards(&self, shard: usize) -> CardSet {
        let middle = self.middles[shard].iter().copied().collect();
        CardSet::all(self.n).difference(middle)
    }

    /// The cut of a shard that has `left` in the left wing.
    pub fn cut_with(&self, shard: usize, left: CardSet) -> Cut {
        Cut {
            left,
            middle: self.middles[shard].clone(),
            right: self.outer_cards(shard).difference(left),
        }
    }

    /// The cut of one tile of a shard.
    pub fn cut(&self, shard: usize, tile: usize) -> Cut {
        let outer_cards = self.outer_cards(shard);
        let is_on_the_left = |&card: &u8| {
            let rank = Side::Left.rank(outer_cards, card);
            self.left_wings[tile].contains(rank as u8)
        };
        let left = outer_cards.iter().filter(is_on_the_left).collect();
        self.cut_with(shard, left)
    }

    /// The tile, if there is one, that stores `cut` with a row for each pattern of the wing `on_rows`.
    ///
    /// Every tile has its own left wing on its rows. So a cut is stored with its right wing on the rows
    /// only as the tile of its mirror image.
    pub fn find(&self, cut: &Cut, on_rows: Side) -> Option<TileAddress> {
        let shard = match on_rows {
            Side::Left => self.middles.binary_search(&cut.middle).ok()?,
            Side::Right if self.symmetric => {
                let middle = mirror_image(&cut.middle, self.n).collect();
                self.middles.binary_search(&middle).ok()?
            }
            Side::Right => return None,
        };
        let outer_cards = cut.left.union(cut.right);
        let rank_of = |card| on_rows.rank(outer_cards, card) as u8;
        let ranks = cut.wing(on_rows).iter().map(rank_of).collect();
        let tile = self.left_wings.binary_search(&ranks).ok()?;
        Some(TileAddress { shard, tile })
    }

    /// The stored shards that can hold hands one move from those of `shard`, each once and in order.
    pub fn neighbours(&self, shard: usize) -> Vec<usize> {
        // Only the middle decides the shard, so any one tile will do.
        let cut = self.cut(shard, 0);
        let mut neighbours = vec![shard];
        for &inner in &cut.middle {
            for other in 0..self.n as u8 {
                let swapped = cut.swapped(inner, other);
                for on_rows in [Side::Left, Side::Right] {
                    if let Some(address) = self.find(&swapped, on_rows) {
                        neighbours.push(address.shard);
                    }
                }
            }
        }
        neighbours.sort_unstable();
        neighbours.dedup();
        neighbours
    }

    /// The cut of the hand that the census starts from.
    pub fn start_cut(&self) -> Cut {
        let right_begins = self.n - self.wing.cards;
        Cut {
            left: self.start[..self.wing.cards].iter().copied().collect(),
            middle: self.start[self.wing.cards..right_begins].into(),
            right: self.start[right_begins..].iter().copied().collect(),
        }
    }

    /// Where that hand lies in its tile.
    pub fn start_entry(&self) -> Entry {
        let left = &self.start[..self.wing.cards];
        let right = &self.start[self.n - self.wing.cards..];
        let right_from_the_end: Vec<u8> = mirror_image(right, self.n).collect();
        Entry {
            row: wing::row_of(left),
            column: wing::row_of(&right_from_the_end),
            half: wing::parity(right),
        }
    }

    /// The hand at an entry of the tile that holds the hands of `cut` with this parity.
    pub fn hand(&self, cut: &Cut, parity: usize, entry: Entry) -> Vec<u8> {
        let left_parity = (entry.half + cut.twist(parity)) % 2;
        let left_pattern = self.wing.pattern(entry.row, left_parity);
        let right_pattern = self.wing.pattern(entry.column, entry.half);

        let rising = cut.rising_hand();
        let last = self.n - 1;
        let mut hand = rising.to_vec();
        for place in 0..self.wing.cards {
            hand[place] = rising[usize::from(left_pattern[place])];
            hand[last - place] = rising[last - usize::from(right_pattern[place])];
        }
        hand
    }

    /// The columns in which the left wing has a pivot for giving up its card of rank `x` for one whose
    /// rank will be `y`. They are the columns of a tile that was transposed, so that its left wing is on
    /// the columns, after the card that leaves was renamed to rank 0.
    pub fn pivot_columns(&self, x: usize, y: usize) -> &Columns {
        &self.pivot_columns[x * self.wing.cards + y]
    }
}

/// Some cards of a hand of `n`, turned end for end and top for bottom: their reverse complement.
pub(super) fn mirror_image(cards: &[u8], n: usize) -> impl Iterator<Item = u8> {
    let highest = n as u8 - 1;
    cards.iter().rev().map(move |card| highest - card)
}

/// Works out one entry of [`Layout::pivot_columns`].
fn find_pivot_columns(wing: &WingMoves, x: usize, y: usize) -> Columns {
    let mut columns = NO_COLUMNS;
    for (column, renaming) in wing.exchange(0, x).iter().enumerate() {
        // Undoing the renaming gives the true row, and changes a pattern's parity if `x` is odd.
        let step = wing.exchange(x, y)[usize::from(renaming.from)];
        for half in 0..2 {
            if step.has_pivot((half + x) % 2) {
                insert_column(&mut columns, column, half);
            }
        }
    }
    columns
}
