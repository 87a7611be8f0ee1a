//! The states that can arise when each unlaid card is a slot of its own, each with the number of ways to
//! lay those cards. Its patterns must have free ranks.
//!
//! One table serves every n. One more card adds states at each number of unlaid cards. They are found
//! from the most unlaid cards to the fewest, each with the states that it leads to. Then their counts are
//! summed the other way.

use std::ops::Range;

use indexmap::IndexSet;
use itertools::Itertools;
use num_bigint::BigUint;
use rustc_hash::FxBuildHasher;

use super::slots::{Capacity, Laying, Word};
use super::threats::{Scratch, Threats};
use crate::estimate::state_bytes;
use crate::job::RunningJob;
use crate::rule::Pattern;
use crate::{Error, Result};

/// A task lays about this many cards.
const CARDS_IN_A_TASK: usize = 2048;

/// New states wait until a batch of tasks is over, so each task may hold this much memory meanwhile.
const BYTES_FOR_A_TASK: u64 = 4_000_000;
const MOST_TASKS_IN_A_BATCH: u64 = 64;

/// Counts the avoiders of one set of patterns, for one number of cards after another.
pub(super) struct CardTable {
    threats: Threats,
    /// A layer for each number of unlaid cards, up to the most cards that have been counted.
    layers: Vec<Layer>,
    /// The number of cards of the next term.
    n: usize,
    /// The memory of the layers.
    bytes: u64,
}

type States = IndexSet<Box<[Word]>, FxBuildHasher>;

/// The states that have one number of unlaid cards.
#[derive(Default)]
struct Layer {
    states: States,
    /// The count of each state. The states beyond the end of this list are new.
    counts: Vec<BigUint>,
}

/// Where each of a run of states leads.
#[derive(Default)]
struct Successors {
    /// The position in the next layer of the state after each card that may be laid.
    positions: Vec<u32>,
    /// For each state, where its share of `positions` ends.
    ends: Vec<u32>,
}

/// The successors that were not in the next layer when their task ran.
#[derive(Default)]
struct Newcomers {
    states: States,
    /// The entries of [`Successors::positions`] that are as yet positions in `states`.
    entries: Vec<usize>,
}

impl CardTable {
    pub(super) fn new(patterns: &[Pattern]) -> Self {
        Self {
            threats: Threats::new(patterns),
            layers: Vec::new(),
            n: 1,
            bytes: 0,
        }
    }

    /// The number of states that have been found.
    pub(super) fn states(&self) -> usize {
        self.layers.iter().map(|layer| layer.states.len()).sum()
    }

    /// The memory in use.
    pub(super) fn bytes(&self) -> u64 {
        self.bytes
    }

    /// The avoiders of one more card than the last time, beginning with one card, if the states fit. If
    /// they do not, it can go on from where it was in more memory.
    pub(super) fn next_term(&mut self, job: &RunningJob) -> Result<Option<BigUint>> {
        let n = self.n;
        self.layers.resize_with(n + 1, Layer::default);
        // Before any card is laid there is no threat.
        let start = self.insert(n, Box::default());

        let mut successors_bytes = 0;
        let mut by_layer = Vec::new();
        for unlaid in (1..=n).rev() {
            let Some(successors) = self.expand(unlaid, &mut successors_bytes, job)? else {
                return Ok(None);
            };
            by_layer.push(successors);
        }

        let all_laid = &mut self.layers[0];
        all_laid.counts.resize(all_laid.states.len(), 1u32.into());
        for (unlaid, successors) in (1..=n).zip(by_layer.into_iter().rev()) {
            let next_counts = &self.layers[unlaid - 1].counts;
            let sum = |run: Successors| {
                job.check()?;
                Ok(run.sums(next_counts))
            };
            let sums = job.original().map(successors.into_iter(), sum)?;
            self.layers[unlaid]
                .counts
                .extend(sums.into_iter().flatten());
        }
        self.n += 1;
        Ok(Some(self.layers[n].counts[start].clone()))
    }

    /// Adds a state if it is new, and gives its position in its layer.
    fn insert(&mut self, unlaid: usize, state: Box<[Word]>) -> usize {
        let bytes = state_bytes(state.len(), unlaid);
        let (position, is_new) = self.layers[unlaid].states.insert_full(state);
        if is_new {
            self.bytes += bytes;
        }
        position
    }

