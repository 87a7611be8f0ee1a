//! What a census keeps in its checkpoint.
//!
//! The record `ledger` lists the levels found. Beside it is the table as it stood after each of the last
//! two of them, in records named by [`piece_name`]. A level's pieces are written first and the ledger
//! after, so the ledger never lists a level whose table is missing.

use serde::{Deserialize, Serialize};

use super::level::Level;
use crate::hand::lex::factorial;
use crate::job::Checkpoint;
use crate::{Error, Hand, Result, Rule};

/// The name of the ledger's own record.
const LEDGER: &str = "ledger";

/// The name of the record that holds one piece of the table after the level at `distance`.
pub(super) fn piece_name(distance: usize, piece: usize) -> String {
    format!("level-{distance}-piece-{piece}")
}

/// The text by which a checkpoint recognises its census. It is stored, so it must never change.
pub(super) fn description(rule: &Rule, from: &Hand) -> String {
    let cards: Vec<u32> = from.cards().collect();
    format!("the census from {cards:?} under {rule}")
}

/// The size of one level's table in a checkpoint.
pub(super) struct StoredSize {
    pub pieces: usize,
    pub bytes: u64,
}

/// The levels found so far.
#[derive(Serialize, Deserialize)]
pub(super) struct Ledger {
    /// The most hands in the sample of each level.
    pub listed: usize,
    pub levels: Vec<Level>,
    pub finished: bool,
}

impl Ledger {
    pub fn new(listed: usize) -> Self {
        Self {
            listed,
            levels: Vec::new(),
            finished: false,
        }
    }

    /// The ledger of a census of `n` cards, if the checkpoint has one yet.
    pub fn load(checkpoint: &Checkpoint, n: usize) -> Result<Option<Self>> {
        let Some(ledger) = checkpoint.load::<Self>(LEDGER)? else {
            return Ok(None);
        };
        if let Err(fault) = ledger.unreached(n) {
            return Err(checkpoint.damaged(LEDGER, fault));
        }
        Ok(Some(ledger))
    }

    pub fn save(&self, checkpoint: &Checkpoint) -> Result<()> {
        checkpoint.save(LEDGER, self)
    }

    /// Records the next level of a census of `n` cards. An empty level, or one that leaves no hand
    /// unreached, finishes the census.
    pub fn add(&mut self, level: Level, n: usize) -> Result<()> {
        let is_empty = level.count == 0;
        if !is_empty {
            self.levels.push(level);
        }
        let unreached = self.unreached(n)?;
        self.finished = is_empty || unreached == 0;
        Ok(())
    }

    /// The number of hands of `n` cards that no level holds. It is an error if the levels cannot be
    /// those of any census.
    fn unreached(&self, n: usize) -> Result<u64> {
        let impossible = || Error::Invalid(format!("the levels do not fit the hands of {n} cards"));
        let begins_with_one_hand = match self.levels.first() {
            Some(first) => first.count == 1,
            None => !self.finished,
        };
        if !begins_with_one_hand {
            return Err(impossible());
        }
        let hands = factorial(n);
        let mut unreached = hands;
        for level in &self.levels {
            if level.count > unreached || level.sample.iter().any(|&index| index >= hands) {
                return Err(impossible());
            }
            unreached -= level.count;
        }
        Ok(unreached)
    }

    /// Removes the tables that no level will read again. An unfinished census needs those of its last
    /// two levels. A finished one needs none, nor that of the empty level which may have ended it.
    pub fn remove_old_tables(&self, checkpoint: &Checkpoint, size: &StoredSize) -> Result<()> {
        let next = self.levels.len();
        let oldest_present = next.saturating_sub(3);
        let oldest_needed = if self.finished {
            next + 1
        } else {
            next.saturating_sub(2)
        };
        for distance in oldest_present..oldest_needed {
            for piece in 0..size.pieces {
                checkpoint.remove(&piece_name(distance, piece))?;
            }
        }
        Ok(())
    }
}
