//! Guesses, surveys and graphs.

use std::time::Duration;

use itertools::Itertools;
use seesaw_swap::classes::{BigUint, Quantity};
use seesaw_swap::explore::graph::Graph;
use seesaw_swap::explore::guess::{guesses, leads};
use seesaw_swap::explore::survey::{self, Family, GameScore, Survey};
use seesaw_swap::rule::Setting;
use seesaw_swap::{Error, Hand, Job, Rule};

use crate::plain::{Cards, Dice, PlainRule, cards, hand, rule};

fn terms(text: &str) -> Vec<BigUint> {
    text.split_whitespace()
        .map(|term| term.parse().unwrap())
        .collect()
}

#[test]
fn sequences_are_recognised() {
    for (text, formula, from, spare) in [
        ("1 1 2 3 5 8 13 21", "Fibonacci(n)", 1, 7),
        ("1 2 5 14 42 132", "Catalan(n)", 1, 5),
        ("7 7 1 2 5 14 42", "Catalan(n-2)", 3, 4),
        ("2 6 20 70 252", "binomial(2*n, n)", 1, 4),
        ("1 1 2 3 6 10 20 35", "binomial(n-1, floor((n-1)/2))", 1, 7),
        ("1 2 4 10 26 76", "involutions(n)", 1, 5),
        ("1 2 6 24 120", "n!", 1, 4),
        ("1 1 2 6 24 120", "(n-1)!", 1, 5),
        ("1 1 2 4 12 36 144", "floor(n/2)! * ceiling(n/2)!", 1, 6),
        ("1 2 4 8 16 32", "2^(n-1)", 1, 5),
        ("1 2 4 9 21 51", "Motzkin(n)", 1, 5),
        ("1 2 6 22 90 394", "Schroeder(n-1)", 1, 5),
        ("1 2 6 22 92 422", "Baxter(n)", 1, 5),
        ("1 2 5 10 3 1 1 1", "1", 6, 2),
        ("4 0 0 0", "0", 2, 2),
        ("1 3 6 10 15 21", "(n^2 + n)/2", 1, 3),
        ("9 9 26 63 124 215 342 511", "n^3 - 1", 3, 2),
        ("1 1 2 3 4 6 9 13 19 28", "a(n-1) + a(n-3)", 4, 4),
        ("50 50 1 4 13 40 121 364 1093", "4*a(n-1) - 3*a(n-2)", 5, 3),
    ] {
        let best = guesses(1, &terms(text)).remove(0);
        assert_eq!(
            (best.formula.as_str(), best.from, best.spare),
            (formula, from, spare),
            "{text}"
        );
    }
    for text in [
        "",
        "5",
        "1 2 5",
        "1 2 5 14 43",
        "1 2 5 16 62 284 1507 9104 61766 465208",
        "1 2 4 8 14",
    ] {
        assert_eq!(guesses(0, &terms(text)), [], "{text}");
    }
    let oeis =
        |text, first| leads(&rule(text), first, &terms("1 1 2 5 16")).map(|leads| leads.oeis);
    assert_eq!(
        oeis("seesaw", 0).unwrap(),
        "https://oeis.org/search?q=2,5,16"
    );
    assert_eq!(
        (oeis("12345=54321", 0), oeis("12345=54321", 1).is_some()),
        (None, true)
    );
}

#[test]
fn families_have_their_rules_and_symmetry_types() {
    let sizes = [Family::Paper, Family::Threes, Family::Fours]
        .map(|family| family.rules(Family::SETTINGS).into_iter().unique().count());
    assert_eq!(sizes, [21, 3 * 202, 3 * 276]);
    assert_eq!(
        Survey::new(1..=1, Family::Paper.rules(Family::SETTINGS))
            .representatives()
            .len(),
        15
    );
}

