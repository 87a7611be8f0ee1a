//! Terms in one column of a table.

use std::io;

use itertools::Itertools;

use super::numbers::{MAX_TERMS, number, without_thousands_marks};
use super::term::Term;
use crate::read::lines::invalid;
use crate::read::records::Records;
use crate::read::row::Row;
use crate::read::table::{Columns, Table, column_headed, heading};

pub(super) struct TermColumns {
    headings: Vec<String>,
    n: Option<usize>,
}

impl Columns for TermColumns {
    const HEADINGS: &[&str] = &["a(n)", "classes"];

    fn find(headings: &[String]) -> Result<Option<Self>, String> {
        let n = column_headed(&["n"], headings)?;
        // pandas leaves the heading of its index empty.
        let is_header = n.is_some()
            || headings[0].is_empty()
            || column_headed(Self::HEADINGS, headings)?.is_some();
        let headings = headings.to_vec();
        Ok(is_header.then_some(Self { headings, n }))
    }

    fn is_value(text: &str) -> bool {
        number(text).is_ok()
    }

    fn begins_with_label(&self) -> bool {
        false
    }
}

impl TermColumns {
    /// The column of the terms: the one that is `wanted`, the one with a known heading, or the only one.
    fn of_terms(&self, wanted: Option<&str>) -> Result<usize, String> {
        let is_offered =
            |&column: &usize| Some(column) != self.n && !self.headings[column].is_empty();
        let offered = (0..self.headings.len()).filter(is_offered).collect_vec();
        let named = match wanted {
            Some(name) => column_headed(&[&heading(name)], &self.headings)?,
            None => column_headed(Self::HEADINGS, &self.headings)?,
        };
        match (named, &offered[..]) {
            (Some(column), _) => Ok(column),
            (None, &[only]) if wanted.is_none() => Ok(only),
            _ => {
                let names = offered
                    .iter()
                    .map(|&column| &self.headings[column])
                    .join(", ");
                Err(format!(
                    "the terms may be in any of the columns {names:.200}; choose one with --column"
                ))
            }
        }
    }

    fn term(&self, row: &Row, wanted: Option<&str>) -> Result<Term, String> {
        row.require_fit(self.headings.len())?;
        let read = |column: usize| match row.cell(column) {
            "" => Err(format!("the cell under {} is empty", self.headings[column])),
            cell => number(&without_thousands_marks(cell)),
        };
        let place = match self.n {
            Some(column) => Some((row.line, read(column)?)),
            None => None,
        };
        let value = read(self.of_terms(wanted)?)?;
        Ok(Term { place, value })
    }
}

/// The terms in the column with the heading `wanted`, or else in the one that can hold them.
pub(super) fn read(
    mut table: Table<TermColumns>,
    wanted: Option<&str>,
    records: &mut Records,
) -> io::Result<Vec<Term>> {
    table.columns.of_terms(wanted).map_err(invalid)?;
    let mut terms = Vec::new();
    while terms.len() <= MAX_TERMS
        && let Some(row) = table.next_row(records)?
    {
        let term = table.columns.term(&row, wanted);
        terms.push(term.map_err(|fault| records.lines.fault(row.line, fault))?);
    }
    Ok(terms)
}
