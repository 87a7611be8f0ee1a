//! `seesaw man`.

use std::path::PathBuf;

use clap::CommandFactory;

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
    pub fn run(self, out: &mut Output) -> Outcome {
        let command = super::Cli::command();
        if let Some(folder) = self.folder {
            let written = std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(command, &folder));
            written.map_err(|error| Failure::file(folder, error))?;
        } else {
            let mut page = Vec::new();
            clap_mangen::Man::new(command)
                .render(&mut page)
                .map_err(Failure::Output)?;
            write!(out, "{}", String::from_utf8_lossy(&page))?;
        }
        Ok(Status::Done)
    }
}
