//! Numbers in messages, and text in the cells of a spreadsheet.

use std::fmt::Display;

use bytesize::ByteSize;
use itertools::Itertools;

/// A number with its noun: "1 move", "6 moves", "3 classes".
pub fn count(number: usize, noun: &str) -> String {
    if number == 1 {
        format!("1 {noun}")
    } else if noun.ends_with('s') {
        format!("{number} {noun}es")
    } else {
        format!("{number} {noun}s")
    }
}

/// A whole number with its thousands parted by commas: "3,628,800".
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let thousands = digits.as_bytes().rchunks(3).rev();
    thousands.map(String::from_utf8_lossy).join(",")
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

/// Whether a spreadsheet would run a cell with this text as a formula.
pub(crate) fn starts_formula(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// A cell that a spreadsheet shows as this text: one that it would run gets an apostrophe before it.
pub fn kept_as_text(text: &str) -> String {
    if starts_formula(text) {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

/// Adds whole numbers to `text`, with `separator` between them.
pub(crate) fn push_numbers(
    text: &mut String,
    numbers: impl Iterator<Item = u32>,
    separator: Option<char>,
) {
    let mut digits = itoa::Buffer::new();
    for (index, number) in numbers.enumerate() {
        if index > 0
            && let Some(separator) = separator
        {
            text.push(separator);
        }
        match char::from_digit(number, 10) {
            Some(digit) => text.push(digit),
            None => text.push_str(digits.format(number)),
        }
    }
}
