//! Reading the values of flags: sizes, times and seeds.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::time::Duration;

use itertools::Itertools;
use seesaw_swap::rule::Setting;
use seesaw_swap::{Hand, classes};

use crate::failure::{Failure, Outcome};

/// Reads one number of cards.
pub fn size(text: &str) -> Result<usize, String> {
    number_of_cards(text, "expected one number of cards, as 7")
}

/// Reads a number of cards, `7`, or an inclusive range, `1..12` or `1..=12`.
pub fn sizes(text: &str) -> Result<RangeInclusive<usize>, String> {
    const EXPECTED: &str = "expected a number of cards, as 7, or a range, as 1..12";
    let Some((first, last)) = text.split_once("..") else {
        let cards = number_of_cards(text, EXPECTED)?;
        return Ok(cards..=cards);
    };
    let first = number_of_cards(first, EXPECTED)?;
    let last = number_of_cards(last.strip_prefix('=').unwrap_or(last), EXPECTED)?;
    if first > last {
        return Err(format!("the range runs backwards; write {last}..{first}"));
    }
    Ok(first..=last)
}

fn number_of_cards(text: &str, expected: &str) -> Result<usize, String> {
    let Ok(cards) = text.trim().parse() else {
        return Err(expected.to_owned());
    };
    // No command takes so many cards, so 314652 was meant as a hand.
    if cards > classes::MAX_CARDS && text.parse::<Hand>().is_ok() {
        return Err(format!(
            "{expected}; a hand goes after a flag, as --help shows"
        ));
    }
    Ok(cards)
}

/// The numbers of cards to work through. If the last is past `most` it comes alone, so that the
/// library refuses the range before any work is done.
pub fn up_to(most: usize, sizes: RangeInclusive<usize>) -> RangeInclusive<usize> {
    let last = *sizes.end();
    if last > most { last..=last } else { sizes }
}

/// Reads a time in seconds, `2.5`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    const EXPECTED: &str = "expected a number of seconds from 0 to 1e18, as 2.5";
    let seconds = text.parse().map_err(|_| EXPECTED)?;
    Duration::try_from_secs_f64(seconds).map_err(|_| EXPECTED)
}

/// Reads a seed.
pub fn seed(text: &str) -> Result<u64, String> {
    text.parse()
        .map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

/// Refuses a rule whose setting has fallen outside it for want of quotes.
pub fn require_quoted_rule(args: &[OsString]) -> Outcome<()> {
    let words = args.iter().map(|arg| arg.to_string_lossy());
    for (flag, rule, next) in words.tuple_windows() {
        let is_rule_flag = flag == "--rule" || flag == "-r";
        if is_rule_flag && next.parse::<Setting>().is_ok() {
            return Err(Failure::invalid(format!(
                "a rule and its setting go in quotes: --rule '{rule} {next}'"
            )));
        }
    }
    Ok(())
}

/// The argument, with a space before it if it is a list such as `-3,9`, which clap would take for flags.
pub fn kept_from_flags(arg: &OsString) -> OsString {
    if let Some(text) = arg.to_str()
        && let Some((first, _)) = text.split_once([',', ';', ' '])
        && first.starts_with('-')
        && first[1..].starts_with(|c: char| c.is_ascii_digit())
    {
        return format!(" {text}").into();
    }
    arg.clone()
}
