//! Classes, against a plain union-find and against published figures.

use std::collections::BTreeSet;
use std::time::Duration;

use itertools::Itertools;
use seesaw_swap::classes::{self, BigUint, Count, Method, Partition, Quantity, Request};
use seesaw_swap::rule::Setting;
use seesaw_swap::{Error, Hand, Job, Rule};

use crate::plain::{Cards, Dice, PlainRule, cards, hand, rule};

fn methods(rule: &Rule) -> &'static [Method] {
    match rule.setting() {
        Setting::Anywhere => &[Method::Sweep, Method::Induction],
        Setting::Adjacent | Setting::AdjacentValues => {
            &[Method::Sweep, Method::Induction, Method::Ends]
        }
        Setting::DoublyAdjacent => &[Method::Sweep, Method::Clusters],
        _ => &[Method::Sweep],
    }
}

fn figures(count: &Count) -> [Option<BigUint>; 5] {
    std::array::from_fn(|at| count.get(Quantity::ALL[at]).cloned())
}

fn agrees_with_plain(n: usize, rule: &Rule, job: &Job) {
    let plain = PlainRule::new(rule).classes(n);
    let size_of = |hand: Hand| {
        plain
            .iter()
            .find(|class| class.contains(&cards(&hand)))
            .unwrap()
            .len()
    };
    let alone = plain.iter().filter(|class| class.len() == 1).count();
    let expected = [
        plain.len(),
        plain.len() - alone,
        alone,
        size_of(Hand::sorted(n)),
        size_of(Hand::reversed(n)),
    ];
    let expected = expected.map(|figure| Some(BigUint::from(figure)));
    for &method in methods(rule) {
        let request = Request::new(n..=n, rule).method(method);
        assert_eq!(
            figures(&request.run(job).unwrap()[0]),
            expected,
            "{rule}, {n} cards, {method}"
        );
        if method != Method::Clusters {
            let count = request.sizes(true).run(job).unwrap().remove(0);
            assert_eq!(figures(&count), expected, "{rule}, {n} cards, {method}");
            let sizes = count
                .sizes
                .unwrap()
                .into_iter()
                .map(|row| (row.classes, row.size));
            let plain = plain
                .iter()
                .map(Vec::len)
                .sorted()
                .dedup_with_count()
                .map(|(n, size)| (n.into(), size.into()));
            assert!(sizes.eq(plain), "{rule}, {n} cards, {method}");
        }
    }

    let partition = Partition::new(n, rule, job).unwrap();
    assert_eq!(partition.len(), plain.len());
    for (label, (class, plain)) in partition.classes().zip(&plain).enumerate() {
        let members = partition.members(label, job).unwrap().collect_vec();
        assert_eq!(&members.iter().map(cards).collect_vec(), plain, "{rule}");
        assert_eq!(
            (&class.least, class.size),
            (&members[0], plain.len().into()),
            "{rule}"
        );
        assert_eq!(
            partition.labels(&members, job).unwrap(),
            vec![label; members.len()],
            "{rule}"
        );
    }
}

#[test]
fn random_rules_agree_with_a_plain_union_find() {
    let (mut dice, job) = (Dice::new(3), Job::new().with_threads(2));
    for round in 0..80 {
        let rule = dice.rule();
        (0..=if round < 25 { 7 } else { 6 }).for_each(|n| agrees_with_plain(n, &rule, &job));
    }
    for text in [
        "cyclic(123456) adjacent",
        "one-first(6)",
        "123456=654321,12=21 doubly-adjacent",
        "123=213 adjacent",
    ] {
        agrees_with_plain(7, &rule(text), &job);
    }
}

fn methods_agree(seed: u64, rules: usize, most: usize) {
    let (mut dice, job) = (Dice::new(seed), Job::new().with_threads(4));
    for rule in std::iter::repeat_with(|| dice.rule())
        .filter(|rule| methods(rule).len() > 1)
        .take(rules)
    {
        let by = |&method: &Method| {
            Request::new(8..=most, &rule)
                .method(method)
                .run(&job)
                .unwrap()
        };
        let all = methods(&rule).iter().map(by).collect_vec();
        for (count, swept) in all[1..]
            .iter()
            .flat_map(|counts| counts.iter().zip(&all[0]))
        {
            let agrees = |(found, swept): (Option<BigUint>, _)| found.is_none() || found == swept;
            assert!(
                figures(count).into_iter().zip(figures(swept)).all(agrees),
                "{count:?} against {swept:?}"
            );
        }
    }
}

#[test]
fn methods_agree_on_many_threads() {
    methods_agree(4, 12, 8);
}

#[test]
#[ignore = "long"]
fn methods_agree_at_ten_cards() {
    methods_agree(5, 60, 10);
}

