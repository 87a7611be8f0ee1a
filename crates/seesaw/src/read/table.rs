//! Tables, whether of hands or of rules: their headers, and the cells of their rows.

use std::io::{Cursor, SeekFrom};

use csv::{Position, ReaderBuilder, StringRecord};

use super::limits::{MAX_PIECES, has_more};

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// The columns that matter in one kind of table.
pub(super) trait Columns: Sized {
    /// The headings of the main column, in lower case, the likeliest first.
    const HEADINGS: &[&str];

    /// The columns under these headings, if they head a table of this kind.
    fn find(headings: &[String]) -> Option<Self>;

    /// Whether a row holds a sound hand or rule, so that passing over it needs a note.
    fn is_sound(&self, row: &Row) -> bool;

    /// Whether a row holds a hand or a rule, or what may be a try at one.
    fn is_filled(&self, row: &Row) -> bool;
}

/// A table whose header has been read.
pub(super) struct CsvTable<C> {
    pub(super) columns: C,
    pub(super) splitter: Splitter,
    headings: Vec<String>,
}

impl<C: Columns> CsvTable<C> {
    /// The table that `header` begins, if it has several columns and names those that matter.
    pub(super) fn headed(header: &str) -> Option<Self> {
        for delimiter in DELIMITERS {
            if !header.contains(delimiter) {
                continue;
            }
            let mut splitter = Splitter::new(delimiter);
            let headings: Vec<String> = splitter.cells(header).iter().map(heading).collect();
            if headings.len() > 1
                && let Some(columns) = C::find(&headings)
            {
                return Some(Self {
                    columns,
                    splitter,
                    headings,
                });
            }
        }
        None
    }

    /// Whether what looks like a `comment` at the end of a `line` is the rest of a header, as it is in
    /// `#,hand` and in `Hand #,Start`.
    pub(super) fn has_number_sign(line: &str, comment: &str) -> bool {
        if !comment.starts_with('#') || !comment[1..].starts_with(DELIMITERS) {
            return false;
        }
        let Some(table) = Self::headed(line) else {
            return false;
        };
        // A comment may begin with a tab, and a spreadsheet pads it with empty cells. Its one cell of
        // words is no known heading.
        let has_third_heading = table.headings[2..]
            .iter()
            .any(|heading| !heading.is_empty());
        has_third_heading || C::HEADINGS.contains(&table.headings[1].as_str())
    }

    /// The cells of a line. A `#` in the last column begins a comment, which may hold delimiters.
    pub(super) fn row(&mut self, line: &str) -> Row {
        let mut cells = self.splitter.cells(line);
        let width = self.headings.len();
        if let Some(past_width) = cells
            .iter()
            .skip(width - 1)
            .position(|cell| cell.contains('#'))
        {
            cells.truncate(width + past_width);
        }
        Row {
            cells,
            delimiter: self.splitter.delimiter,
        }
    }
}

/// A heading in lower case, without the punctuation round it. A last `#` stays, since `Rule #` heads
/// a column of numbers.
pub(super) fn heading(cell: &str) -> String {
    let end_trimmed = cell.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '#');
    if end_trimmed.trim_start() == "#" {
        return "#".to_owned();
    }
    end_trimmed
        .trim_start_matches(|c: char| !c.is_alphanumeric())
        .to_lowercase()
}

/// The cells of one row. A row that is past the limit has none.
pub(super) struct Row {
    pub(super) cells: StringRecord,
    pub(super) delimiter: char,
}

impl Row {
    /// The cell in a column, from 0, without a comment. A short row has empty cells at its end.
    pub(super) fn cell(&self, column: usize) -> &str {
        let cell = self.cells.get(column).unwrap_or_default();
        cell.split_once(" #")
            .map_or(cell, |(before, _)| before)
            .trim()
    }

    /// The cell in a column that the table may lack.
    pub(super) fn optional_cell(&self, column: Option<usize>) -> &str {
        column.map_or("", |column| self.cell(column))
    }
}

/// A CSV reader that is handed one row at a time, since comments and line numbers are dealt with
/// before it. Setting one up costs more than reading a row, so a table keeps its own.
pub(super) struct Splitter {
    reader: csv::Reader<Cursor<String>>,
    pub(super) delimiter: char,
}

impl Splitter {
    fn new(delimiter: char) -> Self {
        let reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter as u8)
            .from_reader(Cursor::default());
        Self { reader, delimiter }
    }

    /// The cells of a row, or none if they are past the limit.
    fn cells(&mut self, row: &str) -> StringRecord {
        let mut cells = StringRecord::new();
        if has_more(row, self.delimiter as u8, MAX_PIECES) {
            return cells;
        }
        *self.reader.get_mut() = Cursor::new(self.without_spaces_before_quotes(row));
        // Text that is in memory can always be rewound, and read as cells of any number.
        if self
            .reader
            .seek_raw(SeekFrom::Start(0), Position::new())
            .is_ok()
        {
            self.reader.read_record(&mut cells).ok();
        }
        cells
    }

    /// People type spaces between a comma and a quote, which CSV would take as part of a cell.
    fn without_spaces_before_quotes(&self, row: &str) -> String {
        let row = row.trim_start_matches(' ');
        if !row.contains('"') {
            return row.to_owned();
        }
        let mut tidy = String::with_capacity(row.len());
        for piece in row.split_inclusive(self.delimiter) {
            let trimmed = piece.trim_start_matches(' ');
            tidy.push_str(if trimmed.starts_with('"') {
                trimmed
            } else {
                piece
            });
        }
        tidy
    }

    /// Whether a line ends inside a quoted cell, so that a line end after it would be part of the cell.
    pub(super) fn ends_in_quotes(&mut self, line: &str) -> bool {
        if !line.contains('"') {
            return false;
        }
        let cells = self.cells(&format!("{line}\n"));
        cells
            .iter()
            .next_back()
            .is_some_and(|cell| cell.ends_with('\n'))
    }
}
