//! Numbers that describe a hand, by which counts can be refined.

use std::str::FromStr;

use itertools::Itertools;
use serde::Serialize;
use strum::{Display, VariantArray};

use super::cycles::cycles;
use super::permutation::Hand;
use crate::{Error, Result, names};

/// A permutation statistic. Each is 0 for the empty hand.
///
/// ```
/// use seesaw_swap::hand::Statistic;
///
/// let statistic: Statistic = "major-index".parse()?;
/// assert_eq!(statistic.of(&"314652".parse()?), 1 + 4 + 5);
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Display, VariantArray, Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Statistic {
    /// The pairs of cards whose higher card lies to the left.
    Inversions,
    /// The cards that are higher than the next one.
    Descents,
    /// The sum of the places of the descents.
    MajorIndex,
    /// The cards that are higher than both their neighbours.
    Peaks,
    /// The first card.
    First,
    /// The last card.
    Last,
    /// The cycles, among which each card at home is one.
    Cycles,
    /// The cards at home.
    FixedPoints,
    /// The cards that are higher than the number of their place.
    Excedances,
    /// The cards that are higher than all to their left.
    LeftToRightMaxima,
    /// The length of a longest increasing subsequence.
    LongestIncreasing,
}

impl Statistic {
    /// Every statistic.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its value for a hand. Counting inversions takes time in the square of the cards.
    pub fn of(self, hand: &Hand) -> usize {
        let cards = hand.zero_based();
        let descents = cards.windows(2).positions(|pair| pair[0] > pair[1]);
        let with_places = cards.iter().zip(0..);
        match self {
            Self::Inversions => inversions(cards),
            Self::Descents => descents.count(),
            Self::MajorIndex => descents.map(|place| place + 1).sum(),
            Self::Peaks => {
                let is_peak = |three: &&[u32]| three[0] < three[1] && three[1] > three[2];
                cards.windows(3).filter(is_peak).count()
            }
            Self::First => hand.cards().next().unwrap_or(0) as usize,
            Self::Last => hand.cards().next_back().unwrap_or(0) as usize,
            Self::Cycles => cycles(cards).count(),
            Self::FixedPoints => with_places.filter(|&(&card, place)| card == place).count(),
            Self::Excedances => with_places.filter(|&(&card, place)| card > place).count(),
            Self::LeftToRightMaxima => left_to_right_maxima(hand),
            Self::LongestIncreasing => longest_increasing(cards),
        }
    }
}

impl FromStr for Statistic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        names::named(text, "statistics", Self::VARIANTS)
    }
}

fn inversions(cards: &[u32]) -> usize {
    let mut inversions = 0;
    for (place, card) in cards.iter().enumerate() {
        inversions += cards[place..].iter().filter(|later| *later < card).count();
    }
    inversions
}

fn left_to_right_maxima(hand: &Hand) -> usize {
    let mut highest = 0;
    let mut maxima = 0;
    for card in hand.cards() {
        if card > highest {
            highest = card;
            maxima += 1;
        }
    }
    maxima
}

/// Patience sorting: each card goes on the first pile whose top is higher, and the piles are counted.
fn longest_increasing(cards: &[u32]) -> usize {
    let mut tops: Vec<u32> = Vec::new();
    for &card in cards {
        let pile = tops.partition_point(|&top| top < card);
        match tops.get_mut(pile) {
            Some(top) => *top = card,
            None => tops.push(card),
        }
    }
    tops.len()
}
