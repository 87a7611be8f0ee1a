//! Finding slips in text that was pasted from mail or chat.

use seesaw_swap::game::play::Link;

use super::code::{self, PREFIX, Version};
use super::work::{Slip, checked_name};

/// The words before the name on the first line of a slip.
pub(crate) const FIRST_WORDS: &str = "Seesaw slip from ";

/// The words before the title, on a line of its own.
pub(crate) const TITLE_WORDS: &str = "Set: ";

/// In version 2, so many letters hold the time and the start of the name, which tell a code from any other.
const TELLING_LETTERS: usize = 16;

/// A slip, with its code in its one spelling.
#[derive(Debug)]
pub(crate) struct FoundSlip {
    pub(crate) code: String,
    pub(crate) slip: Slip,
}

/// A slip that cannot be read.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub(crate) kind: FlawKind,
    /// Whose it is, where the code or the words above it still say.
    pub(crate) name: Option<String>,
    /// The title of its set, likewise.
    pub(crate) title: Option<String>,
    /// How its whole code begins, if enough is left to tell.
    pub(crate) start: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FlawKind {
    /// The words of a slip came without its code.
    NoCode,
    OtherVersion,
    /// Letters are missing or wrong.
    Damaged,
    /// The letters are whole, but they hold no legal games.
    NotLegal,
}

impl Flaw {
    fn nameless(kind: FlawKind) -> Self {
        Self {
            kind,
            name: None,
            title: None,
            start: None,
        }
    }
}

/// Every slip in the text, in order. Each is read by itself, so a bad one costs no other.
pub(crate) fn find_slips(text: &str) -> Vec<Result<FoundSlip, Flaw>> {
    let mut found = Vec::new();
    let mut without_codes = Vec::new();
    for (index, section) in text.split(FIRST_WORDS).enumerate() {
        let mut codes = read_codes(&unwrapped(section));
        if index > 0 {
            let in_words = flaw_of_words(section);
            match codes.first_mut() {
                Some(Ok(first)) if may_be_named(&first.slip, &in_words) => {}
                Some(Err(flaw)) => {
                    flaw.name = flaw.name.take().or(in_words.name);
                    flaw.title = in_words.title.or(flaw.title.take());
                }
                // No code follows the words, or only another pupil's.
                _ => without_codes.push(in_words),
            }
        }
        found.extend(codes);
    }
    // The first words may also be the subject of a mail, or the start of a quotation.
    for flaw in without_codes {
        let is_its_title =
            |title: Option<&String>| flaw.title.is_none() || title == flaw.title.as_ref();
        let is_known = found.iter().any(|other| match other {
            Ok(FoundSlip { slip, .. }) => {
                Some(&slip.name) == flaw.name.as_ref() && is_its_title(Some(&slip.title))
            }
            Err(other) => other.name == flaw.name && is_its_title(other.title.as_ref()),
        });
        if !is_known {
            found.push(Err(flaw));
        }
    }
    found
}

/// Whether some words could name this slip. Their line may have been wrapped, or run into the next.
fn may_be_named(slip: &Slip, in_words: &Flaw) -> bool {
    let name = in_words.name.as_deref().unwrap_or_default();
    slip.name.starts_with(name) || name.starts_with(&slip.name)
}

/// What the words after a slip's first ones say of it, were it to have no code.
fn flaw_of_words(section: &str) -> Flaw {
    let mut lines = section.lines();
    let name = lines.next().and_then(|line| checked_name(line).ok());
    let title = lines.find_map(|line| {
        line.trim_start_matches(is_padding)
            .strip_prefix(TITLE_WORDS)
    });
    Flaw {
        name,
        title: title.and_then(|title| Link::checked_title(title).ok()),
        ..Flaw::nameless(FlawKind::NoCode)
    }
}

/// The text as one line, without the marks that mail puts at the ends of the lines that it wraps or quotes.
fn unwrapped(text: &str) -> String {
    let is_mark = |c: char| is_padding(c) && !is_hyphen(c);
    let lines = text
        .split(['\n', '\r'])
        .map(|line| line.trim_matches(is_mark));
    lines.flat_map(|line| line.split(is_invisible)).collect()
}

fn read_codes(text: &str) -> Vec<Result<FoundSlip, Flaw>> {
    let lower_case = text.to_ascii_lowercase();
    let mut starts = Vec::new();
    for (start, _) in lower_case.match_indices(PREFIX) {
        if after_version(&text[start..]).is_some() {
            starts.push(start);
        }
    }
    starts.push(text.len());
    let codes = starts.windows(2).map(|ends| &text[ends[0]..ends[1]]);
    codes.map(read_code).collect()
}

/// The version of the code that `text` begins with, and the text after its hyphen.
fn after_version(text: &str) -> Option<(u8, &str)> {
    let (version, rest) = take_number(&text[PREFIX.len()..])?;
    Some((version.try_into().ok()?, rest.strip_prefix(is_hyphen)?))
}

fn take_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - rest.len()].parse().ok()?;
    Some((number, rest))
}

/// Word processors turn hyphens into dashes.
fn is_hyphen(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}')
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}')
}

/// Whether mail may have put this into a code, in wrapping or quoting it.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || is_hyphen(c) || matches!(c, '>' | '|' | '=')
}

/// Reads the code that `text` begins with.
fn read_code(text: &str) -> Result<FoundSlip, Flaw> {
    let (version, rest) = match after_version(text) {
        Some((1, rest)) => (Version::First, rest),
        Some((2, rest)) => (Version::Second, rest),
        _ => return Err(Flaw::nameless(FlawKind::OtherVersion)),
    };
    let Some((length, rest)) = take_number(rest.trim_start_matches(is_padding)) else {
        return Err(Flaw::nameless(FlawKind::Damaged));
    };
    let without_padding = rest.chars().filter(|&c| !is_padding(c));
    let letters: String = without_padding
        .take_while(char::is_ascii_alphanumeric)
        .take(length)
        .collect();

    let flaw = |kind| {
        let (name, title) = code::name_and_title(version, &letters);
        let start = letters
            .get(..TELLING_LETTERS)
            .filter(|_| version == Version::Second);
        let start = start.map(|start| code::spelt(version, length, start));
        Flaw {
            kind,
            name,
            title,
            start,
        }
    };
    let bytes = code::checked_bytes(&letters).ok_or_else(|| flaw(FlawKind::Damaged))?;
    let slip = code::unpack(version, &bytes).ok_or_else(|| flaw(FlawKind::NotLegal))?;
    let code = code::code_of(version, &bytes);
    Ok(FoundSlip { code, slip })
}
