//! Choosing the methods for one term. These are pure functions, which do none of the counting.

use super::method::Method;
use super::quantity::Quantity;
use crate::{Error, Result, Rule};

/// Up to this many cards every method is quick.
pub(super) const FEW_CARDS: usize = 8;

/// What a request asks of each of its terms.
#[derive(Debug, Clone)]
pub(super) struct Question {
    pub(super) rule: Rule,
    /// The method that the request insists on, if any.
    pub(super) method: Option<Method>,
    pub(super) quantity: Quantity,
    /// Whether the distribution of sizes is wanted.
    pub(super) sizes: bool,
}

/// The methods to try for one term.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Plan {
    pub(super) first: Method,
    /// The method to try if the first runs out of memory, or into one of its limits.
    pub(super) fallback: Option<Method>,
}

impl Question {
    /// Refuses a method that is unsound for the rule, or cannot give what is asked.
    pub(super) fn validate(&self, method: Method) -> Result<()> {
        method.require_sound(self.rule.setting())?;
        let one_class = self.quantity.is_one_class();
        let objection = match method {
            Method::Clusters | Method::Search if self.sizes => {
                "does not give the distribution of sizes"
            }
            Method::Clusters if one_class => "does not give a class's size; use search",
            Method::Search if !one_class => "gives only the quantities identity and reversed",
            Method::Induction
            | Method::Ends
            | Method::Sweep
            | Method::Clusters
            | Method::Search => return Ok(()),
        };
        Err(method.refusal(objection))
    }

    fn allows(&self, method: Method) -> bool {
        self.validate(method).is_ok()
    }

    /// Whether the plan for `n` cards includes a search, and so depends on the size of the class.
    pub(super) fn may_search(&self, n: usize) -> bool {
        self.method.is_none() && n > FEW_CARDS && self.allows(Method::Search)
    }

    /// The plan for the term of `n` cards. `small_class` says whether the one class that is asked for
    /// has far fewer hands than there are classes, and matters only if [`Self::may_search`].
    pub(super) fn plan(&self, n: usize, small_class: bool) -> Result<Plan> {
        let mut methods = match self.method {
            Some(method) => vec![method],
            None if self.allows(Method::Induction) => vec![Method::Induction],
            // The rewriting system of the cluster method may grow past its limit.
            None => vec![Method::Clusters, Method::Sweep],
        };
        if self.may_search(n) {
            if small_class {
                methods.insert(0, Method::Search);
            } else {
                methods.push(Method::Search);
            }
        }
        methods.retain(|&method| self.allows(method));
        let Some(&first) = methods.first() else {
            return Err(Error::Invalid(format!(
                "no method counts this under {}",
                self.rule
            )));
        };
        Ok(Plan {
            first,
            fallback: methods.get(1).copied(),
        })
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::Method::{Clusters, Ends, Induction, Search, Sweep};
    use super::Quantity::{Classes, Identity, Reversed, Singletons};
    use super::*;

    const RULES: [&str; 5] = [
        "seesaw",
        "knuth",
        "dual-knuth",
        "123=321 doubly-adjacent",
        "sylvester",
    ];

    fn question(rule: &str, quantity: Quantity, sizes: bool) -> Question {
        Question {
            rule: rule.parse().unwrap(),
            method: None,
            quantity,
            sizes,
        }
    }

    #[test]
    fn counts_come_from_the_quickest_sound_method() {
        for (rule, quantity, sizes, first, fallback) in [
            ("seesaw", Classes, false, Induction, None),
            ("knuth", Singletons, false, Induction, None),
            ("dual-knuth", Identity, true, Induction, None),
            (
                "123=321 doubly-adjacent",
                Classes,
                false,
                Clusters,
                Some(Sweep),
            ),
            ("123=321 doubly-adjacent", Classes, true, Sweep, None),
            ("sylvester", Classes, false, Sweep, None),
        ] {
            for (n, small_class) in iproduct!([0, 8, 9, 100], [false, true]) {
                let plan = question(rule, quantity, sizes).plan(n, small_class);
                assert_eq!(plan, Ok(Plan { first, fallback }), "{rule}, {n} cards");
            }
        }
    }

    #[test]
    fn one_class_is_searched_first_if_it_is_small_and_otherwise_last() {
        let usual_methods = [Induction, Induction, Induction, Sweep, Sweep];
        for (rule, usual) in RULES.into_iter().zip(usual_methods) {
            for quantity in [Identity, Reversed] {
                let question = question(rule, quantity, false);
                let plan = |first, fallback| Ok(Plan { first, fallback });
                assert_eq!(question.plan(8, true), plan(usual, None));
                assert_eq!(question.plan(9, true), plan(Search, Some(usual)));
                assert_eq!(question.plan(9, false), plan(usual, Some(Search)));
            }
        }
    }

    #[test]
    fn a_method_that_is_asked_for_is_the_only_one_and_must_be_sound() {
        let sound: [&[Method]; 5] = [
            &[Induction, Sweep, Search],
            &[Induction, Ends, Sweep, Search],
            &[Induction, Ends, Sweep, Search],
            &[Sweep, Clusters, Search],
            &[Sweep, Search],
        ];
        for (rule, sound) in RULES.into_iter().zip(sound) {
            for &method in Method::ALL {
                let quantity = if method == Clusters {
                    Classes
                } else {
                    Identity
                };
                let question = Question {
                    method: Some(method),
                    ..question(rule, quantity, false)
                };
                assert_eq!(question.validate(method).is_ok(), sound.contains(&method));
                match question.plan(20, true) {
                    Ok(plan) => assert_eq!(
                        plan,
                        Plan {
                            first: method,
                            fallback: None
                        }
                    ),
                    Err(_) => assert!(!sound.contains(&method), "{rule} by {method}"),
                }
            }
        }
    }
}
