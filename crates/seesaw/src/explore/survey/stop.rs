//! A rule of a survey that ran out of memory or time.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Error, Job, Result, text};

/// Two time limits that differ by less than this many seconds are the same limit, rounded differently.
const ROUNDING_SECONDS: f64 = 1e-9;

/// Why a rule went no further. It prints as its reason.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stop {
    /// In words.
    pub reason: String,
    /// The bytes that it needed, if memory ran out.
    pub needs: Option<u64>,
    /// The seconds that it had, if time ran out.
    pub seconds: Option<f64>,
}

impl Stop {
    /// The stop that `error` stands for, or the error again if it should end the whole survey.
    pub(super) fn from_error(error: Error, job: &Job) -> Result<Self> {
        let mut stop = Self {
            reason: error.to_string(),
            needs: None,
            seconds: None,
        };
        match error {
            Error::Memory { what, needs, .. } => {
                // The error's own message names one thread's share of the budget, which the user never set.
                let size = text::size(needs);
                stop.reason = format!("{what} needs {size} of memory, which is too much");
                stop.needs = Some(needs);
            }
            Error::TimedOut => stop.seconds = job.time_limit().map(|limit| limit.as_secs_f64()),
            Error::Limit(_) => {}
            _ => return Err(error),
        }
        Ok(stop)
    }

    /// Whether `job` has more of what ran out, so that the rule is worth running again.
    pub(super) fn is_lifted_by(&self, job: &Job) -> bool {
        if self.needs.is_some_and(|needs| needs <= job.memory()) {
            return true;
        }
        let Some(seconds) = self.seconds else {
            return false;
        };
        match job.time_limit() {
            Some(limit) => limit.as_secs_f64() > seconds + ROUNDING_SECONDS,
            None => true,
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.reason)
    }
}
