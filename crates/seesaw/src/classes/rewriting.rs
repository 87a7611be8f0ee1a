//! A doubly adjacent rule as a confluent rewriting system, by Knuth–Bendix completion.
//!
//! Each *reduction* replaces an interval with a lexicographically smaller one of the same class, so rewriting
//! ends. Occurrences that share no place do not disturb each other. So, by Newman's lemma, each class has one
//! irreducible hand, its least, once every hand made of two overlapping left sides has only one. Such a hand
//! is longer than either side, so the lengths can be settled in turn: having settled n cards, the system is
//! exact up to n cards. When twice the longest left side has passed with nothing new, it is exact for all n.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::effort::Effort;
use super::intervals::{self, Cards, Overlap, heads, tails};
use crate::rule::Symmetry;
use crate::{Error, Result, Rule};

/// The most reductions that a system may have.
const MOST_REDUCTIONS: usize = 20_000;

pub(super) struct Rewriting {
    rule: Rule,
    /// From each left side to the least hand of its class. No left side holds another.
    pub(super) reductions: FxHashMap<Cards, Cards>,
    /// The left sides that begin with each overlap, by their lengths.
    beginning_with: FxHashMap<(Overlap, usize), Vec<Cards>>,
    longest: usize,
    /// The system is confluent up to this many cards.
    settled: usize,
}

impl Rewriting {
    pub(super) fn new(rule: Rule) -> Self {
        Self {
            rule,
            reductions: Default::default(),
            beginning_with: Default::default(),
            longest: 0,
            settled: 0,
        }
    }

    /// The system, for `rule` or a symmetric one, that looks the smallest on the way to `n` cards.
    pub(super) fn smallest(rule: &Rule, n: usize, effort: Effort) -> Result<Self> {
        let mut systems = Vec::new();
        for image in Symmetry::all()
            .filter_map(|symmetry| symmetry.of_rule(rule))
            .collect::<BTreeSet<_>>()
        {
            let mut system = Self::new(image);
            match system.settle_within(n.min(16), 500, effort) {
                Ok(()) if system.is_complete() || n < 12 => return Ok(system),
                Ok(()) | Err(Error::Limit(_)) => systems.push(system),
                Err(error) => return Err(error),
            }
        }
        let best = systems
            .into_iter()
            .min_by_key(|system| (n - system.settled, system.reductions.len()));
        Ok(best.unwrap_or_else(|| Self::new(rule.clone())))
    }

    /// Whether the system is confluent for any number of cards.
    pub(super) fn is_complete(&self) -> bool {
        self.settled >= self.rule.longest_pattern() && self.settled + 1 >= 2 * self.longest
    }

    /// Makes the system confluent up to `n` cards.
    pub(super) fn settle(&mut self, n: usize, effort: Effort) -> Result<()> {
        self.settle_within(n, MOST_REDUCTIONS, effort)
    }

    fn settle_within(&mut self, n: usize, most: usize, effort: Effort) -> Result<()> {
        while self.settled < n && !self.is_complete() {
            let length = self.settled + 1;
            for (left, right) in self.new_reductions(length, most, effort)? {
                heads(&left).for_each(|head| {
                    self.beginning_with
                        .entry((head, length))
                        .or_default()
                        .push(left.clone())
                });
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
        effort: Effort,
    ) -> Result<BTreeMap<Cards, Cards>> {
        // A union-find on irreducible hands, in which each points to a smaller one of its class.
        let mut smaller = BTreeMap::<Cards, Cards>::new();
        let least = |smaller: &BTreeMap<Cards, Cards>, hand: &Cards| {
            std::iter::successors(Some(hand), |hand| smaller.get(*hand))
                .last()
                .unwrap_or(hand)
                .clone()
        };
        let mut equate = |pair: [Cards; 2]| {
            let [a, b] = pair.map(|hand| least(&smaller, &self.reduce(hand)));
            if a != b {
                smaller.insert(a.clone().max(b.clone()), a.min(b));
            }
            let reductions = self.reductions.len() + smaller.len();
            if reductions > most {
                return Err(Error::Limit(format!(
                    "rewriting {length} cards needs over {most} reductions"
                )));
            }
            effort.require(reductions as u64 * (200 + 8 * length as u64), || {
                format!("rewriting {length} cards")
            })?;
            effort.check()
        };
        for part in self
            .rule
            .parts()
            .iter()
            .filter(|part| part.cards() == length)
        {
            part.patterns
                .iter()
                .try_for_each(|other| equate([&part.patterns[0], other].map(intervals::cards)))?;
        }
        for (first, reduced) in &self.reductions {
            for tail in tails(first) {
                let (rising, start) = (tail.rising, first.len() - tail.shared.len());
                for second in self
                    .beginning_with
                    .get(&(tail, length - start))
                    .into_iter()
                    .flatten()
                {
                    let lows = if rising {
                        [0, start]
                    } else {
                        [length - first.len(), 0]
                    }
                    .map(|low| low as u16);
                    let mut hand = vec![0; length];
                    lay(&mut hand, lows[0], first);
                    lay(&mut hand[start..], lows[1], second);
                    let mut pair = [hand.clone(), hand];
                    lay(&mut pair[0], lows[0], reduced);
                    lay(&mut pair[1][start..], lows[1], &self.reductions[second]);
                    equate(pair)?;
                }
            }
        }
        Ok(smaller
            .keys()
            .map(|left| (left.clone(), least(&smaller, left)))
            .collect())
    }

    /// Rewrites `hand` until it holds no left side.
    fn reduce(&self, mut hand: Cards) -> Cards {
        while let Some((places, low, right)) =
            intervals::find(&hand, &self.reductions, self.longest)
        {
            lay(&mut hand[places], low, right);
        }
        hand
    }
}

/// Lays `pattern`, raised by `low`, in the first of `places`.
fn lay(places: &mut [u16], low: u16, pattern: &[u16]) {
    places
        .iter_mut()
        .zip(pattern)
        .for_each(|(place, card)| *place = card + low);
}
