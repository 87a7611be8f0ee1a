//! Files of hands.

mod columns;
mod doubts;
mod entry;
mod json;
mod labels;
mod list;
mod reader;
mod vertical;

use std::fmt;
use std::io::{self, Read};

use super::lines::{Decoded, Lines};
use super::notes::Notes;
use super::records;
use super::titles::holds_cards;
use crate::hand::{Hand, Reading};
use crate::{Error, Result};

pub use entry::{Entry, Terms};
use reader::HandReader;

/// The hands of a file, in order, read as they are asked for.
///
/// A bad line gives an [`Entry`] with its fault, and the lines after it are still read. An `io::Error`,
/// which a file that is not text also gives, ends the file.
///
/// ```
/// use seesaw_swap::hand::Reading;
/// use seesaw_swap::read::HandFile;
///
/// let file = "Tuesday's deals\r\nname;hand\r\nAda;3 1 2\r\nBo;3 1 1\r\n";
/// let entries = HandFile::new(file.as_bytes(), Reading::new())?.collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(entries[0].hand, "312".parse());
/// assert_eq!((entries[1].line, entries[1].hand.is_err()), (4, true));
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct HandFile<R> {
    lines: Lines<Decoded<R>>,
    reader: HandReader,
}

impl<R: Read> HandFile<R> {
    /// Reads hands from `source`, in any of the encodings that editors and spreadsheets save.
    pub fn new(source: R, reading: Reading) -> io::Result<Self> {
        Ok(Self {
            lines: Lines::of_file(source)?,
            reader: HandReader::new(reading),
        })
    }

    /// Keeps to about this much memory. A list or a game that would need more is a fault, and a line that is
    /// too long even to hold ends the file.
    pub fn within(mut self, bytes: u64) -> Self {
        /// A line may just have doubled, and is copied as it is read.
        const COPIES_OF_A_LINE: u64 = 4;
        self.lines.limit_to(bytes / COPIES_OF_A_LINE);
        self.reader.memory = bytes;
        self
    }

    /// Reads a game: where moves are written after a hand, the hands that they lead to follow it.
    pub fn game(mut self) -> Self {
        self.reader.is_game = true;
        self
    }

    /// Whether the next hand may have to be waited for, so that those read should be answered first.
    pub fn may_wait(&self) -> bool {
        self.reader.ready.is_empty() && self.lines.may_wait()
    }

    /// Notes for the user, made since the last call. They name lines that were passed over but may have
    /// been meant as hands, such as titles and rows that are commented out; lines that have a second
    /// reading; and the first line that departs from the file's [`Terms`].
    pub fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.reader.notes.waiting)
    }

    /// The rule and the target that the lines read so far have named.
    pub fn terms(&self) -> &Terms {
        &self.reader.terms
    }
}

impl<R: Read> Iterator for HandFile<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        next_entry(&mut self.lines, &mut self.reader)
    }
}

/// Hands records to the reader until it has an entry, or the lines end.
fn next_entry<R: Read>(lines: &mut Lines<R>, reader: &mut HandReader) -> Option<io::Result<Entry>> {
    while reader.ready.is_empty() && !reader.has_ended {
        match records::next(lines, reader.table.as_mut(), &mut reader.notes) {
            Ok(Some(record)) => reader.take(record),
            Ok(None) => reader.finish(),
            Err(error) => {
                reader.has_ended = true;
                return Some(Err(error));
            }
        }
    }
    reader.ready.pop_front().map(Ok)
}

impl<R> fmt::Debug for HandFile<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms = &self.reader.terms;
        f.debug_struct("HandFile")
            .field("terms", terms)
            .finish_non_exhaustive()
    }
}

/// Hands that someone has typed or pasted, in any form that a [`HandFile`] may have.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct TypedHands {
    /// The hands, in order.
    pub hands: Vec<Hand>,
    /// The [notes](HandFile::take_notes) on how they were read.
    pub notes: Vec<String>,
}

impl TypedHands {
    /// Reads the first `most` hands of `text`. The first that is faulty, or that `check` refuses, is an
    /// error that names its line.
    ///
    /// In a file `#1 14325` is a comment, but someone who types that means a numbered hand. Any other
    /// comment that holds a hand gets a note.
    pub fn read(text: &str, most: usize, check: impl Fn(&Hand) -> Result<()>) -> Result<Self> {
        let unreadable = |error: io::Error| Error::Invalid(error.to_string());
        let mut reader = HandReader::new(Reading::new());
        let text = with_numbered_hands_uncommented(text, &mut reader.notes);
        let mut lines = Lines::of_text(&text);
        reader.is_typed = true;
        // A list is read whole before any of its hands is checked, so it is held to the size of one.
        reader.max_cards = Hand::MAX_CARDS;
        let mut hands = Vec::new();
        while hands.len() < most
            && let Some(entry) = next_entry(&mut lines, &mut reader)
        {
            let entry = entry.map_err(unreadable)?;
            let at_line = |error: Error| Error::Invalid(format!("line {}: {error}", entry.line));
            let hand = entry.hand.map_err(|fault| at_line(fault.into()))?;
            check(&hand).map_err(at_line)?;
            hands.push(hand);
        }
        Ok(Self {
            hands,
            notes: reader.notes.waiting,
        })
    }
}

fn with_numbered_hands_uncommented(text: &str, notes: &mut Notes) -> String {
    let mut uncommented = String::new();
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let is_comment = line.trim_start().starts_with('#');
        if is_comment && let Some(hand) = labels::after_label(line) {
            uncommented += hand;
            uncommented.push('\n');
            continue;
        }
        // Under a header, `#1,321` is a row.
        let may_be_row = line.contains([',', ';', '\t']);
        if is_comment && !may_be_row && holds_cards(line.trim()) {
            notes.taken_for(number, line.trim(), "a comment");
        }
        uncommented += line;
    }
    uncommented
}
