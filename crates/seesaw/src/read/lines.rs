//! Bytes to numbered lines of text.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::limits::MAX_BYTES;

const BUFFER_BYTES: usize = 1 << 16;

const NOT_TEXT: &str = "the file is not text; save it as UTF-8 text, or a sheet as CSV in UTF-8";

/// A line, with its number from 1.
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
    /// Whether the line above it is blank.
    pub(super) follows_blank: bool,
}

/// The lines of a file.
pub(super) struct Lines<'a> {
    text: BufReader<Box<dyn Read + Send + 'a>>,
    /// The most bytes in a line, or in a list that is wrapped over several.
    pub(super) max_bytes: usize,
    lines_read: usize,
    /// The byte that ended the last line. A line feed after a carriage return ends no further line.
    last_ending: Option<u8>,
    last_is_blank: bool,
    put_back: VecDeque<Line>,
}

impl<'a> Lines<'a> {
    /// The lines of a file in the encoding that its byte-order mark names, or else in UTF-8.
    pub(super) fn of_file(source: impl Read + Send + 'a) -> io::Result<Self> {
        let decoded =
            DecodeReaderBytesBuilder::new().build_with_buffer(source, vec![0; BUFFER_BYTES])?;
        Ok(Self::of_utf8(decoded))
    }

    /// The lines of UTF-8. Any other byte becomes the replacement character.
    pub(super) fn of_utf8(text: impl Read + Send + 'a) -> Self {
        Self {
            text: BufReader::with_capacity(BUFFER_BYTES, Box::new(text)),
            max_bytes: MAX_BYTES,
            lines_read: 0,
            last_ending: None,
            last_is_blank: false,
            put_back: VecDeque::new(),
        }
    }

    /// Lowers the limit on a line to so many bytes.
    pub(super) fn limit_to(&mut self, bytes: u64) {
        self.max_bytes = bytes.min(MAX_BYTES as u64) as usize;
    }

    /// Refuses `what` if it has more bytes than a line may.
    pub(super) fn require_short(&self, bytes: usize, what: impl Display) -> io::Result<()> {
        if bytes <= self.max_bytes {
            return Ok(());
        }
        let limit = if self.max_bytes < MAX_BYTES {
            "the memory allows"
        } else {
            "the limit of 1 GiB"
        };
        Err(invalid(format!("{what} is longer than {limit}")))
    }

    /// Fails if a zero byte lies just ahead. That explains a faulty line better than its own fault does.
    pub(super) fn require_text(&self) -> io::Result<()> {
        if self.text.buffer().contains(&0) {
            return Err(invalid(NOT_TEXT));
        }
        Ok(())
    }

    /// The error that ends a file at a faulty line.
    pub(super) fn fault(&self, number: usize, reason: impl ToString) -> io::Error {
        let mut reason = reason.to_string();
        if let Err(not_text) = self.require_text() {
            return not_text;
        }
        if reason.contains(char::REPLACEMENT_CHARACTER) {
            reason = "it is in another encoding; save the file as UTF-8 text".to_owned();
        }
        invalid(format!("line {number}: {reason}"))
    }

    /// Whether the next line with a value on it may have to be waited for.
    pub(super) fn may_wait(&self) -> bool {
        let is_ending = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let mut buffered = self.text.buffer().split_inclusive(is_ending);
        let is_ready = |line: &[u8]| {
            let is_comment = matches!(line.trim_ascii_start(), [b'#' | b'%' | b'/', ..]);
            line.last().is_some_and(is_ending) && line.iter().any(u8::is_ascii_digit) && !is_comment
        };
        self.put_back.is_empty() && !buffered.any(is_ready)
    }

    /// Makes `lines` the next ones.
    pub(super) fn put_back(&mut self, lines: Vec<Line>) {
        for line in lines.into_iter().rev() {
            self.put_back.push_front(line);
        }
    }

    /// The text of the next line that is not empty, which stays to be read. At the end it is empty.
    pub(super) fn peek(&mut self) -> io::Result<&str> {
        while let Some(line) = self.next()? {
            if !line.text.is_empty() {
                self.put_back.push_front(line);
                return Ok(&self.put_back[0].text);
            }
        }
        Ok("")
    }

    pub(super) fn next(&mut self) -> io::Result<Option<Line>> {
        if let Some(line) = self.put_back.pop_front() {
            return Ok(Some(line));
        }
        let number = self.lines_read + 1;
        let mut bytes = Vec::new();
        let mut ending = self.read_to_ending(&mut bytes)?;
        if bytes.is_empty() && self.last_ending == Some(b'\r') && ending == Some(b'\n') {
            ending = self.read_to_ending(&mut bytes)?;
        }
        self.require_short(bytes.len(), format_args!("line {number}"))?;
        if ending == Some(0) {
            return Err(invalid(format!(
                "line {number} holds a zero byte, so {NOT_TEXT}"
            )));
        }
        if ending.is_none() && bytes.is_empty() {
            return Ok(None);
        }
        self.last_ending = ending;
        self.lines_read = number;
        // Where files were joined, each may have brought its byte-order mark.
        let text = String::from_utf8_lossy(&bytes)
            .trim_start_matches('\u{feff}')
            .to_owned();
        let follows_blank = std::mem::replace(&mut self.last_is_blank, is_blank(&text));
        Ok(Some(Line {
            number,
            text,
            follows_blank,
        }))
    }

    /// Reads up to a line end or a zero byte, and gives that byte. It stops without one at the end of
    /// the file, or just past the limit.
    fn read_to_ending(&mut self, bytes: &mut Vec<u8>) -> io::Result<Option<u8>> {
        while bytes.len() <= self.max_bytes {
            let buffer = match self.text.fill_buf() {
                Ok([]) => break,
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            if let Some(end) = buffer
                .iter()
                .position(|byte| matches!(byte, b'\n' | b'\r' | 0))
            {
                let ending = buffer[end];
                bytes.extend_from_slice(&buffer[..end]);
                self.text.consume(end + 1);
                return Ok(Some(ending));
            }
            let length = buffer.len().min(self.max_bytes + 1 - bytes.len());
            bytes.extend_from_slice(&buffer[..length]);
            self.text.consume(length);
        }
        Ok(None)
    }
}

/// Whether a line has nothing in it: no more than separators, a ruled line, or the marks under a hand.
pub(super) fn is_blank(text: &str) -> bool {
    let marks = ",;|\"`:-_=^~*+\u{1a}\u{feff}\u{200b}";
    text.chars().all(|c| c.is_whitespace() || marks.contains(c))
}

pub(super) fn invalid(message: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message.into())
}
