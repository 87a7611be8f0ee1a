//! The solver, which checks a request and picks the method for it.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use super::all_hands::AllHands;
use super::cache::Cache;
use super::finding::Finding;
use super::rewriting::TheoremCache;
use super::solution::{Budget, Distance, Proof, Solution};
use super::{any_rule, search, sure};
use crate::rule::swap::CONNECTED_FROM;
use crate::search::{Distances, sets_of_places};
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
    /// A cache for each number of cards that is small enough for a table.
    caches: Arc<[Cache; AllHands::MAX_CARDS + 1]>,
    theorem: Arc<TheoremCache>,
}

impl Solver {
    /// The most cards for which a shortest see-saw game is searched for. More get the sure win.
    pub const MAX_SEARCH_CARDS: usize = search::MAX_CARDS;

    /// The most cards in a search under any other rule.
    const MAX_CARDS_UNDER_ANY_RULE: usize = 64;

    /// The most sets of places in which such a search tries a pattern. More might take seconds for one hand.
    const MAX_SETS_OF_PLACES: f64 = 20_000_000.0;

    /// A solver that looks for shortest games to the sorted hand.
    pub fn new(rule: &Rule) -> Self {
        Self {
            rule: rule.clone(),
            target: None,
            quick: false,
            caches: Arc::default(),
            theorem: Arc::default(),
        }
    }

    /// Aims at `target` and not at the sorted hand.
    pub fn to(self, target: impl Into<Option<Hand>>) -> Self {
        Self {
            target: target.into(),
            caches: Arc::default(),
            ..self
        }
    }

