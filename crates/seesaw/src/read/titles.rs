//! Telling a title or a header from a hand with a fault in it.

use super::table::{Table, is_hand};
use crate::hand::{Hand, HandError, syntax};

/// Enough for a header of a million cards. Telling a title takes many passes over the line.
const MAX_TITLE_BYTES: usize = 16 << 20;

/// Whether a line, which has a word that is no card, may be passed over.
pub(super) fn is_title(text: &str) -> bool {
    is_prose(text) && !holds_cards(text)
}

/// The table that a line heads, given what came of reading it as a hand.
pub(super) fn header(text: &str, hand: &Result<Hand, HandError>) -> Option<Table> {
    let has_words = hand
        .as_ref()
        .is_err_and(|fault| fault.unknown_word && is_prose(text));
    (has_words || Table::has_number_sign(text, text)).then(|| Table::headed(text))?
}

/// Whether a line reads as words, and not as a hand with a slip in it: it starts with a word that is no
/// card, or most of its words are no cards.
fn is_prose(text: &str) -> bool {
    if text.len() > MAX_TITLE_BYTES {
        return false;
    }
    let words = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(1000);
    let wordy: Vec<bool> = words
        .map(|word| word.starts_with(char::is_alphabetic) && syntax::card(word).is_err())
        .collect();
    let is_list = text.trim_start().starts_with(['[', '{']);
    !is_list
        && (wordy.first() == Some(&true)
            || 2 * wordy.iter().filter(|&&wordy| wordy).count() > wordy.len())
}

/// Whether a line holds a hand among other words, as `Ada: 312` does, or most of one, as `NaN,1,4,2` does. It
/// must not be passed over as a title.
fn holds_cards(text: &str) -> bool {
    let is_year = |text: &str| text.len() == 4 && text.starts_with("20");
    let is_small =
        |word: &str| word.len() < 4 && syntax::card(word).is_ok() && !word.starts_with('0');
    let cards = syntax::words(text).skip_while(|word| !is_small(word));
    let is_row = cards.clone().all(is_small) && cards.count() > 2;

    let after_words = text.trim_start_matches(|c: char| !c.is_ascii_digit() && c != '[');
    let list = text.find(['[', '{']).map_or("", |at| &text[at..]);
    let before_words = text.split(char::is_alphabetic).next().unwrap_or_default();
    let numbers = text
        .split([' ', ',', ';', '\t'])
        .take(1000)
        .filter(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
    let mut pieces = [after_words, list, before_words]
        .into_iter()
        .chain(numbers)
        .map(str::trim);
    is_row || pieces.any(|piece| !is_year(piece) && is_hand(piece))
}
