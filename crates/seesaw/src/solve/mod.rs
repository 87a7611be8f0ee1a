//! Shortest games, and sure wins.
//!
//! A [`Solver`] picks the method:
//!
//! | Rule | Cards | Method |
//! |---|---|---|
//! | see-saw | up to 7, towards the sorted hand | a table of every hand |
//! | see-saw | up to 1,000 | a search by the number of merges of cycles, from a sure win |
//! | see-saw | more, or [`quick`](Solver::quick) | the sure win, in linear time |
//! | any other | up to 64 | breadth-first search from both ends, or a table when there are many hands |

mod all_hands;
mod any_rule;
pub(crate) mod distances;
mod meter;
pub mod proof;
mod search;
mod shelf;
mod solution;
mod sure;

use std::sync::Arc;

pub use self::solution::{Budget, Proof, Solution};

use self::all_hands::AllHands;
use self::meter::Meter;
use self::shelf::Shelf;
use crate::classes::Class;
use crate::rule::swap::CONNECTED_FROM;
use crate::{Error, Hand, Job, Move, Result, Rule};

/// Finds games under one rule, towards one target. It keeps the tables that it builds, so reuse it.
///
/// ```
/// use seesaw_swap::solve::Solver;
/// use seesaw_swap::{Job, Rule};
///
/// let solution = Solver::new(&Rule::seesaw()).solve(&"314652".parse()?, &Job::new())?;
/// assert_eq!((solution.length, solution.optimal), (Some(6), true));
/// assert!(solution.hands().last().is_some_and(|hand| hand.is_sorted()));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    rule: Rule,
    target: Option<Hand>,
    quick: bool,
    /// By the number of cards.
    shelves: Arc<[Shelf; AllHands::MAX_CARDS + 1]>,
}

/// What a method found out about a hand. It is lost if there is no lower bound.
#[derive(Clone)]
struct Finding {
    game: Option<Vec<Move>>,
    lower_bound: Option<usize>,
    proof: Proof,
    ran_out: Option<Budget>,
    class: Option<Class>,
}

impl Finding {
    fn shortest(game: Vec<Move>) -> Self {
        Self {
            lower_bound: Some(game.len()),
            game: Some(game),
            ..Self::lost(None)
        }
    }

    fn lost(class: Option<Class>) -> Self {
        Self {
            game: None,
            lower_bound: None,
            proof: Proof::Search,
            ran_out: None,
            class,
        }
    }
}

impl Solver {
    /// The most cards for which a shortest see-saw game is searched for. More get the sure win.
    pub const MAX_SEARCH_CARDS: usize = 1000;

    /// The most cards under any other rule.
    const MAX_CARDS_UNDER_ANY_RULE: usize = 64;

    /// A solver that looks for shortest games to the sorted hand.
    pub fn new(rule: &Rule) -> Self {
        Self {
            rule: rule.clone(),
            target: None,
            quick: false,
            shelves: Arc::default(),
        }
    }

    /// Aims at `target` and not at the sorted hand.
    pub fn to(self, target: impl Into<Option<Hand>>) -> Self {
        Self {
            target: target.into(),
            shelves: Arc::default(),
            ..self
        }
    }

    /// Takes the sure win, in linear time, and does not search for a shorter game.
    ///
    /// It has at most n + 1 moves from 8 cards up, or twice that towards another target. Only the see-saw
    /// rule has one.
    pub fn quick(self, quick: bool) -> Self {
        Self {
            quick,
            shelves: Arc::default(),
            ..self
        }
    }

    /// The rule that games are played by.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The hand that games of `n` cards end at.
    pub fn target(&self, n: usize) -> Hand {
        self.target.clone().unwrap_or_else(|| Hand::sorted(n))
    }

    /// The best game that the job's limits on time, nodes and memory allow.
    ///
    /// Reaching a limit is no error: see [`Solution::ran_out`]. With no limit on time or nodes the search
    /// runs until it has a proof, which for some large hands is for ever. A search that ends by itself
    /// gives the same game on every run.
    pub fn solve(&self, hand: &Hand, job: &Job) -> Result<Solution> {
        job.check()?;
        let target = self.target(hand.len());
        self.admit(hand, &target, job)?;
        let find = || self.find(hand, &target, job);
        let Finding {
            game,
            lower_bound,
            proof,
            ran_out,
            class,
        } = match self.shelves.get(hand.len()) {
            Some(shelf) => shelf.remembering(hand, find)?,
            None => find()?,
        };
        let length = game.as_ref().map(Vec::len);
        let optimal = length.is_some() && length == lower_bound;
        Ok(Solution {
            hand: hand.clone(),
            rule: self.rule.clone(),
            to: (!target.is_sorted()).then_some(target),
            solvable: if length.is_some() {
                Some(true)
            } else {
                lower_bound.is_none().then_some(false)
            },
            length,
            optimal,
            lower_bound,
            proof,
            ran_out: ran_out.filter(|_| !optimal),
            class,
            moves: game.unwrap_or_default(),
        })
    }

