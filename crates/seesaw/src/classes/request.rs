//! Asking for counts.

use std::ops::RangeInclusive;

use super::counter::Counter;
use super::effort::Effort;
use super::{Count, Method, Quantity, require_cards};
use crate::job::Checkpoint;
use crate::rule::Setting;
use crate::{Error, Job, Result, Rule};

/// The figures for the classes of `n` cards, by the best method.
pub fn count(n: usize, rule: &Rule, job: &Job) -> Result<Count> {
    Ok(Request::new(n..=n, rule).run(job)?.remove(0))
}

/// A count of classes for each number of cards in a range.
///
/// The job's time limit covers the whole range. Its checkpoint keeps each term and the tables behind it, and
/// serves any later range of the same rule and method.
///
/// ```
/// use seesaw_swap::Job;
/// use seesaw_swap::classes::{Method, Request};
///
/// let counts = Request::new(0..=7, &"knuth".parse()?).method(Method::Sweep).run(&Job::new())?;
/// let terms: Vec<String> = counts.iter().flat_map(|count| &count.classes).map(|c| c.to_string()).collect();
/// assert_eq!(terms.join(" "), "1 1 2 4 10 26 76 232");
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Request {
    pub(super) cards: RangeInclusive<usize>,
    pub(super) rule: Rule,
    pub(super) method: Option<Method>,
    pub(super) quantity: Quantity,
    pub(super) sizes: bool,
}

impl Request {
    /// The number of classes, and whatever else the best method gives.
    pub fn new(cards: RangeInclusive<usize>, rule: &Rule) -> Self {
        Self {
            cards,
            rule: rule.clone(),
            method: None,
            quantity: Quantity::Classes,
            sizes: false,
        }
    }

    /// Uses this method and no other.
    pub fn method(self, method: impl Into<Option<Method>>) -> Self {
        Self {
            method: method.into(),
            ..self
        }
    }

    /// Names the figure that every count must have.
    pub fn quantity(self, quantity: Quantity) -> Self {
        Self { quantity, ..self }
    }

    /// Asks for the distribution of sizes too.
    pub fn sizes(self, sizes: bool) -> Self {
        Self { sizes, ..self }
    }

    /// All the counts.
    pub fn run(&self, job: &Job) -> Result<Vec<Count>> {
        let mut counts = Vec::new();
        self.for_each(job, |count| {
            counts.push(count);
            Ok::<_, Error>(())
        })?;
        Ok(counts)
    }

    /// Hands over each count as soon as it is known, so that a term out of reach loses no earlier one.
    pub fn for_each<E: From<Error>>(
        &self,
        job: &Job,
        mut take: impl FnMut(Count) -> Result<(), E>,
    ) -> Result<(), E> {
        self.validate()?;
        let method = self
            .method
            .map(|method| format!(" by {method}"))
            .unwrap_or_default();
        let checkpoint = job.open_checkpoint(&format!("the classes of {}{method}", self.rule))?;
        let mut counter = Counter::new(self, checkpoint.as_ref(), Effort::new(job));
        for n in self.cards.clone() {
            take(match &checkpoint {
                Some(checkpoint) => self.stored_count(n, &mut counter, checkpoint)?,
                None => counter.count(n)?,
            })?;
        }
        Ok(())
    }

    fn stored_count(
        &self,
        n: usize,
        counter: &mut Counter,
        checkpoint: &Checkpoint,
    ) -> Result<Count> {
        let name = format!("term-{n}");
        match checkpoint.load::<Count>(&name)? {
            Some(count)
                if count.get(self.quantity).is_some() && count.sizes.is_some() >= self.sizes =>
            {
                Ok(Count {
                    sizes: count.sizes.filter(|_| self.sizes),
                    ..count
                })
            }
            _ => counter
                .count(n)
                .and_then(|count| checkpoint.save(&name, &count).map(|()| count)),
        }
    }

    /// Refuses a method that is unsound for the rule, or cannot give what is asked.
    fn validate(&self) -> Result<()> {
        require_cards(*self.cards.end())?;
        let Some(method) = self.method else {
            return Ok(());
        };
        let reason = match (method, self.rule.setting()) {
            (Method::Induction | Method::Ends, Setting::Dashed) => {
                "is unsound with dashes; use sweep"
            }
            (Method::Induction | Method::Ends, Setting::DoublyAdjacent) => {
                "is unsound for doubly-adjacent rules; use clusters or sweep"
            }
            (Method::Ends, Setting::Anywhere) => "is only for adjacent and adjacent-values rules",
            (Method::Clusters, setting) if setting != Setting::DoublyAdjacent => {
                "is only for doubly-adjacent rules"
            }
            (Method::Clusters | Method::Search, _) if self.sizes => {
                "does not give the distribution of sizes"
            }
            (Method::Clusters, _) if self.quantity.is_one_class() => {
                "does not give a class's size; use search"
            }
            (Method::Search, _) if !self.quantity.is_one_class() => {
                "gives only the quantities identity and reversed"
            }
            _ => return Ok(()),
        };
        Err(Error::Invalid(format!("the method {method} {reason}")))
    }
}
