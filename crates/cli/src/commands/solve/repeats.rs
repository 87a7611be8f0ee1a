//! Small hands, which recur in a long file: a million deals of eight cards hold only 40,320 hands.
//!
//! Each is solved and put into words once. Later lines with the same hand get a copy of those words.

use seesaw_swap::report::Rendered;
use seesaw_swap::solve::Solution;
use seesaw_swap::{Hand, Job, Rule};

/// For each number of cards whose answers are kept, how many hands have fewer.
const SHORTER_HANDS: [usize; 9] = [0, 1, 2, 4, 10, 34, 154, 874, 5914];

/// The number of hands of up to eight cards.
const HANDS: usize = 46_234;

/// A generous size for a printed answer with its game, apart from the rule.
const ANSWER_BYTES: u64 = 4096;

/// A small hand, by its place among all of them.
#[derive(Debug, Clone, Copy)]
pub struct SmallHand(usize);

impl SmallHand {
    fn of(hand: &Hand) -> Option<Self> {
        let shorter_hands = SHORTER_HANDS.get(hand.len())?;
        Some(Self(shorter_hands + hand.lex_index()? as usize))
    }
}

/// The printed answers that are kept.
#[derive(Default)]
pub struct KeptAnswers(Vec<Option<Rendered>>);

impl KeptAnswers {
    pub fn insert(&mut self, small: SmallHand, answer: Rendered) {
        self.0.resize(HANDS, None);
        self.0[small.0] = Some(answer);
    }

    /// The answer for a hand that [`Repeats::find`] has found.
    pub fn get(&self, small: SmallHand) -> &Rendered {
        let answer = self.0[small.0].as_ref();
        answer.expect("a hand is repeated only after its answer is kept")
    }
}

/// The small hands whose answers the printer has been told to keep.
pub struct Repeats {
    is_kept: Vec<bool>,
    has_room: bool,
}

impl Repeats {
    /// Nothing is kept unless all the answers would fit in a third of the job's memory.
    pub fn new(rule: &Rule, job: &Job) -> Self {
        let answer_bytes = ANSWER_BYTES + rule.to_string().len() as u64;
        Self {
            is_kept: vec![false; HANDS],
            has_room: HANDS as u64 * answer_bytes <= job.memory() / 3,
        }
    }

    /// The name under which the answer for `hand` is kept, if it is.
    pub fn find(&self, hand: &Hand) -> Option<SmallHand> {
        SmallHand::of(hand).filter(|small| self.is_kept[small.0])
    }

    /// The name under which to keep this answer, if any. One that a budget cut short may differ next time.
    pub fn keep(&mut self, solution: &Solution) -> Option<SmallHand> {
        if !self.has_room || solution.ran_out.is_some() {
            return None;
        }
        let small = SmallHand::of(&solution.hand)?;
        self.is_kept[small.0] = true;
        Some(small)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_small_hand_has_a_place_of_its_own() {
        let mut places = Vec::new();
        for n in 0..=8 {
            for hand in (0..).map_while(|index| Hand::from_lex_index(n, index)) {
                places.push(SmallHand::of(&hand).unwrap().0);
            }
        }
        assert!(places.into_iter().eq(0..HANDS));
        assert!(SmallHand::of(&Hand::sorted(9)).is_none());
    }
}
