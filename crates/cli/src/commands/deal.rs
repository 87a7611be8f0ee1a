//! `seesaw deal`.

use seesaw_swap::game::deal::{Date, Deal, Dealer, daily};

use crate::args::{Choice, Resources, RuleFlag};
use crate::failure::{Outcome, Status};
use crate::output::{Format, Output, cell};

/// Print deals, with their par and difficulty
///
/// A hand is easy if its shortest game needs no detour (a swap that leads away from the goal), medium if it
/// needs one, and hard if it needs more. See-saw hands of any size are dealt, and graded up to 13 cards.
/// Other rules take up to 8.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw deal 7 --difficulty hard --seed 2012
  seesaw deal 52 --count 1000 | seesaw solve --file -
  seesaw deal --daily 2012-03-29")]
pub struct Args {
    /// The number of cards
    #[arg(default_value_t = 7)]
    cards: usize,
    /// How many deals to print
    #[arg(long, short, default_value_t = 1, value_name = "K")]
    count: u64,
    #[command(flatten)]
    choice: Choice,
    /// The page's daily deal for this date
    #[arg(long, value_name = "YYYY-MM-DD",
          conflicts_with_all = ["cards", "count", "difficulty", "any", "seed", "rule"])]
    daily: Option<Date>,
    #[command(flatten)]
    rule: RuleFlag,
    /// How to print the deals
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    resources: Resources,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let job = self.resources.job();
        if let Some(date) = self.daily {
            return self
                .print(&daily(date, &job)?, true, out)
                .map(|()| Status::Done);
        }
        let dealer = Dealer::new(self.cards, &self.rule.rule, &job)?;
        let seed = self.choice.seed.or_new();
        for index in 0..self.count {
            self.print(
                &dealer.deal(self.choice.pick(), seed, index, &job)?,
                index == 0,
                out,
            )?;
        }
        Ok(Status::Done)
    }

    fn print(&self, deal: &Deal, first: bool, out: &mut Output) -> Outcome<()> {
        match self.format {
            Format::Json => out.json(deal),
            // The grade is a comment, so that these lines are a file of hands.
            Format::Text => match deal.par.zip(deal.difficulty) {
                Some((par, difficulty)) => {
                    writeln!(out, "{}  # par {par}, {difficulty}", deal.hand)
                }
                None if deal.solvable => writeln!(out, "{}", deal.hand),
                None => writeln!(out, "{}  # cannot be won", deal.hand),
            },
            Format::Csv => {
                if first {
                    out.csv(["hand", "rule", "solvable", "par", "detours", "difficulty"])?;
                }
                out.csv([
                    itertools::join(deal.hand.cards(), " "),
                    deal.rule.to_string(),
                    deal.solvable.to_string(),
                    cell(deal.par),
                    cell(deal.detours),
                    cell(deal.difficulty),
                ])
            }
        }
    }
}