    /// Finds where each new state of one layer leads, and adds to the next layer the states that it
    /// lacks, if they fit.
    fn expand(
        &mut self,
        unlaid: usize,
        successors_bytes: &mut u64,
        job: &RunningJob,
    ) -> Result<Option<Vec<Successors>>> {
        let n = self.n;
        let whole_patterns = self
            .threats
            .whole_patterns(unlaid as u16, Capacity::OneCard);
        let new = self.layers[unlaid].counts.len()..self.layers[unlaid].states.len();
        let run_length = CARDS_IN_A_TASK.div_ceil(unlaid);
        let starts = new.clone().step_by(run_length);
        let runs = starts
            .map(|start| start..new.end.min(start + run_length))
            .collect_vec();
        let batch_size = (job.memory() / BYTES_FOR_A_TASK).clamp(1, MOST_TASKS_IN_A_BATCH);

        let mut all = Vec::new();
        for batch in runs.chunks(batch_size as usize) {
            let lay =
                |run: &Range<usize>| self.lay_each_card(unlaid, run.clone(), &whole_patterns, job);
            for (mut successors, newcomers) in job.original().map(batch.iter(), lay)? {
                let states = newcomers.states.into_iter();
                let in_layer = states
                    .map(|state| self.insert(unlaid - 1, state))
                    .collect_vec();
                for entry in newcomers.entries {
                    let position = &mut successors.positions[entry];
                    *position = in_layer[*position as usize] as u32;
                }
                *successors_bytes += successors.bytes();
                all.push(successors);
            }
            if self.layers[unlaid - 1].states.len() > u32::MAX as usize {
                return Err(Error::Limit(format!(
                    "counting {n} cards by avoiders takes too many states; try fewer cards"
                )));
            }
            if self.bytes + *successors_bytes > job.memory() {
                return Ok(None);
            }
            if batch.len() as u64 == batch_size {
                job.report(n, "avoiders", n - unlaid, n);
            }
        }
        Ok(Some(all))
    }

    /// Lays each unlaid card in turn from each of a run of states.
    fn lay_each_card(
        &self,
        unlaid: usize,
        run: Range<usize>,
        whole_patterns: &[Word],
        job: &RunningJob,
    ) -> Result<(Successors, Newcomers)> {
        let known = &self.layers[unlaid - 1].states;
        let mut scratch = Scratch::default();
        let mut successors = Successors::default();
        let mut newcomers = Newcomers::default();
        for state in &self.layers[unlaid].states[run] {
            for card in 0..unlaid as u16 {
                let laying = Laying::filling(card);
                let Some(next) = self.threats.after(
                    state,
                    whole_patterns,
                    laying,
                    Capacity::OneCard,
                    &mut scratch,
                ) else {
                    continue;
                };
                let position = match known.get_index_of(next) {
                    Some(position) => position,
                    None => newcomers.add(next, successors.positions.len()),
                };
                successors.positions.push(position as u32);
            }
            successors.ends.push(successors.positions.len() as u32);
        }
        successors.positions.shrink_to_fit();
        job.spend(scratch.steps)?;
        Ok((successors, newcomers))
    }
}

impl Newcomers {
    /// Records that the successor at `entry` is `state`, and gives that state's position among these.
    fn add(&mut self, state: &[Word], entry: usize) -> usize {
        self.entries.push(entry);
        match self.states.get_index_of(state) {
            Some(position) => position,
            None => self.states.insert_full(state.into()).0,
        }
    }
}

impl Successors {
    fn bytes(&self) -> u64 {
        ((self.positions.capacity() + self.ends.capacity()) * size_of::<u32>()) as u64
    }

    /// The count of each state of the run, from the counts of the next layer.
    fn sums(&self, next_counts: &[BigUint]) -> Vec<BigUint> {
        let mut sums = Vec::with_capacity(self.ends.len());
        let mut start = 0;
        for &end in &self.ends {
            let positions = &self.positions[start..end as usize];
            sums.push(
                positions
                    .iter()
                    .map(|&position| &next_counts[position as usize])
                    .sum(),
            );
            start = end as usize;
        }
        sums
    }
}
