//! Doubly adjacent patterns, and the ways in which they overlap.
//!
//! An occurrence is an *interval*: neighbouring places that hold consecutive ranks. If two occurrences share
//! a place and neither holds the other, then the end of the first is the start of the second, and those
//! cards are either the top of the first and the bottom of the second, or the other way about. So 132 and
//! 213 overlap, rising, in 1 3 2 4.

use std::ops::Range;

use rustc_hash::FxHashMap;

/// A pattern, with its cards counted from 0.
pub(super) type Cards = Vec<u16>;

/// The cards that two overlapping occurrences share.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Overlap {
    /// Whether the second occurrence is the higher.
    pub(super) rising: bool,
    pub(super) shared: Cards,
}

pub(super) fn cards(hand: &crate::Hand) -> Cards {
    hand.zero_based().iter().map(|&card| card as u16).collect()
}

/// The overlaps in which `pattern` can come second.
pub(super) fn heads(pattern: &[u16]) -> impl Iterator<Item = Overlap> {
    (1..pattern.len()).filter_map(|length| {
        let (top, shared) = at_an_extreme(&pattern[..length], pattern.len())?;
        Some(Overlap {
            rising: !top,
            shared,
        })
    })
}

/// The overlaps in which `pattern` can come first.
pub(super) fn tails(pattern: &[u16]) -> impl Iterator<Item = Overlap> {
    (1..pattern.len()).filter_map(|start| {
        let (top, shared) = at_an_extreme(&pattern[start..], pattern.len())?;
        Some(Overlap {
            rising: top,
            shared,
        })
    })
}

/// If `piece` is the top or the bottom of `k` cards: whether it is the top, and its pattern.
fn at_an_extreme(piece: &[u16], k: usize) -> Option<(bool, Cards)> {
    let (low, high) = (*piece.iter().min()?, *piece.iter().max()?);
    let extreme = usize::from(high) + 1 == piece.len() || usize::from(low) + piece.len() == k;
    extreme.then(|| (low > 0, piece.iter().map(|card| card - low).collect()))
}

/// The first interval of `hand` that forms one of `patterns`, which have at most `longest` cards: its
/// places, its lowest card and what the pattern maps to.
pub(super) fn find<'a, T>(
    hand: &[u16],
    patterns: &'a FxHashMap<Cards, T>,
    longest: usize,
) -> Option<(Range<usize>, u16, &'a T)> {
    let mut pattern = Cards::new();
    for start in 0..hand.len() {
        let (mut low, mut high) = (hand[start], hand[start]);
        for end in start + 1..hand.len().min(start + longest) {
            (low, high) = (low.min(hand[end]), high.max(hand[end]));
            if usize::from(high - low) == end - start {
                pattern.clear();
                pattern.extend(hand[start..=end].iter().map(|card| card - low));
                if let Some(found) = patterns.get(&pattern) {
                    return Some((start..end + 1, low, found));
                }
            }
        }
    }
    None
}
