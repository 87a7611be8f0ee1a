//! Knuth–Bendix completion, for patterns that are adjacent, anywhere or with dashes.
//!
//! Two occurrences that share no card do not disturb each other. So each class has one normal form
//! once each of the rule's moves, and each overlap of two patterns, leads to only one. Where one leads
//! to two, a reduction from the greater to the lesser is added. An overlap is no shorter than its
//! patterns, so the lengths are settled in turn: having settled n cards, the system is exact for hands
//! of up to n.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::equivalences::Equivalences;
use super::order::Order;
use super::overlaps::{Overlap, Overlaps, Visitor};
use super::reduction::{MOST_REDUCTIONS, Reduction, too_many_reductions};
use super::row::{self, Bits, Cards, Row};
use super::trie::Trie;
use crate::job::RunningJob;
use crate::job::lock;
use crate::rule::{Part, Setting};
use crate::{Error, Hand, Result, Rule};

/// A thread counts its steps, and looks at the clock, after this many.
const STEPS_BETWEEN_CHECKS: u64 = 1 << 16;

/// The memory for each card of a reduction. Most of it is the node that the card may add to the trie.
const BYTES_FOR_A_CARD: u64 = 200;

/// The rewriting system of one rule in one order, as far as it has been built.
pub(super) struct Completion {
    /// The rule, or its inverse.
    rule: Rule,
    /// The setting of the rule itself. Under `adjacent-values` the rows are the inverses of hands, which
    /// turns that into `adjacent`.
    setting: Setting,
    order: Order,
    reductions: Vec<RowReduction>,
    /// The reductions' patterns, numbered by their positions in that list.
    patterns: Trie,
    /// The system is exact up to this many cards.
    settled: usize,
    /// The number of systems that are being built side by side. Each may grow as large as this one.
    systems: usize,
}

struct RowReduction {
    pattern: Row,
    least: Cards,
}

/// Which cards of a row are glued. The fewer there are, the earlier it sorts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Glue {
    count: u32,
    places: Bits,
}

impl Glue {
    fn new(places: Bits) -> Self {
        let count = places.count_ones();
        Self { count, places }
    }
}

/// The cards of a row, which sort in the system's order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct OrderedCards {
    key: Hand,
    cards: Cards,
}

/// The normal forms of one length that are equivalent, and so call for new reductions.
type Equations = BTreeMap<Glue, Equivalences<OrderedCards>>;

/// What all threads share while one length is settled.
#[derive(Clone, Copy)]
struct Round<'a> {
    length: usize,
    equations: &'a Mutex<Equations>,
    /// The limit on the job's steps, once the round has found a new pattern.
    steps_with_new_patterns: u64,
    job: &'a RunningJob<'a>,
}

impl Completion {
    /// The system with no reductions. A doubly adjacent rule has a completion of its own.
    pub(super) fn new(rule: &Rule, order: Order, systems: usize) -> Self {
        Self {
            setting: rule.setting(),
            rule: rule.with_free_ranks(),
            order,
            reductions: Vec::new(),
            patterns: Trie::new(),
            settled: 0,
            systems,
        }
    }

    pub(super) fn reductions(&self) -> Vec<Reduction> {
        let mut reductions = Vec::new();
        for RowReduction { pattern, least } in &self.reductions {
            let cards = self.hand(&pattern.cards);
            let least = self.hand(least);
            reductions.push(Reduction::new(
                cards,
                least,
                &pattern.dashes(),
                self.setting,
            ));
        }
        reductions
    }

    /// Settles one more card. After an error the system can go no further.
    pub(super) fn advance(&mut self, steps_with_new_patterns: u64, job: &RunningJob) -> Result<()> {
        let length = self.settled + 1;
        if length > row::MAX_CARDS {
            return Err(Error::Limit(format!(
                "a rewriting system that is not complete goes up to {} cards",
                row::MAX_CARDS
            )));
        }
        let equations = Mutex::default();
        let round = Round {
            length,
            equations: &equations,
            steps_with_new_patterns,
            job,
        };
        for part in self.rule.parts() {
            if part.cards() == length {
                self.equate_patterns_of(part, round)?;
            }
        }
        self.equate_overlaps(0, round)?;

        // A reduction also serves the rows that have more glue, so those with the least come first.
        // It can overlap others within its own length, but only in a row with more glue than it has.
        loop {
            let Some((glue, equivalences)) = lock(&equations).pop_first() else {
                break;
            };
            let first_new = self.reductions.len();
            self.add_reductions(glue, &equivalences, round)?;
            if self.rule.setting().has_dashes() {
                self.equate_overlaps(first_new, round)?;
            }
        }
        self.settled = length;
        Ok(())
    }

    fn equate_patterns_of(&self, part: &Part, round: Round) -> Result<()> {
        let mut worker = Worker::new(self, round);
        for other in &part.patterns[1..] {
            worker.equate(Row::of(part.first()), Row::of(other))?;
        }
        worker.count_steps()
    }

