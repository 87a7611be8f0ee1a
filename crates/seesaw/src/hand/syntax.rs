//! The pieces of a written hand: bracketed groups, the words in a group, and the card that a word names.

use super::error::{quoted, shortened};
use super::{Hand, HandError};

/// The text inside innermost brackets, or some cards outside any such.
#[derive(Clone, Copy)]
pub(crate) struct Group<'a> {
    pub(crate) text: &'a str,
    /// The bracket that opens it.
    pub(crate) bracket: Option<u8>,
    /// How many brackets it lies in.
    pub(crate) depth: u32,
}

/// Splits `text` at its brackets, which must match.
pub(crate) fn groups(text: &str) -> Result<Vec<Group<'_>>, HandError> {
    const DEEPEST: usize = 4;
    let (mut groups, mut open, mut start, mut innermost) = (Vec::new(), Vec::new(), 0, false);
    let has_cards = |text: &str| words(text).next().is_some();
    for (at, byte) in text
        .bytes()
        .enumerate()
        .filter(|(_, byte)| b"()[]{}".contains(byte))
    {
        let opens = b"([{".contains(&byte);
        let bracket = open.last().copied().filter(|_| innermost && !opens);
        if bracket.is_some() || has_cards(&text[start..at]) {
            groups.push(Group {
                text: &text[start..at],
                bracket,
                depth: open.len() as u32,
            });
        }
        if opens {
            open.push(byte);
        } else if !matches!(
            (open.pop(), byte),
            (Some(b'('), b')') | (Some(b'['), b']') | (Some(b'{'), b'}')
        ) {
            return Err(HandError::new(format!(
                "its {} closes no bracket of that kind",
                byte as char
            )));
        }
        if open.len() > DEEPEST {
            return Err(HandError::new("its brackets are nested too deeply"));
        }
        if groups.len() > Hand::MAX_CARDS {
            return Err(HandError::too_many_cards());
        }
        (start, innermost) = (at + 1, opens);
    }
    if let Some(&bracket) = open.last() {
        return Err(HandError::new(format!(
            "its {} is never closed",
            bracket as char
        )));
    }
    if has_cards(&text[start..]) {
        groups.push(Group {
            text: &text[start..],
            bracket: None,
            depth: 0,
        });
    }
    Ok(groups)
}

fn parts_cards(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b',' | b';' | b'|' | b'"' | b'\'')
}

/// The words of a group. A dash parts two words, unless it is the sign of a number.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let bytes = text.as_bytes();
    let is_sign = move |at: usize| {
        bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
            && (at == 0 || !bytes[at - 1].is_ascii_alphanumeric())
    };
    let parts = move |at: &usize| parts_cards(bytes[*at]) || bytes[*at] == b'-' && !is_sign(*at);
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = (end..bytes.len()).find(|at| !parts(at))?;
        end = (start + 1..bytes.len())
            .find(|at| parts(at) || bytes[*at] == b'-')
            .unwrap_or(bytes.len());
        Some(&text[start..end])
    })
}

/// Whether two commas, with cards on both sides, have nothing between them, as in `3,1,,2`.
pub(crate) fn has_empty_cell(text: &str) -> bool {
    let inner = text.trim_matches(|c: char| c.is_ascii() && parts_cards(c as u8));
    inner.contains(",,") || inner.contains(", ,")
}

/// The only word of a group, if it has exactly one.
pub(crate) fn only_word(text: &str) -> Option<&str> {
    let mut words = words(text);
    words.next().filter(|_| words.next().is_none())
}

/// Adds the card that each word of `text` names.
pub(crate) fn push_cards(text: &str, cards: &mut Vec<u32>) -> Result<(), HandError> {
    for word in words(text) {
        if cards.len() == Hand::MAX_CARDS {
            return Err(HandError::too_many_cards());
        }
        cards.push(card(word)?);
    }
    Ok(())
}

