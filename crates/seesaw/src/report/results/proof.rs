//! The check of the n + 1 theorem, and its cases.

use itertools::Itertools;
use serde::Serialize;

use crate::report::error::PrintError;
use crate::report::table::{Columns, Table, or_empty};
use crate::report::text::Text;
use crate::report::view::Report;
use crate::solve::proof::{Case, Tally, is_proved};
use crate::text::grouped;

const ARGUMENT: &str = "\
Claim: from 8 cards up, the longest optimal game has exactly n + 1 moves.

At least n + 1: in 2 3 … n 1, all but one of the cards are one place from home and
must move twice. That takes n swaps, and the hand's parity asks for one more.

At most n + 1, by induction on the misplaced cards. The cases, each replayed:
";

/// The checker's verdict, with its tallies.
#[derive(Debug, Serialize)]
pub struct ProofSummary<'a> {
    proved: bool,
    tallies: &'a [Tally],
}

impl<'a> ProofSummary<'a> {
    /// The report of what [`prove`](crate::solve::proof::prove) gave.
    pub fn new(tallies: &'a [Tally]) -> Self {
        Self {
            proved: is_proved(tallies),
            tallies,
        }
    }
}

impl Report for ProofSummary<'_> {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        writeln!(out, "{ARGUMENT}")?;
        writeln!(out, "  misplaced    macros  whole games  widest window")?;
        let mut cases = 0;
        for (row, tally) in self.tallies.iter().enumerate() {
            let misplaced = if row == 0 {
                format!("≤ {}", tally.misplaced)
            } else if row + 1 == self.tallies.len() {
                format!("≥ {}", tally.misplaced)
            } else {
                tally.misplaced.to_string()
            };
            let macros = grouped(tally.macros);
            let games = grouped(tally.whole_games);
            writeln!(
                out,
                "  {misplaced:>9}  {macros:>8}  {games:>11}  {:>13}",
                tally.widest
            )?;
            if let Some(flaw) = &tally.flaw {
                writeln!(out, "  Flaw: {flaw}.")?;
            }
            cases += tally.macros + tally.whole_games;
        }
        if self.proved {
            writeln!(
                out,
                "\nProved: the {} cases cover every hand.",
                grouped(cases)
            )
        } else {
            writeln!(out, "\nNot proved.")
        }
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self]
    }

    fn table(&self) -> Option<Table<'_>> {
        let columns = Columns::of(self.tallies)
            .column("misplaced", |tally| tally.misplaced.to_string())
            .column("macros", |tally| tally.macros.to_string())
            .column("whole_games", |tally| tally.whole_games.to_string())
            .column("widest", |tally| tally.widest.to_string())
            .column("flaw", |tally| or_empty(tally.flaw.as_ref()));
        Some(columns.finish())
    }
}

/// Some cases of the proof, for checking by another program.
#[derive(Debug)]
pub struct ProofCases<'a> {
    cases: &'a [Case],
}

impl<'a> ProofCases<'a> {
    /// The report of what [`cases`](crate::solve::proof::cases) gave.
    pub fn new(cases: &'a [Case]) -> Self {
        Self { cases }
    }
}

impl Report for ProofCases<'_> {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        for case in self.cases {
            writeln!(
                out,
                "{:>2}  [{}]  {}",
                case.misplaced,
                window(case),
                swaps(case)
            )?;
        }
        Ok(())
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        self.cases
    }

    fn table(&self) -> Option<Table<'_>> {
        let columns = Columns::of(self.cases)
            .column("misplaced", |case| case.misplaced.to_string())
            .column("window", |case| window(case))
            .column("swaps", |case| swaps(case));
        Some(columns.finish())
    }
}

/// The cards of the window, with `?` for the one not yet seen.
fn window(case: &Case) -> String {
    let mut cards = case.window.iter().map(|card| match card {
        Some(card) => card.to_string(),
        None => "?".to_owned(),
    });
    cards.join(" ")
}

fn swaps(case: &Case) -> String {
    let mut swaps = case
        .swaps
        .iter()
        .map(|[left, right]| format!("{left}:{right}"));
    swaps.join(" ")
}
