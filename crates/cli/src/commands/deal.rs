//! `seesaw deal`.

use seesaw_swap::game::deal::{Date, Deal, Dealer, daily};

use crate::failure::{Outcome, Status};
use crate::flags::{DealFlags, FormatFlag, Resources, RuleFlag};
use crate::output::Output;
use crate::progress;

/// Print deals, with their par and difficulty
///
/// A hand is easy if its shortest game needs no detour (a swap that leads away from the goal), medium if it
/// needs one, and hard if it needs more. See-saw hands of any size are dealt, and graded up to 13 cards.
/// Other rules take up to 8.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw deal 7 --difficulty hard --seed 2012
  seesaw deal 52 --count 1000 | seesaw solve --file -
  seesaw deal --daily
  seesaw deal --daily 2012-03-29")]
pub struct Args {
    /// The number of cards
    #[arg(default_value_t = 7)]
    cards: usize,
    /// How many deals to print
    #[arg(long, short, default_value_t = 1, value_name = "K")]
    count: u64,
    #[command(flatten)]
    dealing: DealFlags,
    /// The page's daily deal: today's, or that of this date
    #[arg(long, value_name = "YYYY-MM-DD",
          conflicts_with_all = ["cards", "count", "difficulty", "any", "seed", "rule"])]
    daily: Option<Option<Date>>,
    #[command(flatten)]
    rule: RuleFlag,
    #[command(flatten)]
    format: FormatFlag<Deal>,
    #[command(flatten)]
    resources: Resources,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let job = self.resources.job();
        out.with_printer(self.format.format, &job, |printer| {
            if let Some(given_date) = self.daily {
                let date = match given_date {
                    Some(date) => date,
                    None => today()?,
                };
                printer.print(&daily(date, &job)?)?;
                return Ok(Status::Done);
            }
            let dealer = Dealer::new(self.cards, &self.rule.rule, &job)?;
            let seed = self.dealing.seed.or_new();
            for index in 0..self.count {
                progress::step("deals", index, self.count);
                let deal = dealer.deal(self.dealing.pick(), seed, index, &job)?;
                printer.print(&deal)?;
            }
            Ok(Status::Done)
        })
    }
}

/// The date in this computer's time zone, where the page's day turns over too.
fn today() -> Outcome<Date> {
    let today = chrono::Local::now().date_naive();
    Ok(today.to_string().parse()?)
}
