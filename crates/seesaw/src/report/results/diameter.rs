//! The greatest distance between two hands.

use serde::Serialize;

use crate::explore::diameter::Diameter;
use crate::report::error::PrintError;
use crate::report::table::{Columns, Table};
use crate::report::text::Text;
use crate::report::view::Report;
use crate::text::count;

impl Report for Diameter {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        if out.is_first() {
            writeln!(
                out,
                "The greatest distance between two hands, under {}\n",
                self.rule
            )?;
        }
        let cards = count(self.n, "card");
        let moves = count(self.diameter, "move");
        let [from, to] = &self.between;
        write!(out, "  {cards}: {moves}, from {from} to {to}")?;
        if !self.connected {
            write!(out, " (some hands cannot reach each other)")?;
        }
        writeln!(out)
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self]
    }

    fn table(&self) -> Option<Table<'_>> {
        let columns = Columns::of([self])
            .column("n", |found| found.n.to_string())
            .column("rule", |found| found.rule.to_string())
            .column("diameter", |found| found.diameter.to_string())
            .column("from", |found| found.between[0].to_string())
            .column("to", |found| found.between[1].to_string())
            .column("connected", |found| found.connected.to_string());
        Some(columns.finish())
    }
}
