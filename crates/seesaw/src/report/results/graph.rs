//! A graph of hands and moves.

use serde::Serialize;

use crate::explore::graph::Graph;
use crate::report::error::PrintError;
use crate::report::table::{Columns, Table};
use crate::report::text::Text;
use crate::report::view::{Report, View};

impl Report for Graph {
    const VIEWS: &[View] = &[View::Graph, View::Text, View::Objects, View::Table];

    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        writeln!(out, "Moves under {}\n", self.rule)?;
        for &[from, to] in &self.edges {
            writeln!(
                out,
                "  {} <-> {}",
                self.nodes[from].hand, self.nodes[to].hand
            )?;
        }
        Ok(())
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self]
    }

    fn table(&self) -> Option<Table<'_>> {
        let columns = Columns::of(&self.edges)
            .column("rule", |_| self.rule.to_string())
            .column("from", |edge| self.nodes[edge[0]].hand.to_string())
            .column("to", |edge| self.nodes[edge[1]].hand.to_string());
        Some(columns.finish())
    }

    fn graph(&self) -> Option<&Graph> {
        Some(self)
    }
}
