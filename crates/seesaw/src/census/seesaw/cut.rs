//! Cutting a hand into a left wing, a middle and a right wing. Cards count from 0.

use smallvec::SmallVec;

use super::wing;
use crate::census::search::MAX_CARDS;

/// A set of cards, one bit each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CardSet(u32);

impl CardSet {
    /// The cards from 0 to `n - 1`.
    pub fn all(n: usize) -> Self {
        Self((1 << n) - 1)
    }

    /// The sets of `size` cards out of the first `n`, in rising order.
    pub fn subsets(n: usize, size: usize) -> Vec<Self> {
        let sets = (0..1 << n).map(Self);
        sets.filter(|set| set.len() == size).collect()
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn contains(self, card: u8) -> bool {
        self.0 & (1 << card) != 0
    }

    pub fn with(self, card: u8) -> Self {
        Self(self.0 | (1 << card))
    }

    pub fn without(self, card: u8) -> Self {
        Self(self.0 & !(1 << card))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The cards, in rising order.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let lowest = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            Some(lowest)
        })
    }

    /// The set after cards `a` and `b` change places in the hand.
    fn swapped(self, a: u8, b: u8) -> Self {
        if self.contains(a) == self.contains(b) {
            return self;
        }
        Self(self.0 ^ (1 << a) ^ (1 << b))
    }
}

impl FromIterator<u8> for CardSet {
    fn from_iter<I: IntoIterator<Item = u8>>(cards: I) -> Self {
        cards.into_iter().fold(Self(0), Self::with)
    }
}

/// The cards of the middle, from left to right.
pub(super) type Middle = SmallVec<[u8; MAX_CARDS - 2 * wing::MAX_CARDS]>;

/// One of the two wings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
}

impl Side {
    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The rank that `card` has, or would have, among `cards`. The right wing ranks from the top down,
    /// so that a hand's mirror image has the same two patterns, on opposite sides.
    pub fn rank(self, cards: CardSet, card: u8) -> usize {
        let earlier = match self {
            Self::Left => cards.0 & ((1 << card) - 1),
            Self::Right => cards.0 >> (card + 1),
        };
        earlier.count_ones() as usize
    }
}

/// What the hands of one tile have in common: the middle, and the set of cards in each wing.
#[derive(Debug, Clone)]
pub(super) struct Cut {
    pub left: CardSet,
    pub middle: Middle,
    pub right: CardSet,
}

impl Cut {
    pub fn wing(&self, side: Side) -> CardSet {
        match side {
            Side::Left => self.left,
            Side::Right => self.right,
        }
    }

    /// The cut after cards `a` and `b` change places.
    pub fn swapped(&self, a: u8, b: u8) -> Self {
        let mut middle = Middle::from_slice(&self.middle);
        for card in &mut middle {
            if *card == a {
                *card = b;
            } else if *card == b {
                *card = a;
            }
        }
        Self {
            left: self.left.swapped(a, b),
            middle,
            right: self.right.swapped(a, b),
        }
    }

    /// The hand of this cut in which both wings rise.
    pub fn rising_hand(&self) -> SmallVec<[u8; MAX_CARDS]> {
        let mut hand = SmallVec::new();
        hand.extend(self.left.iter());
        hand.extend_from_slice(&self.middle);
        hand.extend(self.right.iter());
        hand
    }

    /// The twist of the tile that holds this cut's hands of one parity: the sum, modulo 2, of the
    /// parities of the two wings' patterns in each of those hands.
    pub fn twist(&self, parity: usize) -> usize {
        (parity + wing::parity(&self.rising_hand())) % 2
    }
}
