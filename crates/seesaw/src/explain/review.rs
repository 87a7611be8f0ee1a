//! Judging play: a game that was played, and the moves that a hand offers.
//!
//! A move's cost is how much longer it makes the best game: the distance after it, plus one, less the
//! distance before it. Every move can be undone, so a cost is 0, 1 or 2. A distance that the job's limits
//! left unproved is `None`, and so is each cost that depends on it.

use serde::Serialize;

use super::words;
use crate::game::legality::legal_move;
use crate::solve::{Solution, Solver};
use crate::{Error, Hand, Job, Move, Result, Rule};

/// The most cards in a game that [`review`] takes under the see-saw rule.
const MAX_REVIEWED_CARDS: usize = 1000;
/// The most cards in a hand whose see-saw [`choices`] are listed.
const MAX_LISTED_CARDS: usize = 100;
/// The most cards that either takes under another rule, whose moves take n^k steps to find.
const MAX_CARDS_OF_ANY_RULE: usize = 32;

/// A game, judged.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// The hand that the game starts from.
    pub hand: Hand,
    /// The rule that it is judged by.
    pub rule: Rule,
    /// Whether every move is legal.
    pub legal: bool,
    /// Whether the game is legal and ends at the target.
    pub won: bool,
    /// The number of moves played, legal or not.
    pub length: usize,
    /// Whether the first hand can be won, if that is known.
    pub solvable: Option<bool>,
    /// The length of a shortest game from the first hand, if that is proved.
    pub shortest: Option<usize>,
    /// The first illegal move.
    pub illegal: Option<Illegal>,
    /// The moves before the first illegal one.
    pub steps: Vec<Step>,
}

/// A legal move of a game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The hand before the move.
    pub hand: Hand,
    /// The move.
    #[serde(flatten)]
    pub played: Move,
    /// The move in words.
    pub words: String,
    /// The hand after the move.
    pub after: Hand,
    /// The distance to the target after the move.
    pub distance: Option<usize>,
    /// How many moves it adds to the best game.
    pub cost: Option<usize>,
    /// For a move that cost something, one that would not have; none if the game was already won.
    pub better: Option<Move>,
}

/// A move that the rule does not allow.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Illegal {
    /// Which move of the game it is, from 1.
    pub number: usize,
    /// The hand before it.
    pub from: Hand,
    /// The hand after it.
    pub to: Hand,
    /// Why it is illegal, in words.
    pub reason: String,
}

/// Judges the game that passes through `hands`, by the solver's rule and target.
///
/// ```
/// use seesaw_swap::explain::review::review;
/// use seesaw_swap::solve::Solver;
/// use seesaw_swap::{Hand, Job, Rule};
///
/// let game: Vec<Hand> = ["654321", "154326", "124356"].map(|hand| hand.parse().unwrap()).into();
/// let review = review(&game, &Solver::new(&Rule::seesaw()), &Job::new())?;
/// assert_eq!((review.legal, review.won, review.shortest), (true, false, Some(9)));
/// assert_eq!(review.steps[1].distance, Some(9));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn review(hands: &[Hand], solver: &Solver, job: &Job) -> Result<Review> {
    let Some(first) = hands.first() else {
        return Err(Error::Invalid("a game needs at least one hand".to_owned()));
    };
    let rule = solver.rule();
    require_size(first, rule, MAX_REVIEWED_CARDS, "a game is checked")?;

    let mut moves = Vec::new();
    let mut illegal = None;
    for (from, to) in hands.iter().zip(&hands[1..]) {
        job.check()?;
        match legal_move(from, to, rule) {
            Ok(played) => moves.push(played),
            Err(reason) => {
                illegal = Some(Illegal {
                    number: moves.len() + 1,
                    from: from.clone(),
                    to: to.clone(),
                    reason: reason.to_string(),
                });
                break;
            }
        }
    }

    let solutions = solve_each(&hands[..=moves.len()], solver, job)?;
    let mut steps = Vec::new();
    for (played, pair) in moves.into_iter().zip(solutions.windows(2)) {
        steps.push(judge_step(played, &pair[0], &pair[1]));
    }
    let legal = illegal.is_none();
    let target = solver.target(first.len());
    Ok(Review {
        hand: first.clone(),
        rule: rule.clone(),
        legal,
        won: legal && hands.last() == Some(&target),
        length: hands.len() - 1,
        // The hands are all in one class, so whatever is known of any of them holds for the first.
        solvable: solutions.iter().find_map(|solution| solution.solvable),
        shortest: solutions[0].distance(),
        illegal,
        steps,
    })
}

