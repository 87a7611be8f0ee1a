//! What a solver keeps from one hand to the next, for hands of one size.
//!
//! Nothing is kept until enough work has been done for it to pay, and nothing kept changes a game.
//! The table of all hands may take a third of the job's memory.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};

use super::all_hands::AllHands;
use crate::hand::lex::factorial;
use crate::job::lock;
use crate::{Hand, Job, Result, Rule};

#[derive(Default)]
pub(super) struct Cache {
    /// How many hands the searches from both ends have looked at.
    nodes_searched: AtomicU64,
    /// How many hands have been asked about for their distances alone.
    distances_asked: AtomicU64,
    table: OnceLock<AllHands>,
    /// One thread holds this while it builds the table, so that the others wait for it.
    building: Mutex<()>,
}

impl Cache {
    pub(super) fn table(&self) -> Option<&AllHands> {
        self.table.get()
    }

    pub(super) fn count_search(&self, nodes: u64) {
        self.nodes_searched.fetch_add(nodes, Ordering::Relaxed);
    }

    /// Whether a table of all hands of `n` cards is missing, fits, and costs no more than the
    /// searches so far have.
    pub(super) fn wants_table(&self, n: usize, job: &Job) -> bool {
        self.table().is_none()
            && self.nodes_searched.load(Ordering::Relaxed) > 2 * factorial(n)
            && AllHands::bytes(n) <= job.memory() / 3
    }

    /// Counts some more hands of `n` cards whose distances are wanted, and says whether a table of all
    /// hands fits and would now pay.
    pub(super) fn count_distances(&self, hands: usize, n: usize, job: &Job) -> bool {
        /// A search takes about as long as putting this many hands into the table.
        const ENTRIES_PER_SEARCH: u64 = 16;
        let asked = self
            .distances_asked
            .fetch_add(hands as u64, Ordering::Relaxed)
            + hands as u64;
        asked * ENTRIES_PER_SEARCH >= factorial(n) && AllHands::bytes(n) <= job.memory() / 3
    }

    /// Builds the table, or waits for the thread that is building it.
    pub(super) fn build_table(&self, rule: &Rule, target: &Hand, job: &Job) -> Result<()> {
        let _building = lock(&self.building);
        if self.table().is_some() {
            return Ok(());
        }
        let hands = factorial(target.len());
        let table = AllHands::build(rule, target, |done| {
            job.step("a table of all hands", done, hands);
            job.check()
        })?;
        self.table.get_or_init(|| table);
        Ok(())
    }
}
