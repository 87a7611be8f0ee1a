//! What the page needs in order to upgrade the first release's saved games.

use seesaw_swap::game::deal::Date;
use seesaw_swap::game::play::Game;
use seesaw_swap::{Error, Hand, Result, Rule};
use serde::Serialize;

use crate::json;

/// A saved game, taken apart. The first release kept daily deals in one history with all others.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SplitGame {
    days: Vec<SplitDay>,
    /// A saved game of the other deals, if there are any.
    others: Option<String>,
    /// The date, if a daily deal was on the table.
    present: Option<Date>,
    /// Each deal that was won, with its rule.
    won: Vec<(Hand, Rule)>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SplitDay {
    date: Date,
    /// The saved game of that day alone.
    game: String,
    /// The saved game of its first win, if it has one.
    first_win: Option<String>,
}

pub(crate) fn split(game: &Game) -> Result<SplitGame> {
    let mut days = Vec::new();
    let mut others = None;
    for part in game.split_by_day() {
        let Some(date) = part.daily() else {
            others = Some(json::save(&part)?);
            continue;
        };
        days.push(SplitDay {
            date,
            game: json::save(&part)?,
            first_win: part.wins().first().map(json::save).transpose()?,
        });
    }
    let mut won = Vec::new();
    for win in game.wins() {
        won.push((win.hands()[0].clone(), win.rule().clone()));
    }
    Ok(SplitGame {
        days,
        others,
        present: game.daily(),
        won,
    })
}

/// One saved game with all that is in two of the same deal.
pub(crate) fn join(game: Game, other: &Game) -> Result<String> {
    if game.hands()[0] != other.hands()[0] || game.rule() != other.rule() {
        return Err(Error::Invalid(
            "only games of one deal can be joined".to_owned(),
        ));
    }
    json::save(&game.joined(other))
}

/// The games of one hand, taken from the one history in which the first release kept a whole set.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SplitHand {
    deal: Hand,
    /// The saved game as it was left.
    game: String,
    /// The saved game of its shortest win, if the history has one.
    best: Option<String>,
}

pub(crate) fn split_set(game: &Game) -> Result<Vec<SplitHand>> {
    let mut parts = Vec::new();
    for part in game.split_by_deal() {
        let shortest_win = part.wins().into_iter().min_by_key(Game::moves_made);
        parts.push(SplitHand {
            deal: part.hands()[0].clone(),
            game: json::save(&part)?,
            best: shortest_win.as_ref().map(json::save).transpose()?,
        });
    }
    Ok(parts)
}
