//! The loop over levels, which both searches share. It resumes from a checkpoint and keeps it up to date.

use super::ledger::{Ledger, StoredSize, description};
use super::level::Level;
use crate::hand::lex::factorial;
use crate::job::Checkpoint;
use crate::{Error, Hand, Job, Result, Rule, text};

/// The most cards in a census. The see-saw table of 16 cards fills 1.4 TB.
pub const MAX_CARDS: usize = 16;

/// The smallest sample that is kept of each level, if one is kept at all.
///
/// A census with a checkpoint keeps a sample even if none was asked for, because a later run on that
/// checkpoint may ask, and finished levels cannot be sampled again. A census without one keeps a sample
/// of the same size, so that it lists the same hands.
const SMALLEST_SAMPLE: usize = 100;

/// A census that needs more memory than this says so before it starts.
const NOTABLE_BYTES: u64 = 200_000_000;

/// The name of a level in progress messages.
pub(super) fn stage_name(n: usize, distance: usize) -> String {
    format!("{n} cards, distance {distance}")
}

/// A census whose arguments have been checked.
pub(super) struct Search<'a> {
    pub rule: &'a Rule,
    pub from: Hand,
    /// How many hands of each level were asked for.
    pub listed: usize,
    /// How many hands of each level the result will hold, apart from those of the last.
    pub sampled: usize,
    pub job: &'a Job,
}

/// The level that a search is to find next.
pub(super) struct NextLevel<'a> {
    pub distance: usize,
    /// How many of its hands to keep as a sample.
    pub listed: usize,
    /// Where to save the table afterwards. A run that resumes also loads the table from here.
    pub checkpoint: Option<&'a Checkpoint>,
}

impl Search<'_> {
    /// The number of cards.
    pub fn n(&self) -> usize {
        self.from.len()
    }

    /// How many hands of each level a run keeps, if it starts from the beginning.
    pub fn sample_size(&self) -> usize {
        if self.listed == 0 && self.job.checkpoint_folder().is_none() {
            return 0;
        }
        self.listed.max(SMALLEST_SAMPLE)
    }

    /// Whether so many hands are listed that their memory must be counted.
    pub fn lists_many(&self) -> bool {
        const NEGLIGIBLE_HANDS: usize = 1000;
        self.listed > NEGLIGIBLE_HANDS
    }

    /// What messages call this census.
    pub fn title(&self) -> String {
        format!("the census of {} cards", self.n())
    }

    /// Refuses the census if it needs more memory than the job has, and announces a large need.
    pub fn require_memory(&self, bytes: u64) -> Result<()> {
        self.job.require_memory(bytes, || self.title())?;
        if bytes > NOTABLE_BYTES {
            let note = format!("{} will use {} of memory", self.title(), text::size(bytes));
            self.job.note(&note);
        }
        Ok(())
    }

    /// Refuses to go on from these levels unless the hands that are listed fit beside the table. How many
    /// levels there will be is not known beforehand.
    fn require_room_for_samples(&self, levels: &[Level], table_bytes: u64) -> Result<()> {
        /// An index, and its digits while a checkpoint is written.
        const INDEX_BYTES: usize = 32;
        /// What the allocator adds to a hand's cards.
        const OVERHEAD_BYTES: usize = 24;
        let hand_bytes = size_of::<Hand>() + OVERHEAD_BYTES + self.n() * size_of::<u32>();

        // The next level is held twice while its pieces are merged.
        let next_level = factorial(self.n()).min(self.listed as u64) as usize;
        let mut indices = 2 * next_level;
        let mut hands = next_level;
        for level in levels {
            indices += level.sample.len();
            hands += level.sample.len().min(self.sampled);
        }
        let needs = table_bytes + (indices * INDEX_BYTES + hands * hand_bytes) as u64;
        self.job.require_memory(needs, || {
            format!(
                "{}, with the hands that it lists up to distance {},",
                self.title(),
                levels.len()
            )
        })
    }

    /// Returns every level, calling `find_level` for each one that the checkpoint does not hold. That keeps
    /// `table_bytes` of the job's memory.
    pub fn run(
        &self,
        table_bytes: u64,
        size: StoredSize,
        mut find_level: impl FnMut(&NextLevel<'_>) -> Result<Level>,
    ) -> Result<Vec<Level>> {
        let description = description(self.rule, &self.from);
        let checkpoint = self.job.open_checkpoint(&description)?;
        let mut ledger = match &checkpoint {
            Some(checkpoint) => self.resume(checkpoint, &size)?,
            None => Ledger::new(self.sample_size()),
        };
        loop {
            if self.lists_many() {
                self.require_room_for_samples(&ledger.levels, table_bytes)?;
            }
            if ledger.finished {
                return Ok(ledger.levels);
            }
            let next = NextLevel {
                distance: ledger.levels.len(),
                listed: ledger.listed,
                checkpoint: checkpoint.as_ref(),
            };
            let level = find_level(&next)?;
            ledger.add(level, self.n())?;
            if let Some(checkpoint) = &checkpoint {
                ledger.save(checkpoint)?;
                ledger.remove_old_tables(checkpoint, &size)?;
            }
        }
    }

    /// The checkpoint's ledger, once it is clear that this run can go on from it.
    fn resume(&self, checkpoint: &Checkpoint, size: &StoredSize) -> Result<Ledger> {
        let ledger = match Ledger::load(checkpoint, self.n())? {
            Some(ledger) => ledger,
            None => Ledger::new(self.sample_size()),
        };
        if ledger.listed < self.listed {
            return Err(Error::Invalid(format!(
                "this checkpoint keeps {} hands of each distance, not {}; \
                 ask for fewer, or choose another folder",
                ledger.listed, self.listed
            )));
        }
        ledger.remove_old_tables(checkpoint, size)?;
        if ledger.finished {
            return Ok(ledger);
        }
        // The folder must hold three tables: that of the level being written, and the two before it.
        checkpoint.require_space(3 * size.bytes, &self.title())?;
        if let Some(done) = ledger.levels.len().checked_sub(1) {
            self.job.note(&format!("resuming after distance {done}"));
        }
        Ok(ledger)
    }
}
