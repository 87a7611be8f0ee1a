//! `seesaw strategies`.

use std::ops::RangeInclusive;

use seesaw_swap::explain::strategies::{ADVICE, compare};
use seesaw_swap::explain::words::count;
use seesaw_swap::game::strategy::{Comparison, MAX_CARDS, MAX_CARDS_FOR_ALL};

use crate::args::{self, Resources};
use crate::failure::{Outcome, Status};
use crate::output::{Format, Output, cell, grouped};

/// Up to this many cards every hand is played, unless a sample is asked for.
const ALL_BY_DEFAULT: usize = 8;
const DEFAULT_SAMPLE: u64 = 1000;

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
    #[arg(value_name = "N", value_parser = args::sizes)]
    sizes: RangeInclusive<usize>,
    /// Play K seeded deals [default: all hands up to 8 cards, and 1000 deals of more]
    #[arg(long, value_name = "K")]
    sample: Option<u64>,
    /// Play every hand, of up to 10 cards
    #[arg(long, conflicts_with = "sample")]
    all: bool,
    /// The seed of the deals and of the random moves
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    resources: Resources,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (job, first) = (self.resources.job(), *self.sizes.start());
        for n in args::up_to(
            if self.all {
                MAX_CARDS_FOR_ALL
            } else {
                MAX_CARDS
            },
            self.sizes,
        ) {
            let sample = self
                .sample
                .or((n > ALL_BY_DEFAULT && !self.all).then_some(DEFAULT_SAMPLE));
            let comparison = compare(n, sample, self.seed, &job)?;
            match self.format {
                Format::Json => out.json(&comparison)?,
                Format::Csv => print_csv(&comparison, n == first, out)?,
                Format::Text => print_text(&comparison, out)?,
            }
            out.flush()?;
        }
        if self.format == Format::Text {
            writeln!(out, "The five lines of advice:\n")?;
            ADVICE
                .iter()
                .zip(1..)
                .try_for_each(|(line, number)| out.paragraph(&format!("{number}. {line}")))?;
        }
        Ok(Status::Done)
    }
}

fn print_csv(comparison: &Comparison, first: bool, out: &mut Output) -> Outcome<()> {
    if first {
        out.csv([
            "n",
            "hands",
            "strategy",
            "won",
            "won_briskly",
            "won_perfectly",
            "mean",
            "worst",
        ])?;
    }
    comparison.strategies.iter().try_for_each(|card| {
        let wins = [card.won, card.won_briskly, card.won_perfectly].map(|wins| wins.to_string());
        let start = [
            comparison.n.to_string(),
            comparison.hands.to_string(),
            card.name.to_owned(),
        ];
        out.csv(
            start
                .into_iter()
                .chain(wins)
                .chain([cell(card.mean), cell(card.worst)]),
        )
    })
}

fn print_text(comparison: &Comparison, out: &mut Output) -> Outcome<()> {
    let &Comparison {
        n,
        hands,
        sampled,
        seed,
        unproved,
        brisk_moves,
        ..
    } = comparison;
    let which = match sampled {
        true => format!("{} dealt from seed {seed}", grouped(hands)),
        false => format!("all {}", grouped(hands)),
    };
    writeln!(out, "Hands of {}, {which}\n", count(n, "card"))?;
    let briskly = format!("in {brisk_moves}");
    writeln!(
        out,
        "  {:>6}  {briskly:>6}  shortest   mean  worst  strategy",
        "won"
    )?;
    // Rounding down keeps 100% for a strategy that never loses.
    let share = |wins: u64| format!("{:.1}%", (1000 * wins / hands) as f64 / 10.0);
    for card in &comparison.strategies {
        let [won, briskly, perfectly] = [card.won, card.won_briskly, card.won_perfectly].map(share);
        let (mean, worst) = (
            cell(card.mean.map(|mean| format!("{mean:.1}"))),
            cell(card.worst),
        );
        writeln!(
            out,
            "  {won:>6}  {briskly:>6}  {perfectly:>8}  {mean:>5}  {worst:>5}  {}",
            card.description
        )?;
    }
    if unproved > 0 {
        writeln!(
            out,
            "\nFor {} of the hands, the best game found is not proved shortest.",
            grouped(unproved)
        )?;
    }
    writeln!(out)
}
