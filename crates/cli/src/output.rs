//! Standard output.

use std::fmt;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstyle::Style;
use seesaw_swap::Job;
use seesaw_swap::report::{Format, Printer};

use crate::failure::{Failure, Outcome};
use crate::progress;

const BUFFER_BYTES: usize = 1 << 16;

/// A printer of results to standard output.
pub type Results<'a> = Printer<'a, &'a mut BufWriter<Screen>>;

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
            writer: BufWriter::with_capacity(BUFFER_BYTES, screen),
        }
    }

    /// A printer for a command's results, which stops when `job` is cancelled.
    pub fn printer<'a>(&'a mut self, format: Format, job: &'a Job) -> Results<'a> {
        Printer::new(format, &mut self.writer, job).colour(self.colour)
    }

    /// `style` where colour is wanted, and no style elsewhere. Print it as `{style}text{style:#}`.
    pub fn style(&self, style: Style) -> Style {
        if self.colour { style } else { Style::new() }
    }

    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> Outcome<()> {
        self.writer.write_fmt(text).map_err(Failure::Output)
    }

    pub fn write_bytes(&mut self, bytes: &[u8]) -> Outcome<()> {
        self.writer.write_all(bytes).map_err(Failure::Output)
    }

    /// Sends what has been written.
    pub fn flush(&mut self) -> Outcome<()> {
        self.writer.flush().map_err(Failure::Output)
    }
}

/// Standard output, which takes the progress bar off a terminal before it writes there.
pub struct Screen {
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
