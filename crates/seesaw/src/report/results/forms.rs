//! Normal forms: the patterns that least members avoid, and whether rewriting is confluent.

use serde::Serialize;

use crate::classes::{Forms, Reduction};
use crate::report::error::PrintError;
use crate::report::table::{Columns, Table};
use crate::report::text::Text;
use crate::report::view::Report;
use crate::rule::Setting;

impl Report for Forms {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        const REWRITING: &str = "by the rule's own moves, to ever smaller hands,";
        let reach = if self.complete {
            "For every n".to_owned()
        } else {
            format!("Up to n = {}", self.n)
        };
        writeln!(out, "Normal forms under {}\n", self.rule)?;
        if self.avoided.is_empty() {
            writeln!(out, "{reach}, every hand is the least of its class.")?;
        } else {
            let sense = sense_of_patterns(self.rule.setting());
            writeln!(
                out,
                "{reach}, the least members are the hands that avoid the patterns on the left, {sense}:"
            )?;
            for reduction in &self.avoided {
                writeln!(out, "  {reduction}")?;
            }
        }
        let Some(fork) = &self.counterexample else {
            return writeln!(out, "\n{reach}, rewriting {REWRITING} is confluent.");
        };
        let [smaller, larger] = &fork.ends;
        writeln!(out, "\nRewriting {REWRITING} is not confluent:")?;
        writeln!(out, "{} can end at {smaller} or at {larger}.", fork.hand)
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self]
    }

    fn table(&self) -> Option<Table<'_>> {
        let columns = Columns::of(self.avoided.iter().map(Reduction::spelt))
            .column("rule", |_| self.rule.to_string())
            .column("pattern", |[pattern, _]| pattern.clone())
            .column("least", |[_, least]| least.clone());
        Some(columns.finish())
    }
}

fn sense_of_patterns(setting: Setting) -> String {
    match setting {
        Setting::Dashed => "with these dashes".to_owned(),
        Setting::Anywhere
        | Setting::Adjacent
        | Setting::AdjacentValues
        | Setting::DoublyAdjacent => {
            format!("taken as {setting}")
        }
    }
}
