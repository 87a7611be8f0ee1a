//! `seesaw bet`.

use std::time::Duration;

use itertools::Itertools;
use seesaw_swap::explain::words::count;
use seesaw_swap::game::bet::{Bet, Takings, bet, takings};
use seesaw_swap::solve::Solver;
use seesaw_swap::{Job, Rule};

use crate::failure::{Outcome, Status};
use crate::hands::ReadingFlags;
use crate::interrupt;
use crate::output::{Format, Output, cell};

/// Give the odds of the bar bet, and the hands that answer its challenge
///
/// Someone is stuck with six cards. You take pity and remove one, and the five that are left can most
/// likely not be won at all. The challenge is to find a hand that is lost whichever card is taken.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Show what taking each card from this hand leaves
    #[arg(allow_negative_numbers = true)]
    hand: Vec<String>,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    reading: ReadingFlags,
}

const EXAMPLES: &str = "Examples:
  seesaw bet
  seesaw bet 124365";

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let job = Job::new()
            .with_cancel_flag(interrupt::flag())
            .with_time_limit(Duration::from_secs(1));
        if self.hand.is_empty() {
            print_bet(&bet(&job)?, self.format, out)?;
        } else {
            let hand = self.reading.hand(&self.hand.join(" "))?;
            print_takings(
                &takings(&hand, &Solver::new(&Rule::seesaw()), &job)?,
                self.format,
                out,
            )?;
        }
        Ok(Status::Done)
    }
}

fn print_bet(bet: &Bet, format: Format, out: &mut Output) -> Outcome<()> {
    let odds = [
        ("five cards, dealt at random", bet.five_cards),
        ("six at random, less the 6", bet.random),
        (
            "six where no move brings more cards home, less the 6",
            bet.stuck,
        ),
        (
            "six sorted but for two neighbours, less the 6",
            bet.nearly_sorted,
        ),
        (
            "six at random, less a card that you choose well",
            bet.best_card,
        ),
    ];
    match format {
        Format::Json => return out.json(bet),
        Format::Csv => {
            out.csv(["hand"])?;
            return bet.hopeless.iter().try_for_each(|hand| out.csv([hand]));
        }
        Format::Text => {}
    }
    writeln!(out, "The chance that the hand is lost:\n")?;
    for (hands, odds) in odds {
        let share = 100.0 * odds.lost as f64 / odds.of as f64;
        writeln!(
            out,
            "  {hands:<54}{:>4} of {:>3}  {share:.1}%",
            odds.lost, odds.of
        )?;
    }
    writeln!(
        out,
        "\nWhere people get stuck, and the cards whose taking leaves a lost hand:\n"
    )?;
    for six in &bet.nearly_sorted_hands {
        let mut cards = six
            .takings
            .iter()
            .filter(|taking| taking.solvable == Some(false))
            .map(|taking| taking.card);
        writeln!(out, "  {}   {}", six.hand, cards.join(" "))?;
    }
    writeln!(
        out,
        "\nThe challenge: {} hands are lost whichever card is taken.\n",
        bet.hopeless.len()
    )?;
    bet.hopeless
        .chunks(10)
        .try_for_each(|row| writeln!(out, "  {}", row.iter().format(" ")))
}

fn print_takings(takings: &Takings, format: Format, out: &mut Output) -> Outcome<()> {
    match format {
        Format::Json => out.json(takings),
        Format::Csv => {
            out.csv(["hand", "card", "left", "solvable", "distance"])?;
            takings.takings.iter().try_for_each(|taking| {
                let (hand, left) = (takings.hand.to_string(), taking.left.to_string());
                out.csv([
                    hand,
                    taking.card.to_string(),
                    left,
                    cell(taking.solvable),
                    cell(taking.distance),
                ])
            })
        }
        Format::Text => {
            for taking in &takings.takings {
                let outcome = match (taking.solvable, taking.distance) {
                    (_, Some(distance)) => format!("won in {}", count(distance, "move")),
                    (Some(false), _) => "lost".to_owned(),
                    (Some(true), _) => "can be won".to_owned(),
                    (None, _) => "not settled".to_owned(),
                };
                writeln!(
                    out,
                    "without the {}: {}   {outcome}",
                    taking.card, taking.left
                )?;
            }
            let answer = if takings.hopeless {
                "answers"
            } else {
                "does not answer"
            };
            writeln!(out, "\n{} {answer} the challenge.", takings.hand)
        }
    }
}
