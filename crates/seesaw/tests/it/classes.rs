//! Classes, against a plain union-find and against published figures.

use std::time::Duration;

use itertools::Itertools;
use num_bigint::BigInt;
use seesaw_swap::classes::{self, BigUint, Count, Method, Partition, Quantity, Request};
use seesaw_swap::rule::{Setting, Symmetry};
use seesaw_swap::{Error, Hand, Job, Rule};

use crate::plain::{Cards, Dice, PlainRule, cards, hand, rule};

/// The sweep, and then the other methods that count the classes of `rule`.
fn methods(rule: &Rule) -> Vec<Method> {
    use Method::{Avoiders, Clusters, Ends, Families, Induction, Sweep};

    let has_two_dashes = rule.parts().iter().any(|part| part.dashes().len() > 1);
    let mut methods = match rule.setting() {
        Setting::Anywhere => vec![Sweep, Induction, Avoiders],
        Setting::Adjacent | Setting::AdjacentValues => vec![Sweep, Induction, Ends, Avoiders],
        Setting::DoublyAdjacent => vec![Sweep, Clusters],
        Setting::Dashed if has_two_dashes => vec![Sweep, Avoiders],
        Setting::Dashed => vec![Sweep, Ends, Avoiders],
        other => panic!("list the methods for {other}"),
    };
    if Families.is_sound_for(rule) {
        methods.push(Families);
    }
    methods
}

fn figures(count: &Count) -> [Option<BigUint>; 5] {
    std::array::from_fn(|at| count.get(Quantity::ALL[at]).cloned())
}

/// The figures of these classes of `n` cards, in the order of [`Quantity::ALL`].
fn plain_figures(n: usize, plain: &[Vec<Cards>]) -> [Option<BigUint>; 5] {
    let size_of_class = |hand: Hand| {
        let class = plain.iter().find(|class| class.contains(&cards(&hand)));
        class.unwrap().len()
    };
    let singletons = plain.iter().filter(|class| class.len() == 1).count();
    let figures = [
        plain.len(),
        plain.len() - singletons,
        singletons,
        size_of_class(Hand::sorted(n)),
        size_of_class(Hand::reversed(n)),
    ];
    figures.map(|figure| Some(BigUint::from(figure)))
}

fn counts_agree(n: usize, rule: &Rule, plain: &[Vec<Cards>], job: &Job) {
    let expected = plain_figures(n, plain);
    let mut expected_sizes = Vec::new();
    for (classes, size) in plain.iter().map(Vec::len).sorted().dedup_with_count() {
        expected_sizes.push((BigUint::from(size), BigUint::from(classes)));
    }
    if Method::Diagram.is_sound_for(rule) {
        for (quantity, size) in Quantity::ALL.iter().zip(&expected).skip(3) {
            let request = Request::new(n..=n, rule).quantity(*quantity);
            let counts = request.method(Method::Diagram).run(job).unwrap();
            assert_eq!(counts[0].get(*quantity), size.as_ref(), "{rule}, {n} cards");
        }
    }
    for method in methods(rule) {
        let case = format!("{rule}, {n} cards, {method}");
        let request = Request::new(n..=n, rule).method(method);
        let found = figures(&request.run(job).unwrap()[0]);
        if method == Method::Avoiders {
            assert_eq!(found[..3], expected[..3], "{case}");
            assert_eq!(found[3..], [None, None], "{case}");
            continue;
        }
        assert_eq!(found, expected, "{case}");
        if method == Method::Clusters {
            continue;
        }
        let count = request.sizes(true).run(job).unwrap().remove(0);
        assert_eq!(figures(&count), expected, "{case}");
        let rows = count.sizes.unwrap().into_iter();
        let sizes = rows.map(|row| (row.size, row.classes)).collect_vec();
        assert_eq!(sizes, expected_sizes, "{case}");
    }
}

fn partition_agrees(n: usize, rule: &Rule, plain: &[Vec<Cards>], job: &Job) {
    let partition = Partition::new(n, rule, job).unwrap();
    assert_eq!(partition.len(), plain.len());
    for (label, (class, plain)) in partition.classes().zip(plain).enumerate() {
        let members = partition.members(label, job).unwrap().collect_vec();
        assert_eq!(&members.iter().map(cards).collect_vec(), plain, "{rule}");
        assert_eq!(class.least, members[0], "{rule}");
        assert_eq!(class.size, plain.len().into(), "{rule}");
        for member in &members {
            assert_eq!(partition.label(member), Ok(label), "{rule}");
        }
    }
}

