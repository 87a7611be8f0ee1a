//! Seeded chance. People keep seeds, so nothing here may change what one gives.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::Hand;

/// Hand number `index` of the endless list that `seed` names. Every hand of `n` cards is equally likely.
///
/// The result is the same on every platform and in every release.
///
/// ```
/// use seesaw_swap::game::deal::shuffled;
///
/// assert_eq!(shuffled(52, 7, 0), shuffled(52, 7, 0));
/// assert_ne!(shuffled(52, 7, 0), shuffled(52, 7, 1));
/// ```
pub fn shuffled(n: usize, seed: u64, index: u64) -> Hand {
    Dice::new(seed, index).shuffle(n)
}

/// The ChaCha8 stream `index` under the key that is `seed`, little-endian, followed by zeros.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64, index: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut stream = ChaCha8Rng::from_seed(key);
        stream.set_stream(index);
        Self(stream)
    }

    /// A number below `bound`, which is from 1 to 2^32 − 1. Words that would bias it are thrown away.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        let first_biased_word = u32::MAX - u32::MAX % bound;
        loop {
            let word = self.0.next_u32();
            if word < first_biased_word {
                return (word % bound) as usize;
            }
        }
    }

    /// The Fisher–Yates shuffle of the sorted hand, from left to right.
    pub(crate) fn shuffle(&mut self, n: usize) -> Hand {
        let mut cards: Vec<u32> = (0..n as u32).collect();
        for place in 1..n {
            cards.swap(place, self.below(place + 1));
        }
        Hand::from_zero_based(&cards)
    }
}
