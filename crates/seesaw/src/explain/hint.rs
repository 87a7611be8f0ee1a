//! Hints and reasons, in words that a twelve-year-old would follow.

use itertools::Itertools;
use num_traits::One;
use serde::Serialize;

use super::words::{self, count};
use crate::game::legality::legal_move;
use crate::solve::{Solution, Solver};
use crate::{Error, Hand, Job, Move, Result};

/// The first move of a shortest game, to be given away a step at a time.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// What to say: one card, then the move, then the reason. A lost hand has one step, the reason.
    pub steps: Vec<String>,
    /// The card that the first step names.
    pub card: Option<u32>,
    /// The move that the second step names.
    pub played: Option<Move>,
}

/// A hint for an unsorted hand.
///
/// ```
/// use seesaw_swap::explain::hint::hint;
/// use seesaw_swap::solve::Solver;
/// use seesaw_swap::{Job, Rule};
///
/// let hint = hint(&"14325".parse()?, &Solver::new(&Rule::seesaw()), &Job::new())?;
/// assert_eq!(hint.steps, ["Look at the 2.", "Swap 4 and 2 over 3.", "That sorts the row."]);
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn hint(hand: &Hand, solver: &Solver, job: &Job) -> Result<Hint> {
    let solution = solver.solve(hand, job)?;
    if let Some(reason) = island(&solution) {
        return Ok(Hint {
            steps: vec![reason],
            card: None,
            played: None,
        });
    }
    if !solution.optimal {
        return Err(Error::TimedOut);
    }
    let hands: Vec<Hand> = solution.hands().collect();
    let Some(next) = hands.get(1) else {
        return Err(Error::Invalid("the cards are already sorted".to_owned()));
    };
    // Of several pivots, this names the one that the game will name when the move is made.
    let played = legal_move(hand, next, solver.rule())?;
    let card = card_to_watch(hand, next);
    let mut move_in_words = words::describe(hand, &played, solver.rule());
    move_in_words[..1].make_ascii_uppercase();
    let steps = vec![
        format!("Look at the {card}."),
        format!("{move_in_words}."),
        reason(&hands),
    ];
    Ok(Hint {
        steps,
        card: Some(card),
        played: Some(played),
    })
}

/// A card that a move brings home, or else the leftmost card that it moves.
fn card_to_watch(before: &Hand, after: &Hand) -> u32 {
    if let Some(&card) = brought_home(before, after).first() {
        return card;
    }
    let mut places = before.cards().zip(after.cards());
    let first_change = places.find(|(old, new)| old != new);
    let (card, _) = first_change.expect("a legal move changes the hand");
    card
}

/// Why a hand is lost, if it is.
pub fn island(solution: &Solution) -> Option<String> {
    if solution.solvable != Some(false) {
        return None;
    }
    let island = match &solution.class {
        Some(class) if class.size.is_one() => {
            return Some("This hand is an island all by itself: it has no move at all.".to_owned());
        }
        Some(class) => format!("an island of {} hands", class.size),
        None => "an island".to_owned(),
    };
    Some(format!(
        "You are on {island}. Moves only take you round it, and the sorted hand is on another island."
    ))
}

/// Why the first move of a shortest game, which passes through `hands`, is worth making.
fn reason(hands: &[Hand]) -> String {
    let moves_left = hands.len() - 2;
    if moves_left == 0 {
        return "That sorts the row.".to_owned();
    }
    let gain = gain(hands);
    format!(
        "{gain} After it you can win in {}.",
        count(moves_left, "move")
    )
}

/// Says which cards are the first to get home in a game, and when.
fn gain(hands: &[Hand]) -> String {
    let mut moves_later = 0;
    let mut arriving = Vec::new();
    for (index, pair) in hands.windows(2).enumerate() {
        arriving = brought_home(&pair[0], &pair[1]);
        if !arriving.is_empty() {
            moves_later = index;
            break;
        }
    }
    let arriving = name_cards(&arriving);
    let when = match moves_later {
        0 => return format!("It brings {arriving} home."),
        1 => "on the next move".to_owned(),
        _ => format!("{moves_later} moves later"),
    };
    // The cards that the first move takes from home are those that undoing it would bring back.
    let leaving = brought_home(&hands[1], &hands[0]);
    if leaving.is_empty() {
        return format!("It makes a way for {arriving} to get home {when}.");
    }
    let leaving = name_cards(&leaving);
    format!("It takes {leaving} away from home, but lets {arriving} get home {when}.")
}

/// Names cards as in "the 2 and the 5".
fn name_cards(cards: &[u32]) -> String {
    cards.iter().map(|card| format!("the {card}")).join(" and ")
}

/// The cards that are home in `after` and were not in `before`.
fn brought_home(before: &Hand, after: &Hand) -> Vec<u32> {
    let mut cards = Vec::new();
    for (place, (old, new)) in (1..).zip(before.cards().zip(after.cards())) {
        if new == place && old != place {
            cards.push(new);
        }
    }
    cards
}