/// Runs each published sequence by each method until `memory` runs out, which must not be before `least` cards.
fn published(memory: u64, least: usize) {
    let job = Job::new().with_memory(memory);
    for line in include_str!("published.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        let (text, quantity, first, _, terms) = line.split(" | ").collect_tuple().unwrap();
        let (rule, quantity, first) = (
            rule(text),
            quantity.parse().unwrap(),
            first.parse::<usize>().unwrap(),
        );
        let terms: Vec<BigUint> = terms.split(' ').map(|term| term.parse().unwrap()).collect();
        let forced = methods(&rule)
            .iter()
            .filter(|&&method| quantity == Quantity::Classes || method != Method::Clusters);
        for method in forced.copied().map(Some).chain([None]) {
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
            let stopped_late =
                matches!(outcome, Err(Error::Memory { .. })) && first + found.len() > least;
            assert!(
                outcome.is_ok() || stopped_late && method != Some(Method::Clusters),
                "{rule}: {outcome:?}"
            );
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
    for text in ["seesaw", "12=21 adjacent", "12=21 adjacent-values"] {
        let count = classes::count(40, &rule(text), &Job::new()).unwrap();
        assert_eq!(
            (count.classes, count.identity),
            (Some(1u32.into()), Some(factorial(40)))
        );
        let class = classes::class_of(&Dice::new(6).hand(30), &rule(text), &Job::new()).unwrap();
        assert_eq!((class.least, class.size), (Hand::sorted(30), factorial(30)));
    }
    let count = Request::new(24..=24, &rule("forgotten"))
        .sizes(true)
        .run(&Job::new())
        .unwrap()
        .remove(0);
    assert_eq!(
        count
            .sizes
            .unwrap()
            .into_iter()
            .map(|row| row.size * row.classes)
            .sum::<BigUint>(),
        factorial(24)
    );
}

/// The formulas are Claesson's, as the OEIS gives them in A212580, A212581, A212432 and A212433.
#[test]
fn the_seven_doubly_adjacent_rules_reach_a_hundred_cards() {
    use num_bigint::BigInt;
    // (1 − x²)² / (1 − x³), times x.
    let series = |n: usize| {
        [(1, 1), (3, -2), (5, 1)].map(|(k, c)| {
            if n >= k && (n - k).is_multiple_of(3) {
                c
            } else {
                0
            }
        })
    };
    let cubic = |c: i32| {
        (0..=100)
            .map(|n| i32::from(n == 1) - c * i32::from(n == 3))
            .collect_vec()
    };
    let rational = |c: i32| {
        (0..=100)
            .map(|n| series(n).iter().sum::<i32>() - c * i32::from(n == 3))
            .collect_vec()
    };
    for (rules, f) in [
        (&["123=132", "123=213", "123=321"][..], cubic(1)),
        (&["123=132=321", "123=213=321"], cubic(2)),
        (&["123=132=213"], rational(0)),
        (&["123=132=213=321"], rational(1)),
    ] {
        let (mut power, mut sum) = (
            (0..=100)
                .map(|n| BigInt::from(i32::from(n == 0)))
                .collect_vec(),
            BigInt::ZERO,
        );
        for m in 1..=100 {
            power = (0..=100)
                .map(|n| (0..=n).map(|k| &power[n - k] * f[k]).sum())
                .collect();
            sum += &power[100] * BigInt::from(factorial(m));
        }
        for text in rules {
            let count = classes::count(
                100,
                &rule(&format!("{text} doubly-adjacent")),
                &Job::new().with_memory(2_000_000),
            );
            assert_eq!(count.unwrap().classes, sum.to_biguint(), "{text}");
        }
    }
}

#[test]
fn one_class_agrees_with_a_plain_search() {
    let (mut dice, job) = (Dice::new(7), Job::new());
    let small = [
        ("knuth", 11),
        ("dual-knuth", 11),
        ("sylvester", 10),
        ("123=321 doubly-adjacent", 40),
    ];
    let cases = (0..40)
        .map(|_| (dice.rule(), 6))
        .chain(small.map(|(text, n)| (rule(text), n)))
        .collect_vec();
    for (rule, n) in cases {
        let (hand, other) = (dice.hand(n), dice.hand(n));
        let plain = PlainRule::new(&rule)
            .distances(&hand)
            .into_keys()
            .sorted()
            .collect_vec();
        let class = classes::class_of(&hand, &rule, &job).unwrap();
        assert_eq!(
            (&cards(&class.least), class.size),
            (&plain[0], plain.len().into()),
            "{rule} on {hand}"
        );
        assert_eq!(
            classes::members_of(&hand, &rule, &job)
                .unwrap()
                .map(|hand| cards(&hand))
                .collect_vec(),
            plain
        );
        assert_eq!(
            classes::equivalent(&hand, &class.least, &rule, &job),
            Ok(true)
        );
        assert_eq!(
            classes::equivalent(&hand, &other, &rule, &job),
            Ok(plain.contains(&cards(&other)))
        );
    }
    assert_eq!(
        classes::equivalent(&hand("12"), &hand("123"), &Rule::seesaw(), &job),
        Ok(false)
    );
}

/// Whether `hand` holds `pattern`, with these gaps closed and, if need be, on consecutive ranks.
fn holds(hand: &[u32], pattern: &Hand, tight: impl Fn(usize) -> bool, ranks: bool) -> bool {
    (0..hand.len()).combinations(pattern.len()).any(|places| {
        let rising = places
            .iter()
            .map(|&place| hand[place])
            .sorted()
            .collect_vec();
        places
            .iter()
            .zip(pattern.cards())
            .all(|(&place, card)| hand[place] == rising[card as usize - 1])
            && (1..places.len()).all(|i| !tight(i) || places[i] == places[i - 1] + 1)
            && (!ranks || rising.windows(2).all(|pair| pair[1] == pair[0] + 1))
    })
}

#[test]
fn least_members_avoid_just_the_minimal_patterns_and_forks_are_real() {
    let (mut dice, job, mut forks) = (Dice::new(8), Job::new(), 0);
    for _ in 0..80 {
        let rule = dice.rule();
        let (forms, plain, setting) = (
            classes::forms(6, &rule, &job).unwrap(),
            PlainRule::new(&rule),
            rule.setting(),
        );
        let held_in = |hand: &[u32]| {
            let held = |left: &&classes::Reduction| {
                let tight = |gap| {
                    !matches!(setting, Setting::Anywhere | Setting::AdjacentValues)
                        && !left.dashes.contains(&gap)
                };
                holds(
                    hand,
                    &left.pattern,
                    tight,
                    matches!(setting, Setting::AdjacentValues | Setting::DoublyAdjacent),
                )
            };
            forms.avoided.iter().filter(held).count()
        };
        let smaller = |hand: &Cards| {
            plain
                .neighbours(hand)
                .into_iter()
                .filter(|next| next < hand)
                .collect_vec()
        };
        let mut first_failure = None;
        for (n, class) in (0..=6).flat_map(|n| {
            PlainRule::new(&rule)
                .classes(n)
                .into_iter()
                .map(move |class| (n, class))
        }) {
            assert!(
                class
                    .iter()
                    .all(|hand| (held_in(hand) == 0) == (*hand == class[0])),
                "{rule}"
            );
            first_failure = first_failure.or(class[1..]
                .iter()
                .any(|hand| smaller(hand).is_empty())
                .then_some(n));
        }
        assert!(
            setting == Setting::Dashed
                || forms
                    .avoided
                    .iter()
                    .all(|left| held_in(&cards(&left.pattern)) == 1)
        );
        assert_eq!(forms.confluent, first_failure.is_none(), "{rule}");
        assert_eq!(
            forms.counterexample.as_ref().map(|fork| fork.hand.len()),
            first_failure,
            "{rule}"
        );
        if let Some(fork) = forms.counterexample {
            let (mut waiting, mut ends) = (BTreeSet::from([cards(&fork.hand)]), Vec::new());
            while let Some(hand) = waiting.pop_last() {
                ends.extend(smaller(&hand).is_empty().then(|| hand.clone()));
                waiting.extend(smaller(&hand));
            }
            assert!(
                fork.ends[0] < fork.ends[1]
                    && fork.ends.iter().all(|end| ends.contains(&cards(end)))
            );
            forks += 1;
        }
    }
    assert!((10..70).contains(&forks));
}

#[test]
fn limits_stop_a_count_cleanly() {
    let (rule, job) = (rule("123=321 adjacent"), Job::new());
    let timed = Job::new().with_time_limit(Duration::ZERO);
    assert_eq!(classes::count(12, &rule, &timed), Err(Error::TimedOut));
    assert!(matches!(
        classes::count(classes::MAX_CARDS + 1, &rule, &job),
        Err(Error::Limit(_))
    ));
    let sweep = |n| Request::new(n..=n, &rule).method(Method::Sweep).run(&job);
    assert!(
        [17, 21, 1000]
            .map(sweep)
            .iter()
            .all(|outcome| matches!(outcome, Err(Error::Memory { .. })))
    );
    let partition = Partition::new(4, &rule, &job).unwrap();
    assert!(partition.label(&hand("123")).is_err() && partition.members(16, &job).is_err());
    job.cancel();
    assert_eq!(classes::count(12, &rule, &job), Err(Error::Cancelled));
}
