//! `seesaw survey`.

mod latex;
mod scores;
mod sequences;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use seesaw_swap::Rule;
use seesaw_swap::classes::Quantity;
use seesaw_swap::explore::survey::{self, Family, Survey};
use seesaw_swap::rule::Setting;

use crate::args::{self, CheckpointFlag, Resources};
use crate::failure::{Failure, Outcome, Status};
use crate::output::Output;
use crate::{files, progress};

/// Count the classes of a whole family of rules, or score the rules as games
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw survey 1..8
  seesaw survey 4..9 --family fours --setting adjacent --format latex
  seesaw survey --file rules.txt --quantity identity --time-limit 60 --checkpoint state
  seesaw survey 7 --family threes --games")]
pub struct Args {
    /// The numbers of cards, as 3..10; one number N means 1..N [default: 1..8, or 6 with --games]
    #[arg(value_name = "N", value_parser = args::sizes)]
    cards: Option<RangeInclusive<usize>>,
    /// The rules: paper (the 21 of Linton, Propp, Roby and West), threes (every rule on patterns of three)
    /// or fours (every pair of patterns of four)
    #[arg(long, default_value = "paper")]
    family: Family,
    /// The family's settings [default: anywhere,adjacent,doubly-adjacent]
    #[arg(long, value_delimiter = ',')]
    setting: Vec<Setting>,
    /// Read the rules from a file instead, one a line; - is standard input
    #[arg(long, short, value_name = "F", conflicts_with_all = ["family", "setting"])]
    file: Option<PathBuf>,
    /// Survey this rule instead; may be repeated
    #[arg(long, short, conflicts_with_all = ["family", "setting", "file"])]
    rule: Vec<Rule>,
    /// The sequence: classes, nontrivial, singletons, or the size of a class, identity or reversed
    #[arg(long, short, value_name = "Q", default_value = "classes")]
    quantity: Quantity,
    /// Score the rules as games of N cards, the best first
    #[arg(long, conflicts_with = "quantity")]
    games: bool,
    /// The most time for each rule
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    time_limit: Option<Duration>,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    checkpoint: CheckpointFlag,
    #[command(flatten)]
    resources: Resources,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// For people
    Text,
    /// One object for each rule
    Json,
    /// A header, then one row for each rule
    Csv,
    /// Tabular environments, each short enough for a page, that need no package
    Latex,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let job = self
            .checkpoint
            .apply(self.resources.job())
            .with_time_limit(self.time_limit);
        let (rules, cards) = (
            self.rules()?,
            self.cards
                .clone()
                .unwrap_or(if self.games { 6..=6 } else { 1..=8 }),
        );
        let (first, last) = cards.into_inner();
        let stopped = if !self.games {
            let cards = if first == last {
                last.min(1)..=last
            } else {
                first..=last
            };
            let rows = Survey::new(cards.clone(), rules)
                .quantity(self.quantity)
                .run(&job)?;
            sequences::print(&rows, self.quantity, cards, self.format, out)?;
            rows.iter().filter(|row| row.stopped.is_some()).count()
        } else if first == last {
            let games = survey::games(last, &rules, &job)?;
            scores::print(&games, last, self.format, out)?;
            games.iter().filter(|game| game.stopped.is_some()).count()
        } else {
            return Err(Failure::invalid(
                "--games takes one number of cards, not a range",
            ));
        };
        if stopped > 0 {
            out.flush()?;
            progress::note(format_args!(
                "{stopped} of the rules ran out of memory or time, and stopped early"
            ));
        }
        Ok(if stopped > 0 {
            Status::BadInput
        } else {
            Status::Done
        })
    }

    fn rules(&self) -> Outcome<Vec<Rule>> {
        let Some(path) = &self.file else {
            let settings = if self.setting.is_empty() {
                Family::SETTINGS
            } else {
                &self.setting
            };
            return Ok(if self.rule.is_empty() {
                self.family.rules(settings)
            } else {
                self.rule.clone()
            });
        };
        survey::read_rules(files::open(path)?).map_err(|error| files::unreadable(path, error))
    }
}
