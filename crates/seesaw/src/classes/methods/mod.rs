//! The methods, behind one trait. Each file says where its method is sound, and what it expects of a term.
//!
//! A new method takes a file here, its name in [`Method`], and its line in [`Method::algorithm`].

mod algorithm;
mod avoiders;
mod clusters;
mod context;
mod diagram;
mod families;
mod formula;
mod induction;
mod search;
mod sweep;

pub(super) use algorithm::{Algorithm, FoundClass, Gives, Role};
pub(super) use context::{CARDS_WORTH_A_SEARCH, Context};

use super::method::Method;
use crate::Rule;

impl Method {
    /// The method, before it has done any work.
    pub(super) fn algorithm(self) -> Box<dyn Algorithm> {
        match self {
            Self::Induction | Self::Ends => Box::new(induction::ByInduction::new(self)),
            Self::Families => Box::new(families::ByFamilies::default()),
            Self::Clusters => Box::new(clusters::ByClusters::default()),
            Self::Sweep => Box::new(sweep::BySweep),
            Self::Diagram => Box::new(diagram::ByDiagram::default()),
            Self::Search => Box::new(search::BySearch::default()),
            Self::Formula => Box::new(formula::ByFormula::default()),
            Self::Avoiders => Box::new(avoiders::ByAvoiders::default()),
        }
    }

    /// Whether this method is sound for `rule`. A request for any other is refused.
    ///
    /// ```
    /// use seesaw_swap::classes::Method;
    ///
    /// assert!(Method::Ends.is_sound_for(&"13-2=31-2".parse()?));
    /// assert!(!Method::Ends.is_sound_for(&"2-14-3=2-41-3".parse()?));
    /// # Ok::<(), seesaw_swap::Error>(())
    /// ```
    pub fn is_sound_for(self, rule: &Rule) -> bool {
        self.algorithm().objection_to(rule).is_none()
    }
}
