//! One hand written down a column, with a card on each line.
//!
//! `12` on a line is a card or a hand, and only the rest of the file tells which. So lines of one number
//! are held back until the file ends, or shows itself to be something else.

use super::Entry;
use crate::hand::{Hand, Reading, numbers, syntax};

/// The lines held back: the number of each, and its card.
#[derive(Default)]
pub(super) struct Column(Vec<(usize, u32)>);

impl Column {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Holds a line back if it may be the next card. A hand of three cards or more starts no column.
    pub(super) fn hold(&mut self, line: usize, text: &str, is_hand: bool) -> bool {
        let word = syntax::only_word(text).filter(|word| word.len() == 1 || !word.starts_with('0'));
        let Some(card) = word.and_then(|word| syntax::card(word).ok()) else {
            return false;
        };
        let fits = card as usize <= Hand::MAX_CARDS && self.0.len() < Hand::MAX_CARDS;
        let held = fits && (!self.is_empty() || card < 100 || !is_hand);
        if held {
            self.0.push((line, card));
        }
        held
    }

    /// Reads the lines as a hand each.
    pub(super) fn release(&mut self, reading: Reading) -> Vec<Entry> {
        self.0
            .drain(..)
            .map(|(line, card)| Entry {
                line,
                hand: reading.hand(&card.to_string()),
            })
            .collect()
    }

    /// At the end of the file: the one hand, if the lines make one or could be nothing else.
    pub(super) fn finish(&mut self, reading: Reading) -> Vec<Entry> {
        let cards: Vec<u32> = self.0.iter().map(|&(_, card)| card).collect();
        let digits = cards.iter().all(|&card| card < 10);
        // If gaps were allowed between longer numbers, any list of hands would pass for a column.
        let hand = numbers::row(cards, digits && reading.relabel);
        match self.0[..] {
            [(line, _), _, ..] if hand.is_ok() || digits => {
                let explain = |fault| format!("the column of cards is not a hand: {fault}");
                vec![Entry {
                    line,
                    hand: hand.map_err(|fault| fault.map(explain)),
                }]
            }
            _ => self.release(reading),
        }
    }
}
