//! How work ends at a limit, where its caller has something else to do then.

use crate::Error;

/// Why a search went no further.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stop {
    Cancelled,
    Time,
    Steps,
    Memory,
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Cancelled => Self::Cancelled,
            Stop::Time => Self::TimedOut,
            Stop::Steps => Self::Limit("the search reached its bound on steps".to_owned()),
            Stop::Memory => Self::Limit("the search ran out of memory".to_owned()),
        }
    }
}

/// The result of work that was given a limit, unless it did not fit.
pub(crate) type Fit<T> = Result<T, TooLarge>;

/// Work did not fit in its limit. This holds what to tell the user if there is no other way.
#[derive(Debug, Clone)]
pub(crate) struct TooLarge(pub(crate) Error);

impl From<TooLarge> for Error {
    fn from(TooLarge(refusal): TooLarge) -> Self {
        refusal
    }
}
