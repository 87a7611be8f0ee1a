//! The opening of a file: its titles, and its header if it has one.

use std::io;

use super::layout::Layout;
use super::lines::invalid;
use super::records::{Record, Records};
use super::table::{Columns, Table, heading};
use crate::hand::error::quoted;

/// The most lines at the top of a file that are taken for titles.
const MAX_TITLES: usize = 100;

/// What a line at the top of a file is, if it is no header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// A hand, a rule or some terms, with or without a slip.
    Data,
    /// Words, which are passed over.
    Title,
    /// Either, as `Room 312` is. It is a title above a header, and is otherwise left to be refused.
    Doubtful,
}

/// Reads past the titles, and gives the table if a header follows them.
pub(super) fn open<C: Columns>(
    records: &mut Records,
    layout: Option<Layout>,
    role_of: fn(&str) -> Role,
) -> io::Result<Option<Table<C>>> {
    let is_due = layout == Some(Layout::Table);
    let mut held = Vec::new();
    while records.titles.len() + held.len() <= MAX_TITLES
        && let Some(line) = records.lines.next()?
    {
        if (layout.is_none() || is_due)
            && let Some(table) = Table::headed(&line, &mut records.lines, is_due)?
        {
            held.into_iter().for_each(|title| pass_over(title, records));
            records.titles.push(line.text);
            return Ok(Some(table));
        }
        let Some(record) = records.beginning_on(line)? else {
            continue;
        };
        match role_of(&record.text) {
            Role::Data if !is_due => {
                held.push(record);
                break;
            }
            // A heading over one column needs no note, and the lines below it are no table.
            _ if C::HEADINGS.contains(&heading(&record.text).as_str()) => {
                records.titles.push(record.text)
            }
            Role::Title if held.is_empty() => pass_over(record, records),
            _ => held.push(record),
        }
    }
    if is_due {
        let name = C::HEADINGS[0];
        return Err(invalid(format!("no header has a column \"{name}\"")));
    }
    for record in held.into_iter().rev() {
        records.put_back(record);
    }
    Ok(None)
}

fn pass_over(title: Record, records: &mut Records) {
    let Record { line, text, .. } = title;
    let quoted = quoted(&text);
    let note = format!("line {line}: {quoted} is taken for a title or a header");
    records.notes.push(note);
    records.titles.push(text);
}
