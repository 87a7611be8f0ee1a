//! Terms in one column of a table.

use std::io;

use itertools::Itertools;
use num_bigint::BigInt;

use super::numbers::{number, without_thousands_marks};
use super::sequence::GivenTerms;
use crate::read::records::Records;
use crate::read::row::Row;
use crate::read::table::{Header, Table, column_headed};

pub(super) const TERM_HEADINGS: &[&str] = &["a(n)", "classes"];
/// The likeliest first. pandas leaves the heading of its index empty.
const N_HEADINGS: [&str; 7] = ["n", "cards", "size", "length", "k", "index", ""];

pub(super) struct TermColumns {
    headings: Vec<String>,
    terms: usize,
    /// The column that numbers the terms, if it holds numbers.
    n: Option<usize>,
    /// Whether the terms are from the usual column, of several that might have been meant.
    is_usual: bool,
}

impl TermColumns {
    /// The terms are in the column that is `wanted`, in the one with a known heading, or in the only one.
    pub(super) fn find(header: &Header, wanted: Option<&str>) -> Result<Option<Self>, String> {
        let mut headings = header.headings.clone();
        while headings.pop_if(|last| last.is_empty()).is_some() {}
        let named = match wanted {
            Some(name) => column_headed(&[name], &headings)?,
            None => column_headed(TERM_HEADINGS, &headings)?,
        };
        let mut numbering = N_HEADINGS
            .iter()
            .filter_map(|name| headings.iter().position(|other| other == name));
        let n = numbering.find(|&column| Some(column) != named);
        if named.is_none() && (n.is_none() || !header.has_cells_below) {
            return Ok(None);
        }
        let is_offered = |&column: &usize| Some(column) != n && !headings[column].is_empty();
        let offered = (0..headings.len()).filter(is_offered).collect_vec();
        let terms = match (named, &offered[..]) {
            (Some(column), _) => column,
            (None, &[only]) if wanted.is_none() => only,
            _ => {
                let names = offered.iter().map(|&column| &headings[column]).join(", ");
                return Err(format!(
                    "--column must name the column of the terms, which is one of: {names:.200}"
                ));
            }
        };
        let n = if terms > 0 { n.or(Some(0)) } else { n };
        let has_others = offered
            .iter()
            .any(|&other| other != terms && Some(other) != n);
        Ok(Some(Self {
            n,
            is_usual: wanted.is_none() && has_others,
            headings,
            terms,
        }))
    }

    pub(super) fn read(
        mut self,
        mut table: Table,
        records: &mut Records,
    ) -> io::Result<GivenTerms> {
        let mut given = GivenTerms::default();
        while let Some(row) = table.next_row(records)? {
            // A first column of names does not number the terms.
            if given.terms.is_empty()
                && self.n == Some(0)
                && !N_HEADINGS.contains(&self.headings[0].as_str())
                && self.number_in(&row, 0).is_err()
            {
                self.n = None;
            }
            self.take(&row, &mut given)
                .map_err(|fault| records.lines.fault(row.line, fault))?;
        }
        if self.is_usual {
            let name = &self.headings[self.terms];
            records.notes.push(format!(
                "the terms are those under {name}; --column names another column"
            ));
        }
        Ok(given)
    }

    fn take(&self, row: &Row, given: &mut GivenTerms) -> Result<(), String> {
        row.require_fit(self.headings.len())?;
        let n = self
            .n
            .map(|column| self.number_in(row, column))
            .transpose()?;
        given.push(n, self.number_in(row, self.terms)?)
    }

    fn number_in(&self, row: &Row, column: usize) -> Result<BigInt, String> {
        let cell = row.cell(column);
        if cell.is_empty() {
            let advice = if self.is_usual {
                "; --column names another column"
            } else {
                ""
            };
            return Err(format!(
                "the cell under {} is empty{advice}",
                self.headings[column]
            ));
        }
        number(&without_thousands_marks(cell))
    }
}
