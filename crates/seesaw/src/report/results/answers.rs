//! An answer to one of the talk's questions.

use anstyle::Style;
use serde::Serialize;

use crate::explain::answers::Answer;
use crate::report::error::PrintError;
use crate::report::table::{Columns, Table};
use crate::report::text::Text;
use crate::report::view::Report;

impl Report for Answer {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        let bold = out.style(Style::new().bold());
        let dim = out.style(Style::new().dimmed());
        out.gap_between_results()?;
        writeln!(out, "{bold}{}{bold:#}", self.question)?;
        for paragraph in &self.answer {
            out.paragraph(paragraph)?;
        }
        writeln!(
            out,
            "  {dim}[{}; see {}]{dim:#}",
            self.standing, self.command
        )
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self]
    }

    fn table(&self) -> Option<Table<'_>> {
        let columns = Columns::of([self])
            .column("question", |answer| answer.question.to_owned())
            .column("answer", |answer| answer.answer.join(" "))
            .column("standing", |answer| answer.standing.to_string())
            .column("command", |answer| answer.command.to_owned());
        Some(columns.finish())
    }
}
