//! `seesaw graph`.

use seesaw_swap::explore::graph::Graph;

use crate::args::{self, Resources, RuleFlag};
use crate::failure::{Failure, Outcome, Status};
use crate::hands::ReadingFlags;
use crate::output::Output;

/// Draw the hands and moves of a small game, or of one class
#[derive(clap::Args)]
#[command(after_help = "Examples:
  seesaw graph 5 --format svg > islands.svg
  seesaw graph --of 314652 --rule knuth --format dot")]
pub struct Args {
    /// The number of cards
    #[arg(value_name = "N", value_parser = args::size, required_unless_present = "of")]
    n: Option<usize>,
    /// Draw only this hand's class
    #[arg(long, value_name = "HAND")]
    of: Option<String>,
    #[command(flatten)]
    rule: RuleFlag,
    /// How to print the graph
    #[arg(long, value_enum, default_value = "dot")]
    format: Format,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    reading: ReadingFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For Graphviz
    Dot,
    /// A finished picture
    Svg,
    /// One line a move
    Text,
    /// One object, with nodes and edges
    Json,
    /// A header, then one row a move
    Csv,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (rule, job) = (&self.rule.rule, self.resources.job());
        let graph = match self
            .of
            .as_deref()
            .map(|text| self.reading.hand(text))
            .transpose()?
        {
            Some(hand) if self.n.is_some_and(|n| n != hand.len()) => {
                return Err(Failure::invalid(format!(
                    "the hand has {} cards, so leave N out",
                    hand.len()
                )));
            }
            Some(hand) => Graph::of_class(&hand, rule, &job)?,
            None => Graph::of_game(self.n.unwrap_or(0), rule, &job)?,
        };
        let mut moves = graph
            .edges
            .iter()
            .map(|edge| edge.map(|node| &graph.nodes[node].hand));
        match self.format {
            Format::Dot => write!(out, "{}", graph.dot())?,
            Format::Svg => write!(out, "{}", graph.svg(&job)?)?,
            Format::Json => out.json(&graph)?,
            Format::Text => {
                writeln!(out, "Moves under {rule}\n")?;
                moves.try_for_each(|[from, to]| writeln!(out, "  {from} <-> {to}"))?;
            }
            Format::Csv => {
                out.csv(["rule", "from", "to"])?;
                moves.try_for_each(|[from, to]| {
                    out.csv([rule.to_string(), from.to_string(), to.to_string()])
                })?;
            }
        }
        Ok(Status::Done)
    }
}
