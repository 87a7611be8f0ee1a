//! Terms with no header: a list, which may be wrapped, or a b-file.

use std::io;

use num_bigint::BigInt;

use super::numbers::{self, MAX_TERMS};
use super::term::Term;
use crate::read::opening::Role;
use crate::read::records::Records;

/// The numbers of one record.
struct Row {
    line: usize,
    numbers: Vec<BigInt>,
    ends_with_comma: bool,
    /// Its text, if that could also be one number with marks between its thousands.
    as_one_term: Option<String>,
}

/// A title has words, and no run of numbers at its end.
pub(super) fn role_of(line: &str) -> Role {
    let words = line
        .split([' ', ',', ';', '\t'])
        .filter(|word| !word.is_empty());
    let is_number = |word: &&str| numbers::number(word.trim_matches('"')).is_ok();
    let begins_with_word = line
        .trim_start_matches([' ', '"'])
        .starts_with(char::is_alphabetic);
    if numbers::inside_list(line).is_some()
        || words.clone().take(2).any(|word| is_number(&word)) && !begins_with_word
    {
        Role::Data
    } else if !begins_with_word || words.rev().take_while(is_number).count() > 1 {
        Role::Doubtful
    } else {
        Role::Title
    }
}

/// The terms of one list.
pub(super) fn list(text: &str) -> Result<Vec<BigInt>, String> {
    let terms = numbers::inside_list(text).unwrap_or(text);
    if terms.contains(['[', '{']) {
        return Err("there are several lists, where one list of terms is expected".to_owned());
    }
    numbers::numbers_in(numbers::without_last_dots(terms))
}

/// The terms of all the records. With `is_list`, every number is a term.
pub(super) fn read(records: &mut Records, is_list: bool) -> io::Result<Vec<Term>> {
    let mut rows: Vec<Row> = Vec::new();
    let mut count = 0;
    while count <= 2 * MAX_TERMS
        && let Some(mut record) = records.next()?
    {
        // A list with a name or brackets is the whole file, however it was wrapped.
        let is_whole = rows.is_empty() && numbers::inside_list(&record.text).is_some();
        while is_whole && let Some(next) = records.next()? {
            record.text.push('\n');
            record.text += &next.text;
            records.lines.require_fit(record.text.len(), "the list")?;
        }
        let text = record.text.trim();
        let read = match records.peek()? {
            Some(_) => numbers::numbers_in(text),
            None => list(text),
        };
        let numbers = read.map_err(|fault| records.lines.fault(record.line, fault))?;
        count += numbers.len();
        if !numbers.is_empty() {
            rows.push(Row {
                line: record.line,
                numbers,
                ends_with_comma: text.ends_with(','),
                as_one_term: numbers::has_thousands(text).then(|| text.to_owned()),
            });
        }
    }
    if !is_list && !is_wrapped_list(&rows) {
        // A file is a b-file if half its lines have two numbers, so that a damaged line of one is an error.
        let pairs = rows.iter().filter(|row| {
            row.numbers.len() == 2 && (row.as_one_term.is_none() || counts_up(&rows))
        });
        if pairs.count() >= rows.len().div_ceil(2).max(2) {
            return rows.into_iter().map(|row| numbered(row, records)).collect();
        }
        require_no_other_reading(&rows, records)?;
    }
    Ok(rows
        .into_iter()
        .flat_map(|row| row.numbers)
        .map(Term::unnumbered)
        .collect())
}

/// Whether the first two rows begin with n and n + 1.
fn counts_up(rows: &[Row]) -> bool {
    matches!(rows, [first, second, ..] if &first.numbers[0] + 1 == second.numbers[0])
}

/// Whether a comma carries each row on to the next. A spreadsheet that pads its rows ends the last so too.
fn is_wrapped_list(rows: &[Row]) -> bool {
    let Some((last, others)) = rows.split_last() else {
        return true;
    };
    let is_padded = last.ends_with_comma && counts_up(rows);
    others.iter().all(|row| row.ends_with_comma) && !is_padded
}

fn numbered(row: Row, records: &Records) -> io::Result<Term> {
    let Ok([n, value]) = <[BigInt; 2]>::try_from(row.numbers) else {
        let fault = "a line of a b-file has n and then a(n); if every number is a term, choose --layout lines";
        return Err(records.lines.fault(row.line, fault));
    };
    Ok(Term {
        place: Some((row.line, n)),
        value,
    })
}

/// Refuses rows of terms that may be a table, or that may each be one term.
fn require_no_other_reading(rows: &[Row], records: &Records) -> io::Result<()> {
    for row in rows {
        if let Some(text) = &row.as_one_term {
            return Err(records.lines.fault(row.line, numbers::one_or_several(text)));
        }
    }
    let width = rows[0].numbers.len();
    if width > 1 && (counts_up(rows) || rows.iter().all(|row| row.numbers.len() == width)) {
        let fault = format!(
            "this may be a table of {width} columns, or a list with {width} terms on a line; \
             head two of the columns n and a(n), or choose --layout lines"
        );
        return Err(records.lines.fault(rows[0].line, fault));
    }
    Ok(())
}
