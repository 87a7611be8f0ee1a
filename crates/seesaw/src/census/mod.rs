//! How many hands lie at each distance.
//!
//! A census is a breadth-first search that keeps bits and no queue. The see-saw rule has a table of
//! its own, of about half a bit a hand, which can also live on disk; every other rule takes two bits a
//! hand. The search goes level by level, and a level is the hands at one distance.
//!
//! ```
//! use seesaw_swap::census::Request;
//! use seesaw_swap::{Job, Rule};
//!
//! let census = Request::new(7, &Rule::seesaw()).farthest(10).run(&Job::new())?;
//! assert_eq!(census.counts, [1, 15, 71, 193, 578, 1206, 1544, 1100, 326, 6]);
//! assert_eq!(census.farthest[0].to_string(), "1325476");
//! # Ok::<(), seesaw_swap::Error>(())
//! ```

mod any_rule;
mod level;
mod search;
mod seesaw;
mod simd;

use serde::Serialize;

pub use seesaw::{Report, Task};

use crate::hand::rank::{self, factorial};
use crate::text;
use crate::{Error, Hand, Job, Result, Rule};
use search::Search;

/// The most cards in a census. The see-saw table of 16 cards fills 1.4 TB.
pub const MAX_CARDS: usize = 16;

/// The most hands that a census lists from one distance.
const MAX_LISTED: usize = 1_000_000;

/// The number of hands at each distance from one hand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Census {
    /// The number of cards.
    pub n: usize,
    /// The rule that was played.
    pub rule: Rule,
    /// The hand from which distances are measured.
    pub from: Hand,
    /// The hands at distance 0, 1, 2, …
    pub counts: Vec<u64>,
    /// The hands that no game reaches.
    pub unreachable: u64,
    /// As many hands at the greatest distance as were asked for, or all of them, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub farthest: Vec<Hand>,
    /// For each distance, as many hands as were asked for, or all of them, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub samples: Vec<Vec<Hand>>,
}

impl Census {
    /// The hands that some game reaches.
    pub fn reachable(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// The greatest distance: from the sorted hand, the longest optimal game.
    pub fn longest(&self) -> usize {
        self.counts.len().saturating_sub(1)
    }

    /// The mean distance of the hands that can be reached.
    pub fn mean(&self) -> f64 {
        let moves: u64 = self
            .counts
            .iter()
            .zip(0..)
            .map(|(count, distance)| count * distance)
            .sum();
        moves as f64 / self.reachable() as f64
    }
}

/// A census to be taken.
#[derive(Debug, Clone)]
pub struct Request {
    n: usize,
    rule: Rule,
    from: Option<Hand>,
    farthest: usize,
    sample: usize,
}

impl Request {
    /// The census of the hands of `n` cards, from the sorted hand.
    pub fn new(n: usize, rule: &Rule) -> Self {
        Self {
            n,
            rule: rule.clone(),
            from: None,
            farthest: 0,
            sample: 0,
        }
    }

    /// Measures distances from this hand.
    pub fn start(self, hand: impl Into<Option<Hand>>) -> Self {
        Self {
            from: hand.into(),
            ..self
        }
    }

    /// Lists up to `count` hands at the greatest distance. The limit is a million.
    pub fn farthest(self, count: usize) -> Self {
        Self {
            farthest: count,
            ..self
        }
    }

    /// Lists up to `count` hands at every distance. They are spread over the table, not drawn at random.
    pub fn sample(self, count: usize) -> Self {
        Self {
            sample: count,
            ..self
        }
    }

    /// Takes the census on this machine.
    ///
    /// With a checkpoint folder in the job, each level is saved there, and a see-saw table that does not
    /// fit in memory is streamed from it. Any other census that does not fit is refused before it starts.
    pub fn run(&self, job: &Job) -> Result<Census> {
        let search = self.search(job)?;
        let levels = if search.rule.is_seesaw() && self.n >= seesaw::MIN_CARDS {
            seesaw::run(&search)
        } else {
            any_rule::run(&search)
        };
        Ok(self.census(&search, &levels?))
    }

    /// Takes a see-saw census of ten cards or more on other machines, which share the job's checkpoint
    /// folder.
    ///
    /// Each level is cut into at most `pieces` tasks. `execute` must see that each is [run](Task::run),
    /// anywhere, in any order and as often as it likes, and return one report of each.
    pub fn run_on(
        &self,
        job: &Job,
        pieces: usize,
        execute: impl FnMut(&[Task]) -> Result<Vec<Report>>,
    ) -> Result<Census> {
        if !self.rule.is_seesaw() || self.n < seesaw::MIN_CARDS {
            let least = seesaw::MIN_CARDS;
            return Err(Error::Invalid(format!(
                "only a see-saw census of {least} cards or more splits into tasks"
            )));
        }
        let search = self.search(job)?;
        Ok(self.census(&search, &seesaw::run_on(&search, pieces, execute)?))
    }

    fn search<'a>(&'a self, job: &'a Job) -> Result<Search<'a>> {
        let (n, listed) = (self.n, self.farthest.max(self.sample));
        if n > MAX_CARDS {
            let hands_in_a_byte = if self.rule.is_seesaw() { 15 } else { 4 };
            let table = text::size(factorial(n.min(rank::MAX_CARDS)) / hands_in_a_byte);
            let about = if n > rank::MAX_CARDS {
                "far more than"
            } else {
                "about"
            };
            return Err(Error::Limit(format!(
                "a census takes at most {MAX_CARDS} cards; {n} would need {about} {table} of memory"
            )));
        } else if listed > MAX_LISTED {
            return Err(Error::Limit(format!(
                "a census lists at most {MAX_LISTED} hands, not {listed}"
            )));
        }
        let from = self.from.clone().unwrap_or_else(|| Hand::sorted(n));
        if from.len() != n {
            return Err(Error::Invalid(format!(
                "the census is of {n} cards, but the hand has {}",
                from.len()
            )));
        }
        Ok(Search {
            rule: &self.rule,
            from,
            listed,
            job,
        })
    }

    fn census(&self, search: &Search<'_>, levels: &[level::Level]) -> Census {
        let counts: Vec<u64> = levels.iter().map(|level| level.count).collect();
        let sampled = levels.iter().filter(|_| self.sample > 0);
        Census {
            n: self.n,
            rule: self.rule.clone(),
            from: search.from.clone(),
            unreachable: factorial(self.n) - counts.iter().sum::<u64>(),
            farthest: levels
                .last()
                .map(|level| level.hands(self.n, self.farthest))
                .unwrap_or_default(),
            samples: sampled
                .map(|level| level.hands(self.n, self.sample))
                .collect(),
            counts,
        }
    }
}
