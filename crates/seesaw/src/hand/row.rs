//! Reading groups of cards as a row: one-line notation.

use super::cards::{push_cards, range, run_together};
use super::error::{HandError, Remedy};
use super::permutation::Hand;
use super::syntax::{Group, only_word};

/// In a row of this many cards or more, 123 is just a card.
const LONG_ROW: usize = 100;

/// A row begins with room for this many cards, so that a file of small hands spends no time on growing.
const SHORT_ROW: usize = 16;

/// The hand that has the cards of `groups` from left to right.
pub(super) fn hand(groups: &[Group<'_>], relabel: bool) -> Result<Hand, HandError> {
    let cards = match groups {
        [only] => cards_of_one(only.text)?,
        _ => cards_of_several(groups)?,
    };
    if cards.len() > 1 && cards.iter().all(|&card| spells_a_hand(card)) {
        return Err(HandError::several_hands(cards.len()));
    }
    let mut whole_hand = None;
    if (2..LONG_ROW).contains(&cards.len()) {
        whole_hand = cards.iter().copied().find(|&card| spells_a_hand(card));
    }
    let hand = Hand::from_row(cards, relabel);
    if let Err(fault) = &hand
        && fault.remedy() == Some(Remedy::Relabel)
        && let Some(whole_hand) = whole_hand
    {
        return Err(HandError::new(format!(
            "{whole_hand} is a hand by itself; in a table, head the column of hands \"hand\""
        )));
    }
    hand
}

fn cards_of_one(text: &str) -> Result<Vec<u32>, HandError> {
    if let Some(cards) = range(text)? {
        return Ok(cards);
    }
    if let Some(word) = only_word(text) {
        return run_together(word);
    }
    let mut cards = Vec::with_capacity(SHORT_ROW);
    push_cards(text, &mut cards)?;
    Ok(cards)
}

/// In `314(10)2` each pair of brackets holds one card, and the digits outside them are run together.
fn cards_of_several(groups: &[Group<'_>]) -> Result<Vec<u32>, HandError> {
    let mut cards = Vec::new();
    for group in groups {
        match only_word(group.text) {
            Some(word) if group.depth == 0 => cards.extend(run_together(word)?),
            None if group.bracket.is_some() => {
                return Err(HandError::new("it has more than one list of cards"));
            }
            _ => push_cards(group.text, &mut cards)?,
        }
    }
    Ok(cards)
}

/// Whether the digits of a number are a hand of three cards or more, as those of 312 are.
fn spells_a_hand(number: u32) -> bool {
    if number <= 100 {
        return false;
    }
    run_together(&number.to_string()).is_ok_and(|cards| Hand::from_row(cards, false).is_ok())
}
