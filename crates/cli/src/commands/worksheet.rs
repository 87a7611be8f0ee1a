//! `seesaw worksheet`.

use std::path::PathBuf;

use seesaw_swap::draw::worksheet::{Worksheet, islands_html};
use seesaw_swap::explain::words::count;

use crate::args::{self, Resources, RuleFlag, Seed};
use crate::failure::{Failure, Outcome, Status};
use crate::hands::ReadingFlags;
use crate::output::Output;
use crate::progress;

/// Make a worksheet to print: graded hands, cards to cut out and an answer key
///
/// The sheet is one HTML file. Open it in a browser and print it, on A4 or on Letter.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw worksheet 6 --count 4 --seed 2012 --output sheet.html
  seesaw worksheet --hand 14325 --hand 21345 > sheet.html
  seesaw worksheet --islands > islands.html")]
pub struct Args {
    /// The number of cards in each hand
    #[arg(default_value_t = 6, value_parser = args::size)]
    cards: usize,
    /// How many hands
    #[arg(long, short, default_value_t = 4, value_name = "K")]
    count: usize,
    #[command(flatten)]
    seed: Seed,
    /// Use this hand in place of dealt ones; may be repeated
    #[arg(long, conflicts_with_all = ["cards", "count", "seed"])]
    hand: Vec<String>,
    /// Make the sheet on which a class maps the 24 hands of four cards
    #[arg(long, conflicts_with_all = ["cards", "count", "seed", "hand", "format"])]
    islands: bool,
    #[command(flatten)]
    rule: RuleFlag,
    /// Write the sheet to this file [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How to write the sheet
    #[arg(long, value_enum, default_value = "html")]
    format: Format,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    reading: ReadingFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// A document to print
    Html,
    /// The hands, their answers, and the end of the link that opens them on the page
    Json,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        if self
            .output
            .as_ref()
            .and_then(|path| path.extension())
            .is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"))
        {
            return Err(Failure::invalid(
                "a sheet is HTML: write sheet.html, and print that to PDF from a browser",
            ));
        }
        let text = if self.islands {
            islands_html(&self.rule.rule)
        } else {
            self.sheet()?
        };
        match &self.output {
            Some(path) => std::fs::write(path, text).map_err(|error| Failure::file(path, error))?,
            None => write!(out, "{text}")?,
        }
        Ok(Status::Done)
    }

    fn sheet(&self) -> Outcome<String> {
        let (rule, job) = (&self.rule.rule, self.resources.job());
        let sheet = if self.hand.is_empty() {
            Worksheet::graded(self.cards, self.count, rule, self.seed.or_new(), &job)?
        } else {
            let hands = self.hand.iter().map(|hand| self.reading.hand(hand));
            Worksheet::of(hands.collect::<Outcome<_>>()?, rule, &job)?
        };
        if self.hand.is_empty() && sheet.answers.len() < self.count {
            let hands = count(sheet.answers.len(), "hand");
            progress::note(format_args!(
                "the sheet has only {hands}, since there are no more to set"
            ));
        }
        Ok(match self.format {
            Format::Html => sheet.html(),
            Format::Json => format!("{}\n", serde_json::json!(sheet)),
        })
    }
}