fn agrees_with_plain(n: usize, rule: &Rule, job: &Job) {
    let plain = PlainRule::new(rule).classes(n);
    counts_agree(n, rule, &plain, job);
    partition_agrees(n, rule, &plain, job);
}

#[test]
fn random_rules_agree_with_a_plain_union_find() {
    let mut dice = Dice::new(3);
    let job = Job::new().with_threads(2);
    for round in 0..80 {
        let rule = dice.rule();
        let most = if round < 25 { 7 } else { 6 };
        for n in 0..=most {
            agrees_with_plain(n, &rule, &job);
        }
    }
    for text in [
        "cyclic(123456) adjacent",
        "one-first(6)",
        "123456=654321,12=21 doubly-adjacent",
        "123=213 adjacent",
        "1-2=2-1,132=231",
        "14-23=41-32,1-243=3-142",
    ] {
        agrees_with_plain(7, &rule(text), &job);
    }
}

/// A seeded rule whose moves keep the places modulo 2 or 3.
fn rule_with_families(dice: &mut Dice) -> Rule {
    let modulus = 2 + dice.below(2);
    let allows_ties = dice.below(2) == 0;
    let mut parts = Vec::new();
    for _ in 0..1 + dice.below(3) {
        let length = modulus + 1 + dice.below(5 - modulus);
        let first = dice.hand(length);
        let residues = |hand: &Hand| {
            let places = hand.inverse();
            places
                .cards()
                .map(|place| place as usize % modulus)
                .collect_vec()
        };
        let mut others = Hand::all(length).collect_vec();
        others.retain(|other| *other != first && residues(other) == residues(&first));
        if !allows_ties {
            others = vec![others.remove(dice.below(others.len()))];
        }
        parts.push(format!("{first}={}", others.iter().join("=")));
    }
    let adjacent = rule(&format!("{} adjacent", parts.join(",")));
    let symmetry = [Symmetry::Identity, Symmetry::Inverse][dice.below(2)];
    symmetry.of_rule(&adjacent).unwrap()
}

#[test]
fn families_agree_with_a_plain_union_find_and_further_on_with_the_induction() {
    let job = Job::new().with_threads(2);
    let mut dice = Dice::new(8);
    let mut rules = (0..30).map(|_| rule_with_families(&mut dice)).collect_vec();
    for parts in ["123=321", "132=231", "213=312"].iter().powerset().skip(1) {
        rules.push(rule(&format!("{} adjacent", parts.iter().join(","))));
    }
    for rule in rules {
        let count_by = |method: Method, n: usize| {
            let request = Request::new(n..=n, &rule).method(method).sizes(true);
            request.run(&job).unwrap().remove(0)
        };
        for n in 0..=6 {
            let plain = PlainRule::new(&rule).classes(n);
            let count = count_by(Method::Families, n);
            assert_eq!(figures(&count), plain_figures(n, &plain), "{rule}");
        }
        for n in 7..=9 {
            let by_families = count_by(Method::Families, n);
            let by_induction = count_by(Method::Induction, n);
            assert_eq!(figures(&by_families), figures(&by_induction), "{rule}");
            assert_eq!(by_families.sizes, by_induction.sizes, "{rule}");
        }
    }
}

#[test]
fn families_and_diagrams_are_chosen_where_they_win() {
    for (text, quantity, n, method, term) in [
        (
            "123=321 adjacent",
            Quantity::Classes,
            13,
            Method::Families,
            "97462282",
        ),
        (
            "123=321 adjacent-values",
            Quantity::Singletons,
            12,
            Method::Families,
            "5405530",
        ),
        (
            "123=321,132=231 adjacent",
            Quantity::Classes,
            12,
            Method::Induction,
            "5568",
        ),
        (
            "123=321 adjacent",
            Quantity::Identity,
            30,
            Method::Diagram,
            "77558760",
        ),
        (
            "123=132=213 adjacent",
            Quantity::Identity,
            17,
            Method::Diagram,
            "14934963653665",
        ),
        (
            "123=132 doubly-adjacent",
            Quantity::Identity,
            80,
            Method::Diagram,
            "23416728348467685",
        ),
        ("forgotten", Quantity::Identity, 30, Method::Ends, "1"),
    ] {
        let request = Request::new(n..=n, &rule(text)).quantity(quantity);
        let count = request.run(&Job::new()).unwrap().remove(0);
        assert_eq!(count.method, method, "{text}");
        assert_eq!(count.get(quantity).unwrap().to_string(), term, "{text}");
    }
}

