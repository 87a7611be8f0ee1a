//! The minimal patterns that the lexicographically least members avoid, read from the tables of classes.
//!
//! This takes as long as naming the classes does, however many patterns there are.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::classes::partition::labelling;
use crate::classes::tables::Labelling;
use crate::estimate::pair_of_hands_bytes;
use crate::job::{RunningJob, pieces};
use crate::rewriting::Reduction;
use crate::rule::Setting;
use crate::{Hand, Result, Rule};

/// Which card may be taken from an occurrence of a pattern so as to leave an occurrence of a shorter one.
#[derive(Clone, Copy)]
pub(super) enum Removable {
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
pub(super) fn minimal_patterns(
    n: usize,
    rule: &Rule,
    removable: Removable,
    job: &RunningJob,
) -> Result<Vec<Reduction>> {
    // The last tables take far less time than the patterns before them, so any refusal comes first.
    labelling(n, rule, job)?;
    let mut found = Vec::new();
    let mut shorter = labelling(0, rule, job)?;
    for k in 1..=n {
        let room = job.memory().saturating_sub(shorter.bytes());
        let longer = labelling(k, rule, &job.within(room))?;
        let labels = shorter.top().classes;
        for batch in pieces(labels) {
            job.check()?;
            job.report(k, "patterns", batch.start, labels);
            let extend = |label| {
                Ok(minimal_extensions(
                    label,
                    &shorter,
                    &longer,
                    removable,
                    rule.setting(),
                ))
            };
            found.extend(job.original().map(batch, extend)?.into_iter().flatten());
            let listed = found.len() as u64 * pair_of_hands_bytes::<Reduction>(k);
            let needs = shorter.bytes() + longer.bytes() + listed;
            job.require_memory(needs, || {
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
    setting: Setting,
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
            minimal.push(Reduction::new(pattern, least, &[], setting));
        }
    }
    minimal
}
