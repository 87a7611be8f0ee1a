//! Normal forms: the patterns that least members avoid, and whether rewriting is confluent.

use serde::Serialize;

use crate::classes::Forms;
use crate::report::error::PrintError;
use crate::report::table::{Columns, Table};
use crate::report::text::Text;
use crate::report::view::Report;
use crate::rewriting::{Order, Reduction};
use crate::rule::Setting;

impl Report for Forms {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        const REWRITING: &str = "by the rule's own moves, to ever smaller hands,";
        let mut reach = if self.complete {
            "For every n".to_owned()
        } else {
            format!("Up to n = {}", self.n)
        };
        write!(out, "Normal forms under {}", self.rule)?;
        if self.order != Order::Lexicographic {
            write!(out, ", in the {} order", self.order)?;
        }
        writeln!(out, "\n")?;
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
        if let Some(theorem) = &self.theorem {
            writeln!(out, "\nTheorem. {theorem}")?;
        }
        if let Some(cards) = self.confluent_up_to {
            reach = format!("Up to n = {cards}");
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
            .column("least", |[_, least]| least.clone())
            .column("order", |_| self.order.to_string())
            .column("complete", |_| self.complete.to_string());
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