#[test]
fn a_diagram_is_not_given_up_for_the_hard_end_of_a_hand() {
    // The first 31 cards can never move.
    let hand = Hand::new((20..=50).rev().chain(1..=19)).unwrap();
    let class = classes::class_of(&hand, &rule("123=132=213 adjacent"), &Job::new()).unwrap();
    assert_eq!(class.least, hand);
    assert_eq!(class.size, 4_097_184_327_067_107u64.into());
}

#[test]
fn a_diagram_takes_the_most_cards_on_a_small_stack() {
    let count = || {
        let rule = rule("123=132 doubly-adjacent");
        let request = Request::new(1000..=1000, &rule).quantity(Quantity::Identity);
        request.run(&Job::new()).unwrap().remove(0).identity
    };
    let thread = std::thread::Builder::new().stack_size(1 << 20);
    let mut fibonacci = [BigUint::ZERO, BigUint::from(1u32)];
    for _ in 0..1000 {
        fibonacci[0] += fibonacci[1].clone();
        fibonacci.swap(0, 1);
    }
    let size = thread.spawn(count).unwrap().join().unwrap();
    assert_eq!(size.as_ref(), Some(&fibonacci[0]));
}

#[test]
fn a_hopeless_term_is_refused_by_a_forecast() {
    let job = Job::new().with_memory(2_000_000_000);
    for (text, quantity, n) in [
        ("123=321 adjacent", Quantity::Identity, 100),
        ("123=132", Quantity::Identity, 20),
    ] {
        let request = Request::new(n..=n, &rule(text)).quantity(quantity);
        let refusal = request.run(&job).unwrap_err();
        assert!(matches!(refusal, Error::Memory { .. }), "{text}");
        assert!(refusal.to_string().contains("forecast"), "{refusal}");
    }
}

/// Compares each method with the sweep, on this many seeded rules and from 8 to `most` cards. It gives the
/// number of rules that were too large for avoiders.
fn methods_agree(seed: u64, rules: usize, most: usize) -> usize {
    let mut past_the_limit = 0;
    let mut compared_by_avoiders = 0;
    let mut dice = Dice::new(seed);
    let job = Job::new().with_threads(4);
    for _ in 0..rules {
        let rule = dice.rule();
        let count_by = |method: Method| Request::new(8..=most, &rule).method(method).run(&job);
        let swept = count_by(Method::Sweep).unwrap();
        for &method in &methods(&rule)[1..] {
            let counts = match count_by(method) {
                // A rewriting system may grow past its limit. The caller says how often.
                Err(Error::Limit(_)) if method == Method::Avoiders => {
                    past_the_limit += 1;
                    continue;
                }
                outcome => outcome.unwrap(),
            };
            for (count, swept) in counts.iter().zip_eq(&swept) {
                assert!(count.classes.is_some(), "{count:?}");
                compared_by_avoiders += usize::from(method == Method::Avoiders);
                for (found, expected) in figures(count).into_iter().zip(figures(swept)) {
                    assert!(
                        found.is_none() || found == expected,
                        "{count:?} against {swept:?}"
                    );
                }
            }
        }
    }
    assert!(compared_by_avoiders >= rules / 2, "{compared_by_avoiders}");
    past_the_limit
}

#[test]
fn methods_agree_on_many_threads() {
    assert_eq!(methods_agree(4, 12, 8), 0);
}

#[test]
#[ignore = "long"]
fn methods_agree_at_ten_cards() {
    assert!(methods_agree(5, 60, 10) <= 6);
}

