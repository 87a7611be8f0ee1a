//! Rough figures for the size of work, from which it is planned or refused.

use num_bigint::BigUint;

use crate::Hand;
use crate::hand::key::Key;
use crate::hand::lex;

/// What the allocator adds to each block on the heap.
const BLOCK_OVERHEAD: u64 = 16;

/// The unused room that one entry of a hash table or a search tree accounts for, for each value in it.
const MAP_SLACK: u64 = 32;

const fn bytes_of<T>() -> u64 {
    size_of::<T>() as u64
}

/// The bytes of a block on the heap that holds `count` values.
fn block_of<T>(count: usize) -> u64 {
    BLOCK_OVERHEAD + count as u64 * bytes_of::<T>()
}

/// The number of ways to choose k of n things, roughly.
pub(super) fn binomial(n: usize, k: usize) -> f64 {
    let factors = (0..k).map(|i| n.saturating_sub(i) as f64 / (i + 1) as f64);
    factors.product::<f64>().round()
}

/// The bytes of a hand of `n` cards in a list, with a number beside it.
pub(super) fn listed_hand_bytes(n: usize) -> u64 {
    bytes_of::<(Hand, usize)>() + block_of::<u32>(n)
}

/// The bytes of an entry in a hash table from one hand of `n` cards to another.
pub(super) fn mapped_hand_bytes(n: usize) -> u64 {
    2 * (listed_hand_bytes(n) + MAP_SLACK)
}

/// The bytes that a search takes for each hand of `n` cards: a hash, a key and a distance, in a list
/// that may just have doubled, and at most two bytes a card on the heap. A key of up to 24 cards
/// needs no heap, and there that last share stands for the hash table's index.
pub(super) fn searched_hand_bytes(n: usize) -> u64 {
    2 * bytes_of::<(u64, Key, usize)>() + block_of::<u16>(n)
}

/// The bytes of a value that holds two hands of `n` cards, in a list that may just have doubled.
pub(super) fn pair_of_hands_bytes<T>(n: usize) -> u64 {
    2 * bytes_of::<T>() + 2 * block_of::<u32>(n)
}

/// The bytes of a reduction of `n` cards in a rewriting system. Both its sides are held twice while
/// it is being found, in a search tree and with a number beside them.
pub(super) fn reduction_bytes(n: usize) -> u64 {
    let side = bytes_of::<Vec<u16>>() + block_of::<u16>(n);
    4 * side + MAP_SLACK + bytes_of::<usize>()
}

/// The bytes of `count` whole numbers, each at most n!.
pub(super) fn numbers_bytes(count: u64, n: usize) -> u64 {
    if n <= lex::MAX_CARDS {
        return count.saturating_mul(bytes_of::<u64>());
    }
    // n! is less than n^n, and a number that grows by additions may have two digits to spare.
    let bits = n as u64 * u64::from(n.ilog2() + 1);
    count.saturating_mul(bytes_of::<BigUint>() + block_of::<u64>(2) + bits / 8)
}

/// The bytes of a state of so many words in a table of avoiders, with its count, which is at most
/// `unlaid`!. Its entry is a hash, a pointer and a position, and lists grow by doubling.
pub(super) fn state_bytes(words: usize, unlaid: usize) -> u64 {
    let entry = bytes_of::<(u64, Box<[u32]>, usize, BigUint)>();
    let count_digits = unlaid * (usize::BITS - unlaid.leading_zeros()) as usize / 64 + 1;
    3 * entry / 2 + block_of::<u32>(words) + block_of::<u64>(count_digits)
}

/// These estimates decide which method a term takes under a memory limit, so they must not drift.
#[cfg(all(test, target_pointer_width = "64"))]
#[test]
fn the_estimates_have_their_known_values() {
    assert_eq!(listed_hand_bytes(10), 88);
    assert_eq!(mapped_hand_bytes(10), 240);
    assert_eq!(searched_hand_bytes(10), 116);
    // A reduction is two hands and its dashes.
    assert_eq!(pair_of_hands_bytes::<(Hand, Hand, Vec<usize>)>(10), 256);
    assert_eq!(reduction_bytes(10), 280);
    assert_eq!(numbers_bytes(3, 20), 24);
    assert_eq!(numbers_bytes(1, 24), 71);
}
