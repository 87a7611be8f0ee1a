//! The saved form of a game. Reading one checks it, so a damaged game is never played on.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::history::Game;
use super::round::Round;
use crate::game::deal::require_playable;
use crate::{Error, Hand, Result, Rule};

const VERSION: u32 = 1;

/// The fields of a [`Game`], and the version of their format.
#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    rounds: Vec<Round>,
    round: usize,
    moves: usize,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = Saved {
            version: VERSION,
            rounds: self.rounds.clone(),
            round: self.round,
            moves: self.moves,
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = Saved::deserialize(deserializer)?;
        saved.into_game().map_err(serde::de::Error::custom)
    }
}

impl Saved {
    fn into_game(self) -> Result<Game> {
        let version = self.version;
        if version != VERSION {
            return Err(damaged(&format!(
                "has version {version}, and this release reads version {VERSION}"
            )));
        }
        let present = self.rounds.get(self.round);
        if present.is_none_or(|present| self.moves >= present.hands.len()) {
            return Err(damaged("points outside its own history"));
        }
        let game = Game {
            rounds: self.rounds,
            round: self.round,
            moves: self.moves,
        };
        let most = Game::MAX_HISTORY;
        if game.hands_in_history() > most {
            return Err(damaged(&format!("has more than {most} hands")));
        }
        for round in &game.rounds {
            check_round(round)?;
        }
        Ok(game)
    }
}

fn damaged(how: &str) -> Error {
    Error::Invalid(format!("the saved game {how}"))
}

/// Checks that a round has a deal that can be played, and that each of its moves is legal.
fn check_round(round: &Round) -> Result<()> {
    let cards = round.hands.first().map_or(0, Hand::len);
    require_playable(cards, &round.rule)?;
    for pair in round.hands.windows(2) {
        if !is_one_move_apart(&pair[0], &pair[1], &round.rule) {
            return Err(damaged("has an illegal move"));
        }
    }
    Ok(())
}

/// Every request from the page replays the whole history, so this test builds no moves or reasons.
fn is_one_move_apart(from: &Hand, to: &Hand, rule: &Rule) -> bool {
    let row: Vec<u8> = from.zero_based().iter().map(|&card| card as u8).collect();
    let mut found = false;
    rule.for_each_neighbour(&row, |next| {
        let next = next.iter().map(|&card| u32::from(card));
        if next.eq(to.zero_based().iter().copied()) {
            found = true;
        }
    });
    found
}
