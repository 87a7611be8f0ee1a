//! The cards that words name: one to a word, run together, or as a range.

use super::error::{HandError, quoted, shortened};
use super::permutation::Hand;
use super::syntax::words;

/// The playing cards that have a name, which may be cut to its initial. The ace is low.
const NAMED_CARDS: [(&str, u32); 5] = [
    ("ace", 1),
    ("ten", 10),
    ("jack", 11),
    ("queen", 12),
    ("king", KING),
];
const KING: u32 = 13;
const SUITS: [char; 8] = ['s', 'h', 'd', 'c', 'S', 'H', 'D', 'C'];

/// The most cards that can be run together: nine digits and 26 letters.
const LONGEST_RUN: usize = 35;

/// Adds the card that each word of `text` names.
pub(super) fn push_cards(text: &str, cards: &mut Vec<u32>) -> Result<(), HandError> {
    for word in words(text) {
        if cards.len() == Hand::MAX_CARDS {
            return Err(HandError::too_many_cards());
        }
        cards.push(card(word)?);
    }
    Ok(())
}

/// The card that one word names: `7`, `7.0`, `Q`, `queen`, or `QH` with its suit.
#[inline]
pub(crate) fn card(word: &str) -> Result<u32, HandError> {
    if let Some(card) = rank(word) {
        return Ok(card);
    }
    if let Some(card) = word.strip_suffix(SUITS).and_then(rank)
        && card <= KING
    {
        return Ok(card);
    }
    if word.contains("...") || word.contains('…') {
        let word = quoted(word);
        let fault = format!("{word} stands for cards that were left out when it was printed");
        return Err(HandError::new(fault));
    }
    let Some(number) = decimal(word) else {
        return Err(HandError::not_a_card(word));
    };
    if number.is_sign_negative() {
        Err(HandError::negative(shortened(word)))
    } else if number > f64::from(u32::MAX) {
        Err(HandError::too_large(shortened(word)))
    } else if number.fract() != 0.0 {
        Err(HandError::new(format!(
            "{} is not a whole number",
            shortened(word)
        )))
    } else {
        Ok(number as u32)
    }
}

/// The rank that a whole number or the name of a playing card gives.
#[inline]
fn rank(word: &str) -> Option<u32> {
    if let Ok(number) = word.parse() {
        return Some(number);
    }
    for (name, rank) in NAMED_CARDS {
        if word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1]) {
            return Some(rank);
        }
    }
    None
}

/// The value of a word such as `3.0` or `3e+00`. The words `inf` and `NaN` have none.
fn decimal(word: &str) -> Option<f64> {
    if !word.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    word.parse().ok()
}

/// The cards of a word in which they are run together: `314652`, `A2Q10J`, or `123456789BA`, where
/// letters go on from 9. A spreadsheet may have made a decimal of it, as in `314652.0`.
pub(super) fn run_together(word: &str) -> Result<Vec<u32>, HandError> {
    if !word.starts_with('-') && word.len() <= LONGEST_RUN {
        if word.contains('.')
            && let Some(number) = decimal(word)
            && number.fract() == 0.0
        {
            return run_together(&number.to_string());
        }
        if let Some(cards) = card_for_each_character(word) {
            return Ok(cards);
        }
    }
    Ok(vec![card(word)?])
}

fn card_for_each_character(word: &str) -> Option<Vec<u32>> {
    // Beside all nine digits, an A cannot be an ace, so it is the card after 9.
    let has_every_digit = ('1'..='9').all(|digit| word.contains(digit));
    if has_every_digit && word.contains(['a', 'A']) && !word.contains("10") {
        return word.chars().map(|c| c.to_digit(36)).collect();
    }
    // Up to ten digits are a card each, and may count from 0. In any other word, `10` is the ten.
    if word.len() <= 10 && word.bytes().all(|byte| byte.is_ascii_digit()) {
        return word.chars().map(|c| c.to_digit(10)).collect();
    }
    let word = word.replace("10", "T");
    word.chars()
        .map(|c| rank(c.encode_utf8(&mut [0; 4])))
        .collect()
}

/// The cards of a range, if `text` is one: `6..1`, or as GAP prints it, `1 .. 6` and `6, 5 .. 1`.
pub(super) fn range(text: &str) -> Result<Option<Vec<u32>>, HandError> {
    let Some((opening, last)) = ends_of_range(text) else {
        return Ok(None);
    };
    let first = opening[0];
    if first.abs_diff(last) as usize >= Hand::MAX_CARDS {
        return Err(HandError::too_many_cards());
    }
    let cards: Vec<u32> = if first <= last {
        (first..=last).collect()
    } else {
        (last..=first).rev().collect()
    };
    if !cards.starts_with(&opening) {
        return Err(HandError::new(format!(
            "the cards before its dots do not go in steps of one from {first} towards {last}"
        )));
    }
    Ok(Some(cards))
}

/// The cards before the dots of a range, of which there is at least one, and the card after them.
fn ends_of_range(text: &str) -> Option<(Vec<u32>, u32)> {
    // Every hand comes here, and one character is quicker to search for than two.
    let (before, after) = text.split_once('.')?;
    let after = after.strip_prefix('.')?;
    let last: u128 = after.trim().parse().ok()?;
    let mut opening = Vec::new();
    for word in words(before).take(Hand::MAX_CARDS + 1) {
        opening.push(word.parse().ok()?);
    }
    if opening.is_empty() {
        return None;
    }
    Some((opening, u32::try_from(last).unwrap_or(u32::MAX)))
}

/// The digits of a number that a spreadsheet has parted into thousands, as `314,652`.
pub(crate) fn without_thousands_marks(text: &str) -> Option<String> {
    let lengths = "1,234".len()..="123,456,789".len();
    if !lengths.contains(&text.len()) || text.len().is_multiple_of(4) {
        return None;
    }
    for (at, byte) in text.bytes().enumerate() {
        let is_place_of_mark = (text.len() - at).is_multiple_of(4);
        let fits = if is_place_of_mark {
            b",. '".contains(&byte)
        } else {
            byte.is_ascii_digit()
        };
        if !fits {
            return None;
        }
    }
    Some(text.chars().filter(char::is_ascii_digit).collect())
}

/// Whether `text` is a number in scientific notation that shows fewer digits than it has, as
/// `3.14652E+11` does. The zeros that would fill it out are not the digits that were lost.
pub(crate) fn is_rounded(text: &str) -> bool {
    let Some((mantissa, exponent)) = text.split_once('+') else {
        return false;
    };
    let Some(mantissa) = mantissa.strip_suffix(['E', 'e']) else {
        return false;
    };
    let Ok(exponent) = exponent.parse::<usize>() else {
        return false;
    };
    let (unit, decimals) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let all_digits = unit
        .bytes()
        .chain(decimals.bytes())
        .all(|byte| byte.is_ascii_digit());
    all_digits && unit.len() == 1 && decimals.len() < exponent
}
