//! Counting term after term by induction, in no more memory than each needs.

use super::count::Count;
use super::induction::{self, Induction};
use super::method::Method;
use super::node_graph::{NodeGraph, keeps_first_card};
use super::plan::Question;
use super::running::RunningJob;
use crate::job::Checkpoint;
use crate::rule::Symmetry;
use crate::{Error, Result, Rule};

/// Keeps the levels of an induction from one term to the next.
pub(super) struct InductionCounter<'a> {
    question: &'a Question,
    /// The number of cards in the last term.
    last: usize,
    checkpoint: Option<&'a Checkpoint>,
    job: RunningJob<'a>,
    induction: Option<Induction>,
    /// Whether the induction may still change to [`Method::Ends`]. It changes at most once.
    may_switch: bool,
    /// Why the induction can go no further. That is known once a term has been tallied without its level.
    refusal: Option<Error>,
}

impl<'a> InductionCounter<'a> {
    pub(super) fn new(
        question: &'a Question,
        last: usize,
        checkpoint: Option<&'a Checkpoint>,
        job: RunningJob<'a>,
    ) -> Self {
        Self {
            question,
            last,
            checkpoint,
            job,
            induction: None,
            may_switch: question.method.is_none(),
            refusal: None,
        }
    }

    /// Drops the levels, so that another method can use their memory.
    pub(super) fn free_memory(&mut self) {
        self.induction = None;
        self.refusal = None;
    }

    /// Adds levels towards `n` cards for as long as each fits in `bytes`. Gives the number of cards in
    /// the first level that does not fit, or `None` if even that of `n` cards would.
    pub(super) fn first_large_level(
        &mut self,
        method: Method,
        n: usize,
        bytes: u64,
    ) -> Result<Option<usize>> {
        let mut induction = self.take_induction(method)?;
        let outcome = self.prepare(&mut induction, n, bytes);
        let next_cards = induction.next_cards();
        let is_small = induction.next_table_bytes() <= bytes;
        self.induction = Some(induction);
        match outcome {
            Ok(()) if is_small => Ok(None),
            Ok(()) | Err(Error::Memory { .. }) => Ok(Some(next_cards)),
            Err(error) => Err(error),
        }
    }

    fn take_induction(&mut self, method: Method) -> Result<Induction> {
        match self.induction.take() {
            Some(induction) => Ok(induction),
            None => Induction::new(best_image(&self.question.rule), method),
        }
    }

    /// The term of `n` cards, from 1 up. The count names the induction that gave it, which may not be
    /// `method` if the request left the choice open.
    pub(super) fn count(&mut self, method: Method, n: usize) -> Result<Count> {
        let mut induction = self.take_induction(method)?;
        let mut outcome = self.count_with(&mut induction, n);
        let has_switched = induction.method() != method;
        if has_switched && matches!(outcome, Err(Error::Memory { .. })) {
            // From the front is slower here, but it takes half the memory.
            induction.restart(method)?;
            self.refusal = None;
            outcome = self.count_with(&mut induction, n);
        }
        self.induction = Some(induction);
        outcome
    }

    fn count_with(&mut self, induction: &mut Induction, n: usize) -> Result<Count> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        }
        self.prepare(induction, n, u64::MAX)?;

        // Sizes and later terms need the whole level. Otherwise a tally will do, in less memory.
        let Question { rule, sizes, .. } = self.question;
        if *sizes || n < self.last {
            match self.add_level(induction) {
                Ok(()) => return Ok(induction.top().count(rule, induction.method(), *sizes)),
                // A tally may fit where a level does not.
                Err(Error::Memory { .. }) if !sizes => {}
                Err(error) => return Err(error),
            }
        }
        let tally = induction.tally(self.job)?;
        self.refusal = Some(induction.refusal_after(tally.classes, self.job));
        Ok(tally.count(n, rule, induction.method()))
    }

    /// Adds levels until the next is that of `n` cards, or has a table of more than `bytes`.
    fn prepare(&mut self, induction: &mut Induction, n: usize, bytes: u64) -> Result<()> {
        loop {
            if self.may_switch && induction.is_better_from_the_ends() {
                self.may_switch = false;
                induction.restart(Method::Ends)?;
            }
            if induction.next_cards() == n || induction.next_table_bytes() > bytes {
                return Ok(());
            }
            self.add_level(induction)?;
        }
    }

    fn add_level(&self, induction: &mut Induction) -> Result<()> {
        induction.add_level(self.checkpoint, self.job)?;
        induction.free_old_tables();
        Ok(())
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
    let drawbacks = |image: &Rule| {
        (
            induction::needs_inverse_hands(image.setting()),
            !keeps_first_card(image),
        )
    };
    images.min_by_key(drawbacks).unwrap_or_else(|| rule.clone())
}
