//! The plan for a question. Making it does none of the work. Apart from the sweep, which serves every
//! rule, it knows the methods only by what they say of themselves.

use std::iter::successors;

use crate::classes::method::Method;
use crate::classes::methods::{Gives, Role};
use crate::classes::question::{Figures, Goal, Question};
use crate::{Error, Result, Rule};

/// A forecast of the tables takes a search for a theorem. It is worth that only if it may save this many
/// slow terms.
const FEWEST_TERMS_WORTH_A_FORECAST: usize = 3;

/// With dashes, every figure is promised only as far as the sweep reaches. Beyond that, its rival gives way
/// when its forecast passes this, where its tables take about ten times as much.
const RIVAL_BYTES_WITH_DASHES: u64 = 50_000_000;

/// A range is *far* if it goes past this many cards. The tables of some rules go further, with figures that
/// a formula lacks, but they take seconds by then.
const FAR_CARDS: usize = 100;

/// Where only one figure will be read, a formula also takes over from slow tables in a range that goes past
/// this many cards. Short of this, a proof may take longer than the count.
const MOST_CARDS_WITHOUT_A_FORMULA: usize = 12;

/// The memory of the first turn at one class, and the factor by which each later turn has more.
const FIRST_TURN_BYTES: u64 = 1 << 18;
const GROWTH_OF_TURNS: u64 = 8;

/// Two hands are compared in this much memory before a theorem is sought.
const QUICK_EQUIVALENCE_BYTES: u64 = 1 << 21;

/// A class is counted in this much memory before a theorem is sought. In a hand of more cards than
/// [`MOST_QUICK_CARDS`] the moves may be slow to list, so it gets only the first turn.
const QUICK_CLASS_BYTES: u64 = 1 << 24;
const MOST_QUICK_CARDS: usize = 30;

/// One way to go about a term. The driver takes the first whose conditions hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Choice {
    pub(super) method: Method,
    /// The memory that it may have.
    pub(super) bytes: u64,
    /// The cheapest to settle come first.
    pub(super) conditions: Vec<Condition>,
}

/// Something that is known only once the work has begun. It is judged at each number of cards that the
/// driver reaches, and once it has held it goes on holding, except for [`Self::Unsuited`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Condition {
    /// There are more than a few cards.
    ManyCards,
    /// The last term has at least so many more cards.
    TermsLeft(usize),
    /// The method suits the rule.
    Suits(Method),
    /// The method has not been found to suit the rule.
    Unsuited(Method),
    /// The method that would be chosen in place of this one is not quick.
    NextIsSlow(Method),
    /// The last term cannot be had by this method in so many bytes.
    Hopeless(Method, u64),
    /// There is no theorem by which to rewrite.
    NoTheorem,
    /// There is no theorem by which to rewrite, or else the method is not hopeless.
    WorthTrying(Method),
}

/// The choices for a question, the best first, in a job that has this much memory.
pub(super) fn plan(question: &Question, memory: u64) -> Result<Vec<Choice>> {
    let rule = question.rule;
    let tables_first = |bytes| [by_tables(rule, bytes), by_one_class(rule, bytes)].concat();
    let choices = match question.goal {
        Goal::Counts => for_counts(question, memory)?,
        Goal::Partition => by_tables(rule, memory),
        Goal::Class => in_turns(memory, tables_first),
        Goal::Summary => {
            let quick_bytes = if question.last <= MOST_QUICK_CARDS {
                QUICK_CLASS_BYTES
            } else {
                FIRST_TURN_BYTES
            };
            let choices = in_turns(memory, tables_first);
            beyond(quick_bytes, choices, Condition::WorthTrying)
        }
        Goal::Equivalence => {
            // The search comes first, since it need go only until the two hands meet.
            let choices = in_turns(memory, |bytes| {
                let mut turn = by_one_class(rule, bytes);
                turn.sort_by_key(|choice| choice.method != Method::Search);
                turn.extend(by_tables(rule, bytes));
                turn
            });
            beyond(QUICK_EQUIVALENCE_BYTES, choices, |_| Condition::NoTheorem)
        }
    };
    Ok(choices)
}