/// Judges a legal move by the solutions of the hands before and after it.
fn judge_step(played: Move, before: &Solution, after: &Solution) -> Step {
    let cost = change(before, after).map(|change| (change + 1) as usize);
    let better = match cost {
        Some(1..) => before.moves.first().cloned(),
        Some(0) | None => None,
    };
    Step {
        words: words::describe(&before.hand, &played, &before.rule),
        hand: before.hand.clone(),
        played,
        after: after.hand.clone(),
        distance: after.distance(),
        cost,
        better,
    }
}

/// A hand, and every move that it offers.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Choices {
    /// The hand.
    pub hand: Hand,
    /// The rule.
    pub rule: Rule,
    /// Whether the hand can be won, if that is known.
    pub solvable: Option<bool>,
    /// Its distance to the target.
    pub distance: Option<usize>,
    /// The legal moves, from left to right.
    pub moves: Vec<Choice>,
}

/// A legal move, and where it leads.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    #[serde(flatten)]
    pub played: Move,
    /// The move in words.
    pub words: String,
    /// The hand after the move.
    pub after: Hand,
    /// The distance to the target after the move.
    pub distance: Option<usize>,
    /// What the move does to the distance: −1 for a move of a shortest game, else 0 or 1.
    pub change: Option<i32>,
}

/// The legal moves of `hand`, and what each does to the distance.
///
/// ```
/// use seesaw_swap::explain::review::choices;
/// use seesaw_swap::solve::Solver;
/// use seesaw_swap::{Job, Rule};
///
/// let offered = choices(&"14325".parse()?, &Solver::new(&Rule::seesaw()), &Job::new())?;
/// let best = offered.moves.iter().find(|choice| choice.change == Some(-1)).unwrap();
/// assert_eq!(best.words, "swap 4 and 2 over 3");
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn choices(hand: &Hand, solver: &Solver, job: &Job) -> Result<Choices> {
    let rule = solver.rule();
    require_size(hand, rule, MAX_LISTED_CARDS, "moves are listed")?;
    let before = solver.solve(hand, job)?;
    let mut moves = Vec::new();
    for played in rule.moves(hand) {
        moves.push(Choice {
            words: words::describe(hand, &played, rule),
            after: hand.after(&played),
            played,
            distance: None,
            change: None,
        });
    }
    // No move leads out of a lost hand's class, so then there are no distances to search for.
    if before.solvable != Some(false) {
        let reached: Vec<Hand> = moves.iter().map(|choice| choice.after.clone()).collect();
        let solutions = solve_each(&reached, solver, job)?;
        for (choice, after) in moves.iter_mut().zip(&solutions) {
            choice.distance = after.distance();
            choice.change = change(&before, after);
        }
    }
    Ok(Choices {
        hand: hand.clone(),
        rule: rule.clone(),
        solvable: before.solvable,
        distance: before.distance(),
        moves,
    })
}

/// Solves each hand, and fails if any of them fails.
fn solve_each(hands: &[Hand], solver: &Solver, job: &Job) -> Result<Vec<Solution>> {
    solver.solve_all(hands, job).into_iter().collect()
}

/// What a move does to the distance, if both distances are proved.
fn change(before: &Solution, after: &Solution) -> Option<i32> {
    Some(after.distance()? as i32 - before.distance()? as i32)
}

/// Refuses a hand that is too large. `what` names the work, for the message.
fn require_size(hand: &Hand, rule: &Rule, seesaw_limit: usize, what: &str) -> Result<()> {
    let cards = hand.len();
    let limit = if rule.is_seesaw() {
        seesaw_limit
    } else {
        MAX_CARDS_OF_ANY_RULE
    };
    if cards > limit {
        return Err(Error::Limit(format!(
            "under this rule {what} for up to {limit} cards, and the hand has {cards}"
        )));
    }
    Ok(())
}
