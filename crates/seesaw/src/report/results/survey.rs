//! A survey: one sequence for each rule.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::Serialize;

use crate::classes::Quantity;
use crate::explore::survey::Row;
use crate::report::error::PrintError;
use crate::report::table::{Columns, Table, or_empty};
use crate::report::text::Text;
use crate::report::view::{Report, View};

/// The rows of a [`Survey`](crate::explore::survey::Survey).
#[derive(Debug)]
pub struct SurveyRows<'a> {
    rows: &'a [Row],
    cards: RangeInclusive<usize>,
    quantity: Quantity,
}

impl<'a> SurveyRows<'a> {
    /// The report of a survey of this quantity over these numbers of cards.
    pub fn new(rows: &'a [Row], cards: RangeInclusive<usize>, quantity: Quantity) -> Self {
        Self {
            rows,
            cards,
            quantity,
        }
    }
}

impl Report for SurveyRows<'_> {
    const VIEWS: &'static [View] = &[View::Text, View::Objects, View::Table, View::PaperTable];

    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        let groups: Vec<&[Row]> = self.rows.chunk_by(|a, b| a.group == b.group).collect();
        let rules: usize = self.rows.iter().map(|row| 1 + row.symmetric.len()).sum();
        writeln!(
            out,
            "For n = {}..{}, {}",
            self.cards.start(),
            self.cards.end(),
            self.quantity.meaning()
        )?;
        writeln!(
            out,
            "Rules: {rules}; symmetry types: {}; sequences: {}",
            self.rows.len(),
            groups.len()
        )?;
        for group in groups {
            print_group(group, out)?;
        }
        Ok(())
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        self.rows
    }

    fn table(&self) -> Option<Table<'_>> {
        let mut columns = Columns::of(self.rows)
            .grouped_by(|row| row.group)
            .column("group", |row| row.group.to_string())
            .label("rule", |row| row.rule.to_string())
            .column("symmetric", |row| row.symmetric.iter().join("; "))
            .column("quantity", |row| row.quantity.to_string())
            .column("guess", |row| or_empty(row.guess.as_ref()))
            .column("stopped", |row| or_empty(row.stopped.as_ref()));
        for (index, n) in self.cards.clone().enumerate() {
            columns = columns.figure(n.to_string(), move |row| or_empty(row.terms.get(index)));
        }
        Some(columns.finish())
    }
}

/// The terms that some rules share, and then those rules.
fn print_group(group: &[Row], out: &mut Text) -> Result<(), PrintError> {
    let first = &group[0];
    if first.terms.is_empty() {
        writeln!(out, "\nno terms")?;
    } else {
        writeln!(out, "\n{}", first.terms.iter().join(", "))?;
    }
    for row in group {
        write!(out, "  {}", row.rule)?;
        if !row.symmetric.is_empty() {
            write!(out, "  (and {})", row.symmetric.iter().join("; "))?;
        }
        writeln!(out)?;
    }
    if let Some(guess) = &first.guess {
        writeln!(out, "  Guess: {guess}")?;
    }
    if let Some(stop) = &first.stopped {
        writeln!(out, "  Stopped: {stop}")?;
    }
    Ok(())
}
