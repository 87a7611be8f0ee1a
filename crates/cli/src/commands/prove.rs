//! `seesaw prove`.

use seesaw_swap::report::{ProofCases, ProofSummary};
use seesaw_swap::solve::proof;

use crate::failure::{Outcome, Status, despite_closed_pipe};
use crate::flags::{FormatFlag, Resources};
use crate::output::Output;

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
    #[command(flatten)]
    format: FormatFlag<ProofSummary<'static>>,
    #[command(flatten)]
    resources: Resources,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let job = self.resources.job();
        out.with_printer(self.format.format, &job, |printer| {
            let tallies = proof::prove(&job)?;
            let summary = ProofSummary::new(&tallies);
            if !proof::is_proved(&tallies) {
                // The summary names the flaw. A flawed proof has no cases to list.
                despite_closed_pipe(printer.print(&summary))?;
                return Ok(Status::No);
            }
            if self.cases {
                for tally in &tallies {
                    let cases = proof::cases(tally.misplaced, &job)?;
                    printer.print(&ProofCases::new(&cases))?;
                }
            } else {
                printer.print(&summary)?;
            }
            Ok(Status::Done)
        })
    }
}
