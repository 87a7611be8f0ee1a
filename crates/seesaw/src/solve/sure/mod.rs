//! A sure win in linear time: at most max(m, 8) + 1 moves for a hand with m cards away from home.
//!
//! While m > 8, grow a window of misplaced places along the hand's cycles until it holds a [macro](macros),
//! and play that. Then add cards that are home to make eight, and finish by search. [`super::proof`] checks
//! that this always works. Cards and places count from 0 here.

mod macros;

use smallvec::SmallVec;

use self::macros::Swaps;
pub(super) use self::macros::{MAX_WINDOW, UNSEEN};
use super::meter::Meter;
use super::search;
use crate::rule::swap::{self, CONNECTED_FROM};
use crate::{Hand, Job, Move, Result};

/// With this many misplaced cards or fewer, the rest of the game is found by search.
const BASE: usize = 8;
/// The most swaps in a macro.
const LONGEST_MACRO: usize = 8;

/// What to play in a window, when `misplaced` cards of the whole hand are away from home.
///
/// That is a macro, or a whole game if the window holds all of those cards, or nothing yet.
pub(super) fn plan(window: &[u8], misplaced: usize) -> Option<Swaps> {
    let longest = misplaced.saturating_sub(BASE).min(LONGEST_MACRO);
    if longest == 0 {
        return (window.len() >= CONNECTED_FROM).then(|| by_search(window))?;
    }
    let is_whole = window.len() == misplaced && !window.contains(&UNSEEN);
    macros::find(window, longest).or_else(|| is_whole.then(|| by_search(window))?)
}

/// A shortest game for a hand of six cards or more.
fn by_search(cards: &[u8]) -> Option<Swaps> {
    let (hand, sorted) = (Hand::from_zero_based(cards), Hand::sorted(cards.len()));
    let found = search::shortest(
        hand.zero_based(),
        sorted.zero_based(),
        &mut Meter::unlimited(),
        || Ok(None),
    );
    Some(
        found
            .ok()?
            .game?
            .iter()
            .map(swap::ends)
            .map(|(left, right)| (left as u8, right as u8))
            .collect(),
    )
}

/// A game from `cards` to `target`, by way of the sorted hand. They have six cards or more.
pub(super) fn win(cards: &[u32], target: &[u32], job: &Job) -> Result<Vec<Move>> {
    let mut game = Sorter::new(cards).sort(job)?;
    if !target.is_sorted() {
        let mut cards: Vec<u32> = (0..cards.len() as u32).collect();
        game.extend(Sorter::new(target).sort(job)?.iter().rev().map(|played| {
            let mut places = played.zero_based().map(|(place, _)| place);
            swap::play(
                &mut cards,
                std::array::from_fn(|_| places.next().unwrap_or_default()),
            )
        }));
    }
    Ok(game)
}

/// Places in rising order.
type Window = SmallVec<[usize; MAX_WINDOW]>;

/// A hand that is being sorted.
struct Sorter {
    cards: Vec<u32>,
    /// The place of each card.
    places: Vec<u32>,
    /// Every misplaced place, from the highest to the lowest, and some that have come right since.
    waiting: Vec<u32>,
    misplaced: usize,
    game: Vec<Move>,
}

impl Sorter {
    fn new(cards: &[u32]) -> Self {
        let mut places = vec![0; cards.len()];
        cards
            .iter()
            .zip(0..)
            .for_each(|(&card, place)| places[card as usize] = place);
        let waiting: Vec<u32> = (0..cards.len() as u32)
            .rev()
            .filter(|&place| cards[place as usize] != place)
            .collect();
        let game = Vec::with_capacity(waiting.len().max(BASE) + 1);
        Self {
            cards: cards.to_vec(),
            places,
            misplaced: waiting.len(),
            waiting,
            game,
        }
    }

    fn sort(mut self, job: &Job) -> Result<Vec<Move>> {
        let (total, mut rounds) = (self.misplaced, 0u32);
        while self.misplaced > BASE {
            self.play_macro();
            rounds += 1;
            if rounds.is_multiple_of(1 << 14) {
                job.check()?;
                job.step("sorting", (total - self.misplaced) as u64, total as u64);
            }
        }
        if self.misplaced > 0 {
            let is_home = |place: &usize| self.cards[*place] as usize == *place;
            let misplaced = self
                .waiting
                .iter()
                .map(|&place| place as usize)
                .filter(|place| !is_home(place));
            let mut window: Window = misplaced
                .chain((0..self.cards.len()).filter(is_home))
                .take(BASE)
                .collect();
            window.sort_unstable();
            assert!(
                self.play_plan(&window, None),
                "every hand of six to eight cards can be won"
            );
        }
        Ok(self.game)
    }

    /// Grows a window until there is a plan for it, and plays that.
    fn play_macro(&mut self) {
        let mut window = Window::new();
        let add = |window: &mut Window, place| {
            window.insert(window.partition_point(|&other| other < place), place)
        };
        loop {
            // A path runs from `head` to `tail`, whose card has not been looked at.
            let start = self.lowest_misplaced_outside(&window);
            let (mut head, mut tail) = (start, start);
            add(&mut window, start);
            for forwards in [true, false].into_iter().cycle() {
                let closes = self.cards[tail] as usize == head;
                if !closes && forwards {
                    tail = self.cards[tail] as usize;
                    add(&mut window, tail);
                } else if !closes {
                    head = self.places[head] as usize;
                    add(&mut window, head);
                }
                if self.play_plan(&window, (!closes).then_some(tail)) {
                    return;
                }
                if closes {
                    break;
                }
            }
        }
    }

    /// Passes no more places than the window holds, apart from those that it forgets for good.
    fn lowest_misplaced_outside(&mut self, window: &[usize]) -> usize {
        let mut at = self.waiting.len();
        loop {
            at -= 1;
            let place = self.waiting[at] as usize;
            if self.cards[place] as usize == place {
                self.waiting.remove(at);
            } else if !window.contains(&place) {
                return place;
            }
        }
    }

    /// Plays the plan for a window, if it has one. The card at `tail` is not looked at.
    fn play_plan(&mut self, window: &[usize], tail: Option<usize>) -> bool {
        let rank = |card: u32| {
            window
                .iter()
                .filter(|&&place| place < card as usize)
                .count() as u8
        };
        let seen = |&place: &usize| {
            if Some(place) == tail {
                UNSEEN
            } else {
                rank(self.cards[place])
            }
        };
        let mut pattern: SmallVec<[u8; MAX_WINDOW]> = window.iter().map(seen).collect();
        let Some(swaps) = plan(&pattern, self.misplaced) else {
            return false;
        };
        let away = |cards: &[u32]| {
            window
                .iter()
                .filter(|&&place| cards[place] as usize != place)
                .count()
        };
        self.misplaced -= away(&self.cards);
        for (left, right) in swaps
            .into_iter()
            .map(|(left, right)| (left.into(), right.into()))
        {
            let pivot = swap::pivot(&pattern, left, right).expect("a plan's swaps are legal");
            pattern.swap(left, right);
            self.game.push(swap::play(
                &mut self.cards,
                [left, pivot, right].map(|at| window[at]),
            ));
            for place in [window[left], window[right]] {
                self.places[self.cards[place] as usize] = place as u32;
            }
        }
        self.misplaced += away(&self.cards);
        true
    }
}
