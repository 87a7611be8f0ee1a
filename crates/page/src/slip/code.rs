//! A slip as a code. Pupils and teachers keep codes, so nothing here may change what one means.
//!
//! A code is `seesaw2-`, the number of its letters, and those letters in groups, all joined by hyphens.
//! The letters are Crockford's base 32 of a [`Heading`] and the [`PackedWork`] in postcard's format,
//! followed by the little-endian CRC-32 of those bytes. In version 1 the heading is the name alone.

use base32::Alphabet::Crockford;
use itertools::Itertools;
use seesaw_swap::game::deal::{playable_rule, require_playable};
use seesaw_swap::game::play::Game;
use seesaw_swap::{Hand, Rule};
use serde::{Deserialize, Serialize};

use super::work::{Attempt, Slip, checked_name};

/// What every code begins with, before its version.
pub(super) const PREFIX: &str = "seesaw";
/// The letters between two hyphens, at which a line may break.
const GROUP: usize = 8;

/// The end of the year 9999. A later time is no time.
const LATEST_TIME: u64 = 253_402_300_799;

// The facts about a hand share one number, which keeps the code short.
const TOLD: u64 = 1;
const CLAIMED: u64 = 2;
const MOVED: u64 = 4;
const HINT: u64 = 8;
/// Version 1 has no `MOVED`.
const HINT_OF_VERSION_1: u64 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Version {
    First = 1,
    Second = 2,
}

/// It comes first, so that a code that is cut off can still be named.
#[derive(Serialize, Deserialize)]
struct Heading {
    made: u64,
    name: String,
    title: String,
    handed_in: bool,
}

#[derive(Serialize, Deserialize)]
struct PackedWork {
    had_help: bool,
    /// It is empty for the see-saw rule.
    rule: String,
    attempts: Vec<PackedAttempt>,
}

#[derive(Serialize, Deserialize)]
struct PackedAttempt {
    cards: usize,
    /// The deal's index in lexicographic order.
    deal: u64,
    /// [`HINT`] for each hint, plus [`MOVED`], [`CLAIMED`] and [`TOLD`] where they apply.
    facts: u64,
    /// For each move, the position from 0 of the hand that it gives, among [`hands_one_move_from`].
    moves: Vec<usize>,
}

impl Slip {
    pub(crate) fn code(&self) -> String {
        let heading = Heading {
            made: self.made.unwrap_or(0),
            name: self.name.clone(),
            title: self.title.clone(),
            handed_in: self.handed_in,
        };
        let rule = if self.rule.is_seesaw() {
            String::new()
        } else {
            self.rule.to_string()
        };
        let attempts = self.attempts.iter();
        let work = PackedWork {
            had_help: self.had_help,
            rule,
            attempts: attempts.map(|attempt| pack(attempt, &self.rule)).collect(),
        };
        let bytes = postcard::to_allocvec(&(heading, work)).expect("every list has a known length");
        code_of(Version::Second, &bytes)
    }
}

/// The one spelling of the code that holds these bytes.
pub(super) fn code_of(version: Version, bytes: &[u8]) -> String {
    let checksum = crc32fast::hash(bytes).to_le_bytes();
    let letters = base32::encode(Crockford, &[bytes, &checksum].concat());
    spelt(version, letters.len(), &letters)
}

/// A code of `length` letters, as far as `letters` go.
pub(super) fn spelt(version: Version, length: usize, letters: &str) -> String {
    let mut code = format!("{PREFIX}{}-{length}", version as u8);
    for (index, letter) in letters.chars().enumerate() {
        if index % GROUP == 0 {
            code.push('-');
        }
        code.push(letter.to_ascii_uppercase());
    }
    code
}

fn pack(attempt: &Attempt, rule: &Rule) -> PackedAttempt {
    let mut moves = Vec::new();
    for (before, after) in attempt.hands.iter().tuple_windows() {
        let choices = hands_one_move_from(before, rule);
        let position = choices.iter().position(|choice| choice == after);
        moves.push(position.expect("a game has only legal moves"));
    }
    let deal = &attempt.hands[0];
    PackedAttempt {
        cards: deal.len(),
        deal: deal
            .lex_index()
            .expect("a hand that can be played has an index"),
        facts: HINT * u64::from(attempt.hints)
            + MOVED * u64::from(attempt.has_moved)
            + CLAIMED * u64::from(attempt.claimed)
            + TOLD * u64::from(attempt.told),
        moves,
    }
}

