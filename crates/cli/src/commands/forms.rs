//! `seesaw forms`.

use seesaw_swap::classes::{Forms, forms};
use seesaw_swap::report::LeastMembers;

use crate::failure::{Outcome, Status};
use crate::flags::{FormatFlag, Resources, RuleFlag};
use crate::output::Output;
use crate::values;

/// Find the patterns that the least members of classes avoid, and check confluence
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw forms 8 --rule '123=132 anywhere'
  seesaw forms 100 --rule '123=321 doubly-adjacent'
  seesaw forms 4 --rule knuth --list")]
pub struct Args {
    /// Look at hands of up to this many cards
    #[arg(value_name = "N", value_parser = values::size)]
    n: usize,
    #[command(flatten)]
    rule: RuleFlag,
    /// List the least member of each class of N cards instead
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    format: FormatFlag<Forms>,
    #[command(flatten)]
    resources: Resources,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let rule = &self.rule.rule;
        let job = self.resources.job();
        let mut printer = out.printer(self.format.format, &job);
        if self.list {
            printer.print(&LeastMembers::find(self.n, rule, &job)?)?;
        } else {
            printer.print(&forms(self.n, rule, &job)?)?;
        }
        Ok(Status::Done)
    }
}
