//! Classes by union-find over all n! hands, which assumes nothing about the rule.
//!
//! It goes through the moves, not the hands. For each choice of cards for a pattern, it lays a hand from the
//! left in every way that holds them in the pattern's order, and keeps the lexicographic indices of the hands
//! before and after the move as it goes. Past the pattern's last place the two hands agree, so what remains is
//! two runs of consecutive indices.
//!
//! A task takes the hands that begin with the same few cards. Those are neighbours in the forest, and so
//! stay in the processor's cache while every move is made from them.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::forest::Forest;
use super::node_graph::{NodeGraph, Shape, keeps_first_card};
use super::sizes::Sizes;
use crate::classes::method::Method;
use crate::hand::lex::{self, factorial};
use crate::job::RunningJob;
use crate::rule::Pattern;
use crate::{Result, Rule};

/// The graph whose nodes are the hands of `n` cards, by their indices.
pub(in crate::classes) struct Sweep<'a> {
    rule: &'a Rule,
    n: usize,
    /// Each hand of n − 1 cards counts as a class of its own.
    sizes_below: Sizes,
}

impl<'a> Sweep<'a> {
    /// The sweep of `n` cards, from 1 up.
    pub(in crate::classes) fn new(rule: &'a Rule, n: usize) -> Self {
        Self {
            rule,
            n,
            sizes_below: Sizes::Ones(factorial(n - 1)),
        }
    }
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

    fn join(&self, first_cards: Range<usize>, forest: Forest, job: &RunningJob) -> Result<()> {
        let n = self.n;
        let weights: Vec<usize> = (0..n)
            .rev()
            .map(|later| factorial(later) as usize)
            .collect();
        let moves = moves(self.rule, n).collect_vec();
        let opening_cards = n
            .saturating_sub(CARDS_IN_A_TASK)
            .clamp(1, MOST_OPENING_CARDS);
        let openings = (0..n).permutations(opening_cards);
        let openings = openings
            .filter(|opening| first_cards.contains(&opening[0]))
            .collect_vec();
        job.spread(
            n,
            "sweeping",
            openings.len(),
            openings.iter(),
            |(), opening| {
                let mut allowed = [u32::MAX; lex::MAX_CARDS];
                for (allowed, card) in allowed.iter_mut().zip(opening) {
                    *allowed = 1 << card;
                }
                let edges = Edges {
                    forest,
                    weights: &weights,
                    allowed,
                    opening_cards,
                    first_index: first_cards.start * weights[0],
                };
                for letters in &moves {
                    job.check()?;
                    edges.join_all(letters);
                }
                Ok(())
            },
        )
    }
}

/// A task's hands differ only in their last so many cards, unless that would make too many tasks.
const CARDS_IN_A_TASK: usize = 8;
const MOST_OPENING_CARDS: usize = 4;

/// One card of a pattern, and what a move lays in its place.
struct Letter {
    before: usize,
    after: usize,
    /// Whether it must lie next to the letter before it.
    is_glued: bool,
    /// The cards that are not laid between the letter before it and this one.
    ///
    /// They could stand in for it in the very same move, which should be made only once. Under `123=132`,
    /// for example, any lower card to the left serves as the 1, so only the leftmost is used. A letter
    /// that moves, or that must have a neighbour, has none.
    stand_ins: u32,
}

/// The letters of each move by which a part's first pattern becomes another, with each choice of cards.
/// Joining each pattern to the first joins them all.
fn moves(rule: &Rule, n: usize) -> impl Iterator<Item = Vec<Letter>> {
    rule.parts().iter().flat_map(move |part| {
        let sets_of_cards = (0..n).combinations(part.cards()).filter(|cards| {
            let are_consecutive = cards[cards.len() - 1] - cards[0] < cards.len();
            are_consecutive || !rule.needs_adjacent_values()
        });
        iproduct!(sets_of_cards, &part.patterns[1..])
            .map(move |(cards, to)| letters(part.first(), to, &cards, n))
    })
}

