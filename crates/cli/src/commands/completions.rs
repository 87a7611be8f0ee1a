//! `seesaw completions`.

use clap::{Arg, Command, ValueHint};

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
    pub fn run(self, seesaw: Command, out: &mut Output) -> Outcome {
        let mut seesaw = seesaw.mut_subcommands(|command| command.mut_args(with_hint));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut seesaw, "seesaw", &mut script);
        out.write_bytes(&script)?;
        Ok(Status::Done)
    }
}

/// Without a hint, a shell offers file names for a rule or a number.
fn with_hint(arg: Arg) -> Arg {
    if arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown {
        arg.value_hint(ValueHint::Other)
    } else {
        arg
    }
}