fn for_counts(question: &Question, memory: u64) -> Result<Vec<Choice>> {
    let Question { rule, figures, .. } = *question;
    if let Some(method) = figures.method {
        return match objection(method, rule, figures) {
            Some(objection) => Err(Error::Invalid(format!("the method {method} {objection}"))),
            None => Ok(vec![choice(method, memory, Vec::new())]),
        };
    }
    let mut methods = Method::ALL.to_vec();
    methods.retain(|&method| objection(method, rule, figures).is_none());
    // Within a role, a method that gives fewer figures is made for them, and so goes first.
    methods.sort_by_key(|method| method.algorithm().gives());
    let mut choices = Vec::new();
    for method in in_role(Role::Instant, &methods) {
        let mut conditions = vec![Condition::ManyCards, Condition::Suits(method)];
        if question.last > FAR_CARDS {
            choices.push(choice(method, memory, conditions));
        } else if figures.only_quantity && question.last > MOST_CARDS_WITHOUT_A_FORMULA {
            // The search for a proof must not use up a time limit before the quick terms are counted.
            conditions.insert(1, Condition::NextIsSlow(method));
            choices.push(choice(method, memory, conditions));
        }
    }
    for method in in_role(Role::ShortCut, &methods) {
        let mut conditions = vec![Condition::ManyCards, Condition::NextIsSlow(method)];
        if !figures.only_quantity {
            conditions.extend(no_table_reaches_the_end(rule, memory));
        }
        conditions.push(Condition::Suits(method));
        choices.push(choice(method, memory, conditions));
    }
    for method in in_role(Role::Rival, &methods) {
        let conditions = vec![Condition::ManyCards, Condition::Suits(method)];
        choices.push(choice(method, memory, conditions));
    }
    for method in in_role(Role::Usual, &methods) {
        choices.push(choice(method, memory, Vec::new()));
    }
    // Where no table fits, a method that keeps none may still reach a few cards further.
    for method in methods {
        let algorithm = method.algorithm();
        let is_usual_or_instant = matches!(algorithm.role(), Role::Usual | Role::Instant);
        if !is_usual_or_instant && algorithm.gives() != Gives::Everything {
            choices.push(choice(method, memory, vec![Condition::ManyCards]));
        }
    }
    Ok(choices)
}

/// Why a method is unsound for the rule, or cannot give these figures.
fn objection(method: Method, rule: &Rule, figures: Figures) -> Option<&'static str> {
    let algorithm = method.algorithm();
    if let Some(objection) = algorithm.objection_to(rule) {
        return Some(objection);
    }
    let is_one_class = figures.quantity.is_one_class();
    match algorithm.gives() {
        Gives::Figures | Gives::Everything => None,
        _ if figures.sizes => Some("does not give the distribution of sizes"),
        Gives::Counts if is_one_class => Some("does not give a class's size; use search"),
        Gives::OneClass if !is_one_class => {
            Some("gives only the quantities identity and reversed; ask for one of those")
        }
        Gives::Counts | Gives::OneClass => None,
    }
}

/// The conditions under which every figure cannot be had for the whole range anyway.
fn no_table_reaches_the_end(rule: &Rule, memory: u64) -> Vec<Condition> {
    let has_dashes = rule.setting().has_dashes();
    let mut conditions = Vec::new();
    if !has_dashes {
        conditions.push(Condition::TermsLeft(FEWEST_TERMS_WORTH_A_FORECAST));
    }
    let methods = giving(Gives::Everything, rule);
    // The sweep's forecast costs nothing, and often settles the matter.
    conditions.push(Condition::Hopeless(Method::Sweep, memory));
    for method in in_role(Role::Usual, &methods).filter(|&method| method != Method::Sweep) {
        conditions.push(Condition::Hopeless(method, memory));
    }
    if has_dashes {
        for method in in_role(Role::Rival, &methods) {
            let bytes = memory.min(RIVAL_BYTES_WITH_DASHES);
            conditions.push(Condition::Hopeless(method, bytes));
        }
    }
    conditions
}

/// The ways to name every class in so many bytes.
fn by_tables(rule: &Rule, bytes: u64) -> Vec<Choice> {
    let methods = giving(Gives::Everything, rule);
    let mut choices = Vec::new();
    let mut no_rival_suits = Vec::new();
    for method in in_role(Role::Rival, &methods) {
        let conditions = vec![Condition::ManyCards, Condition::Suits(method)];
        choices.push(choice(method, bytes, conditions));
        no_rival_suits.push(Condition::Unsuited(method));
    }
    // A method that a rival has displaced may take far longer to fail than the rival did. The sweep
    // fails at once if it must.
    for method in in_role(Role::Usual, &methods).filter(|&method| method != Method::Sweep) {
        choices.push(choice(method, bytes, no_rival_suits.clone()));
    }
    choices.push(choice(Method::Sweep, bytes, Vec::new()));
    choices
}

