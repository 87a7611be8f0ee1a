//! One hand written down the page, with a card on each line.
//!
//! `12` on a line is a card or a hand, and only the rest of the file tells which. So lines of one number
//! are held back until the file ends, or shows itself to be something else.

use std::io;

use super::entries::Entries;
use super::goal::WrittenGoal;
use super::titles::is_long_hand;
use crate::hand::{Hand, cards, syntax};
use crate::read::records::Records;

/// Takes the lines of one number that the file begins with: as one hand if they are all of it, and
/// otherwise as a hand each.
pub(super) fn take(records: &mut Records, entries: &mut Entries) -> io::Result<()> {
    let mut lines = Vec::new();
    let mut column = Vec::new();
    while column.len() < Hand::MAX_CARDS
        && let Some(record) = records.peek()?
        && let Some(card) = card_on(&record.text)
        && !(column.is_empty() && is_long_hand(&record.text))
    {
        lines.push(record.line);
        column.push(card);
        records.next()?;
    }
    if column.is_empty() {
        return Ok(());
    }
    entries.aim(WrittenGoal::default());
    if column.len() > 1 && records.peek()?.is_none() {
        let all_digits = column.iter().all(|&card| card < 10);
        // If gaps were allowed between longer numbers, any list of hands would pass for one hand.
        let hand = Hand::from_row(column.clone(), all_digits && entries.reading.relabel);
        if hand.is_ok() || all_digits {
            entries.push(
                lines[0],
                hand.map_err(|fault| fault.prefixed("the column of cards is not a hand: ")),
            );
            return Ok(());
        }
    }
    for (line, card) in lines.into_iter().zip(column) {
        entries.begin_record();
        entries.read(line, &card.to_string());
    }
    Ok(())
}

fn card_on(line: &str) -> Option<u32> {
    let word = syntax::only_word(line)?;
    let card = cards::card(word).ok()?;
    let has_leading_zero = word.len() > 1 && word.starts_with('0');
    let is_rounded = word.contains('.') && cards::is_rounded(word);
    (!has_leading_zero && !is_rounded && card as usize <= Hand::MAX_CARDS).then_some(card)
}
