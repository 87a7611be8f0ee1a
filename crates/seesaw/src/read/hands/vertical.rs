//! One hand written down the page, with a card on each line.
//!
//! `12` on a line is a card or a hand, and only the rest of the file tells which. So lines of one number
//! are held back until the file ends, or shows itself to be something else.

use super::entry::Entry;
use crate::hand::{Hand, Reading, cards, syntax};

/// The lines that are held back, and the card of each.
#[derive(Default)]
pub(super) struct VerticalHand {
    lines: Vec<usize>,
    cards: Vec<u32>,
}

impl VerticalHand {
    /// Holds a line back if it may be the next card, and says whether it did.
    pub(super) fn hold(&mut self, line: usize, text: &str, is_hand: bool) -> bool {
        let Some(word) = syntax::only_word(text) else {
            return false;
        };
        let Ok(card) = cards::card(word) else {
            return false;
        };
        let has_leading_zero = word.len() > 1 && word.starts_with('0');
        let is_rounded = word.contains('.') && cards::is_rounded(word);
        let is_too_large = card as usize > Hand::MAX_CARDS || self.cards.len() == Hand::MAX_CARDS;
        let begins_with_hand = self.cards.is_empty() && is_hand && card >= 100;
        if has_leading_zero || is_rounded || is_too_large || begins_with_hand {
            return false;
        }
        self.lines.push(line);
        self.cards.push(card);
        true
    }

    /// Reads the lines as a hand each.
    pub(super) fn release(&mut self, reading: Reading) -> Vec<Entry> {
        let mut entries = Vec::new();
        for (line, card) in self.lines.drain(..).zip(self.cards.drain(..)) {
            let hand = reading.hand(&card.to_string());
            entries.push(Entry { line, hand });
        }
        entries
    }

    /// At the end of the file: the one hand, if the lines make one or could be nothing else.
    pub(super) fn finish(&mut self, reading: Reading) -> Vec<Entry> {
        let all_digits = self.cards.iter().all(|&card| card < 10);
        // If gaps were allowed between longer numbers, any list of hands would pass for one hand.
        let hand = Hand::from_row(self.cards.clone(), all_digits && reading.relabel);
        if self.cards.len() < 2 || hand.is_err() && !all_digits {
            return self.release(reading);
        }
        let hand = hand.map_err(|fault| fault.prefixed("the column of cards is not a hand: "));
        vec![Entry {
            line: self.lines[0],
            hand,
        }]
    }
}
