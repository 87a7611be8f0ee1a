//! Hints and reasons, in words that a twelve-year-old would follow.

use itertools::Itertools;
use num_traits::One;
use serde::Serialize;

use crate::explain::words::{self, count};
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
    let next = hands
        .get(1)
        .ok_or_else(|| Error::Invalid("the cards are already sorted".to_owned()))?;
    // Of several pivots, name the one that the game will name when the move is made.
    let played = words::step(hand, next, solver.rule())?;
    let moved = hand
        .cards()
        .zip(next.cards())
        .find(|(old, new)| old != new)
        .map(|(old, _)| old);
    let card = brought_home(hand, next).first().copied().or(moved);
    let mut words = words::describe(hand, &played, solver.rule());
    words[..1].make_ascii_uppercase();
    let steps = vec![
        format!("Look at the {}.", card.unwrap_or(1)),
        format!("{words}."),
        reason(&hands),
    ];
    Ok(Hint {
        steps,
        card,
        played: Some(played),
    })
}

/// Why a hand is lost, if it is.
pub(crate) fn island(solution: &Solution) -> Option<String> {
    (solution.solvable == Some(false)).then(|| match solution.class.as_ref().map(|class| &class.size) {
        Some(size) if size.is_one() => {
            "This hand is an island all by itself: it has no move at all.".to_owned()
        }
        size => format!(
            "You are on an island{}. Moves only take you round it, and the sorted hand is on another island.",
            size.map(|size| format!(" of {size} hands")).unwrap_or_default()
        ),
    })
}

/// Why the first move of this shortest game is worth making.
fn reason(hands: &[Hand]) -> String {
    if hands.len() == 2 {
        return "That sorts the row.".to_owned();
    }
    let named = |cards: &[u32]| cards.iter().map(|card| format!("the {card}")).join(" and ");
    let mut arrivals = hands
        .windows(2)
        .map(|pair| brought_home(&pair[0], &pair[1]))
        .enumerate();
    let (wait, arriving) = arrivals
        .find(|(_, cards)| !cards.is_empty())
        .unwrap_or_default();
    let (arriving, leaving) = (named(&arriving), named(&brought_home(&hands[1], &hands[0])));
    let when = if wait == 1 {
        "on the next move".to_owned()
    } else {
        format!("{wait} moves later")
    };
    let gain = match (wait, leaving.is_empty()) {
        (0, _) => format!("It brings {arriving} home."),
        (_, true) => format!("It makes a way for {arriving} to get home {when}."),
        (_, false) => {
            format!("It takes {leaving} away from home, but lets {arriving} get home {when}.")
        }
    };
    format!(
        "{gain} After it you can win in {}.",
        count(hands.len() - 2, "move")
    )
}

/// The cards that are home in `after` and were not in `before`.
fn brought_home(before: &Hand, after: &Hand) -> Vec<u32> {
    let places = before.cards().zip(after.cards()).zip(1..);
    places
        .filter(|&((old, new), place)| new == place && old != place)
        .map(|(_, place)| place)
        .collect()
}
