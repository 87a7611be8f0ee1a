//! The type of a hand, with its symmetries, its index and its printed form.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::HandError;
use super::{check, lex};
use crate::text::push_numbers;

/// The cards 1 to n in a row: a permutation in one-line notation.
///
/// Hands of one size are ordered lexicographically. In JSON a hand is an array of numbers from 1.
///
/// ```
/// use seesaw_swap::Hand;
///
/// let hand = Hand::new([3, 1, 4, 6, 5, 2])?;
/// assert_eq!(hand.to_string(), "314652");
/// assert_eq!(hand.inverse().to_string(), "261354");
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[doc(alias = "Permutation")]
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Vec<u32>"))]
pub struct Hand(pub(super) Vec<u32>);

impl Hand {
    /// The most cards that a hand may be read with.
    pub const MAX_CARDS: usize = 10_000_000;

    /// The hand with these cards, which must be 1 to n, each once.
    pub fn new(cards: impl IntoIterator<Item = u32>) -> Result<Self, HandError> {
        let cards = cards.into_iter().take(Self::MAX_CARDS + 1).collect();
        Self::counted_from(1, cards)
    }

    /// The hand with these cards, which must be `first`, `first + 1` and so on, each once.
    pub(super) fn counted_from(first: u32, mut cards: Vec<u32>) -> Result<Self, HandError> {
        if cards.len() > Self::MAX_CARDS {
            return Err(HandError::too_many_cards());
        }
        if !check::is_permutation(&cards, first) {
            return Err(check::diagnose(&cards, first));
        }
        for card in &mut cards {
            *card -= first;
        }
        Ok(Self(cards))
    }

    /// The hand with these cards, which count from 0 if there is a 0 and otherwise from 1. With
    /// `relabel` they may have gaps.
    pub(crate) fn from_row(cards: Vec<u32>, relabel: bool) -> Result<Self, HandError> {
        if !relabel || cards.len() > Self::MAX_CARDS {
            let first = if cards.contains(&0) { 0 } else { 1 };
            return Self::counted_from(first, cards);
        }
        match check::repeated_card(&cards) {
            Some(fault) => Err(fault),
            None => Ok(Self::standardise(&cards)),
        }
    }

    /// The hand with these cards, which the caller knows to be 0 to n − 1, each once.
    pub(crate) fn from_zero_based<C: Copy + Into<u32>>(cards: &[C]) -> Self {
        let hand = Self(cards.iter().map(|&card| card.into()).collect());
        debug_assert!(check::is_permutation(&hand.0, 0));
        hand
    }

    /// The standardisation of a sequence: the permutation whose cards are in the same relative order
    /// as `values`. It is also called the pattern, the reduction or the flattening of the sequence.
    /// Equal values are numbered from left to right, as in the standardisation of a word.
    ///
    /// ```
    /// use seesaw_swap::Hand;
    ///
    /// assert_eq!(Hand::standardise(&[5, 9, 2]).to_string(), "231");
    /// assert_eq!(Hand::standardise(b"baba").to_string(), "3142");
    /// ```
    #[doc(alias("standardize", "reduce", "flatten", "pattern"))]
    pub fn standardise<T: Ord>(values: &[T]) -> Self {
        let mut places: Vec<u32> = (0..values.len() as u32).collect();
        places.sort_by_key(|&place| &values[place as usize]);
        Self(places).inverse()
    }

    /// The index of this permutation, from 0, among all of its size in lexicographic order. The
    /// literature calls this its rank. Above 20 cards there is none, since 21! does not fit in 64 bits.
    ///
    /// ```
    /// use seesaw_swap::Hand;
    ///
    /// assert_eq!(Hand::sorted(4).lex_index(), Some(0));
    /// assert_eq!(Hand::new([2, 1, 4, 3])?.lex_index(), Some(7));
    /// assert_eq!(Hand::reversed(20).lex_index(), Some(2_432_902_008_176_639_999));
    /// assert_eq!(Hand::reversed(21).lex_index(), None);
    /// # Ok::<(), seesaw_swap::Error>(())
    /// ```
    #[doc(alias = "rank")]
    pub fn lex_index(&self) -> Option<u64> {
        if self.len() > lex::MAX_CARDS {
            return None;
        }
        Some(lex::lex_index(&self.0))
    }

    /// The permutation of `n` cards that has this [index](Self::lex_index) in lexicographic order. The
    /// literature calls this unranking. There is none if `n` is above 20, or the index is n! or more.
    ///
    /// ```
    /// use seesaw_swap::Hand;
    ///
    /// assert_eq!(Hand::from_lex_index(4, 7), Some(Hand::new([2, 1, 4, 3])?));
    /// assert_eq!(Hand::from_lex_index(4, 24), None);
    /// assert_eq!(Hand::from_lex_index(21, 0), None);
    /// # Ok::<(), seesaw_swap::Error>(())
    /// ```
    #[doc(alias = "unrank")]
    pub fn from_lex_index(n: usize, index: u64) -> Option<Self> {
        if n > lex::MAX_CARDS || index >= lex::factorial(n) {
            return None;
        }
        Some(Self::at_index(n, index))
    }

