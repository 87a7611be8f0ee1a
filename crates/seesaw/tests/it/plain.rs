//! The slow, obvious implementation that every fast path is compared with.
//!
//! It shares no code with the library: it reads a rule from its printed text, and a hand is a `Vec` of
//! cards from 1.

use std::collections::{BTreeSet, HashMap, VecDeque};

use itertools::Itertools;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use seesaw_swap::{Hand, Move, Rule};

/// A hand or a pattern, with its cards counted from 1.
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

/// Whether `hand` holds `pattern`. Its cards must be neighbours except after the places `gaps`, which
/// count from 1, and with `adjacent_values` they must have consecutive ranks.
pub fn holds(hand: &[u32], pattern: &Hand, gaps: &[usize], adjacent_values: bool) -> bool {
    for places in (0..hand.len()).combinations(pattern.len()) {
        let is_allowed = |gap: usize| gaps.contains(&gap) || places[gap] == places[gap - 1] + 1;
        if !(1..places.len()).all(is_allowed) {
            continue;
        }
        let found: Cards = places.iter().map(|&place| hand[place]).collect();
        let rising: Cards = found.iter().copied().sorted().collect();
        let wanted: Cards = pattern
            .cards()
            .map(|card| rising[card as usize - 1])
            .collect();
        let ranks_agree = !adjacent_values || rising.windows(2).all(|pair| pair[1] == pair[0] + 1);
        if found == wanted && ranks_agree {
            return true;
        }
    }
    false
}

/// One part of a rule: some patterns of one length, any of which may be turned into any other.
struct PlainPart {
    patterns: Vec<Cards>,
    /// For each gap between two cards of a pattern, whether those cards must be next to each other.
    must_touch: Vec<bool>,
}

impl PlainPart {
    /// Reads a part such as `123=321` or `13-2=31-2`. With `adjacent_places`, any two cards that have
    /// no dash between them must be next to each other.
    fn new(text: &str, adjacent_places: bool) -> Self {
        let mut patterns = Vec::new();
        for pattern in text.split('=') {
            patterns.push(pattern.chars().filter_map(|c| c.to_digit(10)).collect());
        }

        // Every pattern of a part has its dashes in the same gaps.
        let first_pattern = text.split('=').next().unwrap();
        let mut must_touch = Vec::new();
        for (symbol, next) in first_pattern.chars().tuple_windows() {
            if symbol != '-' {
                must_touch.push(adjacent_places && next != '-');
            }
        }
        Self {
            patterns,
            must_touch,
        }
    }

    /// The number of cards in each pattern.
    fn length(&self) -> usize {
        self.patterns[0].len()
    }

    /// Whether a pattern of this part may lie in these places.
    fn may_lie_in(&self, places: &[usize]) -> bool {
        if places.len() != self.length() {
            return false;
        }
        for gap in 0..places.len() - 1 {
            if places[gap] >= places[gap + 1] {
                return false;
            }
            if self.must_touch[gap] && places[gap] + 1 != places[gap + 1] {
                return false;
            }
        }
        true
    }
}

/// A rule, taken apart from its text.
pub struct PlainRule {
    parts: Vec<PlainPart>,
    /// Whether the cards of a move must be consecutive in rank.
    adjacent_values: bool,
}

impl PlainRule {
    pub fn new(rule: &Rule) -> Self {
        // A rule with dashes prints no setting.
        let text = rule.to_string();
        let (parts, setting) = text.split_once(' ').unwrap_or((&text, "dashes"));
        let adjacent_places = ["adjacent", "doubly-adjacent", "dashes"].contains(&setting);
        let adjacent_values = ["adjacent-values", "doubly-adjacent"].contains(&setting);
        let parts = parts
            .split(',')
            .map(|part| PlainPart::new(part, adjacent_places))
            .collect();
        Self {
            parts,
            adjacent_values,
        }
    }

    /// The hands that one move in exactly these places (from 0) can give.
    fn rewrites(&self, hand: &[u32], places: &[usize]) -> Vec<Cards> {
        let mut rising: Cards = places.iter().map(|&place| hand[place]).collect();
        rising.sort();
        let are_consecutive = rising.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        if self.adjacent_values && !are_consecutive {
            return Vec::new();
        }

        let mut rewrites = Vec::new();
        for part in &self.parts {
            if !part.may_lie_in(places) {
                continue;
            }
            // Lay the cards out in each pattern. If one of the results is the hand itself, then the
            // hand holds that pattern, and the other results are its moves.
            let mut layouts = Vec::new();
            for pattern in &part.patterns {
                let mut layout = hand.to_vec();
                for (&place, &letter) in places.iter().zip(pattern) {
                    layout[place] = rising[letter as usize - 1];
                }
                layouts.push(layout);
            }
            if layouts.iter().any(|layout| layout == hand) {
                layouts.retain(|layout| layout != hand);
                rewrites.extend(layouts);
            }
        }
        rewrites
    }

