//! `seesaw graph`.

use seesaw_swap::Job;
use seesaw_swap::draw::PictureOptions;
use seesaw_swap::explore::graph::Graph;

use crate::failure::{Failure, Outcome, Status};
use crate::flags::{FormatFlag, Resources, RuleFlag};
use crate::hands::ReadingFlags;
use crate::output::Output;
use crate::values;

/// Draw the hands and moves of a small game, or of one class
///
/// JSON is one object, with nodes, edges and the move of each edge. Text and CSV have a line for each move.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw graph 5 --format svg > islands.svg
  seesaw graph --of 314652 --rule knuth --format dot")]
pub struct Args {
    /// The number of cards
    #[arg(value_name = "N", value_parser = values::size, required_unless_present = "of")]
    n: Option<usize>,
    /// Draw only this hand's class
    #[arg(long, value_name = "HAND")]
    of: Option<String>,
    /// In a picture, write each move on its edge, as its cards before and after: 124=421
    #[arg(long)]
    moves: bool,
    /// In a picture, leave out the title and the words above each class
    #[arg(long)]
    no_caption: bool,
    #[command(flatten)]
    rule: RuleFlag,
    #[command(flatten)]
    format: FormatFlag<Graph>,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let job = self.resources.job();
        let graph = self.graph(&job)?;
        let options = PictureOptions::new(!self.no_caption, self.moves);
        out.with_printer(self.format.format, &job, |printer| {
            printer.set_picture_options(options);
            printer.print(&graph)?;
            Ok(Status::Done)
        })
    }

    fn graph(&self, job: &Job) -> Outcome<Graph> {
        let rule = &self.rule.rule;
        let Some(text) = &self.of else {
            let n = self.n.expect("clap requires N or --of");
            return Ok(Graph::of_game(n, rule, job)?);
        };
        let hand = self.reading.hand(text)?;
        if self.n.is_some_and(|n| n != hand.len()) {
            return Err(Failure::invalid(format!(
                "the hand has {} cards, so leave N out",
                hand.len()
            )));
        }
        Ok(Graph::of_class(&hand, rule, job)?)
    }
}
