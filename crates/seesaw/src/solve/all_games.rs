//! Every shortest game of a hand.
//!
//! The hands that lie on shortest games are found a level at a time, from the hand towards the target. A
//! neighbour belongs to the next level if it is one move nearer. Under the see-saw rule the solver says
//! whether it is, and under any other a search from both ends does. The games are the paths through the
//! levels, so they can be counted without being listed.

use indexmap::IndexSet;
use num_bigint::BigUint;
use num_traits::{One, Zero};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::solution::{Budget, Solution};
use super::solver::Solver;
use crate::hand::key::Key;
use crate::job::RunningJob;
use crate::{Error, Hand, Job, Move, Result};

/// The most cards. The moves of every hand on a shortest game are listed, in up to n³ steps each.
const MAX_CARDS: usize = 64;

/// A hand is kept in two tables, each of which may be half empty.
const COPIES_OF_A_HAND: usize = 4;

/// A move of a shortest game.
#[derive(Debug, Clone)]
struct Step {
    played: Move,
    /// The place in the next level of the hand that it gives.
    next: usize,
    /// The number of shortest games from that hand.
    games: BigUint,
}

/// For each hand at one distance from the target, its moves to the next level.
type Level = Vec<Vec<Step>>;

/// All the shortest games of a hand. Two games differ if they pass through different hands, so a swap with
/// two pivots counts once.
///
/// ```
/// use seesaw_swap::solve::{ShortestGames, Solver};
/// use seesaw_swap::{Job, Rule};
///
/// let games = ShortestGames::find(&"314652".parse()?, &Solver::new(&Rule::seesaw()), &Job::new())?;
/// assert_eq!(games.count(), 3u32.into());
/// assert!(games.iter().all(|game| game.length == Some(6)));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct ShortestGames {
    solution: Solution,
    levels: Vec<Level>,
}

impl ShortestGames {
    /// Finds the games of a hand of up to 64 cards. A count must be exact, so it is an error if the job's
    /// time or memory runs out.
    pub fn find(hand: &Hand, solver: &Solver, job: &Job) -> Result<Self> {
        if hand.len() > MAX_CARDS {
            return Err(Error::Limit(format!(
                "shortest games are counted for at most {MAX_CARDS} cards, not {}",
                hand.len()
            )));
        }
        if solver.rule().is_seesaw() {
            Self::by_solver(hand, solver, job)
        } else {
            Self::by_search(hand, solver, job)
        }
    }

    /// Asks the solver about each neighbour.
    fn by_solver(hand: &Hand, solver: &Solver, job: &Job) -> Result<Self> {
        let running = job.start();
        let solution = solver.solve(hand, job)?;
        let levels = find_levels(&solution, &running, |hand, distance| {
            let solution = solver.solve(hand, job)?;
            if solution.length == Some(distance) {
                Ok(true)
            } else if solution.lower_bound.is_some_and(|bound| bound > distance) {
                Ok(false)
            } else {
                Err(unsettled(solution.ran_out))
            }
        })?;
        Ok(Self { solution, levels })
    }

    /// Reads each neighbour's distance from the one search that solves the hand.
    fn by_search(hand: &Hand, solver: &Solver, job: &Job) -> Result<Self> {
        let running = job.start();
        let (solution, to_target) = solver.solve_by_search(hand, job)?;
        let levels = find_levels(&solution, &running, |hand, distance| {
            // Rewriting may give a game that is shortest, but it gives no distances.
            let to_target = to_target
                .as_ref()
                .map_err(|&budget| unsettled(Some(budget)))?;
            Ok(to_target.get(&Key::new(hand.zero_based())) == Some(&distance))
        })?;
        Ok(Self { solution, levels })
    }

    /// The solver's own answer: one of the games, or why there is none.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// How many games there are. A lost hand has none, and the target has one, of no moves.
    pub fn count(&self) -> BigUint {
        match self.levels.first() {
            Some(first) => first[0].iter().map(|step| &step.games).sum(),
            None if self.solution.length.is_some() => BigUint::one(),
            None => BigUint::zero(),
        }
    }

