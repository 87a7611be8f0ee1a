//! One move, and the moves that a hand allows.

use std::collections::BTreeMap;
use std::convert::Infallible;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;

use super::definition::Rule;
use super::error::MoveError;
use crate::Hand;

/// The places of a pattern, and the cards that lie there afterwards.
///
/// From 314652 to 614352 the JSON is `{"positions":[1,3,4],"cards":[6,4,3]}`. Under the see-saw rule
/// the middle place is always the pivot.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(SmallVec<[(u32, u32); 3]>);

impl Move {
    /// The move that lays each of `cards` at the matching one of `positions`, all counted from 1.
    ///
    /// There must be 2 to 8 positions in rising order, and as many different cards. A move belongs to
    /// no rule: [`Self::fits`] says whether it can be made on a hand, and [`Rule::move_between`]
    /// whether a rule allows its result.
    ///
    /// ```
    /// use seesaw_swap::rule::MoveError;
    /// use seesaw_swap::{Hand, Move, Rule};
    ///
    /// let permutation: Hand = "314652".parse()?;
    /// let swap = Move::new([1, 3, 4], [6, 4, 3])?;
    /// assert!(Rule::seesaw().moves(&permutation).contains(&swap));
    /// assert_eq!(permutation.after(&swap).to_string(), "614352");
    /// assert_eq!(Move::new([1, 3, 4], [6, 4, 6]), Err(MoveError::RepeatedCard(6)));
    /// # Ok::<(), seesaw_swap::Error>(())
    /// ```
    pub fn new(
        positions: impl IntoIterator<Item = usize>,
        cards: impl IntoIterator<Item = u32>,
    ) -> Result<Self, MoveError> {
        // One more than the limit is enough to show that a list is too long.
        let positions = positions
            .into_iter()
            .take(Rule::MAX_PATTERN_CARDS + 1)
            .collect_vec();
        let cards = cards
            .into_iter()
            .take(Rule::MAX_PATTERN_CARDS + 1)
            .collect_vec();
        if positions.len() != cards.len() {
            return Err(MoveError::UnequalLengths);
        }
        if !(2..=Rule::MAX_PATTERN_CARDS).contains(&positions.len()) {
            return Err(MoveError::Length);
        }
        if !positions.is_sorted_by(|earlier, later| earlier < later) {
            return Err(MoveError::PositionsOutOfOrder);
        }
        let mut laid = SmallVec::new();
        for (at, (&position, &card)) in positions.iter().zip(&cards).enumerate() {
            let position = u32::try_from(position).map_err(|_| MoveError::OutOfRange)?;
            if position == 0 || card == 0 {
                return Err(MoveError::OutOfRange);
            }
            if cards[..at].contains(&card) {
                return Err(MoveError::RepeatedCard(card));
            }
            laid.push((position - 1, card - 1));
        }
        Ok(Self(laid))
    }

    /// The move that lays `cards[i]` at `places[i]`, all counted from 0. The places rise.
    pub(crate) fn from_zero_based<C: Copy + Into<u32>>(places: &[usize], cards: &[C]) -> Self {
        let laid = places.iter().zip(cards);
        Self(
            laid.map(|(&place, &card)| (place as u32, card.into()))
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

    /// The card that lies at a place afterwards, if the place is one of the pattern's. Both count from 1.
    pub(crate) fn card_laid_at(&self, place: usize) -> Option<u32> {
        let index = self.positions().position(|position| position == place)?;
        self.cards().nth(index)
    }

    /// Whether `hand` holds this move's cards, in some order, in this move's places.
    pub fn fits(&self, hand: &Hand) -> bool {
        let is_laid = |held: &u32| self.0.iter().any(|(_, card)| card == held);
        self.zero_based()
            .all(|(place, _)| hand.zero_based().get(place).is_some_and(is_laid))
    }
}

/// A move as JSON has it.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Move")]
struct Fields<Positions, Cards> {
    positions: Positions,
    cards: Cards,
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let positions: SmallVec<[usize; Rule::MAX_PATTERN_CARDS]> = self.positions().collect();
        let cards: SmallVec<[u32; Rule::MAX_PATTERN_CARDS]> = self.cards().collect();
        let fields = Fields {
            positions: positions.as_slice(),
            cards: cards.as_slice(),
        };
        fields.serialize(serializer)
    }
}

/// Makes the same checks as [`Move::new`].
impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = Fields::<Vec<usize>, Vec<u32>>::deserialize(deserializer)?;
        Self::new(fields.positions, fields.cards).map_err(serde::de::Error::custom)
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
        let Ok(moves) = self.moves_while(hand, &mut |_| Ok::<(), Infallible>(()));
        moves
    }

    /// Like [`Self::moves`], but `allow` may stop it. That is asked at each occurrence, with the number of
    /// moves so far.
    pub(crate) fn moves_while<E>(
        &self,
        hand: &Hand,
        allow: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Vec<Move>, E> {
        let cards = hand.zero_based();
        // The effect of a move is the places that it changes, each with its new card.
        let mut by_effect = BTreeMap::<SmallVec<[_; 3]>, Move>::new();
        self.try_for_each_rewrite(cards, |places, laid| {
            let found = Move::from_zero_based(places, laid);
            let effect = found
                .zero_based()
                .filter(|&(place, card)| cards[place] != card)
                .collect();
            let kept = by_effect.entry(effect).or_insert_with(|| found.clone());
            if found.positions().lt(kept.positions()) {
                *kept = found;
            }
            allow(by_effect.len())
        })?;
        Ok(by_effect.into_values().collect())
    }

    /// The move that turns `from` into `to`, if there is one. It is the one that [`Self::moves`] lists.
    pub fn move_between(&self, from: &Hand, to: &Hand) -> Option<Move> {
        if from.len() != to.len() {
            return None;
        }
        let before = from.zero_based();
        let after = to.zero_based();
        let is_changed = |place: usize| before[place] != after[place];
        let changed = (0..before.len()).filter(|&place| is_changed(place)).count();

        let mut leftmost: Option<Move> = None;
        self.for_each_rewrite(before, |places, laid| {
            let agrees = places
                .iter()
                .zip(laid)
                .all(|(&place, &card)| after[place] == card);
            if !agrees || places.iter().filter(|&&place| is_changed(place)).count() < changed {
                return;
            }
            let found = Move::from_zero_based(places, laid);
            if leftmost
                .as_ref()
                .is_none_or(|kept| found.positions().lt(kept.positions()))
            {
                leftmost = Some(found);
            }
        });
        leftmost
    }
}
