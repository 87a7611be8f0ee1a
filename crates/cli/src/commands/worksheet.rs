//! `seesaw worksheet`.

use std::path::PathBuf;

use seesaw_swap::Job;
use seesaw_swap::draw::worksheet::{SheetOptions, Worksheet, islands_sheet};
use seesaw_swap::explain::words::count;
use seesaw_swap::report::Printer;

use crate::failure::{Failure, Outcome, Status};
use crate::flags::{FormatFlag, Resources, RuleFlag, Seed};
use crate::hands::ReadingFlags;
use crate::output::Output;
use crate::{files, progress, values};

/// Make a worksheet to print: graded hands, cards to cut out and an answer key
///
/// The sheet is one HTML file. Open it in a browser and print it, on A4 or on Letter. JSON has the
/// hands, their answers, and the end of the link that opens them on the page.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw worksheet 6 --count 4 --seed 2012 --output sheet.html
  seesaw worksheet --hand 14325 --hand 21345 > sheet.html
  seesaw worksheet --title 'Year 7' --address https://example.org/seesaw/ --no-key > sheet.html
  seesaw worksheet --islands > islands.html")]
pub struct Args {
    /// The number of cards in each hand
    #[arg(default_value_t = 6, value_parser = values::size)]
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
    /// Put this title on every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Print a QR code that opens the same hands on the page at this address
    #[arg(long, value_name = "URL")]
    address: Option<String>,
    /// Leave out the answer key
    #[arg(long)]
    no_key: bool,
    #[command(flatten)]
    rule: RuleFlag,
    /// Write the sheet to this file [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    format: FormatFlag<Worksheet>,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let ending = self.output.as_ref().and_then(|path| path.extension());
        if ending.is_some_and(|ending| ending.eq_ignore_ascii_case("pdf")) {
            return Err(Failure::invalid(
                "a sheet is HTML: write sheet.html, and print that to PDF from a browser",
            ));
        }
        let document = self.document()?;
        match &self.output {
            Some(path) => files::write(path, &document)?,
            None => out.write_bytes(&document)?,
        }
        Ok(Status::Done)
    }

    fn document(&self) -> Outcome<Vec<u8>> {
        let options = SheetOptions::new()
            .with_key(!self.no_key)
            .with_title(self.title.as_deref().unwrap_or_default())?
            .with_address(self.address.as_deref().unwrap_or_default())?;
        let job = self.resources.job();
        if self.islands {
            return Ok(islands_sheet(&self.rule.rule, &options, &job)?.into_bytes());
        }
        let sheet = if self.hand.is_empty() {
            self.dealt_sheet(&job)?
        } else {
            self.chosen_sheet(&job)?
        };
        let mut document = Vec::new();
        Printer::new(self.format.format, &mut document, &job)
            .print(&sheet.with_options(options))?;
        Ok(document)
    }

    fn dealt_sheet(&self, job: &Job) -> Outcome<Worksheet> {
        let seed = self.seed.or_new();
        let sheet = Worksheet::graded(self.cards, self.count, &self.rule.rule, seed, job)?;
        if sheet.answers.len() < self.count {
            let hands = count(sheet.answers.len(), "hand");
            progress::note(format_args!(
                "the sheet has only {hands}, since there are no more to set"
            ));
        }
        Ok(sheet)
    }

    fn chosen_sheet(&self, job: &Job) -> Outcome<Worksheet> {
        let mut hands = Vec::new();
        for text in &self.hand {
            hands.push(self.reading.hand(text)?);
        }
        Ok(Worksheet::of(hands, &self.rule.rule, job)?)
    }
}
