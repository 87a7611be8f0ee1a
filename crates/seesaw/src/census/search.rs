//! The loop over levels, and its checkpoint.
//!
//! A checkpoint holds the record `ledger`, which lists the levels found, and the table as it stood after
//! the last two of them, in records named by [`record`]. A level's records are written first and the
//! ledger after, so that the ledger never speaks of a table that is not there.

use serde::{Deserialize, Serialize};

use super::level::Level;
use crate::hand::rank::factorial;
use crate::job::Checkpoint;
use crate::text;
use crate::{Error, Hand, Job, Result, Rule};

/// The fewest hands kept of each level, if any are. A checkpointed census keeps them unasked, since they
/// cannot be had later; others keep as many so as to list the same ones.
const FEWEST_KEPT: usize = 100;

/// A census that holds more bytes than this says so before it starts.
const WORTH_A_NOTE: u64 = 200_000_000;

/// The name of one piece of the table after the level at `distance`.
pub(super) fn record(distance: usize, piece: usize) -> String {
    format!("level-{distance}-piece-{piece}")
}

/// What a checkpoint knows its census by.
pub(super) fn description(rule: &Rule, from: &Hand) -> String {
    format!(
        "the census from {:?} under {rule}",
        Vec::from_iter(from.cards())
    )
}

/// A census whose arguments have been checked.
pub(super) struct Search<'a> {
    pub rule: &'a Rule,
    pub from: Hand,
    /// How many hands of each level were asked for.
    pub listed: usize,
    pub job: &'a Job,
}

/// The size of a table in a checkpoint, after any one level.
pub(super) struct Stored {
    pub pieces: usize,
    pub bytes: u64,
}

/// The level to be found next.
pub(super) struct Turn<'a> {
    pub distance: usize,
    /// How many of its hands to list.
    pub listed: usize,
    /// Where to save the table afterwards, and where to find it if this run has not built it.
    pub checkpoint: Option<&'a Checkpoint>,
}

#[derive(Serialize, Deserialize)]
struct Ledger {
    listed: usize,
    levels: Vec<Level>,
    finished: bool,
}

impl Search<'_> {
    /// How many hands of each level a fresh run keeps.
    pub fn kept(&self) -> usize {
        if self.listed == 0 && self.job.checkpoint_folder().is_none() {
            0
        } else {
            self.listed.max(FEWEST_KEPT)
        }
    }

    pub fn title(&self) -> String {
        format!("the census of {} cards", self.from.len())
    }

    /// Refuses the census if it needs more memory than the job has, and otherwise says what it needs.
    pub fn reserve(&self, bytes: u64) -> Result<()> {
        self.job.require_memory(bytes, || self.title())?;
        if bytes > WORTH_A_NOTE {
            self.job.note(&format!(
                "{} will use {} of memory",
                self.title(),
                text::size(bytes)
            ));
        }
        Ok(())
    }

    /// Calls `advance` for each level that the checkpoint does not already hold.
    pub fn run(
        &self,
        stored: Stored,
        mut advance: impl FnMut(Turn<'_>) -> Result<Level>,
    ) -> Result<Vec<Level>> {
        let checkpoint = self
            .job
            .open_checkpoint(&description(self.rule, &self.from))?;
        let checkpoint = checkpoint.as_ref();
        let mut ledger = match checkpoint {
            Some(checkpoint) => self.resume(checkpoint, &stored)?,
            None => self.fresh_ledger(),
        };
        while !ledger.finished {
            let level = advance(Turn {
                distance: ledger.levels.len(),
                listed: ledger.listed,
                checkpoint,
            })?;
            let empty = level.count == 0;
            if !empty {
                ledger.levels.push(level);
            }
            ledger.finished = ledger.unreached(self.from.len())? == 0 || empty;
            if let Some(checkpoint) = checkpoint {
                checkpoint.save("ledger", &ledger)?;
                ledger.discard_old_tables(checkpoint, &stored)?;
            }
        }
        Ok(ledger.levels)
    }

    fn fresh_ledger(&self) -> Ledger {
        Ledger {
            listed: self.kept(),
            levels: Vec::new(),
            finished: false,
        }
    }

    /// The checkpoint's ledger, once it is clear that the run can go on from it.
    fn resume(&self, checkpoint: &Checkpoint, stored: &Stored) -> Result<Ledger> {
        let ledger = checkpoint
            .load("ledger")?
            .unwrap_or_else(|| self.fresh_ledger());
        ledger
            .unreached(self.from.len())
            .map_err(|fault| checkpoint.damaged("ledger", fault))?;
        if ledger.listed < self.listed {
            return Err(Error::Invalid(format!(
                "this checkpoint keeps {} hands of each distance, not {}; ask for fewer, or choose another folder",
                ledger.listed, self.listed
            )));
        }
        ledger.discard_old_tables(checkpoint, stored)?;
        if !ledger.finished {
            // The level being written, and the two before it.
            checkpoint.require_space(3 * stored.bytes, &self.title())?;
            if let Some(done) = ledger.levels.len().checked_sub(1) {
                self.job.note(&format!("resuming after distance {done}"));
            }
        }
        Ok(ledger)
    }
}

impl Ledger {
    /// The hands of `n` cards that no level holds yet, unless the levels cannot be those of a census.
    fn unreached(&self, n: usize) -> Result<u64> {
        let sound = self
            .levels
            .first()
            .map_or(!self.finished, |start| start.count == 1)
            && self
                .levels
                .iter()
                .flat_map(|level| &level.ranks)
                .all(|&rank| rank < factorial(n));
        let left = self
            .levels
            .iter()
            .try_fold(factorial(n), |left, level| left.checked_sub(level.count));
        left.filter(|_| sound)
            .ok_or_else(|| Error::Invalid(format!("the levels do not fit the hands of {n} cards")))
    }

    /// Removes the tables that no level will read again.
    fn discard_old_tables(&self, checkpoint: &Checkpoint, stored: &Stored) -> Result<()> {
        let next = self.levels.len();
        let end = if self.finished {
            next + 1
        } else {
            next.saturating_sub(2)
        };
        (next.saturating_sub(3)..end).try_for_each(|distance| {
            (0..stored.pieces).try_for_each(|piece| checkpoint.remove(&record(distance, piece)))
        })
    }
}
