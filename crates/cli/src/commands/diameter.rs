//! `seesaw diameter`.

use std::ops::RangeInclusive;

use seesaw_swap::explain::words::count;
use seesaw_swap::explore::diameter::{Diameter, MAX_CARDS, diameter};

use crate::args::{self, Resources, RuleFlag};
use crate::failure::{Outcome, Status};
use crate::output::{Format, Output};

/// Find the greatest distance between any two hands
///
/// That can be more than the longest optimal game, which is the greatest distance from the sorted hand.
/// Where some hands cannot reach each other, it is the greatest distance within a class.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw diameter 6..9
  seesaw diameter 7 --rule knuth")]
pub struct Args {
    /// The number of cards, up to 11, or a range such as 6..9
    #[arg(value_name = "N", value_parser = args::sizes)]
    sizes: RangeInclusive<usize>,
    #[command(flatten)]
    rule: RuleFlag,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    resources: Resources,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (job, first) = (self.resources.job(), *self.sizes.start());
        for n in args::up_to(MAX_CARDS, self.sizes) {
            let found = diameter(n, &self.rule.rule, &job)?;
            let Diameter {
                rule,
                diameter,
                between: [from, to],
                connected,
                ..
            } = &found;
            match self.format {
                Format::Json => out.json(&found)?,
                Format::Csv => {
                    if n == first {
                        out.csv(["n", "rule", "diameter", "from", "to", "connected"])?;
                    }
                    let cells: [&dyn std::fmt::Display; 6] =
                        [&n, rule, diameter, from, to, connected];
                    out.csv(cells)?;
                }
                Format::Text => {
                    if n == first {
                        writeln!(
                            out,
                            "The greatest distance between two hands, under {rule}\n"
                        )?;
                    }
                    let (cards, moves) = (count(n, "card"), count(*diameter, "move"));
                    let within = if *connected {
                        ""
                    } else {
                        " (some hands cannot reach each other)"
                    };
                    writeln!(out, "  {cards}: {moves}, from {from} to {to}{within}")?;
                }
            }
            out.flush()?;
        }
        Ok(Status::Done)
    }
}
