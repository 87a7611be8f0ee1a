//! Hands in JSON, such as the command line prints.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::columns::TARGET_HEADINGS;
use super::entries::Entries;
use super::goal::WrittenGoal;
use crate::hand::HandError;
use crate::read::limits::require_few;
use crate::read::records::Record;
use crate::read::row::Row;
use crate::read::rule_cells::{RULE_HEADINGS, RuleCells};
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

/// Takes a record, which is one value.
pub(super) fn take(record: &Record, entries: &mut Entries) {
    let text = record.text.trim().trim_end_matches(',');
    let mut walk = Walk {
        entries,
        line: record.line,
        unread: text,
    };
    walk.take(text, WrittenGoal::default(), 0);
}

/// A walk through one record. Each value stays text until it is needed, so a large game costs nothing.
struct Walk<'a> {
    entries: &'a mut Entries,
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
        // An object is read as a table of one row, in the order of its text.
        let mut fields = Vec::from_iter(parse::<BTreeMap<String, &RawValue>>(object)?);
        fields.retain(|(_, value)| value.get() != "null");
        tiny_sort::stable::sort_by_key(&mut fields, |(_, value)| value.get().as_ptr());
        let mut headings = Vec::new();
        let mut row = Row::default();
        let mut lists = Vec::new();
        for (key, value) in &fields {
            let name = heading(key);
            let value = value.get();
            if LISTS.contains(&name.as_str()) {
                lists.push(value);
            }
            // A list is copied only if it may be the target.
            let is_cell = !value.starts_with(['[', '{'])
                || TARGET_HEADINGS.contains(&name.as_str())
                || RULE_HEADINGS.contains(&name.as_str());
            row.cells
                .push_field(&text_of(if is_cell { value } else { "" }));
            headings.push(name);
        }
        let rule = RuleCells::find(&headings).map_err(HandError::new)?;
        let target = column_headed(TARGET_HEADINGS, &headings).map_err(HandError::new)?;
        if self.entries.given.rule.is_none() && outer.rule.is_empty() {
            rule.require_one_reading(&row).map_err(HandError::new)?;
        }
        let own = WrittenGoal {
            rule: row.cell(rule.rule),
            setting: row.cell(rule.setting),
            target: row.cell(target),
        };
        let goal = own.or(outer);
        let field = |names: &[&str]| {
            let column = names
                .iter()
                .find_map(|name| headings.iter().position(|key| key == name))?;
            Some(fields[column].1.get())
        };
        lists.retain(|list| list.starts_with('[') && *list != "[]");
        if lists.is_empty() {
            let missing = || HandError::new("the JSON object has no \"hand\" or \"hands\"");
            self.take_hand(field(HANDS).ok_or_else(missing)?, goal)?;
        }
        for list in lists {
            self.take_list(list, goal, depth)?;
        }
        if self.entries.is_game
            && let Some(moves) = field(&["moves", "steps"])
        {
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
