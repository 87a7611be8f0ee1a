//! Files of hands. The readers are `table`, `json`, and `lines`, which also reads a game.

mod columns;
mod entries;
mod goal;
mod json;
mod lines;
mod list;
mod table;
mod titles;
mod vertical;

use std::fmt;
use std::io::{self, Read};

use super::contents::Contents;
use super::layout::Layout;
use super::lines::Lines;
use super::opening;
use super::records::Records;
use super::table::{Table, counts_from_zero};
use crate::hand::{Hand, HandError, Reading};
use columns::HandColumns;
use entries::Entries;
pub use entries::Entry;
pub use goal::Goal;
use json::JsonReader;
use lines::LineReader;

const HANDS: Contents = Contents {
    headings: columns::HAND_HEADINGS,
    role_of: titles::role_of,
    is_value: titles::is_long_hand,
};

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
pub struct HandFile<'a> {
    records: Records<'a>,
    entries: Entries,
    reader: Reader,
    /// Whether a replaced byte has been reported, which is done only once.
    has_named_encoding: bool,
}

enum Reader {
    /// Nothing has been read yet. The layout is the one that the caller has named.
    Unopened(Option<Layout>),
    Lines(LineReader),
    Table(Box<Table>, HandColumns),
    Json(JsonReader),
    Ended,
}

impl<'a> HandFile<'a> {
    /// Reads hands from `source`, which is UTF-8 unless a byte-order mark says otherwise.
    pub fn new(source: impl Read + Send + 'a, reading: Reading) -> io::Result<Self> {
        Ok(Self::of_lines(Lines::of_file(source)?, reading))
    }

    /// Reads text that someone has typed or pasted. A list there may hold no more cards than one hand.
    pub fn typed(text: &'a str) -> Self {
        let mut file = Self::of_lines(Lines::of_utf8(text.as_bytes()), Reading::new());
        file.entries.max_cards = Hand::MAX_CARDS;
        file
    }

    fn of_lines(lines: Lines<'a>, reading: Reading) -> Self {
        Self {
            records: Records::new(lines, lines::is_numbered_hand),
            entries: Entries::new(reading),
            reader: Reader::Unopened(None),
            has_named_encoding: false,
        }
    }

    /// Keeps to about this much memory. A list or a game that would need more is a fault, and a line that is
    /// too long even to hold ends the file.
    pub fn within(mut self, bytes: u64) -> Self {
        /// A line may just have doubled, and is copied as it is read.
        const COPIES_OF_A_LINE: u64 = 4;
        self.records.lines.limit_to(bytes / COPIES_OF_A_LINE);
        self.entries.memory = bytes;
        self
    }

    /// Reads the file in this layout, whatever its first lines suggest.
    pub fn layout(mut self, layout: Option<Layout>) -> Self {
        self.reader = Reader::Unopened(layout);
        self
    }

    /// Gives every hand the rule and the target that `goal` names, whatever the file says.
    pub fn overriding(mut self, goal: Goal) -> Self {
        self.entries.given = goal;
        self
    }

    /// Reads a game: where moves are written after a hand, the hands that they lead to follow it.
    pub fn game(mut self) -> Self {
        self.entries.is_game = true;
        self
    }

    /// Whether the next hand may have to be waited for, so that those read should be answered first.
    pub fn may_wait(&self) -> bool {
        self.entries.ready.is_empty() && self.records.may_wait()
    }

    /// The notes on the titles that have been passed over since the last call.
    pub fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.records.notes)
    }

    /// Decides the layout, unless it is `named`, and gives its reader.
    fn open(&mut self, named: Option<Layout>) -> io::Result<Reader> {
        let table = opening::open(&mut self.records, named, HANDS, HandColumns::find)?;
        for caption in &self.records.captions {
            self.entries.take_caption(caption);
        }
        if let Some((table, columns)) = table {
            return Ok(Reader::Table(Box::new(table), columns));
        }
        let Some(first) = self.records.next()? else {
            return Ok(Reader::Ended);
        };
        if named.is_none() && counts_from_zero(&first.text) && self.records.peek()?.is_some() {
            let fault = "this may be cards, or the header that pandas writes; choose --layout lines or --layout table";
            return Err(self.records.lines.fault(first.line, fault));
        }
        let holds_objects = json::holds_objects(&first.text);
        self.records.put_back(first);
        match named {
            Some(Layout::Json) => return Ok(Reader::Json(JsonReader::default())),
            None if holds_objects => return Ok(Reader::Json(JsonReader::default())),
            Some(Layout::Game) => {}
            _ => vertical::take(&mut self.records, &mut self.entries)?,
        }
        Ok(Reader::Lines(LineReader::new(named == Some(Layout::Lines))))
    }

    /// Reads one more record or row, and says whether the file goes on.
    fn advance(&mut self) -> io::Result<bool> {
        let Self {
            records, entries, ..
        } = self;
        entries.begin_record();
        if entries.is_full() {
            return Ok(false);
        }
        match &mut self.reader {
            Reader::Ended => return Ok(false),
            &mut Reader::Unopened(named) => self.reader = self.open(named)?,
            Reader::Table(table, columns) => match table.next_row(records)? {
                Some(row) => table::take(&row, columns, entries),
                None => return Ok(false),
            },
            Reader::Lines(reader) => match records.next()? {
                Some(record) => reader.take(&record, records, entries)?,
                None => return Ok(false),
            },
            Reader::Json(reader) => match records.next()? {
                Some(record) => reader.take(&record, entries),
                None => return Ok(false),
            },
        }
        Ok(true)
    }

    fn next_entry(&mut self) -> io::Result<Option<Entry>> {
        loop {
            let Some(mut entry) = self.entries.ready.pop_front() else {
                if self.advance()? {
                    continue;
                } else {
                    return Ok(None);
                }
            };
            let Err(fault) = &entry.hand else {
                return Ok(Some(entry));
            };
            self.records.lines.require_text()?;
            if fault.to_string().contains(char::REPLACEMENT_CHARACTER) {
                if std::mem::replace(&mut self.has_named_encoding, true) {
                    continue;
                }
                entry.hand = Err(HandError::new(
                    "this is in another encoding, and no line like it is read; save the file as UTF-8 text",
                ));
            }
            return Ok(Some(entry));
        }
    }
}

impl Iterator for HandFile<'_> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.next_entry().transpose();
        if !matches!(next, Some(Ok(_))) {
            self.entries.ready.clear();
            self.reader = Reader::Ended;
        }
        next
    }
}

impl fmt::Debug for HandFile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HandFile").finish_non_exhaustive()
    }
}
