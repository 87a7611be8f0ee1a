//! Several hands in one record: a list as JSON, NumPy, Sage, GAP and Mathematica print one, or a game.

use super::entries::Entries;
use crate::hand::{Hand, Notation};
use crate::read::limits::{MAX_PIECES, require_few};

/// Only GAP begins a list of permutations with a space.
const GAP_OPENING: &str = "[ (";

/// The hands of a list, still as text.
pub(super) struct List<'a> {
    /// A list that is past the limit is cut short, one item beyond it.
    items: Vec<Item<'a>>,
    /// The notation that the list as a whole shows its items to be in.
    notation: Option<Notation>,
}

struct Item<'a> {
    text: &'a str,
    /// How many lines below the start of the list it begins.
    lines_down: usize,
}

impl List<'_> {
    /// Takes the hands of a list that begins on this line.
    pub(super) fn take(self, line: usize, entries: &mut Entries) {
        if let Err(fault) = require_few(self.items.len()) {
            return entries.push(line, Err(fault));
        }
        let reading = entries
            .reading
            .notation(entries.reading.notation.or(self.notation));
        for item in self.items {
            if !entries.is_full() {
                entries.push(line + item.lines_down, reading.hand(item.text));
            }
        }
    }
}

/// The list that `text` is, unless its items are the cards or the cycles of one faulty hand.
pub(super) fn read(text: &str) -> Option<List<'_>> {
    let items = split(text)?;
    let first = items.first()?.text;
    let is_tuple = |item: &Item<'_>| item.text.starts_with('(');
    let is_closed = |item: &Item<'_>| item.text.ends_with([')', ']', '}', '"', '\'']);
    let mut notation = None;
    let are_hands = if items.len() > MAX_PIECES {
        true
    } else if items.len() == 1 || !items.iter().all(is_closed) {
        false
    } else if items.iter().all(is_tuple) && is_from_gap(text) {
        notation = Some(Notation::Cycles);
        true
    } else {
        // Tuples may be the cycles of one hand, as in `[(1, 2), (3, 4)]`. They are a hand each in
        // Sage's list of a group, `[(), (1,2)]`; in its list of generators, `[(1,2,3), (1,2)]`; and
        // when all have one length and hold a 1, as the rows `[(1, 2, 0), (2, 1, 0)]` do.
        let is_like_first =
            |item: &Item<'_>| item.text.len() == first.len() && item.text.contains('1');
        first == "()"
            || items
                .iter()
                .all(|item| !is_tuple(item) || is_like_first(item))
    };
    if !are_hands {
        return None;
    }
    Some(List { items, notation })
}

/// Whether a list of tuples is GAP's list of permutations: `[ (1,2,3), (1,2) ]`, or one in which some
/// cycles touch.
fn is_from_gap(text: &str) -> bool {
    text.starts_with(GAP_OPENING) || text.contains(")(")
}

/// The items between the outer brackets of `text`, if no other list follows them.
fn split(text: &str) -> Option<Vec<Item<'_>>> {
    let is_array = text.starts_with("array(") || text.starts_with("tensor(");
    let start = if is_array {
        text.find('[')?
    } else {
        text.find(['[', '{', '('])?
    };
    // NumPy parts its items by white space, but GAP may break a line between the cycles of one.
    let ends_at_space = !text.starts_with(GAP_OPENING);
    let mut items = Vec::new();
    let mut lines_down = text[..start].matches('\n').count();
    let mut rest = &text[start + 1..];
    while items.len() <= MAX_PIECES {
        let from_item = rest.trim_start_matches(|c: char| c.is_ascii_whitespace() || c == ',');
        if let Some(after) = from_item.strip_prefix([')', ']', '}']) {
            let after = after.trim();
            let is_end = after.is_empty()
                || after.starts_with([')', ',', ';']) && !after.contains(['[', '{']);
            return if is_end { Some(items) } else { None };
        }
        lines_down += rest[..rest.len() - from_item.len()].matches('\n').count();
        let (item, after) = from_item.split_at(length_of_item(from_item, ends_at_space)?);
        items.push(Item {
            text: item.trim_end(),
            lines_down,
        });
        lines_down += item.matches('\n').count();
        rest = after;
    }
    Some(items)
}

/// The length of the item that `text` begins with, if the text goes on after it.
fn length_of_item(text: &str, ends_at_space: bool) -> Option<usize> {
    let mut depth = 0usize;
    let mut open_quote = None;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if open_quote == Some(byte) && !text[..at].ends_with('\\') => open_quote = None,
            _ if open_quote.is_some() => {}
            b'"' | b'\'' => open_quote = Some(byte),
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            b')' | b']' | b'}' | b',' => return Some(at),
            _ if ends_at_space && byte.is_ascii_whitespace() => return Some(at),
            _ => {}
        }
    }
    None
}

/// The hands of a game that is written on one line, as `14325 -> 12345`.
pub(super) fn game_in_line(line: &str) -> Option<Vec<Hand>> {
    let mut hands = Vec::new();
    for word in line.split(|c: char| c.is_whitespace() || ",;->→\"".contains(c)) {
        if word.is_empty() {
            continue;
        }
        if word.len() < 3
            || !word.bytes().all(|byte| byte.is_ascii_digit())
            || hands.len() == MAX_PIECES
        {
            return None;
        }
        hands.push(word.parse().ok()?);
    }
    if hands.len() < 2 { None } else { Some(hands) }
}
