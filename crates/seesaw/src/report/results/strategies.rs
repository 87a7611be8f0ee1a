//! Rules of thumb, scored against perfect play.

use serde::Serialize;

use crate::explain::strategies::ADVICE;
use crate::game::strategy::Comparison;
use crate::report::error::PrintError;
use crate::report::table::{Columns, Table, or_empty};
use crate::report::text::Text;
use crate::report::view::{Report, View};
use crate::text::{count, grouped};

impl Report for Comparison {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        let cards = count(self.n, "card");
        let hands = grouped(self.hands);
        if self.sampled {
            writeln!(
                out,
                "Hands of {cards}, {hands} dealt from seed {}\n",
                self.seed
            )?;
        } else {
            writeln!(out, "Hands of {cards}, all {hands}\n")?;
        }
        let briskly = format!("in {}", self.brisk_moves);
        writeln!(
            out,
            "     won  {briskly:>6}  shortest   mean  worst  strategy"
        )?;
        for scores in &self.strategies {
            writeln!(
                out,
                "  {:>6}  {:>6}  {:>8}  {:>5}  {:>5}  {}",
                percent(scores.won, self.hands),
                percent(scores.won_briskly, self.hands),
                percent(scores.won_perfectly, self.hands),
                or_empty(scores.mean.map(|mean| format!("{mean:.1}"))),
                or_empty(scores.worst),
                scores.description
            )?;
        }
        if self.unproved > 0 {
            let unproved = grouped(self.unproved);
            writeln!(
                out,
                "\nFor {unproved} of the hands, the best game found is not proved shortest."
            )?;
        }
        writeln!(out)
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self]
    }

    fn table(&self) -> Option<Table<'_>> {
        let columns = Columns::of(&self.strategies)
            .column("n", |_| self.n.to_string())
            .column("hands", |_| self.hands.to_string())
            .column("strategy", |scores| scores.name.to_owned())
            .column("won", |scores| scores.won.to_string())
            .column("won_briskly", |scores| scores.won_briskly.to_string())
            .column("won_perfectly", |scores| scores.won_perfectly.to_string())
            .column("mean", |scores| or_empty(scores.mean))
            .column("worst", |scores| or_empty(scores.worst));
        Some(columns.finish())
    }
}

/// The share is rounded down, which keeps 100% for a strategy that never loses.
fn percent(wins: u64, hands: u64) -> String {
    let tenths = 1000 * wins / hands;
    format!("{}.{}%", tenths / 10, tenths % 10)
}

/// The five lines of advice, which only text shows.
#[derive(Debug)]
pub struct Advice;

impl Report for Advice {
    const VIEWS: &[View] = &[View::Text];

    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        writeln!(out, "The five lines of advice:\n")?;
        for (number, line) in (1..).zip(ADVICE) {
            out.paragraph(&format!("{number}. {line}"))?;
        }
        Ok(())
    }
}
