//! `seesaw census`.

use std::ops::RangeInclusive;

use seesaw_swap::census::{Census, MAX_CARDS, Request};
use seesaw_swap::explore::refined_census::{self, census_by};
use seesaw_swap::hand::Statistic;
use seesaw_swap::report::{CensusReport, Format};
use seesaw_swap::{Error, Hand, Job};

use crate::failure::{Failure, Outcome, Status};
use crate::flags::{CheckpointFlag, FormatFlag, Resources, RuleFlag, StatisticFlag};
use crate::hands::ReadingFlags;
use crate::output::{Output, Results};
use crate::values;

/// From this many cards up, a see-saw census that does not fit in memory is worth streaming from disk.
const MIN_STREAMED_CARDS: usize = 13;

/// Count the hands at each distance from sorted
///
/// As a b-file, one N gives its counts, and a range gives the greatest distance for each N.
#[derive(clap::Args)]
#[command(mut_arg("by", |by| by.conflicts_with_all(["farthest", "sample", "checkpoint"])))]
#[command(after_help = "Examples:
  seesaw census 7 --farthest 6
  seesaw census 1..9 --rule '12=21 adjacent' --format json
  seesaw census 7 --by cycles --format latex
  seesaw census 15 --checkpoint census15")]
pub struct Args {
    /// The number of cards, or a range such as 1..12
    #[arg(value_name = "N", value_parser = values::sizes, required_unless_present = "from")]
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
    statistic: StatisticFlag,
    #[command(flatten)]
    rule: RuleFlag,
    #[command(flatten)]
    format: FormatFlag<CensusReport<'static>>,
    #[command(flatten)]
    checkpoint: CheckpointFlag,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let from = match &self.from {
            Some(text) => Some(self.reading.hand(text)?),
            None => None,
        };
        let cards_of_from = from.as_ref().map_or(0, Hand::len);
        let sizes = self.sizes.clone().unwrap_or(cards_of_from..=cards_of_from);
        if sizes.start() != sizes.end() && from.is_some() {
            return Err(Failure::invalid(
                "--from fixes the number of cards, so it cannot go with a range",
            ));
        }
        let job = self.resources.job();
        out.with_printer(self.format.format, &job, |printer| {
            match self.statistic.by {
                Some(statistic) => self.print_by(statistic, sizes, from, &job, printer),
                None => self.print(sizes, from, &job, printer),
            }
        })?;
        Ok(Status::Done)
    }

    fn print_by(
        &self,
        statistic: Statistic,
        sizes: RangeInclusive<usize>,
        from: Option<Hand>,
        job: &Job,
        printer: &mut Results,
    ) -> Outcome<()> {
        if self.format.format == Format::Bfile {
            return Err(Failure::invalid(
                "a b-file holds one sequence, so it cannot go with --by",
            ));
        }
        for n in values::up_to(refined_census::MAX_CARDS, sizes) {
            let refined = census_by(n, &self.rule.rule, from.clone(), statistic, job)?;
            printer.print(&refined)?;
            printer.flush()?;
        }
        Ok(())
    }

    fn print(
        &self,
        sizes: RangeInclusive<usize>,
        from: Option<Hand>,
        job: &Job,
        printer: &mut Results,
    ) -> Outcome<()> {
        let is_range = sizes.start() != sizes.end();
        for n in values::up_to(MAX_CARDS, sizes) {
            let job = self.checkpoint.apply_to_size(job, n, is_range);
            let census = self.take_census(n, from.clone(), &job)?;
            printer.print(&CensusReport::new(&census).in_range(is_range))?;
            printer.flush()?;
        }
        Ok(())
    }

    fn take_census(&self, n: usize, from: Option<Hand>, job: &Job) -> Outcome<Census> {
        let rule = &self.rule.rule;
        let request = Request::new(n, rule)
            .farthest(self.farthest)
            .sample(self.sample)
            .start(from);
        let could_stream =
            rule.is_seesaw() && n >= MIN_STREAMED_CARDS && self.checkpoint.checkpoint.is_none();
        match request.run(job) {
            Err(error @ Error::Memory { .. }) if could_stream => Err(Failure::invalid(format!(
                "{error}; with --checkpoint DIR its table stays on disk"
            ))),
            outcome => Ok(outcome?),
        }
    }
}
