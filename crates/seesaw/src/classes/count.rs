//! The result of counting the classes of one number of cards.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::method::Method;
use super::quantity::Quantity;
use crate::Rule;

/// The figures for one number of cards. A figure is `None` where the method does not give it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Count {
    /// The number of cards.
    pub n: usize,
    /// The rule.
    pub rule: Rule,
    /// The number of classes.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub classes: Option<BigUint>,
    /// The number of classes with two hands or more.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub nontrivial: Option<BigUint>,
    /// The number of hands with no legal move.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub singletons: Option<BigUint>,
    /// The size of the sorted hand's class.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub identity: Option<BigUint>,
    /// The size of the reversed hand's class.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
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

    /// Fills in the nontrivial classes, if the classes and the singletons are known.
    pub(super) fn derive_nontrivial(&mut self) {
        if let (Some(classes), Some(singletons)) = (&self.classes, &self.singletons) {
            self.nontrivial = Some(classes - singletons);
        }
    }

    /// One of the figures. The one that the request named is always there.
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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SizeCount {
    /// The hands in each class.
    #[serde(with = "As::<DisplayFromStr>")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub size: BigUint,
    /// How many such classes there are.
    #[serde(with = "As::<DisplayFromStr>")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub classes: BigUint,
}
