//! A rule's moves, as a list of neighbours for each hand. A hand is named by its lexicographic index.
//!
//! Where every move flips a hand's parity, the even hands and the odd hands are kept in two *halves*, so
//! that a step of a search can read one and write the other. Otherwise a single half holds every hand.
//! A hand's place in its half is its *slot*.

use crate::hand::lex::{self, factorial, from_lex_index, lex_index};
use crate::rule::Pattern;
use crate::{Job, Result, Rule};

/// The slots in a block, which is the unit of work for a thread.
pub(super) const BLOCK_SLOTS: usize = 4096;

/// How the hands are divided into halves.
#[derive(Clone, Copy)]
pub(super) struct Division {
    /// 1 if the hands are divided by parity, and 0 if not. The hands 2k and 2k + 1 differ by a swap, so
    /// each takes slot k of its own half, and a slot is an index shifted right by this much.
    shift: u32,
}

impl Division {
    const NONE: Self = Self { shift: 0 };
    const BY_PARITY: Self = Self { shift: 1 };

    pub fn is_by_parity(self) -> bool {
        self.shift == 1
    }

    fn halves(self) -> usize {
        1 << self.shift
    }

    pub fn half_of(self, hand: u32) -> usize {
        if self.is_by_parity() { parity(hand) } else { 0 }
    }

    #[inline]
    pub fn slot_of(self, hand: u32) -> usize {
        (hand >> self.shift) as usize
    }

    pub fn hand_at(self, half: usize, slot: usize) -> u32 {
        let slot = slot as u32;
        if !self.is_by_parity() {
            return slot;
        }
        if parity(2 * slot) == half {
            2 * slot
        } else {
            2 * slot + 1
        }
    }
}

/// The neighbours of the hands in a run of slots.
pub(super) struct Block {
    /// Where each hand's list begins in `neighbours`, and at the end where the last list ends.
    starts: Vec<u32>,
    neighbours: Vec<u32>,
}

impl Block {
    fn new(n: usize, rule: &Rule, hands: impl Iterator<Item = u32>) -> Self {
        let mut starts = vec![0];
        let mut neighbours = Vec::new();
        let mut list = Vec::new();
        for hand in hands {
            list_neighbours(n, rule, hand.into(), &mut list);
            neighbours.extend(&list);
            starts.push(neighbours.len() as u32);
        }
        neighbours.shrink_to_fit();
        Self { starts, neighbours }
    }

    /// The neighbours of the hand at this place in the block.
    #[inline]
    pub fn neighbours(&self, place: usize) -> &[u32] {
        let start = self.starts[place] as usize;
        let end = self.starts[place + 1] as usize;
        &self.neighbours[start..end]
    }
}

/// The neighbours of every hand of one size.
pub(super) struct MoveLists {
    hands: usize,
    division: Division,
    /// The blocks of each half.
    halves: Vec<Vec<Block>>,
}

impl MoveLists {
    /// An estimate of the memory that the lists take, from the moves of some evenly spaced hands.
    pub fn bytes_per_hand(n: usize, rule: &Rule) -> u64 {
        const SAMPLES: u64 = 251;

        let mut list = Vec::new();
        let mut moves = 0;
        for sample in 0..SAMPLES {
            list_neighbours(n, rule, factorial(n) * sample / SAMPLES, &mut list);
            moves += list.len() as u64;
        }
        // A tenth is added for safety. Two more entries cover the rounding and the start of the list.
        let entries = moves * 11 / (10 * SAMPLES) + 2;
        entries * size_of::<u32>() as u64
    }

    pub fn new(n: usize, rule: &Rule, job: &Job) -> Result<Self> {
        let hands = factorial(n) as usize;
        let division = if n > 1 && flips_parity(rule) {
            Division::BY_PARITY
        } else {
            Division::NONE
        };
        let slots = hands / division.halves();
        let mut halves = Vec::new();
        for half in 0..division.halves() {
            let blocks = job.map((0..slots).step_by(BLOCK_SLOTS), |first| {
                job.step("listing moves", (half * slots + first) as u64, hands as u64);
                let end = slots.min(first + BLOCK_SLOTS);
                let block_hands = (first..end).map(|slot| division.hand_at(half, slot));
                Ok(Block::new(n, rule, block_hands))
            })?;
            halves.push(blocks);
        }
        Ok(Self {
            hands,
            division,
            halves,
        })
    }

    /// The number of hands.
    pub fn hands(&self) -> usize {
        self.hands
    }

    /// The number of slots in a half.
    pub fn slots(&self) -> usize {
        self.hands / self.division.halves()
    }

    pub fn division(&self) -> Division {
        self.division
    }

    pub fn blocks(&self, half: usize) -> &[Block] {
        &self.halves[half]
    }

    pub fn neighbours(&self, hand: u32) -> &[u32] {
        let blocks = self.blocks(self.division.half_of(hand));
        let slot = self.division.slot_of(hand);
        blocks[slot / BLOCK_SLOTS].neighbours(slot % BLOCK_SLOTS)
    }
}

/// Whether every move changes a hand's parity: whether each part is one odd and one even pattern.
pub(super) fn flips_parity(rule: &Rule) -> bool {
    let parity_of = |pattern: &Pattern| parity(lex_index(pattern.zero_based()) as u32);
    rule.parts().iter().all(|part| match &part.patterns[..] {
        [one, other] => parity_of(one) != parity_of(other),
        _ => false,
    })
}

/// 0 if the hand with this index is even, and 1 if it is odd. The digits of the index, in factorial
/// base, add up to the hand's number of inversions.
fn parity(mut index: u32) -> usize {
    let mut inversions = 0;
    let mut base = 2;
    while index > 0 {
        inversions += index % base;
        index /= base;
        base += 1;
    }
    inversions as usize % 2
}

/// Fills `list` with the hands one move from `hand`, each once and in rising order.
fn list_neighbours(n: usize, rule: &Rule, hand: u64, list: &mut Vec<u32>) {
    let mut cards = [0; lex::MAX_CARDS];
    let cards = &mut cards[..n];
    from_lex_index(hand, cards);
    list.clear();
    rule.for_each_neighbour(cards, |next| list.push(lex_index(next) as u32));
    list.sort_unstable();
    list.dedup();
}
