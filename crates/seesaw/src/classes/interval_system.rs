//! A doubly adjacent rule as a confluent rewriting system, by Knuth–Bendix completion.
//!
//! Each *reduction* replaces an interval with a lexicographically smaller one of the same class, so rewriting
//! ends. Occurrences that share no place do not disturb each other. So, by Newman's lemma, each class has one
//! irreducible hand, its least, once every hand made of two overlapping left sides has only one. Such a hand
//! is longer than either side, so the lengths can be settled in turn: having settled n cards, the system is
//! exact up to n cards. When twice the longest left side has passed with nothing new, it is exact for all n.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::equivalences::Equivalences;
use super::estimate::reduction_bytes;
use super::intervals::{self, Cards, Overlap, heads, tails};
use super::limit::MOST_REDUCTIONS;
use super::reduction::Reduction;
use super::running::RunningJob;
use crate::rule::Symmetry;
use crate::{Error, Hand, Result, Rule};

/// To choose among a rule's symmetric images, each is tried up to this many cards and reductions.
const TRIAL_CARDS: usize = 16;
const TRIAL_REDUCTIONS: usize = 500;

/// For fewer cards than this, any image that passes its trial is quick enough.
const FEWEST_CARDS_WORTH_A_CHOICE: usize = 12;

pub(super) struct IntervalSystem {
    rule: Rule,
    /// From each left side to the least hand of its class. No left side holds another.
    pub(super) reductions: FxHashMap<Cards, Cards>,
    /// The left sides that begin with each overlap, by their lengths.
    beginning_with: FxHashMap<(Overlap, usize), Vec<Cards>>,
    /// The number of left sides in all those lists.
    copies: usize,
    /// The number of cards in the longest left side.
    longest: usize,
    /// The system is confluent up to this many cards.
    settled: usize,
}

impl IntervalSystem {
    pub(super) fn new(rule: Rule) -> Self {
        Self {
            rule,
            reductions: FxHashMap::default(),
            beginning_with: FxHashMap::default(),
            copies: 0,
            longest: 0,
            settled: 0,
        }
    }

    /// The system, for `rule` or a symmetric one, that looks the smallest on the way to `n` cards.
    pub(super) fn smallest(rule: &Rule, n: usize, job: RunningJob) -> Result<Self> {
        let images: BTreeSet<Rule> = Symmetry::all()
            .filter_map(|symmetry| symmetry.of_rule(rule))
            .collect();
        let mut systems = Vec::new();
        for image in images {
            let mut system = Self::new(image);
            match system.settle_within(n.min(TRIAL_CARDS), TRIAL_REDUCTIONS, job) {
                Ok(()) if system.is_complete() || n < FEWEST_CARDS_WORTH_A_CHOICE => {
                    return Ok(system);
                }
                Ok(()) | Err(Error::Limit(_)) => systems.push(system),
                Err(error) => return Err(error),
            }
        }
        // The best got the furthest, and then with the fewest reductions.
        let best = systems
            .into_iter()
            .min_by_key(|system| (n - system.settled, system.reductions.len()));
        Ok(best.unwrap_or_else(|| Self::new(rule.clone())))
    }

    /// The reductions, in no particular order.
    pub(super) fn listed(&self) -> Vec<Reduction> {
        let reduction = |(left, right): (&Cards, &Cards)| Reduction {
            pattern: Hand::from_zero_based(left),
            least: Hand::from_zero_based(right),
            dashes: Vec::new(),
        };
        self.reductions.iter().map(reduction).collect()
    }

    /// About the memory that it holds. A copy of a left side, with its overlap, takes as much as a reduction.
    pub(super) fn bytes(&self) -> u64 {
        (self.reductions.len() + self.copies) as u64 * reduction_bytes(self.longest)
    }

    /// Whether the system is confluent for any number of cards.
    fn is_complete(&self) -> bool {
        self.settled >= self.rule.longest_pattern() && self.settled + 1 >= 2 * self.longest
    }

