//! `seesaw bet`.

use seesaw_swap::game::bet::{Bet, USUAL_TIME_LIMIT, bet, takings};
use seesaw_swap::solve::Solver;
use seesaw_swap::{Job, Rule};

use crate::failure::{Outcome, Status};
use crate::flags::FormatFlag;
use crate::hands::ReadingFlags;
use crate::interrupt;
use crate::output::Output;

/// Give the odds of the bar bet, and the hands that answer its challenge
///
/// Someone is stuck with six cards. You take pity and remove one, and the five that are left can most
/// likely not be won at all. The challenge is to find a hand that is lost whichever card is taken.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw bet
  seesaw bet 124365")]
pub struct Args {
    /// Show what taking each card from this hand leaves
    #[arg(allow_negative_numbers = true)]
    hand: Vec<String>,
    #[command(flatten)]
    format: FormatFlag<Bet>,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let job = Job::new()
            .with_cancel_flag(interrupt::flag())
            .with_time_limit(USUAL_TIME_LIMIT);
        out.with_printer(self.format.format, &job, |printer| {
            if self.hand.is_empty() {
                printer.print(&bet(&job)?)?;
            } else {
                let hand = self.reading.hand(&self.hand.join(" "))?;
                let solver = Solver::new(&Rule::seesaw());
                printer.print(&takings(&hand, &solver, &job)?)?;
            }
            Ok(Status::Done)
        })
    }
}