    /// Rewrites both ways each overlap of this round's length that has a reduction from `first_new` on.
    fn equate_overlaps(&self, first_new: usize, round: Round) -> Result<()> {
        let numbers = first_new..self.reductions.len();
        let (length, total) = (round.length, numbers.len());
        // The longest patterns take the most work, so they are begun first.
        let tasks = numbers.rev();
        round
            .job
            .spread(length, "overlaps", total, tasks, |(), number| {
                let first = &self.reductions[number];
                let mut worker = Worker::new(self, round);
                for second in &self.reductions[..=number] {
                    let cards = first.pattern.len() + second.pattern.len();
                    if cards <= length {
                        continue;
                    }
                    let overlaps = Overlaps {
                        first: &first.pattern,
                        second: &second.pattern,
                        patterns: &self.patterns,
                    };
                    let mut pair = Pair {
                        first,
                        second,
                        worker: &mut worker,
                    };
                    overlaps.sharing(cards - length, &mut pair)?;
                }
                worker.count_steps()
            })
    }

    /// Adds the reductions that take each of some equivalent rows to the least of them.
    fn add_reductions(
        &mut self,
        glue: Glue,
        equivalences: &Equivalences<OrderedCards>,
        round: Round,
    ) -> Result<()> {
        let glued = glue.places;
        // The reductions with less glue that have been added since may rewrite these rows further.
        let mut steps = 0;
        let mut remaining = Equivalences::default();
        for (greater, lesser) in equivalences.reductions() {
            let [greater, lesser] = [greater.cards, lesser.cards].map(|cards| {
                let normal = self.normal_form(Row { cards, glued }, &mut steps);
                self.ordered(normal.cards)
            });
            remaining.join(&greater, &lesser);
        }
        round.job.spend(steps)?;
        for (greater, lesser) in remaining.reductions() {
            let pattern = Row {
                cards: greater.cards,
                glued,
            };
            self.patterns.insert(&pattern, self.reductions.len());
            self.reductions.push(RowReduction {
                pattern,
                least: lesser.cards,
            });
        }
        Ok(())
    }

    /// Rewrites `row` until it holds no pattern.
    fn normal_form(&self, mut row: Row, steps: &mut u64) -> Row {
        while let Some(found) = self.patterns.find(&row, |_| true, steps) {
            row.rearrange(found.places, &self.reductions[found.pattern].least);
        }
        row
    }

    /// The hand that these cards stand for.
    fn hand(&self, cards: &[u8]) -> Hand {
        let hand = Hand::from_zero_based(cards);
        if self.setting == Setting::AdjacentValues {
            hand.inverse()
        } else {
            hand
        }
    }

    fn ordered(&self, cards: Cards) -> OrderedCards {
        let key = self.order.key(&self.hand(&cards));
        OrderedCards { key, cards }
    }
}

/// One thread's share of a round.
struct Worker<'a> {
    system: &'a Completion,
    round: Round<'a>,
    /// The steps that have not yet been charged to the job.
    steps: u64,
}

impl<'a> Worker<'a> {
    /// What recording an equation costs.
    const STEPS_FOR_AN_EQUATION: u64 = 300;

    fn new(system: &'a Completion, round: Round<'a>) -> Self {
        Self {
            system,
            round,
            steps: 0,
        }
    }

    fn count_steps(&mut self) -> Result<()> {
        self.round.job.spend(self.steps)?;
        self.steps = 0;
        Ok(())
    }

    /// Records that two rows with the same glue are equivalent, unless the system shows that already.
    fn equate(&mut self, a: Row, b: Row) -> Result<()> {
        let a = self.system.normal_form(a, &mut self.steps);
        let b = self.system.normal_form(b, &mut self.steps);
        if a == b {
            return Ok(());
        }
        self.round
            .job
            .limit_steps(self.round.steps_with_new_patterns);
        self.steps += Self::STEPS_FOR_AN_EQUATION;
        let glue = Glue::new(a.glued);
        let a = self.system.ordered(a.cards);
        let b = self.system.ordered(b.cards);
        let mut equations = lock(self.round.equations);
        equations.entry(glue).or_default().join(&a, &b);

        let waiting: usize = equations.values().map(Equivalences::reducible).sum();
        let reductions = self.system.reductions.len() + waiting;
        let length = self.round.length;
        if reductions > MOST_REDUCTIONS {
            return Err(too_many_reductions(length));
        }
        let needs = (self.system.systems * reductions * length) as u64 * BYTES_FOR_A_CARD;
        let what = || format!("rewriting {length} cards");
        self.round.job.require_memory(needs, what)
    }
}

/// Two reductions whose overlaps are being rewritten.
struct Pair<'a, 'w> {
    first: &'a RowReduction,
    second: &'a RowReduction,
    worker: &'w mut Worker<'a>,
}

impl Visitor for Pair<'_, '_> {
    fn visit(&mut self, overlap: &Overlap) -> Result<()> {
        let mut by_first = overlap.row.clone();
        by_first.rearrange(overlap.first, &self.first.least);
        let mut by_second = overlap.row.clone();
        by_second.rearrange(overlap.second, &self.second.least);
        self.worker.equate(by_first, by_second)
    }

    fn spend(&mut self, steps: u64) -> Result<()> {
        self.worker.steps += steps;
        if self.worker.steps >= STEPS_BETWEEN_CHECKS {
            self.worker.count_steps()?;
        }
        Ok(())
    }
}
