//! The odds of the bar bet, and what taking each card from one hand leaves.

use itertools::Itertools;
use serde::Serialize;

use crate::game::bet::{Bet, Taking, Takings};
use crate::report::error::PrintError;
use crate::report::table::{Columns, Table, or_empty};
use crate::report::text::Text;
use crate::report::view::Report;
use crate::text::count;

const HANDS_ON_A_LINE: usize = 10;

impl Report for Bet {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        let situations = [
            ("five cards, dealt at random", self.five_cards),
            ("six at random, less the 6", self.random),
            (
                "six where no move brings more cards home, less the 6",
                self.stuck,
            ),
            (
                "six sorted but for two neighbours, less the 6",
                self.nearly_sorted,
            ),
            (
                "six at random, less a card that you choose well",
                self.best_card,
            ),
        ];
        writeln!(out, "The chance that the hand is lost:\n")?;
        for (situation, odds) in situations {
            let percent = 100.0 * odds.lost as f64 / odds.of as f64;
            writeln!(
                out,
                "  {situation:<54}{:>4} of {:>3}  {percent:.1}%",
                odds.lost, odds.of
            )?;
        }

        writeln!(
            out,
            "\nWhere people get stuck, and the cards whose taking leaves a lost hand:\n"
        )?;
        for stuck in &self.nearly_sorted_hands {
            let losing = stuck
                .takings
                .iter()
                .filter(|taking| taking.solvable == Some(false));
            let cards = losing.map(|taking| taking.card).join(" ");
            writeln!(out, "  {}   {cards}", stuck.hand)?;
        }

        let hopeless = self.hopeless.len();
        writeln!(
            out,
            "\nThe challenge: {hopeless} hands are lost whichever card is taken.\n"
        )?;
        for line in self.hopeless.chunks(HANDS_ON_A_LINE) {
            writeln!(out, "  {}", line.iter().format(" "))?;
        }
        Ok(())
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self]
    }

    fn table(&self) -> Option<Table<'_>> {
        let columns = Columns::of(&self.hopeless).column("hand", |hand| hand.to_string());
        Some(columns.finish())
    }
}

impl Report for Takings {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        for taking in &self.takings {
            writeln!(
                out,
                "without the {}: {}   {}",
                taking.card,
                taking.left,
                outcome(taking)
            )?;
        }
        let verb = if self.hopeless {
            "answers"
        } else {
            "does not answer"
        };
        writeln!(out, "\n{} {verb} the challenge.", self.hand)
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self]
    }

    fn table(&self) -> Option<Table<'_>> {
        let columns = Columns::of(&self.takings)
            .column("hand", |_| self.hand.to_string())
            .column("card", |taking| taking.card.to_string())
            .column("left", |taking| taking.left.to_string())
            .column("solvable", |taking| or_empty(taking.solvable))
            .column("distance", |taking| or_empty(taking.distance));
        Some(columns.finish())
    }
}

fn outcome(taking: &Taking) -> String {
    if let Some(distance) = taking.distance {
        return format!("won in {}", count(distance, "move"));
    }
    let words = match taking.solvable {
        Some(true) => "can be won",
        Some(false) => "lost",
        None => "not settled",
    };
    words.to_owned()
}
