//! Playing the see-saw game by a rule of thumb. Cards and places count from 0 here.

use smallvec::SmallVec;

use super::score::{Score, Swap};
use crate::game::deal::Dice;
use crate::rule::swap::{self, for_each_partner};

/// A game that has gone on this long is given up.
const MAX_MOVES: usize = 2000;

type Swaps = SmallVec<[Swap; 32]>;

/// How far a player looks ahead, and which of the scores that it sees count.
#[derive(Clone, Copy)]
pub(super) enum LookAhead {
    /// Only the score after exactly this many moves counts.
    After(usize),
    /// The lowest score on the way counts, over up to this many moves.
    Within(usize),
}

/// What decides between swaps that look equally good.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ties {
    Leftmost,
    /// The swap whose cards lie closest together, and then the leftmost.
    Closest,
    /// The dice, which also pick among all swaps when none lowers the score. Such a player looks
    /// only one move ahead.
    Random,
}

/// A game learnt by heart. Its cards count from 1.
#[derive(Clone, Copy)]
pub(super) struct LearntGame {
    pub(super) hand: &'static [u32],
    /// The pairs of cards to swap, in turn.
    pub(super) swaps: &'static [[u32; 2]],
}

impl LearntGame {
    fn starts_from(&self, cards: &[u32]) -> bool {
        let from_one = cards.iter().map(|card| card + 1);
        from_one.eq(self.hand.iter().copied())
    }

    /// Plays the game, and gives its length if each swap is legal and they sort the hand.
    fn play(&self, cards: &mut [u32]) -> Option<usize> {
        for &[one, other] in self.swaps {
            let one = cards.iter().position(|&card| card + 1 == one)?;
            let other = cards.iter().position(|&card| card + 1 == other)?;
            swap::pivot(cards, one.min(other), one.max(other))?;
            cards.swap(one, other);
        }
        cards.is_sorted().then_some(self.swaps.len())
    }
}

/// A player who follows a rule of thumb, and never undoes the last swap while there is another.
#[derive(Clone, Copy)]
pub(super) struct Player {
    pub(super) score: Score,
    pub(super) look_ahead: LookAhead,
    pub(super) ties: Ties,
    pub(super) learnt: Option<LearntGame>,
}

impl Player {
    /// Plays until the hand is sorted, and gives the number of moves. A loop, a dead end and a game
    /// that goes on too long give `None`.
    pub(super) fn play(&self, cards: &[u32], dice: &mut Dice) -> Option<usize> {
        let mut cards = cards.to_vec();
        let mut last = None;
        let mut loop_finder = LoopFinder::default();
        for moves in 0..MAX_MOVES {
            if cards.is_sorted() {
                return Some(moves);
            }
            if let Some(learnt) = &self.learnt
                && learnt.starts_from(&cards)
            {
                return Some(moves + learnt.play(&mut cards)?);
            }
            let (left, right) = if self.ties == Ties::Random {
                self.choose_at_random(&mut cards, last, dice)?
            } else {
                if loop_finder.has_looped(&cards, last, moves) {
                    return None;
                }
                self.choose(&mut cards, last)?
            };
            cards.swap(left, right);
            last = Some((left, right));
        }
        None
    }

    /// The best-looking swap, if any is legal. The cards are left as they were.
    pub(super) fn choose(&self, cards: &mut [u32], last: Option<Swap>) -> Option<Swap> {
        let (LookAhead::After(depth) | LookAhead::Within(depth)) = self.look_ahead;
        let score = self.score.of_hand(cards);
        let swaps = candidate_swaps(cards, last);
        swaps.into_iter().min_by_key(|&(left, right)| {
            let score_after = score + self.score.make_swap(cards, (left, right));
            let outlook = self.outlook(cards, score_after, (left, right), depth - 1);
            cards.swap(left, right);
            let span = match self.ties {
                Ties::Closest => right - left,
                Ties::Leftmost | Ties::Random => 0,
            };
            (outlook, score_after, span)
        })
    }

    /// The lowest score in sight with `depth` more moves. A win counts as below zero, and the
    /// sooner it comes the lower it counts.
    fn outlook(&self, cards: &mut [u32], score: i32, last: Swap, depth: usize) -> i32 {
        if score == 0 {
            return -1 - depth as i32;
        }
        if depth == 0 {
            return score;
        }
        let mut lowest = match self.look_ahead {
            LookAhead::Within(_) => score,
            LookAhead::After(_) => i32::MAX,
        };
        for &(left, right) in &candidate_swaps(cards, Some(last)) {
            let score_after = score + self.score.make_swap(cards, (left, right));
            lowest = lowest.min(self.outlook(cards, score_after, (left, right), depth - 1));
            cards.swap(left, right);
        }
        lowest
    }

    /// A random one of the swaps that lower the score most, or of all if none lowers it.
    fn choose_at_random(
        &self,
        cards: &mut [u32],
        last: Option<Swap>,
        dice: &mut Dice,
    ) -> Option<Swap> {
        let mut best_change = 0;
        let mut best_swaps = Swaps::new();
        for &(left, right) in &candidate_swaps(cards, last) {
            let change = self.score.make_swap(cards, (left, right)).min(0);
            cards.swap(left, right);
            if change < best_change {
                best_change = change;
                best_swaps.clear();
            }
            if change == best_change {
                best_swaps.push((left, right));
            }
        }
        if best_swaps.is_empty() {
            return None;
        }
        Some(best_swaps[dice.below(best_swaps.len())])
    }
}

/// Notices when a player without dice goes round in a circle.
///
/// It saves the state whenever the number of moves is a power of two. Once that number is past both
/// the start of a loop and its length, the game comes back to the saved state before the next save.
#[derive(Default)]
struct LoopFinder {
    cards: Vec<u32>,
    last: Option<Swap>,
}

impl LoopFinder {
    fn has_looped(&mut self, cards: &[u32], last: Option<Swap>, moves: usize) -> bool {
        if self.cards == cards && self.last == last {
            return true;
        }
        if moves.is_power_of_two() {
            self.cards = cards.to_vec();
            self.last = last;
        }
        false
    }
}

/// The legal swaps from left to right, without `last` unless it is the only one.
fn candidate_swaps(cards: &[u32], last: Option<Swap>) -> Swaps {
    let mut swaps = Swaps::new();
    for left in 0..cards.len() {
        for_each_partner(cards, left, |right| {
            if Some((left, right)) != last {
                swaps.push((left, right));
            }
        });
    }
    if swaps.is_empty() {
        swaps.extend(last);
    }
    swaps
}
