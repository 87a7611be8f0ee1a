//! Tables, whether of hands, of rules or of terms: which line is a header, and which lines are rows.

use std::io;

use super::lines::{Line, Lines};
use super::records::{Records, before_comment, is_blank};
use super::row::{Row, Splitter};

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// The most bytes in a header. It is enough to name a million cards.
const MAX_HEADER_BYTES: usize = 16 << 20;

/// The columns that matter in one kind of table.
pub(super) trait Columns: Sized {
    /// The headings of the main column, as [`heading`] gives them, the likeliest first.
    const HEADINGS: &[&str];

    /// The columns under these headings, if they head a table of this kind, or why that is in doubt.
    fn find(headings: &[String]) -> Result<Option<Self>, String>;

    /// Whether some text could fill the main column.
    fn is_value(text: &str) -> bool;

    /// Whether the first column only names the rows, so that `#1` there begins no comment.
    fn begins_with_label(&self) -> bool;
}

/// A table whose header has been read.
pub(super) struct Table<C> {
    pub(super) columns: C,
    /// The number of cells in the header.
    width: usize,
    splitter: Splitter,
}

impl<C: Columns> Table<C> {
    /// The table that `line` heads, if it has several cells and names the columns that matter. Bare numbers
    /// are headings only if a header `is_due`.
    pub(super) fn headed(line: &Line, lines: &mut Lines, is_due: bool) -> io::Result<Option<Self>> {
        let is_too_long = line.text.len() > MAX_HEADER_BYTES.min(lines.max_bytes / 16);
        if is_too_long || !is_due && !may_be_header(&line.text, lines)? {
            return Ok(None);
        }
        for delimiter in DELIMITERS {
            let mut splitter = Splitter::new(delimiter);
            let row = splitter.row(line, lines)?;
            let headings: Vec<String> = row.cells.iter().map(heading).collect();
            let width = headings.len();
            let found = C::find(&headings).map_err(|doubt| lines.fault(line.number, doubt))?;
            if let Some(columns) = found
                && width > 1
                && row.fault.is_none()
            {
                return Ok(Some(Self {
                    columns,
                    width,
                    splitter,
                }));
            }
            lines.put_back(row.further);
        }
        Ok(None)
    }

    /// The next row that is not blank or a comment.
    pub(super) fn next_row(&mut self, records: &mut Records) -> io::Result<Option<Row>> {
        let lines = &mut records.lines;
        while let Some(line) = lines.next()? {
            if records.titles.contains(&line.text) || !self.is_row(&line.text) {
                continue;
            }
            // Where files were joined, the next may have another header.
            let has_digits = line.text.contains(|c: char| c.is_ascii_digit());
            if !has_digits && let Some(table) = Self::headed(&line, lines, false)? {
                *self = table;
                continue;
            }
            let mut row = self.splitter.row(&line, lines)?;
            if let Some(next) = row.further.first()
                && row.cells.iter().any(|cell| self.holds_a_row(cell))
            {
                row.fault = Some(format!(
                    "a quote makes one cell of this line and line {}, which may be a row of its own; \
                     remove the quote, or put the cell on one line",
                    next.number
                ));
            }
            // The further lines go back, so that one stray quote costs no other row.
            if row.fault.is_some() {
                lines.put_back(std::mem::take(&mut row.further));
            }
            // A `#` in the last column begins a comment, which may hold delimiters.
            let mut from_last_column = row.cells.iter().skip(self.width - 1);
            if let Some(past_width) = from_last_column.position(|cell| cell.contains('#')) {
                row.cells.truncate(self.width + past_width);
            }
            return Ok(Some(row));
        }
        Ok(None)
    }

    /// Whether a line is not blank or a comment. Under `id,hand`, `#1,321` is a row and `# 1,321` is not.
    fn is_row(&self, line: &str) -> bool {
        if !is_blank(before_comment(line)) {
            return true;
        }
        let mut cells = line.split(self.splitter.delimiter);
        let Some(label) = cells.next().and_then(|cell| cell.strip_prefix('#')) else {
            return false;
        };
        let is_numbered = label.parse::<u64>().is_ok() && label.len() + 1 < line.len();
        let is_named = !label.starts_with(' ') && cells.any(C::is_value);
        self.columns.begins_with_label() && (is_numbered || is_named)
    }

    /// Whether a cell of several lines has the delimiters of a whole row, and a value or cards among them.
    fn holds_a_row(&self, cell: &str) -> bool {
        let mut pieces = cell.split([self.splitter.delimiter, '\n']);
        let numbers = pieces.clone().filter(|piece| piece.parse::<u32>().is_ok());
        let is_as_wide = cell.matches(self.splitter.delimiter).count() >= self.width - 1;
        cell.contains('\n') && is_as_wide && (numbers.count() > 2 || pieces.any(C::is_value))
    }
}

/// Whether a line is worth trying as a header.
fn may_be_header(line: &str, lines: &mut Lines) -> io::Result<bool> {
    if is_blank(before_comment(line)) {
        // `#,hand` is a header above rows, and otherwise a comment.
        let is_cell = |&delimiter: &char| line.starts_with(&format!("#{delimiter}"));
        let Some(delimiter) = DELIMITERS.into_iter().find(is_cell) else {
            return Ok(false);
        };
        return Ok(lines.peek()?.contains(delimiter));
    }
    if line.contains(char::is_alphabetic) {
        return Ok(!line.trim_start().starts_with(['[', '{']));
    }
    // pandas numbers its columns from 0, after an index if it writes one. Without the index that is the
    // sorted hand too, unless the next row has as many cards and counts from 1.
    let cells_of = |line: &str| Vec::from_iter(line.split(DELIMITERS).map(heading));
    let headings = cells_of(line);
    if headings.len() < 2
        || headings[..2] != ["0", "1"]
        || !headings.is_sorted_by_key(|cell| (cell.len(), cell))
    {
        return Ok(headings.starts_with(&[String::new(), "0".to_owned()]));
    }
    let cards = cells_of(lines.peek()?);
    Ok(cards.len() == headings.len() && !cards.iter().any(|card| card.starts_with('0')))
}

/// A heading in lower case, without the punctuation round it or a remark in brackets. A last `#` stays,
/// since `Rule #` heads a column of numbers.
pub(super) fn heading(cell: &str) -> String {
    let mut words = cell
        .trim_start_matches(|c: char| !c.is_alphanumeric() && c != '#')
        .trim_end();
    if !words.ends_with('#') {
        words = before_comment(words);
    }
    let (words, _remark) = words.split_once(" (").unwrap_or((words, ""));
    let words = words.trim_end_matches(|c: char| !c.is_alphanumeric() && !"#)".contains(c));
    words.to_lowercase().replace(['_', '\n'], " ")
}

/// The column whose heading is one of `names`. It is an error if there are several.
pub(super) fn column_headed(names: &[&str], headings: &[String]) -> Result<Option<usize>, String> {
    let is_named = |&number: &usize| names.contains(&headings[number - 1].as_str());
    match (1..=headings.len()).filter(is_named).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [only] => Ok(Some(only - 1)),
        [first, second, ..] => Err(format!(
            "column {first} or column {second} may be the {}; give one of them another heading",
            names[0]
        )),
    }
}
