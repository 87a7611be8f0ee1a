//! Files of rules.

use std::io::Read;

use crate::{Error, Result, Rule};

/// The most bytes in a file of rules.
const MAX_FILE_BYTES: u64 = 16 << 20;
/// The most patterns in all its rules. A family names thousands in a few bytes.
const MAX_PATTERNS: usize = 1_000_000;
/// The most lines above a header.
const MAX_TITLES: usize = 100;

/// Reads a file of rules, one a line, in UTF-8 or UTF-16. Blank lines are skipped, and `#` begins a comment.
/// Quotes around a rule, and a heading `rule` with any titles above it, are what a spreadsheet adds, and are
/// ignored. In a table, such as a survey's CSV, the rules are those of the column `rule`, in the settings of
/// the column `setting` if there is one.
pub fn read_rules(file: impl Read) -> Result<Vec<Rule>> {
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Error::Invalid(error.to_string()))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(Error::Limit(format!(
            "a file of rules may be at most {} MiB long",
            MAX_FILE_BYTES >> 20
        )));
    }
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
    let lines = text
        .split(['\n', '\r'])
        .map(|line| line.split('#').next().unwrap_or(line));
    let written = lines
        .clone()
        .zip(1..)
        .filter(|(line, _)| !line.trim().is_empty());
    let mut top = written
        .take(MAX_TITLES + 1)
        .take_while(|(line, _)| unquoted(line).parse::<Rule>().is_err());
    let header = top.find_map(|(line, number)| Some((number, Table::headed(line)?)));
    let (passed, table) = header.map_or((0, None), |(number, table)| (number, Some(table)));

    let (mut rules, mut patterns) = (Vec::new(), 0);
    for (line, number) in lines.zip(1..).skip(passed) {
        let at_line = |fault: String| Error::Invalid(format!("line {number}: {fault}"));
        let [text, setting] = match &table {
            Some(table) if table.width > 1 => table.row(line).map_err(at_line)?,
            _ => [line.to_owned(), String::new()],
        };
        let text = unquoted(&text);
        if text.is_empty() || is_heading(text) {
            continue;
        }
        let rule = in_setting(text, setting.trim()).map_err(at_line)?;
        patterns += rule
            .parts()
            .iter()
            .map(|part| part.patterns.len())
            .sum::<usize>();
        if patterns > MAX_PATTERNS {
            return Err(Error::Limit(format!(
                "line {number}: a file of rules may hold a million patterns in all"
            )));
        }
        rules.push(rule);
    }
    if rules.is_empty() {
        Err(Error::Invalid("there is no rule in it".to_owned()))
    } else {
        Ok(rules)
    }
}

/// Without a cell's quotes, and the empty cells after it.
fn unquoted(text: &str) -> &str {
    let cell = text.trim_end_matches([',', ';', '\t', ' ']);
    // After a bare rule, a comma may mean that the rule goes on.
    let text = if cell.is_empty() || cell.ends_with('"') {
        cell
    } else {
        text
    };
    text.trim().trim_matches(['"', '\''])
}

fn is_heading(cell: &str) -> bool {
    ["rule", "rules"]
        .iter()
        .any(|heading| cell.trim().eq_ignore_ascii_case(heading))
}

/// The rule of a row whose `setting` may be empty, or may say again what the rule does.
fn in_setting(text: &str, setting: &str) -> Result<Rule, String> {
    match text.parse::<Rule>() {
        Ok(rule) if setting.is_empty() || setting.parse().ok() == Some(rule.setting()) => Ok(rule),
        Ok(_) => format!("{text} {setting}")
            .parse::<Rule>()
            .map_err(|fault| fault.to_string()),
        Err(fault) => Err(fault.to_string()),
    }
}

/// Where the rule and its setting lie in each row.
struct Table {
    delimiter: u8,
    width: usize,
    columns: [Option<usize>; 2],
}

impl Table {
    fn headed(header: &str) -> Option<Self> {
        b",;\t".iter().find_map(|&delimiter| {
            let headings = cells(header, delimiter);
            let rule = headings.iter().position(is_heading)?;
            let setting = headings
                .iter()
                .position(|heading| heading.trim().eq_ignore_ascii_case("setting"));
            Some(Self {
                delimiter,
                width: headings.len(),
                columns: [Some(rule), setting],
            })
        })
    }

    /// The cells of the rule and of the setting.
    fn row(&self, row: &str) -> Result<[String; 2], String> {
        let cells = cells(row, self.delimiter);
        // A rule that is cut at a comma may still be a rule, so every cell must be in its place.
        if !row.trim().is_empty() && cells.len() != self.width {
            return Err(format!(
                "the row has {} cells and the header has {}; a rule with a comma needs quotes",
                cells.len(),
                self.width
            ));
        }
        Ok(self.columns.map(|column| {
            column
                .and_then(|at| cells.get(at))
                .unwrap_or_default()
                .to_owned()
        }))
    }
}

fn cells(row: &str, delimiter: u8) -> csv::StringRecord {
    let mut reader = csv::ReaderBuilder::new();
    reader
        .has_headers(false)
        .delimiter(delimiter)
        .buffer_capacity(1024);
    reader
        .from_reader(row.as_bytes())
        .into_records()
        .next()
        .and_then(Result::ok)
        .unwrap_or_default()
}
