//! `seesaw classes`.

use std::ops::RangeInclusive;

use seesaw_swap::Job;
use seesaw_swap::classes::{MAX_CARDS, Method, Partition, Quantity, Request};
use seesaw_swap::report::{ClassCounts, ClassOfHand, Format, ListedClass};

use crate::failure::{Failure, Outcome, Status};
use crate::flags::{CheckpointFlag, FormatFlag, Resources, RuleFlag};
use crate::hands::ReadingFlags;
use crate::output::Output;
use crate::output::Results;
use crate::{progress, values};

/// Count or list the classes of hands that can reach each other
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw classes 1..10 --rule knuth
  seesaw classes 5 --sizes
  seesaw classes --of 31524 --list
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
    /// Give the size and the least member of this hand's class, or the normal form of one too large to count
    #[arg(long, value_name = "HAND", conflicts_with_all = ["quantity", "method", "checkpoint"])]
    of: Option<String>,
    /// The sequence for a b-file and a guess: classes, nontrivial, singletons, or the size of a class,
    /// identity or reversed
    #[arg(long, short, value_name = "Q", default_value = "classes")]
    quantity: Quantity,
    /// Force a method, to confirm a result: induction, ends, sweep, clusters, avoiders or search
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
        let is_one_sequence = !self.sizes && !self.list && self.of.is_none();
        if self.format.format == Format::Bfile && !is_one_sequence {
            return Err(Failure::invalid(
                "a b-file holds one sequence, so it cannot go with --sizes, --list or --of",
            ));
        }
        let job = self.checkpoint.apply(self.resources.job());
        let mut printer = out.printer(self.format.format, &job);
        match (&self.of, self.cards.clone()) {
            (Some(hand), _) => self.print_class_of(hand, &job, &mut printer)?,
            (None, Some(cards)) if self.list => self.print_lists(cards, &job, &mut printer)?,
            (None, Some(cards)) => self.print_counts(cards, &job, &mut printer)?,
            (None, None) => unreachable!("clap requires N or --of"),
        }
        Ok(Status::Done)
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
        for n in values::up_to(MAX_CARDS, cards) {
            let partition = Partition::new(n, rule, job)?;
            for class in ListedClass::all(&partition, &spelt_rule, job) {
                printer.print(&class?)?;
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
        let mut counts = ClassCounts::new(cards, rule, self.quantity, self.method);
        let outcome = request.for_each(job, |count| -> Outcome<()> {
            // A b-file has comments only at its top, so it cannot say when the method changes.
            let method_before = counts.latest().map(|before| before.method);
            if self.format.format == Format::Bfile && method_before != Some(count.method) {
                progress::note(format_args!(
                    "method from n = {}: {}",
                    count.n, count.method
                ));
            }
            counts.push(count);
            printer.print(&counts)?;
            Ok(printer.flush()?)
        });
        // The terms before one that is out of reach may still suggest a formula.
        if self.format.format == Format::Text
            && let Some(leads) = counts.leads()
        {
            printer.print(&leads)?;
        }
        outcome
    }
}