    /// Solves each hand, on all the job's threads. The answers keep the order of the hands.
    ///
    /// The limits on time and nodes apply to each hand. Where a table of all hands would be quicker than
    /// searching on, it is built outside those limits; it gives the same games.
    pub fn solve_all(&self, hands: &[Hand], job: &Job) -> Vec<Result<Solution>> {
        // Threads take many hands at a time, but few enough that all of them finish together.
        let batch = (hands.len() / (16 * job.threads())).clamp(1, 256);
        let share = if hands.len() > 1 {
            job.share()
        } else {
            job.clone()
        };
        let solve = |hand: &Hand| {
            if let Some(shelf) = self.shelves.get(hand.len()) {
                shelf.stock(self, hand.len(), job)?;
            }
            self.solve(hand, &share)
        };
        match job.map(hands.chunks(batch), |hands| {
            Ok(hands.iter().map(solve).collect::<Vec<_>>())
        }) {
            Ok(batches) => {
                let mut solutions = Vec::with_capacity(hands.len());
                batches
                    .into_iter()
                    .for_each(|batch| solutions.extend(batch));
                solutions
            }
            Err(error) => vec![Err(error); hands.len()],
        }
    }

    /// Refuses what cannot be done.
    fn admit(&self, hand: &Hand, target: &Hand, job: &Job) -> Result<()> {
        let (n, most) = (hand.len(), Self::MAX_CARDS_UNDER_ANY_RULE);
        if target.len() != n {
            return Err(Error::Invalid(format!(
                "the hand has {n} cards and the target has {}",
                target.len()
            )));
        }
        if self.rule.is_seesaw() {
            let legs = if target.is_sorted() { 1 } else { 3 };
            let bytes_a_card = (legs * size_of::<Move>() + 7 * size_of::<u32>()) as u64;
            job.require_memory(n as u64 * bytes_a_card, || format!("a game of {n} cards"))
        } else if self.quick {
            Err(Error::Invalid(format!(
                "only the see-saw rule has a quick sure win, and not {}",
                self.rule
            )))
        } else if n > most {
            Err(Error::Limit(format!(
                "the hand has {n} cards, and the limit under {} is {most}",
                self.rule
            )))
        } else if any_rule::has_too_many_moves(&self.rule, n) {
            Err(Error::Limit(format!(
                "under {}, a hand of {n} cards can have too many moves to list",
                self.rule
            )))
        } else {
            Ok(())
        }
    }

    fn find(&self, hand: &Hand, target: &Hand, job: &Job) -> Result<Finding> {
        let (n, cards, aim) = (hand.len(), hand.zero_based(), target.zero_based());
        let bytes = |cards: &[u32]| cards.iter().map(|&card| card as u8).collect::<Vec<_>>();
        if self.rule.is_seesaw() && n <= AllHands::MAX_SEESAW_CARDS && target.is_sorted() {
            let found = any_rule::look_up(&self.rule, AllHands::seesaw(n), &bytes(cards));
            // A reason that a person can check is better than "the table says so".
            let bound = search::bound(cards, aim);
            Ok(if bound.lower_bound == found.lower_bound {
                Finding {
                    proof: bound.proof,
                    ..found
                }
            } else {
                found
            })
        } else if self.rule.is_seesaw() && n >= CONNECTED_FROM {
            let sure_win = || sure::win(cards, aim, job).map(Some);
            if self.quick || n > Self::MAX_SEARCH_CARDS {
                let bound = search::quick_bound(cards, aim);
                Ok(Finding {
                    game: sure_win()?,
                    ran_out: (!self.quick).then_some(Budget::Size),
                    ..bound
                })
            } else {
                search::shortest(cards, aim, &mut Meter::start(job), sure_win)
            }
        } else if let Some(table) = self.shelves.get(n).and_then(Shelf::table) {
            Ok(any_rule::look_up(&self.rule, table, &bytes(cards)))
        } else {
            let meter = &mut Meter::start(job);
            let finding = any_rule::search(&self.rule, &bytes(cards), &bytes(aim), meter);
            if let Some(shelf) = self.shelves.get(n) {
                shelf.count_search(meter.nodes());
            }
            finding
        }
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self {
            rule,
            target,
            quick,
            ..
        } = self;
        f.debug_struct("Solver")
            .field("rule", rule)
            .field("target", target)
            .field("quick", quick)
            .finish()
    }
}
