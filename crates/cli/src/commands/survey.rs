//! `seesaw survey`.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use seesaw_swap::classes::Quantity;
use seesaw_swap::explore::survey::{self, Family, Survey};
use seesaw_swap::report::{GameScores, SurveyRows};
use seesaw_swap::rule::Setting;
use seesaw_swap::{Job, Rule};

use crate::failure::{Failure, Outcome, Status, despite_closed_pipe};
use crate::flags::{CheckpointFlag, FormatFlag, LayoutFlag, Resources};
use crate::output::Output;
use crate::output::Results;
use crate::{files, progress, values};

/// Count the classes of a whole family of rules, or score the rules as games
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw survey 1..8
  seesaw survey 4..9 --family fours --setting adjacent --format latex
  seesaw survey --file rules.txt --quantity identity --time-limit 60 --checkpoint state
  seesaw survey 7 --family threes --games")]
pub struct Args {
    /// The numbers of cards, as 3..10; one number N means 1..N [default: 1..8, or 6 with --games]
    #[arg(value_name = "N", value_parser = values::sizes)]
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
    #[command(flatten)]
    layout: LayoutFlag,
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
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    format: FormatFlag<SurveyRows<'static>>,
    #[command(flatten)]
    checkpoint: CheckpointFlag,
    #[command(flatten)]
    resources: Resources,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let job = self
            .checkpoint
            .apply(self.resources.job())
            .with_time_limit(self.time_limit);
        let rules = self.rules(&job)?;
        let stopped = out.with_printer(self.format.format, &job, |printer| {
            if self.games {
                self.print_games(&rules, &job, printer)
            } else {
                self.print_sequences(rules, &job, printer)
            }
        })?;
        if stopped == 0 {
            return Ok(Status::Done);
        }
        progress::note(format_args!(
            "{stopped} of the rules ran out of memory or time, and stopped early"
        ));
        Ok(Status::BadInput)
    }

    fn rules(&self, job: &Job) -> Outcome<Vec<Rule>> {
        if let Some(path) = &self.file {
            return files::read_rules(path, self.layout.layout, job);
        }
        if !self.rule.is_empty() {
            return Ok(self.rule.clone());
        }
        if self.setting.is_empty() {
            return Ok(self.family.rules(Family::SETTINGS));
        }
        Ok(self.family.rules(&self.setting))
    }

    /// Returns how many rules stopped early.
    fn print_sequences(
        &self,
        rules: Vec<Rule>,
        job: &Job,
        printer: &mut Results,
    ) -> Outcome<usize> {
        let (first, last) = self.cards.clone().unwrap_or(1..=8).into_inner();
        // One number N means 1..N, and 0 means only itself.
        let cards = if first == last {
            last.min(1)..=last
        } else {
            first..=last
        };
        let rows = Survey::new(cards.clone(), rules)
            .quantity(self.quantity)
            .run(job)?;
        despite_closed_pipe(printer.print(&SurveyRows::new(&rows, cards, self.quantity)))?;
        Ok(rows.iter().filter(|row| row.stopped.is_some()).count())
    }

    /// Returns how many rules stopped early.
    fn print_games(&self, rules: &[Rule], job: &Job, printer: &mut Results) -> Outcome<usize> {
        let (first, n) = self.cards.clone().unwrap_or(6..=6).into_inner();
        if first != n {
            return Err(Failure::invalid(
                "--games takes one number of cards, not a range",
            ));
        }
        let games = survey::games(n, rules, job)?;
        despite_closed_pipe(printer.print(&GameScores::new(n, &games)))?;
        Ok(games.iter().filter(|game| game.stopped.is_some()).count())
    }
}
