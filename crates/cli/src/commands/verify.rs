//! `seesaw verify`.

use std::path::PathBuf;

use seesaw_swap::read::read_certificate;
use seesaw_swap::report::Verification;

use crate::failure::{Outcome, Status, despite_closed_pipe};
use crate::files;
use crate::flags::{FormatFlag, Resources};
use crate::output::Output;

/// Check a certificate that a rewriting system is complete, and state its theorem
///
/// The checker replays each derivation and rewrites each overlap. The status is 1 if it finds a flaw.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw forms 8 --rule '123=132 adjacent' --order auto --certificate proof.json
  seesaw verify proof.json")]
pub struct Args {
    /// The certificate, as `seesaw forms --certificate` writes it; - is standard input
    file: PathBuf,
    #[command(flatten)]
    format: FormatFlag<Verification>,
    #[command(flatten)]
    resources: Resources,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let job = self.resources.job();
        let certificate = read_certificate(files::open(&self.file)?, job.memory())
            .map_err(|error| files::unreadable(&self.file, error))?;
        let verification = Verification::of(certificate, &job)?;
        out.with_printer(self.format.format, &job, |printer| {
            despite_closed_pipe(printer.print(&verification))
        })?;
        if verification.is_valid() {
            Ok(Status::Done)
        } else {
            Ok(Status::No)
        }
    }
}
