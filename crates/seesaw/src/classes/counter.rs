//! Carrying out the plan for each term, and keeping what the next term can use.

use num_bigint::BigUint;

use super::clusters::Clusters;
use super::count::Count;
use super::induction_counter::InductionCounter;
use super::level::Level;
use super::method::Method;
use super::node_graph::NodeGraph;
use super::plan::{FEW_CARDS, Question};
use super::quantity::Quantity;
use super::running::{RunningJob, is_too_large};
use super::search;
use super::sweep::Sweep;
use crate::job::Checkpoint;
use crate::{Hand, Result, Rule};

/// Beside the cluster method, a search gives the sizes of the two classes while they fit in this.
const SIDE_SEARCH_BYTES: u64 = 20_000_000;

/// Counts the terms of a request, in rising order.
pub(super) struct Counter<'a> {
    question: &'a Question,
    /// The number of cards in the last term.
    last: usize,
    job: RunningJob<'a>,
    induction: InductionCounter<'a>,
    /// Built for the first term that uses the cluster method.
    clusters: Option<Clusters>,
    sorted_class: SideSearch,
    reversed_class: SideSearch,
    /// The answer of [`Self::wants_a_small_class`], once it is known.
    small_class: Option<bool>,
}

impl<'a> Counter<'a> {
    pub(super) fn new(
        question: &'a Question,
        last: usize,
        checkpoint: Option<&'a Checkpoint>,
        job: RunningJob<'a>,
    ) -> Self {
        Self {
            question,
            last,
            job,
            induction: InductionCounter::new(question, last, checkpoint, job),
            clusters: None,
            sorted_class: SideSearch::default(),
            reversed_class: SideSearch::default(),
            small_class: None,
        }
    }

    pub(super) fn count(&mut self, n: usize) -> Result<Count> {
        self.job.check()?;
        let small_class = self.question.may_search(n) && self.wants_a_small_class()?;
        let plan = self.question.plan(n, small_class)?;
        let Some(fallback) = plan.fallback else {
            return self.count_by(plan.first, n);
        };
        let first_error = match self.count_by(plan.first, n) {
            Err(error) if is_too_large(&error) => error,
            outcome => return outcome,
        };
        self.induction.free_memory();
        match self.count_by(fallback, n) {
            // If neither fits, the user is told what the better method needs.
            Err(error) if is_too_large(&error) => Err(first_error),
            outcome => outcome,
        }
    }

    fn count_by(&mut self, method: Method, n: usize) -> Result<Count> {
        match method {
            Method::Induction | Method::Ends | Method::Sweep if n == 0 => {
                Ok(Level::of_no_cards().count(&self.question.rule, method, self.question.sizes))
            }
            Method::Induction | Method::Ends => self.induction.count(method, n),
            Method::Sweep => self.count_by_sweep(n),
            Method::Clusters => self.count_by_clusters(n),
            Method::Search => self.count_by_search(n),
        }
    }

    fn count_by_sweep(&self, n: usize) -> Result<Count> {
        let rule = &self.question.rule;
        let sweep = Sweep::new(rule, n)?;
        if self.question.sizes {
            Ok(sweep.level(self.job)?.count(rule, Method::Sweep, true))
        } else {
            Ok(sweep.tally(self.job)?.count(n, rule, Method::Sweep))
        }
    }

    fn count_by_clusters(&mut self, n: usize) -> Result<Count> {
        let rule = &self.question.rule;
        let clusters = match &mut self.clusters {
            Some(clusters) => clusters,
            None => self
                .clusters
                .insert(Clusters::new(rule, self.last, self.job)?),
        };
        let mut count = clusters.count(n, self.job)?;
        count.identity = self.sorted_class.size(&Hand::sorted(n), rule, self.job)?;
        count.reversed = self
            .reversed_class
            .size(&Hand::reversed(n), rule, self.job)?;
        Ok(count)
    }

    fn count_by_search(&self, n: usize) -> Result<Count> {
        let rule = &self.question.rule;
        let mut count = Count::blank(n, rule, Method::Search);
        if self.question.quantity == Quantity::Identity {
            count.identity = Some(class_size(&Hand::sorted(n), rule, self.job)?);
        } else {
            count.reversed = Some(class_size(&Hand::reversed(n), rule, self.job)?);
        }
        Ok(count)
    }

    /// Whether, judging by a few cards, the wanted class has far fewer hands than there are classes.
    fn wants_a_small_class(&mut self) -> Result<bool> {
        if let Some(known) = self.small_class {
            return Ok(known);
        }
        let rule = &self.question.rule;
        let tally = Sweep::new(rule, FEW_CARDS)?.tally(self.job.with_unlimited_memory())?;
        let hands = if self.question.quantity == Quantity::Identity {
            tally.identity
        } else {
            tally.reversed
        };
        let small = hands * 4u32 <= BigUint::from(tally.classes);
        self.small_class = Some(small);
        Ok(small)
    }
}

fn class_size(hand: &Hand, rule: &Rule, job: RunningJob) -> Result<BigUint> {
    Ok(search::whole_class(hand, rule, job)?.len().into())
}

/// The search for the size of one class, term after term, beside the cluster method.
#[derive(Default)]
struct SideSearch {
    /// Whether the class has outgrown [`SIDE_SEARCH_BYTES`]. It never shrinks with more cards.
    given_up: bool,
}

impl SideSearch {
    /// The size of the class of `hand`, unless it is too large to search.
    fn size(&mut self, hand: &Hand, rule: &Rule, job: RunningJob) -> Result<Option<BigUint>> {
        if self.given_up {
            return Ok(None);
        }
        match class_size(hand, rule, job.within(SIDE_SEARCH_BYTES)) {
            Ok(size) => Ok(Some(size)),
            Err(error) if is_too_large(&error) => {
                self.given_up = true;
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }
}
