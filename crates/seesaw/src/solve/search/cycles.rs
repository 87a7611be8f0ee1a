//! A hand on its way to a target, and its cycles. Cards and places count from 0 here.
//!
//! A cycle is a list of places in which each holds the card that belongs at the next. Swapping two
//! cards of one cycle splits it in two, and swapping cards of two cycles merges them.

use crate::solve::crowded::is_crowded;

/// A hand and its target.
#[derive(Default)]
pub(super) struct Position {
    /// The card at each place.
    pub(super) cards: Vec<u32>,
    /// The card that belongs at each place.
    pub(super) target: Vec<u32>,
    /// The place at which each card belongs.
    pub(super) homes: Vec<u32>,
    /// For each place, where its card belongs.
    next: Vec<u32>,
    /// Whether the target is the sorted hand.
    pub(super) target_is_sorted: bool,
}

impl Position {
    pub(super) fn new(cards: &[u32], target: &[u32]) -> Self {
        let mut homes = vec![0; target.len()];
        for (place, &card) in target.iter().enumerate() {
            homes[card as usize] = place as u32;
        }
        Self {
            cards: cards.to_vec(),
            target: target.to_vec(),
            next: cards.iter().map(|&card| homes[card as usize]).collect(),
            homes,
            target_is_sorted: target.is_sorted(),
        }
    }

    pub(super) fn towards_sorted(cards: &[u32]) -> Self {
        Self::new(cards, &Vec::from_iter(0..cards.len() as u32))
    }

    /// Where the card at `place` belongs, which is the next place of its cycle.
    #[inline]
    pub(super) fn home(&self, place: usize) -> usize {
        self.next[place] as usize
    }

    #[inline]
    pub(super) fn swap(&mut self, left: usize, right: usize) {
        self.cards.swap(left, right);
        self.next.swap(left, right);
    }

    /// The cards at these places, counted from 1.
    pub(super) fn cards_from_one(&self, places: impl Iterator<Item = usize>) -> Vec<u32> {
        places.map(|place| self.cards[place] + 1).collect()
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
    /// See [`is_crowded`].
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

/// The name of a place whose cycle has not been followed yet.
const UNNAMED: u32 = u32::MAX;

impl Cycles {
    pub(super) fn read(&mut self, position: &Position) {
        self.names.clear();
        self.names.resize(position.cards.len(), UNNAMED);
        self.unsorted.clear();
        self.splits = 0;
        for first in 0..self.names.len() {
            if position.home(first) == first {
                self.names[first] = first as u32;
            } else if self.names[first] == UNNAMED {
                let cycle = self.follow(first, position);
                self.splits += cycle.len - 1;
                self.unsorted.push(cycle);
            }
        }
    }

    /// Names the places of the cycle whose lowest is `first`.
    #[inline]
    fn follow(&mut self, first: usize, position: &Position) -> Cycle {
        let mut last = first;
        let mut len = 0;
        let mut one_place_off = 0;
        let mut one_rank_off = 0;
        let mut place = first;
        loop {
            let home = position.home(place);
            self.names[place] = first as u32;
            one_place_off += usize::from(home.abs_diff(place) == 1);
            // Towards the sorted hand, a card's rank is its home, and the two counts are the same.
            if !position.target_is_sorted {
                one_rank_off +=
                    usize::from(position.cards[place].abs_diff(position.target[place]) == 1);
            }
            last = last.max(home);
            len += 1;
            place = home;
            if place == first {
                let crowded = is_crowded(len - one_place_off.max(one_rank_off));
                return Cycle {
                    first,
                    last,
                    len,
                    crowded,
                };
            }
        }
    }

    /// The places of the cycle whose lowest is `first` and whose highest is `last`, in rising order.
    pub(super) fn places(&self, first: usize, last: usize) -> impl Iterator<Item = usize> {
        (first..=last).filter(move |&place| self.names[place] as usize == first)
    }
}
