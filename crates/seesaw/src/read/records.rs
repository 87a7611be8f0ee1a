//! Lines to records: comments and blank lines go, and what runs over several lines is joined.

use std::collections::VecDeque;
use std::io;

use super::limits::MAX_PIECES;
use super::lines::{Line, Lines, invalid, is_blank};
use crate::hand::wrapping::without_prompt;

/// What a spreadsheet saves for a formula that failed. It is data, and no comment.
const ERROR_CELLS: [&str; 7] = [
    "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
];

/// A line, or several that belong together, joined by line feeds.
pub(super) struct Record {
    /// The number of the first line.
    pub(super) line: usize,
    pub(super) text: String,
    /// The comment at the end of the first line, with its mark.
    pub(super) comment: String,
    pub(super) follows_blank: bool,
}

/// The records of a file.
pub(super) struct Records<'a> {
    pub(super) lines: Lines<'a>,
    /// The titles and the header, which come again where files were joined.
    pub(super) titles: Vec<String>,
    /// The lines above the data that hold for all of it, such as `Rule: knuth`.
    pub(super) captions: Vec<String>,
    /// The notes for the user that have not been asked for yet.
    pub(super) notes: Vec<String>,
    /// Whether a line that begins with `#` is an item of a numbered list, and so no comment.
    is_numbered: fn(&str) -> bool,
    put_back: VecDeque<Record>,
    /// The last line that has been searched for a closing bracket.
    searched_to: usize,
}

impl<'a> Records<'a> {
    pub(super) fn new(lines: Lines<'a>, is_numbered: fn(&str) -> bool) -> Self {
        Self {
            lines,
            titles: Vec::new(),
            captions: Vec::new(),
            notes: Vec::new(),
            is_numbered,
            put_back: VecDeque::new(),
            searched_to: 0,
        }
    }

    /// Whether the next record may have to be waited for.
    pub(super) fn may_wait(&self) -> bool {
        self.put_back.is_empty() && self.lines.may_wait()
    }

    /// Makes `record` the next one.
    pub(super) fn put_back(&mut self, record: Record) {
        self.put_back.push_front(record);
    }

    /// The next record, which stays to be read.
    pub(super) fn peek(&mut self) -> io::Result<Option<&Record>> {
        if let Some(record) = self.next()? {
            self.put_back(record);
        }
        Ok(self.put_back.front())
    }

    pub(super) fn next(&mut self) -> io::Result<Option<Record>> {
        if let Some(record) = self.put_back.pop_front() {
            return Ok(Some(record));
        }
        while let Some(line) = self.lines.next()? {
            if let Some(record) = self.beginning_on(line)?
                && !self.titles.contains(&record.text)
            {
                return Ok(Some(record));
            }
        }
        Ok(None)
    }

    /// The record that begins on `line`, unless the line is blank or a comment.
    pub(super) fn beginning_on(&mut self, mut line: Line) -> io::Result<Option<Record>> {
        self.join_continued(&mut line)?;
        let is_numbered = line.text.trim_start().starts_with('#') && (self.is_numbered)(&line.text);
        let comments_from = match line.text.find('#') {
            Some(mark) if is_numbered => mark + 1,
            _ => 0,
        };
        let (length, open_brackets) = scan(&line.text, comments_from);
        let comment = line.text.split_off(length);
        // A notebook puts its prompt on a line of its own above a wrapped list.
        if is_blank(without_prompt(&line.text)) {
            return Ok(None);
        }
        if open_brackets > 0 {
            self.join_wrapped(&mut line, open_brackets)?;
        }
        Ok(Some(Record {
            line: line.number,
            text: line.text,
            comment,
            follows_blank: line.follows_blank,
        }))
    }

    /// Joins the lines that GAP, Maple and bc continue with a backslash, even in the middle of a number.
    fn join_continued(&mut self, line: &mut Line) -> io::Result<()> {
        let may_be_cut = |c: char| c.is_ascii_digit() || "()[], -".contains(c);
        let mut start = 0;
        while let Some(piece) = line.text[start..].strip_suffix('\\')
            && piece.ends_with(may_be_cut)
            && before_comment(piece) == piece
            && let Some(next) = self.lines.next()?
        {
            line.text.pop();
            start = line.text.len();
            line.text.push_str(&next.text);
            self.lines
                .require_short(line.text.len(), format_args!("line {}", line.number))?;
        }
        Ok(())
    }

    /// Joins lines to `first` until its brackets are closed. If they never are, the lines go back, so that
    /// one missing bracket costs one line.
    fn join_wrapped(&mut self, first: &mut Line, mut open_brackets: isize) -> io::Result<()> {
        // Searching the lines that went back again, from each one of them, would take quadratic time.
        if first.number <= self.searched_to {
            return Ok(());
        }
        let what = format!("the list on line {}", first.number);
        let own_length = first.text.len();
        let mut taken = Vec::new();
        let mut goes_on = true;
        while goes_on && open_brackets > 0 {
            let Some(mut line) = self.lines.next()? else {
                break;
            };
            self.join_continued(&mut line)?;
            // Programs indent what they wrap, or break it after a comma.
            let is_indented = |c: char| c.is_whitespace() || ")]}".contains(c);
            goes_on = line.text.chars().next().is_none_or(is_indented)
                || first.text.trim_end().ends_with([',', '[', '{']);
            if goes_on {
                let (length, opened) = scan(&line.text, 0);
                open_brackets += opened;
                first.text.push('\n');
                first.text.push_str(&line.text[..length]);
                self.searched_to = line.number;
            }
            taken.push(line);
            // Each line is kept by itself too, in case it must go back.
            self.lines
                .require_short(first.text.len() + taken.len() * size_of::<Line>(), &what)?;
            if taken.len() > MAX_PIECES {
                return Err(invalid(format!(
                    "{what} is longer than the limit of 20 million lines"
                )));
            }
        }
        if open_brackets > 0 {
            first.text.truncate(own_length);
            self.lines.put_back(taken);
        }
        Ok(())
    }
}

/// A line without its comment.
pub(super) fn before_comment(line: &str) -> &str {
    let (length, _) = scan(line, 0);
    &line[..length]
}

/// Where the comment of a line begins, from `start` on, and how many brackets are left open before it.
fn scan(line: &str, start: usize) -> (usize, isize) {
    let mut open_brackets = 0;
    let mut in_quotes = false;
    for (at, byte) in line.bytes().enumerate().skip(start) {
        match byte {
            b'"' if !line[..at].ends_with('\\') => in_quotes = !in_quotes,
            _ if in_quotes => {}
            b'(' | b'[' | b'{' => open_brackets += 1,
            b')' | b']' | b'}' => open_brackets -= 1,
            b'#' | b'/' | b'%' if starts_comment(&line[..at], &line[at..]) => {
                return (at, open_brackets);
            }
            _ => {}
        }
    }
    (line.len(), open_brackets)
}

/// Whether `rest` is a comment. A `#` that begins a cell, as in `1,#2`, is data.
fn starts_comment(before: &str, rest: &str) -> bool {
    if rest.starts_with('%') {
        return before.trim_end().is_empty() && without_prompt(rest) == rest;
    }
    let begins_cell = before.ends_with([',', ';', '|', '\t']);
    let is_set_off =
        before.ends_with('\t') && (rest == "#" || rest.starts_with("# ") || rest.starts_with("//"));
    let has_mark = rest.starts_with('#') || rest.starts_with("//") && !before.ends_with(':');
    let is_error = ERROR_CELLS.iter().any(|error| rest.starts_with(error));
    has_mark && !is_error && (!begins_cell || is_set_off)
}
