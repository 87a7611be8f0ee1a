//! The ways in which a call can fail.

use std::path::PathBuf;

use crate::hand::HandError;
use crate::rule::{MoveError, RuleError};
use crate::text;

/// The result of a call to this library.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call gave no answer. The `Display` text is written for the user.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A hand could not be read.
    #[error(transparent)]
    Hand(#[from] HandError),
    /// A rule could not be read or built.
    #[error(transparent)]
    Rule(#[from] RuleError),
    /// A move could not be built.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The arguments do not make sense, or not together.
    #[error("{0}")]
    Invalid(String),
    /// The input is past a stated limit, which no budget lifts.
    #[error("{0}")]
    Limit(String),
    /// The work would not fit in the job's memory.
    #[error("{what} needs {} of memory, and the limit is {}", text::size(*needs), text::size(*budget))]
    Memory {
        /// The work, as in "the census of 15 cards".
        what: String,
        /// The bytes that it needs.
        needs: u64,
        /// The bytes that it may use.
        budget: u64,
    },
    /// The job's time, or its count of search nodes, ran out.
    #[error("the time limit ran out")]
    TimedOut,
    /// The job's cancel flag was raised.
    #[error("interrupted")]
    Cancelled,
    /// A file or a checkpoint could not be read or written.
    #[error("{}: {reason}", path.display())]
    Storage {
        /// The file or folder.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
}

impl Error {
    /// An [`Error::Storage`] about `path`.
    pub(crate) fn storage(path: impl Into<PathBuf>, reason: impl ToString) -> Self {
        Self::Storage {
            path: path.into(),
            reason: reason.to_string(),
        }
    }

    /// Work whose size is not known beforehand has filled its `budget`. The error asks for twice that, so
    /// `what` ends as in "…; a table of twice as many".
    pub(crate) fn outgrown(what: String, budget: u64) -> Self {
        Self::Memory {
            what,
            needs: budget.saturating_mul(2),
            budget,
        }
    }

    /// The system would not give memory that the job's budget allowed.
    pub(crate) fn allocation(bytes: u64) -> Self {
        Self::Limit(format!(
            "the system refused {} of memory",
            text::size(bytes)
        ))
    }
}
