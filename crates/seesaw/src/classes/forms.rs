//! Normal forms: the patterns that least members avoid, and whether the rule's own moves find them.
//!
//! Putting an equivalent, smaller pattern in place of one that a hand holds gives an equivalent, smaller
//! hand. So a hand is the least of its class just when it avoids every pattern that is not, and the minimal
//! such patterns describe the least members completely.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::estimate::{mapped_hand_bytes, pair_of_hands_bytes};
use super::intervals::Cards;
use super::labelling::Labelling;
use super::limit::require_cards;
use super::one::members_of;
use super::rewriting::Rewriting;
use super::running::{RunningJob, pieces};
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
    /// The places, from 1, that a dash follows in both patterns.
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
    let job = RunningJob::start(job);
    let mut complete = false;
    let mut avoided = match rule.setting() {
        Setting::Anywhere => minimal_patterns(n, rule, Removable::AnyCard, job)?,
        Setting::Adjacent => minimal_patterns(n, rule, Removable::FirstOrLast, job)?,
        Setting::AdjacentValues => minimal_patterns(n, rule, Removable::LowestOrHighest, job)?,
        Setting::DoublyAdjacent => {
            let mut system = Rewriting::new(rule.clone());
            system.settle(n, job)?;
            complete = system.is_complete();
            reductions_of(&system)
        }
        Setting::Dashed => {
            let mut avoided = minimal_patterns(n, rule, Removable::FirstOrLast, job)?;
            // One that a move makes smaller holds one of the rule's own patterns, which accounts for it.
            avoided.retain(|reduction| is_irreducible(&reduction.pattern, rule));
            avoided.extend(own_reductions(n, rule));
            avoided
        }
    };
    avoided.sort_by(|a, b| (a.pattern.len(), a).cmp(&(b.pattern.len(), b)));
    avoided.dedup_by(|later, first| later.pattern == first.pattern && later.dashes == first.dashes);

    // A shortest hand that is irreducible but not the least of its class is one of the minimal patterns.
    let dead_end = avoided
        .iter()
        .find(|reduction| is_irreducible(&reduction.pattern, rule));
    let counterexample = match dead_end {
        Some(reduction) => first_fork(&reduction.pattern, rule, job)?,
        None => None,
    };
    Ok(Forms {
        n,
        rule: rule.clone(),
        confluent: dead_end.is_none(),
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

/// Whether no move makes `hand` smaller.
fn is_irreducible(hand: &Hand, rule: &Rule) -> bool {
    smaller_neighbours(hand, rule).next().is_none()
}

fn reductions_of(system: &Rewriting) -> Vec<Reduction> {
    let reduction = |(left, right): (&Cards, &Cards)| Reduction {
        pattern: Hand::from_zero_based(left),
        least: Hand::from_zero_based(right),
        dashes: Vec::new(),
    };
    system.reductions.iter().map(reduction).collect()
}

/// Each of the rule's patterns of up to `n` cards, but the least of its part.
fn own_reductions(n: usize, rule: &Rule) -> Vec<Reduction> {
    let mut reductions = Vec::new();
    for part in rule.parts().iter().filter(|part| part.cards() <= n) {
        for pattern in &part.patterns[1..] {
            reductions.push(Reduction {
                pattern: pattern.clone(),
                least: part.patterns[0].clone(),
                dashes: part.dashes(),
            });
        }
    }
    reductions
}

/// Which card may be taken from an occurrence of a pattern so as to leave an occurrence of a shorter one.
#[derive(Clone, Copy)]
enum Removable {
    AnyCard,
    FirstOrLast,
    LowestOrHighest,
}

impl Removable {
    /// The hand that is `rest` with one more card, which is removable: a new first card of rank
    /// `choice`, or a new lowest card in the place `choice`, both counted from 0.
    fn extend(self, rest: &Hand, choice: usize) -> Hand {
        match self {
            Self::AnyCard | Self::FirstOrLast => with_new_card(rest, 0, choice as u32),
            Self::LowestOrHighest => with_new_card(rest, choice, 0),
        }
    }

    /// The removable cards of `pattern`, from 1. It may leave out the one that [`Self::extend`] added.
    fn cards(self, pattern: &Hand) -> RangeInclusive<u32> {
        let highest = pattern.len() as u32;
        let last = pattern.zero_based()[pattern.len() - 1] + 1;
        match self {
            Self::AnyCard => 1..=highest,
            Self::FirstOrLast => last..=last,
            Self::LowestOrHighest => highest..=highest,
        }
    }
}

/// `hand` with a new card of rank `card` at `place`, both counted from 0. The higher cards move up.
fn with_new_card(hand: &Hand, place: usize, card: u32) -> Hand {
    let raise = |&old: &u32| if old >= card { old + 1 } else { old };
    let mut cards = hand.zero_based().iter().map(raise).collect_vec();
    cards.insert(place, card);
    Hand::from_zero_based(&cards)
}

/// The hands of up to `n` cards that are not least, though they are once any removable card is taken away.
fn minimal_patterns(
    n: usize,
    rule: &Rule,
    removable: Removable,
    job: RunningJob,
) -> Result<Vec<Reduction>> {
    let mut found = Vec::new();
    let mut shorter = Labelling::new(0, rule, job)?;
    for k in 1..=n {
        let room = job.memory().saturating_sub(shorter.bytes());
        let longer = Labelling::new(k, rule, job.within(room))?;
        let labels = shorter.top().classes;
        for batch in pieces(labels) {
            job.check()?;
            job.report(k, "patterns", batch.start, labels);
            let extend = |label| Ok(minimal_extensions(label, &shorter, &longer, removable));
            found.extend(job.original().map(batch, extend)?.into_iter().flatten());
            let listed = found.len() as u64 * pair_of_hands_bytes::<Reduction>(k);
            let needs = shorter.bytes() + longer.bytes() + listed;
            job.require(needs, || {
                format!("listing the minimal patterns of {k} cards")
            })?;
        }
        shorter = longer;
    }
    Ok(found)
}

/// The minimal patterns that one more card makes of the least member of the class `label` of `shorter`.
fn minimal_extensions(
    label: usize,
    shorter: &Labelling,
    longer: &Labelling,
    removable: Removable,
) -> Vec<Reduction> {
    let rest = shorter.least(label);
    let is_least = |hand: Hand| shorter.least(shorter.label(&hand)) == hand;
    let mut minimal = Vec::new();
    for choice in 0..longer.n {
        let pattern = removable.extend(&rest, choice);
        let least = longer.least(longer.label(&pattern));
        if least != pattern
            && removable
                .cards(&pattern)
                .all(|card| is_least(pattern.without(card)))
        {
            minimal.push(Reduction {
                pattern,
                least,
                dashes: Vec::new(),
            });
        }
    }
    minimal
}

/// The least hand of `member`'s class from which smaller and smaller hands lead to two ends.
fn first_fork(member: &Hand, rule: &Rule, job: RunningJob) -> Result<Option<Fork>> {
    // The members come in rising order, so the end of each smaller neighbour is known.
    let mut end_of = FxHashMap::<Hand, Hand>::default();
    for hand in members_of(member, rule, job.original())? {
        job.check()?;
        let needs = end_of.len() as u64 * mapped_hand_bytes(hand.len());
        job.require(needs, || "the counterexample".to_owned())?;
        let mut ends = smaller_neighbours(&hand, rule)
            .map(|next| end_of[&next].clone())
            .sorted()
            .dedup();
        let first = ends.next().unwrap_or_else(|| hand.clone());
        if let Some(second) = ends.next() {
            return Ok(Some(Fork {
                hand,
                ends: [first, second],
            }));
        }
        end_of.insert(hand, first);
    }
    Ok(None)
}
