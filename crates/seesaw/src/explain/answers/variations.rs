//! The questions about other rules.

use itertools::Itertools;

use super::{Answer, computed};
use crate::census::Request;
use crate::classes::{self, BigUint, Count};
use crate::{Job, Result};

/// One figure of the classes under `rule`, for 1 to 8 cards.
pub(super) fn terms(rule: &str, figure: fn(Count) -> Option<BigUint>, job: &Job) -> Result<String> {
    let counts = classes::Request::new(1..=8, &rule.parse()?).run(job)?;
    Ok(counts.into_iter().filter_map(figure).join(", "))
}

pub(super) fn sequences(job: &Job) -> Result<Answer> {
    let winnable = |rule| terms(rule, |count| count.identity, job);
    let answer = [
        format!(
            "Fibonacci: under 123=132 doubly-adjacent, {} hands can be won.",
            winnable("123=132 doubly-adjacent")?
        ),
        format!(
            "Catalan: under 123=132 anywhere there are {} classes.",
            terms("123=132", |count| count.classes, job)?
        ),
        format!(
            "Binomial: under 123=321 adjacent, {} hands can be won.",
            winnable("123=321 adjacent")?
        ),
    ];
    let question =
        "Which variations give Fibonacci, Catalan and binomial numbers, from one card up?";
    Ok(computed(
        question,
        "seesaw classes 1..10 --rule '123=132 anywhere'",
        answer,
    ))
}

pub(super) fn games(job: &Job) -> Result<Answer> {
    let parts = ["132", "213", "321"]
        .into_iter()
        .powerset()
        .skip(1)
        .map(|others| others.join("="));
    let mut answer = vec![
        "Of the 21 rules that join 123 with some of 132, 213 and 321, these let most six-card hands be won:"
            .to_owned(),
    ];
    for (others, setting) in parts.cartesian_product(["anywhere", "adjacent", "doubly-adjacent"]) {
        let census = Request::new(6, &format!("123={others} {setting}").parse()?).run(job)?;
        if census.reachable() > census.unreachable {
            let (won, mean, longest) = (census.reachable(), census.mean(), census.longest());
            answer.push(format!(
                "{}: {won} hands, in a mean of {mean:.1} moves and at most {longest}.",
                census.rule
            ));
        }
    }
    Ok(computed(
        "Are there interesting variations on the game?",
        "seesaw survey 7 --family threes --games",
        answer,
    ))
}
