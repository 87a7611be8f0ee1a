//! What is learnt of the hands at one distance: their number, and a sample of them.

use serde::{Deserialize, Serialize};

use crate::Hand;

/// The hands at one distance, or those of them that lie in one piece of the table.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Level {
    pub count: u64,
    /// The lexicographic indices of some of the hands. Checkpoints call this field `ranks`.
    #[serde(rename = "ranks")]
    pub sample: Vec<u64>,
}

impl Level {
    /// Adds another piece of the same level, and keeps a sample of at most `listed` hands.
    ///
    /// The hands kept are those with the least [`sampling_key`], so the result does not depend on the
    /// order in which threads or workers deliver the pieces.
    pub fn merge(&mut self, piece: Self, listed: usize) {
        self.count += piece.count;
        self.sample.extend(piece.sample);
        self.sample.sort_by_key(|&index| sampling_key(index));
        self.sample.truncate(listed);
    }

    /// Up to `listed` of the hands, in lexicographic order.
    pub fn hands(&self, n: usize, listed: usize) -> Vec<Hand> {
        let mut indices: Vec<u64> = self.sample.iter().copied().take(listed).collect();
        indices.sort_unstable();
        indices
            .into_iter()
            .map(|index| Hand::at_index(n, index))
            .collect()
    }
}

/// A hash of a hand's index. No two hands share one, and consecutive indices get keys far apart.
fn sampling_key(index: u64) -> u64 {
    /// 2^64 divided by the golden ratio. It is odd, so multiplying by it loses nothing.
    const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
    (index + 1).wrapping_mul(MULTIPLIER)
}

/// Up to `listed` evenly spaced numbers below `count`, rising. Two below 100 are 25 and 75.
pub(super) fn evenly_spaced(count: u64, listed: usize) -> impl Iterator<Item = u64> {
    let picks = count.min(listed as u64);
    (0..picks).map(move |pick| (2 * pick + 1) * count / (2 * picks))
}

/// The positions, in a run of words, of some of its set bits.
///
/// `picks` says which, in rising order: 0 is the first set bit, 1 the second, and so on. So picks 0 and
/// 2 of the word `0b11010` are at positions 1 and 4.
pub(super) fn positions_of_set_bits(
    words: impl Iterator<Item = u64>,
    picks: impl Iterator<Item = u64>,
) -> Vec<u64> {
    let mut picks = picks.peekable();
    let mut positions = Vec::new();
    let mut ones_before = 0;
    for (word_number, word) in words.enumerate() {
        let ones_through = ones_before + u64::from(word.count_ones());
        while let Some(pick) = picks.next_if(|&pick| pick < ones_through) {
            let mut rest = word;
            for _ in ones_before..pick {
                // This clears the lowest set bit.
                rest &= rest - 1;
            }
            positions.push(64 * word_number as u64 + u64::from(rest.trailing_zeros()));
        }
        if picks.peek().is_none() {
            break;
        }
        ones_before = ones_through;
    }
    positions
}
