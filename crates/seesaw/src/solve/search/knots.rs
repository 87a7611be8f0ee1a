//! The lower bound on merges. Cards and places count from 0 here.
//!
//! Call a cycle *touched* by a game if it, or a piece split from it, takes part in a merge. An untouched
//! cycle is sorted by splits alone, and its cards never leave its places. A *knot* is a set of cycles of
//! which every game must touch one. There are three kinds:
//!
//! 1. One cycle that splits cannot sort, wherever the other cards are.
//! 2. A cycle that splits cannot sort while the cards of other cycles keep to their own cycles' places,
//!    with every cycle that has a place within its span. Only those can supply its pivots.
//! 3. The cycles of a block, a run of places that holds its own cards, if the block alone needs
//!    more moves than its cycle bound. No card outside can be a pivot for it.
//!
//! A merge touches at most two cycles for the first time, so k disjoint knots force ⌈k/2⌉ merges. The
//! knots must be disjoint: 83214765 has three cycles that splits cannot sort, and needs one merge.

use super::cycles::{Cycle, Cycles, Position};
use crate::solve::all_hands::AllHands;

/// Cycles up to this length are tried in every way. Longer ones are only tested for being crowded.
const SHORT: usize = 7;

/// What splits cannot sort: the cycle with these first and last places, or the block between them.
#[derive(Clone, Copy)]
struct Cause {
    first: usize,
    last: usize,
    is_block: bool,
}

/// Disjoint knots of a position. Finding those of another position reuses the memory.
#[derive(Default)]
pub(super) struct Knots {
    causes: Vec<Cause>,
    /// For each cycle, by name, the number of its knot from 1, or 0.
    numbers: Vec<u32>,
    /// The cycles that may make knots of the second kind.
    stuck: Vec<Cycle>,
}

impl Knots {
    pub(super) fn len(&self) -> usize {
        self.causes.len()
    }

    /// The number of knots that a merge of the two cycles with these names touches.
    #[inline]
    pub(super) fn touched_by(&self, one: u32, other: u32) -> usize {
        let (one, other) = (self.numbers[one as usize], self.numbers[other as usize]);
        usize::from(one != 0) + usize::from(other != 0 && other != one)
    }

    /// For each knot, the places of the cycle or the block that splits cannot sort.
    pub(super) fn places<'a>(
        &'a self,
        cycles: &'a Cycles,
    ) -> impl Iterator<Item = Vec<usize>> + 'a {
        self.causes.iter().map(
            |&Cause {
                 first,
                 last,
                 is_block,
             }| {
                (first..=last)
                    .filter(|&place| is_block || cycles.names[place] as usize == first)
                    .collect()
            },
        )
    }

    /// Finds knots, and tells whether `merges` merges can undo them. If not, it may not find them all.
    pub(super) fn allow(&mut self, merges: usize, position: &Position, cycles: &Cycles) -> bool {
        self.causes.clear();
        self.stuck.clear();
        self.numbers.clear();
        self.numbers.resize(cycles.names.len(), 0);
        for &cycle in &cycles.unsorted {
            let stuck = |anywhere| {
                cycle.crowded
                    || Judge {
                        position,
                        cycles,
                        anywhere,
                    }
                    .is_stuck(cycle)
            };
            if !stuck(false) {
                continue;
            }
            if merges == 0 {
                return false;
            }
            if stuck(true) {
                self.causes.push(Cause {
                    first: cycle.first,
                    last: cycle.last,
                    is_block: false,
                });
                self.numbers[cycle.first] = self.len() as u32;
            } else {
                self.stuck.push(cycle);
            }
        }
        while let Some(Cycle { first, last, .. }) = self.stuck.pop() {
            if self.is_free(first, last, cycles) {
                self.tie(
                    Cause {
                        first,
                        last,
                        is_block: false,
                    },
                    cycles,
                );
            }
        }
        if position.sorting && self.len().div_ceil(2) <= merges {
            self.tie_blocks(position, cycles, is_stuck_by_table);
        }
        self.len().div_ceil(2) <= merges
    }

    /// Makes a knot of each block that holds none yet and that `is_stuck`, given its cards and cycle bound.
    /// The target must be the sorted hand.
    pub(super) fn tie_blocks(
        &mut self,
        position: &Position,
        cycles: &Cycles,
        mut is_stuck: impl FnMut(&[u32], usize) -> bool,
    ) {
        let mut rest = cycles.unsorted.iter().peekable();
        while let Some(&Cycle {
            first,
            mut last,
            len,
            ..
        }) = rest.next()
        {
            let mut splits = len - 1;
            while let Some(inner) = rest.next_if(|inner| inner.first < last) {
                (last, splits) = (last.max(inner.last), splits + inner.len - 1);
            }
            if is_stuck(&position.cards[first..=last], splits) && self.is_free(first, last, cycles)
            {
                self.tie(
                    Cause {
                        first,
                        last,
                        is_block: true,
                    },
                    cycles,
                );
            }
        }
    }

    /// Whether no cycle with a place in this span is in a knot yet.
    fn is_free(&self, first: usize, last: usize, cycles: &Cycles) -> bool {
        cycles.names[first..=last]
            .iter()
            .all(|&name| self.numbers[name as usize] == 0)
    }

    /// Makes a knot of the cycles with a place in the span of `cause`.
    fn tie(&mut self, cause: Cause, cycles: &Cycles) {
        self.causes.push(cause);
        let number = self.len() as u32;
        cycles.names[cause.first..=cause.last]
            .iter()
            .for_each(|&name| self.numbers[name as usize] = number);
    }
}

