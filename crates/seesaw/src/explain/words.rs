//! Moves, faults and verdicts in words, so that every face of the game says them alike.

use itertools::Itertools;
use num_traits::One;

use crate::game::legality::legal_move;
use crate::solve::{Budget, Proof, Solution};
pub use crate::text::count;
use crate::{Hand, Move, Result, Rule};

/// Says a move that is legal in the hand `before`.
///
/// # Panics
///
/// It may panic if the move does not [fit](Move::fits) that hand.
///
/// # Examples
///
/// ```
/// use seesaw_swap::Rule;
/// use seesaw_swap::explain::words;
///
/// let before = "314652".parse()?;
/// let rule = Rule::seesaw();
/// let played = words::step(&before, &"614352".parse()?, &rule)?;
/// assert_eq!(words::describe(&before, &played, &rule), "swap 3 and 6 over 4");
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn describe(before: &Hand, played: &Move, rule: &Rule) -> String {
    say(played, rule, Tense::Present, |place| {
        before.zero_based()[place]
    })
}

/// Says a move that has been made, as in "swapped 3 and 6 over 4", so that nobody takes it for advice.
pub fn recount(before: &Hand, played: &Move, rule: &Rule) -> String {
    say(played, rule, Tense::Past, |place| {
        before.zero_based()[place]
    })
}

#[derive(Clone, Copy)]
enum Tense {
    Present,
    Past,
}

/// Says each move of a solution in turn, in linear time however large the hand is.
pub fn narrate(solution: &Solution) -> impl Iterator<Item = String> + '_ {
    let mut cards = solution.hand.zero_based().to_vec();
    solution.moves.iter().map(move |played| {
        let words = say(played, &solution.rule, Tense::Present, |place| cards[place]);
        for (place, card) in played.zero_based() {
            cards[place] = card;
        }
        words
    })
}

/// `held` gives the card in a place before the move, both counted from 0.
fn say(played: &Move, rule: &Rule, tense: Tense, held: impl Fn(usize) -> u32) -> String {
    let (swap, turn) = match tense {
        Tense::Present => ("swap", "turn"),
        Tense::Past => ("swapped", "turned"),
    };
    // The move lists its cards as they lie afterwards, so the one that was on the left comes last.
    if let Some((right, pivot, left)) = played.cards().collect_tuple()
        && rule.is_seesaw()
    {
        return format!("{swap} {left} and {right} over {pivot}");
    }
    let places = played.zero_based().map(|(place, _)| place);
    let before = places.map(|place| held(place) + 1).join(" ");
    let after = played.cards().join(" ");
    format!("{turn} {before} into {after}")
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
    let ran_out = match solution.ran_out {
        Some(budget) => format!(" ({budget} ended the search)"),
        None => String::new(),
    };
    if let Some(length) = solution.length {
        let moves = count(length, "move");
        if solution.optimal {
            return format!("{moves}, the shortest game");
        }
        return format!("{moves}; no game has fewer than {bound}{ran_out}");
    }
    match solution.solvable {
        Some(false) => format!("lost: {}", why_lost(solution)),
        Some(true) => format!("can be won, but no game was found{ran_out}"),
        None => {
            let moves = count(bound, "move");
            format!("unknown: no game has fewer than {moves}{ran_out}")
        }
    }
}

fn why_lost(solution: &Solution) -> String {
    let goal = match &solution.to {
        Some(target) => target.to_string(),
        None => "the sorted hand".to_owned(),
    };
    if let Proof::NormalForms { .. } = solution.proof {
        return format!(
            "its class does not include {goal}, because {}",
            solution.proof
        );
    }
    let Some(class) = &solution.class else {
        return format!("its class does not include {goal}");
    };
    if class.size.is_one() {
        return "it has no legal move, so it is alone in its class".to_owned();
    }
    format!(
        "it is in the class of {}, whose {} hands do not include {goal}",
        class.least, class.size
    )
}

/// The argument behind the solver's lower bound, as a sentence. There is none for a lost hand, whose
/// [`verdict`] gives the reason, nor for a bound of no moves, nor for a hand too large to search.
pub fn proof(solution: &Solution) -> Option<String> {
    let bound = solution.lower_bound?;
    if bound == 0 || solution.ran_out == Some(Budget::Breadth) {
        return None;
    }
    let moves = count(bound, "move");
    let because = &solution.proof;
    Some(format!(
        "No game has fewer than {moves}, because {because}."
    ))
}
