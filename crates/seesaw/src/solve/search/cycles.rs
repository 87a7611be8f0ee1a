//! A hand on its way to a target, and its cycles. Cards and places count from 0 here.
//!
//! A cycle is a list of places in which each holds the card that belongs at the next. Swapping two
//! cards of one cycle splits it in two, and swapping cards of two cycles merges them.

/// A hand and its target.
#[derive(Default)]
pub(super) struct Position {
    /// The card at each place.
    pub(super) cards: Vec<u32>,
    /// The card that belongs at each place.
    pub(super) target: Vec<u32>,
    /// The place at which each card belongs.
    pub(super) homes: Vec<u32>,
    /// Whether the target is the sorted hand.
    pub(super) sorting: bool,
}

impl Position {
    pub(super) fn new(cards: &[u32], target: &[u32]) -> Self {
        let mut homes = vec![0; target.len()];
        target
            .iter()
            .zip(0..)
            .for_each(|(&card, place)| homes[card as usize] = place);
        Self {
            cards: cards.to_vec(),
            target: target.to_vec(),
            homes,
            sorting: target.is_sorted(),
        }
    }

    /// Where the card now at `place` belongs.
    #[inline]
    pub(super) fn next(&self, place: usize) -> usize {
        self.homes[self.cards[place] as usize] as usize
    }
}

/// A cycle of two or more places.
#[derive(Clone, Copy)]
pub(super) struct Cycle {
    /// Its lowest place, which names it.
    pub(super) first: usize,
    /// Its highest place.
    pub(super) last: usize,
    pub(super) len: usize,
    /// Whether so many of its cards need two moves that splits alone are too few.
    ///
    /// A swap spans two places at least, so a card one place from home must move twice. It also spans
    /// two ranks, so a place whose card is one rank off must be swapped twice. But the k − 1 splits that
    /// sort a cycle of k have only 2k − 2 ends, and so leave room for k − 2 such cards, or places.
    pub(super) crowded: bool,
}

/// The cycles of a position. Reading another position reuses the memory.
#[derive(Default)]
pub(super) struct Cycles {
    /// For each place, the lowest place of its cycle.
    pub(super) names: Vec<u32>,
    /// The cycles that are not a card at home, by their lowest places.
    pub(super) unsorted: Vec<Cycle>,
    /// The cycle bound: the number of cards less the number of cycles.
    pub(super) splits: usize,
}

impl Cycles {
    pub(super) fn read(&mut self, position: &Position) {
        const UNSEEN: u32 = u32::MAX;
        self.names.clear();
        self.names.resize(position.cards.len(), UNSEEN);
        self.unsorted.clear();
        self.splits = 0;
        for first in 0..self.names.len() {
            let (mut place, mut last, mut len, mut near_places, mut near_ranks) =
                (first, first, 0, 0, 0);
            while self.names[place] == UNSEEN {
                let next = position.next(place);
                self.names[place] = first as u32;
                near_places += usize::from(next.abs_diff(place) == 1);
                near_ranks +=
                    usize::from(position.cards[place].abs_diff(position.target[place]) == 1);
                (place, last, len) = (next, last.max(next), len + 1);
            }
            if len > 1 {
                self.unsorted.push(Cycle {
                    first,
                    last,
                    len,
                    crowded: near_places.max(near_ranks) > len - 2,
                });
                self.splits += len - 1;
            }
        }
    }
}