    /// Makes the system confluent up to `n` cards.
    pub(super) fn settle(&mut self, n: usize, job: RunningJob) -> Result<()> {
        self.settle_within(n, MOST_REDUCTIONS, job)
    }

    /// Makes the system confluent up to `n` cards, unless that takes more than `most` reductions.
    fn settle_within(&mut self, n: usize, most: usize, job: RunningJob) -> Result<()> {
        while self.settled < n && !self.is_complete() {
            let length = self.settled + 1;
            for (left, right) in self.new_reductions(length, most, job)? {
                for head in heads(&left) {
                    self.beginning_with
                        .entry((head, length))
                        .or_default()
                        .push(left.clone());
                    self.copies += 1;
                }
                self.reductions.insert(left, right);
                self.longest = length;
            }
            self.settled = length;
        }
        Ok(())
    }

    /// The reductions that hands of `length` cards need, once all shorter hands are settled.
    fn new_reductions(
        &self,
        length: usize,
        most: usize,
        job: RunningJob,
    ) -> Result<BTreeMap<Cards, Cards>> {
        let mut irreducible = Equivalences::default();
        let mut equate = |a: Cards, b: Cards| {
            irreducible.join(&self.reduce(a), &self.reduce(b));
            let reductions = self.reductions.len() + irreducible.reducible();
            if reductions > most {
                return Err(Error::Limit(format!(
                    "rewriting {length} cards needs over {most} reductions"
                )));
            }
            let needs = self.bytes() + irreducible.reducible() as u64 * reduction_bytes(length);
            job.require(needs, || format!("rewriting {length} cards"))?;
            job.check()
        };
        for part in self.rule.parts() {
            if part.cards() == length {
                for other in &part.patterns {
                    equate(intervals::cards(&part.patterns[0]), intervals::cards(other))?;
                }
            }
        }
        for first in self.reductions.keys() {
            for tail in tails(first) {
                let rising = tail.rising;
                let second_start = first.len() - tail.shared.len();
                let Some(seconds) = self.beginning_with.get(&(tail, length - second_start)) else {
                    continue;
                };
                for second in seconds {
                    let [a, b] = self.critical_pair(first, second, second_start, rising);
                    equate(a, b)?;
                }
            }
        }
        Ok(irreducible.reductions())
    }

    /// The two ways to rewrite the hand that is made of two overlapping left sides: `first` at its
    /// front, and `second` from the place `second_start` on. `rising` says whether `second` is the higher.
    fn critical_pair(
        &self,
        first: &Cards,
        second: &Cards,
        second_start: usize,
        rising: bool,
    ) -> [Cards; 2] {
        let length = second_start + second.len();
        let first_low = if rising {
            0
        } else {
            (length - first.len()) as u16
        };
        let second_low = if rising { second_start as u16 } else { 0 };
        let mut hand = vec![0; length];
        lay(&mut hand, first_low, first);
        lay(&mut hand[second_start..], second_low, second);

        let mut first_reduced = hand.clone();
        lay(&mut first_reduced, first_low, &self.reductions[first]);
        let mut second_reduced = hand;
        lay(
            &mut second_reduced[second_start..],
            second_low,
            &self.reductions[second],
        );
        [first_reduced, second_reduced]
    }

    /// Rewrites `hand` until it holds no left side.
    fn reduce(&self, mut hand: Cards) -> Cards {
        while let Some(found) = intervals::find(&hand, &self.reductions, self.longest) {
            lay(&mut hand[found.start..], found.low, found.value);
        }
        hand
    }
}

/// Lays `pattern`, with each card raised by `low`, at the start of `places`.
fn lay(places: &mut [u16], low: u16, pattern: &[u16]) {
    for (place, card) in places.iter_mut().zip(pattern) {
        *place = card + low;
    }
}