fn is_stuck_by_table(block: &[u32], splits: usize) -> bool {
    let mut pattern = [0; AllHands::MAX_SEESAW_CARDS];
    let Some(pattern) = pattern.get_mut(..block.len()) else {
        return false;
    };
    let least = block.iter().min().unwrap_or(&0);
    pattern
        .iter_mut()
        .zip(block)
        .for_each(|(own, card)| *own = (card - least) as u8);
    AllHands::seesaw(block.len()).distance(pattern) != Some(splits)
}

/// Tries to sort one cycle by splits, granting it every pivot that the other cards might give.
struct Judge<'a> {
    position: &'a Position,
    cycles: &'a Cycles,
    /// Whether the other cards may be anywhere, and not only at the places of their own cycles.
    anywhere: bool,
}

impl Judge<'_> {
    fn is_stuck(&self, cycle: Cycle) -> bool {
        if cycle.len > SHORT {
            return false;
        }
        let mut places = [cycle.first; SHORT];
        (1..cycle.len).for_each(|at| places[at] = self.position.next(places[at - 1]));
        !self.can_sort(&places[..cycle.len])
    }

    /// Whether some split of the cycle through `places` may be legal, and leaves two that can be sorted.
    fn can_sort(&self, places: &[usize]) -> bool {
        let len = places.len();
        let mut twice = [0; 2 * SHORT];
        twice[..len].copy_from_slice(places);
        twice[len..2 * len].copy_from_slice(places);
        let splits = |one: usize, other: usize| {
            self.may_swap(&twice[..=len], one, other)
                && (other == one + 1 || self.can_sort(&twice[one + 1..=other]))
                && (other + 1 == one + len || self.can_sort(&twice[other + 1..=one + len]))
        };
        (0..len).any(|one| (one + 1..len).any(|other| splits(one, other)))
    }

    /// Whether the cards at `ring[one]` and `ring[other]` may have a pivot. The ring ends as it begins.
    fn may_swap(&self, ring: &[usize], one: usize, other: usize) -> bool {
        let Position { target, homes, .. } = self.position;
        let card = |at: usize| target[ring[at + 1]] as usize;
        let places = ring[one].min(ring[other]) + 1..ring[one].max(ring[other]);
        let ranks = card(one).min(card(other)) + 1..card(one).max(card(other));
        if places.is_empty() || ranks.is_empty() {
            return false;
        }
        if (0..ring.len() - 1).any(|at| places.contains(&ring[at]) && ranks.contains(&card(at))) {
            return true;
        }
        // A pivot from outside needs a cycle with both a place and a rank between. Cycles whose names
        // share a bit are taken for one, which can only grant more pivots.
        let own = self.cycles.names[ring[0]];
        let bit = |place: usize| match self.cycles.names[place] {
            name if name == own && ring.contains(&place) => 0,
            _ if self.anywhere => 1,
            name => 1u64 << (name % u64::BITS),
        };
        let mut seen = (0, 0);
        for step in 0..places.len().max(ranks.len()) {
            seen.0 |= places.clone().nth(step).map_or(0, bit);
            seen.1 |= ranks
                .clone()
                .nth(step)
                .map_or(0, |rank| bit(homes[rank] as usize));
            if seen.0 & seen.1 != 0 {
                return true;
            }
        }
        false
    }
}
