//! A deal, with its grade.

use itertools::Itertools;
use serde::Serialize;

use crate::game::deal::Deal;
use crate::report::error::PrintError;
use crate::report::table::{Columns, Table, or_empty};
use crate::report::text::Text;
use crate::report::view::Report;

impl Report for Deal {
    /// The grade is a comment, so that these lines are a file of hands.
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        let hand = &self.hand;
        match (self.par, self.difficulty) {
            (Some(par), Some(difficulty)) => writeln!(out, "{hand}  # par {par}, {difficulty}"),
            _ if self.solvable => writeln!(out, "{hand}"),
            _ => writeln!(out, "{hand}  # cannot be won"),
        }
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self]
    }

    fn table(&self) -> Option<Table<'_>> {
        let columns = Columns::of([self])
            .column("hand", |deal| deal.hand.cards().join(" "))
            .column("rule", |deal| deal.rule.to_string())
            .column("solvable", |deal| deal.solvable.to_string())
            .column("par", |deal| or_empty(deal.par))
            .column("detours", |deal| or_empty(deal.detours))
            .column("difficulty", |deal| or_empty(deal.difficulty));
        Some(columns.finish())
    }
}
