//! Deals, and how hard they are.
//!
//! A hand's *par* is the length of its shortest game. With no need for a pivot, a swap could always bring
//! a card home, and a hand would take n − cycles swaps. Under the see-saw rule par exceeds that by two for
//! each *detour*, a swap that leads away from the goal. Detours are what people find hard, so they grade a
//! hand: none is easy, one is medium, more is hard. Six cards offer few pivots, and so need more detours
//! than seven or eight. Under another rule the grades are the thirds of the range of par.
//!
//! A deal depends on the seed and on these facts about hands, never on how the solver finds them.

mod date;
mod dice;
mod limits;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub use date::Date;
pub(crate) use dice::Dice;
pub use dice::shuffled;
pub(crate) use limits::{
    MAX_CARDS, MAX_VARIATION_CARDS, MIN_CARDS, deserialize_rule, playable_hand, playable_rule,
    require_playable,
};

use crate::rule::swap::CONNECTED_FROM;
use crate::solve::Solver;
use crate::solve::distances::DistanceTable;
use crate::{Error, Hand, Job, Result, Rule};

/// How hard a hand is. See the [module](self) for the definition.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Difficulty {
    /// No detour.
    Easy,
    /// One detour.
    Medium,
    /// Two detours or more.
    Hard,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["easy", "medium", "hard"][*self as usize])
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        crate::text::named(text, "difficulties", &Self::ALL)
    }
}

/// The hands to deal from. Each of them is equally likely.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pick {
    /// The unsorted hands that can be won.
    #[default]
    Winnable,
    /// All unsorted hands, lost ones too.
    Any,
    /// The unsorted hands of one difficulty.
    #[serde(untagged)]
    Graded(Difficulty),
}

/// A hand, and what is known of it before play.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Deal {
    /// The hand.
    pub hand: Hand,
    /// The rule.
    pub rule: Rule,
    /// Whether the hand can be won.
    pub solvable: bool,
    /// The length of a shortest game; `None` for a lost hand, and beyond 13 cards.
    pub par: Option<usize>,
    /// The detours in a shortest see-saw game.
    pub detours: Option<usize>,
    /// The grade of a hand that has a par.
    pub difficulty: Option<Difficulty>,
}

/// Deals and grades the hands of one size under one rule.
///
/// ```
/// use seesaw_swap::game::deal::{Dealer, Difficulty, Pick};
/// use seesaw_swap::{Job, Rule};
///
/// let job = Job::new();
/// let dealer = Dealer::new(6, &Rule::seesaw(), &job)?;
/// assert_eq!(dealer.grade("314652".parse()?, &job)?.par, Some(6));
/// assert_eq!(dealer.deal(Pick::Graded(Difficulty::Easy), 1, 0, &job)?.detours, Some(0));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub struct Dealer {
    cards: usize,
    solver: Solver,
    /// The winnable hands at each par, where they may be too rare to find by shuffling.
    by_par: Option<Vec<Vec<Hand>>>,
}

impl Dealer {
    /// A dealer of `cards` cards. See-saw hands of any size are dealt, but graded only to 13.
    pub fn new(cards: usize, rule: &Rule, job: &Job) -> Result<Self> {
        limits::require_cards(
            cards,
            if rule.is_seesaw() {
                Hand::MAX_CARDS
            } else {
                MAX_VARIATION_CARDS
            },
        )?;
        let rare = !rule.is_seesaw() || cards < CONNECTED_FROM;
        let by_par = rare.then(|| hands_by_par(cards, rule, job)).transpose()?;
        Ok(Self {
            cards,
            solver: Solver::new(rule),
            by_par,
        })
    }

