//! The seeded hands on which the solver is timed.

use seesaw_swap::game::deal::shuffled;
use seesaw_swap::{Hand, Job, Rule, census};

const SEED: u64 = 2012;

/// Random hands of `n` cards.
pub fn deals(n: usize, count: u64) -> impl Iterator<Item = Hand> {
    (0..count).map(move |index| shuffled(n, SEED, index))
}

/// Some hands, and the hand that each is to be turned into.
pub struct HandSet {
    /// The name of its row in the report.
    pub name: String,
    pub target: Hand,
    pub hands: Vec<Hand>,
}

impl HandSet {
    /// The sets for which shortest games are timed.
    pub fn all() -> Vec<Self> {
        vec![
            Self::random(13, 10_000),
            Self::random(52, 1000),
            Self::random(100, 1000),
            Self::random(200, 1000),
            Self::random(1000, 20),
            Self::shuffled_in_blocks(4),
            Self::shuffled_in_blocks(8),
            Self::shuffled_in_blocks(13),
            Self::regular(),
            Self::farthest_from(Hand::sorted(12), "sorted"),
            Self::farthest_from(shuffled(12, SEED, 0), "a random hand"),
        ]
    }

    fn random(n: usize, count: u64) -> Self {
        Self {
            name: format!("random, {n} cards"),
            target: Hand::sorted(n),
            hands: deals(n, count).collect(),
        }
    }

    fn shuffled_in_blocks(size: usize) -> Self {
        Self {
            name: format!("52 cards shuffled in blocks of {size}"),
            target: Hand::sorted(52),
            hands: (0..200).map(|seed| in_blocks(52, size, seed)).collect(),
        }
    }

    fn regular() -> Self {
        let rotated = (2..=52).chain([1]);
        let pairs_swapped = (1..=26).flat_map(|pair| [2 * pair, 2 * pair - 1]);
        Self {
            name: "52 cards: reversed, 23…1 and 2143…".to_owned(),
            target: Hand::sorted(52),
            hands: vec![
                Hand::reversed(52),
                Hand::new(rotated).unwrap(),
                Hand::new(pairs_swapped).unwrap(),
            ],
        }
    }

    fn farthest_from(target: Hand, target_name: &str) -> Self {
        let n = target.len();
        let request = census::Request::new(n, &Rule::seesaw())
            .start(target.clone())
            .farthest(5000);
        Self {
            name: format!("{n} cards, the farthest from {target_name}"),
            target,
            hands: request.run(&Job::new()).unwrap().farthest,
        }
    }
}

/// A hand whose cards are shuffled within runs of `size` places.
fn in_blocks(n: usize, size: usize, seed: u64) -> Hand {
    let mut cards = Vec::new();
    for first in (0..n).step_by(size) {
        let block = shuffled(size.min(n - first), seed, first as u64);
        cards.extend(block.cards().map(|card| card + first as u32));
    }
    Hand::new(cards).unwrap()
}
