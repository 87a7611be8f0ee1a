//! `seesaw guess`.

use std::path::PathBuf;

use seesaw_swap::Job;
use seesaw_swap::formula::Leads;
use seesaw_swap::read::GivenTerms;
use seesaw_swap::report::GuessedTerms;

use crate::failure::{Failure, Outcome, Status};
use crate::flags::{FormatFlag, LayoutFlag};
use crate::output::Output;
use crate::{files, progress};

/// Guess a formula for any sequence of whole numbers
///
/// A guess fits the terms and is not proved. It needs more terms than it has coefficients, and the more of
/// those, the more to spare. The status is 0 whether or not one fits.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw guess 1 2 4 8 17 38 89 216 539
  seesaw guess 1,3,13,63,321,1683,8989,48639,265729,1462563,8097453 --offset 0
  seesaw guess --file b210667.txt")]
pub struct Args {
    /// The terms, with spaces or commas between them
    #[arg(
        value_name = "TERM",
        required_unless_present = "file",
        allow_negative_numbers = true
    )]
    terms: Vec<String>,
    /// Read the terms from a b-file, a table, or a file of terms alone; - is standard input
    #[arg(long, short, value_name = "FILE", conflicts_with = "terms")]
    file: Option<PathBuf>,
    #[command(flatten)]
    layout: LayoutFlag,
    /// Take the terms from the column with this heading [default: a(n), classes, or the only one beside n]
    #[arg(long, value_name = "HEADING", requires = "file")]
    column: Option<String>,
    /// The n of the first term [default: 1, or what the file says]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    offset: Option<i64>,
    #[command(flatten)]
    format: FormatFlag<GuessedTerms>,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let given = self.given_terms()?;
        for note in &given.notes {
            progress::note(note);
        }
        let offset = self.offset.or(given.offset).unwrap_or(1);
        let leads = Leads::of_terms(offset, &given.terms);
        let report = GuessedTerms::new(offset, given.terms.len(), leads);
        out.with_printer(self.format.format, &Job::new(), |printer| {
            printer.print(&report)?;
            Ok(Status::Done)
        })
    }

    fn given_terms(&self) -> Outcome<GivenTerms> {
        if let Some(path) = &self.file {
            return GivenTerms::from_file(
                files::open(path)?,
                self.layout.layout,
                self.column.as_deref(),
            )
            .map_err(|error| files::unreadable(path, error));
        }
        // In `429 '1 430'`, the space inside an argument must stay unlike the gap between two.
        let has_spaces = self.terms.iter().any(|term| term.contains(' '));
        let gap = if has_spaces { "\t" } else { " " };
        GivenTerms::from_text(&self.terms.join(gap))
            .map_err(|error| Failure::invalid(error.to_string()))
    }
}
