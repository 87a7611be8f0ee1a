//! `seesaw solve`.

mod bulk;

use std::path::PathBuf;

use seesaw_swap::solve::Solution;

use crate::failure::{Outcome, Status};
use crate::flags::{FormatFlag, Solving};
use crate::output::Output;

/// Find a shortest game for a hand, or show that it is lost
///
/// A game is called shortest only when that is proved. When the time runs out first, the best game found
/// is printed with the proved lower bound.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw solve 314652
  seesaw solve 213654 --to 456123
  seesaw solve --file hands.csv --format json")]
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
    #[command(flatten)]
    format: FormatFlag<Solution>,
    #[command(flatten)]
    solving: Solving,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let solver = self.solving.solver()?.quick(self.quick);
        let job = self.solving.job();
        let mut printer = out.printer(self.format.format, &job);
        if let Some(path) = &self.file {
            let input = self.solving.reading.open(path)?;
            return bulk::solve(input, path, &solver, &job, self.games, &mut printer);
        }
        let hand = self.solving.reading.hand_not_file(&self.hand.join(" "))?;
        let solution = solver.solve(&hand, &job)?;
        printer.print(&solution)?;
        Ok(Status::of_solution(&solution))
    }
}