/// The card that one word names: `7`, `7.0`, `Q`, `queen`, or `QH` with its suit.
pub(crate) fn card(word: &str) -> Result<u32, HandError> {
    let suited = || word.strip_suffix(['s', 'h', 'd', 'c', 'S', 'H', 'D', 'C']);
    let plain = |word: &str| word.parse().ok().or_else(|| face(word));
    if let Some(card) = plain(word).or_else(|| suited().and_then(plain).filter(|&card| card <= 13))
    {
        return Ok(card);
    }
    match number(word) {
        Some(number) if number.is_sign_negative() => Err(HandError::negative(shortened(word))),
        Some(number) if number > f64::from(u32::MAX) => Err(HandError::new(format!(
            "{} is too large for a card",
            shortened(word)
        ))),
        Some(number) if number.fract() == 0.0 => Ok(number as u32),
        Some(_) => Err(HandError::new(format!(
            "{} is not a whole number",
            shortened(word)
        ))),
        None if word.contains("...") || word.contains('…') => Err(HandError::new(format!(
            "{} stands for cards that were left out when it was printed",
            quoted(word)
        ))),
        None => Err(HandError::not_a_card(word)),
    }
}

fn number(word: &str) -> Option<f64> {
    word.parse()
        .ok()
        .filter(|_| word.bytes().any(|byte| byte.is_ascii_digit()))
}

/// The rank of a playing card. The ace is low.
fn face(word: &str) -> Option<u32> {
    let is = |name: &str| word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1]);
    let faces = [
        ("ace", 1),
        ("ten", 10),
        ("jack", 11),
        ("queen", 12),
        ("king", 13),
    ];
    faces
        .into_iter()
        .find(|(name, _)| is(name))
        .map(|(_, rank)| rank)
}

/// The cards of a word in which they are run together: `314652`, `A2Q10J`, or `123456789BA`, where letters
/// go on from 9. A spreadsheet may have made a decimal of it.
pub(crate) fn run(word: &str) -> Result<Vec<u32>, HandError> {
    const LONGEST: usize = 35;
    if word.starts_with('-') || word.len() > LONGEST {
        return card(word).map(|card| vec![card]);
    }
    if let Some(number) = number(word).filter(|number| word.contains('.') && number.fract() == 0.0)
    {
        return run(&format!("{number}"));
    }
    let lettered = ('1'..='9').all(|digit| word.contains(digit))
        && word.contains(['a', 'A'])
        && !word.contains("10");
    // A row that counts from 0 has ten digits at most, so in any other a 0 belongs to the ten.
    let has_ten = word.len() > 10 || !word.bytes().all(|byte| byte.is_ascii_digit());
    let spelt = if has_ten {
        &word.replace("10", "T")
    } else {
        word
    };
    let read = |c: char| {
        if lettered {
            c.to_digit(36)
        } else {
            c.to_digit(10).or_else(|| face(c.encode_utf8(&mut [0; 4])))
        }
    };
    spelt
        .chars()
        .map(read)
        .collect::<Option<_>>()
        .map_or_else(|| card(word).map(|card| vec![card]), Ok)
}

/// The cards of a range, as GAP prints it: `1 .. 6` or `6, 5 .. 1`; or `6..1`.
pub(crate) fn range(text: &str) -> Option<Result<Vec<u32>, HandError>> {
    let (start, last) = text.split_once("..")?;
    let last = u32::try_from(last.trim().parse::<u128>().ok()?).unwrap_or(u32::MAX);
    let start: Vec<u32> = words(start)
        .take(3)
        .map(|word| word.parse().ok())
        .collect::<Option<_>>()?;
    let first = *start.first()?;
    let (low, high) = (first.min(last), first.max(last));
    if (high - low) as usize >= Hand::MAX_CARDS {
        return Some(Err(HandError::too_many_cards()));
    }
    let cards: Vec<u32> = if first <= last {
        (low..=high).collect()
    } else {
        (low..=high).rev().collect()
    };
    cards.starts_with(&start).then_some(Ok(cards))
}

/// The digits of a number that a spreadsheet has parted into thousands, as `314,652`.
pub(crate) fn ungrouped(text: &str) -> Option<String> {
    let is_mark = |at: usize| (text.len() - at).is_multiple_of(4);
    let fits = |(at, byte): (usize, u8)| {
        if is_mark(at) {
            b",. '".contains(&byte)
        } else {
            byte.is_ascii_digit()
        }
    };
    let grouped =
        (5..=11).contains(&text.len()) && !is_mark(0) && text.bytes().enumerate().all(fits);
    grouped.then(|| text.chars().filter(char::is_ascii_digit).collect())
}
