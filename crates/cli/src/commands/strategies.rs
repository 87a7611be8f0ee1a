//! `seesaw strategies`.

use std::ops::RangeInclusive;

use seesaw_swap::game::strategy::{
    Comparison, MAX_CARDS, MAX_CARDS_FOR_ALL, compare, usual_sample,
};
use seesaw_swap::report::{Advice, Format};

use crate::failure::{Outcome, Status};
use crate::flags::{FormatFlag, Resources};
use crate::output::Output;
use crate::values;

/// Score rules of thumb against perfect play
///
/// A strategy loses by going round in a loop, by having no move, or by playing 2,000 moves. The simple
/// score of a card is 0 at home, 3 one place from home, and 1 elsewhere.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw strategies 6..8
  seesaw strategies 13 --sample 200 --seed 7")]
pub struct Args {
    /// The number of cards, up to 64, or a range such as 6..8
    #[arg(value_name = "N", value_parser = values::sizes)]
    sizes: RangeInclusive<usize>,
    /// Play K seeded deals [default: all hands up to 8 cards, and 1000 deals of more]
    #[arg(long, value_name = "K")]
    sample: Option<u64>,
    /// Play every hand, of up to 10 cards
    #[arg(long, conflicts_with = "sample")]
    all: bool,
    /// The seed of the deals and of the random moves
    #[arg(long, default_value_t = 1, value_parser = values::seed)]
    seed: u64,
    #[command(flatten)]
    format: FormatFlag<Comparison>,
    #[command(flatten)]
    resources: Resources,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let job = self.resources.job();
        out.with_printer(self.format.format, &job, |printer| {
            let most_cards = if self.all {
                MAX_CARDS_FOR_ALL
            } else {
                MAX_CARDS
            };
            for n in values::up_to(most_cards, self.sizes.clone()) {
                printer.print(&compare(n, self.sample_of(n), self.seed, &job)?)?;
                printer.flush()?;
            }
            if self.format.format == Format::Text {
                printer.print(&Advice)?;
            }
            Ok(Status::Done)
        })
    }

    /// How many deals of `n` cards to play, or `None` for every hand.
    fn sample_of(&self, n: usize) -> Option<u64> {
        if self.sample.is_none() && !self.all {
            return usual_sample(n);
        }
        self.sample
    }
}
