//! Standard output.

use std::ffi::OsString;
use std::fmt;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use seesaw_swap::report::{Format, Printer};
use seesaw_swap::{Hand, Job, Rule};

use crate::failure::{Failure, Outcome, despite_closed_pipe};
use crate::progress;

const BUFFER_BYTES: usize = 1 << 16;

/// A printer of results to standard output.
pub type Results<'a> = Printer<'a, &'a mut BufWriter<Screen>>;

/// Where results go. `write!` and `writeln!` work on it, and give an [`Outcome`].
pub struct Output {
    writer: BufWriter<Screen>,
    colour: bool,
    /// The command line, as a shell would take it.
    command: String,
}

impl Output {
    /// The output of the command line `args`, whose first item is the program's name.
    pub fn new(args: &[OsString]) -> Self {
        let stdout = io::stdout();
        let colour = AutoStream::choice(&stdout) != ColorChoice::Never;
        // A Windows console shows colour only through this stream. Without colour, bytes pass as they are.
        let choice = if colour {
            ColorChoice::Always
        } else {
            ColorChoice::AlwaysAnsi
        };
        let screen = Screen {
            may_show: stdout.is_terminal() || is_pipe(),
            stdout: AutoStream::new(stdout, choice),
        };
        Self {
            colour,
            command: command_line(args),
            writer: BufWriter::with_capacity(BUFFER_BYTES, screen),
        }
    }

    /// Gives `work` a printer, and finishes that even if the work fails, so that no result is lost.
    /// The printer stops when `job` is cancelled.
    pub fn with_printer<T>(
        &mut self,
        format: Format,
        job: &Job,
        work: impl FnOnce(&mut Results) -> Outcome<T>,
    ) -> Outcome<T> {
        let mut printer = Printer::new(format, &mut self.writer, job)
            .colour(self.colour)
            .command(&self.command);
        let outcome = work(&mut printer);
        let finished = printer.finish();
        let value = outcome?;
        despite_closed_pipe(finished)?;
        Ok(value)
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

/// The command line, less the flags that suit it to one machine and change no result.
fn command_line(args: &[OsString]) -> String {
    const MACHINE_FLAGS: [&str; 3] = ["--checkpoint", "--memory", "--threads"];
    let mut line = String::from("seesaw");
    let mut words = args.iter().skip(1).map(|arg| arg.to_string_lossy());
    while let Some(word) = words.next() {
        match word.split_once('=') {
            Some((flag, _)) if MACHINE_FLAGS.contains(&flag) => {}
            None if MACHINE_FLAGS.contains(&&*word) => {
                let _value = words.next();
            }
            _ => {
                line.push(' ');
                // Only a zero byte cannot be quoted, and no argument holds one.
                line += &shlex::try_quote(&respelt(&word)).unwrap_or_default();
            }
        }
    }
    line
}

/// An argument, with our own spelling of a rule or a hand that is not in ASCII. A b-file can hold no other.
fn respelt(argument: &str) -> String {
    let value = match argument.strip_prefix("--") {
        Some(flag) => flag.split_once('=').map_or("", |(_, value)| value),
        None => argument.strip_prefix("-r").unwrap_or(argument),
    };
    if value.is_ascii() {
        argument.to_owned()
    } else if let Ok(rule) = value.parse::<Rule>() {
        argument.replace(value, &rule.to_string())
    } else if let Ok(hand) = value.parse::<Hand>() {
        argument.replace(value, &hand.to_string())
    } else {
        argument.to_owned()
    }
}

/// Standard output, which takes the progress bar off a terminal before it writes there.
pub struct Screen {
    stdout: AutoStream<Stdout>,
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
