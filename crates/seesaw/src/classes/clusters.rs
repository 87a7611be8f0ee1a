//! Counting the hands that avoid a set of doubly adjacent patterns, by the cluster method.
//!
//! A *cluster* is a chain of marked occurrences, each overlapping the next; together they fill an interval.
//! A hand with some occurrences marked is a hand of m cards in which each card has been left alone or blown up
//! into a cluster. Weighing each mark by −1 cancels every hand that has an occurrence. So the avoiders have
//! the generating function Σ m! f(x)^m, where f(x) = x + Σ (−1)^marks x^cards over all clusters. See
//! A. Claesson, "From Hertzsprung's problem to pattern-rewriting systems", arXiv:2012.15309.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Zero};
use rustc_hash::FxHashMap;

use super::Method;
use super::effort::Effort;
use super::intervals::{self, Cards, Overlap, heads, tails};
use super::rewriting::Rewriting;
use super::sizes::Sizes;
use crate::{Result, Rule};

/// Counts the classes of a doubly adjacent rule.
pub(super) struct Clusters {
    system: Rewriting,
    /// The rule's patterns, less those that hold another.
    patterns: FxHashMap<Cards, ()>,
    irreducible: Avoiders,
    stuck: Avoiders,
}

impl Clusters {
    /// Prepares to count up to `most` cards.
    pub(super) fn new(rule: &Rule, most: usize, effort: Effort) -> Result<Self> {
        let mut patterns = FxHashMap::default();
        // The parts come shortest first.
        for pattern in rule
            .parts()
            .iter()
            .flat_map(|part| &part.patterns)
            .map(intervals::cards)
        {
            if intervals::find(&pattern, &patterns, pattern.len()).is_none() {
                patterns.insert(pattern, ());
            }
        }
        let system = Rewriting::smallest(rule, most, effort)?;
        Ok(Self {
            system,
            patterns,
            irreducible: Avoiders::new(),
            stuck: Avoiders::new(),
        })
    }

    /// The number of classes of `n` cards, and of those with one hand.
    pub(super) fn count(&mut self, n: usize, effort: Effort) -> Result<(BigUint, BigUint)> {
        effort.require(Sizes::bytes((n * n) as u64, n), || {
            Method::Clusters.counting(n)
        })?;
        self.system.settle(n, effort)?;
        let classes = self
            .irreducible
            .count(n, self.system.reductions.keys(), effort)?;
        Ok((classes, self.stuck.count(n, self.patterns.keys(), effort)?))
    }
}

/// The powers of f, which grow by one coefficient for each card.
struct Avoiders {
    /// `powers[n][m]` is the coefficient of x^n in f^m, for m up to n.
    powers: Vec<Vec<BigInt>>,
}

impl Avoiders {
    fn new() -> Self {
        Self {
            powers: vec![vec![BigInt::one()]],
        }
    }

    /// The hands of `n` cards that avoid `patterns`. No pattern may hold another, and from one call to the
    /// next only longer ones may be added.
    fn count<'a>(
        &mut self,
        n: usize,
        patterns: impl Iterator<Item = &'a Cards>,
        effort: Effort,
    ) -> Result<BigUint> {
        let f = blocks(n, patterns, effort)?;
        for cards in self.powers.len()..=n {
            effort.check()?;
            effort
                .job
                .step(&format!("{n} cards: clusters"), cards as u64, n as u64);
            let mut row = vec![BigInt::zero(); cards + 1];
            for last in (1..=cards).filter(|&last| !f[last].is_zero()) {
                row[1..]
                    .iter_mut()
                    .zip(&self.powers[cards - last])
                    .for_each(|(sum, rest)| *sum += &f[last] * rest);
            }
            self.powers.push(row);
        }
        let sum = self.powers[n]
            .iter()
            .enumerate()
            .rev()
            .fold(BigInt::zero(), |sum, (m, ways)| sum * (m + 1) + ways);
        Ok(sum.into_parts().1)
    }
}

/// The coefficients of f, up to x^n.
fn blocks<'a>(
    n: usize,
    patterns: impl Iterator<Item = &'a Cards>,
    effort: Effort,
) -> Result<Vec<BigInt>> {
    // Each pattern's length, and its heads and tails as (number of the overlap, shared cards).
    let mut numbers = FxHashMap::<Overlap, usize>::default();
    let mut number = |overlap: Overlap| {
        let (next, shared) = (numbers.len(), overlap.shared.len());
        (*numbers.entry(overlap).or_insert(next), shared)
    };
    let patterns: Vec<(usize, Vec<_>, Vec<_>)> = patterns
        .map(|p| {
            (
                p.len(),
                heads(p).map(&mut number).collect(),
                tails(p).map(&mut number).collect(),
            )
        })
        .collect();
    effort.require(Sizes::bytes((numbers.len() * n) as u64, n), || {
        Method::Clusters.counting(n)
    })?;
    // The weight of the clusters of each length that end in each overlap.
    let mut ending = vec![vec![BigInt::zero(); n + 1]; numbers.len()];
    let mut f: Vec<BigInt> = (0..=n).map(|cards| u32::from(cards == 1).into()).collect();
    for cards in 2..=n {
        effort.check()?;
        for (k, heads, tails) in patterns.iter().filter(|(k, ..)| *k <= cards) {
            let before: BigInt = heads
                .iter()
                .map(|&(head, shared)| &ending[head][cards - k + shared])
                .sum();
            let weight = -(before + u32::from(*k == cards));
            tails
                .iter()
                .for_each(|&(tail, _)| ending[tail][cards] += &weight);
            f[cards] += weight;
        }
    }
    Ok(f)
}
