//! One sequence, or one score as a game, for each rule of a family.
//!
//! ```
//! use seesaw_swap::Job;
//! use seesaw_swap::explore::survey::{Family, Survey};
//!
//! let rows = Survey::new(1..=7, Family::Paper.rules(Family::SETTINGS)).run(&Job::new())?;
//! assert_eq!(rows.iter().map(|row| 1 + row.symmetric.len()).sum::<usize>(), 21);
//! assert_eq!(rows[0].rule.to_string(), "123=132 anywhere");
//! assert_eq!(rows[0].guess.as_ref().unwrap().formula, "Catalan(n)");
//! # Ok::<(), seesaw_swap::Error>(())
//! ```

mod batch;
mod family;
mod games;

use std::ops::RangeInclusive;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use crate::released::survey::*;
pub use batch::Stop;
pub use family::Family;
pub use games::{GameScore, games};

use super::guess::{Guess, leads};
use crate::classes::{self, Quantity, Request, decimal};
use crate::{Error, Job, Result, Rule};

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

impl batch::Unit for Row {
    fn stopped(&self) -> Option<&Stop> {
        self.stopped.as_ref()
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
        classes::require_cards(*self.cards.end())?;
        let what = format!(
            "{} at {}..{} cards",
            self.quantity,
            self.cards.start(),
            self.cards.end()
        );
        Ok(
            self.gather(batch::run(&self.types(), &what, job, |rule, job| {
                self.row(rule, job)
            })?),
        )
    }

    /// The rules that are run: the first of each symmetry type. To run them elsewhere, take the
    /// [`row`](Self::row) of each and [`gather`](Self::gather) the rows.
    pub fn representatives(&self) -> Vec<Rule> {
        self.types().into_iter().map(|(rule, _)| rule).collect()
    }

    /// One rule's row, not yet in a group. Running out of memory or time gives a row that stops early.
    pub fn row(&self, rule: &Rule, job: &Job) -> Result<Row> {
        let (quantity, offset, mut terms) = (self.quantity, *self.cards.start(), Vec::new());
        let outcome = Request::new(self.cards.clone(), rule)
            .quantity(quantity)
            .for_each(&job.inner(), |count| {
                terms.extend(count.get(quantity).cloned());
                Ok::<_, Error>(())
            });
        let stopped = outcome
            .err()
            .map(|error| Stop::new(error, job))
            .transpose()?;
        let guess = leads(rule, offset, &terms).and_then(|leads| leads.guesses.into_iter().next());
        Ok(Row {
            group: 0,
            rule: rule.clone(),
            symmetric: Vec::new(),
            quantity,
            offset,
            terms,
            guess,
            stopped,
        })
    }

    /// Groups rows with equal terms, and names each one's symmetric rules. A row that stopped early is alone.
    pub fn gather(&self, mut rows: Vec<Row>) -> Vec<Row> {
        let mut symmetric: FxHashMap<_, _> = self.types().into_iter().collect();
        let mut groups = FxHashMap::default();
        for row in &mut rows {
            let (key, next) = (
                (
                    row.terms.clone(),
                    row.stopped.is_some().then(|| row.rule.clone()),
                ),
                groups.len() + 1,
            );
            row.group = *groups.entry(key).or_insert(next);
            row.symmetric = symmetric.remove(&row.rule).unwrap_or_default();
        }
        rows.sort_by_key(|row| row.group);
        rows
    }

    /// Reversing trades the sorted hand for the reversed, so it keeps only the counts of classes.
    fn types(&self) -> Vec<(Rule, Vec<Rule>)> {
        batch::symmetry_types(&self.rules, self.quantity.is_one_class())
    }
}
