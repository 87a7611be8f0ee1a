//! Playing the see-saw game by a rule of thumb. Cards and places count from 0 here.

use smallvec::SmallVec;

use crate::game::deal::Dice;
use crate::solve::swap::for_each_partner;

/// Two places, the left one first.
pub(super) type Swap = (usize, usize);

/// A game that has gone on this long is given up.
pub(super) const PATIENCE: usize = 2000;

/// How far a hand looks from sorted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Score {
    /// 1 for each card away from home.
    Misplaced,
    /// 3 for a card one place from home, since it needs two more moves, and 1 for any other that is away.
    Simple,
    /// The first two lines of [`ADVICE`](super::ADVICE).
    Table,
}

impl Score {
    /// The score of the card at `place`. A pair of neighbours in each other's places adds `pair` to each.
    #[inline]
    pub(super) fn of_card(self, cards: &[u32], place: usize, pair: i32) -> i32 {
        let card = cards[place] as usize;
        match (self, card.abs_diff(place)) {
            (_, 0) => 0,
            (Self::Simple, 1) => 3,
            (Self::Table, 1) => {
                let is_end = card == 0 || card == cards.len() - 1;
                5 - i32::from(is_end)
                    + if cards[card] as usize == place {
                        pair
                    } else {
                        0
                    }
            }
            (Self::Table, _) => 2,
            _ => 1,
        }
    }

    /// Makes a swap, and gives the change in the hand's score.
    #[inline]
    fn swap(self, cards: &mut [u32], (left, right): Swap) -> i32 {
        // A swap never moves both cards of a pair, so the one that it moves answers for both.
        let both = |cards: &[u32]| self.of_card(cards, left, 2) + self.of_card(cards, right, 2);
        let before = both(cards);
        cards.swap(left, right);
        both(cards) - before
    }
}

/// What decides between swaps that look equally good.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ties {
    Leftmost,
    Closest,
    /// The dice, which also pick among all swaps when none lowers the score.
    Random,
}

/// A game learnt by heart: a hand, and the cards to swap from there, all counted from 1.
type Line = (&'static [u32], &'static [(u32, u32)]);

/// A rule of thumb. None undoes its last swap unless it must.
#[derive(Clone, Copy)]
pub(super) struct Thumb {
    pub(super) score: Score,
    /// How many moves it looks ahead.
    pub(super) depth: usize,
    /// Whether a low score on the way counts, or only the score at the end of the look-ahead.
    pub(super) on_the_way: bool,
    pub(super) ties: Ties,
    pub(super) line: Option<Line>,
}

impl Thumb {
    /// Plays until the hand is sorted, and gives the number of moves; or `None` for a loop or a dead end.
    pub(super) fn play(&self, cards: &[u32], dice: &mut Dice) -> Option<usize> {
        let (mut cards, mut last) = (cards.to_vec(), None);
        // A loop comes back to the state that was saved at the last power of two.
        let mut saved = (Vec::new(), None);
        for moves in 0..PATIENCE {
            if cards.is_sorted() {
                return Some(moves);
            }
            if let Some((_, line)) = self
                .line
                .filter(|(hand, _)| cards.iter().map(|card| card + 1).eq(hand.iter().copied()))
            {
                return follows(&mut cards, line).then_some(moves + line.len());
            }
            let swap = if self.ties == Ties::Random {
                self.roll(&mut cards, last, dice)?
            } else if (&cards, last) == (&saved.0, saved.1) {
                return None;
            } else {
                if moves.is_power_of_two() {
                    saved = (cards.clone(), last);
                }
                self.choose(&mut cards, last)?
            };
            cards.swap(swap.0, swap.1);
            last = Some(swap);
        }
        None
    }

    /// The best-looking swap, if any is legal.
    pub(super) fn choose(&self, cards: &mut [u32], last: Option<Swap>) -> Option<Swap> {
        let score = (0..cards.len())
            .map(|place| self.score.of_card(cards, place, 1))
            .sum::<i32>();
        options(cards, last).into_iter().min_by_key(|&swap| {
            let after = score + self.score.swap(cards, swap);
            let outlook = self.outlook(cards, after, swap, self.depth - 1);
            cards.swap(swap.0, swap.1);
            (
                outlook,
                after,
                if self.ties == Ties::Closest {
                    swap.1 - swap.0
                } else {
                    0
                },
            )
        })
    }

    /// The lowest score in sight with `depth` more moves. A win is below zero, and lower if it is sooner.
    fn outlook(&self, cards: &mut [u32], score: i32, last: Swap, depth: usize) -> i32 {
        if score == 0 || depth == 0 {
            return if score == 0 { -1 - depth as i32 } else { score };
        }
        let ahead = options(cards, Some(last)).into_iter().map(|swap| {
            let after = score + self.score.swap(cards, swap);
            let outlook = self.outlook(cards, after, swap, depth - 1);
            cards.swap(swap.0, swap.1);
            outlook
        });
        ahead.fold(if self.on_the_way { score } else { i32::MAX }, i32::min)
    }

    /// A random one of the swaps that lower the score most, or of all if none lowers it.
    fn roll(&self, cards: &mut [u32], last: Option<Swap>, dice: &mut Dice) -> Option<Swap> {
        let mut best = (0, SmallVec::<[Swap; 32]>::new());
        for swap in options(cards, last) {
            let change = self.score.swap(cards, swap).min(0);
            cards.swap(swap.0, swap.1);
            if change < best.0 {
                best = (change, SmallVec::new());
            }
            if change == best.0 {
                best.1.push(swap);
            }
        }
        (!best.1.is_empty()).then(|| best.1[dice.below(best.1.len())])
    }
}

/// The legal swaps from left to right, without `last` unless it is the only one.
fn options(cards: &[u32], last: Option<Swap>) -> SmallVec<[Swap; 32]> {
    let mut swaps = SmallVec::new();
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

/// Whether swapping these cards, counted from 1, is legal at each step and sorts the hand.
fn follows(cards: &mut [u32], line: &[(u32, u32)]) -> bool {
    line.iter().all(|&(one, other)| {
        let is_wanted = |&(left, right): &Swap| {
            let held = (cards[left] + 1, cards[right] + 1);
            held == (one, other) || held == (other, one)
        };
        let swap = options(cards, None).into_iter().find(is_wanted);
        swap.map(|(left, right)| cards.swap(left, right)).is_some()
    }) && cards.is_sorted()
}
