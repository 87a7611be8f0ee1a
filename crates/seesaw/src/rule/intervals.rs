//! Doubly adjacent patterns, and the ways in which they overlap.
//!
//! An occurrence is an *interval*: neighbouring places that hold consecutive ranks. If two occurrences share
//! a place and neither holds the other, then the end of the first is the start of the second, and those
//! cards are either the top of the first and the bottom of the second, or the other way about. So 132 and
//! 213 overlap, rising, in 1 3 2 4.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::pattern::Pattern;

/// A pattern, with its cards counted from 0.
pub(crate) type Cards = Vec<u16>;

/// The cards that two overlapping occurrences share.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Overlap {
    /// Whether the second occurrence is the higher.
    pub(crate) rising: bool,
    pub(crate) shared: Cards,
}

pub(crate) fn cards(pattern: &Pattern) -> Cards {
    pattern
        .zero_based()
        .iter()
        .map(|&card| card as u16)
        .collect()
}

/// Those of `patterns` that hold no other.
pub(crate) fn minimal<'a>(patterns: impl Iterator<Item = &'a Pattern>) -> Vec<Cards> {
    let mut minimal = FxHashMap::default();
    for pattern in patterns.sorted_by_key(|pattern| pattern.len()) {
        let pattern = cards(pattern);
        if find(&pattern, &minimal, pattern.len()).is_none() {
            minimal.insert(pattern, ());
        }
    }
    minimal.into_keys().collect()
}

/// The overlaps in which `pattern` can come second.
pub(crate) fn heads(pattern: &[u16]) -> impl Iterator<Item = Overlap> {
    (1..pattern.len()).filter_map(|length| {
        let extreme = Extreme::of(&pattern[..length], pattern.len())?;
        Some(Overlap {
            rising: !extreme.is_top,
            shared: extreme.pattern,
        })
    })
}

/// The overlaps in which `pattern` can come first.
pub(crate) fn tails(pattern: &[u16]) -> impl Iterator<Item = Overlap> {
    (1..pattern.len()).filter_map(|start| {
        let extreme = Extreme::of(&pattern[start..], pattern.len())?;
        Some(Overlap {
            rising: extreme.is_top,
            shared: extreme.pattern,
        })
    })
}

/// A piece of a pattern that holds just its highest cards, or just its lowest.
struct Extreme {
    is_top: bool,
    pattern: Cards,
}

impl Extreme {
    /// `piece`, if it is the top or the bottom of a pattern of `k` cards.
    fn of(piece: &[u16], k: usize) -> Option<Self> {
        let low = *piece.iter().min()?;
        let high = *piece.iter().max()?;
        let is_bottom = usize::from(high) + 1 == piece.len();
        let is_top = usize::from(low) + piece.len() == k;
        if !is_bottom && !is_top {
            return None;
        }
        Some(Self {
            is_top,
            pattern: piece.iter().map(|card| card - low).collect(),
        })
    }
}

/// An interval of a hand that forms one of the keys of a map.
pub(crate) struct Occurrence<'a, T> {
    /// Its first place.
    pub(crate) start: usize,
    /// Its lowest card.
    pub(crate) low: u16,
    /// What the map has for its pattern.
    pub(crate) value: &'a T,
}

/// The first interval of `hand` that forms one of `patterns`, which have at most `longest` cards.
pub(crate) fn find<'a, T>(
    hand: &[u16],
    patterns: &'a FxHashMap<Cards, T>,
    longest: usize,
) -> Option<Occurrence<'a, T>> {
    let mut pattern = Cards::new();
    for start in 0..hand.len() {
        let mut low = hand[start];
        let mut high = hand[start];
        for end in start + 1..hand.len().min(start + longest) {
            low = low.min(hand[end]);
            high = high.max(hand[end]);
            let is_interval = usize::from(high - low) == end - start;
            if is_interval {
                pattern.clear();
                pattern.extend(hand[start..=end].iter().map(|card| card - low));
                if let Some(value) = patterns.get(&pattern) {
                    return Some(Occurrence { start, low, value });
                }
            }
        }
    }
    None
}
