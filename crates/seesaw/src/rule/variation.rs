//! The rules that are offered to players by name. Their names are read wherever a rule is.

use strum::{IntoStaticStr, VariantArray};

use super::definition::Rule;

/// The see-saw, then two rules that `survey` scores above it, then three of the survey's best among
/// those that swap two cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[expect(missing_docs, reason = "`explain::variations::line` describes each")]
pub enum Variation {
    #[strum(serialize = "See-saw")]
    Seesaw,
    Tangle,
    #[strum(serialize = "Shy giant")]
    ShyGiant,
    #[strum(serialize = "Close call")]
    CloseCall,
    Extremes,
    #[strum(serialize = "High wire")]
    HighWire,
}

impl Variation {
    /// Every variation, beginning with the see-saw.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The variation that has this rule, if one does.
    pub fn of(rule: &Rule) -> Option<Self> {
        let spelling = rule.to_string();
        let mut all = Self::ALL.iter().copied();
        all.find(|variation| variation.spelling() == spelling)
    }

    /// The name that players see.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The rule that it is played by.
    pub fn rule(self) -> Rule {
        self.spelling().parse().expect("each spelling is a rule")
    }

    /// The rule in its canonical spelling.
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Seesaw => "123=321 anywhere",
            Self::Tangle => "123=231,213=312=321 adjacent",
            Self::ShyGiant => "123=132=213=231 adjacent",
            Self::CloseCall => "1-23=3-21,12-3=32-1",
            Self::Extremes => "123=321,132=312,213=231 adjacent",
            Self::HighWire => "123=321,132=231 anywhere",
        }
    }
}
