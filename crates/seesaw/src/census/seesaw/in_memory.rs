//! The search with the whole table in memory.

use super::layout::Layout;
use super::pull::pull;
use super::scratch::Scratch;
use super::shard::{Shard, Sources};
use crate::census::level::Level;
use crate::census::search::{NextLevel, Search, stage_name};
use crate::{Job, Result};

/// The memory that [`run`] needs.
pub(super) fn bytes_needed(layout: &Layout, search: &Search<'_>) -> u64 {
    let mut shards = 2 * layout.shards() as u64;
    if search.sample_size() > 0 {
        // This is the snapshot.
        shards += 1;
    }
    shards * Shard::bytes(layout) + Scratch::bytes(layout.shape, search.job)
}

/// Finds every level.
pub(super) fn run(layout: &Layout, search: &Search<'_>) -> Result<Vec<Level>> {
    // The table is made only when a level has to be found, which a finished checkpoint never asks for.
    let mut table = None;
    search.run(
        bytes_needed(layout, search),
        Shard::stored_size(layout),
        |next| {
            let seen = match &mut table {
                Some(seen) => seen,
                None => table.insert(SeenHands::before(next, layout, search.job)?),
            };
            seen.find_level(next, layout, search.job)
        },
    )
}

/// The hands seen so far, of both parities.
struct SeenHands {
    /// The shards of the parity of the next level, which it writes.
    written: Vec<Shard>,
    /// The shards of the other parity, which it reads.
    read: Vec<Shard>,
    /// A copy of one shard from before it is written, to tell which of its hands are new. Its pages are
    /// never touched unless hands are listed.
    snapshot: Shard,
}

impl SeenHands {
    /// The table as it stands before the `next` level: empty at first, and later as it was saved.
    fn before(next: &NextLevel<'_>, layout: &Layout, job: &Job) -> Result<Self> {
        let shards_as_of = |levels_ago: usize| {
            job.map(0..layout.shards(), |number| {
                let mut shard = Shard::empty(layout, number)?;
                if let Some(checkpoint) = next.checkpoint
                    && next.distance >= levels_ago
                {
                    shard.load(checkpoint, next.distance - levels_ago, number)?;
                }
                Ok(shard)
            })
        };
        Ok(Self {
            written: shards_as_of(2)?,
            read: shards_as_of(1)?,
            snapshot: Shard::empty(layout, 0)?,
        })
    }

    fn find_level(&mut self, next: &NextLevel<'_>, layout: &Layout, job: &Job) -> Result<Level> {
        let stage = stage_name(layout.n, next.distance);
        let parity = layout.parity(next.distance);
        let mut level = Level::default();
        for shard in &mut self.written {
            job.step(&stage, shard.number() as u64, layout.shards() as u64);
            let count_before = shard.count(layout);
            if next.listed > 0 {
                self.snapshot.copy_from(shard);
            }

            if next.distance == 0 {
                shard.insert_start(layout);
            } else {
                pull(layout, shard, parity, Sources::All(&self.read), job)?;
            }

            if next.listed > 0 {
                let gained = shard.gained_since(&self.snapshot, layout, parity, next.listed);
                level.merge(gained, next.listed);
            } else {
                level.count += shard.count(layout) - count_before;
            }
        }
        if let Some(checkpoint) = next.checkpoint {
            job.map(self.written.iter(), |shard| {
                shard.save(checkpoint, next.distance)
            })?;
        }
        std::mem::swap(&mut self.written, &mut self.read);
        Ok(level)
    }
}
