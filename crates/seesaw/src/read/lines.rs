//! Bytes to numbered lines, whatever the encoding and the line ends.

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
    (b"%PDF", "a PDF; copy the hands into a text file"),
    (b"\xff\xfe\0\0", "in UTF-32; save it as UTF-8"),
    (b"\0\0\xfe\xff", "in UTF-32; save it as UTF-8"),
];

pub(super) struct Line {
    /// From 1.
    pub(super) number: usize,
    pub(super) text: String,
}

/// The first bytes, which were read to find the encoding, and then the rest.
type Sniffed<R> = io::Chain<Cursor<Vec<u8>>, R>;

pub(super) struct Lines<R> {
    source: BufReader<DecodeReaderBytes<Sniffed<R>, Vec<u8>>>,
    read: usize,
    /// Whether the last line ended with a carriage return, which a line feed may yet follow.
    after_return: bool,
    put_back: VecDeque<Line>,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(mut source: R) -> io::Result<Self> {
        let mut start = Vec::new();
        source.by_ref().take(4).read_to_end(&mut start)?;
        if let Some((_, what)) = NOT_TEXT.iter().find(|(magic, _)| start.starts_with(magic)) {
            return Err(invalid(format!("the file is {what}")));
        }
        let unmarked = match start[..] {
            [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
            [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
            _ => None,
        };
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder
            .encoding(unmarked)
            .utf8_passthru(true)
            .strip_bom(true);
        let source =
            BufReader::with_capacity(1 << 16, decoder.build(Cursor::new(start).chain(source)));
        Ok(Self {
            source,
            read: 0,
            after_return: false,
            put_back: VecDeque::new(),
        })
    }

    /// Whether the next line may have to be waited for.
    pub(super) fn may_wait(&self) -> bool {
        let buffer = self.source.buffer().trim_ascii_start();
        self.put_back.is_empty() && !buffer.iter().any(|byte| matches!(byte, b'\n' | b'\r'))
    }

    /// Makes `lines` the next ones.
    pub(super) fn put_back(&mut self, lines: Vec<Line>) {
        lines
            .into_iter()
            .rev()
            .for_each(|line| self.put_back.push_front(line));
    }

    /// Whether the next line has been read before. Such lines were searched for a closing bracket once,
    /// and searching them again from each would take quadratic time.
    pub(super) fn is_rereading(&self) -> bool {
        !self.put_back.is_empty()
    }

    pub(super) fn next(&mut self) -> io::Result<Option<Line>> {
        if let Some(line) = self.put_back.pop_front() {
            return Ok(Some(line));
        }
        let mut bytes = Vec::new();
        loop {
            let buffer = match self.source.fill_buf() {
                Ok([]) if bytes.is_empty() => return Ok(None),
                Ok([]) => break,
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = buffer
                .iter()
                .position(|byte| matches!(byte, b'\n' | b'\r' | 0));
            let (length, ending) = (end.unwrap_or(buffer.len()), end.map(|end| buffer[end]));
            if ending == Some(0) {
                return Err(invalid(format!(
                    "line {} holds a zero byte, so this is not text",
                    self.read + 1
                )));
            }
            if bytes.len() + length > MAX_BYTES {
                return Err(invalid(format!(
                    "line {} is longer than the limit of 1 GiB",
                    self.read + 1
                )));
            }
            bytes.extend_from_slice(&buffer[..length]);
            self.source.consume(length + usize::from(ending.is_some()));
            if let Some(ending) = ending {
                self.after_return = ending == b'\r';
                break;
            }
        }
        self.read += 1;
        // What is not UTF-8 is most likely from Windows; cards and their separators are ASCII in any case.
        let text = String::from_utf8(bytes).unwrap_or_else(|error| {
            WINDOWS_1252
                .decode_without_bom_handling(error.as_bytes())
                .0
                .into_owned()
        });
        Ok(Some(Line {
            number: self.read,
            text,
        }))
    }
}

pub(super) fn invalid(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
}
