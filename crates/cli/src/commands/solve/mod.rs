//! `seesaw solve`.

mod bulk;
mod repeats;

use std::path::PathBuf;

use seesaw_swap::report::{CountedGame, Format};
use seesaw_swap::solve::{ShortestGames, Solution, Solver};
use seesaw_swap::{Error, Hand, Job};

use crate::failure::{Failure, Outcome, Status, despite_closed_pipe};
use crate::flags::{FormatFlag, LayoutFlag, Solving};
use crate::output::{Output, Results};
use crate::progress;

/// Find a shortest game for a hand, or show that it is lost
///
/// A game is called shortest only when that is proved. When the time runs out first, the best game found
/// is printed with the proved lower bound.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw solve 314652
  seesaw solve 213654 --to 456123
  seesaw solve 654321 --count
  seesaw solve --file hands.csv --format json")]
pub struct Args {
    /// The hand: 314652, 3 1 4 6 5 2, '[2, 0, 3, 5, 4, 1]', '(1,3,4,6,2)(5)', 3 A 4 6 5 2
    #[arg(required_unless_present = "file", allow_negative_numbers = true)]
    hand: Vec<String>,
    /// Solve every hand of this file, each by its row's own rule and target if it has them; - is standard input
    #[arg(long, short, value_name = "FILE", conflicts_with = "hand")]
    file: Option<PathBuf>,
    #[command(flatten)]
    layout: LayoutFlag,
    /// Print each game of the file in full, and not as one line of text
    #[arg(long, requires = "file")]
    games: bool,
    /// Take a sure win in linear time, and search for no shorter one: at most n + 1 moves from 8 cards up, or
    /// twice that with --to
    #[arg(long)]
    quick: bool,
    /// Count the shortest games, within the time limit
    #[arg(long, conflicts_with_all = ["file", "quick"])]
    count: bool,
    /// List every shortest game, one to a line
    #[arg(long, conflicts_with_all = ["file", "quick", "count"])]
    all: bool,
    #[command(flatten)]
    format: FormatFlag<Solution>,
    #[command(flatten)]
    solving: Solving,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let is_one_game = self.file.is_none() && !self.count && !self.all;
        if self.format.format == Format::Latex && !is_one_game {
            return Err(Failure::invalid(
                "a LaTeX table holds one game, so it cannot go with --file, --count or --all",
            ));
        }
        let solver = self.solving.solver()?.quick(self.quick);
        let job = self.solving.job();
        out.with_printer(self.format.format, &job, |printer| {
            self.print(&solver, &job, printer)
        })
    }

    fn print(&self, solver: &Solver, job: &Job, printer: &mut Results) -> Outcome {
        if let Some(path) = &self.file {
            let input = self.solving.open(path, &self.layout, job)?;
            return bulk::solve(input, path, self.quick, job, self.games, printer);
        }
        let hand = self.solving.reading.hand_not_file(&self.hand.join(" "))?;
        if self.count || self.all {
            return self.print_shortest_games(&hand, solver, job, printer);
        }
        if self.format.format == Format::Latex && hand.len() > Solver::MAX_SEARCH_CARDS {
            return Err(Failure::invalid(format!(
                "a LaTeX table holds a game of at most {} cards",
                Solver::MAX_SEARCH_CARDS
            )));
        }
        let solution = solver.solve(&hand, job)?;
        despite_closed_pipe(printer.print(&solution))?;
        Ok(Status::of_solution(&solution))
    }

    fn print_shortest_games(
        &self,
        hand: &Hand,
        solver: &Solver,
        job: &Job,
        printer: &mut Results,
    ) -> Outcome {
        let games = match ShortestGames::find(hand, solver, job) {
            Err(Error::TimedOut) => {
                return Err(Failure::invalid(
                    "the time ran out before every shortest game was found; allow more with --time-limit",
                ));
            }
            found => found?,
        };
        let status = Status::of_solution(games.solution());
        if self.count {
            despite_closed_pipe(printer.print(&CountedGame::count(&games)))?;
        } else if status == Status::No {
            progress::note(format_args!("{hand} is lost, and has no game"));
        } else {
            for game in CountedGame::each(&games) {
                job.check()?;
                printer.print(&game)?;
            }
        }
        Ok(status)
    }
}
