//! The patterns of a tail, and what moves do to them. A tail's cards are named by rank, from 0.

use std::sync::OnceLock;

use crate::Rule;
use crate::hand::rank::{factorial, rank, unrank};

pub(super) const MAX_CARDS: usize = 6;
pub(super) const MAX_LANES: usize = 720;
pub(super) const WORDS: usize = MAX_LANES.div_ceil(64);

/// A set of lanes.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Lanes(pub [u64; WORDS]);

impl Lanes {
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn add(&mut self, other: &Self) {
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(word, more)| *word |= more);
    }

    pub fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

/// The tables for one rule and one size of tail. The larger ones are filled in as they are needed.
pub(super) struct Tail<'a> {
    rule: &'a Rule,
    pub cards: usize,
    patterns: Vec<Vec<u8>>,
    /// For each card, the lanes in which it comes first.
    pub first: [Lanes; MAX_CARDS],
    /// For two cards, the lanes in which the second comes somewhere after the first.
    pub later: [[Lanes; MAX_CARDS]; MAX_CARDS],
    /// For two cards, the lanes in which the second comes just after the first.
    pub next: [[Lanes; MAX_CARDS]; MAX_CARDS],
    renamings: Vec<OnceLock<Vec<u16>>>,
    neighbours: Vec<OnceLock<Vec<Lanes>>>,
}

impl<'a> Tail<'a> {
    pub fn new(rule: &'a Rule, n: usize) -> Self {
        let cards = n.min(MAX_CARDS);
        let mut tail = Self {
            rule,
            cards,
            patterns: Vec::new(),
            first: Default::default(),
            later: Default::default(),
            next: Default::default(),
            renamings: vec![OnceLock::new(); MAX_LANES],
            neighbours: vec![OnceLock::new(); 1 << MAX_CARDS],
        };
        for lane in 0..factorial(cards) as usize {
            let mut pattern = vec![0; cards];
            unrank(lane as u64, &mut pattern);
            let at = |place: usize| usize::from(pattern[place]);
            for place in 0..cards {
                match place.checked_sub(1) {
                    None => tail.first[at(place)].insert(lane),
                    Some(before) => tail.next[at(before)][at(place)].insert(lane),
                }
                (0..place).for_each(|before| tail.later[at(before)][at(place)].insert(lane));
            }
            tail.patterns.push(pattern);
        }
        tail
    }

    pub fn lanes(&self) -> u64 {
        self.patterns.len() as u64
    }

    /// Where `lanes` go when the card of each rank r is replaced by `cards[r]`.
    pub fn renamed(&self, lanes: &Lanes, cards: &[u8]) -> Lanes {
        let renaming = rank(cards) as usize;
        if renaming == 0 {
            return *lanes;
        }
        let image = self.renamings[renaming].get_or_init(|| {
            let rename = |pattern: &[u8]| {
                pattern
                    .iter()
                    .map(|&r| cards[usize::from(r)])
                    .collect::<smallvec::SmallVec<[u8; MAX_CARDS]>>()
            };
            self.patterns
                .iter()
                .map(|pattern| rank(&rename(pattern)) as u16)
                .collect()
        });
        let mut renamed = Lanes::default();
        lanes.for_each(|lane| renamed.insert(image[lane].into()));
        renamed
    }

    /// Where `lanes` go by the moves that lie wholly in a tail of these rising `cards`.
    pub fn inner_moves(&self, lanes: &Lanes, cards: &[u8]) -> Lanes {
        // All that a rule can see of the cards is which of them are of consecutive rank.
        let gaps = cards
            .windows(2)
            .rev()
            .map(|pair| self.rule.needs_adjacent_values() && pair[0] + 1 < pair[1]);
        let neighbours = self.neighbours[gaps.fold(0, |key, gap| 2 * key + usize::from(gap))]
            .get_or_init(|| {
                let of_pattern = |pattern: &Vec<u8>| {
                    let tail: Vec<u8> = pattern.iter().map(|&r| cards[usize::from(r)]).collect();
                    let mut reached = Lanes::default();
                    self.rule
                        .for_each_neighbour(&tail, |next| reached.insert(rank(next) as usize));
                    reached
                };
                self.patterns.iter().map(of_pattern).collect()
            });
        let mut reached = Lanes::default();
        lanes.for_each(|lane| reached.add(&neighbours[lane]));
        reached
    }
}