/// The ways to find one class alone in so many bytes.
fn by_one_class(rule: &Rule, bytes: u64) -> Vec<Choice> {
    let methods = giving(Gives::OneClass, rule).into_iter();
    methods
        .map(|method| choice(method, bytes, Vec::new()))
        .collect()
}

fn choice(method: Method, bytes: u64, conditions: Vec<Condition>) -> Choice {
    Choice {
        method,
        bytes,
        conditions,
    }
}

/// The choices of one turn, again and again in more memory, and at last in all of it.
///
/// A search is quick when the class is small, and the tables when the classes are few. Neither is known
/// beforehand, so they take turns.
fn in_turns(memory: u64, turn: impl Fn(u64) -> Vec<Choice>) -> Vec<Choice> {
    let limits = successors(Some(memory.min(FIRST_TURN_BYTES)), |&bytes| {
        (bytes < memory).then(|| memory.min(bytes.saturating_mul(GROWTH_OF_TURNS)))
    });
    limits.flat_map(turn).collect()
}

/// Adds a condition to each choice that takes more than `quick_bytes`.
fn beyond(
    quick_bytes: u64,
    mut choices: Vec<Choice>,
    condition: impl Fn(Method) -> Condition,
) -> Vec<Choice> {
    for choice in &mut choices {
        if choice.bytes > quick_bytes {
            choice.conditions.push(condition(choice.method));
        }
    }
    choices
}

/// The methods that are sound for `rule`, and give just this.
fn giving(gives: Gives, rule: &Rule) -> Vec<Method> {
    let mut methods = Method::ALL.to_vec();
    methods.retain(|method| method.is_sound_for(rule) && method.algorithm().gives() == gives);
    methods
}

fn in_role(role: Role, methods: &[Method]) -> impl Iterator<Item = Method> {
    let methods = methods.iter().copied();
    methods.filter(move |method| method.algorithm().role() == role)
}

#[cfg(test)]
mod tests {
    use super::Condition::{Hopeless, ManyCards, NextIsSlow, NoTheorem, Suits, TermsLeft};
    use super::Method::{
        Avoiders, Clusters, Diagram, Ends, Families, Formula, Induction, Search, Sweep,
    };
    use super::*;
    use crate::classes::Quantity::{self, Classes, Identity};

    const MEMORY: u64 = 100_000_000;
    const DOUBLY_ADJACENT: &str = "123=321 doubly-adjacent";

    fn choices(rule: &str, goal: Goal, figures: Figures) -> Result<Vec<Choice>> {
        let rule = rule.parse().unwrap();
        let mut question = Question::new(goal, 20, &rule, &[]);
        question.figures = figures;
        plan(&question, MEMORY)
    }

    fn methods(rule: &str, goal: Goal, figures: Figures) -> Vec<Method> {
        let choices = choices(rule, goal, figures).unwrap();
        choices.iter().map(|choice| choice.method).collect()
    }

    fn asking(quantity: Quantity) -> Figures {
        Figures {
            quantity,
            ..Figures::default()
        }
    }

    #[test]
    fn short_cuts_and_rivals_come_before_the_usual_methods_and_again_as_last_resorts() {
        let cases: [(_, _, &[Method]); 8] = [
            ("seesaw", Classes, &[Avoiders, Induction, Sweep, Avoiders]),
            (
                "knuth",
                Classes,
                &[Avoiders, Ends, Induction, Sweep, Avoiders],
            ),
            (
                "dual-knuth",
                Identity,
                &[Diagram, Search, Ends, Induction, Sweep, Diagram, Search],
            ),
            (DOUBLY_ADJACENT, Classes, &[Clusters, Sweep]),
            (
                DOUBLY_ADJACENT,
                Identity,
                &[Diagram, Search, Sweep, Diagram, Search],
            ),
            (
                "123=321 adjacent",
                Classes,
                &[
                    Avoiders, Families, Ends, Induction, Sweep, Avoiders, Families,
                ],
            ),
            ("sylvester", Classes, &[Avoiders, Ends, Sweep, Avoiders]),
            ("baxter", Classes, &[Avoiders, Sweep, Avoiders]),
        ];
        for (rule, quantity, expected) in cases {
            assert_eq!(
                methods(rule, Goal::Counts, asking(quantity)),
                expected,
                "{rule}"
            );
        }
    }

