//! What a move does to the pattern of a wing.
//!
//! A pattern lists the ranks of a wing's cards from the end of the hand inwards. Two patterns that
//! differ in their last two places, one even and one odd, share a *row*. Every move is described as a
//! renaming of ranks, which keeps such pairs together, so it takes whole rows to whole rows.

use crate::hand::rank::{factorial, rank, unrank};

/// The most cards in a wing.
pub(super) const MAX_CARDS: usize = 6;

/// Where one row's hands come from.
#[derive(Debug, Clone, Copy)]
pub(super) struct Step {
    pub from: u16,
    /// Bit 0 is set if the row's even pattern has a pivot for the move, and bit 1 if its odd one has.
    pub pivots: u8,
}

/// The steps of every move, for wings of one size.
pub(super) struct Wing {
    pub cards: usize,
    /// Each row's even pattern and its odd one.
    patterns: Vec<[Vec<u8>; 2]>,
    exchanges: Vec<Vec<Step>>,
    swaps: Vec<Vec<Step>>,
}

impl Wing {
    pub fn new(cards: usize) -> Self {
        let pair = |row| {
            let mut pair = [2 * row, 2 * row + 1].map(|number| {
                let mut pattern = vec![0; cards];
                unrank(number, &mut pattern);
                pattern
            });
            pair.sort_by_key(|pattern| parity(pattern));
            pair
        };
        let patterns = (0..factorial(cards) / 2).map(pair).collect();
        let mut wing = Self {
            cards,
            patterns,
            exchanges: Vec::new(),
            swaps: Vec::new(),
        };
        for (x, y) in itertools::iproduct!(0..cards as u8, 0..cards as u8) {
            wing.exchanges
                .push(wing.steps(|pattern| exchange(pattern, x, y)));
            if x + 1 < y {
                wing.swaps.push(wing.steps(|pattern| swap(pattern, x, y)));
            }
        }
        wing
    }

    /// Tabulates a move, which rewrites a pattern and says whether it had a pivot there.
    fn steps(&self, play: impl Fn(&mut [u8]) -> bool) -> Vec<Step> {
        let step = |pair: &[Vec<u8>; 2]| {
            let [mut even, mut odd] = pair.clone();
            let pivots = u8::from(play(&mut even)) | u8::from(play(&mut odd)) << 1;
            Step {
                from: row_of(&even) as u16,
                pivots,
            }
        };
        self.patterns.iter().map(step).collect()
    }

    pub fn rows(&self) -> usize {
        self.patterns.len()
    }

    pub fn pattern(&self, row: usize, parity: usize) -> &[u8] {
        &self.patterns[row][parity]
    }

    /// The steps that give up the card of rank `x` for one from further in, whose rank will be `y`.
    ///
    /// They keep a pattern's parity when `x + y` is even.
    pub fn exchange(&self, x: usize, y: usize) -> &[Step] {
        &self.exchanges[x * self.cards + y]
    }

    /// The steps that leave every row where it is.
    pub fn stay(&self) -> &[Step] {
        self.exchange(0, 0)
    }

    /// The steps of each swap within the wing.
    pub fn swaps(&self) -> impl Iterator<Item = &[Step]> {
        self.swaps.iter().map(Vec::as_slice)
    }
}

pub(super) fn row_of(pattern: &[u8]) -> usize {
    rank(pattern) as usize / 2
}

/// 0 if the cards are an even number of swaps from rising order, and 1 if an odd number.
pub(super) fn parity(cards: &[u8]) -> usize {
    (0..cards.len())
        .map(|place| {
            cards[..place]
                .iter()
                .filter(|&&card| card > cards[place])
                .count()
        })
        .sum::<usize>()
        % 2
}

fn place_of(pattern: &[u8], rank: u8) -> usize {
    pattern.iter().take_while(|&&other| other != rank).count()
}

fn exchange(pattern: &mut [u8], x: u8, y: u8) -> bool {
    let (place, mut pivot) = (place_of(pattern, x), false);
    for (at, card) in pattern.iter_mut().enumerate() {
        let among_the_rest = *card - u8::from(*card > x);
        pivot |= at > place && (x.min(y)..x.max(y)).contains(&among_the_rest);
        *card = if at == place {
            y
        } else {
            among_the_rest + u8::from(among_the_rest >= y)
        };
    }
    pivot
}

fn swap(pattern: &mut [u8], low: u8, high: u8) -> bool {
    let (i, j) = (place_of(pattern, low), place_of(pattern, high));
    pattern.swap(i, j);
    pattern[i.min(j)..i.max(j)]
        .iter()
        .any(|&card| low < card && card < high)
}
