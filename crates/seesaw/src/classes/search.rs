//! One class, by walking through it. The cost follows its size, whatever the rule and the number of cards.

use super::ball::{Ball, Visit};
use super::estimate::{binomial, searched_hand_bytes};
use super::method::Method;
use super::running::RunningJob;
use crate::{Error, Hand, Result, Rule};

/// The most steps that finding one hand's moves may take.
const MOST_STEPS: f64 = 1e9;

const VISITS_BETWEEN_REPORTS: u64 = 1 << 17;

/// The hands that `start` can reach.
pub(super) fn whole_class(start: &Hand, rule: &Rule, job: RunningJob) -> Result<Ball> {
    let mut budget = Budget::new(start.len(), rule, job)?;
    let mut ball = Ball::around(start.zero_based());
    ball.fill(rule, |visit, found| budget.allow(visit, found))?;
    budget.require_room(ball.len())?;
    Ok(ball)
}

/// Whether `a` can reach `b`, by searching from both until the two meet or one has no more hands.
pub(super) fn can_reach(a: &Hand, b: &Hand, rule: &Rule, job: RunningJob) -> Result<bool> {
    let mut budget = Budget::new(a.len(), rule, job)?;
    let mut growing = Ball::around(a.zero_based());
    let mut waiting = Ball::around(b.zero_based());
    loop {
        if growing.rim().any(|hand| waiting.distance(hand).is_some()) {
            return Ok(true);
        }
        if growing.is_whole_class() {
            return Ok(false);
        }
        if waiting.rim().len() < growing.rim().len() {
            std::mem::swap(&mut growing, &mut waiting);
        }
        growing.grow(rule, |visit, found| {
            budget.allow(visit, found + waiting.len())
        })?;
    }
}

/// The most hands of `n` cards that a search can hold.
pub(super) fn capacity(n: usize, job: RunningJob) -> usize {
    (job.memory() / searched_hand_bytes(n)) as usize
}

/// Keeps a search within its job's memory and time, and reports on it.
struct Budget<'a> {
    n: usize,
    capacity: usize,
    visits: u64,
    job: RunningJob<'a>,
}

impl<'a> Budget<'a> {
    fn new(n: usize, rule: &Rule, job: RunningJob<'a>) -> Result<Self> {
        Method::Search.require_sound(rule)?;
        require_few_moves(rule, n)?;
        Ok(Self {
            n,
            capacity: capacity(n, job),
            visits: 0,
            job,
        })
    }

    fn allow(&mut self, visit: Visit, found: usize) -> Result<()> {
        self.visits += 1;
        if matches!(visit, Visit::Hand) || self.visits.is_multiple_of(VISITS_BETWEEN_REPORTS) {
            self.job.check()?;
        }
        if self.visits.is_multiple_of(VISITS_BETWEEN_REPORTS) {
            self.job.report(self.n, "hands found", found, 0);
        }
        self.require_room(found)
    }

    fn require_room(&self, found: usize) -> Result<()> {
        let Self {
            n, capacity, job, ..
        } = self;
        if found <= *capacity {
            return Ok(());
        }
        let what =
            format!("this class of {n} cards has over {capacity} hands; a search of twice as many");
        Err(Error::outgrown(what, job.memory()))
    }
}

/// Refuses a search in which matching the patterns in one hand is too slow.
pub(super) fn require_few_moves(rule: &Rule, n: usize) -> Result<()> {
    if rule.needs_adjacent_values() {
        return Ok(());
    }
    let sets_of_places: f64 = rule
        .parts()
        .iter()
        .map(|part| binomial(n, part.runs()))
        .sum();
    if sets_of_places * n as f64 > MOST_STEPS {
        return Err(Error::Limit(format!(
            "a hand of {n} cards has too many moves under this rule to search"
        )));
    }
    Ok(())
}
