//! The day that names a daily deal.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{Error, Result};

/// A day of the calendar, written `2012-03-29`. The caller knows the time zone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(u32);

impl Date {
    /// The digits run together, as 20120329.
    pub(super) fn number(self) -> u32 {
        self.0
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let days_in = |year: u32, month| match month {
            2 if year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 }) => 29,
            2 => 28,
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        match text.split('-').map(str::parse).collect_tuple() {
            Some((Ok(year @ 1000..=9999), Ok(month @ 1..=12), Ok(day @ 1..)))
                if day <= days_in(year, month) =>
            {
                Ok(Self(year * 10_000 + month * 100 + day))
            }
            _ => Err(Error::Invalid(format!(
                "{text:?} is no date; write one as 2012-03-29"
            ))),
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}-{:02}-{:02}",
            self.0 / 10_000,
            self.0 / 100 % 100,
            self.0 % 100
        )
    }
}

impl TryFrom<String> for Date {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}
