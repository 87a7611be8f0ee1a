//! A reduction's pattern, prepared for finding it again and again in a large hand.

use super::order::Order;
use super::reduction::Reduction;
use crate::rule::Pattern;

pub(super) struct Sought {
    pub(super) letters: Vec<Letter>,
    /// The number of letters at the front that rewriting leaves where they are.
    pub(super) unmoved: usize,
    /// `None` in other orders, and where the setting leaves no choice of card for that letter.
    pub(super) gain: Option<Gain>,
}

/// What one card of a pattern asks of the cards before it, and what later cards ask of it.
#[derive(Default)]
pub(super) struct Letter {
    pub(super) rank: u32,
    /// Whether it must follow the card before at once.
    pub(super) is_glued: bool,
    /// The earlier letter that is next below it in rank.
    pub(super) lower: Option<usize>,
    /// The earlier letter that is next above it in rank.
    pub(super) higher: Option<usize>,
    /// Whether it is the `lower` of a later letter.
    pub(super) bounds_from_below: bool,
    /// Whether it is the `higher` of a later letter.
    pub(super) bounds_from_above: bool,
    /// Whether it is the last letter and rewriting leaves it where it is, so that any card will do for it.
    pub(super) is_bystander: bool,
}

/// The letter whose card goes to the first place that changes. In lexicographic order, the lower that
/// card is the more a step gains, and taking the lowest saves nearly all the steps.
pub(super) struct Gain {
    pub(super) letter: usize,
    /// The letters that are next below and next above it in rank.
    pub(super) next_lower: Option<usize>,
    pub(super) next_higher: Option<usize>,
}

impl Sought {
    pub(super) fn new(reduction: &Reduction, order: Order) -> Self {
        let mut letters = letters(&reduction.pattern);
        if let Some(last) = letters.last_mut() {
            last.is_bystander = reduction.least.zero_based().last() == Some(&last.rank);
        }
        let pairs = std::iter::zip(reduction.pattern.zero_based(), reduction.least.zero_based());
        let unmoved = pairs.take_while(|(before, after)| before == after).count();
        let mut gain = Gain::new(reduction, unmoved);
        gain.take_if(|gain| {
            order != Order::Lexicographic
                || !reduction.pattern.has_free_ranks()
                || reduction.pattern.is_glued_at(gain.letter)
                || reduction.pattern.is_glued_at(gain.letter + 1)
        });
        Self {
            letters,
            unmoved,
            gain,
        }
    }
}

fn letters(pattern: &Pattern) -> Vec<Letter> {
    let ranks = pattern.zero_based();
    let mut letters: Vec<Letter> = Vec::new();
    for (at, &rank) in ranks.iter().enumerate() {
        let rank_of = |&earlier: &usize| ranks[earlier];
        let lower = (0..at)
            .filter(|earlier| rank_of(earlier) < rank)
            .max_by_key(rank_of);
        let higher = (0..at)
            .filter(|earlier| rank_of(earlier) > rank)
            .min_by_key(rank_of);
        if let Some(lower) = lower {
            letters[lower].bounds_from_below = true;
        }
        if let Some(higher) = higher {
            letters[higher].bounds_from_above = true;
        }
        letters.push(Letter {
            rank,
            is_glued: pattern.is_glued_at(at),
            lower,
            higher,
            ..Letter::default()
        });
    }
    letters
}

impl Gain {
    fn new(reduction: &Reduction, unmoved: usize) -> Option<Self> {
        let card = reduction.least.cards().nth(unmoved)?;
        let cards = reduction.pattern.cards();
        let letter_with = |card: u32| cards.cards().position(|held| held == card);
        Some(Self {
            letter: letter_with(card)?,
            next_lower: letter_with(card - 1),
            next_higher: letter_with(card + 1),
        })
    }
}
