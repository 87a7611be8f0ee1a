//! `seesaw answers`.

use anstyle::Style;
use seesaw_swap::explain::answers::answers;

use crate::args::Resources;
use crate::failure::{Outcome, Status};
use crate::output::{Format, Output};

/// Answer every question of the talk that introduced the game
///
/// Each answer is worked out on the spot, which takes a few seconds in all.
#[derive(clap::Args)]
#[command(after_help = "Example:
  seesaw answers")]
pub struct Args {
    /// How to print the answers
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    resources: Resources,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let answers = answers(&self.resources.job())?;
        let (bold, dim) = (
            out.style(Style::new().bold()),
            out.style(Style::new().dimmed()),
        );
        if self.format == Format::Csv {
            out.csv(["question", "answer", "standing", "command"])?;
        }
        for (number, answer) in answers.iter().enumerate() {
            match self.format {
                Format::Json => out.json(answer)?,
                Format::Csv => out.csv([
                    answer.question,
                    &answer.answer.join(" "),
                    &answer.standing.to_string(),
                    answer.command,
                ])?,
                Format::Text => {
                    writeln!(
                        out,
                        "{}{bold}{}{bold:#}",
                        if number == 0 { "" } else { "\n" },
                        answer.question
                    )?;
                    answer
                        .answer
                        .iter()
                        .try_for_each(|paragraph| out.paragraph(paragraph))?;
                    writeln!(
                        out,
                        "  {dim}[{}; see {}]{dim:#}",
                        answer.standing, answer.command
                    )?;
                }
            }
        }
        Ok(Status::Done)
    }
}
