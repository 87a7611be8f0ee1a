//! The cycles of a hand.

use smallvec::SmallVec;

use super::permutation::Hand;

/// The places of a cycle, counted from 0. The lowest comes first, and each holds the card that belongs at
/// the next.
pub(crate) type Cycle = SmallVec<[usize; 8]>;

/// The cycles of a row of cards that count from 0, in the order of their lowest places. A card at home is
/// a cycle. A place whose card is too high for the row is in none.
pub(crate) fn cycles(row: &[u32]) -> impl Iterator<Item = Cycle> {
    let is_too_high = |&card: &u32| card as usize >= row.len();
    let mut is_visited: SmallVec<[bool; 64]> = row.iter().map(is_too_high).collect();
    (0..row.len()).filter_map(move |first| {
        if is_visited[first] {
            return None;
        }
        let mut cycle = Cycle::new();
        let mut place = first;
        while !is_visited[place] {
            is_visited[place] = true;
            cycle.push(place);
            place = row[place] as usize;
        }
        Some(cycle)
    })
}

impl Hand {
    /// The cycles of the permutation, each from its lowest card on. A card at home is a cycle.
    ///
    /// ```
    /// let hand: seesaw_swap::Hand = "314652".parse()?;
    /// assert_eq!(hand.cycles().collect::<Vec<_>>(), [vec![1, 3, 4, 6, 2], vec![5]]);
    /// # Ok::<(), seesaw_swap::Error>(())
    /// ```
    pub fn cycles(&self) -> impl Iterator<Item = Vec<u32>> {
        let cards_of = |cycle: Cycle| cycle.iter().map(|&place| place as u32 + 1).collect();
        cycles(self.zero_based()).map(cards_of)
    }
}