    #[test]
    fn a_formula_comes_first_only_in_a_range_that_is_far() {
        let rule = Rule::seesaw();
        for (last, only_quantity, is_first) in [
            (100, false, false),
            (101, false, true),
            (12, true, false),
            (13, true, true),
        ] {
            let mut question = Question::new(Goal::Counts, last, &rule, &[]);
            question.figures.only_quantity = only_quantity;
            let first = plan(&question, MEMORY).unwrap()[0].method;
            assert_eq!(first == Formula, is_first, "{last}");
        }
    }

    #[test]
    fn sizes_and_names_come_only_from_the_tables() {
        let sizes = Figures {
            sizes: true,
            ..Figures::default()
        };
        let cases: [(_, &[Method]); 3] = [
            ("knuth", &[Ends, Induction, Sweep]),
            ("sylvester", &[Ends, Sweep]),
            (DOUBLY_ADJACENT, &[Sweep]),
        ];
        for (rule, expected) in cases {
            assert_eq!(methods(rule, Goal::Counts, sizes), expected);
            assert_eq!(methods(rule, Goal::Partition, sizes), expected);
        }
    }

    #[test]
    fn avoiders_come_first_only_where_no_figure_is_lost() {
        let conditions = |only_quantity| {
            let figures = Figures {
                only_quantity,
                ..Figures::default()
            };
            let mut choices = choices("123=132 adjacent", Goal::Counts, figures).unwrap();
            choices.retain(|choice| choice.method == Avoiders);
            choices.remove(0).conditions
        };
        assert_eq!(
            conditions(true),
            [ManyCards, NextIsSlow(Avoiders), Suits(Avoiders)]
        );
        let tables_cannot_fit = [
            TermsLeft(3),
            Hopeless(Sweep, MEMORY),
            Hopeless(Induction, MEMORY),
        ];
        assert_eq!(conditions(false)[2..5], tables_cannot_fit);
    }

    #[test]
    fn two_hands_are_compared_in_turns_and_at_length_only_without_a_theorem() {
        let choices = choices("baxter", Goal::Equivalence, asking(Classes)).unwrap();
        let turns = [1 << 18, 1 << 21, 1 << 24, MEMORY];
        assert_eq!(choices.len(), 2 * turns.len());
        for (turn, bytes) in choices.chunks(2).zip(turns) {
            assert_eq!([turn[0].method, turn[1].method], [Search, Sweep]);
            for choice in turn {
                assert_eq!(choice.bytes, bytes);
                assert_eq!(choice.conditions.contains(&NoTheorem), bytes > 1 << 21);
            }
        }
    }

    #[test]
    fn a_method_that_is_asked_for_is_the_only_one_and_must_be_sound() {
        let cases: [(_, &[Method]); 7] = [
            ("seesaw", &[Induction, Sweep, Search, Avoiders]),
            (
                "knuth",
                &[Induction, Ends, Sweep, Diagram, Search, Avoiders],
            ),
            (
                "dual-knuth",
                &[Induction, Ends, Sweep, Diagram, Search, Avoiders],
            ),
            (DOUBLY_ADJACENT, &[Sweep, Clusters, Diagram, Search]),
            (
                "123=321 adjacent",
                &[Induction, Ends, Families, Sweep, Diagram, Search, Avoiders],
            ),
            ("sylvester", &[Ends, Sweep, Search, Avoiders]),
            ("baxter", &[Sweep, Search, Avoiders]),
        ];
        for (rule, sound) in cases {
            for &method in Method::ALL {
                let figures = Figures {
                    method: Some(method),
                    ..asking(if matches!(method, Diagram | Search) {
                        Identity
                    } else {
                        Classes
                    })
                };
                if method == Formula || sound.contains(&method) {
                    assert_eq!(methods(rule, Goal::Counts, figures), [method], "{rule}");
                } else {
                    assert!(
                        choices(rule, Goal::Counts, figures).is_err(),
                        "{rule}, {method}"
                    );
                }
            }
        }
    }
}
