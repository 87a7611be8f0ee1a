//! Files of rules.

use std::io::{self, Read};

use super::contents::{Contents, Role};
use super::labels::after_label;
use super::layout::Layout;
use super::lines::Lines;
use super::opening;
use super::records::{Record, Records, before_comment};
use super::row::Row;
use super::rule_cells::{JOINS, RULE_HEADINGS, RuleCells, rule_of};
use super::table::{Header, Table};
use crate::rule::Setting;
use crate::{Error, Result, Rule};

/// The most bytes in a file of rules.
const MAX_FILE_BYTES: u64 = 16 << 20;
/// The most patterns in all its rules. A family names thousands in a few bytes.
const MAX_PATTERNS: usize = 1_000_000;
/// About what a survey keeps for a pattern: the pattern, its image under a symmetry, and its text.
const BYTES_PER_PATTERN: u64 = 200;
/// About what it keeps for a rule besides, with the rule's row.
const BYTES_PER_RULE: u64 = 2000;

const RULES: Contents = Contents {
    headings: RULE_HEADINGS,
    role_of,
    is_value: |text| text.parse::<Rule>().is_ok(),
};

/// The rules of a file, with notes for the user on how it was read.
///
/// The file has a rule on each line, or is a table with a column `rule` and perhaps a column
/// `setting`. Encodings, comments, titles and tables are as in a [`HandFile`](super::HandFile).
///
/// ```
/// use seesaw_swap::read::RuleFile;
///
/// let file = RuleFile::read("My rules\nrule;setting\n123=321;adjacent\n".as_bytes(), None, u64::MAX)?;
/// assert_eq!(file.rules[0].to_string(), "123=321 adjacent");
/// assert_eq!(file.notes, [r#"line 1: "My rules" is taken for a title or a header"#]);
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleFile {
    /// The rules, in order. There is at least one.
    pub rules: Vec<Rule>,
    /// The titles that were passed over.
    pub notes: Vec<String>,
}

impl RuleFile {
    /// Reads the whole of `source`, in this layout if one is named. The first bad line is an error, and so
    /// are rules that a survey could not hold in `memory` bytes.
    pub fn read(source: impl Read, layout: Option<Layout>, memory: u64) -> Result<Self> {
        let mut bytes = Vec::new();
        source
            .take(MAX_FILE_BYTES + 1)
            .read_to_end(&mut bytes)
            .map_err(unreadable)?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(Error::Limit(
                "a file of rules may be at most 16 MiB long".to_owned(),
            ));
        }
        if let Some(Layout::Json | Layout::Game) = layout {
            return Err(Error::Invalid(
                "rules are laid out as lines or as a table".to_owned(),
            ));
        }
        let mut records = Records::new(
            Lines::of_file(&bytes[..]).map_err(unreadable)?,
            is_numbered_rule,
        );
        let mut table =
            opening::open(&mut records, layout, RULES, RuleColumns::find).map_err(unreadable)?;
        let mut rules = Vec::new();
        let mut patterns = 0;
        while let Some((line, rule)) = next_rule(&mut records, &mut table).map_err(unreadable)? {
            for part in rule.parts() {
                patterns += part.patterns.len();
            }
            if patterns > MAX_PATTERNS {
                let limit = "a file of rules may hold a million patterns in all";
                return Err(Error::Limit(format!("line {line}: {limit}")));
            }
            if patterns as u64 * BYTES_PER_PATTERN + rules.len() as u64 * BYTES_PER_RULE > memory {
                let what = format!(
                    "the rules up to line {line} fill the memory; a survey of twice as many"
                );
                return Err(Error::outgrown(what, memory));
            }
            rules.push(rule);
        }
        if rules.is_empty() {
            return Err(Error::Invalid("there is no rule in it".to_owned()));
        }
        let notes = records.notes;
        Ok(Self { rules, notes })
    }
}

fn unreadable(error: io::Error) -> Error {
    Error::Invalid(error.to_string())
}

