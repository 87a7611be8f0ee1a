//! `seesaw classes`.

use std::ops::RangeInclusive;

use clap::ArgGroup;
use seesaw_swap::Job;
use seesaw_swap::classes::{MAX_CARDS, Method, Partition, Quantity, Request, count_by};
use seesaw_swap::hand::Statistic;
use seesaw_swap::report::{ClassCounts, ClassOfHand, Format, ListedClass};

use crate::failure::{Failure, Outcome, Status, despite_closed_pipe};
use crate::flags::{CheckpointFlag, FormatFlag, Resources, RuleFlag, StatisticFlag};
use crate::hands::ReadingFlags;
use crate::output::Output;
use crate::output::Results;
use crate::{progress, values};

/// Count or list the classes of hands that can reach each other
///
/// With --by, each class has the statistic of its lexicographically least member.
#[derive(clap::Args)]
#[command(group = ArgGroup::new("each_class").args(["list", "by"]))]
#[command(mut_arg("by", |by| by.conflicts_with_all(["sizes", "of", "quantity", "method", "checkpoint"])))]
#[command(after_help = "Examples:
  seesaw classes 1..10 --rule knuth
  seesaw classes 5 --sizes
  seesaw classes --of 31524 --list
  seesaw classes 1..7 --rule sylvester --by descents --format latex
  seesaw classes 8 --rule 1234=3412 --list --min-size 2
  seesaw classes 0..12 --rule '123=321 adjacent' --format bfile
  seesaw classes 0..100 --rule '123=132 adjacent' --format bfile")]
pub struct Args {
    /// The number of cards, or a range such as 0..12
    #[arg(value_name = "N", value_parser = values::sizes, required_unless_present = "of")]
    cards: Option<RangeInclusive<usize>>,
    #[command(flatten)]
    rule: RuleFlag,
    /// Say how many classes have each size
    #[arg(long, conflicts_with_all = ["list", "of"])]
    sizes: bool,
    /// List the hands of each class
    #[arg(long, conflicts_with_all = ["quantity", "method", "checkpoint"])]
    list: bool,
    #[command(flatten)]
    statistic: StatisticFlag,
    /// With --list or --by, leave out the classes of fewer than K hands
    #[arg(long, value_name = "K", requires = "each_class", conflicts_with = "of")]
    min_size: Option<u64>,
    /// Give the size and the least member of this hand's class, or the normal form of one too large to count
    #[arg(long, value_name = "HAND", conflicts_with_all = ["quantity", "method", "checkpoint"])]
    of: Option<String>,
    /// The sequence for a b-file and a formula: classes, nontrivial, singletons, or the size of a class,
    /// identity or reversed
    #[arg(long, short, value_name = "Q", default_value = "classes")]
    quantity: Quantity,
    /// Force a method, to confirm a result: induction, ends, families, sweep, clusters, avoiders, formula, diagram
    /// or search
    #[arg(long, value_name = "M")]
    method: Option<Method>,
    #[command(flatten)]
    format: FormatFlag<ClassCounts>,
    #[command(flatten)]
    checkpoint: CheckpointFlag,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        self.require_suitable_format()?;
        let job = self.checkpoint.apply(self.resources.job());
        out.with_printer(self.format.format, &job, |printer| {
            self.print(&job, printer)
        })?;
        Ok(Status::Done)
    }

    fn require_suitable_format(&self) -> Outcome<()> {
        let shows_hands = self.list || self.of.is_some();
        let is_one_sequence = !shows_hands && !self.sizes && self.statistic.by.is_none();
        match self.format.format {
            Format::Bfile if !is_one_sequence => Err(Failure::invalid(
                "a b-file holds one sequence, so it cannot go with --sizes, --by, --list or --of",
            )),
            Format::Latex if shows_hands => Err(Failure::invalid(
                "a LaTeX table holds counts, so it cannot go with --list or --of",
            )),
            _ => Ok(()),
        }
    }

    fn print(&self, job: &Job, printer: &mut Results) -> Outcome<()> {
        if let Some(hand) = &self.of {
            return self.print_class_of(hand, job, printer);
        }
        let cards = self.cards.clone().expect("clap requires N or --of");
        match self.statistic.by {
            Some(statistic) => self.print_counts_by(statistic, cards, job, printer),
            None if self.list => self.print_lists(cards, job, printer),
            None => self.print_counts(cards, job, printer),
        }
    }

    fn print_counts_by(
        &self,
        statistic: Statistic,
        cards: RangeInclusive<usize>,
        job: &Job,
        printer: &mut Results,
    ) -> Outcome<()> {
        let min_size = self.min_size.unwrap_or(1);
        for n in values::up_to(MAX_CARDS, cards) {
            printer.print(&count_by(n, &self.rule.rule, statistic, min_size, job)?)?;
            printer.flush()?;
        }
        Ok(())
    }

    fn print_class_of(&self, text: &str, job: &Job, printer: &mut Results) -> Outcome<()> {
        let hand = self.reading.hand(text)?;
        let n = hand.len();
        if self.cards.as_ref().is_some_and(|cards| *cards != (n..=n)) {
            return Err(Failure::invalid(format!(
                "the hand has {n} cards, so leave N out"
            )));
        }
        let class = ClassOfHand::find(&hand, &self.rule.rule, self.list, job)?;
        Ok(printer.print(&class)?)
    }

    fn print_lists(
        &self,
        cards: RangeInclusive<usize>,
        job: &Job,
        printer: &mut Results,
    ) -> Outcome<()> {
        let rule = &self.rule.rule;
        let spelt_rule = rule.to_string();
        let min_size = self.min_size.unwrap_or(1);
        for n in values::up_to(MAX_CARDS, cards) {
            let partition = Partition::new(n, rule, job)?;
            let mut is_empty = true;
            for class in ListedClass::all(&partition, &spelt_rule, min_size, job) {
                printer.print(&class?)?;
                is_empty = false;
            }
            if is_empty {
                progress::note(format_args!(
                    "no class for n = {n} has {min_size} hands or more"
                ));
            }
            printer.flush()?;
        }
        Ok(())
    }

    /// Prints each count as soon as it is known.
    fn print_counts(
        &self,
        cards: RangeInclusive<usize>,
        job: &Job,
        printer: &mut Results,
    ) -> Outcome<()> {
        let rule = &self.rule.rule;
        let request = Request::new(cards.clone(), rule)
            .method(self.method)
            .quantity(self.quantity)
            .sizes(self.sizes)
            .only_quantity(self.format.format == Format::Bfile);
        let last = *cards.end();
        let mut counts = ClassCounts::new(cards, rule, self.quantity);
        let outcome = request.for_each(job, |count| -> Outcome<()> {
            // A b-file has comments only at its top, so it cannot say when the method changes.
            let method_before = counts.latest().map(|before| before.method);
            if self.format.format == Format::Bfile && method_before != Some(count.method) {
                progress::note(format_args!(
                    "method from n = {}: {}",
                    count.n, count.method
                ));
            }
            let is_last = count.n == last;
            counts.push(count);
            if self.format.format == Format::Json && is_last {
                counts.seek_proof(job)?;
            }
            printer.print(&counts)?;
            Ok(printer.flush()?)
        });
        // The terms before one that is out of reach may still suggest a formula.
        if self.format.format == Format::Text {
            let sought = counts.seek_proof(job);
            if let Some(leads) = counts.leads() {
                despite_closed_pipe(printer.print(&leads))?;
            }
            return outcome.and(sought.map_err(Failure::from));
        }
        outcome
    }
}
