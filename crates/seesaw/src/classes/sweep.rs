//! Classes by union-find over all n! hands, which assumes nothing about the rule.
//!
//! It goes through the moves, not the hands: for each choice of places and of cards for a pattern, it lays
//! the other cards in every way, and keeps the numbers of the hands before and after the move as it goes.
//! Past the pattern's last place the two hands agree, so what remains is two runs of consecutive numbers.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::Method;
use super::effort::Effort;
use super::forest::Forest;
use super::level::{Shape, Step, keeps_first_card};
use super::sizes::Sizes;
use crate::hand::lex::{self, factorial};
use crate::{Hand, Result, Rule};

pub(super) struct Sweep<'a> {
    rule: &'a Rule,
    n: usize,
    rests: Sizes,
}

impl<'a> Sweep<'a> {
    /// The sweep of `n` cards, from 1 up.
    pub(super) fn new(rule: &'a Rule, n: usize) -> Self {
        Self {
            rule,
            n,
            rests: Sizes::Ones(factorial(n - 1)),
        }
    }
}

impl Step for Sweep<'_> {
    fn method(&self) -> Method {
        Method::Sweep
    }

    fn shape(&self) -> Shape {
        Shape {
            n: self.n,
            slots: 1,
            below: self.rests.len(),
            by_card: keeps_first_card(self.rule),
        }
    }

    fn below(&self) -> (&Sizes, usize) {
        (&self.rests, (self.rests.len() - 1) as usize)
    }

    fn held(&self) -> u64 {
        0
    }

    fn join(&self, cards: Range<usize>, forest: Forest, effort: Effort) -> Result<()> {
        let n = self.n;
        let weights: Vec<usize> = (0..n)
            .rev()
            .map(|later| factorial(later) as usize)
            .collect();
        let choose = |k, tight: &dyn Fn(usize) -> bool| -> Vec<Vec<usize>> {
            (0..n)
                .combinations(k)
                .filter(|set| (1..k).all(|i| !tight(i - 1) || set[i] == set[i - 1] + 1))
                .collect()
        };
        for part in self.rule.parts() {
            let places = choose(part.cards(), &|gap| part.glued[gap]);
            let sets = choose(part.cards(), &|_| self.rule.needs_adjacent_values());
            let tasks = iproduct!(&places, &sets, &part.patterns[1..]);
            let total = places.len() * sets.len() * (part.patterns.len() - 1);
            effort.spread((n, "sweeping"), total, tasks, |(), (places, set, to)| {
                let mut laid = [None; lex::MAX_CARDS];
                for (at, &place) in places.iter().enumerate() {
                    laid[place] = Some(
                        [&part.patterns[0], to].map(|p: &Hand| set[p.zero_based()[at] as usize]),
                    );
                }
                let others = (0..n)
                    .filter(|card| !set.contains(card))
                    .map(|card| 1 << card)
                    .sum();
                let laid = &laid[..=places[places.len() - 1]];
                let edges = Edges {
                    forest,
                    laid,
                    weights: &weights,
                    first_cards: &cards,
                };
                edges.walk(0, others, [(1 << n) - 1; 2], [0; 2]);
                Ok(())
            })?;
        }
        Ok(())
    }
}

/// The moves that rearrange given cards in given places. Each pair is (before, after).
struct Edges<'a> {
    forest: Forest<'a>,
    /// The pattern's cards at each place, as far as its last.
    laid: &'a [Option<[usize; 2]>],
    /// For each place, the number of ways to fill those after it.
    weights: &'a [usize],
    first_cards: &'a Range<usize>,
}

impl Edges<'_> {
    /// Fills the places from `place` on. `others` and `unlaid` are sets of cards still to be laid: those
    /// outside the pattern, and all.
    fn walk(&self, place: usize, others: u32, unlaid: [u32; 2], numbers: [usize; 2]) {
        let lay = |cards: [usize; 2], others| {
            if place == 0 && !self.first_cards.contains(&cards[0]) {
                return;
            }
            let skipped = if place == 0 {
                self.first_cards.start
            } else {
                0
            };
            let lower = |side: usize| {
                (unlaid[side] & ((1 << cards[side]) - 1)).count_ones() as usize - skipped
            };
            let [from, to] = [0, 1].map(|side| numbers[side] + lower(side) * self.weights[place]);
            if place + 1 < self.laid.len() {
                self.walk(
                    place + 1,
                    others,
                    [0, 1].map(|side| unlaid[side] ^ 1 << cards[side]),
                    [from, to],
                );
            } else {
                (0..self.weights[place]).for_each(|rest| self.forest.join(from + rest, to + rest));
            }
        };
        if let Some(cards) = self.laid[place] {
            return lay(cards, others);
        }
        let mut untried = others;
        while untried != 0 {
            let card = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            lay([card; 2], others ^ 1 << card);
        }
    }
}
