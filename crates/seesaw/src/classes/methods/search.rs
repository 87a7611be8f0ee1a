//! One class, by walking through it. That is sound for every rule.

use std::iter::successors;

use num_bigint::BigUint;

use super::algorithm::{Algorithm, FoundClass, Gives, Role};
use super::context::Context;
use crate::classes::count::Count;
use crate::classes::method::Method;
use crate::classes::quantity::Quantity;
use crate::classes::question::{FEW_CARDS, Goal};
use crate::classes::tables::{NodeGraph, Sweep};
use crate::estimate::searched_hand_bytes;
use crate::job::RunningJob;
use crate::rule::Setting;
use crate::search::{self, Ball, capacity};
use crate::{Error, Hand, Result, Rule};

/// A class is small if there are this many classes for each of its hands.
const CLASSES_FOR_A_HAND: u32 = 4;

/// The memory for each search that a forecast makes.
const FORECAST_BYTES: u64 = 20_000_000;

/// The fewest cards in a stretch of a large hand that is searched by itself.
const SHORTEST_STRETCH: usize = 8;

/// A class that is still small at this many cards is taken to stay so, and gets no forecast.
const MOST_FORECAST_CARDS: usize = 40;

#[derive(Default)]
pub(super) struct BySearch {
    /// The memory of the latest count.
    bytes: u64,
}

impl Algorithm for BySearch {
    fn objection_to(&self, _: &Rule) -> Option<&'static str> {
        None
    }

    fn gives(&self) -> Gives {
        Gives::OneClass
    }

    fn role(&self) -> Role {
        Role::Rival
    }

    /// Whether the class that is wanted is small, judging by a few cards, and has no diagram.
    fn suits_the_rule(&self, _: usize, context: &mut Context, job: &RunningJob) -> Result<bool> {
        if Method::Diagram.is_sound_for(context.question.rule) {
            return Ok(false);
        }
        let tally = match &mut context.few_cards {
            Some(tally) => tally,
            unknown => {
                let sweep = Sweep::new(context.question.rule, FEW_CARDS);
                unknown.insert(sweep.tally(&job.with_unlimited_memory())?)
            }
        };
        let hands = if context.question.figures.quantity == Quantity::Identity {
            &tally.identity
        } else {
            &tally.reversed
        };
        Ok(hands * CLASSES_FOR_A_HAND <= BigUint::from(tally.classes))
    }

    /// This is asked only about the class of a given hand.
    fn is_hopeless(&self, bytes: u64, context: &mut Context, job: &RunningJob) -> Result<bool> {
        let hand = context.question.hands[0];
        let rule = context.question.rule;
        if !search::has_few_moves(rule, hand.len()) {
            return Ok(true);
        }
        let most = capacity(hand.len(), bytes);
        if rule.setting() == Setting::AdjacentValues {
            return surely_exceeds(most, &hand.inverse(), &rule.with_free_ranks(), job);
        }
        surely_exceeds(most, hand, rule, job)
    }

    fn bytes(&self) -> u64 {
        self.bytes
    }

    /// A term needs nothing of the one before, whose size is found only for a forecast.
    fn prepare(&mut self, n: usize, context: &mut Context, job: &RunningJob) -> Result<()> {
        self.bytes = 0;
        if context.question.goal != Goal::Counts {
            return Ok(());
        }
        if let Some(size) = context.class_sizes.get(n) {
            self.bytes = size.saturating_mul(searched_hand_bytes(n));
        } else if n <= MOST_FORECAST_CARDS {
            self.count(n, context, job)?;
        }
        Ok(())
    }

    fn count(&mut self, n: usize, context: &mut Context, job: &RunningJob) -> Result<Count> {
        let rule = context.question.rule;
        let mut count = Count::blank(n, rule, Method::Search);
        let (hand, figure) = if context.question.figures.quantity == Quantity::Identity {
            (Hand::sorted(n), &mut count.identity)
        } else {
            (Hand::reversed(n), &mut count.reversed)
        };
        let size = whole_class(&hand, rule, job)?.len();
        self.bytes = size as u64 * searched_hand_bytes(n);
        *figure = Some(size.into());
        Ok(count)
    }

    fn class_of(&mut self, context: &mut Context, job: &RunningJob) -> Result<FoundClass> {
        whole_class(context.question.hands[0], context.question.rule, job).map(FoundClass::Searched)
    }

    fn connects(&mut self, context: &mut Context, job: &RunningJob) -> Result<bool> {
        let n = context.question.last;
        let hands = context.question.hands;
        let most = capacity(n, job.memory());
        let answer = search::can_reach(hands[0], hands[1], context.question.rule, most, job)?;
        answer.ok_or_else(|| outgrown(n, job))
    }
}

fn whole_class(hand: &Hand, rule: &Rule, job: &RunningJob) -> Result<Ball> {
    let most = capacity(hand.len(), job.memory());
    let class = search::whole_class(hand, rule, most, job)?;
    class.ok_or_else(|| outgrown(hand.len(), job))
}

/// The error for a search of `n` cards that has filled the job's memory.
fn outgrown(n: usize, job: &RunningJob) -> Error {
    let most = capacity(n, job.memory());
    let what = format!("this class of {n} cards has over {most} hands; a search of twice as many");
    Error::outgrown(what, job.memory())
}

/// Whether the class of `hand` can be shown to have more than `most` hands, without listing them.
///
/// The moves within one stretch of a hand do not disturb another stretch. So the class has at least as
/// many hands as the product of the stretches' own classes.
fn surely_exceeds(most: usize, hand: &Hand, rule: &Rule, job: &RunningJob) -> Result<bool> {
    // Short stretches are the quickest to search, and long ones give the best bound.
    let n = hand.len();
    let doubling = successors(Some(SHORTEST_STRETCH), |length| Some(2 * length));
    let short = doubling.take_while(|length| 3 * length < n);
    for length in short.chain([n.div_ceil(3), n.div_ceil(2)]) {
        let mut hands = 1usize;
        for stretch in hand.zero_based().chunks(length.max(1)) {
            hands = hands.saturating_mul(fewest_rearrangements(stretch, rule, job)?);
            if hands > most {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// A lower bound on the number of ways in which moves can rearrange some neighbouring cards.
fn fewest_rearrangements(cards: &[u32], rule: &Rule, job: &RunningJob) -> Result<usize> {
    // Closing the gaps between ranks would allow moves that the whole hand does not.
    let are_close = |a: &u32| {
        cards
            .iter()
            .all(|b| (a.abs_diff(*b) as usize) < cards.len())
    };
    if rule.needs_adjacent_values() && !cards.iter().all(are_close) {
        return Ok(1);
    }
    let most = capacity(cards.len(), job.memory().min(FORECAST_BYTES));
    match search::whole_class(&Hand::standardise(cards), rule, most, job)? {
        Some(class) => Ok(class.len()),
        None => Ok(most.max(1)),
    }
}