    /// The hands one move away.
    pub fn neighbours(&self, hand: &[u32]) -> BTreeSet<Cards> {
        let lengths: BTreeSet<usize> = self.parts.iter().map(PlainPart::length).collect();
        let mut neighbours = BTreeSet::new();
        for length in lengths {
            for places in (0..hand.len()).combinations(length) {
                neighbours.extend(self.rewrites(hand, &places));
            }
        }
        neighbours
    }

    /// The distance to every hand that `start` can reach, by breadth-first search.
    pub fn distances(&self, start: &Hand) -> HashMap<Cards, usize> {
        let mut distances = HashMap::from([(cards(start), 0)]);
        let mut queue = VecDeque::from([cards(start)]);
        while let Some(hand) = queue.pop_front() {
            let distance = distances[&hand];
            for next in self.neighbours(&hand) {
                if !distances.contains_key(&next) {
                    distances.insert(next.clone(), distance + 1);
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// The classes of `n` cards, in the order of their least members. Each lists its hands in order.
    pub fn classes(&self, n: usize) -> Vec<Vec<Cards>> {
        let mut unclassed: BTreeSet<Cards> = (1..=n as u32).permutations(n).collect();
        let mut classes = Vec::new();
        while let Some(least) = unclassed.pop_first() {
            // Every move can be undone, so a class is all the hands that any one of them can reach.
            let mut class = BTreeSet::from([least.clone()]);
            let mut unexplored = vec![least];
            while let Some(hand) = unexplored.pop() {
                for next in self.neighbours(&hand) {
                    if unclassed.remove(&next) {
                        class.insert(next.clone());
                        unexplored.push(next);
                    }
                }
            }
            classes.push(Vec::from_iter(class));
        }
        classes
    }

    /// Plays `moves`, asserting that each is legal, and returns the last hand.
    pub fn replay(&self, start: &Hand, moves: &[Move]) -> Hand {
        let mut hand = cards(start);
        for played in moves {
            let places: Vec<usize> = played.positions().map(|place| place - 1).collect();
            let mut next = hand.clone();
            for (&place, card) in places.iter().zip_eq(played.cards()) {
                next[place] = card;
            }
            assert!(
                self.rewrites(&hand, &places).contains(&next),
                "{played:?} is not a legal move"
            );
            hand = next;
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

    /// A number from 0 to `bound - 1`.
    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn hand(&mut self, n: usize) -> Hand {
        let mut cards: Cards = (1..=n as u32).collect();
        for place in 1..n {
            cards.swap(place, self.below(place + 1));
        }
        Hand::new(cards).unwrap()
    }

    /// A rule of one to three parts, of mixed lengths from 2 to 5, in any setting or with dashes.
    pub fn rule(&mut self) -> Rule {
        let setting = self.one_of(&[
            Some("anywhere"),
            Some("adjacent"),
            Some("adjacent-values"),
            Some("doubly-adjacent"),
            None,
        ]);
        let may_have_dashes = setting.is_none();
        let mut parts = Vec::new();
        for _ in 0..self.one_of(&[1, 2, 3]) {
            parts.push(self.part(may_have_dashes));
        }
        let parts = parts.join(",");
        match setting {
            Some(setting) => rule(&format!("{parts} {setting}")),
            None => rule(&parts),
        }
    }

    /// The text of a part that has two or three different patterns.
    fn part(&mut self, may_have_dashes: bool) -> String {
        let length = self.one_of(&[2, 3, 3, 3, 3, 3, 4, 4, 4, 5]);
        let mut after_each_card = vec![""; length];
        if may_have_dashes {
            for gap in &mut after_each_card[..length - 1] {
                *gap = self.one_of(&["-", ""]);
            }
        }

        let count = if length == 2 { 2 } else { self.one_of(&[2, 3]) };
        let mut patterns = Vec::new();
        while patterns.len() < count {
            let mut pattern = String::new();
            for (card, after) in self.hand(length).cards().zip(&after_each_card) {
                pattern += &format!("{card}{after}");
            }
            if !patterns.contains(&pattern) {
                patterns.push(pattern);
            }
        }
        patterns.join("=")
    }
}