#[test]
fn symmetric_rules_have_the_sequence_of_their_row() {
    let (mut dice, job) = (Dice::new(9), Job::new().with_threads(2));
    let mut rules = Family::Threes.rules(Setting::NAMED);
    rules.extend(["13-2=31-2", "2-13=2-31", "1-32=3-12", "21-3=23-1"].map(rule));
    rules.extend((0..20).map(|_| dice.rule()));
    for quantity in [Quantity::Nontrivial, Quantity::Identity, Quantity::Reversed] {
        let survey = Survey::new(4..=5, rules.clone()).quantity(quantity);
        let rows = survey.run(&job).unwrap();
        assert_eq!(
            rows.iter()
                .map(|row| 1 + row.symmetric.len())
                .sum::<usize>(),
            rules.iter().unique().count()
        );
        for row in &rows {
            assert!(
                row.symmetric
                    .iter()
                    .all(|other| survey.row(other, &job).unwrap().terms == row.terms),
                "{row:?}"
            );
            assert!(
                rows.iter()
                    .all(|other| (other.group == row.group) == (other.terms == row.terms))
            );
        }
        assert_eq!(
            survey.gather(
                survey
                    .representatives()
                    .iter()
                    .map(|rule| survey.row(rule, &job).unwrap())
                    .collect()
            ),
            rows
        );
    }
}

#[test]
fn a_rule_that_runs_out_loses_no_other() {
    let survey = Survey::new(1..=12, ["123=321 adjacent", "seesaw", "knuth"].map(rule));
    // Knuth's rule fits in all of this memory, but not in one thread's share.
    let rows = survey
        .run(&Job::new().with_threads(8).with_memory(4_000_000))
        .unwrap();
    assert_eq!(
        rows.iter().map(|row| row.terms.len()).collect_vec(),
        [10, 12, 12]
    );
    assert!(rows[0].stopped.as_ref().unwrap().needs > Some(4_000_000) && rows[2].stopped.is_none());

    let folder = tempfile::tempdir().unwrap();
    let (job, survey) = (
        Job::new().with_checkpoint(folder.path()),
        Survey::new(1..=6, ["knuth", "seesaw"].map(rule)),
    );
    let rushed = survey
        .run(&job.clone().with_time_limit(Duration::ZERO))
        .unwrap();
    assert!(rushed.iter().all(|row| row.stopped.is_some()) && rushed[0].group != rushed[1].group);
    assert_eq!(survey.run(&job), survey.run(&Job::new()));
}

