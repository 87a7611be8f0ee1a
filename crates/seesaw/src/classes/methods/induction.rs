//! The two inductions on the number of cards. `docs/classes.md` gives the argument that they are sound.

use num_bigint::BigUint;

use super::algorithm::{Algorithm, Gives, Role};
use super::context::Context;
use crate::avoiders::AvoiderTable;
use crate::classes::count::Count;
use crate::classes::method::Method;
use crate::classes::quantity::Quantity;
use crate::classes::question::Goal;
use crate::classes::tables::{Induction, Labelling, NodeGraph, keeps_first_card, table_bytes};
use crate::estimate::binomial;
use crate::hand::factorial;
use crate::job::RunningJob;
use crate::rule::{Setting, Symmetry};
use crate::{Error, Result, Rule};

/// A table of up to this size takes a fraction of a second.
pub(super) const QUICK_TABLE_BYTES: u64 = 16_000_000;

/// Up to this many cards, the number of classes says too little about how they grow.
const MOST_CARDS_BEFORE_A_CHANGE: usize = 9;

/// Changing to both ends means starting again, so that must have this many times fewer edges.
const GAIN_FROM_A_CHANGE: f64 = 3.0;

/// The memory in which a forecast counts classes.
const FORECAST_BYTES: u64 = 20_000_000;

/// Classes that have not outgrown the memory by this many cards are taken to grow slowly.
const MOST_FORECAST_CARDS: usize = 64;

pub(super) struct ByInduction {
    /// [`Method::Induction`] or [`Method::Ends`].
    method: Method,
    induction: Option<Induction>,
    /// Why it can go no further. That is known once a term has been tallied without its level.
    refusal: Option<Error>,
    /// The memory that a tally of the top level would have taken.
    bytes: u64,
}

impl ByInduction {
    pub(super) fn new(method: Method) -> Self {
        Self {
            method,
            induction: None,
            refusal: None,
            bytes: 0,
        }
    }

    /// The induction, once it has the levels up to `n` cards.
    fn up_to(
        &mut self,
        n: usize,
        context: &mut Context,
        job: &RunningJob,
    ) -> Result<&mut Induction> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        }
        let rule = context.question.rule;
        let is_count = context.question.goal == Goal::Counts;
        let induction = self.induction.get_or_insert_with(|| {
            let image = if is_count {
                best_image(rule)
            } else {
                rule.with_free_ranks()
            };
            Induction::new(image, self.method)
        });
        if induction.top().n == 0 && context.term > 0 {
            // Another method may have come further, and its counts show at once whether this one can.
            let cards = context.term.min(context.classes.len());
            let needs = induction.tally_bytes(cards, context.classes[cards - 1]);
            job.require_memory(needs, || self.method.counting(cards))?;
        }
        while induction.top().n < n {
            self.bytes = induction.bytes_held() + induction.shape().tally_bytes();
            induction.add_level(context.checkpoint, job)?;
            if is_count {
                induction.free_old_tables();
            }
            let top = induction.top();
            if context.classes.len() == top.n {
                context.classes.push(top.classes as u64);
            }
            if context.class_sizes.len() == top.n {
                let is_reversed = context.question.figures.quantity == Quantity::Reversed;
                let class = if is_reversed { top.reversed } else { 0 };
                context.class_sizes.push(top.small_size(class));
            }
        }
        Ok(induction)
    }
}