/// The different hands that one move gives, in lexicographic order.
fn hands_one_move_from(hand: &Hand, rule: &Rule) -> Vec<Hand> {
    let moves = rule.moves(hand);
    let mut hands: Vec<Hand> = moves.iter().map(|played| hand.after(played)).collect();
    hands.sort_unstable();
    hands.dedup();
    hands
}

/// The bytes that these letters stand for, if they end in their own checksum, which is left out.
pub(super) fn checked_bytes(letters: &str) -> Option<Vec<u8>> {
    let bytes = base32::decode(Crockford, letters)?;
    let (body, checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(body) != u32::from_le_bytes(*checksum) {
        return None;
    }
    Some(body.to_vec())
}

/// The slip in these bytes, if its set can be played and all its moves are legal.
pub(super) fn unpack(version: Version, bytes: &[u8]) -> Option<Slip> {
    let (heading, work) = match version {
        Version::First => {
            let (name, work): (String, _) = postcard::from_bytes(bytes).ok()?;
            // A shared device gave this name to work that was never handed in.
            let handed_in = !name.starts_with("No name ");
            let heading = Heading {
                made: 0,
                name,
                title: String::new(),
                handed_in,
            };
            (heading, work)
        }
        Version::Second => postcard::from_bytes::<(Heading, PackedWork)>(bytes).ok()?,
    };
    let rule = if work.rule.is_empty() {
        Rule::seesaw()
    } else {
        playable_rule(&work.rule).ok()?
    };
    let mut attempts = Vec::new();
    for attempt in &work.attempts {
        attempts.push(replay(version, attempt, &rule)?);
    }
    let slip = Slip {
        name: heading.name,
        title: heading.title,
        made: (1..=LATEST_TIME)
            .contains(&heading.made)
            .then_some(heading.made),
        handed_in: heading.handed_in,
        had_help: work.had_help,
        rule,
        attempts,
    };
    slip.checked().ok()
}

fn replay(version: Version, packed: &PackedAttempt, rule: &Rule) -> Option<Attempt> {
    require_playable(packed.cards, rule).ok()?;
    if packed.moves.len() >= Game::MAX_HISTORY {
        return None;
    }
    let mut hands = vec![Hand::from_lex_index(packed.cards, packed.deal)?];
    for &choice in &packed.moves {
        let hand = hands.last()?;
        if hand.is_sorted() {
            return None;
        }
        let next = hands_one_move_from(hand, rule).into_iter().nth(choice)?;
        hands.push(next);
    }
    let (hints, has_moved) = match version {
        Version::First => (packed.facts / HINT_OF_VERSION_1, false),
        Version::Second => (packed.facts / HINT, packed.facts & MOVED != 0),
    };
    Some(Attempt {
        has_moved: has_moved || hands.len() > 1,
        hands,
        hints: u32::try_from(hints).ok()?,
        claimed: packed.facts & CLAIMED != 0,
        told: packed.facts & TOLD != 0,
    })
}

/// The name and the title at the start of a code, as far as they are there. It may be damaged further on.
pub(super) fn name_and_title(version: Version, letters: &str) -> (Option<String>, Option<String>) {
    // The words that followed a cut-off code may hold a U, which base 32 does not have.
    let readable = letters.split(['U', 'u']).next().unwrap_or_default();
    let bytes = base32::decode(Crockford, readable).unwrap_or_default();
    let named = match version {
        Version::First => {
            postcard::take_from_bytes::<&str>(&bytes).map(|(name, _)| (name, &[][..]))
        }
        Version::Second => {
            postcard::take_from_bytes::<(u64, &str)>(&bytes).map(|((_, name), rest)| (name, rest))
        }
    };
    let Ok((name, rest)) = named else {
        return (None, None);
    };
    let title = postcard::take_from_bytes::<String>(rest).ok();
    (checked_name(name).ok(), title.map(|(title, _)| title))
}
