//! `seesaw moves`.

use seesaw_swap::explain::review::{Choices, choices};

use crate::failure::{Outcome, Status};
use crate::flags::{FormatFlag, Solving};
use crate::output::Output;

/// List a hand's legal moves, and what each does to the distance
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw moves 314652
  seesaw moves 31425 --rule knuth --to 34125")]
pub struct Args {
    /// The hand, in any notation that `solve` reads
    #[arg(required = true, allow_negative_numbers = true)]
    hand: Vec<String>,
    #[command(flatten)]
    format: FormatFlag<Choices>,
    #[command(flatten)]
    solving: Solving,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let hand = self.solving.reading.hand(&self.hand.join(" "))?;
        let solver = self.solving.solver()?;
        let job = self.solving.job();
        let offered = choices(&hand, &solver, &job)?;
        out.with_printer(self.format.format, &job, |printer| {
            printer.print(&offered)?;
            Ok(Status::Done)
        })
    }
}
