//! A game as the page draws it. Nothing here searches, so a move is answered at once.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{read, value};
use crate::explain::words;
use crate::game::deal::Date;
use crate::game::play::Game;
use crate::{Error, Hand, Move, Result, Rule};

/// What a player does. Places count from 1.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Action {
    Look,
    Undo,
    Redo,
    Restart,
    CountHint,
    Deal {
        hand: Hand,
        daily: Option<Date>,
    },
    /// A deal that goes on from where it was left, if that is unfinished.
    TakeUp(Hand),
    Carry {
        from: usize,
        to: usize,
    },
    Choose(Hand),
}

/// A move, with all that is needed to show it.
#[derive(Serialize)]
pub(super) struct Swing {
    before: Hand,
    after: Hand,
    /// The place of a card that is part of the pattern and stays where it is.
    pivot: Option<usize>,
    words: String,
}

impl Swing {
    pub(super) fn new(before: &Hand, played: &Move, rule: &Rule) -> Self {
        let still = played
            .zero_based()
            .find(|&(place, card)| before.zero_based()[place] == card);
        Self {
            before: before.clone(),
            after: before.after(played),
            pivot: still.map(|(place, _)| place + 1),
            words: words::describe(before, played, rule),
        }
    }

    /// The move from `before` to `after`, if there is one.
    fn between(before: &Hand, after: &Hand, rule: &Rule) -> Option<Self> {
        words::step(before, after, rule)
            .ok()
            .map(|played| Self::new(before, &played, rule))
    }
}

/// Does `action` to the saved game, or to a new one, and describes the table afterwards.
pub(super) fn act(saved: Option<&str>, action: Action, rule: &Rule) -> Result<Value> {
    let mut game: Game = match (saved, &action) {
        (Some(saved), Action::Deal { hand, daily }) => {
            let mut game: Game = read(saved)?;
            match daily {
                Some(date) => game.deal_daily(hand.clone(), rule, *date)?,
                None => game.deal(hand.clone(), rule)?,
            }
            game
        }
        (Some(saved), _) => read(saved)?,
        (None, Action::Deal { hand, .. }) => Game::new(hand.clone(), rule)?,
        (None, _) => return Err(Error::Invalid("a game starts with a deal".to_owned())),
    };
    let (before, moves_before) = (game.hand().clone(), game.moves_made());
    let (mut refusal, mut choices) = (None, Vec::new());
    let stepped = match action {
        Action::Look => false,
        Action::Undo => game.undo() && moves_before > 0,
        Action::Redo => game.redo() && game.moves_made() > 0,
        Action::Restart => {
            game.restart();
            false
        }
        Action::CountHint => {
            game.count_hint();
            false
        }
        Action::Deal { daily, .. } => {
            if let Some(date) = daily {
                game.mark_daily(date);
            }
            false
        }
        Action::TakeUp(hand) => game.take_up(hand, rule).map(|()| false)?,
        Action::Choose(next) => game.play(next).map(|_| true)?,
        Action::Carry { from, to } => {
            match game.moves_carrying(from, to).as_deref() {
                Ok([only]) => drop(game.play(before.after(only))?),
                Ok(many) => choices.extend(
                    many.iter()
                        .map(|played| Swing::new(&before, played, game.rule())),
                ),
                Err(reason) => refusal = Some(refuse(&game, from, to, reason)),
            }
            game.moves_made() > moves_before
        }
    };
    let (hand, rule) = (game.hand(), game.rule());
    let legal: Vec<Swing> = rule
        .moves(hand)
        .iter()
        .map(|played| Swing::new(hand, played, rule))
        .collect();
    Ok(json!({
        "game": value(&game)?.to_string(),
        "rule": rule,
        "deal": game.hands()[0],
        "daily": game.daily(),
        "hand": hand,
        "moves": game.moves_made(),
        "hints": game.hints(),
        "won": game.won(),
        "can_undo": game.can_undo(),
        "can_redo": game.can_redo(),
        "legal": legal,
        "swing": stepped.then(|| Swing::between(&before, hand, rule)),
        "choices": choices,
        "refusal": refusal,
    }))
}

/// Why a try is illegal: in words and, under the see-saw rule, what is wrong with each would-be pivot.
fn refuse(game: &Game, from: usize, to: usize, reason: &Error) -> Value {
    let cards: Vec<u32> = game.hand().cards().collect();
    let span = cards
        .get(from.min(to).wrapping_sub(1)..from.max(to))
        .filter(|_| game.rule().is_seesaw());
    let between: Vec<Value> = match span {
        Some([end, between @ .., other]) if end.abs_diff(*other) > 1 => between
            .iter()
            .map(|card| json!({ "card": card, "too": if card < end { "low" } else { "high" } }))
            .collect(),
        _ => Vec::new(),
    };
    json!({ "words": reason.to_string(), "between": between })
}
