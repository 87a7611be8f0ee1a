//! Taking off what programs and word processors put round a permutation.

use std::borrow::Cow;

use super::error::HandError;
use super::notation::Notation;

/// LaTeX's commands, each with its plain meaning.
const ESCAPES: [(&str, &str); 7] = [
    (r"\left", ""),
    (r"\right", ""),
    (r"\;", " "),
    (r"\,", " "),
    (r"\ ", " "),
    (r"\{", "{"),
    (r"\}", "}"),
];

/// How far the full-width forms of the ASCII characters lie above them in Unicode.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// The same text in plain ASCII punctuation, without LaTeX's spacing or NumPy's scalar types.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    let is_plain = |byte: u8| byte.is_ascii() && !matches!(byte, b'\\' | b'$' | b'.');
    if text.bytes().all(is_plain) {
        return Cow::Borrowed(text);
    }
    // GAP continues a line with a backslash, even in the middle of a number.
    let joined = text.replace("\\\n", "");
    let mut text: String = joined.chars().filter_map(plain_char).collect();
    if text.contains('\\') {
        for (escape, meaning) in ESCAPES {
            text = text.replace(escape, meaning);
        }
    }
    Cow::Owned(without_numpy_names(&text))
}

/// The ASCII character that `c` stands for, or `c` itself. Marks that cannot be seen give none.
fn plain_char(c: char) -> Option<char> {
    match c {
        '$' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0f}' => None,
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '‘' | '’' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '⟨' => Some('['),
        '⟩' => Some(']'),
        '、' => Some(','),
        '♠'..='♧' => Some(' '),
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// Turns `np.int64(3)` into `3`, and `np.array` into `array`.
fn without_numpy_names(text: &str) -> String {
    let mut pieces = text.split("np.");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((name, rest)) = piece.split_once('(')
            && (name.contains("int") || name.contains("float"))
            && let Some((number, rest)) = rest.split_once(')')
        {
            plain.push_str(number);
            plain.push_str(rest);
        } else {
            plain.push_str(piece);
        }
    }
    plain
}

/// What is left when the wrapping is off, and what the wrapping said about it.
pub(super) struct Bare<'a> {
    pub(super) text: &'a str,
    pub(super) notation: Option<Notation>,
    /// SymPy's `size=`.
    pub(super) size: Option<usize>,
}

/// Takes off quotes, a prompt and a constructor, as in `Out[3]: array([3, 1, 2], dtype=int8)`.
pub(super) fn bare(text: &str) -> Result<Bare<'_>, HandError> {
    let text = without_statistic(unquoted(without_prompt(unquoted(text))));
    if let Some(call) = Call::parse(text)
        && let Some(notation) = call.notation()?
    {
        return Ok(Bare {
            text: call.cards(notation)?,
            notation: Some(notation),
            size: call.size()?,
        });
    }
    Ok(Bare {
        text: if text == "ε" { "[]" } else { text },
        notation: None,
        size: None,
    })
}

/// A name with brackets after it, such as `Permutation([0, 2, 1], size=4)`.
struct Call<'a> {
    /// The name, without its module.
    name: &'a str,
    /// The brackets and all that they hold.
    brackets: &'a str,
    /// What comes before any keywords, without quotes.
    argument: &'a str,
    keywords: &'a str,
}

