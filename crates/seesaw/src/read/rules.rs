//! Records to rules.

use std::io::{self, Read};

use super::comments::is_error_cell;
use super::lines::{Line, Lines};
use super::notes::Notes;
use super::records;
use super::table::{Columns, CsvTable, Row, heading};
use super::titles::{MAX_TITLES, is_prose};
use crate::hand::error::quoted;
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

/// The rules of a file, with notes for the user on how it was read.
///
/// The file has a rule on each line, or is a table with a column `rule` and perhaps a column
/// `setting`. Encodings, comments, titles and tables are as in a [`HandFile`](super::HandFile).
///
/// ```
/// use seesaw_swap::read::RuleFile;
///
/// let file = RuleFile::read("My rules\nrule;setting\n123=321;adjacent\n".as_bytes())?;
/// assert_eq!(file.rules[0].to_string(), "123=321 adjacent");
/// assert_eq!(file.notes, [r#"line 1: "My rules" is taken for a title or a header"#]);
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleFile {
    /// The rules, in order. There is at least one.
    pub rules: Vec<Rule>,
    /// What was passed over, or has a second reading, though it may have been meant as a rule.
    pub notes: Vec<String>,
}

impl RuleFile {
    /// Reads the whole of `source`. The first bad line is an error.
    pub fn read(source: impl Read) -> Result<Self> {
        Self::read_within(source, u64::MAX)
    }

    /// Like [`Self::read`], but refuses rules that a survey could not hold in this many bytes.
    pub fn read_within(source: impl Read, memory: u64) -> Result<Self> {
        RuleReader::default().read(source, memory)
    }
}

/// What the records so far have shown.
#[derive(Default)]
struct RuleReader {
    table: Option<CsvTable<RuleColumns>>,
    /// The lines before the first rule that may be titles. Each has the error to give if it is not one.
    titles: Vec<(Line, Error)>,
    notes: Notes,
    rules: Vec<Rule>,
    patterns: usize,
    memory: u64,
}

impl RuleReader {
    fn read(mut self, source: impl Read, memory: u64) -> Result<RuleFile> {
        self.memory = memory;
        let unreadable = |error: io::Error| Error::Invalid(error.to_string());
        let mut bytes = Vec::new();
        let mut limited = source.take(MAX_FILE_BYTES + 1);
        limited.read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(Error::Limit(
                "a file of rules may be at most 16 MiB long".to_owned(),
            ));
        }
        let mut lines = Lines::of_file(bytes.as_slice()).map_err(unreadable)?;
        loop {
            let next = records::next(&mut lines, self.table.as_mut(), &mut self.notes);
            match next.map_err(unreadable)? {
                Some(record) => self.take(record)?,
                None => return self.finish(),
            }
        }
    }

    fn take(&mut self, record: Line) -> Result<()> {
        let parsed = match &mut self.table {
            Some(table) => {
                let row = table.row(&record.text);
                let parsed = table.columns.rule(&row);
                if let Ok(rule) = &parsed
                    && let Some(what) = table.columns.doubt(rule.as_ref(), &row, &record.text)
                {
                    self.notes.taken_for(record.number, &record.text, &what);
                }
                parsed
            }
            // A record that begins like a comment is a header, such as `#,rule`.
            None if record.text.trim_start().starts_with('#') => Err("it is no rule".to_owned()),
            None => parse(unquoted(without_comment(&record.text)), ""),
        };
        let error = match parsed {
            Ok(Some(rule)) => return self.push(record.number, rule),
            Ok(None) => return Ok(()),
            Err(fault) => Error::Invalid(format!("line {}: {fault}", record.number)),
        };
        // A header may come again, where files were joined.
        let table = CsvTable::headed(&record.text);
        let lone_heading = heading(without_comment(&record.text));
        if table.is_some() || RuleColumns::HEADINGS.contains(&lone_heading.as_str()) {
            self.table = table;
            self.pass_over_titles();
        } else if self.table.is_none() && self.rules.is_empty() && self.titles.len() < MAX_TITLES {
            self.titles.push((record, error));
        } else {
            self.require_worded_titles()?;
            return Err(error);
        }
        Ok(())
    }

    fn push(&mut self, line: usize, rule: Rule) -> Result<()> {
        self.require_worded_titles()?;
        self.pass_over_titles();
        for part in rule.parts() {
            self.patterns += part.patterns.len();
        }
        if self.patterns > MAX_PATTERNS {
            let limit = "a file of rules may hold a million patterns in all";
            return Err(Error::Limit(format!("line {line}: {limit}")));
        }
        let needs =
            self.patterns as u64 * BYTES_PER_PATTERN + self.rules.len() as u64 * BYTES_PER_RULE;
        if needs > self.memory {
            let what =
                format!("the rules up to line {line} fill the memory; a survey of twice as many");
            return Err(Error::outgrown(what, self.memory));
        }
        self.rules.push(rule);
        Ok(())
    }

    /// Fails if a line that is held as a title looks like a rule. Lines above a header are not checked.
    fn require_worded_titles(&self) -> Result<()> {
        for (title, error) in &self.titles {
            if may_be_misspelt_rule(&title.text) {
                return Err(error.clone());
            }
        }
        Ok(())
    }

    fn pass_over_titles(&mut self) {
        for (title, _) in self.titles.drain(..) {
            self.notes
                .taken_for(title.number, &title.text, "a title or a header");
        }
    }

    fn finish(self) -> Result<RuleFile> {
        // Nothing followed, so these were no titles.
        if let Some((_, error)) = self.titles.into_iter().next() {
            return Err(error);
        }
        if self.rules.is_empty() {
            return Err(Error::Invalid("there is no rule in it".to_owned()));
        }
        Ok(RuleFile {
            rules: self.rules,
            notes: self.notes.waiting,
        })
    }
}