/// The letters of the move that rearranges these rising `cards` from one pattern into another.
fn letters(from: &Pattern, to: &Pattern, cards: &[usize], n: usize) -> Vec<Letter> {
    let mut letters = Vec::new();
    for (at, (&rank, &new_rank)) in from.zero_based().iter().zip(to.zero_based()).enumerate() {
        let mut stand_ins = 0;
        if rank == new_rank && !from.is_glued_at(at + 1) && from.has_free_ranks() {
            let rank = rank as usize;
            let lowest = if rank == 0 { 0 } else { cards[rank - 1] + 1 };
            let end = cards.get(rank + 1).copied().unwrap_or(n);
            stand_ins = (1 << end) - (1 << lowest);
        }
        letters.push(Letter {
            before: cards[rank as usize],
            after: cards[new_rank as usize],
            is_glued: from.is_glued_at(at),
            stand_ins,
        });
    }
    letters
}

/// One value for the hand before a move, and one for the hand after it.
type BeforeAndAfter<T> = [T; 2];

/// The first cards of the hands before and after a move.
#[derive(Clone, Copy)]
struct Laid {
    /// The number of cards.
    places: usize,
    /// The cards outside the pattern that are still to be laid, as bits.
    others: u32,
    /// All the cards that are still to be laid.
    unlaid: BeforeAndAfter<u32>,
    /// The index of the first hand that begins so.
    indices: BeforeAndAfter<usize>,
}

/// The moves from the hands of one task.
struct Edges<'a> {
    forest: Forest<'a>,
    /// For each place, the number of ways to fill those after it.
    weights: &'a [usize],
    /// For each place, the cards that the task's hands may have there.
    allowed: [u32; lex::MAX_CARDS],
    /// The number of places that the task fixes.
    opening_cards: usize,
    /// The index of the forest's first hand. It has no nodes for those that begin with a lower card.
    first_index: usize,
}

impl Edges<'_> {
    /// Joins each hand that holds these letters to the hand that their move gives.
    fn join_all(&self, letters: &[Letter]) {
        let all_cards = (1 << self.weights.len()) - 1;
        let mut nothing = Laid {
            places: 0,
            others: all_cards,
            unlaid: [all_cards; 2],
            indices: [0; 2],
        };
        for letter in letters {
            nothing.others ^= 1 << letter.before;
        }
        self.lay_on(nothing, letters);
    }

    /// Lays the rest of the `letters`, and the other cards before and among them, in every way.
    fn lay_on(&self, laid: Laid, letters: &[Letter]) {
        let allowed = self.allowed[laid.places];
        let mut untried = laid.others & allowed;
        if let [letter, later @ ..] = letters {
            if allowed & (1 << letter.before) != 0 {
                self.go_on(self.with(laid, [letter.before, letter.after]), later);
            }
            if letter.is_glued {
                return;
            }
            untried &= !letter.stand_ins;
        }
        while untried != 0 {
            let card = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            let mut next = self.with(laid, [card; 2]);
            next.others ^= 1 << card;
            self.go_on(next, letters);
        }
    }

    /// Lays more cards or, once the pattern and the task's opening are complete, joins the two runs of hands.
    #[inline(always)]
    fn go_on(&self, laid: Laid, letters: &[Letter]) {
        if !letters.is_empty() || laid.places < self.opening_cards {
            return self.lay_on(laid, letters);
        }
        let [before, after] = laid.indices.map(|index| index - self.first_index);
        for rest in 0..self.weights[laid.places - 1] {
            self.forest
                .join_likely_siblings(before + rest, after + rest);
        }
    }

    /// What is laid, with one more card in each hand.
    #[inline(always)]
    fn with(&self, mut laid: Laid, cards: BeforeAndAfter<usize>) -> Laid {
        for (side, card) in cards.into_iter().enumerate() {
            let lower_cards = laid.unlaid[side] & ((1 << card) - 1);
            laid.indices[side] += lower_cards.count_ones() as usize * self.weights[laid.places];
            laid.unlaid[side] ^= 1 << card;
        }
        laid.places += 1;
        laid
    }
}
