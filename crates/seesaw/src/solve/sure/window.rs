//! The order pattern of a window, and its cycles.

use smallvec::SmallVec;

use crate::solve::crowded::is_crowded;

/// In a window, the card that has not been looked at. It is neither swapped nor used as a pivot.
pub(in crate::solve) const UNSEEN: u8 = u8::MAX;

/// The most places in a window. The proof shows that no more are ever needed.
pub(in crate::solve) const MAX_WINDOW: usize = 15;

/// The most swaps in a macro.
pub(super) const LONGEST_MACRO: usize = 8;

/// Swaps, as pairs of places in a window.
pub(in crate::solve) type Swaps = SmallVec<[(u8, u8); LONGEST_MACRO]>;

/// The name that the places of the path share, since they are in no closed cycle.
const PATH: u8 = u8::MAX;

/// The closed cycles of a window. A *split* is a swap of two cards of one cycle.
pub(super) struct WindowCycles {
    /// For each place, the lowest place of its cycle, or [`PATH`].
    names: [u8; MAX_WINDOW],
    /// How many cycles lie on consecutive places and are too short or too crowded for splits to sort.
    pub(super) stuck: usize,
    /// For each other cycle that is not a card at home, the number of splits that would sort it.
    pub(super) splits_needed: SmallVec<[u8; 8]>,
}

impl WindowCycles {
    pub(super) fn of(cards: &[u8]) -> Self {
        let mut cycles = Self {
            names: [PATH; MAX_WINDOW],
            stuck: 0,
            splits_needed: SmallVec::new(),
        };
        // `visited` and `members` are sets of places, with a bit for each.
        let mut visited = 0u32;
        for first in 0..cards.len() {
            let mut members = 0u32;
            let mut next_to_home = 0;
            let mut place = first;
            // The unseen card points past the end of the window, which stops the walk along a path.
            while place < cards.len() && visited & (1 << place) == 0 {
                visited |= 1 << place;
                members |= 1 << place;
                let home = usize::from(cards[place]);
                if place.abs_diff(home) == 1 {
                    next_to_home += 1;
                }
                place = home;
            }
            let len = members.count_ones();
            let is_new_cycle = len > 0 && place == first;
            if !is_new_cycle {
                continue;
            }
            for _ in 0..len {
                cycles.names[place] = first as u8;
                place = cards[place].into();
            }
            if len == 1 {
                continue;
            }
            // A cycle on consecutive places gets no pivot from outside. Splits alone cannot sort it
            // if it has under five cards, or if it is crowded.
            let is_consecutive = members >> first == (1 << len) - 1;
            if is_consecutive && (len < 5 || is_crowded(len as usize - next_to_home)) {
                cycles.stuck += 1;
            } else {
                cycles.splits_needed.push(len as u8 - 1);
            }
        }
        cycles
    }

    /// How many cycles are not a card at home.
    pub(super) fn unsorted(&self) -> usize {
        self.stuck + self.splits_needed.len()
    }

    /// Whether two places lie in one cycle, or both on the path.
    #[inline]
    pub(super) fn are_together(&self, one: usize, other: usize) -> bool {
        self.names[one] == self.names[other]
    }
}
