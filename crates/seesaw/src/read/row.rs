//! The cells of one row of a table, as the csv crate parts and unquotes them.

use std::io;
use std::ops::Range;

use csv::StringRecord;
use csv_core::ReadFieldResult;

use super::limits::MAX_PIECES;
use super::lines::{Line, Lines};

/// The most lines that one row may take, where its quoted cells hold line breaks.
const MAX_LINES: usize = 100;

/// The cells of one row, or why they cannot be told apart.
#[derive(Default)]
pub(super) struct Row {
    /// The number of its first line.
    pub(super) line: usize,
    /// Its lines as they were written.
    pub(super) text: String,
    /// The lines after the first.
    pub(super) further: Vec<Line>,
    pub(super) cells: StringRecord,
    /// Whether each cell began with a quote.
    pub(super) quoted: Vec<bool>,
    pub(super) delimiter: char,
    pub(super) fault: Option<String>,
}

impl Row {
    /// The cell in a column, from 0, without a comment. It is empty if the row or the table lacks it.
    pub(super) fn cell(&self, column: impl Into<Option<usize>>) -> &str {
        let cell = column
            .into()
            .and_then(|column| self.cells.get(column))
            .unwrap_or_default();
        let mut marks = cell.match_indices('#').map(|(at, _)| at);
        let comment = marks.find(|&at| cell[..at].ends_with(' '));
        cell[..comment.unwrap_or(cell.len())].trim()
    }

    /// Whether these columns are all there, and none is in quotes.
    pub(super) fn is_unquoted(&self, columns: Range<usize>) -> bool {
        self.quoted
            .get(columns)
            .is_some_and(|quoted| !quoted.contains(&true))
    }

    /// The number of cells, up to the last that is not empty.
    pub(super) fn filled(&self) -> usize {
        let last = (0..self.cells.len()).rfind(|&column| !self.cell(column).is_empty());
        last.map_or(0, |last| last + 1)
    }

    /// Refuses a row that has a fault, or more cells than the header has headings.
    pub(super) fn require_fit(&self, headings: usize) -> Result<(), String> {
        let cells = self.filled();
        match &self.fault {
            Some(fault) => Err(fault.clone()),
            None if cells > headings => Err(format!(
                "the row has {cells} cells and the header has {headings}; a cell that holds a {:?} needs quotes",
                self.delimiter
            )),
            None => Ok(()),
        }
    }
}

/// The csv crate's parser, which is handed one row at a time.
pub(super) struct Splitter {
    parser: csv_core::Reader,
    pub(super) delimiter: char,
}

impl Splitter {
    pub(super) fn new(delimiter: char) -> Self {
        let mut builder = csv_core::ReaderBuilder::new();
        let parser = builder.delimiter(delimiter as u8).build();
        Self { parser, delimiter }
    }

    /// The row that begins on `first`. It takes further lines for as long as a quoted cell is open.
    pub(super) fn row(&mut self, first: &Line, lines: &mut Lines) -> io::Result<Row> {
        let mut row = Row {
            line: first.number,
            text: format!("{}\n", first.text),
            delimiter: self.delimiter,
            ..Row::default()
        };
        let most_cells = MAX_PIECES.min(lines.max_bytes / size_of::<usize>());
        let fault = loop {
            if row.text.len() > most_cells && row.text.matches(self.delimiter).count() > most_cells
            {
                break "a row may have at most 20 million cells, and no more than fit in the memory";
            }
            if self.split(&mut row) {
                return Ok(row);
            }
            let has_room = row.further.len() < MAX_LINES && row.text.len() <= lines.max_bytes;
            if has_room && let Some(line) = lines.next()? {
                row.text += &line.text;
                row.text.push('\n');
                row.further.push(line);
            } else {
                break "a quote opens a cell that is never closed";
            }
        };
        row.fault = Some(fault.to_owned());
        Ok(row)
    }

    /// Parts the text of a row into its cells, and says whether it ends outside any quotes.
    fn split(&mut self, row: &mut Row) -> bool {
        self.parser.reset();
        row.cells.clear();
        row.quoted.clear();
        let mut text = row.text.as_bytes();
        let mut cell = vec![0; text.len()];
        loop {
            // People type a space between a comma and a quote, which CSV would take as part of the cell.
            while let [b' ', rest @ ..] = text {
                text = rest;
            }
            let (outcome, read, written) = self.parser.read_field(text, &mut cell);
            let ReadFieldResult::Field { record_end } = outcome else {
                return false;
            };
            row.quoted.push(text.starts_with(b"\""));
            row.cells
                .push_field(&String::from_utf8_lossy(&cell[..written]));
            text = &text[read..];
            if record_end {
                return true;
            }
        }
    }
}
