//! Hands as compact keys of hash tables. A key holds the whole hand, so no two hands share one.

use num_traits::AsPrimitive;
use smallvec::SmallVec;

/// The words that a key holds without the heap.
const INLINE_WORDS: usize = 2;
/// What an allocator is taken to add to each block.
const HEAP_OVERHEAD_BYTES: usize = 2 * size_of::<usize>();
/// An allowance for the rest of an entry in a hash table with small values. While a table grows it
/// holds its old buckets and twice as many new ones, seven eighths full.
const TABLE_OVERHEAD_BYTES: u64 = 90;

/// The cards of a hand, each in as few bits as the hand's size allows. Up to 24 cards need no heap.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Key(SmallVec<[u64; INLINE_WORDS]>);

/// The bits that a card takes in a hand of `n`.
fn bits_per_card(n: usize) -> u32 {
    n.next_power_of_two().trailing_zeros().max(1)
}

fn cards_per_word(n: usize) -> usize {
    (u64::BITS / bits_per_card(n)) as usize
}

impl Key {
    pub(crate) fn new<C: Copy + Into<u32>>(cards: &[C]) -> Self {
        let bits = bits_per_card(cards.len());
        let pack = |cards: &[C]| {
            let mut word = 0;
            for &card in cards.iter().rev() {
                word = word << bits | u64::from(card.into());
            }
            word
        };
        Self(
            cards
                .chunks(cards_per_word(cards.len()))
                .map(pack)
                .collect(),
        )
    }

    /// Makes this the key of the hand that `before` becomes when `laid[i]` goes to `places[i]`. Both
    /// keys are of `n` cards. It is quicker than packing that hand afresh, and allocates nothing.
    #[inline]
    pub(crate) fn set_to_rewritten(
        &mut self,
        before: &Self,
        n: usize,
        places: &[usize],
        laid: &[u16],
    ) {
        let bits = bits_per_card(n);
        let per_word = cards_per_word(n) as u32;
        let card_mask = (1 << bits) - 1;
        let words = self.0.as_mut_slice();
        words.copy_from_slice(&before.0);
        for (&place, &card) in places.iter().zip(laid) {
            let word = &mut words[(place as u32 / per_word) as usize];
            let shift = place as u32 % per_word * bits;
            *word &= !(card_mask << shift);
            *word |= u64::from(card) << shift;
        }
    }

    /// Writes the hand into `cards`, which has its length.
    pub(crate) fn unpack<C: Copy + 'static>(&self, cards: &mut [C])
    where
        u64: AsPrimitive<C>,
    {
        let bits = bits_per_card(cards.len());
        let per_word = cards_per_word(cards.len());
        for (cards, mut word) in cards.chunks_mut(per_word).zip(self.0.iter().copied()) {
            for card in cards {
                *card = (word & ((1 << bits) - 1)).as_();
                word >>= bits;
            }
        }
    }

    /// The bytes that a key for `n` cards takes, its part of the heap included.
    pub(crate) fn bytes(n: usize) -> u64 {
        let words = n.div_ceil(cards_per_word(n));
        let mut bytes = size_of::<Self>();
        if words > INLINE_WORDS {
            bytes += words * size_of::<u64>() + HEAP_OVERHEAD_BYTES;
        }
        bytes as u64
    }

    /// The most bytes that one entry of a hash table with these keys and small values accounts for.
    pub(crate) fn bytes_in_table(n: usize) -> u64 {
        Self::bytes(n) + TABLE_OVERHEAD_BYTES
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rewritten_key_is_the_key_of_the_rewritten_hand() {
        for n in [2, 16, 17, 24, 25, 100, 1000] {
            let mut cards: Vec<u16> = (0..n as u16).collect();
            let mut key = Key::new(&cards);
            for right in 1..n {
                let before = Key::new(&cards);
                let left = right / 2;
                cards.swap(left, right);
                key.set_to_rewritten(&before, n, &[left, right], &[cards[left], cards[right]]);
                assert_eq!(key, Key::new(&cards));
            }
        }
    }
}