    /// The game with this number, counted from 0, if there are so many.
    pub fn game(&self, number: &BigUint) -> Option<Solution> {
        if *number >= self.count() {
            return None;
        }
        let mut to_pass = number.clone();
        let mut moves = Vec::new();
        let mut hand = 0;
        for level in &self.levels {
            for step in &level[hand] {
                if to_pass < step.games {
                    moves.push(step.played.clone());
                    hand = step.next;
                    break;
                }
                to_pass -= &step.games;
            }
        }
        Some(Solution {
            moves,
            ..self.solution.clone()
        })
    }

    /// The games, made one at a time.
    pub fn iter(&self) -> impl Iterator<Item = Solution> + '_ {
        (0u64..).map_while(|number| self.game(&number.into()))
    }
}

/// Gives each step its number of games, working back from the target.
fn count_games(levels: &mut [Level]) {
    let mut games_from = vec![BigUint::one()];
    for level in levels.iter_mut().rev() {
        for step in level.iter_mut().flatten() {
            step.games = games_from[step.next].clone();
        }
        let games_by = |steps: &Vec<Step>| steps.iter().map(|step| &step.games).sum();
        games_from = level.iter().map(games_by).collect();
    }
}

/// The levels of the shortest games of a solution's hand. `is_at` says whether a hand lies at a given
/// distance from the target, and is never asked about a hand that lies nearer.
fn find_levels(
    solution: &Solution,
    job: &RunningJob,
    is_at: impl Fn(&Hand, usize) -> Result<bool>,
) -> Result<Vec<Level>> {
    if solution.solvable == Some(false) {
        return Ok(Vec::new());
    }
    let length = solution
        .distance()
        .ok_or_else(|| unsettled(solution.ran_out))?;
    let start = &solution.hand;
    let bytes_per_hand = COPIES_OF_A_HAND * (size_of::<Hand>() + size_of_val(start.zero_based()));
    let mut steps_kept = 0;
    let mut levels = Vec::new();
    let mut hands = vec![start.clone()];
    for distance in (0..length).rev() {
        let mut level = Level::new();
        let mut next_hands = IndexSet::with_hasher(FxBuildHasher);
        let mut verdicts = FxHashMap::default();
        for (done, hand) in hands.iter().enumerate() {
            job.original().step(
                &format!("move {} of {length}", length - distance),
                done as u64,
                hands.len() as u64,
            );
            let mut steps = Vec::new();
            for played in solution.rule.moves(hand) {
                job.check()?;
                let after = hand.after(&played);
                if !verdicts.contains_key(&after) {
                    verdicts.insert(after.clone(), is_at(&after, distance)?);
                }
                if verdicts[&after] {
                    let (next, _) = next_hands.insert_full(after);
                    steps.push(Step {
                        played,
                        next,
                        games: BigUint::zero(),
                    });
                }
            }
            steps.shrink_to_fit();
            steps_kept += steps.len();
            level.push(steps);
            let bytes =
                steps_kept * size_of::<Step>() + (hands.len() + verdicts.len()) * bytes_per_hand;
            job.require_memory(bytes as u64, || "counting the games".to_owned())?;
        }
        levels.push(level);
        hands = next_hands.into_iter().collect();
    }
    count_games(&mut levels);
    Ok(levels)
}

/// The error for a distance that a budget left unproved.
fn unsettled(ran_out: Option<Budget>) -> Error {
    match ran_out {
        Some(Budget::Time) => Error::TimedOut,
        Some(Budget::Memory) => Error::Limit(
            "the search for every shortest game ran out of memory; allow it more".to_owned(),
        ),
        Some(Budget::Breadth) => {
            Error::Limit("this hand has too many moves to list; try a shorter one".to_owned())
        }
        _ => Error::Limit("no game is proved to be shortest, so none can be counted".to_owned()),
    }
}
