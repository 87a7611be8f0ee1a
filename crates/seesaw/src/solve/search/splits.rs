//! Whether splits alone might sort one cycle. Cards and places count from 0 here.
//!
//! The test grants the cycle every pivot that the other cards might give it. So it may pass a cycle
//! that cannot be sorted, but a cycle that it calls stuck really is.

use std::ops::Range;

use super::cycles::{Cycle, Cycles, Position};

/// Cycles up to this length are tried in every way. Longer ones are only tested for being crowded.
const MAX_TRIED: usize = 7;

/// Where the cards of the other cycles may be while this one is sorted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OtherCards {
    /// Each keeps to the places of its own cycle.
    InOwnCycles,
    /// They may be at any of the other places.
    Anywhere,
}

/// Whether it is certain that splits cannot sort `cycle`.
#[inline]
pub(super) fn is_stuck(
    cycle: Cycle,
    other_cards: OtherCards,
    position: &Position,
    cycles: &Cycles,
) -> bool {
    if cycle.crowded {
        return true;
    }
    if cycle.len > MAX_TRIED {
        return false;
    }
    let mut places = [cycle.first; MAX_TRIED];
    for at in 1..cycle.len {
        places[at] = position.home(places[at - 1]);
    }
    let search = SplitSearch {
        position,
        cycles,
        other_cards,
    };
    !search.may_sort(&places[..cycle.len])
}

struct SplitSearch<'a> {
    position: &'a Position,
    cycles: &'a Cycles,
    other_cards: OtherCards,
}

impl SplitSearch<'_> {
    /// Whether splits may sort the cycle in which each of `places` holds the card that belongs at
    /// the next, and the last holds the card of the first.
    fn may_sort(&self, places: &[usize]) -> bool {
        // With the places written out twice, each piece of the cycle is a slice. For example,
        // swapping the cards at b and d in a b c d e a b c d e leaves the cycles c d and e a b.
        let len = places.len();
        let mut twice = [0; 2 * MAX_TRIED];
        for (at, &place) in places.iter().enumerate() {
            twice[at] = place;
            twice[len + at] = place;
        }
        for one in 0..len {
            for other in one + 1..len {
                if !self.may_swap(&twice[..=len], one, other) {
                    continue;
                }
                let inner = &twice[one + 1..=other];
                let outer = &twice[other + 1..=one + len];
                let may_sort_piece = |piece: &[usize]| piece.len() == 1 || self.may_sort(piece);
                if may_sort_piece(inner) && may_sort_piece(outer) {
                    return true;
                }
            }
        }
        false
    }

    /// Whether the cards at `ring[one]` and `ring[other]` may have a pivot.
    ///
    /// The ring lists the places of a cycle, and then its first place again.
    fn may_swap(&self, ring: &[usize], one: usize, other: usize) -> bool {
        let card = |at: usize| self.position.target[ring[at + 1]] as usize;
        let places = strictly_between(ring[one], ring[other]);
        let ranks = strictly_between(card(one), card(other));
        if places.is_empty() || ranks.is_empty() {
            return false;
        }
        let is_pivot = |at: usize| places.contains(&ring[at]) && ranks.contains(&card(at));
        (0..ring.len() - 1).any(is_pivot) || self.may_have_outside_pivot(ring, places, ranks)
    }

    /// Whether a card outside the ring may come to one of `places` while it has one of `ranks`.
    ///
    /// That needs a cycle that has both such a place and such a rank.
    #[inline]
    fn may_have_outside_pivot(
        &self,
        ring: &[usize],
        mut places: Range<usize>,
        mut ranks: Range<usize>,
    ) -> bool {
        // Sets of cycles are kept as bits. Cycles whose names share a bit are taken for one, which
        // can only grant more pivots.
        let own_name = self.cycles.names[ring[0]];
        let cycle_bit = |place: usize| -> u64 {
            let name = self.cycles.names[place];
            if name == own_name && ring.contains(&place) {
                return 0;
            }
            match self.other_cards {
                OtherCards::Anywhere => 1,
                OtherCards::InOwnCycles => 1 << (name % u64::BITS),
            }
        };
        // Going through both ranges in step finds a shared cycle early, as there usually is one.
        let mut with_a_place = 0;
        let mut with_a_rank = 0;
        while !places.is_empty() || !ranks.is_empty() {
            if let Some(place) = places.next() {
                with_a_place |= cycle_bit(place);
            }
            if let Some(rank) = ranks.next() {
                with_a_rank |= cycle_bit(self.position.homes[rank] as usize);
            }
            if with_a_place & with_a_rank != 0 {
                return true;
            }
        }
        false
    }
}

#[inline]
fn strictly_between(one: usize, other: usize) -> Range<usize> {
    one.min(other) + 1..one.max(other)
}
