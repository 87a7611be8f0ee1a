//! Whether splits alone can sort a row.
//!
//! No card outside a block can be a pivot for a swap within it, so each block is decided apart, and its
//! verdict is kept. Every split may cut a block into smaller ones, which are decided apart in turn.
//!
//! A swap is granted a wild pivot if a wild place lies between its places, and another or the same between
//! its cards' homes. So a row with wild places that is stuck is stuck wherever the other cards go.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::excerpt::{Excerpt, Row, WILD, blocks};
use crate::hand::cycles::{Cycle, cycles};
use crate::job::{RunningJob, Stop};
use crate::rule::swap::pivot;
use crate::solve::crowded::is_crowded;
use crate::solve::search::choices::{Choice, Noise, cost};

/// A longer excerpt is left undecided. Its places must fit in a byte.
const MAX_PLACES: usize = 200;

/// The verdicts are forgotten when they take this much, whatever the job's memory, so that the game
/// found does not depend on that.
const MAX_BYTES: u64 = 64 << 20;

/// What a verdict takes beyond its row: its entry in a table that may be half empty.
const BYTES_PER_ENTRY: u64 = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Sortable,
    Stuck,
    /// The test used up its nodes.
    Unknown,
}

/// Two places of an excerpt.
type Swap = (u8, u8);

/// The verdicts so far, and the budget of each test.
#[derive(Default)]
pub(in crate::solve::search) struct SplitSorter {
    /// For each excerpt that is decided, the first swap of a game of splits, or `None` if it is stuck.
    first_swaps: FxHashMap<Box<[u8]>, Option<Swap>>,
    bytes: u64,
    nodes_per_test: u64,
    /// The node at which the present test gives up.
    last_node: u64,
    /// The number of attempts before this one, which seeds the order of swaps.
    attempts: u64,
}

