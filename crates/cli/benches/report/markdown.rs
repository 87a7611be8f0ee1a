//! Printing the report's tables.

use std::fmt::Display;

use bytesize::ByteSize;

/// Starts a table.
pub fn table(title: &str, columns: &[&str]) {
    println!("\n### {title}\n");
    println!("| {} |", columns.join(" | "));
    println!("|{}", "---|".repeat(columns.len()));
}

pub fn row(cells: &[&dyn Display]) {
    println!("| {} |", itertools::join(cells, " | "));
}

pub fn code(text: &str) -> String {
    format!("`{text}`")
}

/// A ratio to the nearest whole number, as in "265×".
pub fn times(ratio: f64) -> String {
    format!("{ratio:.0}×")
}

pub fn size(bytes: u64) -> String {
    ByteSize(bytes).display().si().to_string()
}
