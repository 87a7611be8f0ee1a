//! The search with the table in a checkpoint folder, done by tasks that hold a few shards at a time.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::layout::{Layout, MIN_CARDS};
use super::pull::pull;
use super::scratch::Scratch;
use super::shard::{Shard, Sources};
use crate::census::ledger::description;
use crate::census::level::Level;
use crate::census::search::{MAX_CARDS, Search, stage_name};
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

/// How many shards a task can write at once in the job's memory. It needs one more to read into.
pub(super) fn shards_at_once(layout: &Layout, job: &Job) -> Result<usize> {
    let shard_bytes = Shard::bytes(layout);
    let scratch_bytes = Scratch::bytes(layout.shape, job);
    job.require_memory(2 * shard_bytes + scratch_bytes, || {
        format!("even streamed from disk, the census of {} cards", layout.n)
    })?;
    let shards_that_fit = (job.memory() - scratch_bytes) / shard_bytes;
    let written = (shards_that_fit - 1).min(layout.shards() as u64);
    Ok(written as usize)
}

/// Finds every level, each through at most `pieces` tasks, which take `bytes_here` of this job's memory.
pub(super) fn run(
    layout: &Layout,
    search: &Search<'_>,
    pieces: usize,
    bytes_here: u64,
    mut execute: impl FnMut(&[Task]) -> Result<Vec<Report>>,
) -> Result<Vec<Level>> {
    let Some(folder) = search.job.checkpoint_folder() else {
        return Err(Error::Invalid(
            "tasks need a checkpoint folder to share".to_owned(),
        ));
    };
    // A worker may have another working directory.
    let folder = std::path::absolute(folder).map_err(|error| Error::storage(folder, error))?;
    let pieces = pieces.clamp(1, layout.shards());
    let first_shard_of = |piece: usize| piece * layout.shards() / pieces;

    search.run(bytes_here, Shard::stored_size(layout), |next| {
        search.job.check()?;
        let mut tasks = Vec::new();
        for piece in 0..pieces {
            tasks.push(Task {
                folder: folder.clone(),
                from: search.from.clone(),
                distance: next.distance,
                shards: first_shard_of(piece)..first_shard_of(piece + 1),
                listed: next.listed,
            });
        }
        let reports = execute(&tasks)?;
        merge_reports(reports, &tasks, next.listed)
    })
}

/// The level that the `tasks` found between them.
fn merge_reports(mut reports: Vec<Report>, tasks: &[Task], listed: usize) -> Result<Level> {
    reports.sort_by_key(|report| report.task.shards.start);
    let reported_tasks = reports.iter().map(|report| &report.task);
    if !reported_tasks.eq(tasks) {
        return Err(Error::Invalid(
            "the workers did not return exactly one report for each task".to_owned(),
        ));
    }
    let mut level = Level::default();
    for report in reports {
        level.merge(report.level, listed);
    }
    Ok(level)
}

impl Task {
    /// The distance of the level that this task is a piece of.
    pub fn distance(&self) -> usize {
        self.distance
    }

    /// Does the work, with the job's threads and within its memory. More memory means less reading.
    pub fn run(&self, job: &Job) -> Result<Report> {
        let layout = self.layout()?;
        let batch_size = shards_at_once(&layout, job)?;
        let description = description(&Rule::seesaw(), &self.from);
        let worker = Worker {
            task: self,
            layout: &layout,
            checkpoint: &Checkpoint::join(&self.folder, &description),
            job,
        };
        let mut level = Level::default();
        for first in self.shards.clone().step_by(batch_size) {
            let end = self.shards.end.min(first + batch_size);
            level.merge(worker.write_batch(first..end)?, self.listed);
        }
        Ok(Report {
            task: self.clone(),
            level,
        })
    }

    /// The layout of the task's census. A task that was deserialised may hold anything, so it is checked.
    fn layout(&self) -> Result<Layout> {
        let invalid = || Error::Invalid("this task belongs to no census".to_owned());
        if !(MIN_CARDS..=MAX_CARDS).contains(&self.from.len()) {
            return Err(invalid());
        }
        let layout = Layout::new(&self.from);
        if self.shards.end > layout.shards() {
            return Err(invalid());
        }
        Ok(layout)
    }
}

/// A task that is running.
struct Worker<'a> {
    task: &'a Task,
    layout: &'a Layout,
    checkpoint: &'a Checkpoint,
    job: &'a Job,
}

impl Worker<'_> {
    /// Computes and saves the shards with these `numbers`, and returns the hands that they gained.
    fn write_batch(&self, numbers: Range<usize>) -> Result<Level> {
        let layout = self.layout;
        let distance = self.task.distance;
        let listed = self.task.listed;
        // The shards of this parity were last written two levels ago.
        let last_written = distance.checked_sub(2);

        let mut buffer = Shard::empty(layout, 0)?;
        let mut shards = self.job.map(numbers.clone(), |number| {
            let mut shard = Shard::empty(layout, number)?;
            if let Some(last_written) = last_written {
                shard.load(self.checkpoint, last_written, number)?;
            }
            Ok(shard)
        })?;

        if distance == 0 {
            for shard in &mut shards {
                shard.insert_start(layout);
            }
        } else {
            self.pull_from_neighbours(&mut shards, numbers.start, &mut buffer)?;
        }

        let mut level = Level::default();
        for shard in &shards {
            self.job.check()?;
            match last_written {
                Some(last_written) => buffer.load(self.checkpoint, last_written, shard.number())?,
                None => buffer.clear(shard.number()),
            }
            let gained = shard.gained_since(&buffer, layout, layout.parity(distance), listed);
            level.merge(gained, listed);
            shard.save(self.checkpoint, distance)?;
        }
        Ok(level)
    }

    /// Plays every move into the `shards`, whose numbers run on from `first`. Each shard of the level
    /// before that they draw on is read into `buffer` just once.
    fn pull_from_neighbours(
        &self,
        shards: &mut [Shard],
        first: usize,
        buffer: &mut Shard,
    ) -> Result<()> {
        let layout = self.layout;
        let distance = self.task.distance;
        let parity = layout.parity(distance);

        // For each source, this lists the places in `shards` of those that read it.
        let mut readers: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (place, shard) in shards.iter().enumerate() {
            for source in layout.neighbours(shard.number()) {
                readers.entry(source).or_default().push(place);
            }
        }

        // Progress is measured over the whole level. Each shard is worth `pulls` units, so the shards
        // before this batch count as done, and each pull here is worth one unit for each shard.
        let stage = stage_name(layout.n, distance);
        let pulls: usize = readers.values().map(Vec::len).sum();
        let total = (layout.shards() * pulls) as u64;
        let mut done = (first * pulls) as u64;
        for (source, places) in readers {
            buffer.load(self.checkpoint, distance - 1, source)?;
            for place in places {
                self.job.step(&stage, done, total);
                pull(
                    layout,
                    &mut shards[place],
                    parity,
                    Sources::One(buffer),
                    self.job,
                )?;
                done += shards.len() as u64;
            }
        }
        Ok(())
    }
}
