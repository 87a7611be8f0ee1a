//! The terms of an integer sequence: in a list, in a b-file of the OEIS, or in a table.

mod lines;
mod numbers;
mod table;
mod term;

use std::io::{self, Read};

use num_bigint::BigInt;

use super::layout::Layout;
use super::lines::{Lines, invalid};
use super::opening;
use super::records::Records;
use numbers::MAX_TERMS;
use term::Term;

/// Consecutive terms of a sequence, as someone gave them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GivenTerms {
    /// The n of the first term, if the terms were numbered.
    pub offset: Option<i64>,
    /// The terms.
    pub terms: Vec<BigInt>,
    /// The titles that were passed over.
    pub notes: Vec<String>,
}

impl GivenTerms {
    /// Reads terms with commas or spaces between them, in brackets or not.
    ///
    /// ```
    /// use seesaw_swap::read::GivenTerms;
    ///
    /// assert_eq!(GivenTerms::from_text("[1, -2, 5, ...]")?.terms, [1.into(), (-2).into(), 5.into()]);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn from_text(text: &str) -> io::Result<Self> {
        let terms = lines::list(&text.replace("\\\n", "")).map_err(invalid)?;
        Self::checked(terms.into_iter().map(Term::unnumbered).collect())
    }

    /// Reads a file of terms alone, a b-file, in which each line has n and then a(n), or a table.
    pub fn from_file(source: impl Read + Send) -> io::Result<Self> {
        Self::from_file_as(source, None, None)
    }

    /// Like [`Self::from_file`], in this layout and from the column with this heading, if they are named.
    pub fn from_file_as(
        source: impl Read + Send,
        layout: Option<Layout>,
        column: Option<&str>,
    ) -> io::Result<Self> {
        let layout = match (layout, column) {
            (None | Some(Layout::Table), Some(_)) => Some(Layout::Table),
            (None | Some(Layout::Lines | Layout::Table), None) => layout,
            _ => {
                return Err(invalid(
                    "terms are laid out as lines, or as a table with columns",
                ));
            }
        };
        let mut records = Records::new(Lines::of_file(source)?, |_| false);
        let terms = match opening::open(&mut records, layout, lines::role_of)? {
            Some(table) => table::read(table, column, &mut records)?,
            None => lines::read(&mut records, layout.is_some())?,
        };
        let mut given = Self::checked(terms)?;
        given.notes = records.notes;
        Ok(given)
    }

    /// The sequence of these terms, if there are not too many and their numbers count up.
    fn checked(terms: Vec<Term>) -> io::Result<Self> {
        if terms.len() > MAX_TERMS {
            return Err(invalid(
                "there are over a million terms, which is the limit",
            ));
        }
        let mut given = Self::default();
        for Term { place, value } in terms {
            if let Some((line, n)) = place {
                let at_line = |fault: String| invalid(format!("line {line}: {fault}"));
                let Ok(n) = i64::try_from(n) else {
                    return Err(at_line("n is too large".to_owned()));
                };
                let expected = given
                    .offset
                    .get_or_insert(n)
                    .saturating_add(given.terms.len() as i64);
                if n != expected {
                    return Err(at_line(format!(
                        "n = {expected} should come next, not {n}; if every number is a term, choose --layout lines"
                    )));
                }
            }
            given.terms.push(value);
        }
        if given.terms.is_empty() {
            return Err(invalid("there are no terms"));
        }
        Ok(given)
    }
}
