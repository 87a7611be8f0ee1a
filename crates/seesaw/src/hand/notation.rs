//! Hands as text: the one way that we write them, and the many ways that others do.
//!
//! Reading has three stages. `wrapping` takes off what a program put round the hand, `syntax` splits the
//! rest into groups of cards, and this module decides whether the groups are a row or cycles.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::error::{quoted, shortened};
use super::numbers::{self, Cycles};
use super::syntax::{self, Group};
use super::{Hand, HandError, Remedy, wrapping};

/// What a list of cards means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// The cards from left to right: `(3,1,2)` is 312.
    Row,
    /// Cycles, which count from 1 unless they hold a 0: `(3,1,2)` is 231.
    Cycles,
    /// Cycles that count from 0, as SymPy's do: `(3,1,2)` is 1342.
    CyclesFromZero,
}

/// How to read a hand. The default, which `str::parse` uses, takes every notation that has one meaning.
///
/// ```
/// use seesaw_swap::Hand;
/// use seesaw_swap::hand::{Notation, Reading};
///
/// for text in ["3-1-2", "[2 0 1]", "3 A 2", "Perm((2, 0, 1))", "Cycles[{{1, 3, 2}}]"] {
///     assert_eq!(text.parse::<Hand>()?.to_string(), "312");
/// }
/// assert!("(3,1,2)".parse::<Hand>().is_err());
/// assert_eq!(Reading::new().notation(Notation::Cycles).hand("(3,1,2)")?.to_string(), "231");
/// assert_eq!(Reading::new().relabel(true).hand("5 9 2")?.to_string(), "231");
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Reading {
    notation: Option<Notation>,
    pub(crate) relabel: bool,
    degree: Option<usize>,
}

impl Reading {
    /// The default reading.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads text in this notation, unless the text names its own, as `Perm(…)` and `Cycles[…]` do.
    pub fn notation(self, notation: impl Into<Option<Notation>>) -> Self {
        Self {
            notation: notation.into(),
            ..self
        }
    }

    /// Accepts a row of cards with gaps, and renumbers them in order.
    pub fn relabel(self, relabel: bool) -> Self {
        Self { relabel, ..self }
    }

    /// Gives hands written as cycles this many cards. Otherwise the highest card named is the last.
    pub fn degree(self, cards: impl Into<Option<usize>>) -> Self {
        Self {
            degree: cards.into(),
            ..self
        }
    }

    /// The hand with this row of cards, which count from 0 if there is a 0 and otherwise from 1.
    pub fn numbers(&self, cards: impl IntoIterator<Item = i64>) -> Result<Hand, HandError> {
        let card = |number: i64| match u32::try_from(number) {
            Ok(card) => Ok(card),
            Err(_) if number < 0 => Err(HandError::negative(number)),
            Err(_) => Err(HandError::new(format!("{number} is too large for a card"))),
        };
        let cards = cards.into_iter().take(Hand::MAX_CARDS + 1);
        let mut row = Vec::with_capacity(cards.size_hint().0);
        for number in cards {
            row.push(card(number)?);
        }
        numbers::row(row, self.relabel)
    }

    /// The hand that `text` spells.
    pub fn hand(&self, text: &str) -> Result<Hand, HandError> {
        self.read(text).map_err(|error| match error.remedy() {
            Some(Remedy::RowOrCycles | Remedy::CyclesFromOneOrZero) => {
                error.map(|readings| format!("{} has two readings: {readings}", quoted(text)))
            }
            _ => error.map(|fault| format!("{} is not a hand: {fault}", quoted(text))),
        })
    }

    fn read(&self, text: &str) -> Result<Hand, HandError> {
        let plain = wrapping::plain(text);
        let bare = wrapping::bare(&plain);
        if let Some(hand) = syntax::ungrouped(bare.text).and_then(|digits| digits.parse().ok()) {
            return Ok(hand);
        }
        let groups = syntax::groups(bare.text)?;
        if groups.is_empty() {
            return Err(HandError::new("it has no cards"));
        }
        if groups
            .iter()
            .any(|group| syntax::has_empty_cell(group.text))
        {
            return Err(HandError::new("a card is missing between two commas"));
        }
        let reading = self.degree(bare.size.or(self.degree));
        match bare.notation.or(self.notation) {
            Some(Notation::Row) => reading
                .row(&groups)
                .and_then(|hand| padded(hand, bare.size)),
            Some(Notation::Cycles) => reading.cycles(&groups, 1),
            Some(Notation::CyclesFromZero) => reading.cycles(&groups, 0),
            None => reading.row_or_cycles(&groups),
        }
    }

