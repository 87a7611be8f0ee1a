//! One sequence of counts for each rule, with the rules of equal sequences grouped together.

use std::ops::RangeInclusive;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::batch::{self, RuleResult};
use super::stop::Stop;
use super::symmetry_types::{Symmetries, SymmetryType, symmetry_types};
use crate::classes::{self, Quantity, Request, decimal};
use crate::explore::guess::{Guess, leads};
use crate::{Job, Result, Rule};

/// One quantity, over a range of cards, for one rule of each symmetry type.
///
/// The job's time limit is for each rule. Its checkpoint keeps each finished rule.
#[derive(Debug, Clone)]
pub struct Survey {
    cards: RangeInclusive<usize>,
    rules: Vec<Rule>,
    quantity: Quantity,
}

/// One rule's sequence.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// From 1. Rows whose terms are all equal share it, which does not prove that later terms are.
    pub group: usize,
    /// The rule.
    pub rule: Rule,
    /// The rules of the family that must have the same sequence, by a symmetry.
    pub symmetric: Vec<Rule>,
    /// What the terms count.
    pub quantity: Quantity,
    /// The number of cards of the first term.
    pub offset: usize,
    /// The terms, as far as they were found.
    #[serde(with = "decimal::list")]
    pub terms: Vec<BigUint>,
    /// The best supported formula, if any fits.
    pub guess: Option<Guess>,
    /// Why the terms end early, if they do.
    pub stopped: Option<Stop>,
}

impl RuleResult for Row {
    fn stopped(&self) -> Option<&Stop> {
        self.stopped.as_ref()
    }
}

/// What the rows of one group have in common.
#[derive(PartialEq, Eq, Hash)]
enum GroupKey {
    Terms(Vec<BigUint>),
    /// A row that stopped early cannot be compared with others, so it is in a group of its own.
    Stopped {
        rule: Rule,
        terms: Vec<BigUint>,
    },
}

impl GroupKey {
    fn of(row: &Row) -> Self {
        let terms = row.terms.clone();
        match row.stopped {
            None => Self::Terms(terms),
            Some(_) => Self::Stopped {
                rule: row.rule.clone(),
                terms,
            },
        }
    }
}

impl Survey {
    /// A survey of the number of classes.
    pub fn new(cards: RangeInclusive<usize>, rules: impl IntoIterator<Item = Rule>) -> Self {
        Self {
            cards,
            rules: rules.into_iter().collect(),
            quantity: Quantity::Classes,
        }
    }

    /// Surveys another quantity.
    pub fn quantity(self, quantity: Quantity) -> Self {
        Self { quantity, ..self }
    }

    /// The rows, with those of one group together.
    pub fn run(&self, job: &Job) -> Result<Vec<Row>> {
        let fewest = *self.cards.start();
        let most = *self.cards.end();
        classes::require_cards(most)?;
        let what = format!("{} at {fewest}..{most} cards", self.quantity);
        let rules = self.representatives();
        let rows = batch::run(&rules, &what, job, |rule, job| self.row(rule, job))?;
        Ok(self.gather(rows))
    }

    /// The rules that are run: the first of each symmetry type. To run them elsewhere, take the
    /// [`row`](Self::row) of each and [`gather`](Self::gather) the rows.
    pub fn representatives(&self) -> Vec<Rule> {
        let types = self.types().into_iter();
        types.map(|rules| rules.representative).collect()
    }

    /// One rule's row, not yet in a group. Running out of memory or time gives a row that stops early.
    pub fn row(&self, rule: &Rule, job: &Job) -> Result<Row> {
        let request = Request::new(self.cards.clone(), rule)
            .quantity(self.quantity)
            .only_quantity(true);
        let mut terms = Vec::new();
        let outcome: Result<()> = request.for_each(&job.inner(), |count| {
            terms.extend(count.get(self.quantity).cloned());
            Ok(())
        });
        let stopped = match outcome {
            Ok(()) => None,
            Err(error) => Some(Stop::from_error(error, job)?),
        };
        let offset = *self.cards.start();
        let guess = match leads(rule, offset, &terms) {
            Some(leads) => leads.guesses.into_iter().next(),
            None => None,
        };
        Ok(Row {
            group: 0,
            rule: rule.clone(),
            symmetric: Vec::new(),
            quantity: self.quantity,
            offset,
            terms,
            guess,
            stopped,
        })
    }

    /// Groups rows with equal terms, and names each one's symmetric rules. A row that stopped early is alone.
    pub fn gather(&self, mut rows: Vec<Row>) -> Vec<Row> {
        let mut symmetric = FxHashMap::default();
        for rules in self.types() {
            symmetric.insert(rules.representative, rules.others);
        }
        let mut groups = FxHashMap::default();
        for row in &mut rows {
            let next_group = groups.len() + 1;
            row.group = *groups.entry(GroupKey::of(row)).or_insert(next_group);
            row.symmetric = symmetric.remove(&row.rule).unwrap_or_default();
        }
        rows.sort_by_key(|row| row.group);
        rows
    }

    fn types(&self) -> Vec<SymmetryType> {
        // Every symmetry keeps a number of classes. But some trade the sorted hand for the reversed one,
        // and so do not keep the size of either's class.
        let symmetries = if self.quantity.is_one_class() {
            Symmetries::KeepingSorted
        } else {
            Symmetries::All
        };
        symmetry_types(&self.rules, symmetries)
    }
}
