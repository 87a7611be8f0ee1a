//! Lines to records: comments go, and a list or a quoted cell that runs over several lines is joined.

use std::io::{self, Read};

use super::limits::{MAX_BYTES, MAX_PIECES};
use super::lines::{Line, Lines, invalid};
use super::notes::Notes;
use super::table::Table;

/// The most lines that one quoted cell may take.
const MAX_CELL_LINES: usize = 100;

/// What is still open at the end of some text.
#[derive(Default)]
struct Open {
    brackets: isize,
    quote: bool,
}

impl Open {
    /// Reads on through `text`, and gives the length of what comes before a comment.
    fn scan(&mut self, text: &str) -> usize {
        let bytes = text.as_bytes();
        let mut previous = None;
        for (at, &byte) in bytes.iter().enumerate() {
            match byte {
                b'"' if at > 0 && bytes[at - 1] == b'\\' => {}
                // In the middle of a cell, as in 5" cards, a quote opens nothing.
                b'"' => {
                    self.quote =
                        !self.quote && previous.is_none_or(|byte| b",;\t|\"([{:=".contains(&byte))
                }
                _ if self.quote => {}
                b'(' | b'[' | b'{' => self.brackets += 1,
                b')' | b']' | b'}' => self.brackets -= 1,
                b'%' if previous.is_none() => return at,
                b'#' | b'/' if starts_comment(bytes, at) => return at,
                _ => {}
            }
            previous = Some(byte).filter(|&byte| byte != b' ').or(previous);
        }
        text.len()
    }

    fn any(&self) -> bool {
        self.quote || self.brackets > 0
    }
}

/// What a spreadsheet saves for a formula that failed.
const ERROR_CELLS: [&[u8]; 7] = [
    b"#DIV/0!", b"#N/A", b"#NAME?", b"#NULL!", b"#NUM!", b"#REF!", b"#VALUE!",
];

/// A `#` inside a row of cells is data, and so is a spreadsheet's error.
fn starts_comment(bytes: &[u8], at: usize) -> bool {
    let after_card = at > 0 && bytes[at - 1].is_ascii_digit();
    let after_space = at == 0 || bytes[at - 1] == b' ';
    let before_space = bytes.get(at + 1).is_none_or(u8::is_ascii_whitespace);
    match bytes[at] {
        b'#' if ERROR_CELLS
            .iter()
            .any(|error| bytes[at..].starts_with(error)) =>
        {
            false
        }
        b'#' => after_space || after_card || before_space && bytes[at - 1] == b'\t',
        _ => {
            bytes.get(at + 1) == Some(&b'/')
                && (after_space || after_card || bytes[at - 1] == b'\t')
        }
    }
}

/// Whether a line has nothing in it: no more than separators, a ruled line, or the marks under a hand.
fn is_blank(text: &str) -> bool {
    text.chars()
        .all(|c| c.is_whitespace() || ",;|\"`:-_=^~*+\u{1a}\u{feff}\u{200b}".contains(c))
}

/// The next record that is not blank, with its lines joined by line feeds.
pub(super) fn next<R: Read>(
    lines: &mut Lines<R>,
    table: Option<&Table>,
    notes: &mut Notes,
) -> io::Result<Option<Line>> {
    while let Some(mut line) = lines.next()? {
        if line.text.starts_with('\u{feff}') {
            line.text.remove(0);
        }
        let mut open = Open::default();
        let (text, comment) = line.text.split_at(open.scan(&line.text));
        match table {
            Some(table) if !is_blank(text) || is_labelled_row(&line.text, comment, table) => {
                let row = joined_row(line, table.delimiter, lines)?;
                for (text, number) in row.text.split('\n').zip(row.number..).skip(1) {
                    if table.fits(text) {
                        notes.passed_over(
                            number,
                            text,
                            &format!("part of a quoted cell from line {}", row.number),
                        );
                    }
                }
                return Ok(Some(row));
            }
            Some(table) if table.fits(&line.text) => {
                notes.passed_over(line.number, &line.text, "a comment")
            }
            None if Table::has_number_sign(&line.text, comment) => return Ok(Some(line)),
            None if !is_blank(text) => {
                line.text.truncate(text.len());
                // Outside a table, only a title or a heading has a line break in quotes.
                open.quote &= line.text.contains(char::is_alphabetic);
                let wrapped = open.any() && !lines.is_rereading();
                return if wrapped {
                    joined(line, open, lines).map(Some)
                } else {
                    Ok(Some(line))
                };
            }
            _ => {}
        }
    }
    Ok(None)
}

