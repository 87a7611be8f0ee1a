//! `seesaw solve`.

mod bulk;

use std::path::PathBuf;

use itertools::Itertools;
use seesaw_swap::explain::words;
use seesaw_swap::solve::Solution;

use self::bulk::Layout;
use crate::args::Solving;
use crate::failure::{Outcome, Status};
use crate::output::{Format, Output, cell};
use crate::rows;

/// Find a shortest game for a hand, or show that it is lost
///
/// A game is called shortest only when that is proved. When the time runs out first, the best game found
/// is printed with the proved lower bound.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The hand: 314652, 3 1 4 6 5 2, '[2, 0, 3, 5, 4, 1]', '(1,3,4,6,2)(5)', 3 A 4 6 5 2
    #[arg(required_unless_present = "file", allow_negative_numbers = true)]
    hand: Vec<String>,
    /// Solve every hand of this file; - is standard input
    #[arg(long, short, value_name = "FILE", conflicts_with = "hand")]
    file: Option<PathBuf>,
    /// Print each game of the file in full, and not as one line of text
    #[arg(long, requires = "file")]
    games: bool,
    /// Take a sure win in linear time, and search for no shorter one: at most n + 1 moves from 8 cards up, or
    /// twice that with --to
    #[arg(long)]
    quick: bool,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    solving: Solving,
}

const EXAMPLES: &str = "Examples:
  seesaw solve 314652
  seesaw solve 213654 --to 456123
  seesaw solve --file hands.csv --format json";

/// The exit status for a hand that can be won, is lost, or was not settled within the limits.
fn status(solvable: Option<bool>) -> Status {
    match solvable {
        Some(true) => Status::Done,
        Some(false) => Status::No,
        None => Status::BadInput,
    }
}

const COLUMNS: [&str; 8] = [
    "hand",
    "rule",
    "solvable",
    "length",
    "optimal",
    "lower_bound",
    "moves",
    "to",
];

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (solver, job) = (self.solving.solver()?.quick(self.quick), self.solving.job());
        if let Some(path) = &self.file {
            let input = self.solving.reading.open(path)?;
            if self.format == Format::Csv {
                out.csv(COLUMNS)?;
            }
            return bulk::solve(
                input,
                path,
                solver,
                job,
                Layout {
                    format: self.format,
                    games: self.games,
                },
                out,
            );
        }
        let solution = solver.solve(
            &self.solving.reading.hand_not_file(&self.hand.join(" "))?,
            &job,
        )?;
        match self.format {
            Format::Text => print_game(&solution, out)?,
            Format::Json => out.json(&solution)?,
            Format::Csv => out.csv(COLUMNS).and_then(|()| print_csv(&solution, out))?,
        }
        Ok(status(solution.solvable))
    }
}

/// The game as rows of cards or, for a large hand, as its first hand and its moves; then the verdict.
fn print_game(solution: &Solution, out: &mut Output) -> Outcome<()> {
    writeln!(out, "Rule: {}", solution.rule)?;
    if let Some(target) = &solution.to {
        writeln!(out, "Target: {target}")?;
    }
    writeln!(out)?;
    if solution.hand.len() <= rows::MAX_CARDS {
        let mut moves = solution.moves.iter().zip(words::narrate(solution));
        solution
            .hands()
            .try_for_each(|hand| rows::print(&hand, moves.next(), out))?;
    } else {
        writeln!(out, "{}", solution.hand)?;
        for (number, words) in (1..).zip(words::narrate(solution)) {
            writeln!(out, "{number}. {words}")?;
        }
    }
    let mut verdict = words::verdict(solution);
    verdict[..1].make_ascii_uppercase();
    writeln!(out, "\n{verdict}.")?;
    words::proof(solution).map_or(Ok(()), |proof| writeln!(out, "{proof}"))
}

fn print_csv(solution: &Solution, out: &mut Output) -> Outcome<()> {
    let moves = solution.moves.iter().format_with("; ", |played, write| {
        write(&format_args!(
            "{}:{}",
            played.positions().format(" "),
            played.cards().format(" ")
        ))
    });
    out.csv([
        solution.hand.to_string(),
        solution.rule.to_string(),
        cell(solution.solvable),
        cell(solution.length),
        solution.optimal.to_string(),
        cell(solution.lower_bound),
        moves.to_string(),
        cell(solution.to.as_ref()),
    ])
}
