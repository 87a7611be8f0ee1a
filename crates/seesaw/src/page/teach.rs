//! The worksheets of the page's Teach view.

use serde::Serialize;

use super::request::{SheetChoices, read_seed};
use crate::draw::worksheet::{Worksheet, islands_html};
use crate::game::deal::require_playable;
use crate::game::play::Link;
use crate::read::TypedHands;
use crate::{Hand, Job, Result, Rule};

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
    /// What the teacher should know of how the typed hands were read.
    notes: Vec<String>,
}

pub(super) fn worksheet(choices: &SheetChoices, rule: &Rule, job: &Job) -> Result<SortingSheet> {
    let is_playable = |hand: &Hand| require_playable(hand.len(), rule);
    let typed = TypedHands::read(&choices.hands, Link::MAX_HANDS + 1, is_playable)?;
    let sheet = if typed.hands.is_empty() {
        let seed = read_seed(&choices.seed)?;
        Worksheet::graded(choices.cards, choices.count, rule, seed, job)?
    } else {
        Worksheet::of(typed.hands, rule, job)?
    };
    let hands = sheet.answers.iter().map(|answer| answer.hand.clone());
    let link = Link::new(hands.collect(), rule, choices.hints)?;
    Ok(SortingSheet {
        html: sheet.html(),
        link: link.to_string(),
        count: sheet.answers.len(),
        notes: typed.notes,
    })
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
