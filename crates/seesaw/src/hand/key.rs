//! Hands as compact keys of hash tables. A key holds the whole hand, so no two hands share one.

use num_traits::AsPrimitive;
use smallvec::SmallVec;

/// The cards of a hand, each in as few bits as the hand's size allows. Up to 24 cards need no heap.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Key(SmallVec<[u64; 2]>);

/// The bits that a card takes in a hand of `n`, and the cards that fit in a word.
fn layout(n: usize) -> (u32, usize) {
    let bits = n.next_power_of_two().trailing_zeros().max(1);
    (bits, (u64::BITS / bits) as usize)
}

impl Key {
    pub(crate) fn new<C: Copy + Into<u32>>(cards: &[C]) -> Self {
        let (bits, per_word) = layout(cards.len());
        let word = |cards: &[C]| {
            cards
                .iter()
                .rfold(0, |word, &card| word << bits | u64::from(card.into()))
        };
        Self(cards.chunks(per_word).map(word).collect())
    }

    /// Writes the hand into `cards`, which has its length.
    pub(crate) fn unpack<C: Copy + 'static>(&self, cards: &mut [C])
    where
        u64: AsPrimitive<C>,
    {
        let (bits, per_word) = layout(cards.len());
        for (cards, mut word) in cards.chunks_mut(per_word).zip(self.0.iter().copied()) {
            for card in cards {
                *card = (word & ((1 << bits) - 1)).as_();
                word >>= bits;
            }
        }
    }

    /// The bytes that a key for `n` cards takes, its part of the heap included.
    pub(crate) fn bytes(n: usize) -> u64 {
        let words = n.div_ceil(layout(n).1);
        (size_of::<Self>() + if words > 2 { 8 * words + 16 } else { 0 }) as u64
    }

    /// The most bytes that one entry of a hash table with these keys and small values accounts for.
    ///
    /// While a table grows it holds its old buckets and twice as many new ones, seven eighths full.
    pub(crate) fn bytes_in_table(n: usize) -> u64 {
        Self::bytes(n) + 90
    }
}
