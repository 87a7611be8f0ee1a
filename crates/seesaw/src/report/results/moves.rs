//! A hand's legal moves, and what each does to the distance.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use serde::Serialize;

use crate::explain::printed;
use crate::explain::review::{Choice, Choices};
use crate::report::error::PrintError;
use crate::report::table::{Columns, Table, or_empty};
use crate::report::text::Text;
use crate::report::view::Report;
use crate::text::count;
use crate::{Hand, Rule};

#[derive(Serialize)]
struct Object<'a> {
    hand: &'a Hand,
    rule: &'a Rule,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<&'a Hand>,
    #[serde(flatten)]
    choice: &'a Choice,
}

impl Report for Choices {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        writeln!(
            out,
            "{}\n",
            printed::goal_heading(&self.rule, self.to.as_ref())
        )?;
        let width = self
            .moves
            .iter()
            .map(|choice| choice.words.len())
            .max()
            .unwrap_or(0);
        for choice in &self.moves {
            let (style, change) = match choice.change {
                Some(..0) => (AnsiColor::Green.on_default(), ", closer"),
                Some(0) => (Style::new(), ", no closer"),
                Some(1..) => (Style::new(), ", farther"),
                None => (Style::new(), ""),
            };
            let style = out.style(style);
            let distance = distance_in_words(choice.distance, self.solvable);
            writeln!(
                out,
                "{style}{}   {:width$}   {distance}{change}{style:#}",
                choice.after, choice.words
            )?;
        }
        if !self.moves.is_empty() {
            writeln!(out)?;
        }
        let moves = count(self.moves.len(), "move");
        let distance = distance_in_words(self.distance, self.solvable);
        writeln!(out, "{moves} from {} ({distance}).", self.hand)
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        self.moves.iter().map(|choice| Object {
            hand: &self.hand,
            rule: &self.rule,
            to: self.to.as_ref(),
            choice,
        })
    }

    fn table(&self) -> Option<Table<'_>> {
        let columns = Columns::of(&self.moves)
            .column("hand", |_| self.hand.to_string())
            .column("rule", |_| self.rule.to_string())
            .column("positions", |choice| choice.played.positions().join(" "))
            .column("cards", |choice| choice.played.cards().join(" "))
            .column("words", |choice| choice.words.clone())
            .column("after", |choice| choice.after.to_string())
            .column("distance", |choice| or_empty(choice.distance))
            .column("change", |choice| or_empty(choice.change))
            .column("to", |_| or_empty(self.to.as_ref()));
        Some(columns.finish())
    }
}

fn distance_in_words(distance: Option<usize>, solvable: Option<bool>) -> String {
    match distance {
        Some(distance) => format!("distance {distance}"),
        None if solvable == Some(false) => "lost".to_owned(),
        None => "distance not proved".to_owned(),
    }
}