/// Whether a line that begins like a comment is a row all the same, as `#1,321` is under `id,hand`.
fn is_labelled_row(line: &str, comment: &str, table: &Table) -> bool {
    let is_written =
        |hand: &String| !hand.starts_with('#') && hand.contains(|c: char| c.is_ascii_digit());
    comment
        .strip_prefix('#')
        .is_some_and(|label| !label.starts_with(' '))
        && table
            .row(line)
            .is_ok_and(|row| row.hands.iter().any(is_written))
}

/// Whether a line of a table ends inside a quoted cell, given whether it begins in one. That is not known
/// if a cell which the line goes on with does not end at its closing quote.
fn ends_in_quotes(text: &str, delimiter: u8, goes_on: bool) -> Option<bool> {
    let (mut bytes, mut quoted, mut carried, mut cell_begins) =
        (text.bytes().peekable(), goes_on, goes_on, !goes_on);
    while let Some(byte) = bytes.next() {
        if !quoted {
            quoted = cell_begins && byte == b'"';
            cell_begins = byte == delimiter || cell_begins && byte == b' ';
        } else if byte == b'"' && bytes.next_if_eq(&b'"').is_none() {
            while bytes.next_if_eq(&b' ').is_some() {}
            if carried && bytes.peek().is_some_and(|&next| next != delimiter) {
                return None;
            }
            (quoted, carried) = (false, false);
        }
    }
    Some(quoted)
}

/// Joins lines to a table's row until its last quoted cell ends. If that fails they go back, so that one
/// stray quote costs no other row.
fn joined_row<R: Read>(mut first: Line, delimiter: u8, lines: &mut Lines<R>) -> io::Result<Line> {
    let (mut quoted, mut taken) = (ends_in_quotes(&first.text, delimiter, false), Vec::new());
    let mut bytes = first.text.len();
    while quoted == Some(true) && taken.len() < MAX_CELL_LINES && bytes <= MAX_BYTES {
        let Some(line) = lines.next()? else { break };
        (quoted, bytes) = (
            ends_in_quotes(&line.text, delimiter, true),
            bytes + line.text.len(),
        );
        taken.push(line);
    }
    if quoted == Some(false) {
        first
            .text
            .extend(taken.iter().flat_map(|line| ["\n", &line.text]));
    } else {
        lines.put_back(taken);
    }
    Ok(first)
}

/// Joins lines to `first` until nothing is open. If that fails they go back, so that one missing bracket
/// costs one line.
fn joined<R: Read>(mut first: Line, mut open: Open, lines: &mut Lines<R>) -> io::Result<Line> {
    let own_length = first.text.len();
    let mut taken = Vec::new();
    while open.any() {
        let Some(line) = lines.next()? else { break };
        // Programs indent what they wrap, or break it after a comma.
        let goes_on = match open.quote {
            true => taken.len() < MAX_CELL_LINES && open.brackets <= 0,
            false => {
                line.text
                    .chars()
                    .next()
                    .is_none_or(|c| c.is_whitespace() || ")]}".contains(c))
                    || first.text.trim_end().ends_with([',', '[', '{'])
            }
        };
        if goes_on {
            let length = open.scan(&line.text);
            first.text.extend(["\n", &line.text[..length]]);
        }
        taken.push(line);
        if first.text.len() > MAX_BYTES || taken.len() > MAX_PIECES {
            let limit = "the limit of 1 GiB or 20 million lines";
            return Err(invalid(format!(
                "the list on line {} is longer than {limit}",
                first.number
            )));
        }
        if !goes_on {
            break;
        }
    }
    if open.any() {
        first.text.truncate(own_length);
        lines.put_back(taken);
    }
    Ok(first)
}
