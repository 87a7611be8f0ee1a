//! The worksheets of the page's Teach view.

use serde::Serialize;

use super::request::{SheetChoices, read_seed};
use crate::draw::worksheet::{Worksheet, islands_html};
use crate::game::deal::playable_hand;
use crate::game::play::Link;
use crate::{Error, Hand, Job, Result, Rule};

/// A worksheet of hands to sort.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SortingSheet {
    /// The whole document.
    html: String,
    /// The part of the page's address after `#` that opens the sheet's hands.
    link: String,
    /// The number of hands, which is less than was asked for if there are no more to set.
    count: usize,
}

pub(super) fn worksheet(choices: &SheetChoices, rule: &Rule, job: &Job) -> Result<SortingSheet> {
    let own_hands = typed_hands(&choices.hands, rule)?;
    let sheet = if own_hands.is_empty() {
        let seed = read_seed(&choices.seed)?;
        Worksheet::graded(choices.cards, choices.count, rule, seed, job)?
    } else {
        Worksheet::of(own_hands, rule, job)?
    };
    let hands = sheet.answers.iter().map(|answer| answer.hand.clone());
    let link = Link::new(hands.collect(), rule, choices.hints)?;
    Ok(SortingSheet {
        html: sheet.html(),
        link: link.to_string(),
        count: sheet.answers.len(),
    })
}

fn typed_hands(hands: &str, rule: &Rule) -> Result<Vec<Hand>> {
    let lines = hands
        .lines()
        .map(|line| line.split('#').next().unwrap_or(line));
    let lines = lines.zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let own = lines.take(Link::MAX_HANDS + 1).map(|(line, number)| {
        playable_hand(line, rule).map_err(|error| Error::Invalid(format!("line {number}: {error}")))
    });
    own.collect()
}

/// The worksheet on which pupils map the hands of four cards.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct IslandsSheet {
    /// The whole document.
    html: String,
}

pub(super) fn islands(rule: &Rule) -> IslandsSheet {
    IslandsSheet {
        html: islands_html(rule),
    }
}
