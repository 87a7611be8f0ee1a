//! The flags that several commands share.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use seesaw_swap::{Job, Rule};

use crate::{interrupt, progress};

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
    /// The most memory to use, as 500MB or 8GiB [default: what is available]
    #[arg(long, value_name = "SIZE")]
    memory: Option<ByteSize>,
}

impl Resources {
    /// A job with these resources, which shows progress and stops on Ctrl-C.
    pub fn job(&self) -> Job {
        let job = Job::new().with_cancel_flag(interrupt::flag()).with_progress(progress::show);
        let threads = self.threads.map_or(job.threads(), usize::from);
        let memory = self.memory.map_or(job.memory(), |size| size.0);
        job.with_threads(threads).with_memory(memory)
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
        self.checkpoint.iter().fold(job, Job::with_checkpoint)
    }
}

/// Reads a number of cards, `7`, or an inclusive range, `1..12`.
pub fn sizes(text: &str) -> Result<RangeInclusive<usize>, String> {
    let number = |text: &str| {
        text.trim().parse().map_err(|_| "expected a number of cards, as 7, or a range, as 1..12".to_owned())
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let (first, last) =
        (number(first)?, number(last.strip_prefix('=').filter(|_| first != last).unwrap_or(last))?);
    if first <= last {
        Ok(first..=last)
    } else {
        Err(format!("the range runs backwards; write {last}..{first}"))
    }
}

/// Reads a time in seconds, `2.5`.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| "expected a number of seconds from 0 to 1e18, as 2.5".to_owned())
}
