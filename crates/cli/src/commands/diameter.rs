//! `seesaw diameter`.

use std::ops::RangeInclusive;

use seesaw_swap::explore::diameter::{Diameter, MAX_CARDS, diameter};

use crate::failure::{Outcome, Status};
use crate::flags::{CheckpointFlag, FormatFlag, Resources, RuleFlag};
use crate::output::Output;
use crate::values;

/// Find the greatest distance between any two hands
///
/// That can be more than the longest optimal game, which is the greatest distance from the sorted hand.
/// Where some hands cannot reach each other, it is the greatest distance within a class.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw diameter 6..9
  seesaw diameter 7 --rule knuth
  seesaw diameter 10 --checkpoint diameter10")]
pub struct Args {
    /// The number of cards, up to 11, or a range such as 6..9
    #[arg(value_name = "N", value_parser = values::sizes)]
    sizes: RangeInclusive<usize>,
    #[command(flatten)]
    rule: RuleFlag,
    #[command(flatten)]
    format: FormatFlag<Diameter>,
    #[command(flatten)]
    checkpoint: CheckpointFlag,
    #[command(flatten)]
    resources: Resources,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let job = self.resources.job();
        out.with_printer(self.format.format, &job, |printer| {
            let is_range = self.sizes.start() != self.sizes.end();
            for n in values::up_to(MAX_CARDS, self.sizes) {
                let job = self.checkpoint.apply_to_size(&job, n, is_range);
                printer.print(&diameter(n, &self.rule.rule, &job)?)?;
                printer.flush()?;
            }
            Ok(Status::Done)
        })
    }
}
