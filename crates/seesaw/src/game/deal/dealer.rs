//! Dealing and grading. People keep seeds, so nothing here may change the hand that one gives.

use std::fmt;

use serde::Serialize;

use super::date::Date;
use super::dice::Dice;
use super::difficulty::{Difficulty, Pick};
use super::limits::{MAX_CARDS, MAX_VARIATION_CARDS, require_cards};
use crate::hand::lex::factorial;
use crate::rule::swap::CONNECTED_FROM;
use crate::solve::Solver;
use crate::solve::distances::DistanceTable;
use crate::{Error, Hand, Job, Result, Rule};

/// A hand, and what is known of it before play.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
    /// The winnable hands at each par, unless every hand is winnable. They may be too rare to find
    /// by shuffling.
    by_par: Option<Vec<Vec<Hand>>>,
}

impl Dealer {
    /// A dealer of `cards` cards. See-saw hands of any size are dealt, but graded only to 13.
    pub fn new(cards: usize, rule: &Rule, job: &Job) -> Result<Self> {
        let most = if rule.is_seesaw() {
            Hand::MAX_CARDS
        } else {
            MAX_VARIATION_CARDS
        };
        require_cards(cards, most)?;
        // A deal is held as cards, and as the text that is printed.
        const BYTES_PER_CARD: u64 = 24;
        job.require_memory(cards as u64 * BYTES_PER_CARD, || {
            format!("a deal of {cards} cards")
        })?;
        let all_are_winnable = rule.is_seesaw() && cards >= CONNECTED_FROM;
        let by_par = if all_are_winnable {
            None
        } else {
            Some(hands_by_par(cards, rule, job)?)
        };
        Ok(Self {
            cards,
            solver: Solver::new(rule),
            by_par,
        })
    }

    /// Deal number `index` of the list that `seed` names, the same on every platform and in every release.
    pub fn deal(&self, pick: Pick, seed: u64, index: u64, job: &Job) -> Result<Deal> {
        let mut dice = Dice::new(seed, index);
        if let Some(by_par) = &self.by_par
            && pick != Pick::Any
        {
            let hand = self.draw_winnable(by_par, pick.difficulty(), &mut dice)?;
            return self.grade(hand, job);
        }
        self.shuffle_until_suited(pick.difficulty(), &mut dice, job)
    }

    /// The picks that make a game at this size.
    ///
    /// [`Pick::Any`] is among them only if some unsorted hands are lost and some are not.
    pub fn picks(&self) -> Vec<Pick> {
        let mut picks = Vec::new();
        for &difficulty in Difficulty::ALL {
            if self.has_hand_that_is(difficulty) {
                picks.push(Pick::Graded(difficulty));
            }
        }
        if picks.is_empty() {
            return picks;
        }
        picks.insert(0, Pick::Winnable);
        if self.has_lost_hand() {
            picks.push(Pick::Any);
        }
        picks
    }

    fn has_hand_that_is(&self, wanted: Difficulty) -> bool {
        // From six cards up, the see-saw rule has hands of every difficulty.
        let Some(by_par) = &self.by_par else {
            return true;
        };
        for (par, hands) in by_par.iter().enumerate().skip(1) {
            if hands
                .iter()
                .any(|hand| self.difficulty(hand, par) == wanted)
            {
                return true;
            }
        }
        false
    }

    fn has_lost_hand(&self) -> bool {
        let Some(by_par) = &self.by_par else {
            return false;
        };
        let winnable: usize = by_par.iter().map(Vec::len).sum();
        (winnable as u64) < factorial(self.cards)
    }

    /// Draws from the list of unsorted winnable hands, which is in order of par.
    fn draw_winnable(
        &self,
        by_par: &[Vec<Hand>],
        wanted: Option<Difficulty>,
        dice: &mut Dice,
    ) -> Result<Hand> {
        let mut pool = Vec::new();
        for (par, hands) in by_par.iter().enumerate().skip(1) {
            for hand in hands {
                if wanted.is_none_or(|wanted| self.difficulty(hand, par) == wanted) {
                    pool.push(hand);
                }
            }
        }
        if pool.is_empty() {
            let rule = self.solver.rule();
            let cards = self.cards;
            let message = match wanted {
                Some(grade) => {
                    format!("under {rule}, no winnable hand of {cards} cards is {grade}")
                }
                None => format!("under {rule}, no unsorted hand of {cards} cards can be won"),
            };
            return Err(Error::Invalid(message));
        }
        Ok(pool[dice.below(pool.len())].clone())
    }

    /// Shuffles until the hand is unsorted, and of the difficulty wanted.
    fn shuffle_until_suited(
        &self,
        wanted: Option<Difficulty>,
        dice: &mut Dice,
        job: &Job,
    ) -> Result<Deal> {
        if wanted.is_some() && self.cards > MAX_CARDS {
            return Err(Error::Limit(format!(
                "hands are graded up to {MAX_CARDS} cards"
            )));
        }
        loop {
            job.check()?;
            let deal = self.grade(dice.shuffle(self.cards), job)?;
            let is_suited = wanted.is_none() || deal.difficulty == wanted;
            if is_suited && !deal.hand.is_sorted() {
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
        let rule = self.solver.rule();
        let par = self.par(&hand, job)?;
        let all_are_winnable = self.by_par.is_none();
        let detours = match par {
            Some(par) if rule.is_seesaw() => Some(detours(&hand, par)),
            _ => None,
        };
        let difficulty = par.map(|par| self.difficulty(&hand, par));
        Ok(Deal {
            hand,
            rule: rule.clone(),
            solvable: all_are_winnable || par.is_some(),
            par,
            detours,
            difficulty,
        })
    }

    /// The par of a hand, unless it is lost or too large to grade.
    fn par(&self, hand: &Hand, job: &Job) -> Result<Option<usize>> {
        if let Some(by_par) = &self.by_par {
            let holds_the_hand = |hands: &Vec<Hand>| hands.binary_search(hand).is_ok();
            return Ok(by_par.iter().position(holds_the_hand));
        }
        if self.cards > MAX_CARDS {
            return Ok(None);
        }
        match self.solver.solve(hand, job)?.distance() {
            Some(par) => Ok(Some(par)),
            None => Err(Error::TimedOut),
        }
    }

    fn difficulty(&self, hand: &Hand, par: usize) -> Difficulty {
        match &self.by_par {
            Some(by_par) if !self.solver.rule().is_seesaw() => {
                Difficulty::from_par(par, by_par.len() - 1)
            }
            _ => Difficulty::from_detours(detours(hand, par)),
        }
    }
}

/// Leaves out the list of winnable hands, which may be 40,320 long.
impl fmt::Debug for Dealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dealer")
            .field("cards", &self.cards)
            .field("rule", self.solver.rule())
            .finish_non_exhaustive()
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
    let is_even_day = date.day_of_month().is_multiple_of(2);
    let cards = if is_even_day { 7 } else { 8 };
    let dealer = Dealer::new(cards, &Rule::seesaw(), job)?;
    dealer.deal(Pick::Graded(Difficulty::Medium), date.seed(), 0, job)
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

/// Half of what par adds to the number of swaps that the hand would take with no need for pivots.
fn detours(hand: &Hand, par: usize) -> usize {
    let free_swaps = hand.len() - hand.cycles().count();
    (par - free_swaps) / 2
}
