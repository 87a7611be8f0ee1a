//! A rule's moves as lists of neighbours, and breadth-first search from 512 hands at once.
//!
//! Each hand holds a bit for each source, and a step ORs into it the bits of its neighbours. The bits lie
//! in two arrays, the *sides*, and a step reads one and writes the other. Where every move flips a hand's
//! parity the sides are the even and the odd hands, which halves the work. Otherwise each holds all hands.

use crate::hand::lex::{factorial, from_lex_index, lex_index};
use crate::job::Pages;
use crate::{Hand, Job, Result, Rule};

/// One bit for each source. That fills a cache line, which is what a look at a neighbour costs anyway.
type Bits = [u64; 8];

/// The sources of one search.
pub(super) const SOURCES: usize = 8 * size_of::<Bits>();

/// The hands of one side that make a task.
const BLOCK: usize = 4096;

/// The most far hands that are listed for a source.
const MOST_FAR: usize = 1024;

/// What a search found for one source.
#[derive(Clone, Default)]
pub(super) struct Reach {
    /// The greatest distance to a hand that it can reach.
    pub(super) eccentricity: usize,
    /// If they are few, some hands that include all those at the distance asked for.
    pub(super) far: Option<Vec<u32>>,
}

/// The neighbours of each hand in a block, by rank.
struct Block {
    starts: Vec<u32>,
    neighbours: Vec<u32>,
}

pub(super) struct Graph {
    pub(super) hands: usize,
    /// 1 if the sides are the two parities, and 0 if not. A hand's slot in a side is its rank shifted by
    /// this, as ranks 2k and 2k + 1 differ by a swap.
    shift: u32,
    /// The blocks of each side. With one list, the sides share it.
    blocks: Vec<Vec<Block>>,
}

/// Whether the hand of this rank is odd: whether the digits of the rank, in factorial base, add up to odd.
fn parity(mut rank: u32) -> usize {
    let (mut sum, mut base) = (0, 2);
    while rank > 0 {
        (sum, rank, base) = (sum + rank % base, rank / base, base + 1);
    }
    sum as usize % 2
}

/// The rank of the hand in a slot of a side.
fn hand_at(shift: u32, side: usize, slot: u32) -> u32 {
    if shift == 0 {
        slot
    } else {
        2 * slot + (parity(2 * slot) ^ side) as u32
    }
}

/// Whether every move changes a hand's parity: whether each part is one odd and one even pattern.
fn flips_parity(rule: &Rule) -> bool {
    let parity = |pattern: &Hand| parity(lex_index(pattern.zero_based()) as u32);
    rule.parts()
        .iter()
        .all(|part| matches!(&part.patterns[..], [one, other] if parity(one) != parity(other)))
}

fn list_neighbours(rule: &Rule, n: usize, hand: u64, list: &mut Vec<u32>) {
    let mut cards = [0; 32];
    from_lex_index(hand, &mut cards[..n]);
    list.clear();
    rule.for_each_neighbour(&cards[..n], |next| list.push(lex_index(next) as u32));
    list.sort_unstable();
    list.dedup();
}

impl Graph {
    /// About the memory that the graph and a search take, from the moves of some hands spread evenly.
    pub(super) fn bytes(n: usize, rule: &Rule) -> u64 {
        const SAMPLES: u64 = 251;
        let (hands, mut list) = (factorial(n), Vec::new());
        let moves = (0..SAMPLES).map(|sample| {
            list_neighbours(rule, n, hands * sample / SAMPLES, &mut list);
            list.len() as u64
        });
        let words = moves.sum::<u64>() * 11 / (10 * SAMPLES) + 2;
        hands * (4 * words + size_of::<Bits>() as u64 * if flips_parity(rule) { 1 } else { 2 })
    }

    pub(super) fn build(n: usize, rule: &Rule, job: &Job) -> Result<Self> {
        let (hands, shift) = (
            factorial(n) as usize,
            u32::from(n > 1 && flips_parity(rule)),
        );
        let slots = hands >> shift;
        let block = |side: usize, first: usize| {
            job.step("listing moves", (side * slots + first) as u64, hands as u64);
            let (mut block, mut list) = (
                Block {
                    starts: vec![0],
                    neighbours: Vec::new(),
                },
                Vec::new(),
            );
            for slot in first as u32..slots.min(first + BLOCK) as u32 {
                list_neighbours(rule, n, hand_at(shift, side, slot).into(), &mut list);
                block.neighbours.extend(&list);
                block.starts.push(block.neighbours.len() as u32);
            }
            block.neighbours.shrink_to_fit();
            Ok(block)
        };
        let side = |side| job.map((0..slots).step_by(BLOCK), |first| block(side, first));
        Ok(Self {
            hands,
            shift,
            blocks: (0..=shift as usize).map(side).collect::<Result<_>>()?,
        })
    }

    fn side_of(&self, hand: u32) -> usize {
        parity(hand) & self.shift as usize
    }

