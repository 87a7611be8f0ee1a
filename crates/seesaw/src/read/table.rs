//! Tables, whether of hands, of rules or of terms: which line is a header, and which lines are rows.

use std::io;

use super::contents::Contents;
use super::lines::{Line, Lines, is_blank};
use super::records::{Records, before_comment};
use super::row::{Row, Splitter};

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// The most bytes in a header. It is enough to name a million cards.
const MAX_HEADER_BYTES: usize = 16 << 20;
/// About how many times its length a header takes, once it is parted into headings.
const COPIES_OF_A_HEADER: usize = 16;

/// A line of several cells that may head a table.
pub(super) struct Header {
    /// Its cells, as [`heading`] gives them.
    pub(super) headings: Vec<String>,
    /// Whether the next line is parted in the same way.
    pub(super) has_cells_below: bool,
}

/// A table whose header has been read.
pub(super) struct Table {
    /// The number of cells in the header.
    width: usize,
    /// The heading of the main column, if it has a known one.
    main_heading: Option<String>,
    /// Whether the first column only names the rows, so that `#1` there begins no comment.
    begins_with_label: bool,
    is_value: fn(&str) -> bool,
    splitter: Splitter,
}

impl Table {
    /// The table that `line` heads, with its columns. Bare numbers are headings only if the file
    /// `needs_header`.
    pub(super) fn headed<C>(
        line: &Line,
        lines: &mut Lines,
        needs_header: bool,
        contents: Contents,
        columns_of: impl Fn(&Header) -> Result<Option<C>, String>,
    ) -> io::Result<Option<(Self, C)>> {
        let max_bytes = MAX_HEADER_BYTES.min(lines.max_bytes / COPIES_OF_A_HEADER);
        if line.text.len() > max_bytes || !(needs_header || may_be_header(&line.text, lines)?) {
            return Ok(None);
        }
        // `Hands, Tuesday` is a title if the real header follows it.
        let next = lines.peek()?;
        if line.text.contains(", ")
            && next != line.text
            && is_header_with(next, contents.headings, contents.is_value)
        {
            return Ok(None);
        }
        for delimiter in DELIMITERS {
            let mut splitter = Splitter::new(delimiter);
            let row = splitter.row(line, lines)?;
            if row.cells.len() > 1 && row.fault.is_none() {
                let header = Header {
                    headings: row.cells.iter().map(heading).collect(),
                    has_cells_below: lines.peek()?.contains(delimiter),
                };
                let found = columns_of(&header).map_err(|doubt| lines.fault(line.number, doubt))?;
                if let Some(columns) = found {
                    return Ok(Some((
                        Self::new(&header.headings, contents, splitter),
                        columns,
                    )));
                }
            }
            lines.put_back(row.further);
        }
        Ok(None)
    }

    fn new(headings: &[String], contents: Contents, splitter: Splitter) -> Self {
        let is_main = |heading: &&String| contents.headings.contains(&heading.as_str());
        let first = &headings[0];
        Self {
            width: headings.len(),
            main_heading: headings.iter().find(is_main).cloned(),
            begins_with_label: !is_main(&first) && !has_digits(first),
            is_value: contents.is_value,
            splitter,
        }
    }

    /// The next row that is not blank or a comment.
    pub(super) fn next_row(&mut self, records: &mut Records) -> io::Result<Option<Row>> {
        let lines = &mut records.lines;
        while let Some(line) = lines.next()? {
            if records.titles.contains(&line.text) || !self.is_row(&line.text) {
                continue;
            }
            if is_header_with(&line.text, self.main_heading.as_slice(), self.is_value) {
                let fault = "this is a second header, with other columns; give each table a file of its own";
                return Err(lines.fault(line.number, fault));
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
        let Some((label, cells)) = line.split_once(self.splitter.delimiter) else {
            return false;
        };
        let is_label = label.starts_with('#') && !label.starts_with("# ");
        let has_value = has_digits(line) || cells.split(self.splitter.delimiter).any(self.is_value);
        self.begins_with_label && is_label && has_value
    }

    /// Whether a cell of several lines has the delimiters of a whole row, and a value or cards among them.
    fn holds_a_row(&self, cell: &str) -> bool {
        let mut pieces = cell.split([self.splitter.delimiter, '\n']);
        let numbers = pieces.clone().filter(|piece| piece.parse::<u32>().is_ok());
        let is_as_wide = cell.matches(self.splitter.delimiter).count() >= self.width - 1;
        cell.contains('\n') && is_as_wide && (numbers.count() > 2 || pieces.any(self.is_value))
    }
}

/// Whether a line has one of these headings, and no value.
fn is_header_with(line: &str, headings: &[impl AsRef<str>], is_value: fn(&str) -> bool) -> bool {
    let is_known = |cell| headings.iter().any(|known| known.as_ref() == heading(cell));
    let mut cells = line.split(DELIMITERS);
    !has_digits(line) && !cells.clone().any(is_value) && cells.any(is_known)
}

fn has_digits(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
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
    // pandas numbers its columns from 0, after an index if it writes one.
    if let Some(after_index) = line.strip_prefix(DELIMITERS) {
        return Ok(counts_from_zero(after_index));
    }
    if !counts_from_zero(line) || line == "0" {
        return Ok(false);
    }
    // Without the index that is the sorted hand too, unless the next row has as many cards and no 0.
    let cards = Vec::from_iter(lines.peek()?.split(DELIMITERS).map(heading));
    let has_zero = cards.iter().any(|card| card.starts_with('0'));
    Ok(cards.len() == line.split(DELIMITERS).count() && !has_zero)
}

/// Whether the cells of a line are 0, 1, 2 and so on.
pub(super) fn counts_from_zero(line: &str) -> bool {
    let mut cells = line.split(DELIMITERS).enumerate();
    cells.all(|(column, cell)| cell.trim_matches([' ', '"']) == column.to_string())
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
