//! A list of hands, as JSON, NumPy, Sage and Mathematica print one.

use super::json;
use super::limits::MAX_PIECES;

/// The items of a list of lists or of strings, each with the number of line feeds before it. A list
/// that is past the limit is cut short, one item beyond it.
pub(super) fn items(text: &str) -> Option<Vec<(usize, &str)>> {
    let start = if text.starts_with("array(") {
        text.find('[')
    } else {
        text.find(['[', '{', '('])
    }?;
    let (mut items, mut depth, mut quote) = (Vec::new(), 0, None);
    let (mut feeds, mut item) = (text[..start].matches('\n').count(), None);
    for (at, byte) in text.bytes().enumerate().skip(start + 1) {
        let between = byte.is_ascii_whitespace() || byte == b',';
        if depth == 0 && quote.is_none() && (between || b")]}".contains(&byte)) {
            items.extend(item.take().map(|(feeds, from)| (feeds, &text[from..at])));
            if items.len() > MAX_PIECES {
                return Some(items);
            }
            if !between {
                let rest = text[at + 1..].trim();
                let ends = rest.is_empty()
                    || rest.starts_with([')', ',', ';']) && !rest.contains(['[', '{']);
                return Some(items).filter(|items| ends && are_hands(items));
            }
        } else {
            item.get_or_insert((feeds, at));
            match byte {
                b'"' | b'\'' if quote.is_none() => quote = Some(byte),
                _ if quote == Some(byte) && text.as_bytes()[at - 1] != b'\\' => quote = None,
                b'(' | b'[' | b'{' if quote.is_none() => depth += 1,
                b')' | b']' | b'}' if quote.is_none() => depth -= 1,
                _ => {}
            }
        }
        feeds += usize::from(byte == b'\n');
    }
    None
}

/// Whether the items of a list are hands, and not the cards or the cycles of one faulty hand.
fn are_hands(items: &[(usize, &str)]) -> bool {
    let is_tuple = |item: &str| item.starts_with('(');
    let nested = items
        .iter()
        .all(|(_, item)| item.ends_with([')', ']', '}', '"', '\'']));
    match items {
        [] => false,
        [(_, only)] => json::is_object(only),
        // The elements of a group, as Sage and GAP list them, begin with the identity.
        [(_, "()"), ..] => nested,
        _ => {
            nested
                && items.iter().all(|(_, item)| {
                    !is_tuple(item) || item.len() == items[0].1.len() && item.contains('1')
                })
        }
    }
}