    /// Takes the sure win, in linear time, and does not search for a shorter game.
    ///
    /// It has at most n + 1 moves from 8 cards up, or twice that towards another target. Only the see-saw
    /// rule has one.
    pub fn quick(self, quick: bool) -> Self {
        Self { quick, ..self }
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
    ///
    /// Under a rule other than the see-saw's, a hand that the search leaves unsettled is rewritten, if the
    /// rule has a [complete system](crate::rewriting::Theorem) that a brief search finds. That search and the
    /// rewriting each have the time limit over again, and the game may be far from shortest.
    pub fn solve(&self, hand: &Hand, job: &Job) -> Result<Solution> {
        job.check()?;
        let target = self.target(hand.len());
        self.check_request(hand, &target, job)?;
        let finding = self.find(hand, &target, job)?;
        Ok(finding.into_solution(hand, &self.rule, target))
    }

    /// Like [`Self::solve`] under a rule other than the see-saw's, but always by a search. With the
    /// solution comes the distance to the target of every hand on a shortest game, or else the budget that
    /// ended the search.
    pub(super) fn solve_by_search(
        &self,
        hand: &Hand,
        job: &Job,
    ) -> Result<(Solution, Result<Distances, Budget>)> {
        let target = self.target(hand.len());
        self.check_request(hand, &target, job)?;
        let (finding, to_target) = self.search_or_rewrite(hand, &target, job)?;
        let to_target = match finding.ran_out {
            Some(budget) => Err(budget),
            None => Ok(to_target),
        };
        Ok((finding.into_solution(hand, &self.rule, target), to_target))
    }

    /// Solves each hand, on all the job's threads. The answers keep the order of the hands.
    ///
    /// The limits on time and nodes apply to each hand. Where a table of all hands would be quicker than
    /// searching on, it is built outside those limits; it gives the same games.
    pub fn solve_all(&self, hands: &[Hand], job: &Job) -> Vec<Result<Solution>> {
        let tasks = hands.iter().map(|hand| (self, hand)).collect_vec();
        Self::solve_each(&tasks, job)
    }

    /// Like [`Self::solve_all`], where each hand has a solver of its own.
    pub fn solve_each(tasks: &[(&Self, &Hand)], job: &Job) -> Vec<Result<Solution>> {
        // Threads take many hands at a time, but few enough that all of them finish together.
        let batch_size = (tasks.len() / (16 * job.threads())).clamp(1, 256);
        let share = if tasks.len() > 1 {
            job.share()
        } else {
            job.clone()
        };
        let solve_one = |&(solver, hand): &(&Self, &Hand)| {
            solver.prepare_cache(hand.len(), job)?;
            solver.solve(hand, &share)
        };
        let solve_batch =
            |batch: &[(&Self, &Hand)]| Ok(batch.iter().map(solve_one).collect::<Vec<_>>());
        let batches = match job.map(tasks.chunks(batch_size), solve_batch) {
            Ok(batches) => batches,
            Err(error) => return vec![Err(error); tasks.len()],
        };
        let mut solutions = Vec::with_capacity(tasks.len());
        for batch in batches {
            solutions.extend(batch);
        }
        solutions
    }

    /// The distance of each hand, without its game. Many small hands are read from a table of all hands.
    pub fn distances(&self, hands: &[Hand], job: &Job) -> Result<Vec<Distance>> {
        if let Some(table) = self.table_for(hands, job)? {
            let look_up = |hand: &Hand| {
                table
                    .distance(hand.zero_based())
                    .map_or(Distance::Lost, Distance::Moves)
            };
            return Ok(hands.iter().map(look_up).collect());
        }
        let solutions = self.solve_all(hands, job).into_iter();
        solutions
            .map(|solution| Ok(Distance::of(&solution?)))
            .collect()
    }

    /// The table for these hands, if they are of one size and so many have been asked about that it pays.
    fn table_for(&self, hands: &[Hand], job: &Job) -> Result<Option<&AllHands>> {
        let Ok(n) = hands.iter().map(Hand::len).all_equal_value() else {
            return Ok(None);
        };
        let Some(cache) = self.caches.get(n) else {
            return Ok(None);
        };
        if self.quick {
            return Ok(None);
        }
        let target = self.target(n);
        self.check_request(&hands[0], &target, job)?;
        if cache.count_distances(hands.len(), n, job) {
            cache.build_table(&self.rule, &target, job)?;
        }
        Ok(cache.table())
    }

    /// Gets the cache ready for one more of many hands of `n` cards.
    fn prepare_cache(&self, n: usize, job: &Job) -> Result<()> {
        let Some(cache) = self.caches.get(n) else {
            return Ok(());
        };
        if cache.wants_table(n, job) {
            cache.build_table(&self.rule, &self.target(n), job)?;
        }
        Ok(())
    }

    /// Refuses what cannot be done.
    fn check_request(&self, hand: &Hand, target: &Hand, job: &Job) -> Result<()> {
        let n = hand.len();
        let rule = &self.rule;
        if target.len() != n {
            return Err(Error::Invalid(format!(
                "the hand has {n} cards and the target has {}",
                target.len()
            )));
        }
        if rule.is_seesaw() {
            let needs = seesaw_bytes(target);
            return job.require_memory(needs, || format!("a game of {n} cards"));
        }
        if self.quick {
            return Err(Error::Invalid(format!(
                "only the see-saw rule has a quick sure win, and not {rule}"
            )));
        }
        Ok(())
    }

    /// Refuses a search of `n` cards under a rule other than the see-saw's, if they are too many.
    fn require_searchable(&self, n: usize) -> Result<()> {
        let rule = &self.rule;
        let most = Self::MAX_CARDS_UNDER_ANY_RULE;
        if n > most {
            return Err(Error::Limit(format!(
                "the hand has {n} cards, and the limit under {rule} is {most}"
            )));
        }
        if sets_of_places(rule, n).any(|sets| sets > Self::MAX_SETS_OF_PLACES) {
            return Err(Error::Limit(format!(
                "under {rule}, a hand of {n} cards can have too many moves to list; try a shorter hand"
            )));
        }
        Ok(())
    }

    /// Picks the method.
    fn find(&self, hand: &Hand, target: &Hand, job: &Job) -> Result<Finding> {
        let n = hand.len();
        if self.rule.is_seesaw() {
            if n <= AllHands::MAX_SEESAW_CARDS && target.is_sorted() {
                return Ok(self.find_in_seesaw_table(hand, target));
            }
            // The sure win and the search by merges both assume that there is a game.
            if n >= CONNECTED_FROM {
                return self.find_seesaw_game(hand.zero_based(), target.zero_based(), job);
            }
        }
        if let Some(table) = self.caches.get(n).and_then(Cache::table) {
            return Ok(any_rule::look_up(&self.rule, table, &as_bytes(hand)));
        }
        let (finding, _) = self.search_or_rewrite(hand, target, job)?;
        Ok(finding)
    }

    fn find_in_seesaw_table(&self, hand: &Hand, sorted: &Hand) -> Finding {
        let table = AllHands::seesaw(hand.len());
        let mut finding = any_rule::look_up(&self.rule, table, &as_bytes(hand));
        // A reason that a person can check is better than "the table says so".
        let bound = search::bound(hand.zero_based(), sorted.zero_based());
        if bound.lower_bound == finding.lower_bound {
            finding.proof = bound.proof;
        }
        finding
    }

    fn find_seesaw_game(&self, cards: &[u32], target: &[u32], job: &Job) -> Result<Finding> {
        let sure_win = |cards: &[u32]| sure::win(cards, target, job).map(Some);
        if !self.quick && cards.len() <= Self::MAX_SEARCH_CARDS {
            return search::shortest(cards, target, &mut job.start_search(), &sure_win);
        }
        let mut finding = search::quick_bound(cards, target);
        finding.game = sure_win(cards)?;
        if !self.quick {
            finding.ran_out = Some(Budget::Size);
        }
        Ok(finding)
    }

    fn search_or_rewrite(
        &self,
        hand: &Hand,
        target: &Hand,
        job: &Job,
    ) -> Result<(Finding, Distances)> {
        let settle =
            |finding: &mut Finding| self.theorem.settle(finding, hand, target, &self.rule, job);
        if let Err(refusal) = self.require_searchable(hand.len()) {
            let mut finding = Finding::at_least(usize::from(hand != target), Proof::Search);
            finding.ran_out = Some(Budget::Breadth);
            let has_theorem = settle(&mut finding)?;
            if !has_theorem {
                return Err(refusal);
            }
            return Ok((finding, Distances::default()));
        }
        let running = &mut job.start_search();
        let (mut finding, to_target) =
            any_rule::search(&self.rule, &as_bytes(hand), &as_bytes(target), running)?;
        if let Some(cache) = self.caches.get(hand.len()) {
            cache.count_search(running.steps());
        }
        if !finding.is_settled() {
            settle(&mut finding)?;
        }
        Ok((finding, to_target))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("rule", &self.rule)
            .field("target", &self.target)
            .field("quick", &self.quick)
            .finish()
    }
}

/// About the memory that a see-saw game towards `target` takes.
fn seesaw_bytes(target: &Hand) -> u64 {
    /// The copies of the hand and the target, and the lists of places, that are held at once.
    const ROWS: usize = 7;
    // A game has about one move a card. The sure win reaches another target by joining two games,
    // and holds the second of them twice while it turns that one round.
    let moves_a_card = if target.is_sorted() { 1 } else { 3 };
    let bytes_a_card = moves_a_card * size_of::<Move>() + ROWS * size_of::<u32>();
    target.len() as u64 * bytes_a_card as u64
}

/// The cards of a hand of at most 256, counted from 0.
fn as_bytes(hand: &Hand) -> Vec<u8> {
    hand.zero_based().iter().map(|&card| card as u8).collect()
}
