//! Finding where the comment of a line begins, and which brackets and quotes are left open before it.

/// What a spreadsheet saves for a formula that failed.
const ERROR_CELLS: [&str; 7] = [
    "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
];

/// What is still open at the end of the text that has been scanned.
#[derive(Default)]
pub(super) struct Scanner {
    pub(super) open_brackets: isize,
    pub(super) in_quotes: bool,
}

impl Scanner {
    /// Reads on through a line, and splits it into its text and its comment, which may be empty.
    pub(super) fn scan<'a>(&mut self, line: &'a str) -> (&'a str, &'a str) {
        // The last byte that was not a space.
        let mut previous = None;
        for (at, byte) in line.bytes().enumerate() {
            match byte {
                b' ' => continue,
                b'"' if line[..at].ends_with('\\') => {}
                b'"' if self.in_quotes => self.in_quotes = false,
                // In the middle of a cell, as in 5" cards, a quote opens nothing.
                b'"' => {
                    self.in_quotes = previous.is_none_or(|byte| b",;\t|\"([{:=".contains(&byte))
                }
                _ if self.in_quotes => {}
                b'(' | b'[' | b'{' => self.open_brackets += 1,
                b')' | b']' | b'}' => self.open_brackets -= 1,
                b'%' if previous.is_none() => return line.split_at(at),
                b'#' | b'/' if starts_comment(&line[..at], &line[at..]) => {
                    return line.split_at(at);
                }
                _ => {}
            }
            previous = Some(byte);
        }
        (line, "")
    }

    pub(super) fn is_open(&self) -> bool {
        self.in_quotes || self.open_brackets > 0
    }
}

/// Whether `rest` is a comment. A `#` that begins a cell, as in `1,#2`, is data.
fn starts_comment(before: &str, rest: &str) -> bool {
    let after_card_or_space =
        before.is_empty() || before.ends_with(|c: char| c == ' ' || c.is_ascii_digit());
    let after_tab = before.ends_with('\t');
    let Some(words) = rest.strip_prefix('#') else {
        return rest.starts_with("//") && (after_card_or_space || after_tab);
    };
    let before_space = words.is_empty() || words.starts_with([' ', '\t']);
    !is_error_cell(rest) && (after_card_or_space || after_tab && before_space)
}

/// Whether text begins with a spreadsheet's error, which is data and no comment.
pub(super) fn is_error_cell(text: &str) -> bool {
    ERROR_CELLS.iter().any(|error| text.starts_with(error))
}