/// The next rule, with the number of its line.
fn next_rule(
    records: &mut Records,
    table: &mut Option<(Table, RuleColumns)>,
) -> io::Result<Option<(usize, Rule)>> {
    let Some((table, columns)) = table else {
        let Some(Record { line, text, .. }) = records.next()? else {
            return Ok(None);
        };
        let rule = rule_on(&text).map_err(|fault| records.lines.fault(line, fault))?;
        return Ok(Some((line, rule)));
    };
    while let Some(row) = table.next_row(records)? {
        let rule = columns.rule(&row);
        if let Some(rule) = rule.map_err(|fault| records.lines.fault(row.line, fault))? {
            return Ok(Some((row.line, rule)));
        }
    }
    match &columns.missing_setting {
        Some((line, fault)) if columns.has_settings => Err(records.lines.fault(*line, fault)),
        _ => Ok(None),
    }
}

/// The rule on a line outside a table, which a spreadsheet may have quoted and padded with empty cells.
fn rule_on(line: &str) -> Result<Rule, String> {
    let line = after_label(line).unwrap_or(line);
    // After a bare rule a comma stays, since it may mean that the rule goes on.
    let cell = line.trim_end_matches([',', ';', '\t', ' ']);
    let text = if cell.ends_with('"') { cell } else { line };
    let parsed = text.trim().trim_matches(['"', '\'']).parse::<Rule>();
    parsed.map_err(|fault| fault.to_string())
}

fn is_numbered_rule(line: &str) -> bool {
    after_label(line).is_some() && (line.contains(JOINS) || rule_on(line).is_ok())
}

/// A title begins with a capital and has several words. Any other line may be a misspelt rule.
fn role_of(line: &str) -> Role {
    if rule_on(line).is_ok() {
        return Role::Data;
    }
    let words: Vec<&str> = line
        .split([' ', ',', ';', '\t', '"'])
        .filter(|word| !word.is_empty())
        .collect();
    match words[..] {
        [first, .., last]
            if first
                .starts_with(|c: char| c.is_uppercase() || c == char::REPLACEMENT_CHARACTER)
                && !line.contains(['=', '~', '\\'])
                && first.parse::<Rule>().is_err()
                && last.parse::<Setting>().is_err() =>
        {
            Role::Title
        }
        _ => Role::Doubtful,
    }
}

#[derive(Default)]
struct RuleColumns {
    cells: RuleCells,
    /// The number of headings.
    width: usize,
    /// Whether a row has had a setting.
    has_settings: bool,
    /// The first line whose setting is missing, with the fault that this is if any other row has one.
    missing_setting: Option<(usize, String)>,
}

impl RuleColumns {
    fn find(header: &Header) -> Result<Option<Self>, String> {
        let cells = RuleCells::find(&header.headings)?;
        if cells.rule.is_none() {
            return Ok(None);
        }
        let width = header.headings.len();
        Ok(Some(Self {
            cells,
            width,
            ..Self::default()
        }))
    }

    /// The rule of a row, unless its cell is empty.
    fn rule(&mut self, row: &Row) -> Result<Option<Rule>, String> {
        // A rule that is cut at a comma may still be a rule, so no cell may be left over.
        row.require_fit(self.width)?;
        let mut needed = [self.cells.rule, self.cells.setting].into_iter().flatten();
        if needed.any(|column| column >= row.cells.len()) {
            return Err(format!(
                "the row has {} cells and the header has {}",
                row.cells.len(),
                self.width
            ));
        }
        let text = before_comment(row.cell(self.cells.rule));
        if text.is_empty() {
            return Ok(None);
        }
        self.cells.require_one_reading(row)?;
        self.has_settings |= !row.cell(self.cells.setting).is_empty();
        if let Err(fault) = self.cells.require_setting(row) {
            self.missing_setting.get_or_insert((row.line, fault));
        }
        rule_of(text, row.cell(self.cells.setting)).map(Some)
    }
}
