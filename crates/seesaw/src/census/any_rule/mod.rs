//! The census under any rule, in two bits a hand.
//!
//! The last six cards of a hand are its *tail*, and the rest its *head*. In lexicographic order, the 720
//! hands with one head are a run of bits: a *row*, with a *lane* for each pattern of the tail. Patterns
//! are matched once for a row, not once for each of its hands, and each match moves many lanes at once.
//!
//! [`table`] holds the bits, [`tail`] says what a move does to lanes, and [`expand`] plays a row's moves.

mod expand;
mod table;
mod tail;

use super::level::Level;
use super::search::{Search, Turn};
use crate::Result;
use crate::hand::rank::{factorial, rank};
use expand::Expansion;
use table::Table;
use tail::Tail;

/// The rows in one task.
const BATCH: u64 = 64;

/// Finds every level.
pub(super) fn run(search: &Search<'_>) -> Result<Vec<Level>> {
    let hands = factorial(search.from.len());
    search.reserve(Table::bytes(hands))?;
    let (tail, mut kept) = (Tail::new(search.rule, search.from.len()), None);
    search.run(Table::stored(hands), |turn| {
        let mut table = match kept.take() {
            Some(table) => table,
            None => Table::before(hands, &turn)?,
        };
        expand_frontier(search, &tail, &table, &turn)?;
        let level = table.close_level(turn.listed, search.job)?;
        if let Some(checkpoint) = turn.checkpoint {
            table.save(checkpoint, turn.distance, search.job)?;
        }
        kept = Some(table);
        Ok(level)
    })
}

fn expand_frontier(search: &Search<'_>, tail: &Tail, table: &Table, turn: &Turn<'_>) -> Result<()> {
    let (n, job) = (search.from.len(), search.job);
    if turn.distance == 0 {
        table.plant(rank(search.from.zero_based()));
        return Ok(());
    }
    let (rows, stage) = (
        factorial(n) / tail.lanes(),
        format!("{n} cards, distance {}", turn.distance),
    );
    let batches =
        (0..rows.div_ceil(BATCH)).map(|batch| batch * BATCH..rows.min((batch + 1) * BATCH));
    job.for_each(
        batches,
        || (),
        |(), batch| {
            if batch.start % (64 * BATCH) == 0 {
                job.step(&stage, batch.start, rows);
            }
            for row in batch {
                let first = row * tail.lanes();
                let frontier = table.frontier(first);
                if !frontier.is_empty() {
                    Expansion::new(search.rule, tail, table, n, first).run(&frontier);
                }
            }
            Ok(())
        },
    )
}
