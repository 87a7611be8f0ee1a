//! The worksheets of the page's Teach view.

use seesaw_swap::draw::worksheet::{SheetOptions, Worksheet, islands_sheet};
use seesaw_swap::game::deal::require_playable;
use seesaw_swap::read::{Entry, HandFile};
use seesaw_swap::{Error, Hand, Job, Result, Rule};
use serde::Serialize;

use crate::request::{SheetChoices, SheetLook, read_seed};

/// A worksheet of hands to sort.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SortingSheet {
    /// The whole document.
    html: String,
    /// The part of the page's address after `#` that opens the sheet's hands.
    link: String,
    /// The number of hands, which is less than was asked for if there are no more to set.
    count: usize,
    /// What the teacher should know of how the typed hands were read.
    notes: Vec<String>,
    /// The numbers, from 1, of the hands that cannot be won.
    lost: Vec<usize>,
}

pub(crate) fn worksheet(choices: &SheetChoices, rule: &Rule, job: &Job) -> Result<SortingSheet> {
    let options = options(&choices.look)?;
    // All the hands are read, so that a refusal can say how many there are. A request is short.
    let mut file = HandFile::typed(&choices.hands);
    let mut typed = Vec::new();
    for entry in &mut file {
        let entry = entry.map_err(|error| Error::Invalid(error.to_string()))?;
        let line = entry.line;
        let at_line = |error| Error::Invalid(format!("line {line}: {error}"));
        typed.push(hand_to_sort(entry, rule).map_err(at_line)?);
    }
    let sheet = if choices.hands.trim().is_empty() {
        let seed = read_seed(&choices.seed)?;
        Worksheet::graded(choices.cards, choices.count, rule, seed, job)?
    } else if typed.is_empty() {
        let message = "no hand was found among your own; a line that begins with # is a comment";
        return Err(Error::Invalid(message.to_owned()));
    } else {
        Worksheet::of(typed, rule, job)?
    };

    let sheet = sheet.with_options(options).with_hints(choices.hints);
    let mut lost = Vec::new();
    for (answer, number) in sheet.answers.iter().zip(1..) {
        if answer.length.is_none() {
            lost.push(number);
        }
    }
    Ok(SortingSheet {
        html: sheet.html(),
        count: sheet.answers.len(),
        link: sheet.link,
        notes: file.take_notes(),
        lost,
    })
}

/// The hand of an entry, if it suits a sheet of hands that are to be sorted under `rule`.
fn hand_to_sort(entry: Entry, rule: &Rule) -> Result<Hand> {
    let hand = entry.hand?;
    require_playable(hand.len(), rule)?;
    if let Some(other) = &entry.goal.rule
        && other != rule
    {
        return Err(Error::Invalid(format!(
            "its rule is {other}, but the sheet's is {rule}"
        )));
    }
    if let Some(target) = &entry.goal.to
        && !target.is_sorted()
    {
        return Err(Error::Invalid(format!(
            "its target is {target}, but a sheet's hands are to be sorted"
        )));
    }
    Ok(hand)
}

fn options(look: &SheetLook) -> Result<SheetOptions> {
    SheetOptions::new()
        .with_key(look.key.unwrap_or(true))
        .with_title(look.title.as_deref().unwrap_or_default())?
        .with_address(look.address.as_deref().unwrap_or_default())
}

/// The worksheet on which pupils map the hands of four cards.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct IslandsSheet {
    /// The whole document.
    html: String,
}

pub(crate) fn islands(look: &SheetLook, rule: &Rule, job: &Job) -> Result<IslandsSheet> {
    let html = islands_sheet(rule, &options(look)?, job)?;
    Ok(IslandsSheet { html })
}
