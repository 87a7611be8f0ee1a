//! The terms of an integer sequence: in a list, in a b-file of the OEIS, or in a table.

mod lines;
mod numbers;
mod sequence;
mod table;

use std::io::{self, Read};

use super::contents::Contents;
use super::layout::Layout;
use super::lines::{Lines, invalid};
use super::opening;
use super::records::Records;
use super::table::heading;
pub use sequence::GivenTerms;
use table::TermColumns;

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
        let mut given = Self::default();
        for term in lines::list(&text.replace("\\\n", "")).map_err(invalid)? {
            given.push(None, term).map_err(invalid)?;
        }
        given.unless_empty()
    }

    /// Reads a file of terms alone, a b-file, in which each line has n and then a(n), or a table.
    /// The layout, and the heading of the column, may be named.
    pub fn from_file(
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
        let wanted = column.map(heading);
        let contents = Contents {
            headings: match wanted.as_deref() {
                Some(name) => &[name],
                None => table::TERM_HEADINGS,
            },
            role_of: lines::role_of,
            is_value: |text| numbers::number(text).is_ok(),
        };
        let mut records = Records::new(Lines::of_file(source)?, |_| false);
        let columns_of = |header: &_| TermColumns::find(header, wanted.as_deref());
        let mut given = match opening::open(&mut records, layout, contents, columns_of)? {
            Some((table, columns)) => columns.read(table, &mut records)?,
            None => lines::read(&mut records, layout == Some(Layout::Lines))?,
        };
        given.notes = records.notes;
        given.unless_empty()
    }

    fn unless_empty(self) -> io::Result<Self> {
        if self.terms.is_empty() {
            return Err(invalid("there are no terms"));
        }
        Ok(self)
    }
}
