//! The flags that several commands share.

use std::hash::{BuildHasher, RandomState};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bytesize::ByteSize;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use seesaw_swap::game::deal::{Difficulty, Pick};
use seesaw_swap::hand::Statistic;
use seesaw_swap::read::{Goal, Layout};
use seesaw_swap::report::{Format, Report};
use seesaw_swap::solve::Solver;
use seesaw_swap::{Job, Rule};

use crate::failure::Outcome;
use crate::hands::{Input, ReadingFlags};
use crate::{interrupt, progress, values};

/// `--rule`.
#[derive(clap::Args)]
pub struct RuleFlag {
    /// The rule, by name or spelt out: knuth, '123=132 adjacent', '13-2=31-2'
    #[arg(long, short, default_value = "seesaw")]
    pub rule: Rule,
}

/// `--threads` and `--memory`.
#[derive(clap::Args)]
pub struct Resources {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=Job::MAX_THREADS as i64))]
    threads: Option<u16>,
    /// The most memory to use, as 500MB or 8GiB [default: four fifths of what is available]
    #[arg(long, value_name = "SIZE")]
    memory: Option<ByteSize>,
}

impl Resources {
    /// A job with these resources, which shows progress and stops on Ctrl-C.
    pub fn job(&self) -> Job {
        progress::begin();
        let mut job = Job::new()
            .with_cancel_flag(interrupt::flag())
            .with_progress(progress::show);
        if let Some(threads) = self.threads {
            job = job.with_threads(threads.into());
        }
        if let Some(memory) = self.memory {
            job = job.with_memory(memory.as_u64());
        }
        job
    }
}

/// `--checkpoint`.
#[derive(clap::Args)]
pub struct CheckpointFlag {
    /// Keep the state in this folder; the same command resumes from it
    #[arg(long, value_name = "DIR")]
    pub checkpoint: Option<PathBuf>,
}

impl CheckpointFlag {
    /// The job, with the folder if one was given.
    pub fn apply(&self, job: Job) -> Job {
        match &self.checkpoint {
            Some(folder) => job.with_checkpoint(folder),
            None => job,
        }
    }

    /// The job for `n` cards. In a range, each number of cards has a folder of its own inside the one given,
    /// and a later run of that number alone resumes from it.
    pub fn apply_to_size(&self, job: &Job, n: usize, is_range: bool) -> Job {
        let Some(folder) = &self.checkpoint else {
            return job.clone();
        };
        let subfolder = folder.join(format!("{n}-cards"));
        let is_for_one_size = folder.join("job").exists();
        if is_range && is_for_one_size {
            progress::warn_once(&format!(
                "{} holds the checkpoint of one size, from which a range does not resume; run that size alone",
                folder.display()
            ));
        }
        if is_range || (subfolder.exists() && !is_for_one_size) {
            job.clone().with_checkpoint(subfolder)
        } else {
            job.clone().with_checkpoint(folder)
        }
    }
}

/// The flags of every command that measures distances.
#[derive(clap::Args)]
pub struct Solving {
    /// The rule, by name or spelt out: knuth, '123=132 adjacent', '13-2=31-2' [default: a file's own, or seesaw]
    #[arg(long, short)]
    rule: Option<Rule>,
    /// Aim at this hand [default: a file's own target, or the sorted hand]
    #[arg(long, value_name = "HAND")]
    to: Option<String>,
    /// How long to search for each hand
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = values::seconds)]
    time_limit: Duration,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    pub reading: ReadingFlags,
}

impl Solving {
    pub fn solver(&self) -> Outcome<Solver> {
        Ok(solver_for(&self.goal()?))
    }

    /// The rule and the target, as far as the flags name them.
    fn goal(&self) -> Outcome<Goal> {
        let to = match &self.to {
            Some(text) => Some(self.reading.hand(text)?),
            None => None,
        };
        let rule = self.rule.clone();
        Ok(Goal { rule, to })
    }

    /// Opens a file of hands, whose own rules and targets hold unless the flags name others.
    pub fn open(&self, path: &Path, layout: &LayoutFlag, job: &Job) -> Outcome<Input> {
        let file = self.reading.open(path, job)?;
        Ok(file.layout(layout.layout).overriding(self.goal()?))
    }

    pub fn job(&self) -> Job {
        self.resources.job().with_time_limit(self.time_limit)
    }
}

/// The solver for a goal, with the see-saw rule and the sorted hand where it names no others.
pub fn solver_for(goal: &Goal) -> Solver {
    let rule = goal.rule.clone().unwrap_or_else(Rule::seesaw);
    Solver::new(&rule).to(goal.to.clone())
}

/// `--layout`, in a command that has `--file`.
#[derive(clap::Args)]
pub struct LayoutFlag {
    /// How the file is laid out: lines or table, or for hands also json or game [default: what its first
    /// lines show]
    #[arg(long, requires = "file")]
    pub layout: Option<Layout>,
}

/// `--by`.
#[derive(clap::Args)]
pub struct StatisticFlag {
    /// Count by a statistic: inversions, descents, major-index, peaks, first, last, cycles, fixed-points,
    /// excedances, left-to-right-maxima or longest-increasing
    #[arg(long, value_name = "STAT")]
    pub by: Option<Statistic>,
}

/// `--difficulty`, `--any` and `--seed`.
#[derive(clap::Args)]
pub struct DealFlags {
    /// Deal only easy, medium or hard hands
    #[arg(long, short)]
    difficulty: Option<Difficulty>,
    /// Deal hands that cannot be won, too
    #[arg(long, conflicts_with = "difficulty")]
    any: bool,
    #[command(flatten)]
    pub seed: Seed,
}

impl DealFlags {
    pub fn pick(&self) -> Pick {
        match self.difficulty {
            Some(difficulty) => Pick::Graded(difficulty),
            None if self.any => Pick::Any,
            None => Pick::Winnable,
        }
    }
}

/// `--seed`.
#[derive(clap::Args)]
pub struct Seed {
    /// The same seed gives the same hands, on every platform and in every release [default: a new one]
    #[arg(long, short, value_parser = values::seed)]
    seed: Option<u64>,
}

impl Seed {
    /// The seed given, or a new one, which is noted so that the hands can be had again.
    pub fn or_new(&self) -> u64 {
        if let Some(seed) = self.seed {
            return seed;
        }
        // Nine digits are few enough to copy.
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        progress::note(format_args!("seed {seed}"));
        seed
    }
}

/// `--format`, with the formats that the report `R` can be printed in.
#[derive(clap::Args)]
pub struct FormatFlag<R: Report> {
    /// How to print the results
    #[arg(long, value_parser = format_parser::<R>(), default_value = Format::offered_by::<R>()[0].name())]
    pub format: Format,
    #[arg(skip)]
    report: PhantomData<R>,
}

fn format_parser<R: Report>() -> impl TypedValueParser<Value = Format> {
    let formats = Format::offered_by::<R>().into_iter();
    let values = formats.map(|format| PossibleValue::new(format.name()).help(format.description()));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Format>())
}
