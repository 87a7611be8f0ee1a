//! A rule and its setting in the cells of a row, whether in a table of rules or of hands.

use super::row::Row;
use super::table::column_headed;
use crate::Rule;
use crate::hand::error::quoted;
use crate::rule::Setting;

pub(super) const RULE_HEADINGS: &[&str] = &["rule", "rules", "relation", "relations"];
pub(super) const SETTING_HEADINGS: &[&str] = &["setting", "settings"];

/// Every part of a rule has one of these, and few other cells do.
const JOINS: [char; 11] = ['=', '~', '<', '↔', '⟷', '⇔', '≡', '∼', '\\', '{', '('];

/// Where the rule and its setting lie in each row, if anywhere.
#[derive(Default)]
pub(super) struct RuleCells {
    pub(super) rule: Option<usize>,
    pub(super) setting: Option<usize>,
}

impl RuleCells {
    pub(super) fn find(headings: &[String]) -> Result<Self, String> {
        Ok(Self {
            rule: column_headed(RULE_HEADINGS, headings)?,
            setting: column_headed(SETTING_HEADINGS, headings)?,
        })
    }

    /// Refuses a row in which another cell may be the rule's setting, or the rest of the rule.
    pub(super) fn require_one_reading(&self, row: &Row) -> Result<(), String> {
        let text = row.cell(self.rule);
        if self.setting.is_none()
            && let Some(column) = row.cells.iter().position(|cell| setting_in(cell).is_some())
            && let (Ok(rule), Ok(other)) = (rule_of(text, ""), rule_of(text, row.cell(column)))
            && rule != other
        {
            return Err(format!(
                "the rule may be {rule}, or {other}; head column {} \"setting\" to use it, \
                 or end the rule with its setting",
                column + 1
            ));
        }
        let Some(column) = self.rule else {
            return Ok(());
        };
        let is_bare_part =
            |cell: &str| cell.contains(JOINS) && !row.text.contains(&format!("{cell}\""));
        for left in [column.saturating_sub(1), column] {
            let cells = [row.cell(left), row.cell(left + 1)];
            if cells.into_iter().all(is_bare_part)
                && let both = cells.join(&row.delimiter.to_string())
                && both.parse::<Rule>().is_ok()
            {
                let (both, text) = (quoted(&both), quoted(text));
                return Err(format!(
                    "the rule may be {both} or only {text}; put it in quotes"
                ));
            }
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

fn setting_in(cell: &str) -> Option<Setting> {
    // This is asked of every cell of a long table, and most are numbers or short words.
    if cell.len() < "dashes".len() || cell.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    Setting::called(cell.trim_matches([' ', '(', ')']))
}
