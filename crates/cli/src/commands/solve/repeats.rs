//! Small hands, which recur in a long file: a million deals of eight cards hold only 40,320 hands.
//!
//! Each is solved and put into words once. Later lines with the same hand get a copy of those words.

use std::collections::HashSet;

use seesaw_swap::solve::Solution;
use seesaw_swap::{Hand, Job, Rule};

/// The most cards in a hand whose answer is kept.
const MAX_CARDS: usize = 8;

/// The number of hands of up to that many cards.
const HANDS: u64 = 46_234;

/// A generous size for a printed answer with its game, apart from the rule.
const ANSWER_BYTES: u64 = 4096;

/// A small hand: its number of cards, and its index.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct SmallHand(u8, u16);

impl SmallHand {
    fn of(hand: &Hand) -> Option<Self> {
        if hand.len() > MAX_CARDS {
            return None;
        }
        let index = hand.lex_index()?;
        Some(Self(hand.len() as u8, index as u16))
    }
}

/// The small hands whose answers the printer has been told to keep.
pub struct Repeats {
    kept: HashSet<SmallHand>,
    has_room: bool,
}

impl Repeats {
    /// Nothing is kept unless all the answers would fit in a third of the job's memory.
    pub fn new(rule: &Rule, job: &Job) -> Self {
        let answer_bytes = ANSWER_BYTES + rule.to_string().len() as u64;
        Self {
            kept: HashSet::new(),
            has_room: HANDS * answer_bytes <= job.memory() / 3,
        }
    }

    /// The name under which the answer for `hand` is kept, if it is.
    pub fn find(&self, hand: &Hand) -> Option<SmallHand> {
        SmallHand::of(hand).filter(|small| self.kept.contains(small))
    }

    /// The name under which to keep this answer, if any. One that a budget cut short may differ next time.
    pub fn keep(&mut self, solution: &Solution) -> Option<SmallHand> {
        if !self.has_room || solution.ran_out.is_some() {
            return None;
        }
        let small = SmallHand::of(&solution.hand)?;
        self.kept.insert(small);
        Some(small)
    }
}