    /// Deal number `index` of the list that `seed` names, the same on every platform and in every release.
    pub fn deal(&self, pick: Pick, seed: u64, index: u64, job: &Job) -> Result<Deal> {
        let mut dice = Dice::new(seed, index);
        let suits = |grade| !matches!(pick, Pick::Graded(wanted) if grade != Some(wanted));
        if let Some(by_par) = self.by_par.as_ref().filter(|_| pick != Pick::Any) {
            let levels = by_par.iter().enumerate().skip(1);
            let pool: Vec<&Hand> = levels
                .flat_map(|(par, hands)| {
                    hands
                        .iter()
                        .filter(move |hand| suits(Some(self.rank(hand, par))))
                })
                .collect();
            if pool.is_empty() {
                return Err(self.none_is(pick));
            }
            return self.grade(pool[dice.below(pool.len())].clone(), job);
        }
        if self.cards > MAX_CARDS && !suits(None) {
            return Err(Error::Limit(format!(
                "hands are graded up to {MAX_CARDS} cards"
            )));
        }
        loop {
            job.check()?;
            let deal = self.grade(dice.shuffle(self.cards), job)?;
            if !deal.hand.is_sorted() && suits(deal.difficulty) {
                return Ok(deal);
            }
        }
    }

    /// Finds the par and the difficulty of a hand of this dealer's size.
    pub fn grade(&self, hand: Hand, job: &Job) -> Result<Deal> {
        if hand.len() != self.cards {
            return Err(Error::Invalid(format!(
                "expected {} cards, not {}",
                self.cards,
                hand.len()
            )));
        }
        let par = match &self.by_par {
            Some(by_par) => by_par
                .iter()
                .position(|hands| hands.binary_search(&hand).is_ok()),
            None if self.cards > MAX_CARDS => None,
            None => Some(
                self.solver
                    .solve(&hand, job)?
                    .distance()
                    .ok_or(Error::TimedOut)?,
            ),
        };
        let rule = self.solver.rule();
        Ok(Deal {
            solvable: par.is_some() || self.by_par.is_none(),
            detours: par
                .filter(|_| rule.is_seesaw())
                .map(|par| detours(&hand, par)),
            difficulty: par.map(|par| self.rank(&hand, par)),
            rule: rule.clone(),
            hand,
            par,
        })
    }

    fn rank(&self, hand: &Hand, par: usize) -> Difficulty {
        let grade = match &self.by_par {
            Some(by_par) if !self.solver.rule().is_seesaw() => {
                3 * par.saturating_sub(1) / (by_par.len() - 1).max(1)
            }
            _ => detours(hand, par),
        };
        Difficulty::ALL[grade.min(2)]
    }

    fn none_is(&self, pick: Pick) -> Error {
        let (rule, cards) = (self.solver.rule(), self.cards);
        Error::Invalid(match pick {
            Pick::Graded(grade) => {
                format!("under {rule}, no winnable hand of {cards} cards is {grade}")
            }
            _ => format!("under {rule}, no unsorted hand of {cards} cards can be won"),
        })
    }
}

/// The day's see-saw deal: a medium hand, of 7 cards on even days of the month and 8 on odd days.
///
/// ```
/// use seesaw_swap::Job;
/// use seesaw_swap::game::deal::daily;
///
/// assert_eq!(daily("2012-03-29".parse()?, &Job::new())?.hand.len(), 8);
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn daily(date: Date, job: &Job) -> Result<Deal> {
    let dealer = Dealer::new(7 + date.number() as usize % 2, &Rule::seesaw(), job)?;
    dealer.deal(
        Pick::Graded(Difficulty::Medium),
        date.number().into(),
        0,
        job,
    )
}

/// The hands at each distance from the sorted hand, in lexicographic order.
pub(crate) fn hands_by_par(cards: usize, rule: &Rule, job: &Job) -> Result<Vec<Vec<Hand>>> {
    debug_assert!(cards <= MAX_VARIATION_CARDS);
    let mut table = DistanceTable::for_cards(cards);
    let mut winnable = table.search_by_rule(0, cards, rule, || job.check())?;
    winnable.sort_unstable();
    let mut by_par = Vec::new();
    for index in winnable {
        if let Some(par) = table.distance(index as usize) {
            if by_par.len() <= par {
                by_par.resize(par + 1, Vec::new());
            }
            by_par[par].push(Hand::at_index(cards, index.into()));
        }
    }
    Ok(by_par)
}

fn detours(hand: &Hand, par: usize) -> usize {
    let mut cards = hand.zero_based().to_vec();
    let mut free_swaps = 0;
    for place in 0..cards.len() {
        while cards[place] as usize != place {
            let home = cards[place] as usize;
            cards.swap(place, home);
            free_swaps += 1;
        }
    }
    (par - free_swaps) / 2
}
