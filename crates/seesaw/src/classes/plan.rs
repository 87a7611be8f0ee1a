//! Choosing the methods for one term. These are pure functions, which do none of the counting.

use super::method::Method;
use super::quantity::Quantity;
use crate::{Result, Rule};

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
    /// Whether only `quantity` will be read, so that the other figures may be left out.
    pub(super) only_quantity: bool,
}

/// What is known about a term before it is counted.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Outlook {
    /// Whether the one class that is asked for has far fewer hands than there are classes. It matters
    /// only if [`Question::may_search`].
    pub(super) small_class: bool,
    /// It matters only if [`Question::may_prefer_avoiders`].
    pub(super) tables: Tables,
    /// Whether the last term of the range is beyond the tables, so that only the quantity reaches its end.
    pub(super) ends_beyond_tables: bool,
    /// Whether the quantity is known to be counted by avoiding a finite set of patterns. It matters only
    /// if [`Question::would_prefer_avoiders`].
    pub(super) has_basis: bool,
}

/// The size of the tables in which an induction or a sweep would find every figure.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tables {
    /// They take a fraction of a second.
    #[default]
    Small,
    /// They take longer, but may fit in memory.
    Large,
    /// They cannot fit. With one dash, the sweep's cannot and the induction's would take many seconds.
    TooLarge,
}

impl Question {
    /// The number of classes, and whatever else the best method gives.
    pub(super) fn new(rule: &Rule) -> Self {
        Self {
            rule: rule.clone(),
            method: None,
            quantity: Quantity::Classes,
            sizes: false,
            only_quantity: false,
        }
    }

    /// Refuses a method that is unsound for the rule, or cannot give what is asked.
    pub(super) fn validate(&self, method: Method) -> Result<()> {
        method.require_sound(&self.rule)?;
        let one_class = self.quantity.is_one_class();
        let objection = match method {
            Method::Clusters | Method::Avoiders | Method::Search if self.sizes => {
                "does not give the distribution of sizes"
            }
            Method::Clusters | Method::Avoiders if one_class => {
                "does not give a class's size; use search"
            }
            Method::Search if !one_class => "gives only the quantities identity and reversed",
            Method::Induction
            | Method::Ends
            | Method::Sweep
            | Method::Clusters
            | Method::Avoiders
            | Method::Search => return Ok(()),
        };
        Err(method.refusal(objection))
    }

    pub(super) fn allows(&self, method: Method) -> bool {
        self.validate(method).is_ok()
    }

    /// Whether the plan for `n` cards includes a search, and so depends on the size of the class.
    pub(super) fn may_search(&self, n: usize) -> bool {
        self.method.is_none() && n > FEW_CARDS && self.allows(Method::Search)
    }

    /// Whether the plan for `n` cards depends on the size of the tables.
    pub(super) fn may_prefer_avoiders(&self, n: usize) -> bool {
        self.method.is_none() && n > FEW_CARDS && self.allows(Method::Avoiders)
    }

    /// Whether avoiders come first, given a basis. They give fewer figures, so they displace tables that
    /// may fit only if no other figure will be read, or can be had for the whole range.
    pub(super) fn would_prefer_avoiders(&self, outlook: Outlook) -> bool {
        match outlook.tables {
            Tables::Small => false,
            Tables::Large => self.only_quantity || outlook.ends_beyond_tables,
            Tables::TooLarge => true,
        }
    }

    /// The methods to try in turn for the term of `n` cards. Each takes over if the one before runs out
    /// of memory, or into one of its limits.
    pub(super) fn plan(&self, n: usize, outlook: Outlook) -> Vec<Method> {
        let mut methods = match self.method {
            Some(method) => vec![method],
            None => self.usual_methods(n),
        };
        if self.may_search(n) {
            let place = if outlook.small_class {
                0
            } else {
                methods.len()
            };
            methods.insert(place, Method::Search);
        }
        if self.may_prefer_avoiders(n) {
            // With no basis, a system that is not complete may still reach a few cards further.
            let comes_first = self.would_prefer_avoiders(outlook) && outlook.has_basis;
            let place = if comes_first { 0 } else { methods.len() };
            methods.insert(place, Method::Avoiders);
        }
        methods.retain(|&method| self.allows(method));
        methods
    }

    /// The methods that give the most figures, the quickest first. Some may not be allowed.
    fn usual_methods(&self, n: usize) -> Vec<Method> {
        if self.allows(Method::Induction) {
            return vec![Method::Induction];
        }
        if n <= FEW_CARDS {
            return vec![Method::Clusters, Method::Sweep];
        }
        // The rewriting system of the cluster method may grow past its limit, and the induction from both
        // ends takes more memory than the sweep where few hands have a move.
        vec![Method::Clusters, Method::Ends, Method::Sweep]
    }
}

