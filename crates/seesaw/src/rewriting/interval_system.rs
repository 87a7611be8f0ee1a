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
use super::reduction::{MOST_REDUCTIONS, Reduction, has_met_every_overlap, too_many_reductions};
use crate::estimate::reduction_bytes;
use crate::job::RunningJob;
use crate::rule::intervals::{self, Cards, Overlap, heads, tails};
use crate::rule::{Setting, Symmetry};
use crate::{Hand, Result, Rule};

/// To choose among a rule's symmetric images, each is tried up to this many cards and reductions.
const TRIAL_CARDS: usize = 16;
const TRIAL_REDUCTIONS: usize = 500;

/// For fewer cards than this, any image that passes its trial is quick enough.
const FEWEST_CARDS_WORTH_A_CHOICE: usize = 12;

pub(crate) struct IntervalSystem {
    rule: Rule,
    /// From each left side to the least hand of its class. No left side holds another.
    pub(crate) reductions: FxHashMap<Cards, Cards>,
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
    pub(crate) fn new(rule: Rule) -> Self {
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
    pub(crate) fn smallest(rule: &Rule, n: usize, job: &RunningJob) -> Result<Self> {
        let images: BTreeSet<Rule> = Symmetry::all()
            .filter_map(|symmetry| symmetry.of_rule(rule))
            .collect();
        let mut systems = Vec::new();
        for image in images {
            let mut system = Self::new(image);
            let is_settled = system.settle_within(n.min(TRIAL_CARDS), TRIAL_REDUCTIONS, job)?;
            if is_settled && (system.is_complete() || n < FEWEST_CARDS_WORTH_A_CHOICE) {
                return Ok(system);
            }
            systems.push(system);
        }
        // The best got the furthest, and then with the fewest reductions.
        let best = systems
            .into_iter()
            .min_by_key(|system| (n - system.settled, system.reductions.len()));
        Ok(best.expect("a rule is its own image"))
    }

    /// The reductions, in no particular order.
    pub(crate) fn listed(&self) -> Vec<Reduction> {
        let mut reductions = Vec::new();
        for (left, right) in &self.reductions {
            let cards = Hand::from_zero_based(left);
            let least = Hand::from_zero_based(right);
            reductions.push(Reduction::new(cards, least, &[], Setting::DoublyAdjacent));
        }
        reductions
    }

    /// About the memory that it holds. A copy of a left side, with its overlap, takes as much as a reduction.
    pub(crate) fn bytes(&self) -> u64 {
        (self.reductions.len() + self.copies) as u64 * reduction_bytes(self.longest)
    }

    /// Whether the system is confluent for any number of cards.
    fn is_complete(&self) -> bool {
        has_met_every_overlap(self.settled, self.longest, &self.rule)
    }

    /// Makes the system confluent up to `n` cards.
    pub(crate) fn settle(&mut self, n: usize, job: &RunningJob) -> Result<()> {
        if self.settle_within(n, MOST_REDUCTIONS, job)? {
            return Ok(());
        }
        Err(too_many_reductions(self.settled + 1))
    }

    /// Makes the system confluent up to `n` cards, and returns false if that takes more than `most`
    /// reductions.
    fn settle_within(&mut self, n: usize, most: usize, job: &RunningJob) -> Result<bool> {
        while self.settled < n && !self.is_complete() {
            let length = self.settled + 1;
            let Some(reductions) = self.new_reductions(length, most, job)? else {
                return Ok(false);
            };
            for (left, right) in reductions {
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
        Ok(true)
    }

    /// The reductions that hands of `length` cards need, once all shorter hands are settled, unless
    /// the system would then have more than `most`.
    fn new_reductions(
        &self,
        length: usize,
        most: usize,
        job: &RunningJob,
    ) -> Result<Option<BTreeMap<Cards, Cards>>> {
        let mut irreducible = Equivalences::default();
        for [a, b] in self.own_pairs(length).chain(self.critical_pairs(length)) {
            irreducible.join(&self.reduce(a), &self.reduce(b));
            if self.reductions.len() + irreducible.reducible() > most {
                return Ok(None);
            }
            let needs = self.bytes() + irreducible.reducible() as u64 * reduction_bytes(length);
            job.require_memory(needs, || format!("rewriting {length} cards"))?;
            job.check()?;
        }
        Ok(Some(irreducible.reductions()))
    }

    /// The two sides of each of the rule's own moves on `length` cards.
    fn own_pairs(&self, length: usize) -> impl Iterator<Item = [Cards; 2]> {
        let parts = self.rule.parts().iter();
        parts
            .filter(move |part| part.cards() == length)
            .flat_map(|part| {
                let others = part.patterns().iter();
                others.map(|other| [part.first(), other].map(intervals::cards))
            })
    }

    /// The [critical pair](Self::critical_pair) of each overlap that has `length` cards.
    fn critical_pairs(&self, length: usize) -> impl Iterator<Item = [Cards; 2]> {
        self.reductions.keys().flat_map(move |first| {
            tails(first).flat_map(move |tail| {
                let rising = tail.rising;
                let second_start = first.len() - tail.shared.len();
                let seconds = self.beginning_with.get(&(tail, length - second_start));
                let seconds = seconds.into_iter().flatten();
                seconds.map(move |second| self.critical_pair(first, second, second_start, rising))
            })
        })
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
