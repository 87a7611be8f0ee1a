//! Hands in JSON, such as the command line prints.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::columns::TARGET_HEADINGS;
use super::entries::{Entries, WrittenGoal};
use crate::hand::HandError;
use crate::read::limits::require_few;
use crate::read::records::Record;
use crate::read::rule_cells::{RULE_HEADINGS, SETTING_HEADINGS};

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
    walk.take(text, ["", "", ""], 0);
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
    fn take(&mut self, value: &'a str, goal: WrittenGoal, depth: usize) {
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
        goal: WrittenGoal,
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

    fn take_hand(&mut self, value: &str, goal: WrittenGoal) -> Result<(), HandError> {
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
        outer: WrittenGoal,
        depth: usize,
    ) -> Result<(), HandError> {
        let fields: BTreeMap<String, &RawValue> = parse(object)?;
        let field = |names: &[&str]| {
            let named = |name: &&str| {
                fields
                    .iter()
                    .find(|(key, _)| key.eq_ignore_ascii_case(name))
            };
            let (_, value) = names.iter().find_map(named)?;
            Some(value.get()).filter(|&value| value != "null")
        };
        let [rule, setting, target] = [RULE_HEADINGS, SETTING_HEADINGS, TARGET_HEADINGS]
            .map(|names| field(names).map(text_of));
        let goal = [
            rule.as_deref().unwrap_or(outer[0]),
            setting.as_deref().unwrap_or(outer[1]),
            target.as_deref().unwrap_or(outer[2]),
        ];
        let mut lists: Vec<&str> = LISTS.iter().filter_map(|name| field(&[name])).collect();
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
