//! The slow, obvious implementation that every fast path is compared with.
//!
//! It shares no code with the library: it reads a rule from its printed text, and a hand is a `Vec` of
//! cards from 1.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use itertools::Itertools;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use seesaw_swap::{Hand, Move, Rule};

pub type Cards = Vec<u32>;

pub fn cards(hand: &Hand) -> Cards {
    hand.cards().collect()
}

pub fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

pub fn rule(text: &str) -> Rule {
    text.parse().unwrap()
}

/// A rule, taken apart from its text.
pub struct PlainRule {
    /// Each part's patterns, and for each gap between two of their cards whether it must be empty.
    parts: Vec<(Vec<Cards>, Vec<bool>)>,
    consecutive_ranks: bool,
}

impl PlainRule {
    pub fn new(rule: &Rule) -> Self {
        let text = rule.to_string();
        let (parts, setting) = text.split_once(' ').unwrap_or((&text, "dashes"));
        let part = |part: &str| {
            let patterns = part
                .split('=')
                .map(|p| p.chars().filter_map(|c| c.to_digit(10)).collect())
                .collect();
            let gaps = part
                .split('=')
                .next()
                .unwrap()
                .chars()
                .tuple_windows()
                .filter(|&(card, _)| card != '-');
            let tight = |(_, next)| {
                ["adjacent", "doubly-adjacent", "dashes"].contains(&setting) && next != '-'
            };
            (patterns, gaps.map(tight).collect())
        };
        let consecutive_ranks = ["adjacent-values", "doubly-adjacent"].contains(&setting);
        Self {
            parts: parts.split(',').map(part).collect(),
            consecutive_ranks,
        }
    }

    /// The hands that one move in exactly these places (from 0) can give.
    fn rewrites(&self, hand: &[u32], places: &[usize]) -> Vec<Cards> {
        let rising: Cards = places.iter().map(|&place| hand[place]).sorted().collect();
        let lay = |pattern: &Cards| {
            let mut next = hand.to_vec();
            places
                .iter()
                .zip(pattern)
                .for_each(|(&place, &letter)| next[place] = rising[letter as usize - 1]);
            next
        };
        let allowed = |tight: &Vec<bool>| {
            tight.len() + 1 == places.len()
                && places
                    .windows(2)
                    .zip(tight)
                    .all(|(pair, &tight)| pair[1] == pair[0] + 1 || !tight && pair[1] > pair[0])
                && (!self.consecutive_ranks || rising.windows(2).all(|pair| pair[1] == pair[0] + 1))
        };
        let parts = self
            .parts
            .iter()
            .filter(|(patterns, tight)| allowed(tight) && patterns.iter().any(|p| lay(p) == hand));
        parts
            .flat_map(|(patterns, _)| patterns.iter().map(lay))
            .filter(|next| next != hand)
            .collect()
    }

    /// The hands one move away.
    pub fn neighbours(&self, hand: &[u32]) -> BTreeSet<Cards> {
        let lengths = self
            .parts
            .iter()
            .map(|(patterns, _)| patterns[0].len())
            .unique();
        lengths
            .flat_map(|k| (0..hand.len()).combinations(k))
            .flat_map(|at| self.rewrites(hand, &at))
            .collect()
    }

    /// The distance to every hand that `start` can reach, by breadth-first search.
    pub fn distances(&self, start: &Hand) -> HashMap<Cards, usize> {
        let mut distances = HashMap::from([(cards(start), 0)]);
        let mut queue = VecDeque::from([(cards(start), 0)]);
        while let Some((hand, distance)) = queue.pop_front() {
            for next in self.neighbours(&hand) {
                distances.entry(next.clone()).or_insert_with(|| {
                    queue.push_back((next, distance + 1));
                    distance + 1
                });
            }
        }
        distances
    }

    /// Each class in order, and the classes in the order of their least members.
    pub fn classes(&self, n: usize) -> Vec<Vec<Cards>> {
        let hands = (1..=n as u32).permutations(n).collect_vec();
        let mut parents = (0..hands.len()).collect_vec();
        let root = |parents: &[usize], mut at: usize| {
            while parents[at] != at {
                at = parents[at];
            }
            at
        };
        for (at, hand) in hands.iter().enumerate() {
            for next in self.neighbours(hand) {
                let (a, b) = (
                    root(&parents, at),
                    root(&parents, hands.binary_search(&next).unwrap()),
                );
                parents[a.max(b)] = a.min(b);
            }
        }
        let mut classes = BTreeMap::<usize, Vec<Cards>>::new();
        hands
            .into_iter()
            .enumerate()
            .for_each(|(at, hand)| classes.entry(root(&parents, at)).or_default().push(hand));
        classes.into_values().collect()
    }

    /// Plays `moves`, asserting that each is legal, and returns the last hand.
    pub fn replay(&self, start: &Hand, moves: &[Move]) -> Hand {
        let mut hand = cards(start);
        for played in moves {
            let places: Vec<usize> = played.positions().map(|place| place - 1).collect();
            let laid = |next: &Cards| places.iter().map(|&place| next[place]).eq(played.cards());
            hand = self
                .rewrites(&hand, &places)
                .into_iter()
                .find(laid)
                .expect("the move is legal");
        }
        Hand::new(hand).unwrap()
    }
}

/// Seeded hands and rules.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn hand(&mut self, n: usize) -> Hand {
        let mut cards: Cards = (1..=n as u32).collect();
        (1..n).for_each(|place| cards.swap(place, self.below(place + 1)));
        Hand::new(cards).unwrap()
    }

    /// One to three parts, of mixed lengths from 2 to 5, in any setting or with dashes.
    pub fn rule(&mut self) -> Rule {
        let setting = [
            "anywhere",
            "adjacent",
            "adjacent-values",
            "doubly-adjacent",
            "",
        ][self.below(5)];
        let parts = (0..1 + self.below(3)).map(|_| {
            let k = [2, 3, 3, 3, 3, 3, 4, 4, 4, 5][self.below(10)];
            let dash = |at| {
                if at + 1 < k && setting.is_empty() && self.below(2) == 0 {
                    "-"
                } else {
                    ""
                }
            };
            let dashes: Vec<&str> = (0..k).map(dash).collect();
            let count = if k == 2 { 2 } else { 2 + self.below(2) };
            let patterns = std::iter::repeat_with(|| self.hand(k)).unique().take(count);
            patterns
                .map(|p| {
                    p.cards()
                        .zip(&dashes)
                        .map(|(card, dash)| format!("{card}{dash}"))
                        .join("")
                })
                .join("=")
        });
        rule(format!("{} {setting}", { parts }.join(",")).trim())
    }
}
