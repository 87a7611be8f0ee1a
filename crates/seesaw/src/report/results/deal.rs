//! A deal, with its grade.

use itertools::Itertools;
use serde::Serialize;

use crate::explain::printed::hand_line;
use crate::game::deal::Deal;
use crate::report::error::PrintError;
use crate::report::table::{Columns, Table, or_empty};
use crate::report::text::Text;
use crate::report::view::Report;

impl Report for Deal {
    /// The grade, and any rule but the see-saw's, are a comment, so that these lines are a file of hands.
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        let hand = &self.hand;
        let grade = match (self.par, self.difficulty) {
            (Some(par), Some(difficulty)) => format!("par {par}, {difficulty}"),
            _ if self.solvable && self.rule.is_seesaw() => return writeln!(out, "{hand}"),
            _ if self.solvable => "can be won".to_owned(),
            _ => "cannot be won".to_owned(),
        };
        if self.rule.is_seesaw() {
            writeln!(out, "{hand}  # {grade}")
        } else {
            writeln!(out, "{}", hand_line(hand, &self.rule, None, &grade))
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
