//! The searcher that finds macros: k legal swaps within a window that bring at least k cards home.
//!
//! Nothing here needs to be trusted, or to be complete. The checker replays what it finds, and a
//! macro that it misses only lets the window grow.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::window::{Swaps, UNSEEN, WindowCycles};
use crate::rule::swap::CardsBetween;

/// How far the search in one window has come.
#[derive(Default)]
struct WindowSearch {
    longest_tried: usize,
    found: Option<Swaps>,
}

thread_local! {
    /// Each window met so far, by its [`key`]. The proof shows that there are only some tens of
    /// thousands.
    static KNOWN: RefCell<FxHashMap<u64, WindowSearch>> = RefCell::default();
}

/// A macro of at most `longest` swaps for this window.
pub(super) fn find(window: &[u8], longest: usize) -> Option<Swaps> {
    KNOWN.with_borrow_mut(|known| {
        let progress = known.entry(key(window)).or_default();
        while progress.found.is_none() && progress.longest_tried < longest.min(window.len()) {
            progress.longest_tried += 1;
            progress.found = Searcher::run(window, progress.longest_tried);
        }
        match &progress.found {
            Some(swaps) if swaps.len() <= longest => Some(swaps.clone()),
            _ => None,
        }
    })
}

/// A window as a number: a 1 that marks its length, then four bits a card, with 15 for the unseen.
fn key(window: &[u8]) -> u64 {
    let mut key = 1;
    for &card in window {
        key = (key << 4) | u64::from(card & 15);
    }
    key
}

/// What a swap does to the cycles of its two cards.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Split,
    Merge,
}

/// Looks for a macro of one length.
///
/// Each split closes one more cycle. So if a window has c unsorted closed cycles, k splits bring k
/// cards home provided that at most c cycles are unsorted afterwards. That number is the
/// *allowance*. A merge costs two of it, and is tried only as the first swap, in a window whose
/// cycles are all closed.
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
        let cycles = WindowCycles::of(window);
        let allowance = cycles.unsorted();
        let mut found = searcher.try_splits(length, allowance);
        if !found && allowance >= 2 && !window.contains(&UNSEEN) {
            found = searcher.try_swaps(&cycles, Effect::Merge, length - 1, allowance - 2);
        }
        if !found {
            return None;
        }
        searcher.swaps.reverse();
        Some(searcher.swaps)
    }

    /// Whether exactly `splits` more splits can leave at most `allowance` closed cycles unsorted.
    fn try_splits(&mut self, splits: usize, allowance: usize) -> bool {
        let mut cycles = WindowCycles::of(&self.cards);
        if cycles.stuck > allowance {
            return false;
        }
        // At best, the rest of the allowance goes to the longest cycles. The others must be sorted.
        cycles.splits_needed.sort_unstable();
        let must_sort = cycles.unsorted().saturating_sub(allowance);
        let shortest_cycles = cycles.splits_needed[..must_sort].iter();
        let fewest_splits: usize = shortest_cycles.map(|&needed| usize::from(needed)).sum();
        if fewest_splits > splits {
            return false;
        }
        if splits == 0 {
            return true;
        }
        let is_new = self.seen.insert(key(&self.cards));
        is_new && self.try_swaps(&cycles, Effect::Split, splits - 1, allowance)
    }

    /// Tries each legal swap that has this effect, followed by `splits` splits.
    fn try_swaps(
        &mut self,
        cycles: &WindowCycles,
        wanted: Effect,
        splits: usize,
        allowance: usize,
    ) -> bool {
        for left in 0..self.cards.len() {
            if self.cards[left] == UNSEEN {
                continue;
            }
            let mut between = CardsBetween::default();
            for right in left + 1..self.cards.len() {
                if self.cards[right] == UNSEEN {
                    continue;
                }
                let effect = if cycles.are_together(left, right) {
                    Effect::Split
                } else {
                    Effect::Merge
                };
                if between.has_pivot(self.cards[left], self.cards[right]) && effect == wanted {
                    self.cards.swap(left, right);
                    if self.try_splits(splits, allowance) {
                        self.swaps.push((left as u8, right as u8));
                        return true;
                    }
                    self.cards.swap(left, right);
                }
                between.insert(self.cards[right]);
            }
        }
        false
    }
}
