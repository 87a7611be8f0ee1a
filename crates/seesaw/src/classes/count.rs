//! What is counted, how, and the result.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::decimal;
use crate::text::{count, named};
use crate::{Error, Rule};

/// The figures for one number of cards. A figure is `None` where the method does not give it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Count {
    /// The number of cards.
    pub n: usize,
    /// The rule.
    pub rule: Rule,
    /// The number of classes.
    #[serde(with = "decimal::option")]
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub classes: Option<BigUint>,
    /// The number of classes with two hands or more.
    #[serde(with = "decimal::option")]
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub nontrivial: Option<BigUint>,
    /// The number of hands with no legal move.
    #[serde(with = "decimal::option")]
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub singletons: Option<BigUint>,
    /// The size of the sorted hand's class.
    #[serde(with = "decimal::option")]
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub identity: Option<BigUint>,
    /// The size of the reversed hand's class.
    #[serde(with = "decimal::option")]
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub reversed: Option<BigUint>,
    /// How the figures were found.
    pub method: Method,
    /// How many classes have each size, from the smallest up, if that was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sizes: Option<Vec<SizeCount>>,
}

impl Count {
    /// A count with no figures yet.
    pub(super) fn blank(n: usize, rule: &Rule, method: Method) -> Self {
        Self {
            n,
            rule: rule.clone(),
            classes: None,
            nontrivial: None,
            singletons: None,
            identity: None,
            reversed: None,
            method,
            sizes: None,
        }
    }

    /// One of the figures. That which the request named is always there.
    pub fn get(&self, quantity: Quantity) -> Option<&BigUint> {
        match quantity {
            Quantity::Classes => self.classes.as_ref(),
            Quantity::Nontrivial => self.nontrivial.as_ref(),
            Quantity::Singletons => self.singletons.as_ref(),
            Quantity::Identity => self.identity.as_ref(),
            Quantity::Reversed => self.reversed.as_ref(),
        }
    }
}

/// The number of classes that have one size.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SizeCount {
    /// The hands in each class.
    #[serde(with = "decimal")]
    #[cfg_attr(test, ts(as = "String"))]
    pub size: BigUint,
    /// How many such classes there are.
    #[serde(with = "decimal")]
    #[cfg_attr(test, ts(as = "String"))]
    pub classes: BigUint,
}

/// One of the figures of a [`Count`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Quantity {
    /// The number of classes.
    #[default]
    Classes,
    /// The number of classes with two hands or more.
    Nontrivial,
    /// The number of hands with no legal move.
    Singletons,
    /// The size of the sorted hand's class.
    Identity,
    /// The size of the reversed hand's class.
    Reversed,
}

impl Quantity {
    /// Every quantity.
    pub const ALL: &[Self] = &[
        Self::Classes,
        Self::Nontrivial,
        Self::Singletons,
        Self::Identity,
        Self::Reversed,
    ];

    /// The name, as the command line and JSON spell it.
    pub fn name(self) -> &'static str {
        [
            "classes",
            "nontrivial",
            "singletons",
            "identity",
            "reversed",
        ][self as usize]
    }

    /// What the quantity is, in words.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Classes => "the number of classes",
            Self::Nontrivial => "the number of classes with two hands or more",
            Self::Singletons => "the number of hands with no legal move",
            Self::Identity => "the size of the sorted hand's class",
            Self::Reversed => "the size of the reversed hand's class",
        }
    }

    /// Whether this is the size of one class, and not a count of classes.
    pub(crate) fn is_one_class(self) -> bool {
        matches!(self, Self::Identity | Self::Reversed)
    }
}

/// A way to find the figures. Where two apply, each can confirm the other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Method {
    /// From the classes of fewer cards. For `anywhere`, `adjacent` and `adjacent-values`.
    Induction,
    /// A second induction, from both ends of the hand. For `adjacent` and `adjacent-values`.
    Ends,
    /// Union-find over all n! hands. For any rule.
    Sweep,
    /// A confluent rewriting system and the cluster method. For `doubly-adjacent`.
    Clusters,
    /// A walk through one class, which gives only that class's size. For any rule.
    Search,
}

impl Method {
    /// Every method.
    const ALL: [Self; 5] = [
        Self::Induction,
        Self::Ends,
        Self::Sweep,
        Self::Clusters,
        Self::Search,
    ];

    /// The name, as the command line and JSON spell it.
    pub fn name(self) -> &'static str {
        ["induction", "ends", "sweep", "clusters", "search"][self as usize]
    }

    /// The work on `n` cards, for a message.
    pub(super) fn counting(self, n: usize) -> String {
        format!("counting {} by {self}", count(n, "card"))
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Quantity {
    type Err = Error;

    /// Reads a name. `sorted` is another name for `identity`.
    fn from_str(text: &str) -> Result<Self, Error> {
        if text.eq_ignore_ascii_case("sorted") {
            Ok(Self::Identity)
        } else {
            named(text, "quantities", Self::ALL)
        }
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named(text, "methods", &Self::ALL)
    }
}
