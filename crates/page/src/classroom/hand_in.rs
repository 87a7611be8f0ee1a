//! A pupil's side: the slip, made from what the page has stored.

use seesaw_swap::game::play::Game;
use seesaw_swap::{Job, Result, Rule};
use serde::Serialize;

use super::marks;
use crate::json;
use crate::request::{HandWork, PupilWork};
use crate::slip::{Attempt, FIRST_WORDS, Slip, TITLE_WORDS, pars_of};

/// A slip as the pupil sees it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HandedIn {
    code: String,
    /// The whole slip, to be sent to the teacher.
    text: String,
}

pub(crate) fn hand_in(work: &PupilWork, rule: &Rule, job: &Job) -> Result<HandedIn> {
    let slip = Slip {
        name: work.name.clone(),
        title: work.title.clone(),
        made: Some(work.made),
        handed_in: work.handed_in,
        had_help: work.had_help,
        rule: rule.clone(),
        attempts: work.hands.iter().map(|hand| attempt(hand, rule)).collect(),
    };
    let slip = slip.checked()?;
    let code = slip.code();
    // The code comes early, so that a slip that is cut short loses only words.
    let mut lines = vec![format!("{FIRST_WORDS}{}", slip.name), code.clone()];
    if !slip.title.is_empty() {
        lines.push(format!("{TITLE_WORDS}{}", slip.title));
    }
    let pars = pars_of(&slip.set()?, job)?;
    for (mark, number) in slip.marks(&pars).into_iter().zip(1..) {
        lines.push(format!("Hand {number}: {}", marks::slip_line(mark)));
    }
    if slip.had_help {
        lines.push("Help was open for some of this work.".to_owned());
    }
    let text = lines.join("\n");
    Ok(HandedIn { code, text })
}

/// A saved game that is damaged counts as none, so that it does not keep the others from being handed in.
fn attempt(work: &HandWork, rule: &Rule) -> Attempt {
    let open = |saved: &str| {
        let game: Game = json::read(saved).ok()?;
        let is_of_this_hand = game.hands()[0] == work.deal && game.rule() == rule;
        is_of_this_hand.then_some(game)
    };
    let present = open(&work.game);
    let best = open(&work.best);
    let hints = present.iter().chain(&best).map(Game::hints).max();
    let has_moved = present
        .iter()
        .chain(&best)
        .any(|game| game.can_undo() || game.can_redo());
    let hands = match best.or(present) {
        Some(game) => game.hands().to_vec(),
        None => vec![work.deal.clone()],
    };
    Attempt {
        hands,
        has_moved,
        hints: hints.unwrap_or(0),
        claimed: work.claimed,
        told: work.told,
    }
}
