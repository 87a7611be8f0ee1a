//! The searcher that finds macros: k legal swaps within a window that bring at least k cards home.
//!
//! Nothing here needs to be trusted, or to be complete. The checker replays what it finds, and a macro
//! that it misses only lets the window grow.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

/// In a window, the card that has not been looked at. It is neither swapped nor used as a pivot.
pub(in crate::solve) const UNSEEN: u8 = u8::MAX;

/// Swaps, as pairs of places in a window.
pub(super) type Swaps = SmallVec<[(u8, u8); 8]>;

/// The most places in a window.
pub(in crate::solve) const MAX_WINDOW: usize = 15;

thread_local! {
    /// For each window met so far, the greatest length tried, and the macro if there is one. The proof
    /// shows that there are only some tens of thousands of windows.
    static KNOWN: RefCell<FxHashMap<u64, (usize, Option<Swaps>)>> = RefCell::default();
}

/// A macro of at most `longest` swaps for this window.
pub(super) fn find(window: &[u8], longest: usize) -> Option<Swaps> {
    KNOWN.with_borrow_mut(|known| {
        let (tried, found) = known.entry(key(window)).or_default();
        while found.is_none() && *tried < longest.min(window.len()) {
            *tried += 1;
            *found = Searcher::run(window, *tried);
        }
        found
            .as_ref()
            .filter(|swaps| swaps.len() <= longest)
            .cloned()
    })
}

fn key(window: &[u8]) -> u64 {
    window
        .iter()
        .fold(1, |key, &card| key << 4 | u64::from(card & 15))
}

/// Looks for a macro of one length.
///
/// Each split closes one more cycle, so after k splits of a window that had c closed cycles, k cards are
/// home unless more than c cycles are still unsorted. That allowance is the *spare*. A merge costs two
/// of it, and is tried only as the first swap, in a window whose cycles are all closed.
struct Searcher {
    cards: Vec<u8>,
    seen: FxHashSet<u64>,
    /// The macro, from its last swap to its first.
    swaps: Swaps,
}

impl Searcher {
    fn run(window: &[u8], length: usize) -> Option<Swaps> {
        let mut searcher = Self {
            cards: window.to_vec(),
            seen: FxHashSet::default(),
            swaps: Swaps::new(),
        };
        let shape = Shape::of(window);
        let spare = shape.stuck + shape.splits.len();
        let may_merge = spare >= 2 && !window.contains(&UNSEEN);
        let found = searcher.split(length, spare)
            || may_merge && searcher.try_swaps(&shape, true, length - 1, spare - 2);
        found.then(|| searcher.swaps.iter().rev().copied().collect())
    }

    /// Whether exactly `left` more splits can leave at most `spare` closed cycles unsorted.
    fn split(&mut self, left: usize, spare: usize) -> bool {
        let mut shape = Shape::of(&self.cards);
        let Some(spare_to_choose) = spare.checked_sub(shape.stuck) else {
            return false;
        };
        shape.splits.sort_unstable();
        if shape
            .splits
            .iter()
            .rev()
            .skip(spare_to_choose)
            .map(|&splits| usize::from(splits))
            .sum::<usize>()
            > left
        {
            return false;
        }
        left == 0
            || self.seen.insert(key(&self.cards)) && self.try_swaps(&shape, false, left - 1, spare)
    }

    /// Tries each legal merge, or each legal split, followed by `left` splits.
    fn try_swaps(&mut self, shape: &Shape, merge: bool, left: usize, spare: usize) -> bool {
        for one in 0..self.cards.len() {
            let mut between = 0u32;
            for other in one + 1..self.cards.len() {
                let (low, high) = (
                    self.cards[one].min(self.cards[other]),
                    self.cards[one].max(self.cards[other]),
                );
                if high == UNSEEN {
                    continue;
                }
                if between & ((1 << high) - (1 << low)) != 0
                    && (shape.names[one] != shape.names[other]) == merge
                {
                    self.cards.swap(one, other);
                    if self.split(left, spare) {
                        self.swaps.push((one as u8, other as u8));
                        return true;
                    }
                    self.cards.swap(one, other);
                }
                between |= 1 << self.cards[other];
            }
        }
        false
    }
}

/// The cycles of a window.
struct Shape {
    /// For each place, a name for its cycle.
    names: [u8; MAX_WINDOW],
    /// How many closed cycles lie on consecutive places and are too short or too crowded for splits to sort.
    stuck: usize,
    /// The splits that each other closed cycle needs, if it needs any.
    splits: SmallVec<[u8; 8]>,
}

impl Shape {
    fn of(cards: &[u8]) -> Self {
        let mut shape = Self {
            names: [UNSEEN; MAX_WINDOW],
            stuck: 0,
            splits: SmallVec::new(),
        };
        let mut passed = 0u32;
        for first in 0..cards.len() {
            let (mut place, mut members, mut near) = (first, 0u32, 0);
            while place < cards.len() && passed >> place & 1 == 0 {
                (passed, members) = (passed | 1 << place, members | 1 << place);
                near += u32::from(place.abs_diff(cards[place].into()) == 1);
                place = cards[place].into();
            }
            let len = members.count_ones();
            if place != first || len == 0 {
                continue;
            }
            for _ in 0..len {
                shape.names[place] = first as u8;
                place = cards[place].into();
            }
            match len {
                1 => {}
                _ if members >> first == (1 << len) - 1 && (len < 5 || near + 1 >= len) => {
                    shape.stuck += 1
                }
                _ => shape.splits.push(len as u8 - 1),
            }
        }
        shape
    }
}
