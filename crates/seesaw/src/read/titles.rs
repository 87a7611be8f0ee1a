//! Telling a title from a hand or a rule with a fault in it.

use crate::hand::{Hand, cards, syntax};

/// The most lines at the top of a file that are taken for titles.
pub(super) const MAX_TITLES: usize = 100;
/// Enough for a header of a million cards. Telling a title takes many passes over the line.
const MAX_TITLE_BYTES: usize = 16 << 20;
/// How many of a line's words are looked at.
const MAX_WORDS: usize = 1000;

/// Whether a line reads as words, and not as a hand with a slip in it: it starts with a word that is no
/// card, or most of its words are no cards.
pub(super) fn is_prose(text: &str) -> bool {
    if text.len() > MAX_TITLE_BYTES || text.trim_start().starts_with(['[', '{']) {
        return false;
    }
    let is_no_card =
        |word: &str| word.starts_with(char::is_alphabetic) && cards::card(word).is_err();
    let pieces = text.split(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = pieces
        .filter(|word| !word.is_empty())
        .take(MAX_WORDS)
        .collect();
    let no_cards = words.iter().filter(|word| is_no_card(word)).count();
    words.first().is_some_and(|word| is_no_card(word)) || 2 * no_cards > words.len()
}

/// Whether a line holds a hand among other words, as `Ada: 312` does, or most of one, as `NaN,1,4,2`
/// does. It must not be passed over as a title.
pub(super) fn holds_cards(text: &str) -> bool {
    let is_small_card =
        |word: &str| word.len() < 4 && cards::card(word).is_ok() && !word.starts_with('0');
    // Three or more cards end the line, with no other word among them.
    let tail = syntax::words(text).skip_while(|word| !is_small_card(word));
    if tail.clone().all(is_small_card) && tail.count() > 2 {
        return true;
    }
    // Or some piece of the line is a whole hand. The year 2013 is not taken for one.
    let after_words = text.trim_start_matches(|c: char| !c.is_ascii_digit() && c != '[');
    let list = text.find(['[', '{']).map_or("", |at| &text[at..]);
    let before_words = text.split(char::is_alphabetic).next().unwrap_or_default();
    let mut pieces = vec![after_words, list, before_words];
    let words = text.split([' ', ',', ';', '\t']).take(MAX_WORDS);
    pieces.extend(words.filter(|word| word.bytes().all(|byte| byte.is_ascii_digit())));
    let is_year = |piece: &str| piece.len() == 4 && piece.starts_with("20");
    pieces
        .iter()
        .any(|piece| !is_year(piece.trim()) && is_hand(piece))
}

/// Whether some text is a hand, and too long to be one by chance.
pub(super) fn is_hand(text: &str) -> bool {
    text.parse::<Hand>().is_ok_and(|hand| hand.len() > 2)
}
