//! `seesaw completions`.

use clap::{Arg, CommandFactory, ValueHint};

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
        // Without a hint, a shell offers file names for a rule or a number.
        let hinted = |arg: Arg| match arg.get_action().takes_values()
            && arg.get_value_hint() == ValueHint::Unknown
        {
            true => arg.value_hint(ValueHint::Other),
            false => arg,
        };
        let mut command = super::Cli::command().mut_subcommands(|command| command.mut_args(hinted));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "seesaw", &mut script);
        write!(out, "{}", String::from_utf8_lossy(&script))?;
        Ok(Status::Done)
    }
}
