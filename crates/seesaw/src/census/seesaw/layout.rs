//! Where each hand lies: its shard, its tile, its row and its column. Cards count from 0.

use itertools::Itertools;
use smallvec::SmallVec;

use super::super::simd::InstructionSet;
use super::tile::{self, Mask, NO_COLUMNS, Shape};
use super::wing::{self, Wing};
use crate::Hand;

/// A set of cards, one bit each.
pub(super) type Cards = u32;

/// The cards of the middle, from left to right.
pub(super) type Middle = SmallVec<[u8; 4]>;

/// The cards of a set, rising.
pub(super) fn members(cards: Cards) -> impl Iterator<Item = u8> {
    let rests = std::iter::successors(Some(cards), |rest| Some(rest & rest.wrapping_sub(1)));
    rests
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as u8)
}

pub(super) fn set_of(cards: &[u8]) -> Cards {
    cards.iter().map(|card| 1 << card).sum()
}

/// One of the two wings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
}

impl Side {
    /// The rank that `card` has, or would have, among `cards`. The right wing ranks from the top down,
    /// so that a hand's mirror image has the same two patterns, on opposite sides.
    pub fn rank(self, cards: Cards, card: u8) -> usize {
        let ahead = if self == Self::Left {
            cards & ((1 << card) - 1)
        } else {
            cards >> (card + 1)
        };
        ahead.count_ones() as usize
    }
}

/// What the hands of one tile have in common.
#[derive(Debug, Clone)]
pub(super) struct Cut {
    pub left: Cards,
    pub middle: Middle,
    pub right: Cards,
}

impl Cut {
    pub fn wing(&self, side: Side) -> Cards {
        if side == Side::Left {
            self.left
        } else {
            self.right
        }
    }

    /// The cut after cards `a` and `b` change places.
    pub fn swapped(&self, a: u8, b: u8) -> Self {
        let both: Cards = 1 << a | 1 << b;
        let wing = |cards: Cards| {
            if (cards & both).count_ones() == 1 {
                cards ^ both
            } else {
                cards
            }
        };
        let middle = self.middle.iter().map(|&card| {
            if card == a || card == b {
                a + b - card
            } else {
                card
            }
        });
        Self {
            left: wing(self.left),
            middle: middle.collect(),
            right: wing(self.right),
        }
    }

    /// The tile's hand in which both wings rise.
    fn rising(&self) -> SmallVec<[u8; 16]> {
        members(self.left)
            .chain(self.middle.iter().copied())
            .chain(members(self.right))
            .collect()
    }

    /// The twist of the tile that holds this cut's hands of one parity.
    pub fn twist(&self, parity: usize) -> usize {
        parity ^ wing::parity(&self.rising())
    }
}

/// The arrangement of one census's table.
pub(super) struct Layout {
    pub n: usize,
    pub wing: Wing,
    pub shape: Shape,
    /// The hand that the census starts from.
    pub start: Vec<u8>,
    /// Whether that hand is its own mirror image, so that every level is too.
    symmetric: bool,
    /// The middle of each stored shard, in order.
    middles: Vec<Middle>,
    /// For each tile of a shard, in order, which of the cards outside the middle lie in the left wing.
    lefts: Vec<Cards>,
    pivot_columns: Vec<Mask>,
}

impl Layout {
    pub fn new(start: &Hand) -> Self {
        Self::with(
            start,
            (start.len() / 2).min(wing::MAX_CARDS),
            InstructionSet::fastest(),
        )
    }

    pub fn with(start: &Hand, wing_cards: usize, instructions: InstructionSet) -> Self {
        let (n, wing) = (start.len(), Wing::new(wing_cards));
        let mut layout = Self {
            n,
            shape: Shape::new(wing.rows(), instructions),
            start: start.zero_based().iter().map(|&card| card as u8).collect(),
            symmetric: start.reverse().complement() == *start,
            middles: Vec::new(),
            lefts: (0..1 << (2 * wing_cards))
                .filter(|set: &Cards| set.count_ones() as usize == wing_cards)
                .collect(),
            pivot_columns: itertools::iproduct!(0..wing_cards, 0..wing_cards)
                .map(|(x, y)| pivot_columns(&wing, x, y))
                .collect(),
            wing,
        };
        let middles = (0..n as u8)
            .permutations(n - 2 * wing_cards)
            .map(Middle::from_vec);
        layout.middles = middles
            .filter(|middle| !layout.symmetric || *middle <= layout.mirror(middle))
            .collect();
        layout
    }

    /// The number of stored shards of one parity.
    pub fn shards(&self) -> usize {
        self.middles.len()
    }

    /// The number of tiles in a shard.
    pub fn tiles(&self) -> usize {
        self.lefts.len()
    }

