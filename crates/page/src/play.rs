//! A game in progress. Nothing here searches, so a move is answered at once.

use seesaw_swap::game::deal::Date;
use seesaw_swap::game::legality::{WouldBePivot, moves_carrying};
use seesaw_swap::game::play::Game;
use seesaw_swap::{Error, Hand, Result, Rule};
use serde::Serialize;

use crate::json;
use crate::request::Action;
use crate::shown_move::ShownMove;

/// A game as it stands after an action.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameState {
    /// The saved game, which the page stores and hands back but never reads.
    game: String,
    rule: Rule,
    /// The hand that was dealt.
    deal: Hand,
    /// The date, if this is a daily deal.
    daily: Option<Date>,
    /// The cards on the table.
    hand: Hand,
    /// For each of them, from left to right, the lowest card of its cycle.
    cycles: Vec<u32>,
    /// The number of moves made from the deal.
    moves: usize,
    /// The number of hints taken on the deal.
    hints: u32,
    won: bool,
    can_undo: bool,
    can_redo: bool,
    /// Every move that can be made next.
    legal: Vec<ShownMove>,
    #[serde(flatten)]
    effect: Effect,
}

/// What there is to show of the action itself. At most one field has anything in it.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Effect {
    /// The move just made or taken back.
    swing: Option<ShownMove>,
    /// The moves that a try could mean, when there are several.
    choices: Vec<ShownMove>,
    /// Why a try was not allowed.
    refusal: Option<IllegalTry>,
}

/// Why a card cannot go where a player has tried to put it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct IllegalTry {
    words: String,
    /// Under the see-saw rule, the cards between the two, each with what keeps it from being a pivot.
    between: Vec<WouldBePivot>,
}

/// Does `action` to the saved game, or starts a game with it. `rule` is that of a new deal.
pub(crate) fn play(saved: Option<&str>, action: Action, rule: &Rule) -> Result<GameState> {
    let Some(saved) = saved else {
        let game = start(action, rule)?;
        return describe(&game, Effect::default());
    };
    let mut game = json::read(saved)?;
    let effect = apply(&mut game, action, rule)?;
    describe(&game, effect)
}

fn start(action: Action, rule: &Rule) -> Result<Game> {
    let Action::Deal { hand, daily } = action else {
        return Err(Error::Invalid("a game starts with a deal".to_owned()));
    };
    let mut game = Game::new(hand, rule)?;
    if let Some(date) = daily {
        game.mark_daily(date);
    }
    Ok(game)
}

fn apply(game: &mut Game, action: Action, rule: &Rule) -> Result<Effect> {
    match action {
        Action::Undo => return Ok(undo(game)),
        Action::Redo => return Ok(redo(game)),
        Action::Carry { from, to } => return carry(game, from, to),
        Action::Choose(next) => return make_move(game, next),
        // The other actions have no move to show.
        Action::Look => {}
        Action::Restart => game.restart(),
        Action::CountHint => game.count_hint(),
        Action::Deal { hand, daily } => match daily {
            Some(date) => game.deal_daily(hand, rule, date)?,
            None => game.deal(hand, rule)?,
        },
    }
    Ok(Effect::default())
}

fn undo(game: &mut Game) -> Effect {
    let before = game.hand().clone();
    // With no move made, what is taken back is a deal or a restart.
    let takes_back_a_move = game.moves_made() > 0;
    game.undo();
    if takes_back_a_move {
        moved_from(&before, game)
    } else {
        Effect::default()
    }
}

fn redo(game: &mut Game) -> Effect {
    let before = game.hand().clone();
    let redone = game.redo();
    // A deal or a restart that is redone leaves no move made.
    if redone && game.moves_made() > 0 {
        moved_from(&before, game)
    } else {
        Effect::default()
    }
}

/// Moves the card at place `from` to place `to`, if exactly one move does that.
fn carry(game: &mut Game, from: usize, to: usize) -> Result<Effect> {
    let moves = match moves_carrying(game.hand(), from, to, game.rule()) {
        Ok(moves) => moves,
        Err(reason) => {
            let refusal = IllegalTry {
                words: reason.to_string(),
                between: reason.would_be_pivots().to_vec(),
            };
            return Ok(Effect {
                refusal: Some(refusal),
                ..Effect::default()
            });
        }
    };
    if let [only] = &moves[..] {
        let next = game.hand().after(only);
        return make_move(game, next);
    }
    Ok(Effect {
        choices: ShownMove::each(game.hand(), &moves, game.rule()),
        ..Effect::default()
    })
}

fn make_move(game: &mut Game, next: Hand) -> Result<Effect> {
    let before = game.hand().clone();
    game.play(next)?;
    Ok(moved_from(&before, game))
}

/// The effect of the move that led from `before` to the cards on the table.
fn moved_from(before: &Hand, game: &Game) -> Effect {
    Effect {
        swing: ShownMove::between(before, game.hand(), game.rule()),
        ..Effect::default()
    }
}

fn describe(game: &Game, effect: Effect) -> Result<GameState> {
    let hand = game.hand();
    let rule = game.rule();
    Ok(GameState {
        game: json::save(game)?,
        rule: rule.clone(),
        deal: game.hands()[0].clone(),
        daily: game.daily(),
        hand: hand.clone(),
        cycles: lowest_of_cycles(hand),
        moves: game.moves_made(),
        hints: game.hints(),
        won: game.won(),
        can_undo: game.can_undo(),
        can_redo: game.can_redo(),
        legal: ShownMove::each(hand, &rule.moves(hand), rule),
        effect,
    })
}

/// For each card, the lowest one that is met in going from a card to the card at its home.
fn lowest_of_cycles(hand: &Hand) -> Vec<u32> {
    let mut lowest_cards = vec![0; hand.len()];
    for cycle in hand.cycles() {
        // A cycle's cards are the numbers of its places too.
        for &place in &cycle {
            lowest_cards[place as usize - 1] = cycle[0];
        }
    }
    lowest_cards
}
