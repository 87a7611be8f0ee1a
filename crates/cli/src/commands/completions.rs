//! `seesaw completions`.

use clap::CommandFactory;

use crate::failure::{Outcome, Status};
use crate::output::Output;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Example:
  seesaw completions bash > ~/.local/share/bash-completion/completions/seesaw")]
pub struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::Cli::command(), "seesaw", &mut script);
        write!(out, "{}", String::from_utf8_lossy(&script))?;
        Ok(Status::Done)
    }
}
