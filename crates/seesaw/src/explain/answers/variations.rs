//! The questions about other rules.

use itertools::Itertools;

use super::answer::Answer;
use super::facts::first_terms;
use crate::census::Request;
use crate::classes::Quantity;
use crate::{Job, Result, Rule};

pub(super) fn known_sequences(job: &Job) -> Result<Answer> {
    let fibonacci = first_terms("123=132 doubly-adjacent", Quantity::Identity, job)?;
    let catalan = first_terms("123=132 anywhere", Quantity::Classes, job)?;
    let binomial = first_terms("123=321 adjacent", Quantity::Identity, job)?;
    Ok(Answer::computed(
        "Which variations give Fibonacci, Catalan and binomial numbers, from one card up?",
        "seesaw classes 1..10 --rule '123=132 anywhere'",
        vec![
            format!("Fibonacci: under 123=132 doubly-adjacent, {fibonacci} hands can be won."),
            format!("Catalan: under 123=132 anywhere there are {catalan} classes."),
            format!("Binomial: under 123=321 adjacent, {binomial} hands can be won."),
        ],
    ))
}

pub(super) fn other_games(job: &Job) -> Result<Answer> {
    let rules = rules_of_the_paper()?;
    let mut paragraphs = vec![format!(
        "Of the {} rules that join 123 with some of 132, 213 and 321, \
         these let most six-card hands be won:",
        rules.len()
    )];
    for rule in rules {
        let census = Request::new(6, &rule).run(job)?;
        if census.reachable() > census.unreachable {
            paragraphs.push(format!(
                "{rule}: {} hands, in a mean of {:.1} moves and at most {}.",
                census.reachable(),
                census.mean(),
                census.longest()
            ));
        }
    }
    Ok(Answer::computed(
        "Are there interesting variations on the game?",
        "seesaw survey 7 --family threes --games",
        paragraphs,
    ))
}

/// The paper's rules, with the three settings of each set of patterns together.
fn rules_of_the_paper() -> Result<Vec<Rule>> {
    let mut rules = Vec::new();
    for others in ["132", "213", "321"].into_iter().powerset() {
        if others.is_empty() {
            continue;
        }
        for setting in ["anywhere", "adjacent", "doubly-adjacent"] {
            rules.push(format!("123={} {setting}", others.join("=")).parse()?);
        }
    }
    Ok(rules)
}
