//! The opening of a file: its titles, and its header if it has one.

use std::io;

use super::contents::{Contents, Role};
use super::layout::Layout;
use super::lines::invalid;
use super::records::{Record, Records};
use super::table::{Header, Table, heading};
use crate::hand::error::quoted;

/// The most lines at the top of a file that are taken for titles.
const MAX_TITLES: usize = 100;

/// Reads past the titles, and gives the table if a header follows them.
///
/// `columns_of` finds the columns that matter under a header, if it has them, or says why that is in doubt.
pub(super) fn open<C>(
    records: &mut Records,
    layout: Option<Layout>,
    contents: Contents,
    columns_of: impl Fn(&Header) -> Result<Option<C>, String>,
) -> io::Result<Option<(Table, C)>> {
    let needs_header = layout == Some(Layout::Table);
    let mut has_heading = false;
    let mut held = Vec::new();
    while records.titles.len() + records.captions.len() + held.len() <= MAX_TITLES
        && let Some(line) = records.lines.next()?
    {
        if (layout.is_none() || needs_header)
            && let Some(table) = Table::headed(
                &line,
                &mut records.lines,
                needs_header,
                contents,
                &columns_of,
            )?
        {
            for title in held {
                pass_over(title, records);
            }
            records.titles.push(line.text);
            return Ok(Some(table));
        }
        let Some(record) = records.beginning_on(line)? else {
            continue;
        };
        // A heading over one column needs no note, and the lines below it are no table. That of pandas is 0.
        let name = heading(&record.text);
        if contents.headings.contains(&name.as_str()) || needs_header && name == "0" && !has_heading
        {
            has_heading = true;
            if name != "0" {
                records.titles.push(record.text);
            }
            continue;
        }
        match (contents.role_of)(&record.text) {
            Role::Data if has_heading || !needs_header => {
                held.push(record);
                break;
            }
            Role::Caption => records.captions.push(record.text),
            // Below a heading, words are a cell that something is wrong with.
            Role::Title if held.is_empty() && !has_heading => pass_over(record, records),
            _ => held.push(record),
        }
    }
    if needs_header && !has_heading {
        let name = quoted(contents.headings[0]);
        return Err(invalid(format!("no header has a column {name}")));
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
