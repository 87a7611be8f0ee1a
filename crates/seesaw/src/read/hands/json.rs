//! Hands in JSON, such as the command line prints.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::entries::Entries;
use super::goal::{TARGET_HEADINGS, WrittenGoal};
use crate::hand::HandError;
use crate::read::limits::require_few;
use crate::read::records::Record;
use crate::read::row::Row;
use crate::read::rule_cells::RuleCells;
use crate::read::table::{column_headed, heading};

/// The fields that hold one hand, the likeliest first.
const HANDS: &[&str] = &["hand", "permutation", "perm", "least"];
/// The fields that list hands. In some of our results, a field of the same name is a count.
const LISTS: [&str; 7] = [
    "hands", "members", "farthest", "hopeless", "between", "samples", "nodes",
];
/// No result has its hands more deeply nested.
const MAX_DEPTH: usize = 4;

/// Whether `text` begins an object or an array of objects, and not Mathematica's list.
pub(super) fn holds_objects(text: &str) -> bool {
    let value = text.trim_start_matches(|c: char| c.is_whitespace() || c == '[');
    value
        .strip_prefix('{')
        .is_some_and(|fields| fields.trim_start().starts_with('"') && fields.contains(':'))
}

/// Reads records that are each one value.
#[derive(Default)]
pub(super) struct JsonReader {
    /// Those of the last object, which the next is likely to share.
    keys: Arc<Keys>,
}

impl JsonReader {
    pub(super) fn take(&mut self, record: &Record, entries: &mut Entries) {
        let text = record.text.trim().trim_end_matches(',');
        let mut walk = Walk {
            entries,
            keys: &mut self.keys,
            line: record.line,
            unread: text,
        };
        walk.take(text, WrittenGoal::default(), 0);
    }
}

/// The keys of an object, which are read as the header of a table.
#[derive(Default)]
struct Keys {
    written: Vec<String>,
    hand: Option<usize>,
    lists: Vec<usize>,
    rule: RuleCells,
    target: Option<usize>,
    moves: Option<usize>,
}

impl Keys {
    fn new(written: Vec<String>) -> Result<Self, String> {
        let headings = written.iter().map(|key| heading(key)).collect_vec();
        let first_of = |names: &[&str]| {
            names
                .iter()
                .find_map(|name| headings.iter().position(|key| key == name))
        };
        Ok(Self {
            written,
            hand: first_of(HANDS),
            lists: headings
                .iter()
                .positions(|key| LISTS.contains(&key.as_str()))
                .collect(),
            rule: RuleCells::find(&headings)?,
            target: column_headed(TARGET_HEADINGS, &headings)?,
            moves: first_of(&["moves", "steps"]),
        })
    }
}

/// A walk through one record. Each value stays text until it is needed, so a large game costs nothing.
struct Walk<'a> {
    entries: &'a mut Entries,
    keys: &'a mut Arc<Keys>,
    /// The line that `unread` begins on.
    line: usize,
    /// The record, from the start of the latest value on.
    unread: &'a str,
}

impl<'a> Walk<'a> {
    /// Takes an object, a list or a hand. `goal` holds unless an object names another.
    fn take(&mut self, value: &'a str, goal: WrittenGoal<&str>, depth: usize) {
        // The value is a slice of the record, so its address says how much of the record lies before it.
        let passed = self.unread.len().min(
            value
                .as_ptr()
                .addr()
                .saturating_sub(self.unread.as_ptr().addr()),
        );
        self.line += self.unread[..passed].matches('\n').count();
        self.unread = &self.unread[passed..];
        let first_item = value.strip_prefix('[').unwrap_or_default().trim_start();
        let taken = if value.starts_with('{') && depth < MAX_DEPTH {
            self.take_object(value, goal, depth)
        } else if first_item.starts_with(['[', '{', '"']) && depth < MAX_DEPTH {
            self.take_list(value, goal, depth)
        } else {
            self.take_hand(value, goal)
        };
        if let Err(fault) = taken {
            self.entries.push(self.line, Err(fault));
        }
    }

    fn take_list(
        &mut self,
        list: &'a str,
        goal: WrittenGoal<&str>,
        depth: usize,
    ) -> Result<(), HandError> {
        self.entries.require_room(list)?;
        let items: Vec<&RawValue> = parse(list)?;
        require_few(items.len())?;
        for item in items {
            // A census lists no hand at some distances.
            if !self.entries.is_full() && item.get() != "[]" {
                self.take(item.get(), goal, depth + 1);
            }
        }
        Ok(())
    }

    fn take_hand(&mut self, value: &str, goal: WrittenGoal<&str>) -> Result<(), HandError> {
        self.entries.aim(goal);
        self.entries.require_room(value)?;
        match serde_json::from_str::<Vec<i64>>(value) {
            Ok(cards) => self
                .entries
                .push(self.line, self.entries.reading.numbers(cards)),
            Err(_) => self.entries.read(self.line, &text_of(value)),
        }
        Ok(())
    }

    fn take_object(
        &mut self,
        object: &'a str,
        outer: WrittenGoal<&str>,
        depth: usize,
    ) -> Result<(), HandError> {
        let mut fields = Vec::from_iter(parse::<BTreeMap<String, &RawValue>>(object)?);
        fields.retain(|(_, value)| value.get() != "null");
        fields.sort_by_key(|(_, value)| value.get().as_ptr());
        let (written, values): (Vec<String>, Vec<&str>) = fields
            .into_iter()
            .map(|(key, value)| (key, value.get()))
            .unzip();
        if written != self.keys.written {
            *self.keys = Arc::new(Keys::new(written).map_err(HandError::new)?);
        }
        let keys = Arc::clone(self.keys);

        let mut row = Row::default();
        for (column, value) in values.iter().enumerate() {
            let is_goal = [keys.rule.rule, keys.rule.setting, keys.target].contains(&Some(column));
            if is_goal || value.starts_with('"') {
                row.cells.push_field(&text_of(value));
            } else {
                row.cells.push_field("");
            }
        }
        if self.entries.given.rule.is_none() && outer.rule.is_empty() {
            keys.rule
                .require_one_reading(&row)
                .map_err(HandError::new)?;
        }
        let own = WrittenGoal {
            rule: row.cell(keys.rule.rule),
            setting: row.cell(keys.rule.setting),
            target: row.cell(keys.target),
        };
        let goal = own.or(outer);

        let mut lists = keys
            .lists
            .iter()
            .map(|&column| values[column])
            .collect_vec();
        lists.retain(|list| list.starts_with('[') && *list != "[]");
        if lists.is_empty() {
            let missing = || HandError::new("the JSON object has no \"hand\" or \"hands\"");
            self.take_hand(values[keys.hand.ok_or_else(missing)?], goal)?;
        }
        for list in lists {
            self.take_list(list, goal, depth)?;
        }
        if self.entries.is_game
            && let Some(column) = keys.moves
        {
            let moves = values[column];
            self.entries.require_room(moves)?;
            let moves: Vec<&RawValue> = parse(moves)?;
            self.entries
                .play(self.line, moves.iter().map(|played| parse(played.get())));
        }
        Ok(())
    }
}

/// The contents of a string, or any other value as it is written.
fn text_of(value: &str) -> String {
    serde_json::from_str(value).unwrap_or_else(|_| value.to_owned())
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, HandError> {
    serde_json::from_str(text)
        .map_err(|error| HandError::new(format!("the JSON cannot be read: {error} of the value")))
}
