//! Hands as text, in the many ways that people and programs write them.
//!
//! Reading has three stages. `wrapping` takes off what a program put round the hand, `syntax` splits
//! the rest into groups of cards, and this file decides whether the groups are a row or cycles.

use std::str::FromStr;

use itertools::Itertools;

use super::error::{HandError, Remedy, SHOWN, quoted, shortened};
use super::notation::Notation;
use super::permutation::Hand;
use super::syntax::{self, Group, only_word};
use super::{cards, cycle_notation, row, wrapping};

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
    pub(crate) notation: Option<Notation>,
    pub(crate) relabel: bool,
    degree: Option<usize>,
}

impl Reading {
    /// The default reading.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads text in this notation, unless the text names its own, as `Perm(…)` and `Cycles[…]` do.
    pub fn notation(mut self, notation: impl Into<Option<Notation>>) -> Self {
        self.notation = notation.into();
        self
    }

    /// Accepts a row of cards with gaps, and [standardises](Hand::standardise) it.
    pub fn relabel(mut self, relabel: bool) -> Self {
        self.relabel = relabel;
        self
    }

    /// Gives hands written as cycles this many cards. Otherwise the highest card named is the last.
    pub fn degree(mut self, cards: impl Into<Option<usize>>) -> Self {
        self.degree = cards.into();
        self
    }

    /// The hand with this row of cards, which count from 0 if there is a 0 and otherwise from 1.
    pub fn numbers(&self, cards: impl IntoIterator<Item = i64>) -> Result<Hand, HandError> {
        let numbers = cards.into_iter().take(Hand::MAX_CARDS + 1);
        let mut row = Vec::with_capacity(numbers.size_hint().0);
        for number in numbers {
            match u32::try_from(number) {
                Ok(card) => row.push(card),
                Err(_) if number < 0 => return Err(HandError::negative(number)),
                Err(_) => return Err(HandError::too_large(number)),
            }
        }
        Hand::from_row(row, self.relabel)
    }

    /// The hand that `text` spells.
    pub fn hand(&self, text: &str) -> Result<Hand, HandError> {
        self.read(text).map_err(|fault| {
            let verdict = match fault.remedy() {
                Some(Remedy::RowOrCycles | Remedy::CyclesFromOneOrZero) => "has two readings",
                _ => "is not a hand",
            };
            fault.prefixed(&format!("{} {verdict}: ", quoted(text)))
        })
    }

    fn read(&self, text: &str) -> Result<Hand, HandError> {
        let plain = wrapping::plain(text);
        let bare = wrapping::bare(&plain)?;
        if bare.notation.is_none()
            && let Some(digits) = cards::without_thousands_marks(bare.text)
            && let Ok(hand) = digits.parse()
        {
            return Ok(hand);
        }
        if cards::is_rounded(bare.text) {
            return Err(HandError::new(
                "it is a number that a spreadsheet has rounded, so its last digits are lost; \
                 format the column as text, and enter the hands again",
            ));
        }
        let groups = syntax::groups(bare.text)?;
        if groups.is_empty() {
            return Err(HandError::new("it has no cards"));
        }
        for group in &groups {
            refuse_empty_cell(group.text)?;
        }
        if let [only] = groups[..]
            && only.bracket.is_none()
        {
            refuse_number_beside_hand(only.text)?;
        }
        let degree = bare.size.or(self.degree);
        match bare.notation.or(self.notation) {
            Some(Notation::Row) => padded(row::hand(&groups, self.relabel)?, bare.size),
            Some(Notation::Cycles) => cycle_notation::hand(&groups, 1, degree),
            Some(Notation::CyclesFromZero) => cycle_notation::hand(&groups, 0, degree),
            None => self.row_or_cycles(&groups),
        }
    }

