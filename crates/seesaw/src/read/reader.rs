//! Records to hands.
//!
//! A record is a hand, a list of hands, a JSON object, or a row of a table; before the first hand it may also
//! be a title or a header.

use std::collections::VecDeque;

use super::column::Column;
use super::lines::Line;
use super::notes::Notes;
use super::replay;
use super::table::{self, Table};
use super::titles::{header, is_title};
use super::{Entry, Terms, json, limits, list};
use crate::explain::printed::{PrintedLine, WrittenMove};
use crate::hand::wrapping::without_prompt;
use crate::hand::{Hand, HandError, Reading};

/// The most lines before the first hand that are taken for titles.
const MAX_TITLES: usize = 100;

/// What the records so far have shown.
#[derive(Default)]
pub(super) struct Reader {
    reading: Reading,
    pub(super) is_game: bool,
    pub(super) table: Option<Table>,
    /// The lines before the first hand that were taken for a title or a header.
    titles: Vec<Line>,
    pub(super) notes: Notes,
    pub(super) terms: Terms,
    /// The entries that have not been asked for yet.
    pub(super) ready: VecDeque<Entry>,
    pub(super) ended: bool,
    /// Whether a hand or a fault has been found, after which no line is a title.
    begun: bool,
    column: Column,
    /// In a game, the hand that the next move is played in.
    last: Option<Hand>,
    /// The cards so far of this record, or of this game.
    cards: usize,
}

impl Reader {
    pub(super) fn new(reading: Reading) -> Self {
        Self {
            reading,
            ..Self::default()
        }
    }

    pub(super) fn take(&mut self, record: Line) {
        if !self.is_game {
            self.cards = 0;
        }
        let (line, text) = (record.number, record.text.as_str());
        if let Some(table) = &mut self.table {
            table.settle(text);
            return match table.row(text) {
                Ok(row) => self.take_row(&record, &row),
                Err(fault) => self.push(line, Err(HandError::new(fault))),
            };
        }
        if json::is_object(text) {
            self.release_column();
            return self.take_object(line, text);
        }
        // A notebook puts its prompt on a line of its own above a wrapped list.
        if text.starts_with("Out[") && without_prompt(text).trim().is_empty() {
            return;
        }
        let written = match PrintedLine::parse(text) {
            PrintedLine::Rule(rule) => return self.learn_terms(line, Some(rule), None),
            PrintedLine::Target(to) => return self.learn_terms(line, None, to.parse().ok()),
            PrintedLine::Remark => return,
            PrintedLine::Move(words) => return self.take_words(line, words),
            PrintedLine::Other(written) => written,
        };
        let hand = self.reading.hand(written);
        if !self.begun {
            if self.column.hold(line, text, hand.is_ok()) {
                return;
            }
            self.release_column();
        }
        if !self.begun {
            self.table = Table::indexed(text).or_else(|| header(text, &hand));
        }
        match hand {
            _ if self.table.is_some() => {}
            Ok(hand) => self.push(line, Ok(hand)),
            Err(fault) => self.take_other(record, fault),
        }
    }

    /// A record that is not one hand: a list of them, a title or a fault.
    fn take_other(&mut self, record: Line, fault: HandError) {
        let (line, text) = (record.number, record.text.as_str());
        if let Some(items) = list::items(without_prompt(text).trim_start()) {
            if items.len() > limits::MAX_PIECES {
                return self.push(
                    line,
                    Err(HandError::new("a list may have at most 20 million items")),
                );
            }
            for (feeds, item) in items {
                match json::is_object(item) {
                    _ if self.is_full() => break,
                    true => self.take_object(line + feeds, item),
                    false => self.push(line + feeds, self.reading.hand(item)),
                }
            }
        } else if let Some(hands) = self.is_game.then(|| replay::hands_in_line(text)).flatten() {
            self.push_all(line, hands.into_iter().map(Ok));
        } else if !fault.unknown_word {
            self.push(line, Err(fault));
        } else if !self.begun && self.titles.len() < MAX_TITLES && is_title(text) {
            self.titles.push(record);
        } else if self.titles.iter().all(|title| title.text != text) {
            let is_row = text.contains([',', ';', '\t']);
            let advice = if is_row {
                "; a table needs a column headed \"hand\", and more than spaces between its columns"
            } else {
                ""
            };
            self.push(line, Err(fault.map(|fault| fault + advice)));
        }
    }

