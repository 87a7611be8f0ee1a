//! Records to hands.
//!
//! A record is a hand, a list of hands, a JSON object, a line of a printed game, or a row of a table.
//! Before the first hand it may also be a title or a header.

use std::collections::VecDeque;

use serde_json::Value;

use super::columns::{HandColumns, is_pandas_header};
use super::doubts::Doubts;
use super::entry::{Entry, Terms};
use super::json::{self, WrittenHand};
use super::labels::after_label;
use super::list;
use super::vertical::VerticalHand;
use crate::explain::printed::{PrintedLine, WrittenMove};
use crate::hand::wrapping::without_prompt;
use crate::hand::{Hand, HandError, Reading};
use crate::read::limits::{BYTES_PER_HAND, MAX_CARDS, MAX_PIECES, can_be_split, has_more};
use crate::read::lines::Line;
use crate::read::notes::Notes;
use crate::read::table::{Columns, CsvTable, heading};
use crate::read::titles::{MAX_TITLES, holds_cards, is_prose};

/// What the records so far have shown.
#[derive(Default)]
pub(super) struct HandReader {
    reading: Reading,
    pub(super) is_game: bool,
    /// Whether someone typed the text, so that one word with digits in it is a slip and no title.
    pub(super) is_typed: bool,
    /// The most cards in one record, or in one game.
    pub(super) max_cards: usize,
    /// The most bytes for one record, or for one game.
    pub(super) memory: u64,
    pub(super) table: Option<CsvTable<HandColumns>>,
    pub(super) notes: Notes,
    pub(super) terms: Terms,
    /// The entries that have not been asked for yet.
    pub(super) ready: VecDeque<Entry>,
    pub(super) has_ended: bool,
    /// Whether a hand or a fault has been found, after which no line is a title.
    has_begun: bool,
    has_noted_other_terms: bool,
    /// Whether a line has had a label, such as `1.`, before its hand.
    has_labels: bool,
    /// The lines before the first hand that were taken for titles.
    titles: Vec<Line>,
    vertical: VerticalHand,
    doubts: Doubts,
    /// In a game, the hand that the next move is played in.
    position: Option<Hand>,
    /// The cards so far of this record, or of this game.
    cards: usize,
    /// The memory that their entries take.
    bytes: u64,
}

impl HandReader {
    pub(super) fn new(reading: Reading) -> Self {
        Self {
            reading,
            max_cards: MAX_CARDS,
            memory: u64::MAX,
            ..Self::default()
        }
    }

    pub(super) fn take(&mut self, record: Line) {
        if !self.is_game {
            self.cards = 0;
            self.bytes = 0;
        }
        let line = record.number;
        let text = record.text.as_str();
        // Nearly every line fits whole, which spares the search for its moves.
        let fits = can_be_split(text, self.memory)
            || can_be_split(self.part_that_is_split(text), self.memory);
        if !fits {
            self.release_vertical();
            return self.push(line, Err(beyond_memory()));
        }
        if self.table.is_some() {
            return self.take_row(line, text);
        }
        if json::is_object(text) {
            self.release_vertical();
            return self.take_object(line, text);
        }
        // A notebook puts its prompt on a line of its own above a wrapped list.
        if text.starts_with("Out[") && without_prompt(text).trim().is_empty() {
            return;
        }
        match PrintedLine::parse(text) {
            PrintedLine::Rule(rule) => self.learn_terms(line, rule, None),
            PrintedLine::Target(target) => self.learn_terms(line, "", target.parse().ok()),
            PrintedLine::Remark => {}
            PrintedLine::Move(words) => {
                if let Some(position) = &self.position {
                    let written = WrittenMove::from_words(words, position);
                    self.play(line, written.map(|written| vec![written]));
                }
            }
            PrintedLine::Other(written) => {
                let hand = self.reading.hand(written);
                // `4. 1 2 3` is four cards with a stray full stop, unless the lines above have labels.
                let may_have_label = hand.is_err() || self.has_labels;
                if may_have_label && let Some(rest) = after_label(written) {
                    self.take_labelled(line, rest);
                } else {
                    self.take_line(record, hand);
                }
            }
        }
    }

