//! `seesaw census`.

use std::ops::RangeInclusive;

use itertools::Itertools;
use seesaw_swap::census::{Census, MAX_CARDS, Request};
use seesaw_swap::{Error, Hand};
use serde::Serialize;

use crate::args::{self, CheckpointFlag, Resources, RuleFlag};
use crate::failure::{Failure, Outcome, Status};
use crate::hands::ReadingFlags;
use crate::output::{Output, grouped};

/// The length of the longest bar of a histogram.
const BAR: f64 = 40.0;

/// Count the hands at each distance from sorted
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw census 7 --farthest 6
  seesaw census 1..9 --rule '12=21 adjacent' --format json
  seesaw census 15 --checkpoint census15")]
pub struct Args {
    /// The number of cards, or a range such as 1..12
    #[arg(value_name = "N", value_parser = args::sizes, required_unless_present = "from")]
    sizes: Option<RangeInclusive<usize>>,
    /// Measure distances from this hand
    #[arg(long, value_name = "HAND")]
    from: Option<String>,
    /// List up to K of the farthest hands
    #[arg(long, value_name = "K", default_value_t = 0, hide_default_value = true)]
    farthest: usize,
    /// List up to K hands from every distance
    #[arg(long, value_name = "K", default_value_t = 0, hide_default_value = true)]
    sample: usize,
    #[command(flatten)]
    rule: RuleFlag,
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
    /// A histogram
    Text,
    /// One object for each N
    Json,
    /// One row for each distance
    Csv,
    /// The counts of one N as an OEIS b-file, or the greatest distance for each N of a range
    Bfile,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    census: &'a Census,
    mean: f64,
    longest: usize,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let from = self
            .from
            .as_ref()
            .map(|text| self.reading.hand(text))
            .transpose()?;
        let cards = from.as_ref().map_or(0, Hand::len);
        let sizes = self.sizes.clone().unwrap_or(cards..=cards);
        let (first, single) = (*sizes.start(), sizes.start() == sizes.end());
        if !single && from.is_some() {
            return Err(Failure::invalid(
                "--from fixes the number of cards, so it cannot go with a range",
            ));
        }
        for n in args::up_to(MAX_CARDS, sizes) {
            let mut job = self.resources.job();
            if let Some(folder) = &self.checkpoint.checkpoint {
                job = job.with_checkpoint(if single {
                    folder.clone()
                } else {
                    folder.join(format!("{n}-cards"))
                });
            }
            let request = Request::new(n, &self.rule.rule)
                .farthest(self.farthest)
                .sample(self.sample);
            let census = match request.start(from.clone()).run(&job) {
                Err(error @ Error::Memory { .. }) if self.could_stream(n) => {
                    return Err(Failure::invalid(format!(
                        "{error}; with --checkpoint DIR its table stays on disk"
                    )));
                }
                census => census?,
            };
            match self.format {
                Format::Text => text(out, &census, n == first)?,
                Format::Json => out.json(&Json {
                    census: &census,
                    mean: census.mean(),
                    longest: census.longest(),
                })?,
                Format::Csv => self.csv(out, &census, n == first)?,
                Format::Bfile => bfile(out, &census, n == first, single)?,
            }
            out.flush()?;
        }
        Ok(Status::Done)
    }

    fn could_stream(&self, n: usize) -> bool {
        self.rule.rule.is_seesaw() && n > 12 && self.checkpoint.checkpoint.is_none()
    }

    fn csv(&self, out: &mut Output, census: &Census, first: bool) -> Outcome<()> {
        let columns = if self.farthest + self.sample > 0 {
            5
        } else {
            4
        };
        if first {
            out.csv(&["n", "rule", "distance", "count", "hands"][..columns])?;
        }
        let mut row = |distance: String, count: u64, hands: &[Hand]| {
            let cells = [
                census.n.to_string(),
                census.rule.to_string(),
                distance,
                count.to_string(),
                hands.iter().join("; "),
            ];
            out.csv(&cells[..columns])
        };
        for (distance, &count) in census.counts.iter().enumerate() {
            let sample = census.samples.get(distance).map_or(&[][..], Vec::as_slice);
            let farthest = distance == census.longest() && self.farthest > self.sample;
            row(
                distance.to_string(),
                count,
                if farthest { &census.farthest } else { sample },
            )?;
        }
        if census.unreachable > 0 {
            row("unreachable".to_owned(), census.unreachable, &[])
        } else {
            Ok(())
        }
    }
}

fn text(out: &mut Output, census: &Census, first: bool) -> Outcome<()> {
    let Census {
        n,
        rule,
        from,
        counts,
        ..
    } = census;
    let (gap, cards) = (
        if first { "" } else { "\n" },
        if *n == 1 { "card" } else { "cards" },
    );
    let origin = if from.is_sorted() {
        "sorted".to_owned()
    } else {
        from.to_string()
    };
    writeln!(
        out,
        "{gap}Hands of {n} {cards} by distance from {origin}, under {rule}\n"
    )?;

    let most = counts.iter().copied().max().unwrap_or(1);
    let width = grouped(most).len().max("hands".len());
    writeln!(out, "  distance  {:>width$}", "hands")?;
    for (distance, &count) in counts.iter().enumerate() {
        writeln!(
            out,
            "  {distance:>8}  {:>width$}  {}",
            grouped(count),
            bar(count as f64 / most as f64)
        )?;
    }

    let reachable = census.reachable();
    writeln!(
        out,
        "\nReachable: {} of {}",
        grouped(reachable),
        grouped(reachable + census.unreachable)
    )?;
    writeln!(out, "Mean distance: {:.2}", census.mean())?;
    let longest = if from.is_sorted() {
        "Longest optimal game"
    } else {
        "Greatest distance"
    };
    writeln!(out, "{longest}: {}", census.longest())?;

    for (distance, hands) in census.samples.iter().enumerate() {
        list(
            out,
            &format!("At distance {distance}"),
            hands,
            counts[distance],
        )?;
    }
    list(
        out,
        "Farthest hands",
        &census.farthest,
        counts[census.longest()],
    )
}

/// A bar of this share of the full length, in eighths of a character, and never nothing.
fn bar(share: f64) -> String {
    let eighths = ((share * BAR * 8.0).round() as usize).max(1);
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

fn list(out: &mut Output, title: &str, hands: &[Hand], of: u64) -> Outcome<()> {
    if !hands.is_empty() {
        writeln!(
            out,
            "\n{title} ({} of {}):",
            grouped(hands.len()),
            grouped(of)
        )?;
    }
    hands.iter().try_for_each(|hand| writeln!(out, "  {hand}"))
}

fn bfile(out: &mut Output, census: &Census, first: bool, single: bool) -> Outcome<()> {
    let Census {
        n,
        rule,
        from,
        counts,
        ..
    } = census;
    if single {
        out.bfile_comment(&format!("Hands at each distance from {from}, under {rule}"))?;
        return counts
            .iter()
            .enumerate()
            .try_for_each(|(distance, count)| writeln!(out, "{distance} {count}"));
    } else if first {
        out.bfile_comment(&format!(
            "The greatest distance from the sorted hand of n cards, under {rule}"
        ))?;
    }
    writeln!(out, "{n} {}", census.longest())
}