#[test]
fn files_of_rules_are_read_as_people_save_them() {
    let text = "rule\r\n# mine\r\n\r\n\"132=312,213=231 adjacent\"\r123 ↔ 321 # the game";
    let wide = [0xfeff]
        .into_iter()
        .chain(text.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect_vec();
    for bytes in [
        text.as_bytes(),
        format!("\u{feff}{text}\n").as_bytes(),
        &wide,
    ] {
        assert_eq!(
            survey::read_rules(bytes),
            Ok(vec![rule("knuth"), Rule::seesaw()])
        );
    }
    assert!(
        survey::read_rules(&b"knuth\n\n12=2"[..])
            .unwrap_err()
            .to_string()
            .starts_with("line 3: ")
    );
    assert!(matches!(
        survey::read_rules(std::io::repeat(b'1')),
        Err(Error::Limit(_))
    ));
}

#[test]
fn game_scores_agree_with_plain_play() {
    let mut dice = Dice::new(10);
    for rule in (0..40).map(|_| dice.rule()).chain([Rule::seesaw()]) {
        let (plain, game) = (
            PlainRule::new(&rule),
            GameScore::new(5, &rule, &Job::new()).unwrap(),
        );
        let distances = plain.distances(&Hand::sorted(5));
        let mean = |figure: &dyn Fn(&Cards) -> f64| {
            distances
                .keys()
                .filter(|hand| !hand.is_sorted())
                .map(figure)
                .sum::<f64>()
                / (distances.len() - 1).max(1) as f64
        };
        let wrong = |hand: &Cards| {
            let at_home = |next: &Cards| {
                next.iter()
                    .zip(1..)
                    .filter(|&(&card, place)| card == place)
                    .count()
            };
            let greedy = plain.neighbours(hand).into_iter().max_set_by_key(at_home);
            greedy
                .iter()
                .filter(|&next| distances[next] + 1 != distances[hand])
                .count() as f64
                / greedy.len() as f64
        };
        let (par, choices) = (
            mean(&|hand| distances[hand] as f64),
            mean(&|hand| plain.neighbours(hand).len() as f64),
        );
        let expected = [distances.len() as f64 / 120.0, par, choices, mean(&wrong)];
        let found = [game.winnable, game.par, game.choices, game.greedy_wrong];
        assert!(
            found
                .iter()
                .zip(expected)
                .all(|(a, b)| (a - b).abs() < 1e-9),
            "{game:?} against {expected:?}"
        );
        assert!(
            (0.0..=100.0).contains(&game.score) && Some(&game.longest) == distances.values().max()
        );
    }
}

#[test]
fn graphs_hold_every_hand_and_move() {
    let (mut dice, job) = (Dice::new(11), Job::new());
    for (rule, n) in (0..20)
        .map(|round| (dice.rule(), round % 6))
        .chain([(Rule::seesaw(), 5)])
    {
        let (plain, graph) = (
            PlainRule::new(&rule),
            Graph::of_game(n, &rule, &job).unwrap(),
        );
        let at = |node: usize| cards(&graph.nodes[node].hand);
        let classes = graph
            .classes()
            .into_iter()
            .map(|class| class.into_iter().map(at).collect_vec());
        assert_eq!(classes.collect_vec(), PlainRule::new(&rule).classes(n));
        let moves = (0..graph.nodes.len()).flat_map(|node| {
            plain
                .neighbours(&at(node))
                .into_iter()
                .map(move |to| (at(node), to))
        });
        assert!(
            graph
                .edges
                .iter()
                .map(|&[a, b]| (at(a), at(b)))
                .eq(moves.filter(|(from, to)| from < to))
        );
        let distances = plain.distances(&Hand::sorted(n));
        assert!(
            graph
                .nodes
                .iter()
                .all(|node| node.distance == distances.get(&cards(&node.hand)).copied())
        );
    }
    assert_eq!(
        Graph::of_class(&hand("54321"), &Rule::seesaw(), &job)
            .unwrap()
            .nodes
            .len(),
        24
    );
    assert!(matches!(
        Graph::of_class(&Hand::sorted(12), &Rule::seesaw(), &job),
        Err(Error::Limit(_))
    ));
}

#[test]
fn a_short_file_of_rules_cannot_ask_for_endless_memory() {
    let refusal =
        seesaw_swap::explore::survey::read_rules("one-first(8)\n".repeat(10_000).as_bytes())
            .unwrap_err();
    assert!(refusal.to_string().starts_with("line 199: "), "{refusal}");
}

#[test]
fn rules_are_read_from_a_column_of_a_table() {
    let read = |text: &str| seesaw_swap::explore::survey::read_rules(text.as_bytes());
    for file in [
        "n,Rule\n1,\"132=312,213=231 adjacent\"\n,\n\n2,seesaw\n",
        "rule\tnote\nknuth\t\nseesaw\tx\n",
    ] {
        assert_eq!(
            read(file),
            Ok(vec![rule("knuth"), rule("seesaw")]),
            "{file}"
        );
    }
    for file in [
        "Tuesday,,\n,,\nname,rule,setting\nours,\"132=312,213=231\",adjacent\n,123=321,\n",
        "Rule;Setting\nknuth;adjacent\n123=321 anywhere;anywhere\n",
        "My list\nRules\n\"132=312,213=231 adjacent\",,\n,,\nseesaw\n",
    ] {
        assert_eq!(
            read(file),
            Ok(vec![rule("knuth"), rule("seesaw")]),
            "{file}"
        );
    }
    assert!(
        read("rule,setting\n123=321,near\n")
            .unwrap_err()
            .to_string()
            .starts_with("line 2: ")
    );
    assert!(
        read("123=32\nknuth\n")
            .unwrap_err()
            .to_string()
            .starts_with("line 1: ")
    );
    assert!(
        read("n,rule\n1,132=312,213=231\n")
            .unwrap_err()
            .to_string()
            .contains("line 2: the row has 3 cells")
    );
}
