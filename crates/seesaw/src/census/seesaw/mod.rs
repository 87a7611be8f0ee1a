//! The see-saw census, on bit matrices.
//!
//! A hand is cut into a left wing, a middle and a right wing. The wings have six cards each (five below
//! twelve cards), so thirteen cards are cut like this:
//!
//! ```text
//!     9 2 13 4 7 1  |  5  |  12 3 8 11 6 10
//!       left wing    middle    right wing
//! ```
//!
//! The hands with the same middle form a *shard*. Those of a shard with the same cards in each wing form
//! a *tile*: a matrix of one bit a hand, with a row for each order of the left wing and a column for each
//! order of the right. A move then acts on whole rows, of a tile or of its transpose, and no hand's
//! lexicographic index is needed.
//!
//! - Every move is a swap, so a level holds hands of one parity. The parities are stored apart, and
//!   a level is `seen[this parity] |= moves(seen[other parity])`.
//! - Turning a hand end for end and top for bottom keeps the rule, and keeps the sorted hand. It takes
//!   each shard to the transpose of another, so only one of the two is stored.
//! - A level reads one half of the table and writes the other. A task owns the shards that it writes,
//!   so tasks may run in any order, anywhere, and twice.
//!
//! [`cut`] and [`layout`] say where a hand lies, and [`wing`] what a move does to a row's number. A
//! [`tile`]'s bits are moved by the [`kernels`]. [`pull`] plays every move into one [`shard`]: those that
//! change [`one_wing`], and those between [`both_wings`]. The table lives [`in_memory`] or [`on_disk`].

mod both_wings;
mod cut;
mod in_memory;
mod kernels;
mod layout;
mod on_disk;
mod one_wing;
mod pull;
mod scratch;
mod shard;
mod tile;
mod wing;

pub(super) use layout::MIN_CARDS;
pub use on_disk::{Report, Task};

use super::level::Level;
use super::search::Search;
use crate::Result;
use layout::Layout;

/// Finds every level, in memory if the table fits there, or else in the checkpoint folder.
pub(super) fn run(search: &Search<'_>) -> Result<Vec<Level>> {
    let job = search.job;
    let layout = Layout::new(&search.from);
    let needs = in_memory::bytes_needed(&layout, search);
    if needs <= job.memory() || job.checkpoint_folder().is_none() {
        search.require_memory(needs)?;
        return in_memory::run(&layout, search);
    }

    // A long list of hands gets half of the memory.
    let table_bytes = if search.lists_many() {
        job.memory() / 2
    } else {
        job.memory()
    };
    let job = &job.clone().with_memory(table_bytes);
    let shards_at_once = on_disk::shards_at_once(&layout, job)?;
    job.note(&format!(
        "{} does not fit in memory, so its table is streamed from the folder",
        search.title()
    ));
    let pieces = layout.shards().div_ceil(shards_at_once);
    let run_here = |tasks: &[Task]| tasks.iter().map(|task| task.run(job)).collect();
    on_disk::run(&layout, search, pieces, table_bytes, run_here)
}

/// Finds every level through tasks that `execute` runs.
pub(super) fn run_on(
    search: &Search<'_>,
    pieces: usize,
    execute: impl FnMut(&[Task]) -> Result<Vec<Report>>,
) -> Result<Vec<Level>> {
    let layout = Layout::new(&search.from);
    on_disk::run(&layout, search, pieces, 0, execute)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::census::any_rule;
    use crate::census::simd::InstructionSet;
    use crate::{Hand, Job, Rule};

    fn levels(search: &Search<'_>, wing_cards: usize, instructions: InstructionSet) -> Vec<Level> {
        let layout = Layout::with(&search.from, wing_cards, instructions);
        in_memory::run(&layout, search).unwrap()
    }

    /// Narrow wings give small hands the long middles that otherwise take 14 to 16 cards. The search for
    /// any rule, itself checked against the plain one, must find the very same hands at each distance.
    #[test]
    fn every_layout_and_instruction_set_finds_the_same_hands() {
        let rule = Rule::seesaw();
        let job = Job::new().with_threads(2);
        for (from, wing_cards) in [
            ("123456", 3),
            ("1234567", 3),
            ("12345678", 4),
            ("12345678", 3),
            ("31465287", 3),
            ("12345678", 2),
            ("6214753", 2),
            ("21435", 2),
        ] {
            let search = Search {
                rule: &rule,
                from: from.parse().unwrap(),
                listed: 50_000,
                sampled: 0,
                job: &job,
            };
            let expected = any_rule::run(&search).unwrap();
            for instructions in [InstructionSet::Portable, InstructionSet::fastest()] {
                let found = levels(&search, wing_cards, instructions);
                assert!(
                    found == expected,
                    "from {from}, wings of {wing_cards}, {instructions:?}"
                );
            }
        }
    }

    #[test]
    fn the_portable_path_agrees_on_wings_of_six() {
        let search = Search {
            rule: &Rule::seesaw(),
            from: Hand::sorted(12),
            listed: 20,
            sampled: 0,
            job: &Job::new(),
        };
        let portable = levels(&search, 6, InstructionSet::Portable);
        let fastest = levels(&search, 6, InstructionSet::fastest());
        assert_eq!(portable, fastest);
    }
}