#[cfg(test)]
mod tests {
    use super::Method::{Avoiders, Clusters, Ends, Induction, Search, Sweep};
    use super::Quantity::{Classes, Identity, Nontrivial, Reversed, Singletons};
    use super::Tables::{Large, Small, TooLarge};
    use super::*;

    const DOUBLY_ADJACENT: &str = "123=321 doubly-adjacent";
    const RULES: [&str; 6] = [
        "seesaw",
        "knuth",
        "dual-knuth",
        DOUBLY_ADJACENT,
        "sylvester",
        "baxter",
    ];

    fn question(rule: &str, quantity: Quantity, sizes: bool) -> Question {
        Question {
            rule: rule.parse().unwrap(),
            method: None,
            quantity,
            sizes,
            only_quantity: false,
        }
    }

    #[test]
    fn counts_come_from_the_quickest_method_that_gives_every_figure() {
        let cases: [(_, _, _, &[Method], &[Method]); 8] = [
            (
                "seesaw",
                Classes,
                false,
                &[Induction],
                &[Induction, Avoiders],
            ),
            (
                "knuth",
                Singletons,
                false,
                &[Induction],
                &[Induction, Avoiders],
            ),
            ("dual-knuth", Identity, true, &[Induction], &[Induction]),
            (
                DOUBLY_ADJACENT,
                Classes,
                false,
                &[Clusters, Sweep],
                &[Clusters, Sweep],
            ),
            (DOUBLY_ADJACENT, Classes, true, &[Sweep], &[Sweep]),
            (
                "sylvester",
                Classes,
                false,
                &[Sweep],
                &[Ends, Sweep, Avoiders],
            ),
            ("sylvester", Classes, true, &[Sweep], &[Ends, Sweep]),
            ("baxter", Nontrivial, false, &[Sweep], &[Sweep, Avoiders]),
        ];
        for (rule, quantity, sizes, for_few_cards, for_more) in cases {
            let question = question(rule, quantity, sizes);
            assert_eq!(
                question.plan(8, Outlook::default()),
                for_few_cards,
                "{rule}"
            );
            assert_eq!(question.plan(9, Outlook::default()), for_more, "{rule}");
        }
    }

    #[test]
    fn avoiders_come_first_only_where_no_figure_is_lost() {
        for (only_quantity, tables, has_basis, first) in [
            (false, Small, true, Induction),
            (false, Large, true, Induction),
            (false, TooLarge, true, Avoiders),
            (false, TooLarge, false, Induction),
            (true, Small, true, Induction),
            (true, Large, true, Avoiders),
            (true, Large, false, Induction),
        ] {
            let question = Question {
                only_quantity,
                ..question("123=132 adjacent", Classes, false)
            };
            let outlook = Outlook {
                tables,
                has_basis,
                ..Outlook::default()
            };
            let plan = question.plan(20, outlook);
            assert_eq!(plan[0], first, "{only_quantity}, {outlook:?}");
            assert_eq!(plan.len(), 2);
        }
    }

    #[test]
    fn one_class_is_searched_first_if_it_is_small_and_otherwise_last() {
        let usual_methods: [&[Method]; 6] = [
            &[Induction],
            &[Induction],
            &[Induction],
            &[Sweep],
            &[Ends, Sweep],
            &[Sweep],
        ];
        let small = Outlook {
            small_class: true,
            ..Outlook::default()
        };
        for (rule, usual) in RULES.into_iter().zip(usual_methods) {
            for quantity in [Identity, Reversed] {
                let question = question(rule, quantity, false);
                assert!(!question.plan(8, small).contains(&Search));
                assert_eq!(question.plan(9, small), [&[Search], usual].concat());
                assert_eq!(
                    question.plan(9, Outlook::default()),
                    [usual, &[Search]].concat()
                );
            }
        }
    }

    #[test]
    fn a_method_that_is_asked_for_is_the_only_one_and_must_be_sound() {
        let sound: [&[Method]; 6] = [
            &[Induction, Sweep, Search, Avoiders],
            &[Induction, Ends, Sweep, Search, Avoiders],
            &[Induction, Ends, Sweep, Search, Avoiders],
            &[Sweep, Clusters, Search],
            &[Ends, Sweep, Search, Avoiders],
            &[Sweep, Search, Avoiders],
        ];
        for (rule, sound) in RULES.into_iter().zip(sound) {
            for &method in Method::ALL {
                let quantity = if method == Search { Identity } else { Classes };
                let question = Question {
                    method: Some(method),
                    ..question(rule, quantity, false)
                };
                let is_sound = sound.contains(&method);
                assert_eq!(question.validate(method).is_ok(), is_sound);
                let expected = if is_sound { vec![method] } else { vec![] };
                assert_eq!(question.plan(20, Outlook::default()), expected, "{rule}");
            }
        }
    }
}
