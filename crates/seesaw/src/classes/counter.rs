//! Carrying out the plan for each term, and keeping what the next term can use.

use num_bigint::BigUint;

use super::avoider_counter::AvoiderCounter;
use super::clusters::Clusters;
use super::count::Count;
use super::forecast;
use super::induction;
use super::induction_counter::InductionCounter;
use super::level::Level;
use super::method::Method;
use super::node_graph::NodeGraph;
use super::plan::{FEW_CARDS, Outlook, Question, Tables};
use super::quantity::Quantity;
use super::running::{RunningJob, is_too_large};
use super::search;
use super::sweep::Sweep;
use crate::job::Checkpoint;
use crate::{Error, Hand, Result, Rule};

/// Beside the cluster method, a search gives the sizes of the two classes while they fit in this.
const SIDE_SEARCH_BYTES: u64 = 20_000_000;

/// An induction takes a fraction of a second as long as each table fits in this.
const SMALL_TABLE_BYTES: u64 = 16_000_000;

/// A forecast takes a search for a theorem. It is worth that only if it may save building this many
/// large tables.
const FEWEST_TABLES_WORTH_A_FORECAST: usize = 3;

/// With dashes, every figure is promised only as far as the sweep reaches. Beyond that, the induction
/// gives way to avoiders when its forecast passes this, where its tables take about ten times as much.
const ONE_DASH_FORECAST_BYTES: u64 = 50_000_000;

/// Counts the terms of a request, in rising order.
pub(super) struct Counter<'a> {
    question: &'a Question,
    /// The number of cards in the last term.
    last: usize,
    job: RunningJob<'a>,
    induction: InductionCounter<'a>,
    avoiders: AvoiderCounter<'a>,
    /// The methods for which an earlier term was too large, so that later ones are too.
    exhausted: Vec<Method>,
    /// The answer of [`Self::first_large_table`], once there is one.
    first_large_table: Option<usize>,
    /// Whether an earlier term was beyond the tables, by a forecast.
    is_beyond_tables: bool,
    /// The answer of [`Self::ends_beyond_tables`], once it is known.
    ends_beyond_tables: Option<bool>,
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
            avoiders: AvoiderCounter::new(question, last, job),
            exhausted: Vec::new(),
            first_large_table: None,
            is_beyond_tables: false,
            ends_beyond_tables: None,
            clusters: None,
            sorted_class: SideSearch::default(),
            reversed_class: SideSearch::default(),
            small_class: None,
        }
    }

    pub(super) fn count(&mut self, n: usize) -> Result<Count> {
        self.job.check()?;
        let outlook = self.outlook(n)?;
        let mut methods = self.question.plan(n, outlook);
        methods.retain(|method| !self.exhausted.contains(method));

        let mut first_refusal = None;
        for method in methods {
            self.free_memory_for(method);
            match self.count_by(method, n) {
                Err(error) if is_too_large(&error) => {
                    self.exhausted.push(method);
                    first_refusal.get_or_insert(error);
                }
                outcome => return outcome,
            }
        }
        // If none fits, the user is told what the best method needs.
        let rule = &self.question.rule;
        let no_method = || Error::Invalid(format!("no method counts this under {rule}"));
        Err(first_refusal.unwrap_or_else(no_method))
    }

    /// Finds those facts about the term of `n` cards that its plan depends on.
    fn outlook(&mut self, n: usize) -> Result<Outlook> {
        let mut outlook = Outlook::default();
        if self.question.may_search(n) {
            outlook.small_class = self.wants_a_small_class()?;
        }
        if self.question.may_prefer_avoiders(n) && !self.has_exhausted_tables() {
            outlook.tables = self.tables(n)?;
            if outlook.tables == Tables::Large && !self.question.only_quantity && n < self.last {
                outlook.ends_beyond_tables = self.ends_beyond_tables()?;
            }
            if self.question.would_prefer_avoiders(outlook) {
                outlook.has_basis = self.question.quantity == Quantity::Singletons
                    || self.avoiders.theorem()?.is_some();
            }
        }
        Ok(outlook)
    }

    fn has_exhausted_tables(&self) -> bool {
        self.exhausted.contains(&Method::Induction) || self.exhausted.contains(&Method::Sweep)
    }

    /// How large the tables for `n` cards are. This builds the small ones, which the term may then use.
    fn tables(&mut self, n: usize) -> Result<Tables> {
        if self.is_beyond_tables {
            return Ok(Tables::TooLarge);
        }
        if self.first_large_table(n)?.is_none() {
            return Ok(Tables::Small);
        }
        self.is_beyond_tables = self.is_beyond_large_tables(n)?;
        if self.is_beyond_tables {
            return Ok(Tables::TooLarge);
        }
        Ok(Tables::Large)
    }

    /// Whether the last term is beyond the tables.
    fn ends_beyond_tables(&mut self) -> Result<bool> {
        if self.ends_beyond_tables.is_none() {
            self.ends_beyond_tables = Some(self.is_beyond_large_tables(self.last)?);
        }
        Ok(self.ends_beyond_tables == Some(true))
    }

    /// Whether a forecast rules out the tables for `n` cards, once they are known not to be small.
    fn is_beyond_large_tables(&mut self, n: usize) -> Result<bool> {
        let rule = &self.question.rule;
        if induction::first_method(rule).is_none() {
            return forecast::is_beyond_sweep(n, rule, self.job);
        }
        if rule.setting().has_dashes() {
            let within = self.job.within(ONE_DASH_FORECAST_BYTES);
            return Ok(forecast::is_beyond_sweep(n, rule, self.job)? && self.forecast(n, within)?);
        }
        match self.first_large_table {
            Some(first) if n >= first + FEWEST_TABLES_WORTH_A_FORECAST => {
                self.forecast(n, self.job)
            }
            _ => Ok(false),
        }
    }

    /// Whether a theorem shows that the tables for `n` cards cannot fit in the memory of `job`.
    fn forecast(&mut self, n: usize, job: RunningJob) -> Result<bool> {
        match self.avoiders.theorem()? {
            Some(theorem) => forecast::is_beyond_tables(n, &theorem, job),
            None => Ok(false),
        }
    }

    /// The fewest cards whose table is not small, if that is at most `n`.
    fn first_large_table(&mut self, n: usize) -> Result<Option<usize>> {
        if self.first_large_table.is_none() {
            self.first_large_table = match induction::first_method(&self.question.rule) {
                Some(method) => self
                    .induction
                    .first_large_level(method, n, SMALL_TABLE_BYTES)?,
                None => Some(FEW_CARDS + 1),
            };
        }
        Ok(self.first_large_table)
    }

    /// Drops what the other methods hold.
    fn free_memory_for(&mut self, method: Method) {
        if !matches!(method, Method::Induction | Method::Ends) {
            self.induction.free_memory();
        }
        if method != Method::Avoiders {
            self.avoiders.free_memory();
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
            Method::Avoiders => self.avoiders.count(n),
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
