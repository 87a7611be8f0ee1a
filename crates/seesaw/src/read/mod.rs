//! Files of hands, as people and programs save them.
//!
//! `lines` decodes the bytes, and `records` drops comments and joins what was wrapped. `reader` then tells
//! what each record is, with the help of a module for each kind.

mod column;
mod json;
mod limits;
mod lines;
mod list;
mod notes;
mod reader;
mod records;
mod replay;
mod rules;
mod table;
mod titles;

use std::io::{self, Read};

use lines::Lines;
use reader::Reader;

use crate::hand::{Hand, HandError, Reading};

pub use rules::read_rules;

/// A hand of a file, or the fault that stands in its place.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The hand.
    pub hand: Result<Hand, HandError>,
}

/// The terms that a file says its hands were played on, as the results of `solve` do.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The text of the first rule that it names.
    pub rule: Option<String>,
    /// The first target that it names.
    pub to: Option<Hand>,
}

/// The hands of a file, in order, read as they are asked for.
///
/// A bad line gives an [`Entry`] with its fault, and the lines after it are still read. An `io::Error`,
/// which a file that is not text also gives, ends the file.
///
/// ```
/// use seesaw_swap::hand::{HandFile, Reading};
///
/// let file = "Tuesday's deals\r\nname;hand\r\nAda;3 1 2\r\nBo;3 1 1\r\n";
/// let entries = HandFile::new(file.as_bytes(), Reading::new())?.collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(entries[0].hand, "312".parse());
/// assert_eq!((entries[1].line, entries[1].hand.is_err()), (4, true));
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct HandFile<R> {
    lines: Lines<R>,
    reader: Reader,
}

impl<R: Read> HandFile<R> {
    /// Reads hands from `source`, in any of the encodings that editors and spreadsheets save.
    pub fn new(source: R, reading: Reading) -> io::Result<Self> {
        Ok(Self {
            lines: Lines::new(source)?,
            reader: Reader::new(reading),
        })
    }

    /// Reads a game: where moves are written after a hand, the hands that they lead to follow it.
    pub fn game(mut self) -> Self {
        self.reader.is_game = true;
        self
    }

    /// Whether the next hand may have to be waited for, so that those in hand should be answered first.
    pub fn may_wait(&self) -> bool {
        self.reader.ready.is_empty() && self.lines.may_wait()
    }

    /// Notes for the user, made since the last call, on lines that were passed over but may have been meant
    /// as hands: titles, and rows of a table that are commented out or lie inside a quoted cell. The first
    /// line that departs from the file's [`Terms`] has a note too.
    pub fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.reader.notes.waiting)
    }

    /// The terms that the lines read so far have named.
    pub fn terms(&self) -> &Terms {
        &self.reader.terms
    }
}

impl<R: Read> Iterator for HandFile<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.reader.ready.is_empty() && !self.reader.ended {
            match records::next(
                &mut self.lines,
                self.reader.table.as_ref(),
                &mut self.reader.notes,
            ) {
                Ok(Some(record)) => self.reader.take(record),
                Ok(None) => self.reader.end(),
                Err(error) => {
                    self.reader.ended = true;
                    return Some(Err(error));
                }
            }
        }
        self.reader.ready.pop_front().map(Ok)
    }
}
