//! Classes by union-find over all n! hands, which assumes nothing about the rule.
//!
//! It goes through the moves, not the hands: for each choice of places and of cards for a pattern, it lays
//! the other cards in every way, and keeps the lexicographic indices of the hands before and after the move
//! as it goes. Past the pattern's last place the two hands agree, so what remains is two runs of
//! consecutive indices.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::forest::Forest;
use super::method::Method;
use super::node_graph::{NodeGraph, Shape, keeps_first_card};
use super::running::RunningJob;
use super::sizes::Sizes;
use crate::hand::lex::{self, factorial};
use crate::{Result, Rule};

/// The graph whose nodes are the hands of `n` cards, by their indices.
pub(super) struct Sweep<'a> {
    rule: &'a Rule,
    n: usize,
    /// Each hand of n − 1 cards counts as a class of its own.
    sizes_below: Sizes,
}

impl<'a> Sweep<'a> {
    /// The sweep of `n` cards, from 1 up.
    pub(super) fn new(rule: &'a Rule, n: usize) -> Result<Self> {
        Method::Sweep.require_sound(rule)?;
        Ok(Self {
            rule,
            n,
            sizes_below: Sizes::Ones(factorial(n - 1)),
        })
    }
}

/// The rising lists of numbers below `n` that have one gap for each of `consecutive`, and whose numbers
/// differ by 1 across each gap for which it is true.
fn rising_lists(n: usize, consecutive: &[bool]) -> Vec<Vec<usize>> {
    let is_allowed = |list: &Vec<usize>| {
        let mut gaps = list.windows(2).zip(consecutive);
        gaps.all(|(pair, &consecutive)| !consecutive || pair[1] == pair[0] + 1)
    };
    (0..n)
        .combinations(consecutive.len() + 1)
        .filter(is_allowed)
        .collect()
}

impl NodeGraph for Sweep<'_> {
    fn method(&self) -> Method {
        Method::Sweep
    }

    fn shape(&self) -> Shape {
        Shape {
            n: self.n,
            slots: 1,
            below: self.sizes_below.len(),
            by_card: keeps_first_card(self.rule),
        }
    }

    fn sizes_below(&self) -> &Sizes {
        &self.sizes_below
    }

    fn reversed_below(&self) -> usize {
        (self.sizes_below.len() - 1) as usize
    }

    fn bytes_held(&self) -> u64 {
        0
    }

    fn join(&self, first_cards: Range<usize>, forest: Forest, job: RunningJob) -> Result<()> {
        let n = self.n;
        let weights: Vec<usize> = (0..n)
            .rev()
            .map(|later| factorial(later) as usize)
            .collect();
        let all_cards: u32 = (1 << n) - 1;
        for part in self.rule.parts() {
            let sets_of_places = rising_lists(n, &part.glued);
            let sets_of_cards = rising_lists(
                n,
                &vec![self.rule.needs_adjacent_values(); part.glued.len()],
            );
            // Joining each pattern to the first joins them all.
            let from = part.patterns[0].zero_based();
            let other_patterns = &part.patterns[1..];
            let tasks = iproduct!(&sets_of_places, &sets_of_cards, other_patterns);
            let total = sets_of_places.len() * sets_of_cards.len() * other_patterns.len();
            job.spread(n, "sweeping", total, tasks, |(), (places, cards, to)| {
                let to = to.zero_based();
                let mut laid = [None; lex::MAX_CARDS];
                let mut others = all_cards;
                for (at, &place) in places.iter().enumerate() {
                    laid[place] = Some([cards[from[at] as usize], cards[to[at] as usize]]);
                    others ^= 1 << cards[at];
                }
                let edges = Edges {
                    forest,
                    laid: &laid[..=places[places.len() - 1]],
                    weights: &weights,
                    first_cards: &first_cards,
                };
                edges.fill_from(0, others, [all_cards; 2], [0; 2]);
                Ok(())
            })?;
        }
        Ok(())
    }
}

/// One value for the hand before a move, and one for the hand after it.
type BeforeAndAfter<T> = [T; 2];

/// The moves that rearrange given cards in given places.
struct Edges<'a> {
    forest: Forest<'a>,
    /// The pattern's cards at each place, as far as its last.
    laid: &'a [Option<BeforeAndAfter<usize>>],
    /// For each place, the number of ways to fill those after it.
    weights: &'a [usize],
    /// The first cards of the hands that the forest holds.
    first_cards: &'a Range<usize>,
}

impl Edges<'_> {
    /// Fills the places from `place` on in every way, and joins each pair of hands.
    ///
    /// `unlaid` is the set of cards still to be laid, as bits, and `others` is those of them that are
    /// outside the pattern. `indices` is the first node that begins with the cards laid so far.
    fn fill_from(
        &self,
        place: usize,
        others: u32,
        unlaid: BeforeAndAfter<u32>,
        indices: BeforeAndAfter<usize>,
    ) {
        let lay = |cards: BeforeAndAfter<usize>, others: u32| {
            if place == 0 && !self.first_cards.contains(&cards[0]) {
                return;
            }
            // The forest has no nodes for the hands that begin with a lower card than its first.
            let skipped = if place == 0 {
                self.first_cards.start
            } else {
                0
            };
            let next_index = |side: usize| {
                let lower_cards = unlaid[side] & ((1 << cards[side]) - 1);
                indices[side] + (lower_cards.count_ones() as usize - skipped) * self.weights[place]
            };
            let before = next_index(0);
            let after = next_index(1);
            if place + 1 < self.laid.len() {
                let unlaid = [unlaid[0] ^ (1 << cards[0]), unlaid[1] ^ (1 << cards[1])];
                self.fill_from(place + 1, others, unlaid, [before, after]);
            } else {
                for rest in 0..self.weights[place] {
                    self.forest.join(before + rest, after + rest);
                }
            }
        };
        if let Some(cards) = self.laid[place] {
            return lay(cards, others);
        }
        let mut untried = others;
        while untried != 0 {
            let card = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            lay([card; 2], others ^ (1 << card));
        }
    }
}