    pub(super) fn neighbours(&self, hand: u32) -> &[u32] {
        let slot = (hand >> self.shift) as usize;
        self.blocks[self.side_of(hand)][slot / BLOCK].neighbours(slot % BLOCK)
    }

    /// Searches from up to [`SOURCES`] hands, and lists for each the hands at distance `far`.
    pub(super) fn search(&self, sources: &[u32], far: usize, job: &Job) -> Result<Vec<Reach>> {
        let slots = self.hands >> self.shift;
        let mut sides = [Pages::<Bits>::zeroed(slots)?, Pages::zeroed(slots)?];
        let mut all = Bits::default();
        for (bit, &source) in sources.iter().enumerate() {
            sides[self.side_of(source)][(source >> self.shift) as usize][bit / 64] |=
                1 << (bit % 64);
            all[bit / 64] |= 1 << (bit % 64);
        }
        let mut reaches = vec![Reach::default(); sources.len()];
        for step in 1.. {
            let [even, odd] = &mut sides;
            let (from, to) = if step % 2 == 1 {
                (&**even, &mut **odd)
            } else {
                (&**odd, &mut **even)
            };
            // The first step writes the odd side, so an odd source starts one step late.
            let distance = |bit: usize| step - self.side_of(sources[bit]);
            let about_to_go_far = (0..sources.len()).filter(|&bit| distance(bit) == far);
            self.list_unreached(
                step % 2,
                if self.shift == 0 { from } else { to },
                about_to_go_far,
                &mut reaches,
            );
            let blocks = &self.blocks[(step % 2) & self.shift as usize];
            let tasks = to.chunks_mut(BLOCK).zip(blocks).zip(from.chunks(BLOCK));
            let news = job.map(tasks, |((to, block), same)| {
                Ok(self.advance(block, from, same, to, &all))
            })?;
            let news = news
                .into_iter()
                .fold(Bits::default(), |one, other| or(one, &other));
            ones(news).for_each(|bit| reaches[bit].eccentricity = distance(bit));
            if step > 1 && news == Bits::default() {
                break;
            }
        }
        Ok(reaches)
    }

    /// Lists the hands of one side that each of some sources has not reached, unless they are too many.
    fn list_unreached(
        &self,
        side: usize,
        seen: &[Bits],
        bits: impl Iterator<Item = usize>,
        reaches: &mut [Reach],
    ) {
        let mut wanted = Bits::default();
        for bit in bits {
            wanted[bit / 64] |= 1 << (bit % 64);
            reaches[bit].far = Some(Vec::new());
        }
        if wanted == Bits::default() {
            return;
        }
        for (seen, slot) in seen.iter().zip(0..) {
            for bit in ones(missing(&wanted, seen)) {
                match &mut reaches[bit].far {
                    Some(hands) if hands.len() < MOST_FAR => {
                        hands.push(hand_at(self.shift, side, slot))
                    }
                    too_many => {
                        (*too_many, wanted[bit / 64]) = (None, wanted[bit / 64] ^ 1 << (bit % 64))
                    }
                }
            }
        }
    }

    /// Brings one block up to date, and gives the sources that reached a hand of it for the first time.
    /// `same` is that block's slots in `from`.
    fn advance(
        &self,
        block: &Block,
        from: &[Bits],
        same: &[Bits],
        to: &mut [Bits],
        all: &Bits,
    ) -> Bits {
        let mut news = Bits::default();
        for (slot, own) in to.iter_mut().enumerate() {
            let before = if self.shift == 0 { same[slot] } else { *own };
            let mut after = before;
            // Late in a search, a few neighbours are enough to bring every source.
            for some in block.neighbours(slot).chunks(6) {
                if missing(all, &after).iter().fold(0, |any, word| any | word) == 0 {
                    break;
                }
                after = some.iter().fold(after, |bits, &next| {
                    or(bits, &from[(next >> self.shift) as usize])
                });
            }
            news = or(news, &missing(&after, &before));
            *own = after;
        }
        news
    }
}

impl Block {
    #[inline]
    fn neighbours(&self, slot: usize) -> &[u32] {
        &self.neighbours[self.starts[slot] as usize..self.starts[slot + 1] as usize]
    }
}

#[inline]
fn or(one: Bits, other: &Bits) -> Bits {
    std::array::from_fn(|word| one[word] | other[word])
}

/// The bits of `wanted` that `held` lacks.
#[inline]
fn missing(wanted: &Bits, held: &Bits) -> Bits {
    std::array::from_fn(|word| wanted[word] & !held[word])
}

/// The numbers of the bits that are set.
fn ones(bits: Bits) -> impl Iterator<Item = usize> {
    bits.into_iter().enumerate().flat_map(|(at, word)| {
        let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
        rests
            .take_while(|&rest| rest != 0)
            .map(move |rest| 64 * at + rest.trailing_zeros() as usize)
    })
}
