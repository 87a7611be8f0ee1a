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
//! order of the right. A move then acts on whole rows, of a tile or of its transpose, and no hand is
//! ever ranked.
//!
//! - Every move is a swap, so a level holds hands of one parity. The parities are stored apart, and
//!   a level is `seen[this parity] |= moves(seen[other parity])`.
//! - Turning a hand end for end and top for bottom keeps the rule, and keeps the sorted hand. It takes
//!   each shard to the transpose of another, so only one of the two is stored.
//! - A level reads one half of the table and writes the other. A task owns the shards that it writes,
//!   so tasks may run in any order, anywhere, and twice.
//!
//! [`layout`] says where a hand lies, [`wing`] what a move does to a row's number, [`tile`] moves the
//! bits, and [`pull`] plays every move into one [`shard`]. The table lives in [`memory`] or in a
//! [`folder`].

mod folder;
mod layout;
mod memory;
mod pull;
mod shard;
mod tile;
mod wing;

pub use folder::{Report, Task};

use super::level::Level;
use super::search::{Search, Stored};
use crate::{Error, Result};
use layout::Layout;

/// With fewer cards, the search for any rule takes a few milliseconds.
pub(super) const MIN_CARDS: usize = 10;

/// Finds every level, in memory if the table fits there, or else in the checkpoint folder.
pub(super) fn run(search: &Search<'_>) -> Result<Vec<Level>> {
    let (layout, job) = (Layout::new(&search.from), search.job);
    let needs = memory::needs(&layout, job, search.kept());
    if needs <= job.memory() || job.checkpoint_folder().is_none() {
        search.reserve(needs)?;
        return memory::run(&layout, search);
    }
    let shards_at_once = folder::shards_at_once(&layout, job)?;
    job.note(&format!(
        "{} does not fit in memory, so its table is streamed from the folder",
        search.title()
    ));
    let pieces = layout.shards().div_ceil(shards_at_once);
    folder::run(&layout, search, pieces, |tasks| {
        tasks.iter().map(|task| task.run(job)).collect()
    })
}

/// Finds every level through tasks that `execute` runs.
pub(super) fn run_on(
    search: &Search<'_>,
    pieces: usize,
    execute: impl FnMut(&[Task]) -> Result<Vec<Report>>,
) -> Result<Vec<Level>> {
    folder::run(&Layout::new(&search.from), search, pieces, execute)
}

impl Layout {
    fn stored(&self) -> Stored {
        Stored {
            pieces: self.shards(),
            bytes: self.shards() as u64 * shard::bytes(self),
        }
    }
}

fn stage(n: usize, distance: usize) -> String {
    format!("{n} cards, distance {distance}")
}

fn invalid(message: &str) -> Error {
    Error::Invalid(message.to_owned())
}

#[cfg(test)]
mod tests {
    use super::super::any_rule;
    use super::super::simd::InstructionSet;
    use super::*;
    use crate::{Hand, Job, Rule};

    /// Narrow wings give small hands the long middles that otherwise take 14 to 16 cards. The search for
    /// any rule, itself checked against the plain one, must find the very same hands at each distance.
    #[test]
    fn every_layout_and_instruction_set_finds_the_same_hands() {
        let (rule, job) = (Rule::seesaw(), Job::new().with_threads(2));
        for (from, wing) in [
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
                job: &job,
            };
            let expected = any_rule::run(&search).unwrap();
            for set in [InstructionSet::Portable, InstructionSet::fastest()] {
                let found = memory::run(&Layout::with(&search.from, wing, set), &search).unwrap();
                assert!(found == expected, "from {from}, wings of {wing}, {set:?}");
            }
        }
    }

    #[test]
    fn the_portable_path_agrees_on_wings_of_six() {
        let (rule, job) = (Rule::seesaw(), Job::new());
        let search = Search {
            rule: &rule,
            from: Hand::sorted(12),
            listed: 20,
            job: &job,
        };
        let on = |set| memory::run(&Layout::with(&search.from, 6, set), &search).unwrap();
        assert_eq!(on(InstructionSet::Portable), on(InstructionSet::fastest()));
    }
}
