//! The table in memory.

use super::super::level::Level;
use super::super::search::{Search, Turn};
use super::layout::Layout;
use super::pull::{Pull, scratch_bytes};
use super::shard::{self, Shard};
use super::stage;
use crate::{Job, Result};

/// The bytes that [`run`] needs. To name a level's hands it keeps one shard as it was before.
pub(super) fn needs(layout: &Layout, job: &Job, listed: usize) -> u64 {
    let shards = 2 * layout.shards() as u64 + u64::from(listed > 0);
    shards * shard::bytes(layout) + job.threads() as u64 * scratch_bytes(layout)
}

pub(super) fn run(layout: &Layout, search: &Search<'_>) -> Result<Vec<Level>> {
    let mut table: Option<Table> = None;
    search.run(layout.stored(), |turn| match &mut table {
        Some(table) => table.advance(layout, &turn, search.job),
        None => table
            .insert(Table::before(layout, &turn, search.job)?)
            .advance(layout, &turn, search.job),
    })
}

struct Table {
    /// The hands seen, of the parity of the level to come.
    older: Vec<Shard>,
    /// The hands seen, of the other parity.
    newer: Vec<Shard>,
    /// Its pages are never touched unless hands are listed.
    spare: Shard,
}

impl Table {
    /// The table as `turn` must find it.
    fn before(layout: &Layout, turn: &Turn<'_>, job: &Job) -> Result<Self> {
        let half = |levels_back| {
            job.map(0..layout.shards(), |number| {
                let mut shard = Shard::empty(layout)?;
                if let Some((checkpoint, distance)) =
                    turn.checkpoint.zip(turn.distance.checked_sub(levels_back))
                {
                    shard.load(checkpoint, Some(distance), number)?;
                }
                Ok(shard)
            })
        };
        Ok(Self {
            older: half(2)?,
            newer: half(1)?,
            spare: Shard::empty(layout)?,
        })
    }

    fn advance(&mut self, layout: &Layout, turn: &Turn<'_>, job: &Job) -> Result<Level> {
        let (
            &Turn {
                distance,
                listed,
                checkpoint,
            },
            mut level,
        ) = (turn, Level::default());
        for (number, shard) in self.older.iter_mut().enumerate() {
            job.step(
                &stage(layout.n, distance),
                number as u64,
                layout.shards() as u64,
            );
            let before = shard.count(layout, number);
            if listed > 0 {
                self.spare.copy_from(shard);
            }
            if distance == 0 {
                shard.plant_start(layout, number);
            } else {
                let sources = &|source| self.newer.get(source);
                Pull {
                    layout,
                    shard: number,
                    parity: layout.parity(distance),
                    sources,
                }
                .run(shard, job)?;
            }
            if listed > 0 {
                level.absorb(
                    shard.news(&self.spare, layout, number, distance, listed),
                    listed,
                );
            } else {
                level.count += shard.count(layout, number) - before;
            }
        }
        if let Some(checkpoint) = checkpoint {
            job.map(self.older.iter().enumerate(), |(number, shard)| {
                shard.save(checkpoint, distance, number)
            })?;
        }
        std::mem::swap(&mut self.older, &mut self.newer);
        Ok(level)
    }
}
