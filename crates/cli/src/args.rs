//! The flags that several commands share.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use itertools::Itertools;
use seesaw_swap::game::deal::{Difficulty, Pick};
use seesaw_swap::hand::Terms;
use seesaw_swap::rule::Setting;
use seesaw_swap::solve::Solver;
use seesaw_swap::{Hand, Job, Rule};

use crate::failure::{Failure, Outcome};
use crate::hands::ReadingFlags;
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
        let job = Job::new()
            .with_cancel_flag(interrupt::flag())
            .with_progress(progress::show);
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
        match &self.checkpoint {
            Some(folder) => job.with_checkpoint(folder),
            None => job,
        }
    }
}

/// The flags of every command that measures distances.
#[derive(clap::Args)]
pub struct Solving {
    /// The rule, by name or spelt out: knuth, '123=132 adjacent', '13-2=31-2' [default: seesaw]
    #[arg(long, short)]
    rule: Option<Rule>,
    /// Aim at this hand [default: the sorted hand]
    #[arg(long, value_name = "HAND")]
    to: Option<String>,
    /// How long to search for each hand
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    pub reading: ReadingFlags,
}

impl Solving {
    pub fn solver(&self) -> Outcome<Solver> {
        self.solver_on(&Terms::default())
    }

    /// The solver for a game on these terms, except where a flag gives others.
    pub fn solver_on(&self, terms: &Terms) -> Outcome<Solver> {
        let rule = match (&self.rule, &terms.rule) {
            (Some(rule), _) => rule.clone(),
            (None, Some(text)) => text.parse()?,
            (None, None) => Rule::seesaw(),
        };
        let target = self
            .to
            .as_ref()
            .map(|text| self.reading.hand(text))
            .transpose()?;
        Ok(Solver::new(&rule).to(target.or_else(|| terms.to.clone())))
    }

    pub fn job(&self) -> Job {
        self.resources.job().with_time_limit(self.time_limit)
    }
}

/// `--difficulty`, `--any` and `--seed`.
#[derive(clap::Args)]
pub struct Choice {
    /// Deal only easy, medium or hard hands
    #[arg(long, short)]
    difficulty: Option<Difficulty>,
    /// Deal hands that cannot be won, too
    #[arg(long, conflicts_with = "difficulty")]
    any: bool,
    #[command(flatten)]
    pub seed: Seed,
}

impl Choice {
    pub fn pick(&self) -> Pick {
        self.difficulty.map_or(
            if self.any { Pick::Any } else { Pick::Winnable },
            Pick::Graded,
        )
    }
}

/// `--seed`.
#[derive(clap::Args)]
pub struct Seed {
    /// The same seed gives the same hands, on every platform and in every release [default: a new one]
    #[arg(long, short)]
    seed: Option<u64>,
}

impl Seed {
    /// The seed given, or a new one, which is noted so that the hands can be had again.
    pub fn or_new(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            progress::note(format_args!("seed {seed}"));
            seed
        })
    }
}

/// Reads one number of cards.
pub fn size(text: &str) -> Result<usize, String> {
    number_of_cards(text, "expected one number of cards, as 7")
}

fn number_of_cards(text: &str, expected: &str) -> Result<usize, String> {
    match text.trim().parse() {
        Ok(1001..) if text.parse::<Hand>().is_ok() => Err(format!(
            "{expected}; a hand goes after a flag, as --help shows"
        )),
        cards => cards.map_err(|_| expected.to_owned()),
    }
}

/// Reads a number of cards, `7`, or an inclusive range, `1..12`.
pub fn sizes(text: &str) -> Result<RangeInclusive<usize>, String> {
    let number = |text| {
        number_of_cards(
            text,
            "expected a number of cards, as 7, or a range, as 1..12",
        )
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let (first, last) = (
        number(first)?,
        number(
            last.strip_prefix('=')
                .filter(|_| first != last)
                .unwrap_or(last),
        )?,
    );
    if first <= last {
        Ok(first..=last)
    } else {
        Err(format!("the range runs backwards; write {last}..{first}"))
    }
}

/// The numbers of cards to work through. If the last is past `most` it comes alone, so that the library
/// refuses the range before any work is done.
pub fn up_to(most: usize, sizes: RangeInclusive<usize>) -> RangeInclusive<usize> {
    if *sizes.end() > most {
        *sizes.end()..=*sizes.end()
    } else {
        sizes
    }
}

/// Refuses a rule whose setting has fallen outside it for want of quotes.
pub fn require_quoted_rule(args: &[OsString]) -> Outcome<()> {
    for (flag, rule, next) in args.iter().map(|arg| arg.to_string_lossy()).tuple_windows() {
        if ["--rule", "-r"].contains(&&*flag) && next.parse::<Setting>().is_ok() {
            return Err(Failure::invalid(format!(
                "a rule and its setting go in quotes: --rule '{rule} {next}'"
            )));
        }
    }
    Ok(())
}

/// Reads a time in seconds, `2.5`.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| "expected a number of seconds from 0 to 1e18, as 2.5".to_owned())
}
