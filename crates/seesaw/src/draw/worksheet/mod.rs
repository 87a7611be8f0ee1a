//! Worksheets: graded hands with room to work, cards to cut out, and an answer key.

mod html;

use serde::Serialize;

use crate::game::deal::{self, Dealer, Dice, Difficulty, Pick};
use crate::game::play::Link;
use crate::solve::distances::DistanceTable;
use crate::solve::{Solution, Solver};
use crate::{Error, Hand, Job, Result, Rule};

/// A graded sheet stops at this par, so that a game fits beside its neighbour on half a page.
const LONGEST_GRADED: usize = 9;

/// Some hands, with a shortest game for each.
///
/// ```
/// use seesaw_swap::draw::worksheet::Worksheet;
/// use seesaw_swap::{Job, Rule};
///
/// let sheet = Worksheet::graded(6, 4, &Rule::seesaw(), 1, &Job::new())?;
/// let pars: Vec<_> = sheet.answers.iter().filter_map(|answer| answer.length).collect();
/// assert_eq!(pars, [1, 2, 5, 9]);
/// assert!(sheet.html().contains("Answer key"));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Worksheet {
    /// The rule.
    pub rule: Rule,
    /// Each hand, with a shortest game or the island that it is lost on.
    pub answers: Vec<Solution>,
    /// The part of the page's address after `#` that opens these hands with hints off.
    pub link: String,
}

impl Worksheet {
    /// Up to `count` different hands of `cards` cards, from the easiest to the hardest.
    ///
    /// A seed gives the same hands in every release. There are fewer only where fewer can be won.
    pub fn graded(cards: usize, count: usize, rule: &Rule, seed: u64, job: &Job) -> Result<Self> {
        deal::require_playable(cards, rule)?;
        Link::require_hands(count)?;
        let hands = if cards <= deal::MAX_VARIATION_CARDS {
            by_rising_par(cards, count, rule, seed, job)?
        } else {
            by_rising_difficulty(cards, count, seed, job)?
        };
        Self::of(hands, rule, job)
    }

    /// A sheet of these hands, in this order. Lost hands are allowed.
    pub fn of(hands: Vec<Hand>, rule: &Rule, job: &Job) -> Result<Self> {
        let link = Link::new(hands, rule, false)?;
        let answers: Vec<Solution> = Solver::new(rule)
            .solve_all(&link.hands, job)
            .into_iter()
            .collect::<Result<_>>()?;
        if answers
            .iter()
            .any(|answer| !answer.optimal && answer.solvable != Some(false))
        {
            return Err(Error::TimedOut);
        }
        Ok(Self {
            rule: rule.clone(),
            answers,
            link: link.to_string(),
        })
    }

    /// The sheet as one HTML document that needs no other file, and prints on A4 and on Letter.
    pub fn html(&self) -> String {
        html::worksheet(self)
    }
}

/// The sheet on which a class maps the 24 hands of four cards, with its answer key, as an HTML document.
pub fn islands_html(rule: &Rule) -> String {
    let hands: Vec<Hand> = Hand::all(4).collect();
    let mut neighbours = Vec::new();
    for from in &hands {
        let is_neighbour = |&to: &usize| rule.move_between(from, &hands[to]).is_some();
        neighbours.push((0..hands.len()).filter(is_neighbour).collect());
    }
    let mut table = DistanceTable::new(hands.len());
    let mut islands: Vec<Vec<Hand>> = Vec::new();
    for least in 0..hands.len() {
        if table.distance(least).is_none() {
            let members = table.search_by_lists(least, &neighbours);
            islands.push(members.iter().map(|&index| hands[index].clone()).collect());
        }
    }
    html::islands(rule, &islands)
}

/// Hands whose par climbs from 1, slowly at first.
fn by_rising_par(
    cards: usize,
    count: usize,
    rule: &Rule,
    seed: u64,
    job: &Job,
) -> Result<Vec<Hand>> {
    let mut levels = deal::hands_by_par(cards, rule, job)?;
    levels.truncate(LONGEST_GRADED + 1);
    levels.remove(0);
    if levels.is_empty() {
        return Err(Error::Invalid(format!(
            "under {rule}, no unsorted hand of {cards} cards can be won"
        )));
    }
    let (mut dice, mut chosen) = (Dice::new(seed, 0), Vec::new());
    let last = (count - 1).max(1);
    for index in 0..count {
        let aim = (levels.len() - 1) * index * (last + index) / (2 * last * last);
        let stocked = (0..levels.len()).filter(|&level| !levels[level].is_empty());
        let Some(level) = stocked.min_by_key(|level| level.abs_diff(aim)) else {
            break;
        };
        let pick = dice.below(levels[level].len());
        chosen.push((level, levels[level].swap_remove(pick)));
    }
    chosen.sort_by_key(|&(level, _)| level);
    Ok(chosen.into_iter().map(|(_, hand)| hand).collect())
}

/// See-saw hands: a third easy, a third medium and a third hard.
fn by_rising_difficulty(cards: usize, count: usize, seed: u64, job: &Job) -> Result<Vec<Hand>> {
    let dealer = Dealer::new(cards, &Rule::seesaw(), job)?;
    let (mut deals, mut index) = (Vec::new(), 0);
    while deals.len() < count {
        let deal = dealer.deal(
            Pick::Graded(Difficulty::ALL[3 * deals.len() / count]),
            seed,
            index,
            job,
        )?;
        if !deals.contains(&deal) {
            deals.push(deal);
        }
        index += 1;
    }
    deals.sort_by_key(|deal| (deal.difficulty, deal.par));
    Ok(deals.into_iter().map(|deal| deal.hand).collect())
}
