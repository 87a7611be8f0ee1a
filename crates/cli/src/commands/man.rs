//! `seesaw man`.

use std::path::PathBuf;

use clap::Command;
use clap_mangen::Man;

use crate::failure::{Failure, Outcome, Status};
use crate::files;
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
            std::fs::create_dir_all(folder).map_err(|error| Failure::file(folder, error))?;
            let mut seesaw = seesaw.disable_help_subcommand(true);
            seesaw.build();
            let shown = seesaw
                .get_subcommands()
                .filter(|command| !command.is_hide_set());
            for command in shown.chain([&seesaw]) {
                let man = Man::new(command.clone());
                files::write(&folder.join(man.get_filename()), &page(&man)?)?;
            }
        } else {
            out.write_bytes(&page(&Man::new(seesaw))?)?;
        }
        Ok(Status::Done)
    }
}

fn page(man: &Man) -> Outcome<Vec<u8>> {
    let mut page = Vec::new();
    man.render(&mut page).map_err(Failure::Output)?;
    Ok(page)
}
