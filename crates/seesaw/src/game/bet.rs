//! The bar bet: when someone is stuck with six cards, take one away, and leave them five that cannot be won.

use serde::Serialize;

use crate::solve::Solver;
use crate::{Error, Hand, Job, Result, Rule};

/// The cards that the bet is dealt with. The highest is the one usually taken.
const CARDS: usize = 6;
/// The most cards in a hand whose [`takings`] are listed.
const MAX_CARDS: usize = 100;

/// How many of some hands are lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Odds {
    /// The hands that are lost.
    pub lost: usize,
    /// All the hands.
    pub of: usize,
}

impl Odds {
    fn over(outcomes: impl Iterator<Item = bool>) -> Self {
        outcomes.fold(Self { lost: 0, of: 0 }, |odds, lost| Self {
            lost: odds.lost + usize::from(lost),
            of: odds.of + 1,
        })
    }
}

/// The odds of the bet, and the answer to the challenge.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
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
    fn lost(&self) -> bool {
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
    let fives: Vec<Hand> = Hand::all(CARDS - 1).collect();
    let fives = solver
        .solve_all(&fives, job)
        .into_iter()
        .collect::<Result<Vec<_>>>()?;
    let sixes: Vec<Takings> = Hand::all(CARDS)
        .map(|hand| takings(&hand, &solver, job))
        .collect::<Result<_>>()?;
    let without_six = |chosen: &dyn Fn(&Hand) -> bool| {
        Odds::over(
            sixes
                .iter()
                .filter(|six| chosen(&six.hand))
                .map(|six| six.takings[CARDS - 1].lost()),
        )
    };
    Ok(Bet {
        five_cards: Odds::over(fives.iter().map(|five| five.solvable == Some(false))),
        random: without_six(&|_| true),
        stuck: without_six(&|hand| is_stuck(hand, solver.rule())),
        nearly_sorted: without_six(&is_nearly_sorted),
        best_card: Odds::over(sixes.iter().map(|six| six.takings.iter().any(Taking::lost))),
        nearly_sorted_hands: sixes
            .iter()
            .rev()
            .filter(|six| is_nearly_sorted(&six.hand))
            .cloned()
            .collect(),
        hopeless: sixes
            .into_iter()
            .filter(|six| six.hopeless)
            .map(|six| six.hand)
            .collect(),
    })
}

/// Takes each card from `hand` in turn, and solves what is left.
pub fn takings(hand: &Hand, solver: &Solver, job: &Job) -> Result<Takings> {
    if !(1..=MAX_CARDS).contains(&hand.len()) {
        return Err(Error::Limit(format!(
            "the bet takes 1 to {MAX_CARDS} cards, not {}",
            hand.len()
        )));
    }
    let take = |card| {
        let left = solver.solve(&hand.without(card), job)?;
        let distance = left.distance();
        Ok(Taking {
            card,
            left: left.hand,
            solvable: left.solvable,
            distance,
        })
    };
    let takings: Vec<Taking> = (1..=hand.len() as u32).map(take).collect::<Result<_>>()?;
    Ok(Takings {
        hand: hand.clone(),
        hopeless: takings.iter().all(Taking::lost),
        takings,
    })
}

fn misplaced(hand: &Hand) -> impl Iterator<Item = u32> {
    hand.cards()
        .zip(1..)
        .filter(|(card, place)| card != place)
        .map(|(_, place)| place)
}

fn is_nearly_sorted(hand: &Hand) -> bool {
    matches!(misplaced(hand).collect::<Vec<_>>()[..], [left, right] if right == left + 1)
}

fn is_stuck(hand: &Hand, rule: &Rule) -> bool {
    let helps = |played| misplaced(&hand.after(&played)).count() < misplaced(hand).count();
    !hand.is_sorted() && !rule.moves(hand).into_iter().any(helps)
}
