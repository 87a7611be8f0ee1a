//! `seesaw answers`.

use anstyle::Style;
use seesaw_swap::explore::answers::answers;

use crate::args::Resources;
use crate::failure::{Outcome, Status};
use crate::output::{Format, Output};
use crate::progress;

/// The width that text is wrapped to.
const WIDTH: usize = 80;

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
        progress::clear();
        let (bold, dim) = (out.style(Style::new().bold()), out.style(Style::new().dimmed()));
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
                    answer.answer.iter().try_for_each(|paragraph| print_wrapped(paragraph, out))?;
                    writeln!(out, "  {dim}[{}; see {}]{dim:#}", answer.standing, answer.command)?;
                }
            }
        }
        Ok(Status::Done)
    }
}

/// Prints a paragraph, indented, with its later lines indented more.
pub(super) fn print_wrapped(paragraph: &str, out: &mut Output) -> Outcome<()> {
    let mut line = " ".to_owned();
    for word in paragraph.split(' ') {
        if line.chars().count() + 1 + word.chars().count() > WIDTH {
            writeln!(out, "{}", std::mem::replace(&mut line, " ".repeat(4)))?;
        }
        line.extend([" ", word]);
    }
    writeln!(out, "{line}")
}
