//! What a solver keeps from one hand to the next, for hands of one size.
//!
//! Nothing is kept until enough work has been done for it to pay, and nothing kept changes a game.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};

use super::all_hands::AllHands;
use super::{Finding, Solver};
use crate::hand::lex::{factorial, lex_index};
use crate::{Hand, Job, Result};

/// The most cards for which answers are remembered: there are few enough hands for them to recur.
const REMEMBERED_CARDS: usize = 8;
/// A generous size for one answer.
const FINDING_BYTES: u64 = 1024;

#[derive(Default)]
pub(super) struct Shelf {
    /// The hands that have been met, until there is room for their answers.
    hands_met: AtomicU64,
    /// By rank, the answer for each hand that has been settled.
    findings: OnceLock<Vec<OnceLock<Finding>>>,
    /// The hands that searches from both ends have looked at.
    nodes_searched: AtomicU64,
    table: OnceLock<AllHands>,
    building: Mutex<()>,
}

impl Shelf {
    pub(super) fn table(&self) -> Option<&AllHands> {
        self.table.get()
    }

    pub(super) fn count_search(&self, nodes: u64) {
        self.nodes_searched.fetch_add(nodes, Ordering::Relaxed);
    }

    /// The answer for `hand`, from `find` unless it is remembered.
    pub(super) fn remembering(
        &self,
        hand: &Hand,
        find: impl FnOnce() -> Result<Finding>,
    ) -> Result<Finding> {
        let Some(findings) = self.findings.get() else {
            return find();
        };
        let slot = &findings[lex_index(hand.zero_based()) as usize];
        if let Some(finding) = slot.get() {
            return Ok(finding.clone());
        }
        let finding = find()?;
        if finding.ran_out.is_none() {
            slot.get_or_init(|| finding.clone());
        }
        Ok(finding)
    }

    /// Prepares for one more of many hands of `n` cards, with a third of the memory for each store.
    pub(super) fn stock(&self, solver: &Solver, n: usize, job: &Job) -> Result<()> {
        let (hands, room) = (factorial(n), job.memory() / 3);
        if n <= REMEMBERED_CARDS
            && self.findings.get().is_none()
            && hands * FINDING_BYTES <= room
            && self.hands_met.fetch_add(1, Ordering::Relaxed) > hands / 8
        {
            self.findings
                .get_or_init(|| vec![OnceLock::new(); hands as usize]);
        }
        let searched_enough = self.nodes_searched.load(Ordering::Relaxed) > 2 * hands;
        if self.table().is_none() && searched_enough && AllHands::bytes(n) <= room {
            let _others_wait = self.building.lock();
            if self.table().is_none() {
                let table = AllHands::build(solver.rule(), &solver.target(n), |done| {
                    job.step("a table of all hands", done, hands);
                    job.check()
                })?;
                self.table.get_or_init(|| table);
            }
        }
        Ok(())
    }
}