/// Whether a line that is no rule may have been meant as one, as `knuht` and `knuth adjacnt` may.
fn may_be_misspelt_rule(text: &str) -> bool {
    // A title begins with a capital, and a rule's name does not.
    if text.starts_with(char::is_lowercase) || text.contains(['=', '\\']) || !is_prose(text) {
        return true;
    }
    let words = text
        .split([' ', ',', ';', '\t'])
        .filter(|word| !word.is_empty());
    match words.collect::<Vec<_>>()[..] {
        [first, .., last] => first.parse::<Rule>().is_ok() || last.parse::<Setting>().is_ok(),
        _ => true,
    }
}

/// Where the rule and its setting lie in each row.
struct RuleColumns {
    rule: usize,
    setting: Option<usize>,
    width: usize,
    /// Whether the header begins with `#`, so that it may have been a comment above a list.
    may_be_comment: bool,
}

impl Columns for RuleColumns {
    const HEADINGS: &[&str] = &["rule", "rules"];

    fn find(headings: &[String]) -> Option<Self> {
        let (last, others) = headings.split_last()?;
        let column = |names: &[&str]| {
            let mut headings = others
                .iter()
                .map(String::as_str)
                .chain([without_comment(last)]);
            headings.position(|heading| names.contains(&heading))
        };
        Some(Self {
            rule: column(Self::HEADINGS)?,
            setting: column(&["setting", "settings"]),
            width: headings.len(),
            may_be_comment: headings[0] == "#",
        })
    }

    fn is_sound(&self, row: &Row) -> bool {
        row.cell(self.rule)
            .trim_start_matches(['#', '%', '/'])
            .parse::<Rule>()
            .is_ok()
    }

    fn is_filled(&self, row: &Row) -> bool {
        let cell = row.cell(self.rule);
        if cell.is_empty() || cell.starts_with('#') {
            return false;
        }
        let label = row.cell(0).trim_start_matches('#');
        label.parse::<u64>().is_ok() || cell.contains('=') || self.is_sound(row)
    }
}

