//! The rule and the target that a hand is to be played by.

use crate::explain::printed::PrintedLine;
use crate::hand::{HandError, Reading};
use crate::read::rule_cells::{rule_of, setting_in};
use crate::{Hand, Rule};

/// Headings of the column that holds each hand's target.
pub(super) const TARGET_HEADINGS: &[&str] = &[
    "target",
    "to",
    "goal",
    "target hand",
    "goal hand",
    "target permutation",
    "sort to",
];

/// The rule and the target for a hand, as far as they are named.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Goal {
    /// The rule to play by.
    pub rule: Option<Rule>,
    /// The hand to aim at.
    pub to: Option<Hand>,
}

/// A goal as a file has it. Each part is empty if it is not named.
#[derive(Clone, Copy, Default)]
pub(super) struct WrittenGoal<Text> {
    pub(super) rule: Text,
    pub(super) setting: Text,
    pub(super) target: Text,
}

impl WrittenGoal<String> {
    /// Whether `other` has the same text. `==` calls memcmp, which is very slow on empty strings with some processors.
    pub(super) fn is(&self, other: WrittenGoal<&str>) -> bool {
        let pairs = [
            (&self.rule, other.rule),
            (&self.setting, other.setting),
            (&self.target, other.target),
        ];
        pairs
            .iter()
            .all(|(own, other)| own.len() == other.len() && (own.is_empty() || own == other))
    }

    pub(super) fn borrowed(&self) -> WrittenGoal<&str> {
        WrittenGoal {
            rule: &self.rule,
            setting: &self.setting,
            target: &self.target,
        }
    }
}

impl<'a> WrittenGoal<&'a str> {
    /// What a line such as `Rule: knuth` names. We print such lines, and people type them above their hands.
    pub(super) fn in_caption(line: &'a str) -> Option<Self> {
        if line.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let mut goal = Self::default();
        let (name, rest) = line.split_once([':', ',', ';', '\t']).unwrap_or_default();
        let text = rest.trim_matches([' ', ',', ';', '\t', '"']);
        let is_named = |wanted| name.trim().eq_ignore_ascii_case(wanted);
        match PrintedLine::parse(line) {
            PrintedLine::Rule(rule) => goal.rule = rule.trim(),
            PrintedLine::Target(target) => goal.target = target.trim(),
            _ if is_named("rule") && text.contains('=') => goal.rule = text,
            _ if is_named("rule") && text.parse::<Rule>().is_ok() => goal.rule = text,
            _ if is_named("setting") && setting_in(text).is_some() => goal.setting = text,
            _ if is_named("target") && text.parse::<Hand>().is_ok() => goal.target = text,
            _ => return None,
        }
        Some(goal)
    }

    /// This goal, with the parts that it lacks taken from `outer`.
    pub(super) fn or(self, outer: Self) -> Self {
        let either = |own: &'a str, other| if own.is_empty() { other } else { own };
        Self {
            rule: either(self.rule, outer.rule),
            setting: either(self.setting, outer.setting),
            target: either(self.target, outer.target),
        }
    }

    pub(super) fn owned(self) -> WrittenGoal<String> {
        WrittenGoal {
            rule: self.rule.to_owned(),
            setting: self.setting.to_owned(),
            target: self.target.to_owned(),
        }
    }

    /// The goal that this names, except where the caller has `given` another.
    pub(super) fn read(self, given: &Goal, reading: Reading) -> Result<Goal, HandError> {
        let mut goal = given.clone();
        if goal.rule.is_none() && [self.rule, self.setting] != ["", ""] {
            let named = rule_of(self.rule, self.setting).map_err(HandError::new);
            goal.rule = Some(named.map_err(|fault| fault.prefixed("its rule cannot be read: "))?);
        }
        if goal.to.is_none() && !self.target.is_empty() {
            let named = reading.hand(self.target);
            goal.to = Some(named.map_err(|fault| fault.prefixed("its target "))?);
        }
        Ok(goal)
    }
}
