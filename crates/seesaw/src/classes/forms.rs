//! Normal forms: the patterns that least members avoid, and whether the rule's own moves find them.
//!
//! Putting an equivalent, smaller pattern in place of one that a hand holds gives an equivalent, smaller
//! hand. So a hand is the least of its class just when it avoids every pattern that is not, and the minimal
//! such patterns describe the least members completely.

use std::fmt;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::effort::Effort;
use super::rewriting::Rewriting;
use super::{Partition, members_of, require_cards};
use crate::rule::{Setting, spell_with_dashes};
use crate::{Hand, Job, Result, Rule};

/// What is known about the least members of the classes, up to n cards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Forms {
    /// The most cards looked at.
    pub n: usize,
    /// The rule.
    pub rule: Rule,
    /// The minimal patterns that least members avoid, in the rule's setting, shortest first. With dashes
    /// they are the rule's own, and then those in neighbouring places that its own do not account for.
    pub avoided: Vec<Reduction>,
    /// Whether it is proved that no longer pattern joins them, so that these results hold for every n.
    pub complete: bool,
    /// Whether moves that make a hand lexicographically smaller always end at the least of its class.
    pub confluent: bool,
    /// If not, a hand from which they can end in two ways. No such hand has fewer cards.
    pub counterexample: Option<Fork>,
}

/// A pattern that no least member holds. It prints as `321 -> 123`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Reduction {
    /// The pattern.
    pub pattern: Hand,
    /// The least pattern that it can be replaced with.
    pub least: Hand,
    /// The places of both that a dash follows.
    pub dashes: Vec<usize>,
}

/// A hand that can be rewritten into two hands, neither of which any move makes smaller.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fork {
    /// The hand.
    pub hand: Hand,
    /// The two ends, the smaller first.
    pub ends: [Hand; 2],
}

impl Reduction {
    /// The pattern and its replacement as text, with their dashes.
    pub fn spelt(&self) -> [String; 2] {
        [&self.pattern, &self.least].map(|hand| {
            if self.dashes.is_empty() {
                hand.to_string()
            } else {
                spell_with_dashes(hand, &self.dashes)
            }
        })
    }
}

impl fmt::Display for Reduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spelt().join(" -> "))
    }
}

/// Finds the patterns that least members avoid, and checks confluence, up to `n` cards.
///
/// ```
/// use seesaw_swap::{Job, classes};
///
/// let forms = classes::forms(20, &"123=321 doubly-adjacent".parse()?, &Job::new())?;
/// let avoided: Vec<String> = forms.avoided.iter().map(|reduction| reduction.to_string()).collect();
/// assert_eq!(avoided, ["321 -> 123", "4123 -> 2341"]);
/// assert!(forms.complete);
/// assert_eq!(forms.counterexample.unwrap().hand.to_string(), "4321");
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn forms(n: usize, rule: &Rule, job: &Job) -> Result<Forms> {
    require_cards(n)?;
    let effort = Effort::new(job);
    let (mut avoided, complete) = if rule.setting() == Setting::DoublyAdjacent {
        let mut system = Rewriting::new(rule.clone());
        system.settle(n, effort)?;
        let pairs = system
            .reductions
            .iter()
            .map(|(left, right)| [left, right].map(|p| Hand::from_zero_based(p)));
        let reductions = pairs.map(|[pattern, least]| Reduction {
            pattern,
            least,
            dashes: Vec::new(),
        });
        (reductions.collect(), system.is_complete())
    } else {
        (minimal_patterns(n, rule, effort)?, false)
    };
    let is_stuck = |hand: &Hand| smaller_neighbours(hand, rule).next().is_none();
    if rule.setting() == Setting::Dashed {
        avoided.retain(|reduction| is_stuck(&reduction.pattern));
        avoided.extend(own_reductions(rule).filter(|own| own.pattern.len() <= n));
    }
    avoided.sort_by(|a, b| (a.pattern.len(), a).cmp(&(b.pattern.len(), b)));
    avoided.dedup_by(|later, first| {
        (&later.pattern, &later.dashes) == (&first.pattern, &first.dashes)
    });
    // A shortest hand that is stuck short of its least member is one of the minimal patterns.
    let stuck = avoided
        .iter()
        .find(|reduction| is_stuck(&reduction.pattern));
    let counterexample = stuck
        .map(|stuck| first_fork(&stuck.pattern, rule, effort))
        .transpose()?
        .flatten();
    Ok(Forms {
        n,
        rule: rule.clone(),
        confluent: stuck.is_none(),
        counterexample,
        avoided,
        complete,
    })
}