    /// Most of a large solution is its moves. Unless it is read as a game they are passed over in JSON, and
    /// stay one cell in a table.
    fn part_that_is_split<'a>(&self, text: &'a str) -> &'a str {
        if self.is_game {
            return text;
        }
        // In a table, the first colon is that of the first move.
        let moves_begin = if self.table.is_some() {
            text.find(':')
        } else {
            text.find("\"moves\":")
        };
        &text[..moves_begin.unwrap_or(text.len())]
    }

    /// Takes what follows the label on a line of a list.
    fn take_labelled(&mut self, line: usize, written: &str) {
        self.release_vertical();
        self.has_labels = true;
        let hand = self.reading.hand(written);
        self.push(line, hand);
    }

    /// Takes a record outside a table, given what came of reading it as one hand.
    fn take_line(&mut self, record: Line, hand: Result<Hand, HandError>) {
        let text = record.text.as_str();
        if !self.has_begun {
            if !is_pandas_header(text) && self.vertical.hold(record.number, text, hand.is_ok()) {
                return;
            }
            self.release_vertical();
        }
        if !self.has_begun && (is_pandas_header(text) || may_be_header(text, &hand)) {
            self.table = CsvTable::headed(text);
            if self.table.is_some() {
                return;
            }
        }
        match hand {
            Ok(hand) => {
                self.push(record.number, Ok(hand));
                self.doubts.note(record, self.reading, &mut self.notes);
            }
            Err(fault) => self.take_other(record, fault),
        }
    }

    /// Takes a record that is not one hand: several hands, a title or a fault.
    fn take_other(&mut self, record: Line, mut fault: HandError) {
        let line = record.number;
        let text = record.text.as_str();
        if let Some(list) = list::read(without_prompt(text).trim_start()) {
            return self.take_list(line, list);
        }
        if self.is_game
            && let Some(hands) = list::game_in_line(text)
        {
            for hand in hands {
                if !self.is_full() {
                    self.push(line, Ok(hand));
                }
            }
            return;
        }
        if fault.unknown_word {
            let may_be_title = !self.has_begun && self.titles.len() < MAX_TITLES;
            let is_slip = self.is_typed && is_one_word_with_digits(text);
            if may_be_title && !is_slip && is_prose(text) && !holds_cards(text) {
                return self.titles.push(record);
            }
            // A title comes again where files were joined.
            if self.titles.iter().any(|title| title.text == text) {
                return;
            }
            if text.contains([',', ';', '\t']) {
                fault = fault.suffixed(
                    "; a table needs a column headed \"hand\", and more than spaces between its columns",
                );
            }
        }
        self.push(line, Err(fault));
    }

    fn take_list(&mut self, line: usize, list: list::List<'_>) {
        if list.items.len() > MAX_PIECES {
            return self.push(
                line,
                Err(HandError::new("a list may have at most 20 million items")),
            );
        }
        let reading = self
            .reading
            .notation(self.reading.notation.or(list.notation));
        for item in list.items {
            if self.is_full() {
                return;
            }
            let line = line + item.lines_down;
            if json::is_object(item.text) {
                self.take_object(line, item.text);
            } else {
                self.push(line, reading.hand(item.text));
            }
        }
    }

    fn take_row(&mut self, line: usize, text: &str) {
        let Some(table) = &mut self.table else { return };
        let row = table.row(text);
        table.columns.choose(&row);
        let rule = row.optional_cell(table.columns.rule);
        let target = row.optional_cell(table.columns.target);
        let moves = row.optional_cell(table.columns.moves);
        let hands = match table.columns.hands(&row) {
            Ok(hands) => hands,
            Err(fault) => return self.push(line, Err(fault)),
        };
        // A header comes again where files were joined.
        if !rule.eq_ignore_ascii_case("rule") {
            self.learn_terms(line, rule, target.parse().ok());
        }
        for written in &hands {
            if self.is_full() {
                return;
            }
            let hand = self.reading.hand(written);
            if may_be_header(text, &hand)
                && let Some(table) = CsvTable::headed(text)
            {
                self.table = Some(table);
                return;
            }
            self.push(line, hand);
        }
        if self.position.is_none() {
            return;
        }
        if has_more(moves, b';', MAX_PIECES) {
            return self.push(
                line,
                Err(HandError::new("a game may have at most 20 million moves")),
            );
        }
        self.play(line, WrittenMove::from_cell(moves));
    }

    fn take_object(&mut self, line: usize, text: &str) {
        let object = match json::read(text, self.is_game) {
            Ok(object) => object,
            Err(fault) => return self.push(line, Err(fault)),
        };
        self.learn_terms(line, &object.rule.unwrap_or_default(), object.target);
        for written in object.hands {
            if self.is_full() {
                return;
            }
            let hand = match written {
                WrittenHand::Cards(cards) => self.reading.numbers(cards),
                WrittenHand::Text(text) => self.reading.hand(&text),
                WrittenHand::Digits(digits) => self.reading.hand(&digits.to_string()),
                WrittenHand::Other(cards) => self.reading.hand(&Value::Array(cards).to_string()),
            };
            self.push(line, hand);
        }
        self.play(line, Ok(object.moves));
    }

    /// In a game, adds the hands that `moves` lead to from the last one, up to the first fault.
    fn play(&mut self, line: usize, moves: Result<Vec<WrittenMove>, HandError>) {
        let moves = match moves {
            Ok(moves) => moves,
            Err(fault) => return self.push(line, Err(fault)),
        };
        for written in moves {
            let Some(position) = &self.position else {
                return;
            };
            self.push(line, written.played_in(position));
        }
    }

    /// Keeps the first rule and the first target, and notes the first later line that has others. An
    /// empty `rule` names none.
    fn learn_terms(&mut self, line: usize, rule: &str, target: Option<Hand>) {
        let is_new_rule = !rule.is_empty() && self.terms.rule.as_deref() != Some(rule);
        let is_new_target = target.is_some() && target != self.terms.to;
        if self.has_begun && (is_new_rule || is_new_target) && !self.has_noted_other_terms {
            self.has_noted_other_terms = true;
            self.notes.waiting.push(format!(
                "line {line} names a new rule or target, but one of each holds for the whole file"
            ));
        }
        if is_new_rule && self.terms.rule.is_none() {
            self.terms.rule = Some(rule.to_owned());
        }
        if self.terms.to.is_none() {
            self.terms.to = target;
        }
    }

    fn release_vertical(&mut self) {
        for entry in self.vertical.release(self.reading) {
            self.push(entry.line, entry.hand);
        }
    }

    pub(super) fn finish(&mut self) {
        self.has_ended = true;
        for entry in self.vertical.finish(self.reading) {
            self.push(entry.line, entry.hand);
        }
        if !self.has_begun && self.table.is_none() {
            // Nothing followed, so these were no titles.
            for title in std::mem::take(&mut self.titles) {
                self.push(title.number, self.reading.hand(&title.text));
            }
        }
    }

    fn is_full(&self) -> bool {
        self.cards > self.max_cards || self.bytes > self.memory
    }

    fn push(&mut self, line: usize, mut hand: Result<Hand, HandError>) {
        if !self.has_begun {
            self.has_begun = true;
            for title in &self.titles {
                if !HandColumns::HEADINGS.contains(&heading(&title.text).as_str()) {
                    self.notes
                        .taken_for(title.number, &title.text, "a title or a header");
                }
            }
        }
        let cards = hand.as_ref().map_or(0, Hand::len);
        self.cards += cards;
        self.bytes += BYTES_PER_HAND + (cards * size_of::<u32>()) as u64;
        if self.bytes > self.memory {
            hand = Err(beyond_memory());
        } else if self.is_full() {
            let millions = self.max_cards / 1_000_000;
            hand = Err(HandError::new(format!(
                "one list, or one game, may hold {millions} million cards in all, and the rest of it is not read"
            )));
        }
        if self.is_game {
            self.has_ended |= self.is_full();
            self.position = hand.as_ref().ok().cloned();
        }
        self.ready.push_back(Entry { line, hand });
    }
}

fn beyond_memory() -> HandError {
    HandError::new(
        "the rest of this list or game is not read, since it does not fit in the memory allowed; a list takes least with a hand on each line",
    )
}

/// Whether a line may head a table, given what came of reading it as a hand.
fn may_be_header(text: &str, hand: &Result<Hand, HandError>) -> bool {
    let has_unknown_word = hand.as_ref().is_err_and(|fault| fault.unknown_word);
    has_unknown_word && is_prose(text) || CsvTable::<HandColumns>::has_number_sign(text, text)
}

/// Whether a line is like `l4325`.
fn is_one_word_with_digits(text: &str) -> bool {
    !text.trim().contains(' ') && text.contains(|c: char| c.is_ascii_digit())
}
