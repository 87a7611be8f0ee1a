//! The saved form of a game. Reading one checks it, so a damaged game is never played on.

use serde::{Deserialize, Serialize};

use super::{Game, Round};
use crate::game::deal::require_playable;
use crate::{Error, Hand, Result, Rule};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    version: u32,
    rounds: Vec<Round>,
    /// The round on the table, from 0.
    round: usize,
    /// The moves of that round that have been made and not undone.
    moves: usize,
}

impl From<Game> for Saved {
    fn from(
        Game {
            rounds,
            round,
            moves,
        }: Game,
    ) -> Self {
        Self {
            version: VERSION,
            rounds,
            round,
            moves,
        }
    }
}

impl TryFrom<Saved> for Game {
    type Error = Error;

    fn try_from(
        Saved {
            version,
            rounds,
            round,
            moves,
        }: Saved,
    ) -> Result<Self> {
        let damaged = |how: &str| Err(Error::Invalid(format!("the saved game {how}")));
        let game = Self {
            rounds,
            round,
            moves,
        };
        if version != VERSION {
            return damaged(&format!(
                "has version {version}, and this release reads version {VERSION}"
            ));
        }
        if game
            .rounds
            .get(round)
            .is_none_or(|present| moves >= present.hands.len())
        {
            return damaged("points outside its own history");
        }
        if game.history() > Self::MAX_HISTORY {
            return damaged(&format!("has more than {} hands", Self::MAX_HISTORY));
        }
        for Round { rule, hands, .. } in &game.rounds {
            require_playable(hands.first().map_or(0, Hand::len), rule)?;
            if !hands
                .windows(2)
                .all(|pair| follows(&pair[0], &pair[1], rule))
            {
                return damaged("has an illegal move");
            }
        }
        Ok(game)
    }
}

/// Whether one move leads from `from` to `to`. Every request replays the history, so this builds no moves.
fn follows(from: &Hand, to: &Hand, rule: &Rule) -> bool {
    let row: Vec<u8> = from.zero_based().iter().map(|&card| card as u8).collect();
    let mut found = false;
    rule.for_each_neighbour(&row, |next| {
        found |= next
            .iter()
            .map(|&card| u32::from(card))
            .eq(to.zero_based().iter().copied());
    });
    found
}
