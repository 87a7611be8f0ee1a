//! `seesaw check`.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use seesaw_swap::Hand;
use seesaw_swap::explain::review::{Review, Step, review};
use seesaw_swap::explain::words::{self, count};
use seesaw_swap::hand::Terms;

use crate::args::Solving;
use crate::failure::{Failure, Outcome, Status};
use crate::output::{Format, Output, cell};
use crate::{files, hands, rows};

/// Check a game: name its first illegal move, or say which moves cost
///
/// The status is 1 if a move is illegal. A legal game that stops short of its target has status 0.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The hands of the game in turn, one to an argument
    #[arg(
        value_name = "HAND",
        required_unless_present = "file",
        allow_negative_numbers = true
    )]
    hands: Vec<String>,
    /// Read the game from this file, a hand a line or as `solve` prints it; - is standard input
    #[arg(long, short, value_name = "FILE", conflicts_with = "hands")]
    file: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    solving: Solving,
}

const EXAMPLES: &str = "Examples:
  seesaw check 213456 243156 243651 643251 143256 123456
  seesaw check --file game.txt";

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (hands, terms) = match &self.file {
            Some(path) => self.read(path)?,
            None => (self.arguments()?, Terms::default()),
        };
        let review = review(
            &hands,
            &self.solving.solver_on(&terms)?,
            &self.solving.job(),
        )?;
        match self.format {
            Format::Text => print_text(&review, out)?,
            Format::Json => out.json(&review)?,
            Format::Csv => print_csv(&review, out)?,
        }
        Ok(if review.legal {
            Status::Done
        } else {
            Status::No
        })
    }

    fn arguments(&self) -> Outcome<Vec<Hand>> {
        if self.hands.len() > 1 && self.hands.iter().any(|text| text.len() == 1) {
            return Err(Failure::invalid(
                "each argument is a whole hand, so write 314652, or '3 1 4 6 5 2' in quotes",
            ));
        }
        self.hands
            .iter()
            .map(|text| self.solving.reading.hand_not_file(text))
            .collect()
    }

    /// A game with a hand missing cannot be judged, so the first bad line ends the command.
    fn read(&self, path: &Path) -> Outcome<(Vec<Hand>, Terms)> {
        let mut input = self.solving.reading.open(path)?.game();
        let hands = input.by_ref().map(|entry| {
            let entry = entry.map_err(|error| files::unreadable(path, error))?;
            let at_line = |fault| {
                Failure::invalid(format!("line {}: {}", entry.line, hands::explain(&fault)))
            };
            entry.hand.map_err(at_line)
        });
        let hands: Outcome<_> = hands.collect();
        hands::print_notes(&mut input);
        Ok((hands?, input.terms().clone()))
    }
}

fn print_text(review: &Review, out: &mut Output) -> Outcome<()> {
    writeln!(out, "Rule: {}\n", review.rule)?;
    if review.hand.len() <= rows::MAX_CARDS {
        for step in &review.steps {
            rows::print(&step.hand, Some((&step.played, remark(step, review))), out)?;
        }
        rows::print(
            review.steps.last().map_or(&review.hand, |step| &step.after),
            None,
            out,
        )?;
    } else {
        writeln!(out, "{}", review.hand)?;
        for (number, step) in (1..).zip(&review.steps) {
            writeln!(out, "{number}. {}", remark(step, review))?;
        }
    }
    match &review.illegal {
        Some(fault) => {
            writeln!(
                out,
                "\nMove {} is illegal, from {} to {}: {}.",
                fault.number, fault.from, fault.to, fault.reason
            )
        }
        None => writeln!(
            out,
            "\n{}, {}.{}",
            count(review.length, "move"),
            outcome(review),
            costly(review)
        ),
    }
}

/// A move in words, with what it cost and a better one.
fn remark(step: &Step, review: &Review) -> String {
    let better = step
        .better
        .as_ref()
        .map(|better| words::describe(&step.hand, better, &review.rule));
    match (step.cost, better) {
        (Some(cost), Some(better)) => format!("{}   (costs {cost}; better: {better})", step.words),
        (Some(cost @ 1..), None) => format!("{}   (costs {cost}; the game was won)", step.words),
        _ => step.words.clone(),
    }
}

fn outcome(review: &Review) -> String {
    let left = review
        .steps
        .last()
        .map_or(review.shortest, |step| step.distance);
    match (review.won, review.shortest, left) {
        (true, Some(shortest), _) if shortest == review.length => "won: a shortest game".to_owned(),
        (true, Some(shortest), _) => {
            format!(
                "won: {} more than the shortest game, which has {shortest}",
                review.length - shortest
            )
        }
        (true, None, _) => "won; the shortest game was not found within the limits".to_owned(),
        (false, ..) if review.solvable == Some(false) => "legal, but the hand is lost".to_owned(),
        (false, Some(shortest), Some(left)) => {
            format!(
                "legal but not won: {left} to go, where the shortest game has {shortest} in all"
            )
        }
        (false, ..) => "legal but not won".to_owned(),
    }
}

fn costly_moves(review: &Review) -> impl Iterator<Item = usize> {
    review
        .steps
        .iter()
        .positions(|step| step.cost > Some(0))
        .map(|index| index + 1)
}

fn costly(review: &Review) -> String {
    let numbers = costly_moves(review).join(", ");
    if numbers.is_empty() {
        numbers
    } else {
        format!(" Moves that cost: {numbers}.")
    }
}

fn print_csv(review: &Review, out: &mut Output) -> Outcome<()> {
    out.csv([
        "hand",
        "rule",
        "legal",
        "won",
        "length",
        "shortest",
        "costly_moves",
        "illegal_move",
        "reason",
    ])?;
    out.csv([
        review.hand.to_string(),
        review.rule.to_string(),
        review.legal.to_string(),
        review.won.to_string(),
        review.length.to_string(),
        cell(review.shortest),
        costly_moves(review).join(" "),
        cell(review.illegal.as_ref().map(|fault| fault.number)),
        cell(review.illegal.as_ref().map(|fault| &fault.reason)),
    ])
}
