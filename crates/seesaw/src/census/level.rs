//! What is learnt of the hands at one distance: their number, and some of them.

use serde::{Deserialize, Serialize};

use crate::Hand;

/// The hands at one distance, or those of them in one piece of the table.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Level {
    pub count: u64,
    /// The lexicographic ranks of some of the hands.
    pub ranks: Vec<u64>,
}

impl Level {
    /// Adds another piece and keeps `listed` hands. The order of the pieces does not matter.
    pub fn absorb(&mut self, piece: Self, listed: usize) {
        self.count += piece.count;
        self.ranks.extend(piece.ranks);
        self.ranks.sort_by_key(|&rank| lot(rank));
        self.ranks.truncate(listed);
    }

    /// Up to `listed` of the hands, in order.
    pub fn hands(&self, n: usize, listed: usize) -> Vec<Hand> {
        let mut ranks = self.ranks[..listed.min(self.ranks.len())].to_vec();
        ranks.sort_unstable();
        ranks
            .into_iter()
            .map(|rank| Hand::numbered(n, rank))
            .collect()
    }
}

/// A hand's place in the draw. No two hands share one, and neighbours lie far apart.
fn lot(rank: u64) -> u64 {
    (rank + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// Up to `listed` evenly spaced numbers below `count`, rising.
pub(super) fn spread(count: u64, listed: usize) -> impl Iterator<Item = u64> {
    let picks = count.min(listed as u64);
    (0..picks).map(move |pick| (2 * pick + 1) * count / (2 * picks))
}

/// Finds the set bits numbered `picks`, which rise, and gives their places in the run of words.
pub(super) fn select(
    words: impl Iterator<Item = u64>,
    picks: impl Iterator<Item = u64>,
) -> Vec<u64> {
    let (mut picks, mut passed, mut places) = (picks.peekable(), 0, Vec::new());
    for (word, index) in words.zip(0..) {
        let end = passed + u64::from(word.count_ones());
        while let Some(pick) = picks.next_if(|&pick| pick < end) {
            let rest = (passed..pick).fold(word, |rest, _| rest & (rest - 1));
            places.push(64 * index + u64::from(rest.trailing_zeros()));
        }
        if picks.peek().is_none() {
            break;
        }
        passed = end;
    }
    places
}
