//! Cycles in which so many cards need two moves that splits alone are too few.

/// Whether a cycle of two or more places is crowded, if so many of its cards are not one off.
///
/// A swap spans two places at least, so a card one place from home must move twice. It also spans
/// two ranks, so a place whose card is one rank off must be swapped twice. But the k − 1 splits that
/// sort a cycle of k have only 2k − 2 ends, and so leave room for k − 2 such cards, or places. Either
/// count may be given.
#[inline]
pub(super) fn is_crowded(not_one_off: usize) -> bool {
    not_one_off < 2
}
