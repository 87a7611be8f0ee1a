//! A rule and its setting in the cells of a row, whether in a table of rules or of hands.

use super::row::Row;
use super::table::column_headed;
use crate::Rule;
use crate::hand::error::quoted;
use crate::rule::Setting;

pub(super) const RULE_HEADINGS: &[&str] = &[
    "rule",
    "rules",
    "relation",
    "relations",
    "rule name",
    "rule used",
];
const SETTING_HEADINGS: &[&str] = &["setting", "settings"];

/// Words that are no setting, with the one that each may be meant for.
const NEAR_SETTINGS: [(&str, Setting); 3] = [
    ("adj", Setting::Adjacent),
    ("contiguous", Setting::Adjacent),
    ("doubly", Setting::DoublyAdjacent),
];

/// Every part of a rule has one of these, and few other cells do.
pub(super) const JOINS: [char; 11] = ['=', '~', '<', '↔', '⟷', '⇔', '≡', '∼', '\\', '{', '('];

/// Where the rule and its setting lie in each row, if anywhere.
#[derive(Default)]
pub(super) struct RuleCells {
    pub(super) rule: Option<usize>,
    pub(super) setting: Option<usize>,
    /// A column that a setting heads, as in `rule,adjacent`.
    headed_by_setting: Option<(usize, Setting)>,
}

impl RuleCells {
    pub(super) fn find(headings: &[String]) -> Result<Self, String> {
        Ok(Self {
            rule: column_headed(RULE_HEADINGS, headings)?,
            setting: column_headed(SETTING_HEADINGS, headings)?,
            headed_by_setting: find_setting(headings.iter().map(String::as_str)),
        })
    }

    /// Refuses a row in which another cell may be the rule, its setting, or the rest of it.
    pub(super) fn require_one_reading(&self, row: &Row) -> Result<(), String> {
        if self.setting.is_none() {
            self.require_no_stray_setting(row)?;
        }
        let Some(column) = self.rule else {
            let is_rule = |cell: &&str| cell.contains('=') && cell.parse::<Rule>().is_ok();
            return match row.cells.iter().find(is_rule) {
                None => Ok(()),
                Some(cell) => Err(format!(
                    "the rule may be the see-saw rule or {}; head its column \"rule\", or pass --rule",
                    quoted(cell)
                )),
            };
        };
        for left in [column.saturating_sub(1), column] {
            let cells = [row.cell(left), row.cell(left + 1)];
            if cells.iter().all(|cell| cell.contains(JOINS))
                && let both = cells.join(&row.delimiter.to_string())
                && row.is_unquoted(left..left + 2)
                && both.parse::<Rule>().is_ok()
            {
                return Err(format!(
                    "the rule may be {} or only {}; put it in quotes",
                    quoted(&both),
                    quoted(row.cell(column))
                ));
            }
        }
        Ok(())
    }

    fn require_no_stray_setting(&self, row: &Row) -> Result<(), String> {
        let text = row.cell(self.rule);
        if let Some((column, setting)) = find_setting(row.cells.iter()).or(self.headed_by_setting)
            && let (Ok(rule), Ok(other)) = (rule_of(text, ""), rule_of(text, setting.name()))
            && rule != other
        {
            return Err(format!(
                "the rule may be {rule}, or {other}; head column {} \"setting\" and name it there, \
                 or end the rule with its setting",
                column + 1
            ));
        }
        Ok(())
    }

    /// Refuses a row that leaves the column of settings empty, where only the default would fill it.
    pub(super) fn require_setting(&self, row: &Row) -> Result<(), String> {
        let text = row.cell(self.rule);
        if self.setting.is_some()
            && row.cell(self.setting).is_empty()
            && Rule::has_default_setting(text)
        {
            return Err(format!(
                "the setting of {} is empty, which may mean anywhere or the same as in another row; fill it in",
                quoted(text)
            ));
        }
        Ok(())
    }
}

/// The rule that `text` spells, or else the see-saw rule. The `setting` may be empty, or repeat the rule's.
pub(super) fn rule_of(text: &str, setting: &str) -> Result<Rule, String> {
    let text = if text.is_empty() { "seesaw" } else { text };
    let mut parsed = text.parse::<Rule>();
    if !setting.is_empty() {
        let Some(named) = setting_in(setting) else {
            return Err(format!(
                "{} is not a setting; those are {}",
                quoted(setting),
                Setting::choices()
            ));
        };
        if parsed.as_ref().ok().map(Rule::setting) != Some(named) {
            parsed = format!("{text} {named}").parse();
        }
    }
    parsed.map_err(|fault| fault.to_string())
}

/// The first cell that may name a setting other than the default, with that setting.
fn find_setting<'a>(cells: impl Iterator<Item = &'a str>) -> Option<(usize, Setting)> {
    for (column, cell) in cells.enumerate() {
        let near = NEAR_SETTINGS
            .iter()
            .find(|(word, _)| cell.eq_ignore_ascii_case(word));
        match setting_in(cell).or(near.map(|&(_, setting)| setting)) {
            None | Some(Setting::Anywhere) => {}
            Some(setting) => return Some((column, setting)),
        }
    }
    None
}

pub(super) fn setting_in(cell: &str) -> Option<Setting> {
    // This is asked of every cell of a long table, and most are numbers or short words.
    if cell.len() < "dashes".len() || cell.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    Setting::called(cell.trim_matches([' ', '(', ')']))
}