    fn take_row(&mut self, record: &Line, row: &table::Row) {
        // A header comes again where files were joined.
        if !row.rule.eq_ignore_ascii_case("rule") {
            self.learn_terms(record.number, Some(&row.rule), row.to.parse().ok());
        }
        for written in &row.hands {
            if self.is_full() {
                return;
            }
            let hand = self.reading.hand(written);
            if let Some(table) = header(&record.text, &hand) {
                self.table = Some(table);
                return;
            }
            self.push(record.number, hand);
        }
        self.replay(record.number, || WrittenMove::from_cell(&row.moves));
    }

    fn take_object(&mut self, line: usize, text: &str) {
        let (rule, to) = json::terms(text);
        self.learn_terms(line, rule.as_deref(), to);
        match json::hands(text, self.reading) {
            Ok(hands) => {
                self.push_all(line, hands);
                self.replay(line, || json::moves(text));
            }
            Err(fault) => self.push(line, Err(fault)),
        }
    }

    fn take_words(&mut self, line: usize, words: &str) {
        if let Some(hand) = self.last.as_ref().filter(|_| !words.is_empty()) {
            let played = WrittenMove::from_words(words, hand);
            self.replay(line, || Ok(vec![played?]));
        }
    }

    /// In a game, adds the hands that `moves` lead to from the last one.
    fn replay(&mut self, line: usize, moves: impl FnOnce() -> Result<Vec<WrittenMove>, HandError>) {
        match self.last.is_some().then(moves) {
            None => {}
            Some(Err(fault)) => self.push(line, Err(fault)),
            Some(Ok(moves)) => {
                for played in moves {
                    let Some(hand) = &self.last else { break };
                    self.push(line, played.played_in(hand));
                }
            }
        }
    }

    /// Keeps the first rule and the first target, and notes where a later hand has others.
    fn learn_terms(&mut self, line: usize, rule: Option<&str>, to: Option<Hand>) {
        let rule = rule.filter(|rule| !rule.is_empty());
        let other_rule = rule.is_some() && rule != self.terms.rule.as_deref();
        if self.begun && (other_rule || to.is_some() && to != self.terms.to) {
            self.notes.other_terms(line);
        }
        self.terms.rule = self.terms.rule.take().or_else(|| rule.map(str::to_owned));
        self.terms.to = self.terms.to.take().or(to);
    }

    fn release_column(&mut self) {
        for entry in self.column.release(self.reading) {
            self.push(entry.line, entry.hand);
        }
    }

    pub(super) fn end(&mut self) {
        self.ended = true;
        for entry in self.column.finish(self.reading) {
            self.push(entry.line, entry.hand);
        }
        if !self.begun && self.table.is_none() {
            // Nothing followed, so these were no titles.
            for title in std::mem::take(&mut self.titles) {
                self.push(title.number, self.reading.hand(&title.text));
            }
        }
    }

    fn is_full(&self) -> bool {
        self.cards > limits::MAX_CARDS
    }

    fn push_all(&mut self, line: usize, mut hands: impl Iterator<Item = Result<Hand, HandError>>) {
        while !self.is_full()
            && let Some(hand) = hands.next()
        {
            self.push(line, hand);
        }
    }

    fn push(&mut self, line: usize, mut hand: Result<Hand, HandError>) {
        if !std::mem::replace(&mut self.begun, true) {
            for title in self
                .titles
                .iter()
                .filter(|title| !table::is_heading(&title.text))
            {
                self.notes
                    .passed_over(title.number, &title.text, "a title or a header");
            }
        }
        self.cards += hand.as_ref().map_or(0, Hand::len);
        if self.is_full() {
            let limit = "one list, or one game, may hold 100 million cards in all, and the rest of it is not read";
            hand = Err(HandError::new(limit));
            self.ended |= self.is_game;
        }
        self.last = hand.as_ref().ok().filter(|_| self.is_game).cloned();
        self.ready.push_back(Entry { line, hand });
    }
}
