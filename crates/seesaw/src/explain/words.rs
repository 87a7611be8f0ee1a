//! Moves, faults and verdicts in words, so that every face of the game says them alike.

use itertools::Itertools;
use num_traits::One;

use crate::game::legality::legal_move;
use crate::solve::Solution;
pub use crate::text::count;
use crate::{Hand, Move, Result, Rule};

/// Says a move that is legal in the hand `before`.
///
/// ```
/// use seesaw_swap::Rule;
/// use seesaw_swap::explain::words;
///
/// let (before, rule) = ("314652".parse()?, Rule::seesaw());
/// let played = words::step(&before, &"614352".parse()?, &rule)?;
/// assert_eq!(words::describe(&before, &played, &rule), "swap 3 and 6 over 4");
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn describe(before: &Hand, played: &Move, rule: &Rule) -> String {
    say(played, rule, |place| before.zero_based()[place])
}

/// Says each move of a solution in turn, in linear time however large the hand is.
pub fn narrate(solution: &Solution) -> impl Iterator<Item = String> + '_ {
    let mut cards = solution.hand.zero_based().to_vec();
    solution.moves.iter().map(move |played| {
        let words = say(played, &solution.rule, |place| cards[place]);
        played
            .zero_based()
            .for_each(|(place, card)| cards[place] = card);
        words
    })
}

/// `held` gives the card in a place before the move, both counted from 0.
fn say(played: &Move, rule: &Rule, held: impl Fn(usize) -> u32) -> String {
    match played.cards().collect_tuple() {
        Some((right, pivot, left)) if rule.is_seesaw() => {
            format!("swap {left} and {right} over {pivot}")
        }
        _ => {
            let before = played
                .zero_based()
                .map(|(place, _)| held(place) + 1)
                .join(" ");
            format!("turn {before} into {}", played.cards().join(" "))
        }
    }
}

/// The move that turns `from` into `to`, or an [`Invalid`](crate::Error::Invalid) error that says
/// why no move does. [`legal_move`] gives the reason as a value to match on.
///
/// ```
/// use seesaw_swap::Rule;
/// use seesaw_swap::explain::words;
///
/// let fault = words::step(&"314652".parse()?, &"312654".parse()?, &Rule::seesaw()).unwrap_err();
/// assert_eq!(fault.to_string(), "4 and 2 need the 3 between them, but only 6 and 5 lie there");
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn step(from: &Hand, to: &Hand, rule: &Rule) -> Result<Move> {
    Ok(legal_move(from, to, rule)?)
}

/// What the solver found, in a few words. It says "shortest" only when that is proved.
///
/// ```
/// use seesaw_swap::explain::words;
/// use seesaw_swap::solve::Solver;
/// use seesaw_swap::{Job, Rule};
///
/// let solution = Solver::new(&Rule::seesaw()).solve(&"314652".parse()?, &Job::new())?;
/// assert_eq!(words::verdict(&solution), "6 moves, the shortest game");
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn verdict(solution: &Solution) -> String {
    let bound = solution.lower_bound.unwrap_or(0);
    let ran_out = solution
        .ran_out
        .map(|budget| format!(" ({budget} ended the search)"))
        .unwrap_or_default();
    match (solution.solvable, solution.length) {
        (_, Some(length)) if solution.optimal => {
            format!("{}, the shortest game", count(length, "move"))
        }
        (_, Some(length)) => format!(
            "{}; no game has fewer than {bound}{ran_out}",
            count(length, "move")
        ),
        (Some(false), _) => format!("lost: {}", why_lost(solution)),
        (Some(true), _) => format!("can be won, but no game was found{ran_out}"),
        (None, _) => format!(
            "unknown: no game has fewer than {}{ran_out}",
            count(bound, "move")
        ),
    }
}

fn why_lost(solution: &Solution) -> String {
    let goal = solution
        .to
        .as_ref()
        .map_or("the sorted hand".to_owned(), Hand::to_string);
    match &solution.class {
        Some(class) if class.size.is_one() => {
            "it has no legal move, so it is alone in its class".to_owned()
        }
        Some(class) => {
            format!(
                "it is in the class of {}, whose {} hands do not include {goal}",
                class.least, class.size
            )
        }
        None => format!("its class does not include {goal}"),
    }
}

/// The argument behind the solver's lower bound, as a sentence. There is none for a lost hand, whose
/// [`verdict`] gives the reason, nor for a bound of no moves.
pub fn proof(solution: &Solution) -> Option<String> {
    let bound = solution.lower_bound.filter(|&bound| bound > 0)?;
    Some(format!(
        "No game has fewer than {}, because {}.",
        count(bound, "move"),
        solution.proof
    ))
}
