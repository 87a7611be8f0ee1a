//! `seesaw answers`.

use seesaw_swap::explain::answers::{Answer, answers};

use crate::failure::{Outcome, Status};
use crate::flags::{FormatFlag, Resources};
use crate::output::Output;

/// Answer every question of the talk that introduced the game
///
/// Each answer is worked out on the spot, which takes a few seconds in all.
#[derive(clap::Args)]
#[command(after_help = "Example:
  seesaw answers")]
pub struct Args {
    #[command(flatten)]
    format: FormatFlag<Answer>,
    #[command(flatten)]
    resources: Resources,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let job = self.resources.job();
        out.with_printer(self.format.format, &job, |printer| {
            for answer in answers(&job)? {
                printer.print(&answer)?;
            }
            Ok(Status::Done)
        })
    }
}
