//! Judging play: a game that was played, and the moves that a hand offers.
//!
//! A move's cost is how much longer it makes the best game: the distance after it, plus one, less the
//! distance before it. Every move can be undone, so a cost is 0, 1 or 2. A distance that the job's limits
//! left unproved is `None`, and so is each cost that depends on it.

use serde::Serialize;

use super::words;
use crate::game::legality::legal_move;
use crate::solve::Solver;
use crate::text::count;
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
    /// The target, unless that is the sorted hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Hand>,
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

    let kept_bytes = (moves.len() + 1) as u64 * bytes_per_move(first.len());
    job.require_memory(kept_bytes, || "checking this game".to_owned())?;
    let legal_hands: Vec<&Hand> = hands[..=moves.len()].iter().collect();
    let standings = solve_each(&legal_hands, solver, job, kept_bytes)?;
    let mut steps = Vec::with_capacity(moves.len());
    for (number, played) in moves.into_iter().enumerate() {
        let before = &standings[number];
        let after = &standings[number + 1];
        let cost = change(before.distance, after.distance).map(|change| (change + 1) as usize);
        let better = match cost {
            Some(1..) => before.first_move.clone(),
            Some(0) | None => None,
        };
        steps.push(Step {
            words: words::describe(&hands[number], &played, rule),
            hand: hands[number].clone(),
            played,
            after: hands[number + 1].clone(),
            distance: after.distance,
            cost,
            better,
        });
    }
    let legal = illegal.is_none();
    let target = solver.target(first.len());
    Ok(Review {
        hand: first.clone(),
        rule: rule.clone(),
        legal,
        won: legal && hands.last() == Some(&target),
        to: (!target.is_sorted()).then_some(target),
        length: hands.len() - 1,
        // The hands are all in one class, so whatever is known of any of them holds for the first.
        solvable: standings.iter().find_map(|standing| standing.solvable),
        shortest: standings[0].distance,
        illegal,
        steps,
    })
}

/// A hand, and every move that it offers.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Choices {
    /// The hand.
    pub hand: Hand,
    /// The rule.
    pub rule: Rule,
    /// The target, unless that is the sorted hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Hand>,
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
    let legal_moves = list_moves(hand, rule, job)?;
    let kept_bytes = legal_moves.len() as u64 * bytes_per_move(hand.len());
    let before = solver.solve(hand, job)?;
    let mut moves = Vec::with_capacity(legal_moves.len());
    for played in legal_moves {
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
        if before.distance().is_none()
            && let Some(limit) = job.time_limit()
        {
            let rounds = moves.len().div_ceil(job.threads()) as u64;
            let minutes = (limit.as_secs().saturating_mul(rounds)).div_ceil(60);
            job.note(&format!(
                "this hand is hard, and each of its {} may take the whole time limit: about {} in all",
                count(moves.len(), "move"),
                count(minutes.max(1) as usize, "minute")
            ));
        }
        let reached: Vec<&Hand> = moves.iter().map(|choice| &choice.after).collect();
        let standings = solve_each(&reached, solver, job, kept_bytes)?;
        for (choice, after) in moves.iter_mut().zip(standings) {
            choice.distance = after.distance;
            choice.change = change(before.distance(), after.distance);
        }
    }
    Ok(Choices {
        to: before.to.clone(),
        hand: hand.clone(),
        rule: rule.clone(),
        solvable: before.solvable,
        distance: before.distance(),
        moves,
    })
}

/// About the bytes that are kept for one move of a hand of `n` cards: the move, its words, and two hands.
fn bytes_per_move(n: usize) -> u64 {
    const WITHOUT_CARDS: usize = 500;
    (WITHOUT_CARDS + 2 * n * size_of::<u32>()) as u64
}

/// The legal moves, unless they would fill the job's memory.
fn list_moves(hand: &Hand, rule: &Rule, job: &Job) -> Result<Vec<Move>> {
    let most = job.memory() / bytes_per_move(hand.len());
    let mut allow = |found: usize| {
        if found as u64 > most {
            let what = format!("this hand has over {most} moves; a list of twice as many");
            return Err(Error::outgrown(what, job.memory()));
        }
        job.check()
    };
    rule.moves_while(hand, &mut allow)
}

/// What is kept of a hand's solution.
struct Standing {
    solvable: Option<bool>,
    distance: Option<usize>,
    first_move: Option<Move>,
}

/// Solves each hand, in the memory that `kept_bytes` leave, and fails if any of them fails.
fn solve_each(
    hands: &[&Hand],
    solver: &Solver,
    job: &Job,
    kept_bytes: u64,
) -> Result<Vec<Standing>> {
    const HANDS_PER_THREAD: usize = 4;
    let solving = job.inner().with_memory(job.memory() - kept_bytes);
    let mut standings = Vec::with_capacity(hands.len());
    for batch in hands.chunks(HANDS_PER_THREAD * job.threads()) {
        job.step("moves", standings.len() as u64, hands.len() as u64);
        let batch: Vec<Hand> = batch.iter().copied().cloned().collect();
        for solution in solver.solve_all(&batch, &solving) {
            let solution = solution?;
            standings.push(Standing {
                solvable: solution.solvable,
                distance: solution.distance(),
                first_move: solution.moves.into_iter().next(),
            });
        }
    }
    Ok(standings)
}

/// What a move does to the distance, if both distances are proved.
fn change(before: Option<usize>, after: Option<usize>) -> Option<i32> {
    Some(after? as i32 - before? as i32)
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
