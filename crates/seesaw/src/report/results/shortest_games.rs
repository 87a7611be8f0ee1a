//! All the shortest games of a hand: their number, or each in turn.

use itertools::Itertools;
use serde::Serialize;
use serde_with::{As, DisplayFromStr};

use super::solution;
use crate::classes::BigUint;
use crate::explain::{printed, words};
use crate::report::error::PrintError;
use crate::report::table::Table;
use crate::report::text::Text;
use crate::report::view::Report;
use crate::solve::{ShortestGames, Solution};
use crate::text::grouped;

/// One shortest game of a hand, with the number of them.
#[derive(Debug, Serialize)]
pub struct CountedGame {
    #[serde(flatten)]
    solution: Solution,
    #[serde(with = "As::<DisplayFromStr>")]
    games: BigUint,
    /// Whether text shows the game, and not the number.
    #[serde(skip)]
    is_listed: bool,
}

impl CountedGame {
    /// The report of how many games there are.
    pub fn count(games: &ShortestGames) -> Self {
        Self {
            solution: games.solution().clone(),
            games: games.count(),
            is_listed: false,
        }
    }

    /// A report for each game. As text it is one line, which `seesaw check` reads from a file.
    pub fn each(games: &ShortestGames) -> impl Iterator<Item = Self> {
        let count = games.count();
        games.iter().map(move |solution| Self {
            solution,
            games: count.clone(),
            is_listed: true,
        })
    }
}

impl Report for CountedGame {
    fn text(&self, out: &mut Text) -> Result<(), PrintError> {
        let solution = &self.solution;
        if self.is_listed {
            return writeln!(out, "{}", solution.hands().format(" -> "));
        }
        writeln!(
            out,
            "{}",
            printed::goal_heading(&solution.rule, solution.to.as_ref())
        )?;
        let hand = &solution.hand;
        let Some(length) = solution.length else {
            return writeln!(out, "\n{hand} is lost, and has no game.");
        };
        let noun = if self.games == BigUint::from(1u32) {
            "game"
        } else {
            "games"
        };
        let moves = words::count(length, "move");
        writeln!(
            out,
            "\n{hand} has {} shortest {noun}, of {moves}.",
            grouped(&self.games)
        )
    }

    fn objects(&self) -> impl IntoIterator<Item = impl Serialize> {
        [self]
    }

    fn table(&self) -> Option<Table<'_>> {
        let columns = solution::columns(std::slice::from_ref(&self.solution));
        Some(columns.column("games", |_| self.games.to_string()).finish())
    }
}