/// Runs each published sequence by each method until `memory` runs out, which must not be before `least` cards.
fn published(memory: u64, least: usize) {
    let job = Job::new().with_memory(memory);
    for line in include_str!("published.txt").lines() {
        if line.starts_with('#') {
            continue;
        }
        let (text, quantity, first, _source, terms) = line.split(" | ").collect_tuple().unwrap();
        let rule = rule(text);
        let quantity = quantity.parse().unwrap();
        let first: usize = first.parse().unwrap();
        let terms: Vec<BigUint> = terms.split(' ').map(|term| term.parse().unwrap()).collect();

        let mut choices = vec![None];
        for method in methods(&rule) {
            let gives_sizes = !matches!(method, Method::Clusters | Method::Avoiders);
            if gives_sizes || quantity != Quantity::Identity {
                choices.push(Some(method));
            }
        }
        if quantity == Quantity::Identity && Method::Diagram.is_sound_for(&rule) {
            choices.push(Some(Method::Diagram));
        }
        for method in choices {
            let request = Request::new(first..=first + terms.len() - 1, &rule)
                .quantity(quantity)
                .method(method);
            let mut found = Vec::new();
            let outcome = request.for_each(&job, |count| {
                found.push(count.get(quantity).unwrap().clone());
                Ok::<_, Error>(())
            });
            assert_eq!(
                found,
                terms[..found.len()],
                "{rule}, {quantity}, {method:?}"
            );
            if let Err(error) = outcome {
                assert!(
                    matches!(error, Error::Memory { .. } | Error::Limit(_)),
                    "{rule}: {error}"
                );
                // Avoiders go only as far as the rule's system stays small.
                let reach = if method == Some(Method::Avoiders) {
                    5
                } else {
                    least
                };
                assert!(first + found.len() > reach, "{rule}: {error}");
                assert_ne!(method, Some(Method::Clusters), "{rule}: {error}");
            }
        }
    }
}

#[test]
fn published_figures_that_come_quickly() {
    published(1_000_000, 8);
}

#[test]
#[ignore = "long"]
fn published_figures_in_half_a_gigabyte() {
    published(500_000_000, 11);
}

#[test]
fn named_rules_have_their_known_counts() {
    for (name, terms) in [
        ("sylvester", "1 2 5 14 42 132 429"),
        ("baxter", "1 2 6 22 92 422 2074"),
        ("hypoplactic", "1 2 4 8 16 32 64"),
    ] {
        let counts = Request::new(1..=7, &rule(name)).run(&Job::new()).unwrap();
        assert_eq!(
            counts.iter().flat_map(|count| &count.classes).join(" "),
            terms
        );
    }
}

fn factorial(n: usize) -> BigUint {
    (1..=n).product()
}

#[test]
fn sizes_are_exact_past_128_bits() {
    let job = Job::new();
    for text in ["seesaw", "12=21 adjacent", "12=21 adjacent-values"] {
        let count = classes::count(40, &rule(text), &job).unwrap();
        assert_eq!(count.classes, Some(1u32.into()));
        assert_eq!(count.identity, Some(factorial(40)));
        let class = classes::class_of(&Dice::new(6).hand(30), &rule(text), &job).unwrap();
        assert_eq!(class.least, Hand::sorted(30));
        assert_eq!(class.size, factorial(30));
    }
    let request = Request::new(24..=24, &rule("forgotten")).sizes(true);
    let rows = request.run(&job).unwrap().remove(0).sizes.unwrap();
    let hands: BigUint = rows.into_iter().map(|row| row.size * row.classes).sum();
    assert_eq!(hands, factorial(24));
}

const HUNDRED: usize = 100;

/// The coefficients of x − c x³.
fn cubic(c: i32) -> Vec<i32> {
    let mut f = vec![0; HUNDRED + 1];
    f[1] = 1;
    f[3] = -c;
    f
}

/// The coefficients of x (1 − x²)² / (1 − x³) − c x³.
fn rational(c: i32) -> Vec<i32> {
    let mut f = vec![0; HUNDRED + 1];
    f[1] = 1;
    f[3] = -2;
    f[5] = 1;
    for n in 3..=HUNDRED {
        f[n] += f[n - 3];
    }
    f[3] -= c;
    f
}

