//! Bytes to numbered lines of text.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::limits::MAX_BYTES;

/// Files that are not text, by how they begin.
const NOT_TEXT: [(&[u8], &str); 7] = [
    (
        b"PK\x03\x04",
        "a workbook or a zip archive; save the sheet as CSV",
    ),
    (
        b"\xd0\xcf\x11\xe0",
        "an old Office file; save the sheet as CSV",
    ),
    (b"\x1f\x8b", "compressed with gzip; unpack it first"),
    (
        b"\x93NUM",
        "a binary NumPy array; write it with numpy.savetxt",
    ),
    (b"%PDF", "a PDF; copy its text into a text file"),
    (b"\xff\xfe\0\0", "in UTF-32; save it as UTF-8"),
    (b"\0\0\xfe\xff", "in UTF-32; save it as UTF-8"),
];

const BUFFER_BYTES: usize = 1 << 16;

/// A line, or several that belong together, with the number of the first, from 1.
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
}

/// A file as UTF-8. Its first bytes have been looked at, and are chained back on to the rest.
pub(super) type Decoded<R> = DecodeReaderBytes<io::Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

/// The lines of some text, which `R` gives as UTF-8.
pub(super) struct Lines<R> {
    text: BufReader<R>,
    /// The most bytes in a line, or in a list that is wrapped over several.
    max_bytes: usize,
    lines_read: usize,
    /// The byte that ended the last line. A line feed after a carriage return ends no further line.
    last_ending: Option<u8>,
    put_back: VecDeque<Line>,
    /// Decodes a line that is not UTF-8.
    decode_other: fn(&[u8]) -> String,
}

impl<R: Read> Lines<Decoded<R>> {
    /// The lines of a file in UTF-8, UTF-16 or Windows-1252.
    pub(super) fn of_file(mut source: R) -> io::Result<Self> {
        let mut start = Vec::new();
        source.by_ref().take(4).read_to_end(&mut start)?;
        if let Some((_, what)) = NOT_TEXT.iter().find(|(magic, _)| start.starts_with(magic)) {
            return Err(invalid(format!("the file is {what}")));
        }
        let without_a_mark = match start[..] {
            [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
            [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
            _ => None,
        };
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(without_a_mark)
            .utf8_passthru(true)
            .strip_bom(true)
            .build_with_buffer(Cursor::new(start).chain(source), vec![0; BUFFER_BYTES])?;
        Ok(Self::new(decoder, from_windows_1252))
    }
}

impl<'a> Lines<&'a [u8]> {
    /// The lines of what is text already. The page reads only such text, and so its engine is built
    /// without the decoder, whose tables would take the static site past its limit of size.
    pub(super) fn of_text(text: &'a str) -> Self {
        Self::new(text.as_bytes(), |bytes| {
            String::from_utf8_lossy(bytes).into_owned()
        })
    }
}

impl<R: Read> Lines<R> {
    fn new(text: R, decode_other: fn(&[u8]) -> String) -> Self {
        Self {
            text: BufReader::with_capacity(BUFFER_BYTES, text),
            max_bytes: MAX_BYTES,
            lines_read: 0,
            last_ending: None,
            put_back: VecDeque::new(),
            decode_other,
        }
    }

    /// Lowers the limit on a line to so many bytes.
    pub(super) fn limit_to(&mut self, bytes: u64) {
        self.max_bytes = bytes.min(MAX_BYTES as u64) as usize;
    }

    pub(super) fn max_bytes(&self) -> usize {
        self.max_bytes
    }

    /// The end of a sentence such as "line 3 is longer than …".
    pub(super) fn limit_in_words(&self) -> &'static str {
        if self.max_bytes < MAX_BYTES {
            "the memory allows"
        } else {
            "the limit of 1 GiB"
        }
    }

    /// Whether the next line may have to be waited for.
    pub(super) fn may_wait(&self) -> bool {
        let buffer = self.text.buffer().trim_ascii_start();
        self.put_back.is_empty() && !buffer.iter().any(|byte| matches!(byte, b'\n' | b'\r'))
    }

    /// Makes `lines` the next ones.
    pub(super) fn put_back(&mut self, lines: Vec<Line>) {
        for line in lines.into_iter().rev() {
            self.put_back.push_front(line);
        }
    }

    /// Whether the next line has been read before.
    pub(super) fn is_rereading(&self) -> bool {
        !self.put_back.is_empty()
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
        if bytes.len() > self.max_bytes {
            return Err(invalid(format!(
                "line {number} is longer than {}",
                self.limit_in_words()
            )));
        }
        if ending == Some(0) {
            return Err(invalid(format!(
                "line {number} holds a zero byte, so this is not text"
            )));
        }
        if ending.is_none() && bytes.is_empty() {
            return Ok(None);
        }
        self.last_ending = ending;
        self.lines_read = number;
        let text = match String::from_utf8(bytes) {
            Ok(text) => text,
            Err(error) => (self.decode_other)(error.as_bytes()),
        };
        Ok(Some(Line { number, text }))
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

/// Cards are ASCII, but the dashes, quotes and fixed spaces that a word processor puts round them are
/// not, so a file from Windows would not give the same hands without this.
fn from_windows_1252(bytes: &[u8]) -> String {
    let (text, _) = WINDOWS_1252.decode_without_bom_handling(bytes);
    text.into_owned()
}

pub(super) fn invalid(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
}
