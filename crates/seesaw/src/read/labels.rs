//! The labels that people put before the items of a list: `1.`, `2)`, `(c)`, `#4`, `Hand 5:` and bullets.

/// The rest of a line that begins with a label.
pub(super) fn after_label(line: &str) -> Option<&str> {
    let (label, rest) = without_noun(line.trim()).split_once(char::is_whitespace)?;
    let rest = rest.trim_start();
    // `(1) (2 3)` is cycles, and `3. 1. 2.` is a row as NumPy prints it.
    let is_cycles = label.starts_with('(') && rest.starts_with('(');
    let is_decimal = |word: &str| word.len() <= 3 && word.ends_with('.');
    if is_label(label) && !is_cycles && !line.split_whitespace().all(is_decimal) {
        Some(rest)
    } else {
        None
    }
}

fn without_noun(line: &str) -> &str {
    match line.split_once(' ') {
        Some((word, rest)) if word.eq_ignore_ascii_case("hand") => rest.trim_start(),
        _ => line,
    }
}

fn is_label(word: &str) -> bool {
    if ["-", "*", "•", "–"].contains(&word) {
        return true;
    }
    let name = match word.strip_prefix('#') {
        Some(numbered) => numbered.trim_end_matches(['.', ')', ':', ',']),
        None => word
            .trim_start_matches('(')
            .trim_end_matches(['.', ')', ':']),
    };
    // A lone opening bracket begins a row or a cycle, as in `(3 1 2)`.
    let has_punctuation = word.starts_with('#') || !word.ends_with(name);
    let is_number = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit());
    let is_letter = name.len() == 1 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    has_punctuation && (is_number || is_letter && !word.starts_with('#'))
}