    /// The hand of `n` cards with this index, which the caller knows to be in range.
    pub(crate) fn at_index(n: usize, index: u64) -> Self {
        let cards = &mut [0; lex::MAX_CARDS][..n];
        lex::from_lex_index(index, cards);
        Self::from_zero_based(cards)
    }

    /// For each card, the number of lower cards that follow it: 3142 gives 2, 0, 1, 0.
    pub(crate) fn lehmer_code(&self) -> Vec<usize> {
        let cards = self.zero_based();
        let mut code = Vec::new();
        for (place, card) in cards.iter().enumerate() {
            code.push(cards[place..].iter().filter(|&later| later < card).count());
        }
        code
    }

    /// The hand with this [`Self::lehmer_code`].
    pub(crate) fn from_lehmer_code(code: impl ExactSizeIterator<Item = usize>) -> Self {
        let mut unlaid: Vec<u32> = (0..code.len() as u32).collect();
        let cards: Vec<u32> = code.map(|lower| unlaid.remove(lower)).collect();
        Self::from_zero_based(&cards)
    }

    /// The hand 1 2 … n: the identity permutation.
    pub fn sorted(n: usize) -> Self {
        Self((0..n as u32).collect())
    }

    /// The hand n … 2 1: the longest permutation.
    pub fn reversed(n: usize) -> Self {
        Self((0..n as u32).rev().collect())
    }

    /// Every hand of `n` cards, in lexicographic order: the symmetric group, in one-line notation.
    ///
    /// ```
    /// use seesaw_swap::Hand;
    ///
    /// let hands: Vec<String> = Hand::all(3).map(|hand| hand.to_string()).collect();
    /// assert_eq!(hands, ["123", "132", "213", "231", "312", "321"]);
    /// ```
    pub fn all(n: usize) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::sorted(n)), |hand| {
            let mut next = hand.clone();
            if lex::advance(&mut next.0) {
                Some(next)
            } else {
                None
            }
        })
    }

    /// The number of cards.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether this is the hand of no cards.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The cards from left to right, counted from 1.
    pub fn cards(&self) -> impl ExactSizeIterator<Item = u32> + DoubleEndedIterator + Clone + '_ {
        self.0.iter().map(|card| card + 1)
    }

    /// The cards from left to right, counted from 0.
    pub fn zero_based(&self) -> &[u32] {
        &self.0
    }

    /// Whether every card is home.
    pub fn is_sorted(&self) -> bool {
        self.0.is_sorted()
    }

    /// The inverse permutation, which lists the place of each card.
    ///
    /// ```
    /// let hand: seesaw_swap::Hand = "314652".parse()?;
    /// assert_eq!(hand.inverse().to_string(), "261354");
    /// # Ok::<(), seesaw_swap::Error>(())
    /// ```
    pub fn inverse(&self) -> Self {
        let mut places = vec![0; self.len()];
        for (place, &card) in self.0.iter().enumerate() {
            places[card as usize] = place as u32;
        }
        Self(places)
    }

    /// The reverse of the permutation: the same cards from right to left.
    ///
    /// ```
    /// let hand: seesaw_swap::Hand = "314652".parse()?;
    /// assert_eq!(hand.reverse().to_string(), "256413");
    /// # Ok::<(), seesaw_swap::Error>(())
    /// ```
    pub fn reverse(&self) -> Self {
        Self(self.0.iter().rev().copied().collect())
    }

    /// The complement of the permutation: each card c is replaced by n + 1 − c.
    ///
    /// ```
    /// let hand: seesaw_swap::Hand = "314652".parse()?;
    /// assert_eq!(hand.complement().to_string(), "463125");
    /// # Ok::<(), seesaw_swap::Error>(())
    /// ```
    pub fn complement(&self) -> Self {
        let n = self.len() as u32;
        Self(self.cards().map(|card| n - card).collect())
    }

    /// The pattern that is left when `card` is taken away, and the higher cards move down a rank.
    ///
    /// ```
    /// let hand: seesaw_swap::Hand = "314652".parse()?;
    /// assert_eq!(hand.without(4).to_string(), "31542");
    /// # Ok::<(), seesaw_swap::Error>(())
    /// ```
    pub fn without(&self, card: u32) -> Self {
        let others: Vec<u32> = self.cards().filter(|&other| other != card).collect();
        Self::standardise(&others)
    }

    /// The hand with a card laid at each of some places, all counted from 0. The caller knows that
    /// the result is a hand.
    pub(crate) fn with_laid(&self, laid: impl Iterator<Item = (usize, u32)>) -> Self {
        let mut cards = self.0.clone();
        for (place, card) in laid {
            cards[place] = card;
        }
        Self(cards)
    }

    /// What is printed between two cards.
    pub(crate) fn separator(&self) -> &'static str {
        if self.len() < 10 { "" } else { " " }
    }
}

/// Digits run together up to nine cards, and parted by spaces from ten. The hand of no cards is `[]`.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.pad("[]");
        }
        let mut text = String::with_capacity(self.len());
        push_numbers(&mut text, self.cards(), self.separator().chars().next());
        f.pad(&text)
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}

impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.cards())
    }
}

impl<'de> Deserialize<'de> for Hand {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cards = Vec::<u32>::deserialize(deserializer)?;
        Self::new(cards).map_err(serde::de::Error::custom)
    }
}