    /// Reads groups whose notation neither the text nor the user has named.
    fn row_or_cycles(&self, groups: &[Group<'_>]) -> Result<Hand, HandError> {
        let is_plain_list = |group: &Group<'_>| group.depth == 1 && group.bracket != Some(b'(');
        if groups.iter().any(|group| group.bracket.is_none()) {
            return row::hand(groups, self.relabel);
        }
        match groups {
            [only] if is_plain_list(only) => row::hand(groups, self.relabel),
            [only] => self.row_or_one_cycle(*only),
            _ if groups.iter().all(|group| only_word(group.text).is_some()) => {
                self.row_or_compact_cycles(groups)
            }
            _ => {
                let hand = self.cycles_from_one_or_zero(groups)?;
                if groups.iter().any(is_plain_list) {
                    return Err(cycle_notation::not_all_round());
                }
                Ok(hand)
            }
        }
    }

    /// Reads a group such as `(3,1,2)`, which may be a Python tuple or a cycle.
    fn row_or_one_cycle(&self, group: Group<'_>) -> Result<Hand, HandError> {
        let groups = [group];
        let as_row = row::hand(&groups, self.relabel);
        let as_cycle = cycle_notation::hand(&groups, 1, self.degree);
        match (as_row, as_cycle) {
            (Ok(row), as_cycle) if row.is_empty() => as_cycle,
            (Ok(row), Ok(cycle)) if row != cycle => {
                let row = brief(&row);
                let cycle = brief(&cycle);
                let readings = format!("the row {row}, or a cycle, which is the row {cycle}");
                Err(HandError::new(readings).with_remedy(Remedy::RowOrCycles))
            }
            (Ok(row), Err(_)) => Ok(row),
            (_, Ok(_)) => self.cycles_from_one_or_zero(&groups),
            (Err(row_fault), Err(cycle_fault)) => {
                // The fault of the row says more, unless the cycle is sound but for its size.
                let is_only_too_large = cycle_fault == HandError::too_many_cards()
                    || cycle_notation::hand(&groups, 1, None).is_ok();
                if is_only_too_large || group.text.len() <= 1 {
                    Err(cycle_fault)
                } else {
                    Err(row_fault)
                }
            }
        }
    }

    /// Reads groups of one word each. Permuta's `(10)(2)(0)…` is a row, and a textbook's `(132)(45)`
    /// is cycles, which cannot have more than ten digits.
    fn row_or_compact_cycles(&self, groups: &[Group<'_>]) -> Result<Hand, HandError> {
        let words = groups.iter().filter_map(|group| only_word(group.text));
        let digits: usize = words.map(str::len).sum();
        if digits <= 10 && digits != groups.len() {
            return cycle_notation::hand(groups, 1, self.degree);
        }
        let row = row::hand(groups, self.relabel)?;
        // Permuta counts from 0. Without a 0, these could as well be cards that stay home.
        let has_zero = groups.iter().any(|group| group.text.trim() == "0");
        if has_zero || row.is_sorted() {
            return Ok(row);
        }
        let row = brief(&row);
        let readings = format!("the row {row}, or cycles of one card, which are the sorted hand");
        Err(HandError::new(readings).with_remedy(Remedy::RowOrCycles))
    }

    /// SymPy counts from 0, and shows a hand's size by putting its last card first when that card is
    /// home, as in `(5)(1 2)`. Without a 0, that is also an odd way to write cycles that count from 1.
    fn cycles_from_one_or_zero(&self, groups: &[Group<'_>]) -> Result<Hand, HandError> {
        let from_one = cycle_notation::hand(groups, 1, self.degree)?;
        let lone_card = |group: &Group<'_>| only_word(group.text)?.parse::<usize>().ok();
        let is_like_sympy = lone_card(&groups[0]) == Some(from_one.len())
            && groups[1..].iter().all(|group| lone_card(group).is_none())
            && groups.iter().all(|group| !group.text.contains(','));
        if is_like_sympy
            && let Ok(from_zero) = cycle_notation::hand(groups, 0, self.degree)
            && from_zero != from_one
        {
            let from_one = brief(&from_one);
            let from_zero = brief(&from_zero);
            let readings = format!(
                "cycles from 1, which are the row {from_one}, or SymPy's from 0, the row {from_zero}"
            );
            return Err(HandError::new(readings).with_remedy(Remedy::CyclesFromOneOrZero));
        }
        Ok(from_one)
    }
}

/// Refuses `3,1,,2`. In a title such as `Name,,Hand`, the first fault is the word that is no card.
fn refuse_empty_cell(text: &str) -> Result<(), HandError> {
    if !syntax::has_empty_cell(text) {
        return Ok(());
    }
    match cards::push_cards(text, &mut Vec::new()) {
        Err(fault) if fault.unknown_word => Err(fault),
        _ => Err(HandError::new("a card is missing between two commas")),
    }
}

/// Refuses `4; 3 1 2` and `3 1 2, 4`, where the odd number out may be a label or a score.
fn refuse_number_beside_hand(text: &str) -> Result<(), HandError> {
    if let Some(rest) = syntax::without_odd_word(text)
        && !text.contains(char::is_alphabetic)
        && rest.parse::<Hand>().is_ok()
    {
        return Err(HandError::new(format!(
            "it may be one row of cards, or the hand {} beside a number; part all the cards alike, or \
             leave the number out",
            quoted(rest)
        )));
    }
    Ok(())
}

/// The hand with cards added at home, up to `size`.
fn padded(mut hand: Hand, size: Option<usize>) -> Result<Hand, HandError> {
    let size = size.unwrap_or(0);
    if size > Hand::MAX_CARDS {
        return Err(HandError::too_many_cards());
    }
    hand.0.extend(hand.len() as u32..size as u32);
    Ok(hand)
}

/// The start of a hand, for a message.
fn brief(hand: &Hand) -> String {
    shortened(&hand.cards().take(SHOWN).join(hand.separator()))
}

impl FromStr for Hand {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, HandError> {
        Reading::new().hand(text)
    }
}
