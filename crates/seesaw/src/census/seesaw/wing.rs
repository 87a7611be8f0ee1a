//! What a move does to the pattern of a wing.
//!
//! A pattern lists the ranks of a wing's cards from the end of the hand inwards. Two patterns that
//! differ in their last two places, one even and one odd, share a *row*. Every move is described as a
//! renaming of ranks, which keeps such pairs together, so it takes whole rows to whole rows.

use crate::hand::lex::{factorial, from_lex_index, lex_index};

/// The most cards in a wing.
pub(super) const MAX_CARDS: usize = 6;

/// What one move does for one row. A move is a list of these, with one for each row.
#[derive(Debug, Clone, Copy)]
pub(super) struct RowStep {
    /// The row from which the move brings hands to this one.
    pub from: u16,
    /// Bit 0 is set if this row's even pattern has a pivot for the move, and bit 1 if its odd one has.
    pub pivots: u8,
}

impl RowStep {
    /// Whether the row's pattern of this parity has a pivot for the move.
    pub fn has_pivot(self, parity: usize) -> bool {
        self.pivots & (1 << parity) != 0
    }
}

/// The steps of every move, for wings of one size.
pub(super) struct WingMoves {
    /// The number of cards in a wing.
    pub cards: usize,
    /// Each row's even pattern and its odd one.
    patterns: Vec<[Vec<u8>; 2]>,
    exchanges: Vec<Vec<RowStep>>,
    swaps: Vec<Vec<RowStep>>,
}

impl WingMoves {
    pub fn new(cards: usize) -> Self {
        let rows = factorial(cards) / 2;
        let patterns: Vec<_> = (0..rows).map(|row| patterns_of_row(row, cards)).collect();
        let mut exchanges = Vec::new();
        let mut swaps = Vec::new();
        for x in 0..cards as u8 {
            for y in 0..cards as u8 {
                exchanges.push(tabulate(&patterns, |pattern| exchange(pattern, x, y)));
                // Two cards of consecutive rank have no pivot within the wing.
                if x + 1 < y {
                    swaps.push(tabulate(&patterns, |pattern| swap(pattern, x, y)));
                }
            }
        }
        Self {
            cards,
            patterns,
            exchanges,
            swaps,
        }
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
    pub fn exchange(&self, x: usize, y: usize) -> &[RowStep] {
        &self.exchanges[x * self.cards + y]
    }

    /// The steps that leave every row where it is.
    pub fn identity(&self) -> &[RowStep] {
        self.exchange(0, 0)
    }

    /// The steps of each swap within the wing.
    pub fn swaps(&self) -> impl Iterator<Item = &[RowStep]> {
        self.swaps.iter().map(Vec::as_slice)
    }
}

/// The row that holds the pattern of these cards.
pub(super) fn row_of(cards: &[u8]) -> usize {
    lex_index(cards) as usize / 2
}

/// 0 if the cards are an even number of swaps from rising order, and 1 if an odd number.
pub(super) fn parity(cards: &[u8]) -> usize {
    let mut inversions = 0;
    for (place, card) in cards.iter().enumerate() {
        inversions += cards[..place]
            .iter()
            .filter(|&earlier| earlier > card)
            .count();
    }
    inversions % 2
}

/// A row's even pattern and its odd one.
fn patterns_of_row(row: u64, cards: usize) -> [Vec<u8>; 2] {
    let mut first = vec![0; cards];
    let mut second = vec![0; cards];
    from_lex_index(2 * row, &mut first);
    from_lex_index(2 * row + 1, &mut second);
    if parity(&first) == 0 {
        [first, second]
    } else {
        [second, first]
    }
}

/// The steps of a move. `play` rewrites a pattern, and says whether the move had a pivot in it.
fn tabulate(patterns: &[[Vec<u8>; 2]], play: impl Fn(&mut [u8]) -> bool) -> Vec<RowStep> {
    let mut steps = Vec::with_capacity(patterns.len());
    for pair in patterns {
        let [mut even, mut odd] = pair.clone();
        let mut pivots = 0;
        if play(&mut even) {
            pivots |= 0b01;
        }
        if play(&mut odd) {
            pivots |= 0b10;
        }
        // Every move can be undone, so hands come to this row from the row that the move leads to.
        let from = row_of(&even) as u16;
        steps.push(RowStep { from, pivots });
    }
    steps
}

fn place_of(pattern: &[u8], card: u8) -> usize {
    pattern.iter().take_while(|&&other| other != card).count()
}

/// Replaces the card of rank `x` by one from further in, and renames the ranks so that the new card has
/// rank `y`. Returns whether a card of the wing is a pivot for the two.
fn exchange(pattern: &mut [u8], x: u8, y: u8) -> bool {
    let changed = place_of(pattern, x);
    let between = x.min(y)..x.max(y);
    let mut has_pivot = false;
    for (place, card) in pattern.iter_mut().enumerate() {
        if place == changed {
            *card = y;
            continue;
        }
        // This is the card's rank among the cards that stay in the wing.
        let staying = if *card > x { *card - 1 } else { *card };
        if place > changed && between.contains(&staying) {
            has_pivot = true;
        }
        *card = if staying >= y { staying + 1 } else { staying };
    }
    has_pivot
}

/// Swaps the cards of ranks `low` and `high`. Returns whether they have a pivot.
fn swap(pattern: &mut [u8], low: u8, high: u8) -> bool {
    let i = place_of(pattern, low);
    let j = place_of(pattern, high);
    pattern.swap(i, j);
    has_pivot(&pattern[i.min(j)..i.max(j)], low, high)
}

/// Whether any of `cards` is between `a` and `b` in size.
pub(super) fn has_pivot(cards: &[u8], a: u8, b: u8) -> bool {
    let low = a.min(b);
    let high = a.max(b);
    cards.iter().any(|&card| low < card && card < high)
}
