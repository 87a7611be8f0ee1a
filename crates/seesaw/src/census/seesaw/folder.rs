//! The table in a checkpoint folder, worked on by tasks that hold only a few shards at a time.

use std::ops::Range;
use std::path::PathBuf;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::super::MAX_CARDS;
use super::super::level::Level;
use super::super::search::{Search, description};
use super::layout::Layout;
use super::pull::{Pull, scratch_bytes};
use super::shard::{self, Shard};
use super::{MIN_CARDS, invalid, stage};
use crate::job::Checkpoint;
use crate::{Error, Hand, Job, Result, Rule};

/// A piece of one level of a see-saw census, which any machine that sees the folder can run.
///
/// It reads only what earlier levels wrote, and replaces its own files whole, so running it twice, even
/// at once, does no harm. Its serialised form is for workers of the same release, and is not for storing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    folder: PathBuf,
    from: Hand,
    distance: usize,
    shards: Range<usize>,
    listed: usize,
}

/// What a [`Task`] found.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    task: Task,
    level: Level,
}

/// How many shards a task can write at once, with one more to read into.
pub(super) fn shards_at_once(layout: &Layout, job: &Job) -> Result<usize> {
    let (shard, scratch) = (
        shard::bytes(layout),
        job.threads() as u64 * scratch_bytes(layout),
    );
    job.require_memory(2 * shard + scratch, || {
        format!("even streamed from disk, the census of {} cards", layout.n)
    })?;
    Ok(((job.memory() - scratch) / shard - 1).min(layout.shards() as u64) as usize)
}

/// Finds every level, each through at most `pieces` tasks.
pub(super) fn run(
    layout: &Layout,
    search: &Search<'_>,
    pieces: usize,
    mut execute: impl FnMut(&[Task]) -> Result<Vec<Report>>,
) -> Result<Vec<Level>> {
    let folder = search
        .job
        .checkpoint_folder()
        .ok_or_else(|| invalid("tasks need a checkpoint folder to share"))?;
    let folder = std::path::absolute(folder).map_err(|error| Error::storage(folder, error))?;
    let (shards, pieces) = (layout.shards(), pieces.clamp(1, layout.shards()));
    search.run(layout.stored(), |turn| {
        search.job.check()?;
        let task = |piece| Task {
            folder: folder.clone(),
            from: search.from.clone(),
            distance: turn.distance,
            shards: piece * shards / pieces..(piece + 1) * shards / pieces,
            listed: turn.listed,
        };
        let tasks: Vec<Task> = (0..pieces).map(task).collect();
        let mut reports = execute(&tasks)?;
        reports.sort_by_key(|report| report.task.shards.start);
        if !reports.iter().map(|report| &report.task).eq(&tasks) {
            return Err(invalid(
                "the workers did not return exactly one report for each task",
            ));
        }
        let mut level = Level::default();
        reports
            .into_iter()
            .for_each(|report| level.absorb(report.level, turn.listed));
        Ok(level)
    })
}

impl Task {
    /// The distance of the level that this task is a piece of.
    pub fn distance(&self) -> usize {
        self.distance
    }

    /// Does the work, with the job's threads and within its memory. More memory means less reading.
    pub fn run(&self, job: &Job) -> Result<Report> {
        let layout = (MIN_CARDS..=MAX_CARDS)
            .contains(&self.from.len())
            .then(|| Layout::new(&self.from));
        let layout = layout.filter(|layout| self.shards.end <= layout.shards());
        let layout = layout.ok_or_else(|| invalid("this task belongs to no census"))?;
        let mut level = Level::default();
        for numbers in self
            .shards
            .clone()
            .collect_vec()
            .chunks(shards_at_once(&layout, job)?)
        {
            level.absorb(self.write(&layout, numbers, job)?, self.listed);
        }
        Ok(Report {
            task: self.clone(),
            level,
        })
    }

    /// Writes some shards, reading each shard that they draw on once.
    fn write(&self, layout: &Layout, numbers: &[usize], job: &Job) -> Result<Level> {
        let checkpoint = &Checkpoint::join(&self.folder, &description(&Rule::seesaw(), &self.from));
        let distance = self.distance;
        let (older, newer) = (distance.checked_sub(2), distance.checked_sub(1));
        let mut buffer = Shard::empty(layout)?;
        let mut shards = job.map(numbers.iter(), |&number| {
            let mut shard = Shard::empty(layout)?;
            shard.load(checkpoint, older, number)?;
            if distance == 0 {
                shard.plant_start(layout, number);
            }
            Ok(shard)
        })?;

        let draws = numbers.iter().enumerate().flat_map(|(slot, &number)| {
            layout.neighbours(number).map(move |source| (source, slot))
        });
        let draws = draws
            .filter(|_| newer.is_some())
            .sorted()
            .dedup()
            .collect_vec();
        for (done, &(source, slot)) in draws.iter().enumerate() {
            let written = numbers[0] * draws.len() + numbers.len() * done;
            job.step(
                &stage(layout.n, distance),
                written as u64,
                (layout.shards() * draws.len()) as u64,
            );
            if done == 0 || draws[done - 1].0 != source {
                buffer.load(checkpoint, newer, source)?;
            }
            let sources = &|number| (number == source).then_some(&buffer);
            Pull {
                layout,
                shard: numbers[slot],
                parity: layout.parity(distance),
                sources,
            }
            .run(&mut shards[slot], job)?;
        }

        let mut level = Level::default();
        for (shard, &number) in shards.iter().zip(numbers) {
            job.check()?;
            buffer.load(checkpoint, older, number)?;
            level.absorb(
                shard.news(&buffer, layout, number, distance, self.listed),
                self.listed,
            );
            shard.save(checkpoint, distance, number)?;
        }
        Ok(level)
    }
}
