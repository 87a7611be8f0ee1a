//! The day that names a daily deal.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::{Error, Result};

/// A day of the calendar, written `2012-03-29`. The caller knows the time zone.
///
/// The year has four digits. The month and the day may be written without their leading zeros.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "String"))]
pub struct Date(NaiveDate);

impl Date {
    /// The seed of the day's deal: the digits run together, as in 20120329.
    pub(super) fn seed(self) -> u64 {
        let year = self.0.year() as u32;
        u64::from(year * 10_000 + self.0.month() * 100 + self.0.day())
    }

    pub(super) fn day_of_month(self) -> u32 {
        self.0.day()
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // By itself chrono also takes signs, spaces and years such as 12.
        let is_plain = text.chars().all(|c| c.is_ascii_digit() || c == '-');
        match text.parse::<NaiveDate>() {
            Ok(date) if is_plain && (1000..=9999).contains(&date.year()) => Ok(Self(date)),
            _ => Err(Error::Invalid(format!(
                "{text:?} is no date; write one as 2012-03-29"
            ))),
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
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
