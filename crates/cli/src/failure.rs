//! How a command ends.

use std::io;
use std::path::PathBuf;

use seesaw_swap::Error;
use seesaw_swap::report::PrintError;
use seesaw_swap::solve::Solution;

use crate::progress;

/// What a command returns.
pub type Outcome<T = Status> = Result<T, Failure>;

/// The exit status. Over many inputs, the greatest stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    /// The answer is no: an unsolvable hand, an illegal game.
    No = 1,
    /// Bad input, or a job beyond a limit.
    BadInput = 2,
    Interrupted = 130,
}

impl Status {
    /// The status for a hand that can be won, is lost, or was not settled within the limits.
    pub fn of_solution(solution: &Solution) -> Self {
        match solution.solvable {
            Some(true) => Self::Done,
            Some(false) => Self::No,
            None => Self::BadInput,
        }
    }
}

/// What stops a command early.
#[derive(Debug)]
pub enum Failure {
    Library(Error),
    /// Standard output could not be written.
    Output(io::Error),
}

impl Failure {
    /// Bad input, found by the command line itself.
    pub fn invalid(message: impl Into<String>) -> Self {
        Self::Library(Error::Invalid(message.into()))
    }

    /// A file that cannot be read or written.
    pub fn file(path: impl Into<PathBuf>, reason: impl ToString) -> Self {
        Self::Library(Error::Storage {
            path: path.into(),
            reason: reason.to_string(),
        })
    }

    /// Whether the reader of the results has gone, as `head` does. That is no fault, and ends the work quietly.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Tells the user, and gives the exit status.
    pub fn report(self) -> Status {
        match self {
            Self::Library(Error::Cancelled) => {
                progress::note("interrupted");
                return Status::Interrupted;
            }
            _ if self.is_closed_pipe() => return Status::Done,
            Self::Output(error) => {
                progress::error(format_args!("cannot write the results: {error}"))
            }
            Self::Library(error @ Error::Memory { .. }) => {
                progress::error(error);
                advise_on_memory();
            }
            Self::Library(error) => progress::error(error),
        }
        Status::BadInput
    }
}

/// Says what to try when work does not fit.
fn advise_on_memory() {
    progress::note("try fewer cards or a smaller input, or a higher limit on memory");
    #[cfg(target_os = "linux")]
    if crate::memory_limit::is_set() {
        progress::note("without --memory, the limit is a part of what `ulimit` allows");
    }
}

/// Passes over a closed pipe. Use it on whatever is printed once the status is known, or that status is lost.
pub fn despite_closed_pipe(printed: Result<(), impl Into<Failure>>) -> Outcome<()> {
    match printed.map_err(Into::into) {
        Err(failure) if failure.is_closed_pipe() => Ok(()),
        outcome => outcome,
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Library(error)
    }
}

impl From<PrintError> for Failure {
    fn from(error: PrintError) -> Self {
        match error {
            PrintError::Write(error) => Self::Output(error),
            PrintError::Library(error) => Self::Library(error),
        }
    }
}
