//! `seesaw poset`.

use std::ops::RangeInclusive;

use seesaw_swap::draw::PictureOptions;
use seesaw_swap::explore::poset::{MAX_CARDS, Poset, poset};
use seesaw_swap::report::View;

use crate::failure::{Failure, Outcome, Status};
use crate::flags::{FormatFlag, Resources, RuleFlag};
use crate::output::Output;
use crate::values;

/// Say whether the classes are intervals of the weak order and a lattice congruence, or draw their order
///
/// The order is the right weak order, whose covers swap two neighbours. Each answer is for N cards alone,
/// and a no comes with a counterexample. DOT and SVG give the Hasse diagram of the classes.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw poset 6 --rule knuth
  seesaw poset 4 --rule sylvester --format svg > tamari.svg")]
pub struct Args {
    /// The number of cards, up to 11, or a range such as 3..8
    #[arg(value_name = "N", value_parser = values::sizes)]
    sizes: RangeInclusive<usize>,
    /// In a picture, leave out the title
    #[arg(long)]
    no_caption: bool,
    #[command(flatten)]
    rule: RuleFlag,
    #[command(flatten)]
    format: FormatFlag<Poset>,
    #[command(flatten)]
    resources: Resources,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let format = self.format.format;
        if format.view() == View::Picture && self.sizes.start() != self.sizes.end() {
            return Err(Failure::invalid(
                "a picture takes one number of cards, not a range",
            ));
        }
        let job = self.resources.job();
        let options = PictureOptions::new(!self.no_caption, false);
        out.with_printer(format, &job, |printer| {
            printer.set_picture_options(options);
            for n in values::up_to(MAX_CARDS, self.sizes) {
                printer.print(&poset(n, &self.rule.rule, &job)?)?;
                printer.flush()?;
            }
            Ok(Status::Done)
        })
    }
}
