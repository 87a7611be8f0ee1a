//! `seesaw prove`.

use itertools::Itertools;
use seesaw_swap::solve::proof::{self, Case, Tally};
use serde_json::json;

use crate::args::Resources;
use crate::failure::{Outcome, Status};
use crate::output::{Format, Output, grouped};

/// Check that the longest optimal game has n + 1 moves, for every n from 8
///
/// A searcher proposes moves for each case of an induction on the number of misplaced cards. A separate
/// checker lists the cases and replays the moves. The status is 1 if it finds a flaw.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw prove
  seesaw prove --cases --format csv > cases.csv")]
pub struct Args {
    /// List every case with its swaps, for checking by another program
    #[arg(long)]
    cases: bool,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    resources: Resources,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let job = self.resources.job();
        let tallies = proof::prove(&job)?;
        let proved = proof::is_proved(&tallies);
        match self.format {
            _ if self.cases => self.print_cases(&tallies, &job, out)?,
            Format::Json => out.json(&json!({ "proved": proved, "tallies": tallies }))?,
            Format::Csv => {
                out.csv(["misplaced", "macros", "whole_games", "widest", "flaw"])?;
                for Tally {
                    misplaced,
                    macros,
                    whole_games,
                    widest,
                    flaw,
                    ..
                } in tallies
                {
                    let numbers = [misplaced as u64, macros, whole_games, widest as u64]
                        .map(|n| n.to_string());
                    out.csv(numbers.into_iter().chain([flaw.unwrap_or_default()]))?;
                }
            }
            Format::Text => print_text(&tallies, proved, out)?,
        }
        Ok(if proved { Status::Done } else { Status::No })
    }

    fn print_cases(
        &self,
        tallies: &[Tally],
        job: &seesaw_swap::Job,
        out: &mut Output,
    ) -> Outcome<()> {
        if self.format == Format::Csv {
            out.csv(["misplaced", "window", "swaps"])?;
        }
        for tally in tallies {
            for case in proof::cases(tally.misplaced, job)? {
                let Case {
                    misplaced,
                    window,
                    swaps,
                    ..
                } = &case;
                let cards = window
                    .iter()
                    .map(|card| card.map_or("?".to_owned(), |card| card.to_string()))
                    .join(" ");
                let places = swaps
                    .iter()
                    .map(|[left, right]| format!("{left}:{right}"))
                    .join(" ");
                match self.format {
                    Format::Json => out.json(&case)?,
                    Format::Csv => out.csv([misplaced.to_string(), cards, places])?,
                    Format::Text => writeln!(out, "{misplaced:>2}  [{cards}]  {places}")?,
                }
            }
        }
        Ok(())
    }
}

fn print_text(tallies: &[Tally], proved: bool, out: &mut Output) -> Outcome<()> {
    writeln!(
        out,
        "Claim: from 8 cards up, the longest optimal game has exactly n + 1 moves.\n"
    )?;
    writeln!(
        out,
        "At least n + 1: in 2 3 … n 1, all but one of the cards are one place from home and"
    )?;
    writeln!(
        out,
        "must move twice. That takes n swaps, and the hand's parity asks for one more.\n"
    )?;
    writeln!(
        out,
        "At most n + 1, by induction on the misplaced cards. The cases, each replayed:\n"
    )?;
    writeln!(out, "  misplaced    macros  whole games  widest window")?;
    for (row, tally) in tallies.iter().enumerate() {
        let reach = match row {
            0 => "≤ ",
            _ if row + 1 == tallies.len() => "≥ ",
            _ => "",
        };
        let misplaced = format!("{reach}{}", tally.misplaced);
        let (macros, games) = (grouped(tally.macros), grouped(tally.whole_games));
        writeln!(
            out,
            "  {misplaced:>9}  {macros:>8}  {games:>11}  {:>13}",
            tally.widest
        )?;
        if let Some(flaw) = &tally.flaw {
            writeln!(out, "  Flaw: {flaw}.")?;
        }
    }
    let cases = grouped(
        tallies
            .iter()
            .map(|tally| tally.macros + tally.whole_games)
            .sum::<u64>(),
    );
    match proved {
        true => writeln!(out, "\nProved: the {cases} cases cover every hand."),
        false => writeln!(out, "\nNot proved."),
    }
}