fn smaller_neighbours(hand: &Hand, rule: &Rule) -> impl Iterator<Item = Hand> {
    rule.moves(hand)
        .into_iter()
        .map(|played| hand.after(&played))
        .filter(move |next| next < hand)
}

/// Each of the rule's patterns but the least of its part.
fn own_reductions(rule: &Rule) -> impl Iterator<Item = Reduction> {
    rule.parts().iter().flat_map(|part| {
        let dashes = part
            .glued
            .iter()
            .positions(|glued| !glued)
            .map(|gap| gap + 1)
            .collect_vec();
        let reduction = move |pattern: &Hand| Reduction {
            pattern: pattern.clone(),
            least: part.patterns[0].clone(),
            dashes: dashes.clone(),
        };
        part.patterns[1..].iter().map(reduction)
    })
}

/// The hands that are not least, though they are once a card is taken away as the setting allows.
fn minimal_patterns(n: usize, rule: &Rule, effort: Effort) -> Result<Vec<Reduction>> {
    let least =
        |classes: &Partition, hand: &Hand| classes.label(hand).map(|label| classes.least(label));
    let (mut found, mut shorter) = (Vec::new(), Partition::with_effort(0, rule, effort)?);
    for k in 1..=n as u32 {
        let classes = Partition::with_effort(
            k as usize,
            rule,
            effort.within(effort.memory.saturating_sub(shorter.0.bytes())),
        )?;
        // Each is a least member with one more card: a new lowest, or a new first.
        let minimal_from = |label: usize| {
            let (rest, mut minimal) = (shorter.least(label), Vec::new());
            for new in 0..k {
                let (place, card) = if rule.needs_adjacent_values() {
                    (new, 0)
                } else {
                    (0, new)
                };
                let mut cards = rest
                    .zero_based()
                    .iter()
                    .map(|&old| old + u32::from(old >= card))
                    .collect_vec();
                cards.insert(place as usize, card);
                let pattern = Hand::from_zero_based(&cards);
                let removable = match rule.setting() {
                    Setting::Anywhere => 1..=k,
                    Setting::AdjacentValues => k..=k,
                    _ => cards[cards.len() - 1] + 1..=cards[cards.len() - 1] + 1,
                };
                let least_pattern = least(&classes, &pattern)?;
                let stays_least = |smaller: Hand| least(&shorter, &smaller) == Ok(smaller);
                if least_pattern != pattern
                    && removable.map(|card| pattern.without(card)).all(stays_least)
                {
                    minimal.push(Reduction {
                        pattern,
                        least: least_pattern,
                        dashes: Vec::new(),
                    });
                }
            }
            Ok(minimal)
        };
        for batch in super::effort::pieces(shorter.len()) {
            effort.check()?;
            effort.job.step(
                &format!("{k} cards: patterns"),
                batch.start as u64,
                shorter.len() as u64,
            );
            found.extend(effort.job.map(batch, minimal_from)?.into_iter().flatten());
            let needs = shorter.0.bytes()
                + classes.0.bytes()
                + found.len() as u64 * (176 + 8 * u64::from(k));
            effort.require(needs, || {
                format!("listing the minimal patterns of {k} cards")
            })?;
        }
        shorter = classes;
    }
    Ok(found)
}

/// The least hand of `member`'s class from which smaller and smaller hands lead to two ends.
fn first_fork(member: &Hand, rule: &Rule, effort: Effort) -> Result<Option<Fork>> {
    let mut end_of = FxHashMap::<Hand, Hand>::default();
    for hand in members_of(member, rule, effort.job)? {
        effort.check()?;
        effort.require(end_of.len() as u64 * (160 + 8 * hand.len() as u64), || {
            "the counterexample".to_owned()
        })?;
        let mut ends = smaller_neighbours(&hand, rule)
            .map(|next| end_of[&next].clone())
            .sorted()
            .dedup();
        match (ends.next(), ends.next()) {
            (Some(first), Some(second)) => {
                return Ok(Some(Fork {
                    hand,
                    ends: [first, second],
                }));
            }
            (end, _) => end_of.insert(hand.clone(), end.unwrap_or(hand)),
        };
    }
    Ok(None)
}
