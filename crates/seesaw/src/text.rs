//! Numbers and names in messages.

use std::fmt::Display;

use bytesize::ByteSize;
use itertools::Itertools;

use crate::{Error, Result};

/// A number with its noun: "1 move", "6 moves", "3 classes".
pub fn count(number: usize, noun: &str) -> String {
    let ending = if noun.ends_with('s') { "es" } else { "s" };
    format!("{number} {noun}{}", if number == 1 { "" } else { ending })
}

/// A number of bytes as people read it, such as "1.5 GB".
pub(crate) fn size(bytes: u64) -> String {
    let size = ByteSize(bytes).display().si();
    if bytes == u64::MAX {
        format!("more than {size}")
    } else {
        size.to_string()
    }
}

/// The one of `all` that prints as `text`. `kinds` is what they are called, for the error.
pub(crate) fn named<T: Copy + Display>(text: &str, kinds: &str, all: &[T]) -> Result<T> {
    let found = all
        .iter()
        .find(|one| one.to_string().eq_ignore_ascii_case(text));
    found
        .copied()
        .ok_or_else(|| Error::Invalid(format!("the {kinds} are {}", all.iter().join(", "))))
}
