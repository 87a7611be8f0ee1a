//! Standard output: text, JSON lines and CSV rows.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstyle::Style;
use itertools::Itertools;
use serde::Serialize;

use crate::failure::{Failure, Outcome};
use crate::progress;

/// The formats that most commands offer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For people
    Text,
    /// One object a line
    Json,
    /// A header, then one row a result
    Csv,
}

/// Where results go. `write!` and `writeln!` work on it, and give an [`Outcome`].
pub struct Output {
    writer: BufWriter<Screen>,
    colour: bool,
}

impl Output {
    pub fn new() -> Self {
        let stdout = io::stdout();
        let colour = anstream::AutoStream::choice(&stdout) != anstream::ColorChoice::Never;
        let screen = Screen {
            may_show: stdout.is_terminal() || is_pipe(),
            stdout,
        };
        Self {
            colour,
            writer: BufWriter::with_capacity(1 << 16, screen),
        }
    }

    /// `style` where colour is wanted, and no style elsewhere. Print it as `{style}text{style:#}`.
    pub fn style(&self, style: Style) -> Style {
        if self.colour { style } else { Style::new() }
    }

    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> Outcome<()> {
        self.writer.write_fmt(text).map_err(Failure::Output)
    }

    /// Writes a paragraph, indented, with its later lines indented more.
    pub fn paragraph(&mut self, text: &str) -> Outcome<()> {
        const WIDTH: usize = 80;
        let mut line = " ".to_owned();
        for word in text.split(' ') {
            if line.chars().count() + 1 + word.chars().count() > WIDTH {
                writeln!(self, "{}", std::mem::replace(&mut line, " ".repeat(4)))?;
            }
            line.extend([" ", word]);
        }
        writeln!(self, "{line}")
    }

    /// Writes `value` as one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Outcome<()> {
        serde_json::to_writer(&mut self.writer, value)
            .map_err(|error| Failure::Output(error.into()))?;
        writeln!(self)
    }

    /// Writes one row of CSV. A cell that a spreadsheet would run as a formula is kept as text.
    pub fn csv(&mut self, cells: impl IntoIterator<Item = impl Display>) -> Outcome<()> {
        let mut row = csv::WriterBuilder::new()
            .buffer_capacity(256)
            .from_writer(Vec::new());
        let cells = cells.into_iter().map(|cell| inert(cell.to_string()));
        row.write_record(cells)
            .map_err(|error| Failure::Output(error.into()))?;
        let row = row
            .into_inner()
            .map_err(|error| Failure::Output(error.into_error()))?;
        self.writer.write_all(&row).map_err(Failure::Output)
    }

    /// Writes a comment of a b-file, over as many lines as keep it to the OEIS's 1,000 characters a line.
    pub fn bfile_comment(&mut self, text: &str) -> Outcome<()> {
        text.chars()
            .chunks(998)
            .into_iter()
            .try_for_each(|line| writeln!(self, "# {}", line.format("")))
    }

    /// Sends what has been written, for a result that should be seen before the next is known.
    pub fn flush(&mut self) -> Outcome<()> {
        self.writer.flush().map_err(Failure::Output)
    }
}

/// Standard output, which takes the progress bar off a terminal before it writes there.
struct Screen {
    stdout: Stdout,
    /// Whether what is written may reach the terminal.
    may_show: bool,
}

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.may_show {
            progress::clear();
        }
        self.stdout.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

#[cfg(unix)]
fn is_pipe() -> bool {
    use std::os::unix::fs::FileTypeExt;
    std::fs::metadata("/dev/stdout").is_ok_and(|file| file.file_type().is_fifo())
}

#[cfg(not(unix))]
fn is_pipe() -> bool {
    false
}

fn inert(cell: String) -> String {
    let formula =
        cell.starts_with(['=', '+', '-', '@', '\t', '\r']) && cell.parse::<f64>().is_err();
    if formula { format!("'{cell}") } else { cell }
}

/// A whole number with its thousands parted by commas.
pub fn grouped(number: impl Display) -> String {
    number
        .to_string()
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy)
        .join(",")
}

/// A CSV cell that is empty when its value is not known.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
