//! Lines to records: comments and blank lines go, and what runs over several lines is joined.

use std::io::{self, Read};

use super::comments::Scanner;
use super::limits::MAX_PIECES;
use super::lines::{Line, Lines, invalid};
use super::notes::Notes;
use super::table::{Columns, CsvTable, Splitter};

/// The most lines that one quoted cell may take.
const MAX_CELL_LINES: usize = 100;

/// The next record, with its lines joined by line feeds. Under a header, it is a row of `table`.
pub(super) fn next<R: Read, C: Columns>(
    lines: &mut Lines<R>,
    mut table: Option<&mut CsvTable<C>>,
    notes: &mut Notes,
) -> io::Result<Option<Line>> {
    while let Some(mut line) = lines.next()? {
        // Where files were joined, each may have brought its byte-order mark.
        if line.text.starts_with('\u{feff}') {
            line.text.remove(0);
        }
        let record = match &mut table {
            Some(table) => row(line, table, lines, notes)?,
            None => free_text(line, lines, CsvTable::<C>::has_number_sign)?,
        };
        if record.is_some() {
            return Ok(record);
        }
    }
    Ok(None)
}

/// Whether a line has nothing in it: no more than separators, a ruled line, or the marks under a hand.
fn is_blank(text: &str) -> bool {
    let marks = ",;|\"`:-_=^~*+\u{1a}\u{feff}\u{200b}";
    text.chars().all(|c| c.is_whitespace() || marks.contains(c))
}

/// The row of a table that begins on `line`, unless the line is blank or a comment.
fn row<R: Read, C: Columns>(
    mut line: Line,
    table: &mut CsvTable<C>,
    lines: &mut Lines<R>,
    notes: &mut Notes,
) -> io::Result<Option<Line>> {
    let (text, comment) = Scanner::default().scan(&line.text);
    if is_blank(text) {
        let row = table.row(&line.text);
        // Under `id,hand`, the line `#1,321` is a row, and `# 1,321` is a comment.
        let has_label = comment.starts_with('#') && !comment.starts_with("# ");
        if !has_label || !table.columns.is_filled(&row) {
            if row.cells.len() > 1 && table.columns.is_sound(&row) {
                notes.taken_for(line.number, &line.text, "a comment");
            }
            return Ok(None);
        }
    }
    for further in rest_of_quoted_cells(&line.text, &mut table.splitter, lines)? {
        let row = table.row(&further.text);
        if row.cells.len() > 1 && table.columns.is_sound(&row) {
            let what = format!("part of a quoted cell from line {}", line.number);
            notes.taken_for(further.number, &further.text, &what);
        }
        line.text.push('\n');
        line.text.push_str(&further.text);
    }
    Ok(Some(line))
}

/// The further lines of a row that ends inside a quoted cell. If the cell never closes as a cell
/// should, the lines go back, so that one stray quote costs no other row.
fn rest_of_quoted_cells<R: Read>(
    first: &str,
    splitter: &mut Splitter,
    lines: &mut Lines<R>,
) -> io::Result<Vec<Line>> {
    let mut taken = Vec::new();
    if !splitter.ends_in_quotes(first) {
        return Ok(taken);
    }
    let mut bytes = first.len();
    while taken.len() < MAX_CELL_LINES && bytes <= lines.max_bytes() {
        let Some(line) = lines.next()? else { break };
        // With a quote before it, the line parses by itself as the rest of the open cell.
        let reopened = format!("\"{}", line.text);
        let without_escapes = line.text.replace("\"\"", "");
        bytes += line.text.len();
        taken.push(line);
        // A quote that closes the cell must come just before a delimiter or the end of the line.
        if let Some((_, after_quote)) = without_escapes.split_once('"')
            && let Some(next) = after_quote.chars().find(|&c| c != ' ')
            && next != splitter.delimiter
        {
            break;
        }
        if !splitter.ends_in_quotes(&reopened) {
            return Ok(taken);
        }
    }
    lines.put_back(taken);
    Ok(Vec::new())
}

/// The record that begins on `line`, outside any table, unless the line is blank or a comment.
fn free_text<R: Read>(
    mut line: Line,
    lines: &mut Lines<R>,
    is_header: fn(&str, &str) -> bool,
) -> io::Result<Option<Line>> {
    join_continued(&mut line, lines)?;
    let mut scanner = Scanner::default();
    let (text, comment) = scanner.scan(&line.text);
    if is_header(&line.text, comment) {
        return Ok(Some(line));
    }
    if is_blank(text) {
        return Ok(None);
    }
    line.text.truncate(text.len());
    // Outside a table, only a title or a heading has a line break in quotes.
    if scanner.in_quotes && !line.text.contains(char::is_alphabetic) {
        scanner.in_quotes = false;
    }
    // Lines that were put back have been searched for a closing bracket once. Searching them again
    // from each one would take quadratic time.
    if scanner.is_open() && !lines.is_rereading() {
        join_wrapped(&mut line, scanner, lines)?;
    }
    Ok(Some(line))
}

/// Joins the lines that GAP continues with a backslash, which may stand in the middle of a number.
fn join_continued<R: Read>(line: &mut Line, lines: &mut Lines<R>) -> io::Result<()> {
    let is_gap_syntax = |byte: u8| byte.is_ascii_digit() || b"()[], ".contains(&byte);
    let mut checked = 0;
    while let Some(piece) = line.text[checked..].strip_suffix('\\')
        && piece.bytes().all(is_gap_syntax)
        && let Some(next) = lines.next()?
    {
        line.text.pop();
        checked = line.text.len();
        line.text.push_str(&next.text);
        require_within_limits(line, 0, lines)?;
    }
    Ok(())
}

/// Joins lines to `first` until nothing is open. If that fails they go back, so that one missing
/// bracket costs one line.
fn join_wrapped<R: Read>(
    first: &mut Line,
    mut scanner: Scanner,
    lines: &mut Lines<R>,
) -> io::Result<()> {
    let own_length = first.text.len();
    let mut taken = Vec::new();
    let mut goes_on = true;
    while goes_on && scanner.is_open() {
        let Some(mut line) = lines.next()? else { break };
        join_continued(&mut line, lines)?;
        goes_on = if scanner.in_quotes {
            taken.len() < MAX_CELL_LINES && scanner.open_brackets <= 0
        } else {
            // Programs indent what they wrap, or break it after a comma.
            let is_indented = |c: char| c.is_whitespace() || ")]}".contains(c);
            line.text.chars().next().is_none_or(is_indented)
                || first.text.trim_end().ends_with([',', '[', '{'])
        };
        if goes_on {
            let (text, _) = scanner.scan(&line.text);
            first.text.push('\n');
            first.text.push_str(text);
        }
        taken.push(line);
        require_within_limits(first, taken.len(), lines)?;
    }
    if scanner.is_open() {
        first.text.truncate(own_length);
        lines.put_back(taken);
    }
    Ok(())
}

fn require_within_limits<R: Read>(
    list: &Line,
    further_lines: usize,
    lines: &Lines<R>,
) -> io::Result<()> {
    // Each line is kept by itself too, in case it must be put back.
    let bytes = list.text.len() + further_lines * size_of::<Line>();
    let number = list.number;
    if bytes > lines.max_bytes() {
        let limit = lines.limit_in_words();
        return Err(invalid(format!(
            "the list on line {number} is longer than {limit}"
        )));
    }
    if further_lines > MAX_PIECES {
        return Err(invalid(format!(
            "the list on line {number} is longer than the limit of 20 million lines"
        )));
    }
    Ok(())
}
