//! The census under any rule, in two bits a hand.
//!
//! The last six cards of a hand are its *tail*, and the rest its *head*. In lexicographic order, the 720
//! hands with one head are a run of bits: a *row*, with a *lane* for each pattern of the tail. Patterns
//! are matched once for a row, not once for each of its hands, and each match moves many lanes at once.
//!
//! [`marks`] holds the bits, [`lanes`] is a set of one row's hands, [`tail`] and [`renaming`] say what
//! a move does to lanes, and [`expand`] plays a row's moves.

mod expand;
mod lanes;
mod marks;
mod renaming;
mod tail;

use super::level::Level;
use super::search::{Search, stage_name};
use crate::Result;
use crate::hand::lex::{factorial, lex_index};
use expand::{Rewritten, RowExpansion};
use marks::HandMarks;
use tail::TailMoves;

/// The rows that a thread takes at a time.
const ROWS_PER_TASK: u64 = 64;

/// The rows between two reports of progress.
const ROWS_PER_REPORT: u64 = 64 * ROWS_PER_TASK;

/// Finds every level.
pub(super) fn run(search: &Search<'_>) -> Result<Vec<Level>> {
    let hands = factorial(search.n());
    search.require_memory(HandMarks::bytes(hands))?;
    let tail = TailMoves::new(search.rule, search.n());

    // The table is made only when a level has to be found, which a finished checkpoint never asks for.
    let mut table = None;
    search.run(
        HandMarks::bytes(hands),
        HandMarks::stored_size(hands),
        |next| {
            let marks = match &mut table {
                Some(marks) => marks,
                None => table.insert(HandMarks::before(next, hands)?),
            };
            if next.distance == 0 {
                marks.reach_hand(lex_index(search.from.zero_based()));
            } else {
                expand_frontier(search, &tail, marks, next.distance)?;
            }
            let level = marks.close_level(next.listed, search.job)?;
            if let Some(checkpoint) = next.checkpoint {
                marks.save(checkpoint, next.distance, search.job)?;
            }
            Ok(level)
        },
    )
}

/// Marks as reached every hand that is one move from the frontier.
fn expand_frontier(
    search: &Search<'_>,
    tail: &TailMoves<'_>,
    marks: &HandMarks,
    distance: usize,
) -> Result<()> {
    let n = search.n();
    let rows = factorial(n) / tail.lanes();
    let stage = stage_name(n, distance);
    let tasks = 0..rows.div_ceil(ROWS_PER_TASK);
    search
        .job
        .for_each(tasks, Rewritten::default, |rewritten, task| {
            let first_row = task * ROWS_PER_TASK;
            if first_row.is_multiple_of(ROWS_PER_REPORT) {
                search.job.step(&stage, first_row, rows);
            }
            for row in first_row..rows.min(first_row + ROWS_PER_TASK) {
                let row_start = row * tail.lanes();
                let frontier = marks.frontier(row_start);
                if !frontier.is_empty() {
                    RowExpansion::new(search.rule, tail, marks, n, row_start, rewritten)
                        .run(&frontier);
                }
            }
            Ok(())
        })
}
