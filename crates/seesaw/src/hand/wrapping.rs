//! Taking off what programs and word processors put round a permutation.

use std::borrow::Cow;

use super::Notation;

/// What is left when the wrapping is off, and what the wrapping said about it.
pub(crate) struct Bare<'a> {
    pub(crate) text: &'a str,
    pub(crate) notation: Option<Notation>,
    /// SymPy's `size=`.
    pub(crate) size: Option<usize>,
}

/// The same text in plain ASCII punctuation, without LaTeX's spacing or NumPy's scalar types.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    if text
        .bytes()
        .all(|byte| byte.is_ascii() && !matches!(byte, b'\\' | b'$' | b'.'))
    {
        return Cow::Borrowed(text);
    }
    let mut text: String = text.chars().filter_map(plain_char).collect();
    if text.contains('\\') {
        for (command, meaning) in [
            (r"\left", ""),
            (r"\right", ""),
            (r"\;", " "),
            (r"\,", " "),
            (r"\ ", " "),
            (r"\{", "{"),
            (r"\}", "}"),
        ] {
            text = text.replace(command, meaning);
        }
    }
    let mut pieces = text.split("np.");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let scalar = piece
            .split_once('(')
            .filter(|(name, _)| name.contains("int") || name.contains("float"));
        match scalar.and_then(|(_, rest)| rest.split_once(')')) {
            Some((number, rest)) => plain.extend([number, rest]),
            None => plain.push_str(piece),
        }
    }
    Cow::Owned(plain)
}

fn plain_char(c: char) -> Option<char> {
    Some(match c {
        '$' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0f}' => return None,
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        '⟨' => '[',
        '⟩' => ']',
        '、' => ',',
        '♠'..='♧' => ' ',
        // The full-width forms of ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0)?,
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// Takes off quotes, a prompt and a constructor, as in `Out[3]: array([3, 1, 2], dtype=int8)`.
pub(crate) fn bare(text: &str) -> Bare<'_> {
    let text = unquoted(without_prompt(unquoted(text)));
    let unwrapped = |text, notation| Bare {
        text,
        notation,
        size: None,
    };
    if text == "ε" {
        return unwrapped("[]", None);
    }
    let (name, call) = text.split_at(
        text.find(|c: char| !c.is_ascii_alphabetic() && c != '.')
            .unwrap_or(0),
    );
    let inside = |open, close| call.trim_start().strip_prefix(open)?.strip_suffix(close);
    let Some(arguments) = inside('(', ')').or_else(|| inside('[', ']')) else {
        return unwrapped(text, None);
    };

    let keywords = ["dtype=", "shape=", "size="]
        .iter()
        .filter_map(|keyword| arguments.find(keyword))
        .min();
    let (argument, keywords) = arguments.split_at(keywords.unwrap_or(arguments.len()));
    let argument = unquoted(argument);
    let opening: String = argument
        .chars()
        .filter(|c| !c.is_whitespace())
        .take(2)
        .collect();
    match name.trim_start_matches("numpy.") {
        "array" | "tensor" | "Perm" | "PermList" | "Word" | "Hand" | "c" => unwrapped(
            if argument.is_empty() { "[]" } else { argument },
            Some(Notation::Row),
        ),
        "Cycles" => unwrapped(argument, Some(Notation::Cycles)),
        // Sage takes cycles as a string or as tuples, and both Sage and SymPy take a row as a list.
        "Permutation" if opening.starts_with('(') || opening == "[(" => {
            unwrapped(argument, Some(Notation::Cycles))
        }
        "Permutation" if opening.starts_with('[') => Bare {
            text: argument,
            notation: Some(if opening == "[[" {
                Notation::CyclesFromZero
            } else {
                Notation::Row
            }),
            size: keywords
                .strip_prefix("size=")
                .and_then(|size| size.trim().parse().ok()),
        },
        "Permutation" if call == "()" => unwrapped("[]", Some(Notation::Row)),
        "Permutation" if call.contains(['"', '\'']) => unwrapped(argument, Some(Notation::Row)),
        "Permutation" | "Cycle" => unwrapped(call, Some(Notation::CyclesFromZero)),
        _ => unwrapped(text, None),
    }
}

/// Without quotes, a spreadsheet's `=`, or the punctuation that ends a cell, a statement or a sentence.
fn unquoted(text: &str) -> &str {
    let edge = |c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '`' | ',' | ';');
    let text = text
        .trim_start_matches(|c| edge(c) || c == '=')
        .trim_end_matches(edge);
    text.strip_suffix('.')
        .filter(|rest| !rest.ends_with('.'))
        .unwrap_or(text)
}

/// Without the label of Sage's words, or the prompt of IPython or Mathematica.
pub(crate) fn without_prompt(text: &str) -> &str {
    let after_number = || {
        text.strip_prefix("Out[")?
            .split_once(']')?
            .1
            .strip_prefix([':', '='])
    };
    text.strip_prefix("word:")
        .or_else(after_number)
        .unwrap_or(text)
}