impl Algorithm for ByInduction {
    fn objection_to(&self, rule: &Rule) -> Option<&'static str> {
        let has_one_dash_at_most = rule.patterns().all(|pattern| pattern.runs() <= 2);
        match (self.method, rule.setting()) {
            (_, Setting::Adjacent | Setting::AdjacentValues) => None,
            (Method::Induction, Setting::Anywhere) => None,
            (Method::Ends, Setting::Dashed) if has_one_dash_at_most => None,
            (_, Setting::Anywhere) => Some("is not for anywhere rules; use induction"),
            (_, Setting::Dashed) if has_one_dash_at_most => {
                Some("is unsound with dashes; use ends, the induction from both ends")
            }
            (_, Setting::Dashed) => {
                Some("is unsound with two dashes in a pattern; use avoiders or sweep")
            }
            (_, Setting::DoublyAdjacent) => {
                Some("is unsound for doubly-adjacent rules; use clusters or sweep")
            }
        }
    }

    fn gives(&self) -> Gives {
        Gives::Everything
    }

    fn role(&self) -> Role {
        if self.method == Method::Ends {
            Role::Rival
        } else {
            Role::Usual
        }
    }

    /// With dashes, both ends vie with the sweep, and are always quicker. Elsewhere they vie with the
    /// front, and have far fewer edges if the classes grow slowly.
    fn suits_the_rule(&self, n: usize, context: &mut Context, _: &RunningJob) -> Result<bool> {
        let rule = context.question.rule;
        if rule.setting().has_dashes() {
            return Ok(true);
        }
        if n <= MOST_CARDS_BEFORE_A_CHANGE || n > context.classes.len() {
            return Ok(false);
        }
        let classes_without = |cards: usize| context.classes[n - cards] as f64;
        let mut from_the_front = 0.0;
        for part in rule.parts() {
            let other_patterns = (part.patterns().len() - 1) as f64;
            from_the_front +=
                binomial(n, part.cards()) * other_patterns * classes_without(part.cards());
        }
        let from_the_ends = n as f64 * (n as f64 * classes_without(2) + classes_without(1));
        Ok(from_the_front > GAIN_FROM_A_CHANGE * from_the_ends)
    }

    fn is_quick(&self, n: usize, context: &Context) -> bool {
        let known = context.classes.get(n - 1).copied();
        let most_classes_below = known.unwrap_or(factorial(n - 1));
        table_bytes(context.question.rule, self.method, n, most_classes_below) <= QUICK_TABLE_BYTES
    }

    /// On the way to the last term there is a table for each smaller number of cards k. It has at least
    /// four bytes for each first card and each class of k − 1 cards, and a theorem counts those classes.
    fn is_hopeless(&self, bytes: u64, context: &mut Context, job: &RunningJob) -> Result<bool> {
        let Some(theorem) = context.needed_theorem(job)? else {
            return Ok(false);
        };
        let last = context.question.last;
        let trial = &job.within(FORECAST_BYTES);
        let mut classes = AvoiderTable::new(&theorem.basis(), last, trial)?;
        for k in 1..last.min(MOST_FORECAST_CARDS) {
            let Ok(below) = classes.count(k - 1, trial)? else {
                break;
            };
            if below * k * size_of::<u32>() > BigUint::from(bytes) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn bytes(&self) -> u64 {
        self.bytes
    }

    fn knows_its_next_need(&self) -> bool {
        true
    }

    fn prepare(&mut self, n: usize, context: &mut Context, job: &RunningJob) -> Result<()> {
        self.up_to(n, context, job)?;
        Ok(())
    }

    fn count(&mut self, n: usize, context: &mut Context, job: &RunningJob) -> Result<Count> {
        let figures = context.question.figures;
        let method = self.method;
        let rule = context.question.rule;
        // Sizes and later terms need the whole level. Otherwise a tally will do, in less memory.
        if figures.sizes || n == 0 {
            let level = self.up_to(n, context, job)?.top();
            return Ok(level.count(rule, method, figures.sizes));
        }
        self.prepare(n - 1, context, job)?;
        if n < context.question.last {
            let level = job.attempt(job.memory(), |job| self.up_to(n, context, job))?;
            if let Ok(induction) = level {
                return Ok(induction.top().count(rule, method, false));
            }
        }
        let induction = self.up_to(n - 1, context, job)?;
        let tally = induction.tally(job)?;
        self.refusal = Some(induction.refusal_after(tally.classes, job));
        Ok(tally.count(n, rule, method))
    }

    fn label(&mut self, context: &mut Context, job: &RunningJob) -> Result<Labelling> {
        self.prepare(context.question.last, context, job)?;
        let induction = self.induction.take().expect("it has just been prepared");
        let is_about_inverses = context.question.rule.needs_adjacent_values();
        Labelling::new(self.method, induction.into_levels(), is_about_inverses, job)
    }
}

/// The symmetric rule that suits the induction best: one that it can take directly, and if possible
/// one whose moves never change the first card. It has all the same figures.
///
/// A checkpoint's tables are those of this image, but do not name it. Another image's tables have
/// the same sizes and would be read without complaint, so this choice, ties included, must not change.
fn best_image(rule: &Rule) -> Rule {
    let images = Symmetry::all()
        .filter(|symmetry| symmetry.keeps_sorted())
        .filter_map(|symmetry| symmetry.of_rule(rule));
    let drawbacks = |image: &Rule| (image.needs_adjacent_values(), !keeps_first_card(image));
    images
        .min_by_key(drawbacks)
        .expect("a rule is its own image")
}