    fn row_or_cycles(&self, groups: &[Group<'_>]) -> Result<Hand, HandError> {
        let word_length = |group: &Group<'_>| syntax::only_word(group.text).map(str::len);
        match groups {
            _ if groups.iter().any(|group| group.bracket.is_none()) => self.row(groups),
            [only] if only.depth == 1 && only.bracket != Some(b'(') => self.row(groups),
            [only] => match (self.row(groups), self.cycles(groups, 1)) {
                (Ok(row), Ok(cycle)) if row != cycle && !row.is_empty() => {
                    let (row, cycle) = (brief(&row), brief(&cycle));
                    let readings = format!("the row {row}, or a cycle, which is the row {cycle}");
                    Err(HandError::new(readings).with_remedy(Remedy::RowOrCycles))
                }
                (Ok(row), Err(_)) if !row.is_empty() => Ok(row),
                (Err(error), Err(other))
                    if only.text.len() > 1 && other != HandError::too_many_cards() =>
                {
                    Err(error)
                }
                _ => self.cycles_of_either_kind(groups),
            },
            // Permuta's (10)(2)(0)… is a row, and a textbook's (132)(45) is not.
            _ if groups.iter().all(|group| word_length(group).is_some()) => {
                let digits: usize = groups.iter().filter_map(word_length).sum();
                if digits <= 10 && digits != groups.len() {
                    return self.cycles(groups, 1);
                }
                // Permuta counts from 0. Without a 0, these could as well be cards that stay home.
                match (
                    self.row(groups)?,
                    groups.iter().all(|group| group.text.trim() != "0"),
                ) {
                    (row, true) if !row.is_sorted() => {
                        let readings = format!(
                            "the row {}, or cycles of one card, which are the sorted hand",
                            brief(&row)
                        );
                        Err(HandError::new(readings).with_remedy(Remedy::RowOrCycles))
                    }
                    (row, _) => Ok(row),
                }
            }
            _ => self.cycles_of_either_kind(groups),
        }
    }

    /// SymPy counts from 0, and shows a hand's size by putting its last card first when that card is home,
    /// as in `(5)(1 2)`. Without a 0, that is also an odd way to write cycles that count from 1.
    fn cycles_of_either_kind(&self, groups: &[Group<'_>]) -> Result<Hand, HandError> {
        let from_one = self.cycles(groups, 1)?;
        let lone = |group: &Group<'_>| syntax::only_word(group.text)?.parse::<usize>().ok();
        let like_sympy = lone(&groups[0]) == Some(from_one.len())
            && groups[1..].iter().all(|group| lone(group).is_none())
            && groups.iter().all(|group| !group.text.contains(','));
        match like_sympy.then(|| self.cycles(groups, 0)) {
            Some(Ok(from_zero)) if from_zero != from_one => {
                let (from_one, from_zero) = (brief(&from_one), brief(&from_zero));
                let readings = format!(
                    "cycles from 1, which are the row {from_one}, or SymPy's from 0, the row {from_zero}"
                );
                Err(HandError::new(readings).with_remedy(Remedy::CyclesFromOneOrZero))
            }
            _ => Ok(from_one),
        }
    }

    fn row(&self, groups: &[Group<'_>]) -> Result<Hand, HandError> {
        let mut cards = Vec::new();
        for group in groups {
            // In 314(10)2 the brackets hold one card, and the digits outside them are run together.
            let word =
                syntax::only_word(group.text).filter(|_| groups.len() == 1 || group.depth == 0);
            match (
                syntax::range(group.text).filter(|_| groups.len() == 1),
                word,
            ) {
                (Some(range), _) => cards = range?,
                (None, Some(word)) => cards.extend(syntax::run(word)?),
                (None, None) if group.bracket.is_some() && groups.len() > 1 => {
                    let fault = || HandError::new("it has more than one list of cards");
                    syntax::push_cards(
                        syntax::only_word(group.text).ok_or_else(fault)?,
                        &mut cards,
                    )?;
                }
                (None, None) => syntax::push_cards(group.text, &mut cards)?,
            }
        }
        let is_hand = |&card: &u32| card > 100 && card.to_string().parse::<Hand>().is_ok();
        if cards.len() > 1 && cards.iter().all(is_hand) {
            return Err(HandError::new(format!(
                "it is {} hands, where one is expected",
                cards.len()
            )));
        }
        // In a long row, 123 is just a card.
        let whole = if (2..100).contains(&cards.len()) {
            cards.iter().copied().find(is_hand)
        } else {
            None
        };
        numbers::row(cards, self.relabel).map_err(|fault| match whole {
            Some(hand) if fault.remedy() == Some(Remedy::Relabel) => HandError::new(format!(
                "{hand} is a hand by itself; in a table, head the column of hands \"hand\""
            )),
            _ => fault,
        })
    }

    /// Cycles that count from `first`, or from 0 if they hold a 0.
    fn cycles(&self, groups: &[Group<'_>], first: u32) -> Result<Hand, HandError> {
        let compact = first == 1
            && groups
                .iter()
                .all(|group| syntax::only_word(group.text).is_some());
        let mut cycles = Cycles::default();
        for group in groups {
            match syntax::only_word(group.text).filter(|word| compact && !word.contains('0')) {
                Some(word) => cycles.cards.extend(syntax::run(word)?),
                None => syntax::push_cards(group.text, &mut cycles.cards)?,
            }
            cycles.ends.push(cycles.cards.len());
        }
        cycles.hand(
            if cycles.cards.contains(&0) { 0 } else { first },
            self.degree,
        )
    }
}

/// The hand with cards added at home, up to `size`.
fn padded(mut hand: Hand, size: Option<usize>) -> Result<Hand, HandError> {
    if size > Some(Hand::MAX_CARDS) {
        return Err(HandError::too_many_cards());
    }
    hand.0.extend(hand.len() as u32..size.unwrap_or(0) as u32);
    Ok(hand)
}

fn brief(hand: &Hand) -> String {
    shortened(
        &hand
            .cards()
            .take(48)
            .join(if hand.len() < 10 { "" } else { " " }),
    )
}

impl FromStr for Hand {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, HandError> {
        Reading::new().hand(text)
    }
}

/// Digits run together up to nine cards, and parted by spaces from ten. The hand of no cards is `[]`.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards = self.cards().format(if self.len() < 10 { "" } else { " " });
        match f.width() {
            _ if self.is_empty() => f.pad("[]"),
            Some(_) => f.pad(&cards.to_string()),
            None => write!(f, "{cards}"),
        }
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}