    /// The parity of the hands at `distance`.
    pub fn parity(&self, distance: usize) -> usize {
        (wing::parity(&self.start) + distance) % 2
    }

    /// The cards turned end for end and top for bottom.
    pub fn mirror<T: FromIterator<u8> + AsRef<[u8]>>(&self, cards: &T) -> T {
        cards
            .as_ref()
            .iter()
            .rev()
            .map(|card| self.n as u8 - 1 - card)
            .collect()
    }

    /// Whether a stored shard stands for its mirror image too.
    pub fn has_twin(&self, shard: usize) -> bool {
        self.symmetric && self.middles[shard] != self.mirror(&self.middles[shard])
    }

    /// The cards outside a shard's middle.
    pub fn outer_cards(&self, shard: usize) -> Cards {
        (1 << self.n) - 1 - set_of(&self.middles[shard])
    }

    /// The cut of a shard that has `left` in the left wing.
    pub fn cut_with(&self, shard: usize, left: Cards) -> Cut {
        Cut {
            left,
            middle: self.middles[shard].clone(),
            right: self.outer_cards(shard) - left,
        }
    }

    pub fn cut(&self, shard: usize, tile: usize) -> Cut {
        let outer = members(self.outer_cards(shard)).enumerate();
        self.cut_with(
            shard,
            outer
                .map(|(at, card)| (self.lefts[tile] >> at & 1) << card)
                .sum(),
        )
    }

    /// The shard and the tile that store `cut` with a row for each pattern of the wing on `rows`, if any do.
    pub fn find(&self, cut: &Cut, rows: Side) -> Option<(usize, usize)> {
        let shard = match rows {
            Side::Left => self.middles.binary_search(&cut.middle).ok()?,
            Side::Right if self.symmetric => {
                self.middles.binary_search(&self.mirror(&cut.middle)).ok()?
            }
            Side::Right => return None,
        };
        let left = members(cut.wing(rows))
            .map(|card| 1 << rows.rank(cut.left | cut.right, card))
            .sum();
        Some((shard, self.lefts.binary_search(&left).ok()?))
    }

    /// The stored shards that hold hands one move from those of `shard`.
    pub fn neighbours(&self, shard: usize) -> impl Iterator<Item = usize> {
        let cut = self.cut(shard, 0);
        let swaps = itertools::iproduct!(cut.middle.clone(), 0..self.n as u8);
        let stored =
            move |(a, b)| [Side::Left, Side::Right].map(|rows| self.find(&cut.swapped(a, b), rows));
        swaps
            .flat_map(stored)
            .flatten()
            .map(|(shard, _)| shard)
            .chain([shard])
    }

    /// The cut of the starting hand, its row, its column and its column's parity.
    pub fn locate_start(&self) -> (Cut, usize, usize, usize) {
        let (left, rest) = self.start.split_at(self.wing.cards);
        let (middle, right) = rest.split_at(rest.len() - self.wing.cards);
        let cut = Cut {
            left: set_of(left),
            middle: middle.into(),
            right: set_of(right),
        };
        (
            cut,
            wing::row_of(left),
            wing::row_of(&self.mirror(&right.to_vec())),
            wing::parity(right),
        )
    }

    /// The hand of this parity at bit number `bit` of a tile.
    pub fn hand(&self, cut: &Cut, parity: usize, bit: usize) -> Vec<u8> {
        let ((row, column, half), rising) = (self.shape.locate(bit), cut.rising());
        let left = self
            .wing
            .pattern(row, half ^ cut.twist(parity))
            .iter()
            .map(|&rank| rising[usize::from(rank)]);
        let right = self
            .wing
            .pattern(column, half)
            .iter()
            .rev()
            .map(|&rank| rising[self.n - 1 - usize::from(rank)]);
        left.chain(cut.middle.iter().copied())
            .chain(right)
            .collect()
    }

    /// With the left wing on the columns, and the card that leaves it renamed to rank 0: the columns in
    /// which that wing has a pivot, when the card's true rank is `x` and that of the card to come is `y`.
    pub fn pivot_columns(&self, x: usize, y: usize) -> &Mask {
        &self.pivot_columns[x * self.wing.cards + y]
    }
}

fn pivot_columns(wing: &Wing, x: usize, y: usize) -> Mask {
    let mut mask = NO_COLUMNS;
    for (column, renamed) in wing.exchange(0, x).iter().enumerate() {
        let pivots = wing.exchange(x, y)[usize::from(renamed.from)].pivots;
        (0..2)
            .filter(|parity| pivots >> ((parity + x) % 2) & 1 == 1)
            .for_each(|parity| tile::set(&mut mask, column, parity));
    }
    mask
}