impl SplitSorter {
    /// Begins an attempt of tests that may each look at so many rows.
    pub fn begin_attempt(&mut self, attempts_before: u64, nodes_per_test: u64) {
        self.attempts = attempts_before;
        self.nodes_per_test = nodes_per_test;
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// Whether splits can sort every block of `row`.
    pub(super) fn test(&mut self, row: &[u32], job: &mut RunningJob) -> Result<Verdict, Stop> {
        if self.bytes > MAX_BYTES {
            self.first_swaps.clear();
            self.bytes = 0;
        }
        job.tick()?;
        // A game of splits has up to a node for each place, and a few more for its looks ahead.
        self.last_node = job.steps() + self.nodes_per_test + 4 * row.len().min(MAX_PLACES) as u64;
        self.decide(row, job)
    }

    /// Sorts a row that the last test found sortable, and returns the swaps.
    pub(super) fn sort(&self, row: &mut [u32]) -> Vec<(usize, usize)> {
        let mut swaps = Vec::new();
        loop {
            let Some(block) = blocks(row).next() else {
                return swaps;
            };
            let excerpt = Excerpt::of(row, block);
            let first_swap = self.first_swaps[&key(&excerpt.row)[..]];
            let (left, right) = first_swap.expect("each block of a sortable row is sortable");
            let left = excerpt.places[usize::from(left)] as usize;
            let right = excerpt.places[usize::from(right)] as usize;
            row.swap(left, right);
            swaps.push((left, right));
        }
    }

    fn decide(&mut self, row: &[u32], job: &mut RunningJob) -> Result<Verdict, Stop> {
        for block in blocks(row) {
            let verdict = self.decide_block(Excerpt::of(row, block).row, job)?;
            if verdict != Verdict::Sortable {
                return Ok(verdict);
            }
        }
        Ok(Verdict::Sortable)
    }

    fn decide_block(&mut self, mut row: Row, job: &mut RunningJob) -> Result<Verdict, Stop> {
        if row.len() > MAX_PLACES {
            return Ok(Verdict::Unknown);
        }
        match self.first_swaps.get(&key(&row)[..]) {
            Some(Some(_)) => return Ok(Verdict::Sortable),
            Some(None) => return Ok(Verdict::Stuck),
            None => {}
        }
        job.tick()?;
        if job.steps() > self.last_node {
            return Ok(Verdict::Unknown);
        }
        let cycles = cycles(&row).filter(|cycle| cycle.len() > 1).collect_vec();
        if cycles
            .iter()
            .any(|cycle| is_crowded(not_one_off(&row, cycle)))
        {
            return self.remember(&row, None, job);
        }
        // One cycle that is stuck by itself spares a search through the moves of all the others.
        if cycles.len() > 1 {
            for cycle in cycles.iter().filter(|cycle| cycle.len() <= MAX_LOOKED_AT) {
                if self.decide(&alone(&row, cycle), job)? == Verdict::Stuck {
                    return self.remember(&row, None, job);
                }
            }
        }
        let noise = Noise::new(self.attempts, job.steps());
        for (left, right) in splits(&row, &cycles, noise) {
            row.swap(left.into(), right.into());
            let verdict = self.decide(&row, job)?;
            row.swap(left.into(), right.into());
            match verdict {
                Verdict::Sortable => return self.remember(&row, Some((left, right)), job),
                Verdict::Unknown => return Ok(Verdict::Unknown),
                Verdict::Stuck => {}
            }
        }
        self.remember(&row, None, job)
    }

    fn remember(
        &mut self,
        row: &[u32],
        first_swap: Option<Swap>,
        job: &RunningJob,
    ) -> Result<Verdict, Stop> {
        self.bytes += BYTES_PER_ENTRY + row.len() as u64;
        job.hold(self.bytes)?;
        self.first_swaps.insert(key(row)[..].into(), first_swap);
        match first_swap {
            Some(_) => Ok(Verdict::Sortable),
            None => Ok(Verdict::Stuck),
        }
    }
}

/// A cycle of up to this many cards is tested by itself at each step.
const MAX_LOOKED_AT: usize = 8;

/// A row in bytes. A wild place becomes 255.
fn key(row: &[u32]) -> smallvec::SmallVec<[u8; 64]> {
    row.iter().map(|&card| card as u8).collect()
}

/// How many of a cycle's cards are not one place from home.
fn not_one_off(row: &[u32], cycle: &[usize]) -> usize {
    let is_one_off = |place: usize| place.abs_diff(row[place] as usize) == 1;
    cycle.iter().filter(|&&place| !is_one_off(place)).count()
}

/// The row in which every misplaced card is wild, but for those of one cycle.
fn alone(row: &[u32], cycle: &[usize]) -> Row {
    let keep_if_home = |(place, &card)| if card == place { card } else { WILD };
    let mut alone: Row = (0..).zip(row).map(keep_if_home).collect();
    for &place in cycle {
        alone[place] = row[place];
    }
    alone
}

/// The splits of these cycles that have a pivot, the most promising first.
fn splits(row: &[u32], cycles: &[Cycle], mut noise: Noise) -> impl Iterator<Item = Swap> + use<> {
    // For each place, the first wild place after it.
    let mut next_wild = Row::from_elem(WILD, row.len());
    for place in (1..row.len()).rev() {
        next_wild[place - 1] = if row[place] == WILD {
            place as u32
        } else {
            next_wild[place]
        };
    }
    let has_wild = |low: usize, high: usize| (next_wild[low] as usize) < high;
    let mut splits = Vec::new();
    for cycle in cycles {
        for (done, &one) in cycle.iter().enumerate() {
            for &other in &cycle[done + 1..] {
                let left = one.min(other);
                let right = one.max(other);
                let homes = [row[left] as usize, row[right] as usize];
                let has_wild_pivot = has_wild(left, right)
                    && has_wild(homes[0].min(homes[1]), homes[0].max(homes[1]));
                if has_wild_pivot || pivot(row, left, right).is_some() {
                    let cost = cost([left, right], homes) + noise.next();
                    splits.push(Reverse(Choice::new(cost, left, right)));
                }
            }
        }
    }
    // The first split usually decides the row, so a heap spares most of the work of a sort.
    let mut splits = BinaryHeap::from(splits);
    std::iter::from_fn(move || {
        let Reverse(best) = splits.pop()?;
        let (left, right) = best.places();
        Some((left as u8, right as u8))
    })
}