/// The coefficient of x^100 in the sum of m! f^m over all m.
fn hundredth_term(f: &[i32]) -> BigInt {
    let mut power = vec![BigInt::ZERO; HUNDRED + 1];
    power[0] = BigInt::from(1);
    let mut sum = BigInt::ZERO;
    for m in 1..=HUNDRED {
        let times_f = |n: usize| (0..=n).map(|k| &power[n - k] * f[k]).sum();
        power = (0..=HUNDRED).map(times_f).collect();
        sum += &power[HUNDRED] * BigInt::from(factorial(m));
    }
    sum
}

/// The formulas are Claesson's, as the OEIS gives them in A212580, A212581, A212432 and A212433.
#[test]
fn the_seven_doubly_adjacent_rules_reach_a_hundred_cards() {
    let job = Job::new().with_memory(2_000_000);
    for (rules, f) in [
        (&["123=132", "123=213", "123=321"][..], cubic(1)),
        (&["123=132=321", "123=213=321"], cubic(2)),
        (&["123=132=213"], rational(0)),
        (&["123=132=213=321"], rational(1)),
    ] {
        let expected = hundredth_term(&f).to_biguint();
        for text in rules {
            let rule = rule(&format!("{text} doubly-adjacent"));
            let count = classes::count(HUNDRED, &rule, &job).unwrap();
            assert_eq!(count.classes, expected, "{text}");
        }
    }
}

#[test]
fn one_class_agrees_with_a_plain_search() {
    let mut dice = Dice::new(7);
    let job = Job::new();
    let mut cases = (0..40).map(|_| (dice.rule(), 6)).collect_vec();
    cases.extend([
        (rule("knuth"), 11),
        (rule("dual-knuth"), 11),
        (rule("sylvester"), 10),
        (rule("123=321 doubly-adjacent"), 40),
    ]);
    for (rule, n) in cases {
        let hand = dice.hand(n);
        let other = dice.hand(n);
        let distances = PlainRule::new(&rule).distances(&hand);
        let plain = distances.into_keys().sorted().collect_vec();

        let class = classes::class_of(&hand, &rule, &job).unwrap();
        assert_eq!(cards(&class.least), plain[0], "{rule} on {hand}");
        assert_eq!(class.size, plain.len().into(), "{rule} on {hand}");

        let members = classes::members_of(&hand, &rule, &job).unwrap();
        assert_eq!(members.map(|hand| cards(&hand)).collect_vec(), plain);

        let reaches = |to: &Hand| classes::equivalent(&hand, to, &rule, &job).unwrap();
        assert!(reaches(&class.least));
        assert_eq!(reaches(&other), plain.contains(&cards(&other)));
    }
    let across_sizes = classes::equivalent(&hand("12"), &hand("123"), &Rule::seesaw(), &job);
    assert_eq!(across_sizes, Ok(false));
}

#[test]
fn a_search_holds_cards_that_do_not_fit_in_a_byte() {
    // Only the last three cards of this hand can move.
    let odd = (1..=297).step_by(2);
    let even = (2..=296).step_by(2);
    let hand = Hand::new(odd.chain(even).chain([300, 299, 298])).unwrap();
    let class = classes::class_of(&hand, &rule("123=321 doubly-adjacent"), &Job::new()).unwrap();
    assert_eq!(cards(&class.least)[297..], [298, 299, 300]);
    assert_eq!(class.size, 2u32.into());
}

#[test]
fn limits_stop_a_count_cleanly() {
    let rule = rule("123=321 adjacent");
    let job = Job::new();
    let timed = Job::new().with_time_limit(Duration::ZERO);
    assert_eq!(classes::count(12, &rule, &timed), Err(Error::TimedOut));
    assert!(matches!(
        classes::count(classes::MAX_CARDS + 1, &rule, &job),
        Err(Error::Limit(_))
    ));
    for n in [17, 21, 1000] {
        let outcome = Request::new(n..=n, &rule).method(Method::Sweep).run(&job);
        assert!(matches!(outcome, Err(Error::Memory { .. })), "{n} cards");
    }
    let partition = Partition::new(4, &rule, &job).unwrap();
    assert!(partition.label(&hand("123")).is_err());
    assert!(partition.members(16, &job).is_err());
    job.cancel();
    assert_eq!(classes::count(12, &rule, &job), Err(Error::Cancelled));
}
