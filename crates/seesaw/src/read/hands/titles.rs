//! Telling a title from a hand with a fault in it.

use super::goal::WrittenGoal;
use super::{json, list};
use crate::explain::printed::PrintedLine;
use crate::game::deal::Date;
use crate::hand::wrapping::without_prompt;
use crate::hand::{Hand, cards, syntax};
use crate::read::contents::Role;
use crate::read::labels::after_label;

/// A longer line is no title.
const MAX_TITLE_BYTES: usize = 100_000;

pub(super) fn role_of(line: &str) -> Role {
    if WrittenGoal::in_caption(line).is_some() {
        return Role::Caption;
    }
    let is_printed = PrintedLine::parse(line) != PrintedLine::Other(line);
    let text = after_label(line).unwrap_or(line);
    if is_date(text) {
        return Role::Title;
    }
    if !is_prose(text) || json::holds_objects(text) || is_printed {
        return Role::Data;
    }
    let has_word = text.parse::<Hand>().is_err_and(|fault| fault.unknown_word);
    if !has_word || list::read(without_prompt(text).trim_start()).is_some() {
        Role::Data
    } else if holds_cards(text) {
        Role::Doubtful
    } else {
        Role::Title
    }
}

fn is_date(text: &str) -> bool {
    text.trim_end_matches([',', ';', '\t', ' '])
        .parse::<Date>()
        .is_ok()
}

/// Whether a line reads as words: it starts with one, or they are most of it.
pub(super) fn is_prose(text: &str) -> bool {
    if text.len() > MAX_TITLE_BYTES || text.trim_start().starts_with(['[', '{']) {
        return false;
    }
    let pieces = text.split(|c: char| !c.is_alphanumeric() && c != char::REPLACEMENT_CHARACTER);
    let pieces: Vec<&str> = pieces.filter(|piece| !piece.is_empty()).collect();
    let words = pieces.iter().filter(|piece| is_word(piece)).count();
    pieces.first().is_some_and(|piece| is_word(piece)) || 2 * words > pieces.len()
}

/// Whether some text is a word, and no card or slip such as `l4325`. A replaced byte was most likely a letter.
pub(super) fn is_word(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let has_letter = text.contains(char::is_alphabetic)
        || digits == 0 && text.contains(char::REPLACEMENT_CHARACTER);
    has_letter && 2 * digits <= text.chars().count() && cards::card(text).is_err()
}

/// Whether a line holds a hand beside its words, as `Ada: 312` does, or most of one, as `NaN,1,4,2` does.
pub(super) fn holds_cards(text: &str) -> bool {
    let is_small_card =
        |word: &str| word.len() < 4 && cards::card(word).is_ok() && !word.starts_with('0');
    // Three or more cards end the line, with no other word among them.
    let tail = syntax::words(text).skip_while(|word| !is_small_card(word));
    if tail.clone().all(is_small_card) && tail.count() > 2 {
        return true;
    }
    // Or a hand begins the line, ends it, or fills a cell.
    let after_words = text.trim_start_matches(|c: char| !c.is_ascii_digit() && c != '[');
    let list = text.find(['[', '{']).map_or("", |at| &text[at..]);
    let before_words = text.split(char::is_alphabetic).next().unwrap_or_default();
    let last_word = text.split_whitespace().next_back().unwrap_or_default();
    let mut pieces = vec![after_words, list, before_words, last_word];
    pieces.extend(text.split([',', ';', '\t', char::REPLACEMENT_CHARACTER]));
    pieces.extend(text.split(' ').filter(|word| word.len() > 4));
    // A short number with a 0, such as the year 2013, is not taken for a hand that counts from 0.
    let is_plain_number = |piece: &str| piece.len() <= 4 && piece.contains('0');
    let mut pieces = pieces
        .into_iter()
        .map(|piece| piece.trim_matches([' ', ',', ';', '\t', '"', '.']));
    pieces.any(|piece| !is_plain_number(piece) && is_long_hand(piece))
}

/// Whether some text is a hand, and too long to be one by chance.
pub(super) fn is_long_hand(text: &str) -> bool {
    text.parse::<Hand>().is_ok_and(|hand| hand.len() > 2)
}
