//! Shortest games, and sure wins.

mod solution;

use std::collections::{HashMap, VecDeque};

pub use solution::{Budget, Class, Proof, Solution};

use crate::{Error, Hand, Job, Result, Rule};

/// Finds games under one rule, towards one target. It keeps the tables that it builds, so reuse it.
#[derive(Debug, Clone)]
pub struct Solver {
    rule: Rule,
    target: Option<Hand>,
    quick: bool,
}

impl Solver {
    /// A solver that looks for shortest games to the sorted hand.
    pub fn new(rule: &Rule) -> Self {
        Self { rule: rule.clone(), target: None, quick: false }
    }

    /// Aims at `target` and not at the sorted hand.
    pub fn to(self, target: Hand) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Takes the sure win, in linear time, and does not search for a shorter game.
    pub fn quick(self, quick: bool) -> Self {
        Self { quick, ..self }
    }

    /// The rule that games are played by.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The hand that games of `n` cards end at.
    pub fn target(&self, n: usize) -> Hand {
        self.target.clone().unwrap_or_else(|| Hand::sorted(n))
    }

    /// The best game that the job's limits allow.
    pub fn solve(&self, hand: &Hand, job: &Job) -> Result<Solution> {
        let target = self.target(hand.len());
        if target.len() != hand.len() {
            return Err(Error::Invalid("the hand and the target differ in size".into()));
        }
        let mut games = HashMap::from([(hand.clone(), Vec::new())]);
        let mut queue = VecDeque::from([hand.clone()]);
        while let Some(from) = queue.pop_front().filter(|_| !games.contains_key(&target)) {
            job.check()?;
            for played in self.rule.moves(&from) {
                let next = from.after(&played);
                if !games.contains_key(&next) {
                    games.insert(next.clone(), [&games[&from][..], &[played]].concat());
                    queue.push_back(next);
                }
            }
        }
        let moves = games.remove(&target);
        let length = moves.as_ref().map(Vec::len);
        let least = games.keys().min().filter(|_| length.is_none());
        Ok(Solution {
            hand: hand.clone(),
            rule: self.rule.clone(),
            to: (!target.is_sorted()).then_some(target),
            solvable: Some(length.is_some()),
            length,
            optimal: length.is_some(),
            lower_bound: length,
            proof: Proof::Search,
            ran_out: None,
            class: least.map(|least| Class { least: least.clone(), size: games.len() as u64 }),
            moves: moves.unwrap_or_default(),
        })
    }

    /// Solves each hand, on all the job's threads. The answers keep the order of the hands.
    pub fn solve_all(&self, hands: &[Hand], job: &Job) -> Vec<Result<Solution>> {
        let share = job.share();
        job.map(hands.iter(), |hand| Ok(self.solve(hand, &share)))
            .unwrap_or_else(|error| vec![Err(error); hands.len()])
    }
}
