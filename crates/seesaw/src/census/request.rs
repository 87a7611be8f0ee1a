//! Asking for a census: checking the arguments, and choosing between the two searches.

use super::counts::Census;
use super::level::Level;
use super::search::{MAX_CARDS, Search};
use super::seesaw::{Report, Task};
use super::{any_rule, seesaw};
use crate::hand::lex::{self, factorial};
use crate::{Error, Hand, Job, Result, Rule, text};

/// The most hands that a census lists from one distance.
const MAX_LISTED: usize = 1_000_000;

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
        let search = self.checked(job)?;
        let levels = if self.suits_the_seesaw_search() {
            seesaw::run(&search)?
        } else {
            any_rule::run(&search)?
        };
        Ok(self.census_of(search.from, &levels))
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
        if !self.suits_the_seesaw_search() {
            return Err(Error::Invalid(format!(
                "only a see-saw census of {} cards or more splits into tasks",
                seesaw::MIN_CARDS
            )));
        }
        let search = self.checked(job)?;
        let levels = seesaw::run_on(&search, pieces, execute)?;
        Ok(self.census_of(search.from, &levels))
    }

    fn suits_the_seesaw_search(&self) -> bool {
        self.rule.is_seesaw() && self.n >= seesaw::MIN_CARDS
    }

    /// The search that this request asks for, if its arguments are within the limits and fit together.
    fn checked<'a>(&'a self, job: &'a Job) -> Result<Search<'a>> {
        if self.n > MAX_CARDS {
            return Err(self.too_many_cards());
        }
        let listed = self.farthest.max(self.sample);
        if listed > MAX_LISTED {
            return Err(Error::Limit(format!(
                "a census lists at most {MAX_LISTED} hands, not {listed}"
            )));
        }
        let from = starting_hand(self.n, self.from.clone())?;
        Ok(Search {
            rule: &self.rule,
            from,
            listed,
            sampled: self.sample,
            job,
        })
    }

    /// The refusal of a census past [`MAX_CARDS`], with an estimate of the memory that it would take.
    fn too_many_cards(&self) -> Error {
        let n = self.n;
        let hands_per_byte = if self.rule.is_seesaw() { 15 } else { 4 };
        let size = text::size(factorial(n.min(lex::MAX_CARDS)) / hands_per_byte);
        let about = if n > lex::MAX_CARDS {
            "far more than"
        } else {
            "about"
        };
        Error::Limit(format!(
            "a census takes at most {MAX_CARDS} cards; {n} would need {about} {size} of memory"
        ))
    }

    fn census_of(&self, from: Hand, levels: &[Level]) -> Census {
        let counts: Vec<u64> = levels.iter().map(|level| level.count).collect();
        let reachable: u64 = counts.iter().sum();
        let farthest = match levels.last() {
            Some(last) => last.hands(self.n, self.farthest),
            None => Vec::new(),
        };
        let mut samples = Vec::new();
        if self.sample > 0 {
            for level in levels {
                samples.push(level.hands(self.n, self.sample));
            }
        }
        Census {
            n: self.n,
            rule: self.rule.clone(),
            from,
            counts,
            unreachable: factorial(self.n) - reachable,
            farthest,
            samples,
        }
    }
}

/// The hand from which a census of `n` cards measures: the one given, or else the sorted hand.
pub(crate) fn starting_hand(n: usize, from: Option<Hand>) -> Result<Hand> {
    let from = from.unwrap_or_else(|| Hand::sorted(n));
    if from.len() != n {
        return Err(Error::Invalid(format!(
            "the census is of {n} cards, but the hand has {}",
            from.len()
        )));
    }
    Ok(from)
}
