//! Terms with no header: a list, which may be wrapped, or a b-file.

use std::io;

use itertools::Itertools;
use num_bigint::BigInt;

use super::numbers::{self, MAX_TERMS};
use super::sequence::GivenTerms;
use crate::read::contents::Role;
use crate::read::records::{Record, Records};
use crate::read::table::heading;

/// What programs write for a number that is missing.
const MISSING: [&str; 5] = ["na", "n/a", "nan", "none", "null"];

const SEVERAL_LISTS: &str = "there are several lists, where one list of terms is expected";
const AS_LIST: &str = "if every number is a term, choose --layout lines";

/// A record, with its numbers.
struct NumberLine {
    record: Record,
    numbers: Vec<BigInt>,
}

/// A title begins with a word, and has no run of numbers at its end.
pub(super) fn role_of(line: &str) -> Role {
    let words = line
        .split([' ', ',', ';', '\t', '"'])
        .filter(|word| !word.is_empty());
    let is_number = |word: &&str| numbers::number(word).is_ok();
    let begins_with_word = line
        .trim_start_matches([' ', '"'])
        .starts_with(char::is_alphabetic);
    let begins_with_number =
        !begins_with_word && words.clone().take(2).any(|word| is_number(&word));
    if begins_with_number || numbers::inside_list(line).is_some() {
        return Role::Data;
    }
    let last_numbers = words.rev().take_while(is_number).count();
    let is_equation = last_numbers == 1 && line.contains(") =");
    let is_missing = MISSING.contains(&heading(line).as_str());
    if !begins_with_word || last_numbers > 1 || is_equation || is_missing {
        Role::Doubtful
    } else {
        Role::Title
    }
}

/// The terms of one list.
pub(super) fn list(text: &str) -> Result<Vec<BigInt>, String> {
    let terms = numbers::inside_list(text).unwrap_or(text);
    if terms.contains(['[', '{']) {
        return Err(SEVERAL_LISTS.to_owned());
    }
    numbers::numbers_in(numbers::without_last_dots(terms))
}

/// The terms of all the records. With `is_list`, every number is a term.
pub(super) fn read(records: &mut Records, is_list: bool) -> io::Result<GivenTerms> {
    let rows = number_lines(records)?;
    let mut is_b_file = false;
    if !is_list && rows.len() > 1 {
        is_b_file = decide(&rows).map_err(|(line, fault)| records.lines.fault(line, fault))?;
    }
    let mut given = GivenTerms::default();
    for NumberLine { record, numbers } in rows {
        let taken = if is_b_file {
            take_pair(numbers, &mut given).map_err(|fault| format!("{fault}; {AS_LIST}"))
        } else {
            numbers
                .into_iter()
                .try_for_each(|term| given.push(None, term))
        };
        taken.map_err(|fault| records.lines.fault(record.line, fault))?;
    }
    Ok(given)
}

fn take_pair(numbers: Vec<BigInt>, given: &mut GivenTerms) -> Result<(), String> {
    match <[BigInt; 2]>::try_from(numbers) {
        Ok([n, term]) => given.push(Some(n), term),
        Err(_) => Err("a line of a b-file has n and then a(n)".to_owned()),
    }
}

/// The records that have numbers, up to a little more than the limit.
fn number_lines(records: &mut Records) -> io::Result<Vec<NumberLine>> {
    let mut rows = Vec::new();
    let mut count = 0;
    while count <= 2 * MAX_TERMS
        && let Some(mut record) = records.next()?
    {
        let has_brackets = numbers::inside_list(&record.text).is_some();
        // A list with a name or brackets takes in the lines that it was wrapped over.
        while has_brackets
            && let Some(next) = records.peek()?
            && numbers::inside_list(&next.text).is_none()
        {
            record.text.push('\n');
            record.text += &next.text;
            records.next()?;
            records.lines.require_short(record.text.len(), "the list")?;
        }
        let is_last = records.peek()?.is_none();
        let read = if has_brackets || is_last {
            list(&record.text)
        } else {
            numbers::numbers_in(&record.text)
        };
        let numbers = read.map_err(|fault| records.lines.fault(record.line, fault))?;
        // Only pairs of n and a(n) may have brackets on several lines.
        if has_brackets && numbers.len() != 2 && !(is_last && rows.is_empty()) {
            return Err(records.lines.fault(record.line, SEVERAL_LISTS));
        }
        count += numbers.len();
        if !numbers.is_empty() {
            rows.push(NumberLine { record, numbers });
        }
    }
    Ok(rows)
}

/// Whether two or more rows are a b-file or else a list. If that is in doubt, it gives the line and the doubt.
fn decide(rows: &[NumberLine]) -> Result<bool, (usize, String)> {
    let first = &rows[0];
    let counts_up = &first.numbers[0] + 1 == rows[1].numbers[0];
    let has_comma = |row: &NumberLine| row.record.text.trim_end().ends_with(',');
    // A comma carries a list on to its next line. A spreadsheet that pads its rows ends the last so too.
    let (last, others) = (&rows[rows.len() - 1], &rows[..rows.len() - 1]);
    if others.iter().all(has_comma) && !(has_comma(last) && counts_up) {
        let whole = rows.iter().map(|row| &row.record.text).join("\n");
        return list(&whole)
            .map(|_| false)
            .map_err(|fault| (first.record.line, fault));
    }

    let may_be_one_term = |row: &&NumberLine| numbers::has_thousands(&row.record.text);
    let is_pair =
        |row: &&NumberLine| row.numbers.len() == 2 && (counts_up || !may_be_one_term(row));
    let has_commas_alike = rows
        .iter()
        .all(|row| may_be_one_term(&row) && row.record.text.contains(','));
    // It is a b-file if half its lines have two numbers, so that a damaged line of one is an error.
    if !has_commas_alike && rows.iter().filter(is_pair).count() >= rows.len().div_ceil(2).max(2) {
        return Ok(true);
    }

    let width = first.numbers.len();
    let is_even = rows.iter().all(|row| row.numbers.len() == width);
    if width > 1 && (counts_up || is_even) && !has_commas_alike {
        let doubt = format!(
            "this may be a table of {width} columns, or a list with {width} terms on a line; \
             head two of the columns n and a(n), or choose --layout lines"
        );
        return Err((first.record.line, doubt));
    }
    if let Some(row) = rows.iter().find(may_be_one_term) {
        let doubt = numbers::one_or_several(&row.record.text);
        return Err((row.record.line, format!("{doubt}; {AS_LIST}")));
    }
    // A column of terms has a blank line for a missing one, unless it is double-spaced throughout.
    let mut after_gaps = rows[1..].iter().filter(|row| row.record.follows_blank);
    if width == 1
        && is_even
        && after_gaps.clone().count() < rows.len() - 1
        && let Some(row) = after_gaps.next()
    {
        let doubt = format!("this line is blank, which may be a gap or a missing term; {AS_LIST}");
        return Err((row.record.line - 1, doubt));
    }
    Ok(false)
}
