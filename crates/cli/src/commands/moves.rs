//! `seesaw moves`.

use itertools::Itertools;
use seesaw_swap::explain::review::{Choice, Choices, choices};
use seesaw_swap::explain::words::count;
use seesaw_swap::{Hand, Rule};
use serde::Serialize;

use crate::args::Solving;
use crate::failure::{Outcome, Status};
use crate::output::{Format, Output, cell};

/// List a hand's legal moves, and what each does to the distance
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The hand, in any notation that `solve` reads
    #[arg(required = true, allow_negative_numbers = true)]
    hand: Vec<String>,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    solving: Solving,
}

const EXAMPLES: &str = "Examples:
  seesaw moves 314652
  seesaw moves 31425 --rule knuth --to 34125";

/// A line of JSON.
#[derive(Serialize)]
struct Line<'a> {
    hand: &'a Hand,
    rule: &'a Rule,
    #[serde(flatten)]
    choice: &'a Choice,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let hand = self.solving.reading.hand(&self.hand.join(" "))?;
        let offered = choices(&hand, &self.solving.solver()?, &self.solving.job())?;
        match self.format {
            Format::Text => print_text(&offered, out)?,
            Format::Json => {
                for choice in &offered.moves {
                    out.json(&Line {
                        hand: &offered.hand,
                        rule: &offered.rule,
                        choice,
                    })?;
                }
            }
            Format::Csv => print_csv(&offered, out)?,
        }
        Ok(Status::Done)
    }
}

fn print_text(offered: &Choices, out: &mut Output) -> Outcome<()> {
    let distance = |distance: Option<usize>| match distance {
        Some(distance) => format!("distance {distance}"),
        None if offered.solvable == Some(false) => "lost".to_owned(),
        None => "distance not proved".to_owned(),
    };
    writeln!(out, "Rule: {}\n", offered.rule)?;
    let width = offered
        .moves
        .iter()
        .map(|choice| choice.words.len())
        .max()
        .unwrap_or(0);
    for choice in &offered.moves {
        let (style, change) = match choice.change {
            Some(..0) => (anstyle::AnsiColor::Green.on_default(), ", closer"),
            Some(0) => (anstyle::Style::new(), ", no closer"),
            Some(1..) => (anstyle::Style::new(), ", farther"),
            None => (anstyle::Style::new(), ""),
        };
        let (style, distance) = (out.style(style), distance(choice.distance));
        writeln!(
            out,
            "{style}{}   {:width$}   {distance}{change}{style:#}",
            choice.after, choice.words
        )?;
    }
    let gap = if offered.moves.is_empty() { "" } else { "\n" };
    writeln!(
        out,
        "{gap}{} from {} ({}).",
        count(offered.moves.len(), "move"),
        offered.hand,
        distance(offered.distance)
    )
}

fn print_csv(offered: &Choices, out: &mut Output) -> Outcome<()> {
    out.csv([
        "hand",
        "rule",
        "positions",
        "cards",
        "words",
        "after",
        "distance",
        "change",
    ])?;
    offered.moves.iter().try_for_each(|choice| {
        out.csv([
            offered.hand.to_string(),
            offered.rule.to_string(),
            choice.played.positions().join(" "),
            choice.played.cards().join(" "),
            choice.words.clone(),
            choice.after.to_string(),
            cell(choice.distance),
            cell(choice.change),
        ])
    })
}
