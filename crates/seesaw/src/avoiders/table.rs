//! The states that can arise, each with the number of ways to lay its unlaid cards.
//!
//! One table serves every n. One more card adds states at each number of unlaid cards. They are found
//! from the most unlaid cards to the fewest, each with the states that it leads to. Then their counts are
//! summed the other way.

use std::ops::Range;

use indexmap::IndexSet;
use itertools::Itertools;
use num_bigint::BigUint;
use rustc_hash::FxBuildHasher;

use super::threats::{Scratch, Threats, Word};
use crate::estimate::state_bytes;
use crate::job::{Fit, RunningJob, TooLarge, WORTH_A_NOTE};
use crate::rule::{Pattern, Symmetry};
use crate::{Error, Result, text};

/// A task lays about this many cards.
const CARDS_IN_A_TASK: usize = 2048;

/// New states wait until a batch of tasks is over, so each task may hold this much memory meanwhile.
const BYTES_FOR_A_TASK: u64 = 4_000_000;
const MOST_TASKS_IN_A_BATCH: u64 = 64;

/// A table that grows by less than this factor a card is not announced term after term.
const GROWTH_WORTH_A_NOTE: f64 = 1.2;

/// Each direction in which the cards can be laid is tried on this many cards.
const TRIAL_CARDS: usize = 9;

/// Counts the avoiders of one set of patterns, for one number of cards after another.
pub(crate) struct AvoiderTable {
    threats: Threats,
    /// A layer for each number of unlaid cards, up to the most cards that have been counted.
    layers: Vec<Layer>,
    /// The number of avoiders of each number of cards so far.
    terms: Vec<BigUint>,
    /// The memory of the layers.
    bytes: u64,
    bytes_before_last_term: u64,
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

impl AvoiderTable {
    /// A table for up to about `last` cards.
    ///
    /// Reversing all the patterns, or inverting them, keeps their counts but can change the number of
    /// states a great deal. So each image is tried on a few cards, and the smallest table is kept.
    pub(crate) fn new(patterns: &[Pattern], last: usize, job: &RunningJob) -> Result<Self> {
        let images = images(patterns);
        let Some(first) = images.first() else {
            let reason = "no pattern may be in consecutive values, unless all have every dash, \
                          or all are in consecutive values and have no dash";
            return Err(Error::Invalid(reason.to_owned()));
        };
        let mut best = Self::empty(first);
        if last <= TRIAL_CARDS {
            return Ok(best);
        }
        let mut fewest_bytes = u64::MAX;
        for image in images {
            let mut table = Self::empty(&image);
            let trial = job.within(fewest_bytes.min(job.memory() / 2));
            if table.count(TRIAL_CARDS, &trial)?.is_ok() && table.bytes < fewest_bytes {
                fewest_bytes = table.bytes;
                best = table;
            }
        }
        Ok(best)
    }

    fn empty(patterns: &[Pattern]) -> Self {
        Self {
            threats: Threats::new(patterns),
            layers: Vec::new(),
            terms: Vec::new(),
            bytes: 0,
            bytes_before_last_term: 0,
        }
    }

    /// The memory in use.
    pub(crate) fn bytes(&self) -> u64 {
        self.bytes
    }

    /// The number of avoiders of `n` cards, unless the table outgrows the job's memory. It can then go
    /// on from where it was, in more memory.
    pub(crate) fn count(&mut self, n: usize, job: &RunningJob) -> Result<Fit<BigUint>> {
        while self.terms.len() <= n {
            self.announce_next_term(job);
            self.bytes_before_last_term = self.bytes;
            match self.next_term(job)? {
                Some(term) => self.terms.push(term),
                None => return Ok(Err(self.refusal(job))),
            }
        }
        Ok(Ok(self.terms[n].clone()))
    }

    /// The work on the next term, for a message.
    fn counting(&self) -> String {
        format!(
            "counting {} by avoiders",
            text::count(self.terms.len(), "card")
        )
    }

    /// Tells the user what the next term will need if that is much, supposing that the table grows by
    /// the same factor as it did for the last.
    fn announce_next_term(&self, job: &RunningJob) {
        let growth = self.bytes as f64 / self.bytes_before_last_term.max(1) as f64;
        let needs = (self.bytes as f64 * growth) as u64;
        if needs >= WORTH_A_NOTE && growth >= GROWTH_WORTH_A_NOTE && needs <= job.memory() {
            let counting = self.counting();
            let note = format!("{counting} needs about {} of memory", text::size(needs));
            job.original().note(&note);
        }
    }

    /// The next term, if its states fit.
    fn next_term(&mut self, job: &RunningJob) -> Result<Option<BigUint>> {
        let n = self.terms.len();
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
        let n = self.terms.len();
        let whole_patterns = self.threats.whole_patterns(unlaid);
        let new = self.layers[unlaid].counts.len()..self.layers[unlaid].states.len();
        let run_length = CARDS_IN_A_TASK.div_ceil(unlaid);
        let starts = new.clone().step_by(run_length);
        let runs = starts
            .map(|start| start..new.end.min(start + run_length))
            .collect_vec();
        let batch_size = (job.memory() / BYTES_FOR_A_TASK).clamp(1, MOST_TASKS_IN_A_BATCH);

        let mut all = Vec::new();
        for batch in runs.chunks(batch_size as usize) {
            let lay = |run: &Range<usize>| {
                job.check()?;
                Ok(self.lay_each_card(unlaid, run.clone(), &whole_patterns))
            };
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
                let counting = self.counting();
                return Err(Error::Limit(format!("{counting} takes too many states")));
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
    ) -> (Successors, Newcomers) {
        let known = &self.layers[unlaid - 1].states;
        let mut scratch = Scratch::default();
        let mut successors = Successors::default();
        let mut newcomers = Newcomers::default();
        for state in &self.layers[unlaid].states[run] {
            for card in 0..unlaid as u16 {
                let Some(next) = self
                    .threats
                    .after(state, whole_patterns, card, &mut scratch)
                else {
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
        (successors, newcomers)
    }

    /// What to say when the table has outgrown the memory.
    fn refusal(&self, job: &RunningJob) -> TooLarge {
        // How many more states there are cannot be known without finding them.
        let states: usize = self.layers.iter().map(|layer| layer.states.len()).sum();
        let states = text::grouped(states);
        let what = format!(
            "{} takes over {states} states; a table of twice as many",
            self.counting()
        );
        TooLarge(Error::outgrown(what, job.memory()))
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

/// The patterns as they look when the cards are laid from the left, from the lowest, from the right and
/// from the highest. Threats know nothing of glued ranks, so an image that has any is left out.
fn images(patterns: &[Pattern]) -> Vec<Vec<Pattern>> {
    use Symmetry::{Identity, Inverse, InverseReverse, Reverse};

    let mut images = Vec::new();
    for symmetry in [Identity, Inverse, Reverse, InverseReverse] {
        let image = patterns.iter().map(|pattern| symmetry.of_pattern(pattern));
        let image = image.sorted().collect_vec();
        if image.iter().all(Pattern::has_free_ranks) && !images.contains(&image) {
            images.push(image);
        }
    }
    images
}
