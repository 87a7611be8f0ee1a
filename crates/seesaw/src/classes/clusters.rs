//! Counting the hands that avoid a set of doubly adjacent patterns, by the cluster method.
//!
//! A *cluster* is a chain of marked occurrences, each overlapping the next; together they fill an interval.
//! A hand with some occurrences marked is a hand of m cards in which each card has been left alone or blown up
//! into a cluster. Weighing each mark by −1 cancels every hand that has an occurrence. So the avoiders have
//! the generating function Σ m! f(x)^m, where f(x) = x + Σ (−1)^marks x^cards over all clusters. See
//! A. Claesson, "From Hertzsprung's problem to pattern-rewriting systems", arXiv:2012.15309.

use itertools::Itertools;
use num_bigint::{BigInt, BigUint};
use num_traits::{One, Zero};
use rustc_hash::FxHashMap;

use super::count::Count;
use super::estimate::numbers_bytes;
use super::interval_system::IntervalSystem;
use super::intervals::{self, Cards, Overlap, heads, tails};
use super::limit::require_cards;
use super::method::Method;
use super::running::RunningJob;
use crate::{Error, Hand, Job, Result, Rule};

/// Counts the hands that avoid `patterns` in neighbouring places and consecutive ranks, for 0 to `n` cards.
///
/// ```
/// use seesaw_swap::{Job, classes};
///
/// // Hertzsprung's problem.
/// let counts = classes::count_interval_avoiders(6, &["12".parse()?, "21".parse()?], &Job::new())?;
/// assert_eq!(counts[6], 90u32.into());
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn count_interval_avoiders(n: usize, patterns: &[Hand], job: &Job) -> Result<Vec<BigUint>> {
    require_cards(n)?;
    if patterns.iter().any(|pattern| pattern.len() < 2) {
        return Err(Error::Invalid(
            "an interval has at least two cards".to_owned(),
        ));
    }
    let job = RunningJob::start(job);
    job.require(numbers_bytes((n * n) as u64, n), || {
        Method::Clusters.counting(n)
    })?;
    let fitting = patterns.iter().filter(|pattern| pattern.len() <= n);
    let patterns = minimal(fitting.sorted_by_key(|pattern| pattern.len()));
    let mut avoiders = Avoiders::new();
    (0..=n)
        .map(|cards| avoiders.count(cards, patterns.keys(), job))
        .collect()
}

/// Those of `patterns` that hold no other. The shortest must come first.
fn minimal<'a>(patterns: impl Iterator<Item = &'a Hand>) -> FxHashMap<Cards, ()> {
    let mut minimal = FxHashMap::default();
    for pattern in patterns {
        let pattern = intervals::cards(pattern);
        if intervals::find(&pattern, &minimal, pattern.len()).is_none() {
            minimal.insert(pattern, ());
        }
    }
    minimal
}

/// Counts the classes of a doubly adjacent rule.
pub(super) struct Clusters {
    rule: Rule,
    system: IntervalSystem,
    /// The rule's patterns, less those that hold another.
    patterns: FxHashMap<Cards, ()>,
    /// The hands that avoid the system's left sides. Each class has exactly one.
    irreducible: Avoiders,
    /// The hands that avoid the rule's patterns, and so have no move.
    stuck: Avoiders,
}

impl Clusters {
    /// Prepares to count up to `most` cards.
    pub(super) fn new(rule: &Rule, most: usize, job: RunningJob) -> Result<Self> {
        Method::Clusters.require_sound(rule)?;
        let patterns = minimal(rule.parts().iter().flat_map(|part| &part.patterns));
        Ok(Self {
            rule: rule.clone(),
            system: IntervalSystem::smallest(rule, most, job)?,
            patterns,
            irreducible: Avoiders::new(),
            stuck: Avoiders::new(),
        })
    }

    /// The numbers of classes of `n` cards: in all, with one hand, and with more.
    pub(super) fn count(&mut self, n: usize, job: RunningJob) -> Result<Count> {
        let powers_bytes = numbers_bytes((n * n) as u64, n);
        job.require(powers_bytes, || Method::Clusters.counting(n))?;
        self.system.settle(n, job)?;
        let classes = self
            .irreducible
            .count(n, self.system.reductions.keys(), job)?;
        let singletons = self.stuck.count(n, self.patterns.keys(), job)?;
        Ok(Count {
            nontrivial: Some(&classes - &singletons),
            classes: Some(classes),
            singletons: Some(singletons),
            ..Count::blank(n, &self.rule, Method::Clusters)
        })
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
        job: RunningJob,
    ) -> Result<BigUint> {
        let f = coefficients_of_f(n, patterns, job)?;
        for cards in self.powers.len()..=n {
            job.check()?;
            job.report(n, "clusters", cards, n);
            // f^m is f^(m − 1) times one more factor, which supplies `last` of the cards.
            let mut row = vec![BigInt::zero(); cards + 1];
            for (last, coefficient) in f[..=cards].iter().enumerate().skip(1) {
                if coefficient.is_zero() {
                    continue;
                }
                for (sum, rest) in row[1..].iter_mut().zip(&self.powers[cards - last]) {
                    *sum += coefficient * rest;
                }
            }
            self.powers.push(row);
        }
        // The sum over m of m! times the coefficient in f^m, by Horner's rule.
        let mut sum = BigInt::zero();
        for (m, coefficient) in self.powers[n].iter().enumerate().rev() {
            sum = sum * (m + 1) + coefficient;
        }
        let (_sign, avoiders) = sum.into_parts();
        Ok(avoiders)
    }
}

/// A pattern, reduced to what decides how it can be chained to others.
struct Link {
    cards: usize,
    heads: Vec<NumberedOverlap>,
    tails: Vec<NumberedOverlap>,
}

struct NumberedOverlap {
    /// Equal overlaps have equal numbers.
    number: usize,
    shared_cards: usize,
}

/// The coefficients of f, up to x^n.
fn coefficients_of_f<'a>(
    n: usize,
    patterns: impl Iterator<Item = &'a Cards>,
    job: RunningJob,
) -> Result<Vec<BigInt>> {
    let mut numbers = FxHashMap::<Overlap, usize>::default();
    let mut number = |overlap: Overlap| {
        let unused = numbers.len();
        NumberedOverlap {
            shared_cards: overlap.shared.len(),
            number: *numbers.entry(overlap).or_insert(unused),
        }
    };
    let mut links = Vec::new();
    for pattern in patterns {
        links.push(Link {
            cards: pattern.len(),
            heads: heads(pattern).map(&mut number).collect(),
            tails: tails(pattern).map(&mut number).collect(),
        });
    }
    let needs = numbers_bytes((numbers.len() * n) as u64, n);
    job.require(needs, || Method::Clusters.counting(n))?;

    // The weight of the clusters of each length that end in each overlap.
    let mut ending_in = vec![vec![BigInt::zero(); n + 1]; numbers.len()];
    let mut f = vec![BigInt::zero(); n + 1];
    if n >= 1 {
        f[1] = BigInt::one();
    }
    for cards in 2..=n {
        job.check()?;
        for link in &links {
            if link.cards > cards {
                continue;
            }
            // A cluster that ends with this pattern is the pattern alone, or a shorter cluster and
            // then the pattern. Either way the new mark changes the sign.
            let mut weight = BigInt::zero();
            if link.cards == cards {
                weight -= 1;
            }
            for head in &link.heads {
                weight -= &ending_in[head.number][cards - link.cards + head.shared_cards];
            }
            for tail in &link.tails {
                ending_in[tail.number][cards] += &weight;
            }
            f[cards] += weight;
        }
    }
    Ok(f)
}
