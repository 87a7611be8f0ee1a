//! What the page says about a hand or a game: grades, hints, reviews, advice and the bar bet.

use seesaw_swap::explain;
use seesaw_swap::explain::hint::island;
use seesaw_swap::game::bet::{Taking, takings};
use seesaw_swap::game::deal::{Deal, Dealer, require_playable};
use seesaw_swap::game::play::{Game, Link};
use seesaw_swap::game::strategy;
use seesaw_swap::solve::Solver;
use seesaw_swap::{Hand, Job, Result, Rule};
use serde::Serialize;

use crate::shown_move::ShownMove;

/// A hand's par and difficulty, or why it is lost.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Grade {
    #[serde(flatten)]
    deal: Deal,
    /// Why the hand cannot be won, if it cannot.
    lost: Option<String>,
    /// The part of the page's address after `#` that opens the hand.
    link: String,
}

pub(crate) fn grade(hand: Hand, rule: &Rule, job: &Job) -> Result<Grade> {
    let dealer = Dealer::new(hand.len(), rule, job)?;
    let deal = dealer.grade(hand.clone(), job)?;
    let lost = if deal.solvable {
        None
    } else {
        island(&Solver::new(rule).solve(&hand, job)?)
    };
    let link = Link::new(vec![hand], rule, true)?.to_string();
    Ok(Grade { deal, lost, link })
}

/// The first move of a shortest game, to be given away a step at a time.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ShownHint {
    /// What to say: one card, then the move, then the reason. A lost hand has only the reason.
    steps: Vec<String>,
    /// The card that the first step names.
    card: Option<u32>,
    /// The move that the second step names.
    swing: Option<ShownMove>,
}

pub(crate) fn hint(hand: &Hand, rule: &Rule, job: &Job) -> Result<ShownHint> {
    require_playable(hand.len(), rule)?;
    let hint = explain::hint::hint(hand, &Solver::new(rule), job)?;
    Ok(ShownHint {
        steps: hint.steps,
        card: hint.card,
        swing: hint
            .played
            .map(|played| ShownMove::new(hand, &played, rule)),
    })
}

/// A game beside a shortest one.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameReview {
    /// The moves made from the present deal.
    steps: Vec<ReviewedMove>,
    /// A shortest game from the same deal. It is empty if none was found.
    shortest: Vec<ShownMove>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReviewedMove {
    swing: ShownMove,
    /// How many moves it added to the best game, if that is known.
    cost: Option<usize>,
    /// For a move that cost something, one that would not have.
    better: Option<ShownMove>,
}

pub(crate) fn review(game: &Game, job: &Job) -> Result<GameReview> {
    let rule = game.rule();
    let solver = Solver::new(rule);

    let mut steps = Vec::new();
    for step in explain::review::review(game.hands(), &solver, job)?.steps {
        let show = |played| ShownMove::new(&step.hand, played, rule);
        steps.push(ReviewedMove {
            swing: show(&step.played),
            cost: step.cost,
            better: step.better.as_ref().map(show),
        });
    }

    let mut shortest = Vec::new();
    let solution = solver.solve(&game.hands()[0], job)?;
    if solution.optimal {
        for (hand, played) in solution.hands().zip(&solution.moves) {
            shortest.push(ShownMove::new(&hand, played, rule));
        }
    }
    Ok(GameReview { steps, shortest })
}

/// The see-saw's rule of thumb, applied to the cards on the table.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Advice {
    /// The rule of thumb in words.
    lines: &'static [&'static str],
    /// Its score for each card, from left to right.
    scores: Vec<u32>,
    /// The sum of the scores.
    total: u32,
    /// The swap that it would play, if there is one.
    swing: Option<ShownMove>,
}

pub(crate) fn advice(game: &Game) -> Result<Advice> {
    let hand = game.hand();
    let rule = Rule::seesaw();
    let last_move = match game.hands() {
        [.., before, _] => rule.move_between(before, hand),
        _ => None,
    };
    let next_move = strategy::advice(hand, last_move.as_ref())?;
    let scores = strategy::card_scores(hand);
    Ok(Advice {
        lines: explain::strategies::ADVICE,
        total: scores.iter().sum(),
        scores,
        swing: next_move.map(|played| ShownMove::new(hand, &played, &rule)),
    })
}

/// What taking each card from a hand leaves, in the bar bet.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BetOutcomes {
    hand: Hand,
    /// Whether the hand is lost whichever card is taken.
    hopeless: bool,
    /// An entry for each card, from the lowest to the highest.
    takings: Vec<ExplainedTaking>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ExplainedTaking {
    #[serde(flatten)]
    taking: Taking,
    /// Why the cards that are left cannot be won, if they cannot.
    lost: Option<String>,
}

pub(crate) fn bet(hand: &Hand, job: &Job) -> Result<BetOutcomes> {
    let solver = Solver::new(&Rule::seesaw());
    let outcomes = takings(hand, &solver, job)?;
    let mut explained = Vec::new();
    for taking in outcomes.takings {
        let lost = island(&solver.solve(&taking.left, job)?);
        explained.push(ExplainedTaking { taking, lost });
    }
    Ok(BetOutcomes {
        hand: outcomes.hand,
        hopeless: outcomes.hopeless,
        takings: explained,
    })
}
