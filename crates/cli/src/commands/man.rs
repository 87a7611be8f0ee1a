//! `seesaw man`.

use std::path::PathBuf;

use clap::Command;

use crate::failure::{Failure, Outcome, Status};
use crate::output::Output;

/// Print the man page, or write one for every command
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw man | man -l -
  seesaw man ~/.local/share/man/man1")]
pub struct Args {
    /// Write seesaw.1, seesaw-solve.1 and the rest into this folder
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

impl Args {
    pub fn run(self, seesaw: Command, out: &mut Output) -> Outcome {
        if let Some(folder) = &self.folder {
            let unwritable = |error| Failure::file(folder, error);
            std::fs::create_dir_all(folder).map_err(unwritable)?;
            clap_mangen::generate_to(seesaw, folder).map_err(unwritable)?;
        } else {
            let mut page = Vec::new();
            clap_mangen::Man::new(seesaw)
                .render(&mut page)
                .map_err(Failure::Output)?;
            out.write_bytes(&page)?;
        }
        Ok(Status::Done)
    }
}
