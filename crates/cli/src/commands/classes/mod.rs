//! `seesaw classes`.

mod counts;
mod listing;

use std::ops::RangeInclusive;

use seesaw_swap::classes::{Method, Quantity};

use crate::args::{self, CheckpointFlag, Resources, RuleFlag};
use crate::failure::{Failure, Outcome, Status};
use crate::hands::ReadingFlags;
use crate::output::{self, Output};

/// Count or list the classes of hands that can reach each other
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw classes 1..10 --rule knuth
  seesaw classes 5 --sizes
  seesaw classes --of 31524 --list
  seesaw classes 0..12 --rule '123=321 adjacent' --format bfile")]
pub struct Args {
    /// The number of cards, or a range such as 0..12
    #[arg(value_name = "N", value_parser = args::sizes, required_unless_present = "of")]
    cards: Option<RangeInclusive<usize>>,
    #[command(flatten)]
    rule: RuleFlag,
    /// Say how many classes have each size
    #[arg(long, conflicts_with_all = ["list", "of"])]
    sizes: bool,
    /// List the hands of each class
    #[arg(long, conflicts_with_all = ["quantity", "method", "checkpoint"])]
    list: bool,
    /// Give the size and the least member of this hand's class
    #[arg(long, value_name = "HAND", conflicts_with_all = ["quantity", "method", "checkpoint"])]
    of: Option<String>,
    /// The sequence for a b-file and a guess: classes, nontrivial, singletons, or the size of a class,
    /// identity or reversed
    #[arg(long, short, value_name = "Q", default_value = "classes")]
    quantity: Quantity,
    /// Force a method, to confirm a result: induction, ends, sweep, clusters or search
    #[arg(long, value_name = "M")]
    method: Option<Method>,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    checkpoint: CheckpointFlag,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    reading: ReadingFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// For people
    Text,
    /// One object a line
    Json,
    /// A header, then one row a result
    Csv,
    /// One quantity, as an OEIS b-file
    Bfile,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (rule, job) = (&self.rule.rule, self.checkpoint.apply(self.resources.job()));
        let no_bfile = || {
            Failure::invalid(
                "a b-file holds one sequence, so it cannot go with --sizes, --list or --of",
            )
        };
        let plain_format = || match self.format {
            Format::Text => Ok(output::Format::Text),
            Format::Json => Ok(output::Format::Json),
            Format::Csv => Ok(output::Format::Csv),
            Format::Bfile => Err(no_bfile()),
        };
        let hand = self
            .of
            .as_deref()
            .map(|text| self.reading.hand(text))
            .transpose()?;
        match (hand, self.cards.clone()) {
            (Some(hand), cards)
                if cards
                    .as_ref()
                    .is_some_and(|cards| *cards != (hand.len()..=hand.len())) =>
            {
                return Err(Failure::invalid(format!(
                    "the hand has {} cards, so leave N out",
                    hand.len()
                )));
            }
            (Some(hand), _) => listing::one(out, &hand, rule, self.list, plain_format()?, &job)?,
            (None, Some(cards)) if self.list => {
                listing::all(out, cards, rule, plain_format()?, &job)?
            }
            (None, _) if self.sizes && self.format == Format::Bfile => return Err(no_bfile()),
            (None, cards) => counts::print(out, cards.unwrap_or(0..=0), &self, &job)?,
        }
        Ok(Status::Done)
    }
}
