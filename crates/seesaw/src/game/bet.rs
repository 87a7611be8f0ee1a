//! The bar bet: when someone is stuck with six cards, take one away, and leave them five that cannot be won.

use std::time::Duration;

use serde::Serialize;

use crate::solve::Solver;
use crate::{Error, Hand, Job, Move, Result, Rule};

/// How long to search, as a rule, for each hand that is left when a card is taken.
pub const USUAL_TIME_LIMIT: Duration = Duration::from_secs(1);

/// The cards that the bet is dealt with. The highest is the one usually taken.
const CARDS: usize = 6;
/// The most cards in a hand whose [`takings`] are listed.
const MAX_CARDS: usize = 100;

/// How many of some hands are lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Odds {
    /// The hands that are lost.
    pub lost: usize,
    /// All the hands.
    pub of: usize,
}

impl Odds {
    const NO_HANDS: Self = Self { lost: 0, of: 0 };

    fn count(&mut self, is_lost: bool) {
        self.of += 1;
        if is_lost {
            self.lost += 1;
        }
    }
}

/// The odds of the bet, and the answer to the challenge.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Bet {
    /// The hands of five cards.
    pub five_cards: Odds,
    /// The hands of six cards, once the 6 is taken.
    pub random: Odds,
    /// The same, for the unsorted hands in which no move leaves more cards home than there are.
    pub stuck: Odds,
    /// The same, for the hands that are sorted but for one pair of neighbours.
    pub nearly_sorted: Odds,
    /// The hands of six cards, when the card to take is chosen well.
    pub best_card: Odds,
    /// The hands that are sorted but for one pair of neighbours, with what taking each card leaves.
    pub nearly_sorted_hands: Vec<Takings>,
    /// The hands of six cards that are lost whichever card is taken, in lexicographic order.
    pub hopeless: Vec<Hand>,
}

/// What taking each card from a hand leaves.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Takings {
    /// The hand.
    pub hand: Hand,
    /// Whether it is lost whichever card is taken.
    pub hopeless: bool,
    /// An entry for each card, from the lowest to the highest.
    pub takings: Vec<Taking>,
}

/// One card taken away.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Taking {
    /// The card.
    pub card: u32,
    /// The other cards, with the higher ones moved down a rank.
    pub left: Hand,
    /// Whether they can be won, if that is known.
    pub solvable: Option<bool>,
    /// The length of a shortest game for them, if that is proved.
    pub distance: Option<usize>,
}

impl Taking {
    fn is_lost(&self) -> bool {
        self.solvable == Some(false)
    }
}

/// Works out the bet from every hand of six cards.
///
/// ```
/// let bet = seesaw_swap::game::bet::bet(&seesaw_swap::Job::new())?;
/// assert_eq!((bet.random.lost, bet.random.of), (576, 720));
/// assert!(bet.hopeless.contains(&"124365".parse()?));
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn bet(job: &Job) -> Result<Bet> {
    let solver = Solver::new(&Rule::seesaw());
    let mut bet = Bet {
        five_cards: Odds::NO_HANDS,
        random: Odds::NO_HANDS,
        stuck: Odds::NO_HANDS,
        nearly_sorted: Odds::NO_HANDS,
        best_card: Odds::NO_HANDS,
        nearly_sorted_hands: Vec::new(),
        hopeless: Vec::new(),
    };
    for hand in Hand::all(CARDS - 1) {
        let solution = solver.solve(&hand, job)?;
        bet.five_cards.count(solution.solvable == Some(false));
    }
    for hand in Hand::all(CARDS) {
        let six = takings(&hand, &solver, job)?;
        let lost_without_highest = six.takings[CARDS - 1].is_lost();
        bet.random.count(lost_without_highest);
        bet.best_card.count(six.takings.iter().any(Taking::is_lost));
        if is_stuck(&hand, solver.rule()) {
            bet.stuck.count(lost_without_highest);
        }
        if six.hopeless {
            bet.hopeless.push(hand.clone());
        }
        if is_nearly_sorted(&hand) {
            bet.nearly_sorted.count(lost_without_highest);
            bet.nearly_sorted_hands.push(six);
        }
    }
    // This lists the misplaced pairs from left to right, starting with 213456.
    bet.nearly_sorted_hands.reverse();
    Ok(bet)
}

/// Takes each card from `hand` in turn, and solves what is left.
pub fn takings(hand: &Hand, solver: &Solver, job: &Job) -> Result<Takings> {
    if !(1..=MAX_CARDS).contains(&hand.len()) {
        return Err(Error::Limit(format!(
            "the bet takes 1 to {MAX_CARDS} cards, not {}",
            hand.len()
        )));
    }
    let mut takings = Vec::new();
    for card in 1..=hand.len() as u32 {
        let left = hand.without(card);
        let solution = solver.solve(&left, job)?;
        takings.push(Taking {
            card,
            left,
            solvable: solution.solvable,
            distance: solution.distance(),
        });
    }
    Ok(Takings {
        hand: hand.clone(),
        hopeless: takings.iter().all(Taking::is_lost),
        takings,
    })
}

/// The places whose cards are not home.
fn misplaced(hand: &Hand) -> Vec<usize> {
    let cards = hand.zero_based();
    let places = 0..cards.len();
    places
        .filter(|&place| cards[place] as usize != place)
        .collect()
}

/// Whether the hand is sorted but for one pair of neighbours.
fn is_nearly_sorted(hand: &Hand) -> bool {
    matches!(misplaced(hand)[..], [left, right] if right == left + 1)
}

/// Whether the hand is unsorted, and no move leaves more cards home than there are.
fn is_stuck(hand: &Hand, rule: &Rule) -> bool {
    let before = misplaced(hand).len();
    let helps = |played: &Move| misplaced(&hand.after(played)).len() < before;
    before > 0 && !rule.moves(hand).iter().any(helps)
}