impl<'a> Call<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let name_length = text.find(|c: char| !c.is_ascii_alphabetic() && c != '.')?;
        if name_length == 0 {
            return None;
        }
        let (path, brackets) = text.split_at(name_length);
        let brackets = brackets.trim_start();
        let inside = match brackets.strip_prefix('(') {
            Some(rest) => rest.strip_suffix(')')?,
            None => brackets.strip_prefix('[')?.strip_suffix(']')?,
        };
        let (argument, keywords) =
            inside.split_at(start_of_keywords(inside).unwrap_or(inside.len()));
        Some(Self {
            name: path
                .trim_start_matches("numpy.")
                .trim_start_matches("torch."),
            brackets,
            argument: unquoted(argument),
            keywords,
        })
    }

    /// The notation of the argument, if the name is that of a known constructor.
    fn notation(&self) -> Result<Option<Notation>, HandError> {
        let notation = match self.name {
            "c" if self.brackets.starts_with('[') => {
                return Err(HandError::new(
                    "c[…] is Lean's notation for a cycle, which is not read; write cycles as (0 2)(1 3)",
                ));
            }
            "array" | "tensor" | "Perm" | "PermList" | "Word" | "Hand" | "c" => Notation::Row,
            "Cycles" => Notation::Cycles,
            "Cycle" => Notation::CyclesFromZero,
            "Permutation" => self.notation_of_permutation(),
            _ => return Ok(None),
        };
        Ok(Some(notation))
    }

    /// Both Sage and SymPy have a `Permutation`, and both take a row as a list. Sage takes cycles as
    /// tuples, or as a string of them. SymPy takes them as a list of lists, or as bare arguments; its
    /// older releases print a row as `Permutation[1, 3, 0, 2]`.
    fn notation_of_permutation(&self) -> Notation {
        let marks = self.argument.chars().filter(|c| !c.is_whitespace());
        let opening: String = marks.take(2).collect();
        if opening.starts_with('(') || opening == "[(" {
            return Notation::Cycles;
        }
        if opening == "[[" {
            return Notation::CyclesFromZero;
        }
        let is_row = opening.is_empty()
            || opening.starts_with(['[', '{'])
            || self.brackets.starts_with('[')
            || self.brackets.contains(['"', '\'']);
        if is_row {
            Notation::Row
        } else {
            Notation::CyclesFromZero
        }
    }

    /// The text that holds the cards.
    fn cards(&self, notation: Notation) -> Result<&'a str, HandError> {
        if self.argument.is_empty() {
            if !self.keywords.is_empty() && self.size()?.is_none() {
                return Err(HandError::not_a_card(self.keywords));
            }
            return Ok("[]");
        }
        if !closes_early(self.argument) {
            return Ok(self.argument);
        }
        // SymPy writes each further cycle as another call: `Permutation(0, 1)(2, 3)`.
        let is_chain = !self.brackets.contains(|c: char| c.is_ascii_alphabetic());
        if notation == Notation::CyclesFromZero && is_chain {
            return Ok(self.brackets);
        }
        Err(HandError::new(format!(
            "more follows its first {}, and one permutation is expected",
            self.name
        )))
    }

    /// The number of cards, if SymPy's keyword gives it.
    fn size(&self) -> Result<Option<usize>, HandError> {
        if self.name != "Permutation" {
            return Ok(None);
        }
        for keyword in self.keywords.split(',') {
            if let Some((name, value)) = keyword.split_once('=')
                && name.trim() == "size"
                && value.trim() != "None"
            {
                return match value.trim().parse() {
                    Ok(size) => Ok(Some(size)),
                    Err(_) => Err(HandError::new("its size is not a number of cards")),
                };
            }
        }
        Ok(None)
    }
}

/// Where the first argument of the form `name=value` begins.
fn start_of_keywords(arguments: &str) -> Option<usize> {
    let (before, _) = arguments.split_once('=')?;
    let before = before.trim_end();
    let cards = before.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
    let has_name = cards.len() < before.len();
    if has_name && (cards.is_empty() || cards.ends_with([',', ' '])) {
        Some(cards.len())
    } else {
        None
    }
}

/// Whether the argument of a call closes the call's own bracket and opens another, as it seems to do
/// in `Perm((0, 1)) * Perm((1, 0))`.
fn closes_early(argument: &str) -> bool {
    let mut depth = 0usize;
    for (at, byte) in argument.bytes().enumerate() {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth == 0 => return argument[at..].contains(['(', '[']),
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    false
}

/// Without quotes, a spreadsheet's `=`, or the punctuation that ends a cell, a statement or a sentence.
pub(crate) fn unquoted(text: &str) -> &str {
    let is_edge = |c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '`' | ',' | ';');
    let text = text.trim_start_matches(|c| is_edge(c) || c == '=');
    let text = text.trim_end_matches(is_edge);
    if text.ends_with("..") {
        return text;
    }
    text.strip_suffix('.').unwrap_or(text)
}

/// Without the label of Sage's words, or the prompt of IPython, Mathematica or PARI.
pub(crate) fn without_prompt(text: &str) -> &str {
    if let Some(rest) = text.strip_prefix("Out[")
        && let Some((_, rest)) = rest.split_once(']')
        && let Some(rest) = rest.strip_prefix([':', '='])
    {
        return rest;
    }
    if let Some(rest) = text.strip_prefix('%')
        && let Some((number, rest)) = rest.split_once(" = ")
        && number.parse::<u32>().is_ok()
    {
        return rest;
    }
    text.strip_prefix("word:").unwrap_or(text)
}

/// Without the value that FindStat gives after a permutation, as in `[1,3,2] => 1`.
fn without_statistic(text: &str) -> &str {
    if text.starts_with('[')
        && let Some((list, value)) = text.split_once("=>")
        && value.trim().parse::<i128>().is_ok()
    {
        return list.trim_end();
    }
    text
}
