//! `seesaw check`.

use std::path::{Path, PathBuf};

use seesaw_swap::explain::review::{Review, review};
use seesaw_swap::read::Goal;
use seesaw_swap::solve::Solver;
use seesaw_swap::{Hand, Job};

use crate::failure::{Failure, Outcome, Status, despite_closed_pipe};
use crate::flags::{FormatFlag, LayoutFlag, Solving, solver_for};
use crate::output::Output;
use crate::{files, hands};

/// Check a game: name its first illegal move, or say which moves cost
///
/// The status is 1 if a move is illegal. A legal game that stops short of its target has status 0.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw check 213456 243156 243651 643251 143256 123456
  seesaw check --file game.txt")]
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
    #[command(flatten)]
    layout: LayoutFlag,
    #[command(flatten)]
    format: FormatFlag<Review>,
    #[command(flatten)]
    solving: Solving,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let job = self.solving.job();
        let (hands, solver) = match &self.file {
            Some(path) => self.read_game(path, &job)?,
            None => (self.hands_of_arguments()?, self.solving.solver()?),
        };
        let review = review(&hands, &solver, &job)?;
        out.with_printer(self.format.format, &job, |printer| {
            despite_closed_pipe(printer.print(&review))
        })?;
        if review.legal {
            Ok(Status::Done)
        } else {
            Ok(Status::No)
        }
    }

    fn hands_of_arguments(&self) -> Outcome<Vec<Hand>> {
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
    fn read_game(&self, path: &Path, job: &Job) -> Outcome<(Vec<Hand>, Solver)> {
        let mut input = self.solving.open(path, &self.layout, job)?.game();
        let mut game = Vec::new();
        let mut goal = Goal::default();
        while let Some(entry) = input.next() {
            hands::print_notes(&mut input);
            let entry = entry.map_err(|error| files::unreadable(path, error))?;
            let at_line = |fault: &str| Failure::invalid(format!("line {}: {fault}", entry.line));
            game.push(
                entry
                    .hand
                    .map_err(|fault| at_line(&hands::explain(&fault)))?,
            );
            if !adopt(&mut goal.rule, &entry.goal.rule) || !adopt(&mut goal.to, &entry.goal.to) {
                return Err(at_line(
                    "the rule or the target changes here, but one game has one of each",
                ));
            }
        }
        Ok((game, solver_for(&goal)))
    }
}

/// Keeps the first value that is `named`, and says whether this one agrees with it.
fn adopt<T: Clone + PartialEq>(kept: &mut Option<T>, named: &Option<T>) -> bool {
    match named {
        Some(value) => kept.get_or_insert_with(|| value.clone()) == value,
        None => true,
    }
}
