//! A game or a class as the command prints it: headings, hands, moves in words, and verdicts.

use std::iter::once;

use super::entries::Entries;
use super::lines;
use crate::explain::printed::{PrintedLine, WrittenMove, goal_in_comment};
use crate::read::records::Record;

/// The headings that hold for the next hands.
#[derive(Default)]
pub(super) struct GameReader {
    rule: String,
    target: String,
}

/// Whether a line is one that only the command prints.
pub(super) fn is_printed(line: &str) -> bool {
    PrintedLine::parse(line) != PrintedLine::Other(line)
}

impl GameReader {
    pub(super) fn take(&mut self, record: &Record, entries: &mut Entries) {
        match PrintedLine::parse(&record.text) {
            PrintedLine::Rule(rule) => {
                self.rule = rule.trim().to_owned();
                self.target.clear();
            }
            PrintedLine::Target(target) => self.target = target.trim().to_owned(),
            PrintedLine::Remark => {}
            PrintedLine::Move(words) => {
                if let Some(position) = entries.position() {
                    entries.play(record.line, once(WrittenMove::from_words(words, position)));
                }
            }
            PrintedLine::Other(text) => {
                let (rule, target) =
                    goal_in_comment(&record.comment).unwrap_or((&self.rule, &self.target));
                entries.aim([rule, "", target]);
                lines::take_text(record.line, text, entries);
            }
        }
    }
}
