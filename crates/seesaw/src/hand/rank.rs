//! The hands of n cards, numbered from 0 in lexicographic order. Cards count from 0 here.

/// The most cards whose hands can be numbered in 64 bits.
pub(crate) const MAX_CARDS: usize = 20;

/// n!, or `u64::MAX` when that is too large.
pub(crate) fn factorial(n: usize) -> u64 {
    (1..=n.min(MAX_CARDS + 1) as u64).fold(1, u64::saturating_mul)
}

/// The number of the pattern that `cards` form. They are distinct and below 32, and may have gaps.
#[inline]
pub(crate) fn rank<C: Copy + Into<u32>>(cards: &[C]) -> u64 {
    let mut later = cards.iter().fold(0u32, |set, &card| set | 1 << card.into());
    let mut rank = 0;
    for (place, &card) in cards.iter().enumerate() {
        let bit = 1 << card.into();
        later ^= bit;
        rank = rank * (cards.len() - place) as u64 + u64::from((later & (bit - 1)).count_ones());
    }
    rank
}

/// Fills `cards` with the hand numbered `rank`.
#[inline]
pub(crate) fn unrank(mut rank: u64, cards: &mut [u8]) {
    for place in (0..cards.len()).rev() {
        let choices = (cards.len() - place) as u64;
        let card = (rank % choices) as u8;
        rank /= choices;
        cards[place] = card;
        for later in &mut cards[place + 1..] {
            *later += u8::from(*later >= card);
        }
    }
}

/// Steps to the next hand, or returns false at the last one.
#[inline]
pub(crate) fn advance<C: Ord>(cards: &mut [C]) -> bool {
    let Some(rise) = cards.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        return false;
    };
    cards[rise + 1..].reverse();
    let next = rise + 1 + cards[rise + 1..].partition_point(|card| *card < cards[rise]);
    cards.swap(rise, next);
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_follow_lexicographic_order() {
        let (mut stepped, mut unranked) = ([0u8, 1, 2, 3, 4, 5], [0; 6]);
        for number in 0..720 {
            unrank(number, &mut unranked);
            assert_eq!((unranked, rank(&stepped)), (stepped, number));
            assert_eq!(rank(&stepped.map(|card| 3 * card + 1)), number);
            assert_eq!(advance(&mut stepped), number < 719);
        }
    }
}
