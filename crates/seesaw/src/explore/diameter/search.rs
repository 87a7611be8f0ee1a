//! Breadth-first search from 512 hands at once.
//!
//! Each hand holds the set of the sources that have reached it, and a step adds to it the sets of its
//! neighbours. The sets lie in two arrays, of which a step reads one and writes the other. Where the hands
//! are divided by parity, the arrays are the two halves, and a step has only half of the hands to write.
//! Otherwise each array holds every hand.

use serde::{Deserialize, Serialize};

use super::moves::{BLOCK_SLOTS, Block, Division, MoveLists, flips_parity};
use crate::bit_set::BitSet;
use crate::job::Pages;
use crate::{Job, Result, Rule};

/// A set of sources, by their numbers. It fills a cache line, which is what a look at a neighbour costs
/// anyway.
type SourceSet = BitSet<8>;

/// The most sources of one search.
pub(super) const MAX_SOURCES: usize = SourceSet::CAPACITY;

/// The most far hands that are listed for a source.
const MAX_FAR_HANDS: usize = 1024;

/// A hand looks at this many neighbours between two checks of whether every source has reached it.
const NEIGHBOURS_PER_CHECK: usize = 6;

/// What a search found for one source.
#[derive(Serialize, Deserialize)]
pub(super) struct Finding {
    pub source: u32,
    /// The greatest distance to a hand that it can reach.
    pub eccentricity: usize,
    /// A list that includes every hand at the distance that was asked for, unless it would be too long.
    pub far_hands: Option<Vec<u32>>,
}

impl Finding {
    /// Whether it can be about a game of this many hands.
    pub fn fits(&self, hands: u64) -> bool {
        let mut far_hands = self.far_hands.iter().flatten();
        (self.eccentricity as u64) < hands && far_hands.all(|&hand| u64::from(hand) < hands)
    }
}

/// The memory that a search takes.
pub(super) fn bytes_per_hand(rule: &Rule) -> u64 {
    let sets = if flips_parity(rule) { 1 } else { 2 };
    sets * size_of::<SourceSet>() as u64
}

/// Searches from up to [`MAX_SOURCES`] hands, and lists for each the hands at `far_distance`.
pub(super) fn search(
    moves: &MoveLists,
    sources: &[u32],
    far_distance: usize,
    job: &Job,
) -> Result<Vec<Finding>> {
    let division = moves.division();
    let mut read = Pages::<SourceSet>::zeroed(moves.slots())?;
    let mut written = Pages::<SourceSet>::zeroed(moves.slots())?;
    let mut all_sources = SourceSet::default();
    let mut findings = Vec::new();
    for (number, &source) in sources.iter().enumerate() {
        let array = match division.half_of(source) {
            0 => &mut read,
            _ => &mut written,
        };
        array[division.slot_of(source)].insert(number);
        all_sources.insert(number);
        findings.push(Finding {
            source,
            eccentricity: 0,
            far_hands: None,
        });
    }

    for step in 1.. {
        let half = if division.is_by_parity() { step % 2 } else { 0 };
        // The first step reads only the even half, so a source in the odd half starts one step late.
        let distance_from = |number: usize| step - division.half_of(sources[number]);

        // The hands that this step reaches are among those of its half that are not reached yet.
        let mut going_far = SourceSet::default();
        for number in 0..sources.len() {
            if distance_from(number) == far_distance {
                going_far.insert(number);
            }
        }
        let latest = if division.is_by_parity() {
            &written
        } else {
            &read
        };
        list_unreached(division, half, latest, going_far, &mut findings);

        let advanced = take_step(moves, half, &read, &mut written, &all_sources, job)?;
        advanced.visit(|number| findings[number].eccentricity = distance_from(number));
        if step > 1 && advanced.is_empty() {
            break;
        }
        std::mem::swap(&mut read, &mut written);
    }
    Ok(findings)
}

/// Gives each of the `sources`, as its far hands, the hands of one half that it has not `reached`. A
/// source with too many of them gets no list.
fn list_unreached(
    division: Division,
    half: usize,
    reached: &[SourceSet],
    mut sources: SourceSet,
    findings: &mut [Finding],
) {
    if sources.is_empty() {
        return;
    }
    sources.visit(|number| findings[number].far_hands = Some(Vec::new()));
    for (slot, reached) in reached.iter().enumerate() {
        sources.difference(reached).visit(|number| {
            let far_hands = &mut findings[number].far_hands;
            match far_hands {
                Some(hands) if hands.len() < MAX_FAR_HANDS => {
                    hands.push(division.hand_at(half, slot));
                }
                _ => {
                    *far_hands = None;
                    sources.remove(number);
                }
            }
        });
    }
}

/// Brings one half up to date. Returns the sources that reached some hand for the first time.
fn take_step(
    moves: &MoveLists,
    half: usize,
    read: &[SourceSet],
    written: &mut [SourceSet],
    all_sources: &SourceSet,
    job: &Job,
) -> Result<SourceSet> {
    let blocks = moves.blocks(half);
    let tasks = written.chunks_mut(BLOCK_SLOTS).enumerate();
    let advanced_by_block = job.map(tasks, |(number, written)| {
        let task = BlockStep {
            division: moves.division(),
            block: &blocks[number],
            first_slot: number * BLOCK_SLOTS,
            read,
            all_sources,
        };
        Ok(task.run(written))
    })?;
    let mut advanced = SourceSet::default();
    for in_block in &advanced_by_block {
        advanced = advanced.union(in_block);
    }
    Ok(advanced)
}

/// One block's share of a step.
struct BlockStep<'a> {
    division: Division,
    block: &'a Block,
    first_slot: usize,
    /// The whole of the array that the step reads.
    read: &'a [SourceSet],
    all_sources: &'a SourceSet,
}

impl BlockStep<'_> {
    /// Writes the block's sets. Returns the sources that reached one of its hands for the first time.
    fn run(self, written: &mut [SourceSet]) -> SourceSet {
        let mut advanced = SourceSet::default();
        for (place, set) in written.iter_mut().enumerate() {
            let before = if self.division.is_by_parity() {
                *set
            } else {
                self.read[self.first_slot + place]
            };
            let mut after = before;
            // Late in a search, a few neighbours are enough to bring every source.
            for neighbours in self.block.neighbours(place).chunks(NEIGHBOURS_PER_CHECK) {
                if self.all_sources.difference(&after).is_empty() {
                    break;
                }
                for &neighbour in neighbours {
                    after = after.union(&self.read[self.division.slot_of(neighbour)]);
                }
            }
            advanced = advanced.union(&after.difference(&before));
            *set = after;
        }
        advanced
    }
}
