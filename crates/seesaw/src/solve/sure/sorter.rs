//! Growing windows in a real hand, and playing the plan for each.

use smallvec::SmallVec;

use super::plan::{BASE, plan};
use super::window::{MAX_WINDOW, UNSEEN};
use crate::rule::swap;
use crate::{Job, Move, Result};

/// The macros that are played between two reports of progress.
const MACROS_BETWEEN_REPORTS: u32 = 1 << 14;

/// How many windows are fetched at a time, and how many steps each way along their cycles.
const WINDOWS_FETCHED: usize = 128;
const STEPS_FETCHED: usize = 3;

/// A game from `cards` to `target`, by way of the sorted hand. They have six cards or more.
pub(in crate::solve) fn win(cards: &[u32], target: &[u32], job: &Job) -> Result<Vec<Move>> {
    let mut game = Sorter::new(cards).sort(job)?;
    if target.is_sorted() {
        return Ok(game);
    }
    // A swap undoes itself, so the game that sorts the target leads to it when played backwards.
    let from_target = Sorter::new(target).sort(job)?;
    let mut cards: Vec<u32> = (0..cards.len() as u32).collect();
    game.reserve(from_target.len());
    for played in from_target.iter().rev() {
        let mut places = [0; 3];
        for (slot, (place, _)) in places.iter_mut().zip(played.zero_based()) {
            *slot = place;
        }
        game.push(swap::play(&mut cards, places));
    }
    Ok(game)
}

/// Places of the hand, in rising order.
type Window = SmallVec<[usize; MAX_WINDOW]>;

fn add_place(window: &mut Window, place: usize) {
    let at = window.partition_point(|&other| other < place);
    window.insert(at, place);
}

/// A hand that is being sorted.
struct Sorter {
    cards: Vec<u32>,
    /// The place of each card.
    places: Vec<u32>,
    /// Every misplaced place, from the highest to the lowest, and some whose card has since come home.
    waiting: Vec<u32>,
    /// The places of `waiting` from this index up have been [fetched](Self::fetch_ahead).
    fetched_down_to: usize,
    misplaced: usize,
    game: Vec<Move>,
}

impl Sorter {
    fn new(cards: &[u32]) -> Self {
        let mut places = vec![0; cards.len()];
        for (place, &card) in cards.iter().enumerate() {
            places[card as usize] = place as u32;
        }
        let falling_places = (0..cards.len() as u32).rev();
        let waiting: Vec<u32> = falling_places
            .filter(|&place| cards[place as usize] != place)
            .collect();
        let misplaced = waiting.len();
        Self {
            cards: cards.to_vec(),
            places,
            waiting,
            fetched_down_to: usize::MAX,
            misplaced,
            game: Vec::with_capacity(misplaced.max(BASE) + 1),
        }
    }

    fn sort(mut self, job: &Job) -> Result<Vec<Move>> {
        let total = self.misplaced;
        let mut macros = 0u32;
        while self.misplaced > BASE {
            if self.waiting.len() < self.fetched_down_to {
                self.fetch_ahead();
            }
            self.play_macro();
            macros += 1;
            if macros.is_multiple_of(MACROS_BETWEEN_REPORTS) {
                job.check()?;
                job.step("sorting", (total - self.misplaced) as u64, total as u64);
            }
        }
        if self.misplaced > 0 {
            let won = self.play_plan(&self.last_window(), None);
            assert!(won, "every hand of six to eight cards can be won");
        }
        Ok(self.game)
    }

    /// Reads what the next windows will, which changes nothing but brings it into the cache.
    ///
    /// A window waits for memory at each step along its cycle. Here the same step is taken for many windows
    /// in turn, so the waits overlap.
    fn fetch_ahead(&mut self) {
        self.fetched_down_to = self.waiting.len().saturating_sub(WINDOWS_FETCHED);
        let starts = &self.waiting[self.fetched_down_to..];
        let mut tails = starts.to_vec();
        let mut heads = starts.to_vec();
        let mut others = 0;
        for _ in 0..STEPS_FETCHED {
            for (tail, head) in tails.iter_mut().zip(&mut heads) {
                others ^= self.places[*tail as usize] ^ self.cards[*head as usize];
                *tail = self.cards[*tail as usize];
                *head = self.places[*head as usize];
            }
        }
        std::hint::black_box((others, tails, heads));
    }

