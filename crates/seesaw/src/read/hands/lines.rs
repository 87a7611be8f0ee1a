//! Lines that each hold a hand or a list of hands, and the other lines of a game as the command prints it.

use std::io;
use std::iter::once;

use super::entries::Entries;
use super::goal::WrittenGoal;
use super::{list, titles};
use crate::explain::printed::{PrintedLine, WrittenMove, goal_in_comment};
use crate::hand::error::quoted;
use crate::hand::wrapping::{unquoted, without_prompt};
use crate::hand::{Hand, HandError, Remedy, cards};
use crate::read::labels::after_label;
use crate::read::records::{Record, Records};

/// GAP wraps what it prints at this many characters.
const GAP_WIDTH: usize = 78;

/// Reads lines, and refuses those that are a hand in one reading and something else in another.
pub(super) struct LineReader {
    /// Whether the caller has named this layout, and so chosen the hand.
    is_named: bool,
    /// Whether the next line may be the rest of a hand that GAP has wrapped.
    may_go_on: bool,
}

impl LineReader {
    pub(super) fn new(is_named: bool) -> Self {
        Self {
            is_named,
            may_go_on: false,
        }
    }

    pub(super) fn take(
        &mut self,
        record: &Record,
        records: &mut Records,
        entries: &mut Entries,
    ) -> io::Result<()> {
        // The longest files hold bare digits, which have one reading.
        if record.comment.is_empty() && record.text.bytes().all(|byte| byte.is_ascii_digit()) {
            entries.aim(WrittenGoal::default());
            entries.read(record.line, &record.text);
            return Ok(());
        }
        if entries.take_caption(&record.text) {
            return Ok(());
        }
        let text = match PrintedLine::parse(&record.text) {
            PrintedLine::Other(text) => text.trim(),
            PrintedLine::Move(words) => {
                if let Some(position) = entries.position() {
                    entries.play(record.line, once(WrittenMove::from_words(words, position)));
                }
                return Ok(());
            }
            _ => return Ok(()),
        };
        let (rule, target) = goal_in_comment(&record.comment).unwrap_or_default();
        entries.aim(WrittenGoal {
            rule,
            setting: "",
            target,
        });
        let written = after_label(text).unwrap_or(text);
        let mut readings = None;
        if !self.is_named {
            let went_on = self.may_go_on;
            self.may_go_on = may_go_on(written, records)?;
            readings = if went_on || self.may_go_on {
                Some(
                    "a hand, or part of one that GAP has wrapped, whose lines must then be joined"
                        .to_owned(),
                )
            } else {
                two_readings(text, written)
            };
        }
        match readings {
            Some(readings) => {
                let fault =
                    HandError::new(format!("{} has two readings: {readings}", quoted(text)));
                entries.push(record.line, Err(fault.with_remedy(Remedy::Layout)));
            }
            None => take_text(record.line, written, entries),
        }
        Ok(())
    }
}

/// Whether a line that begins with `#` is a numbered hand, with or without a slip, and no comment.
pub(super) fn is_numbered_hand(line: &str) -> bool {
    let commented = line.split('#').nth(1).unwrap_or_default();
    let after_number = commented.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_number.trim_start_matches(['.', ')', ':', ',', ';', ' ', '\t']);
    if after_number == commented {
        return false;
    }
    // In `#1 3 2` the cards are commented out.
    if is_hand(commented) {
        return titles::is_long_hand(rest);
    }
    let begins_like_hand = rest.starts_with(|c: char| c.is_ascii_digit() || "[({".contains(c));
    let has_words = rest.split_whitespace().any(titles::is_word);
    let has_long_hand = rest.split(' ').any(titles::is_long_hand) && begins_like_hand;
    is_hand(rest) || has_long_hand || titles::holds_cards(rest) || (begins_like_hand && !has_words)
}

fn is_hand(text: &str) -> bool {
    text.parse::<Hand>().is_ok()
}

/// The two readings of a line, if it has them. `written` is the line without its label.
fn two_readings(text: &str, written: &str) -> Option<String> {
    if let Some(commented) = text.strip_prefix('#')
        && is_hand(commented)
    {
        return Some(
            "a numbered hand, or a comment, which then needs a space after its #".to_owned(),
        );
    }
    let bare = unquoted(written);
    if let Some(digits) = cards::without_thousands_marks(bare)
        && !written.contains('"')
        && is_hand(&digits)
        && let Some(part) = bare
            .split([',', '.', ' '])
            .find(|part| titles::is_long_hand(part))
    {
        return Some(format!(
            "the hand {digits}, or the hand {part} beside a number, in a table that then needs a header"
        ));
    }
    let has_tuples = bare.starts_with(['[', '(']) && bare.contains("),");
    if has_tuples && !is_from_sage(bare) && is_hand(bare) {
        return Some(
            "the cycles of one hand, or a list of generators, which then need a line each"
                .to_owned(),
        );
    }
    None
}

/// Only Sage writes a cycle of one card, as in `[(1, 2), (3,)]`, or spaces its tuples as Python does.
fn is_from_sage(tuples: &str) -> bool {
    let is_spaced = !tuples.starts_with("[ ") && !tuples.replace(", ", "").contains(',');
    is_spaced || tuples.contains(",)")
}

/// Whether a line of GAP's cycles is so long that the next, which shares no card with it, may be its rest.
fn may_go_on(text: &str, records: &mut Records) -> io::Result<bool> {
    if text.len() < GAP_WIDTH / 2 || !text.starts_with('(') || !text.contains(',') {
        return Ok(false);
    }
    let Some(next) = records.peek()? else {
        return Ok(false);
    };
    let joined = format!("{text}{}", next.text.trim());
    Ok(joined.len() > GAP_WIDTH && joined[text.len()..].starts_with('(') && is_hand(&joined))
}

/// Takes a hand, a list of hands or a game that is written in one record, without its label.
fn take_text(line: usize, text: &str, entries: &mut Entries) {
    if let Err(fault) = entries.require_room(text) {
        return entries.push(line, Err(fault));
    }
    let mut fault = match entries.reading.hand(text) {
        Ok(hand) => return entries.push(line, Ok(hand)),
        Err(fault) => fault,
    };
    if let Some(list) = list::read(without_prompt(text).trim_start()) {
        return list.take(line, entries);
    }
    if entries.is_game
        && let Some(hands) = list::game_in_line(text)
    {
        return hands
            .into_iter()
            .for_each(|hand| entries.push(line, Ok(hand)));
    }
    if fault.unknown_word && text.contains([',', ';', '\t']) {
        fault = fault.suffixed(
            "; a table needs a column headed \"hand\", and more than spaces between its columns",
        );
    } else if fault.unknown_word && titles::is_prose(text) {
        fault =
            fault.suffixed("; put a # before a title or a remark, and a hand on a line of its own");
    }
    entries.push(line, Err(fault));
}
