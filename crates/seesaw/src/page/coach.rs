//! What the page says about a hand or a game.

use serde_json::{Value, json};

use super::table::Swing;
use super::value;
use crate::explain::hint::island;
use crate::explain::review;
use crate::game::deal::Dealer;
use crate::game::play::{Game, Link};
use crate::game::{bet, strategy};
use crate::solve::Solver;
use crate::{Hand, Job, Result, Rule};

/// A hand's par and difficulty, or why it is lost; and the link to it.
pub(super) fn grade(hand: Hand, rule: &Rule, job: &Job) -> Result<Value> {
    let deal = Dealer::new(hand.len(), rule, job)?.grade(hand.clone(), job)?;
    let mut reply = value(&deal)?;
    reply["lost"] = json!(if deal.solvable {
        None
    } else {
        island(&Solver::new(rule).solve(&hand, job)?)
    });
    reply["link"] = Link::new(vec![hand], rule, true)?.to_string().into();
    Ok(reply)
}

/// The moves made from the present deal, each with its cost and a better move; and a shortest game.
pub(super) fn review(game: &Game, job: &Job) -> Result<Value> {
    let (rule, solver) = (game.rule(), Solver::new(game.rule()));
    let judged = |step: review::Step| {
        json!({
            "swing": Swing::new(&step.hand, &step.played, rule),
            "cost": step.cost,
            "better": step.better.map(|better| Swing::new(&step.hand, &better, rule)),
        })
    };
    let steps: Vec<Value> = review::review(game.hands(), &solver, job)?
        .steps
        .into_iter()
        .map(judged)
        .collect();
    let best = solver.solve(&game.hands()[0], job)?;
    let swings = best
        .hands()
        .zip(&best.moves)
        .map(|(hand, played)| Swing::new(&hand, played, rule));
    Ok(json!({ "steps": steps, "shortest": swings.filter(|_| best.optimal).collect::<Vec<_>>() }))
}

/// The rule of thumb, its scores for the cards on the table, and the swap that it would play.
pub(super) fn advice(game: &Game) -> Result<Value> {
    let (hand, rule) = (game.hand(), Rule::seesaw());
    let last = game
        .hands()
        .iter()
        .nth_back(1)
        .and_then(|before| rule.move_between(before, hand));
    let played = strategy::advice(hand, last.as_ref())?;
    let total = |hand: &Hand| strategy::card_scores(hand).iter().sum::<u32>();
    Ok(json!({
        "lines": crate::explain::strategies::ADVICE,
        "scores": strategy::card_scores(hand),
        "total": total(hand),
        "swing": played.as_ref().map(|played| Swing::new(hand, played, &rule)),
        "total_after": played.map(|played| total(&hand.after(&played))),
    }))
}

/// What taking each card leaves, and why that is lost if it is.
pub(super) fn bet(hand: &Hand, job: &Job) -> Result<Value> {
    let solver = Solver::new(&Rule::seesaw());
    let takings = bet::takings(hand, &solver, job)?;
    let mut reply = value(&takings)?;
    for (index, taking) in takings.takings.iter().enumerate() {
        reply["takings"][index]["lost"] = json!(island(&solver.solve(&taking.left, job)?));
    }
    Ok(reply)
}