    #[inline]
    fn is_home(&self, place: usize) -> bool {
        self.cards[place] as usize == place
    }

    /// The last few misplaced places, with enough of the lowest other places to make eight.
    fn last_window(&self) -> Window {
        let waiting = self.waiting.iter().map(|&place| place as usize);
        let misplaced = waiting.filter(|&place| !self.is_home(place));
        let home = (0..self.cards.len()).filter(|&place| self.is_home(place));
        let mut window: Window = misplaced.chain(home).take(BASE).collect();
        window.sort_unstable();
        window
    }

    /// Grows a window, a cycle at a time, until there is a plan for it, and plays that.
    fn play_macro(&mut self) {
        let mut window = Window::new();
        loop {
            let start = self.lowest_misplaced_outside(&window);
            if self.play_along_cycle(start, &mut window) {
                return;
            }
        }
    }

    /// Adds the cycle through `start` to the window, a place at a time. If the window has a plan on
    /// the way, it plays that and returns true.
    fn play_along_cycle(&mut self, start: usize, window: &mut Window) -> bool {
        // The path runs from `head` to `tail`, whose card is unseen. It grows at each end in turn.
        let mut head = start;
        let mut tail = start;
        let mut grows_at_tail = true;
        add_place(window, start);
        while self.cards[tail] as usize != head {
            if grows_at_tail {
                tail = self.cards[tail] as usize;
                add_place(window, tail);
            } else {
                head = self.places[head] as usize;
                add_place(window, head);
            }
            if self.play_plan(window, Some(tail)) {
                return true;
            }
            grows_at_tail = !grows_at_tail;
        }
        self.play_plan(window, None)
    }

    /// The lowest misplaced place that the window does not hold.
    ///
    /// Each place that this passes is in the window, or is home and leaves the list for good. That
    /// keeps the time of the whole game linear.
    fn lowest_misplaced_outside(&mut self, window: &[usize]) -> usize {
        let mut at = self.waiting.len();
        loop {
            at -= 1;
            let place = self.waiting[at] as usize;
            if self.is_home(place) {
                self.waiting.remove(at);
            } else if !window.contains(&place) {
                return place;
            }
        }
    }

    /// Plays the plan for a window, and says whether it has one. The card at `unseen` is not looked at.
    fn play_plan(&mut self, window: &[usize], unseen: Option<usize>) -> bool {
        let mut pattern = self.pattern(window, unseen);
        let Some(swaps) = plan(&pattern, self.misplaced) else {
            return false;
        };
        self.misplaced -= self.misplaced_in(window);
        for (left, right) in swaps {
            let left = usize::from(left);
            let right = usize::from(right);
            let pivot = swap::pivot(&pattern, left, right).expect("a plan's swaps are legal");
            pattern.swap(left, right);
            self.play_swap([window[left], window[pivot], window[right]]);
        }
        self.misplaced += self.misplaced_in(window);
        true
    }

    /// The order pattern of a window.
    #[inline]
    fn pattern(&self, window: &[usize], unseen: Option<usize>) -> SmallVec<[u8; MAX_WINDOW]> {
        let home_in_window = |&place: &usize| {
            if Some(place) == unseen {
                return UNSEEN;
            }
            let home = self.cards[place] as usize;
            window.iter().filter(|&&other| other < home).count() as u8
        };
        window.iter().map(home_in_window).collect()
    }

    #[inline]
    fn misplaced_in(&self, window: &[usize]) -> usize {
        window.iter().filter(|&&place| !self.is_home(place)).count()
    }

    #[inline]
    fn play_swap(&mut self, [left, pivot, right]: [usize; 3]) {
        let played = swap::play(&mut self.cards, [left, pivot, right]);
        self.game.push(played);
        for place in [left, right] {
            self.places[self.cards[place] as usize] = place as u32;
        }
    }
}