impl RuleColumns {
    /// Whether a row is a line of a list whose opening comment was taken for a header.
    fn is_listed(&self, row: &Row) -> bool {
        self.may_be_comment && row.cells.len() == 1
    }

    /// The cell that holds the rule.
    fn written<'a>(&self, row: &'a Row) -> &'a str {
        if self.is_listed(row) {
            row.cell(0)
        } else {
            row.cell(self.rule)
        }
    }

    /// The rule of a row, if its cell is not empty, or why the row does not fit the header.
    fn rule(&self, row: &Row) -> Result<Option<Rule>, String> {
        // A rule that is cut at a comma may still be a rule, so no cell may be left over.
        let cells = row.cells.len();
        let last_needed = self.rule.max(self.setting.unwrap_or(0));
        let is_short = cells <= last_needed && !self.is_listed(row);
        if cells > self.width || is_short {
            let advice = if cells > self.width {
                "; a rule with a comma needs quotes"
            } else {
                ""
            };
            return Err(format!(
                "the row has {cells} cells and the header has {}{advice}",
                self.width
            ));
        }
        let rule = unquoted(without_comment(self.written(row)));
        parse(rule, without_comment(row.optional_cell(self.setting)))
    }

    /// What a row is taken for, if it has no rule, or if another cell may have been meant as part of it.
    fn doubt(&self, rule: Option<&Rule>, row: &Row, line: &str) -> Option<String> {
        let Some(rule) = rule else {
            return Some("a row without a rule".to_owned());
        };
        if self.is_listed(row) {
            return None;
        }
        for (column, cell) in row.cells.iter().enumerate() {
            if self.setting.is_none()
                && let Some(setting) = setting_named_by(cell)
                && setting != rule.setting()
            {
                return Some(format!(
                    "{rule}; to make it {setting}, head that column \"setting\""
                ));
            }
            if column.abs_diff(self.rule) == 1 && cell.parse::<Rule>().is_ok() {
                let left = column.min(self.rule);
                let both = format!(
                    "{}{}{}",
                    &row.cells[left],
                    row.delimiter,
                    &row.cells[left + 1]
                );
                if line.contains(&both) && both.parse::<Rule>().is_ok() {
                    let both = quoted(&both);
                    return Some(format!(
                        "{rule} and another cell; as one rule, {both} needs its quotes"
                    ));
                }
            }
        }
        None
    }
}

/// The setting that a cell names, in any words that may follow a rule's patterns.
fn setting_named_by(cell: &str) -> Option<Setting> {
    if cell.contains('=') || !cell.contains(char::is_alphabetic) {
        return None;
    }
    let rule: Rule = format!("12=21 {cell}").parse().ok()?;
    Some(rule.setting())
}

/// The rule that `text` spells, if it is not empty. The `setting` may be empty, or may repeat the rule's.
fn parse(text: &str, setting: &str) -> Result<Option<Rule>, String> {
    if text.is_empty() {
        return Ok(None);
    }
    let mut parsed = text.parse::<Rule>();
    if let Ok(rule) = &parsed
        && !setting.is_empty()
        && setting.parse().ok() != Some(rule.setting())
    {
        parsed = format!("{text} {setting}").parse();
    }
    parsed.map(Some).map_err(|fault| fault.to_string())
}

/// No rule holds a `#`, so one begins a comment wherever it stands, unless it is a spreadsheet's error.
fn without_comment(text: &str) -> &str {
    match text.split_once('#') {
        Some((before, _)) if !is_error_cell(text) => before,
        _ => text,
    }
}

/// Without a cell's quotes, and the empty cells after them. After a bare rule a comma stays, since it
/// may mean that the rule goes on.
fn unquoted(text: &str) -> &str {
    let cell = text.trim_end_matches([',', ';', '\t', ' ']);
    let text = if cell.ends_with('"') { cell } else { text };
    text.trim().trim_matches(['"', '\''])
}
