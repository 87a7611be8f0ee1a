//! One move, and the moves that a hand allows.

use std::collections::BTreeMap;

use serde::ser::{Serialize, SerializeStruct, Serializer};
use smallvec::SmallVec;

use super::Rule;
use crate::Hand;

/// The places of a pattern, and the cards that lie there afterwards.
///
/// From 314652 to 614352 the JSON is `{"positions":[1,3,4],"cards":[6,4,3]}`. Under the see-saw rule
/// the middle place is always the pivot.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(SmallVec<[(u32, u32); 3]>);

impl Move {
    /// The move that lays `cards[i]` at `places[i]`, all counted from 0. The places rise.
    pub(crate) fn from_zero_based<C: Copy + Into<u32>>(places: &[usize], cards: &[C]) -> Self {
        Self(
            places
                .iter()
                .zip(cards)
                .map(|(&place, &card)| (place as u32, card.into()))
                .collect(),
        )
    }

    /// Each place with the card laid there, counted from 0.
    pub(crate) fn zero_based(&self) -> impl Iterator<Item = (usize, u32)> + Clone + '_ {
        self.0.iter().map(|&(place, card)| (place as usize, card))
    }

    /// The places of the pattern, from left to right.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = usize> + Clone + '_ {
        self.0.iter().map(|&(place, _)| place as usize + 1)
    }

    /// The cards that lie in those places afterwards.
    pub fn cards(&self) -> impl ExactSizeIterator<Item = u32> + Clone + '_ {
        self.0.iter().map(|&(_, card)| card + 1)
    }

    /// Whether `hand` holds this move's cards, in some order, in this move's places.
    pub fn fits(&self, hand: &Hand) -> bool {
        self.zero_based().all(|(place, _)| {
            hand.zero_based()
                .get(place)
                .is_some_and(|held| self.0.iter().any(|(_, card)| card == held))
        })
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Move", 2)?;
        fields.serialize_field(
            "positions",
            &self.positions().collect::<SmallVec<[_; 8]>>()[..],
        )?;
        fields.serialize_field("cards", &self.cards().collect::<SmallVec<[_; 8]>>()[..])?;
        fields.end()
    }
}

impl Hand {
    /// The hand after a move.
    ///
    /// # Panics
    ///
    /// If the move was made for another hand and does not [fit](Move::fits) this one.
    pub fn after(&self, played: &Move) -> Self {
        assert!(played.fits(self), "the move belongs to another hand");
        self.with_laid(played.zero_based())
    }
}

impl Rule {
    /// The legal moves from left to right, one for each hand that can be reached.
    ///
    /// Where several occurrences give the same hand, as several pivots do, the leftmost stands for all.
    /// With patterns of k cards this takes up to n^k steps.
    pub fn moves(&self, hand: &Hand) -> Vec<Move> {
        let cards = hand.zero_based();
        let mut by_effect = BTreeMap::<SmallVec<[_; 3]>, Move>::new();
        self.for_each_rewrite(cards, |places, laid| {
            let found = Move::from_zero_based(places, laid);
            let effect = found
                .zero_based()
                .filter(|&(place, card)| cards[place] != card)
                .collect();
            let kept = by_effect.entry(effect).or_insert_with(|| found.clone());
            if found.positions().lt(kept.positions()) {
                *kept = found;
            }
        });
        by_effect.into_values().collect()
    }

    /// The move that turns `from` into `to`, if there is one.
    pub fn move_between(&self, from: &Hand, to: &Hand) -> Option<Move> {
        self.moves(from)
            .into_iter()
            .find(|legal| from.after(legal) == *to)
    }
}
