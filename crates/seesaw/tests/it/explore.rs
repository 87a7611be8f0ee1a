//! Surveys and graphs.

use std::collections::HashMap;
use std::time::Duration;

use itertools::Itertools;
use seesaw_swap::classes::Quantity;
use seesaw_swap::explore::graph::Graph;
use seesaw_swap::explore::survey::{Family, GameScore, Survey};
use seesaw_swap::read::RuleFile;
use seesaw_swap::rule::Setting;
use seesaw_swap::{Error, Hand, Job, Rule};

use crate::plain::{Cards, Dice, PlainRule, cards, hand, rule};

#[test]
fn families_have_their_rules_and_symmetry_types() {
    for (family, size) in [
        (Family::Paper, 21),
        (Family::Threes, 3 * 202),
        (Family::Fours, 3 * 276),
    ] {
        let rules = family.rules(Family::SETTINGS);
        assert_eq!(rules.iter().unique().count(), size, "{family}");
    }
    let survey = Survey::new(1..=1, Family::Paper.rules(Family::SETTINGS));
    assert_eq!(survey.representatives().len(), 15);
}

#[test]
fn a_family_is_read_and_printed_by_name() {
    assert_eq!("Threes".parse(), Ok(Family::Threes));
    assert_eq!(format!("{:>7}", Family::Fours), "  fours");
    let refusal = "fives".parse::<Family>().unwrap_err();
    assert_eq!(refusal.to_string(), "the families are paper, threes, fours");
}

#[test]
fn symmetric_rules_have_the_sequence_of_their_row() {
    let mut dice = Dice::new(9);
    let job = Job::new().with_threads(2);
    let mut rules = Family::Threes.rules(Setting::NAMED);
    rules.extend(["13-2=31-2", "2-13=2-31", "1-32=3-12", "21-3=23-1"].map(rule));
    rules.extend((0..20).map(|_| dice.rule()));

    for quantity in [Quantity::Nontrivial, Quantity::Identity, Quantity::Reversed] {
        let survey = Survey::new(4..=5, rules.clone()).quantity(quantity);
        let row_of = |rule: &Rule| survey.row(rule, &job).unwrap();
        let rows = survey.run(&job).unwrap();

        let rules_in_rows: usize = rows.iter().map(|row| 1 + row.symmetric.len()).sum();
        assert_eq!(rules_in_rows, rules.iter().unique().count());
        for row in &rows {
            for symmetric in &row.symmetric {
                assert_eq!(row_of(symmetric).terms, row.terms, "{row:?}");
            }
            for other in &rows {
                assert_eq!(other.group == row.group, other.terms == row.terms);
            }
        }

        let rows_run_apart = survey.representatives().iter().map(row_of).collect();
        assert_eq!(survey.gather(rows_run_apart, &Job::new()).unwrap(), rows);
    }
}

#[test]
fn a_rule_that_runs_out_loses_no_other() {
    let survey = Survey::new(1..=12, ["123=321 adjacent", "seesaw", "knuth"].map(rule));
    // Knuth's rule fits in all of this memory, but not in one thread's share.
    let job = Job::new().with_threads(8).with_memory(4_000_000);
    let rows = survey.run(&job).unwrap();
    let lengths = rows.iter().map(|row| row.terms.len()).collect_vec();
    assert_eq!(lengths, [11, 12, 12]);
    assert!(rows[0].stopped.as_ref().unwrap().needs.unwrap() > 4_000_000);
    assert_eq!(rows[2].stopped, None);
}

#[test]
fn a_rule_that_was_cut_short_joins_the_rules_that_it_agrees_with() {
    let job = Job::new();
    let row = |last, text| Survey::new(1..=last, []).row(&rule(text), &job).unwrap();
    let rushed = job.clone().with_time_limit(Duration::ZERO);
    let survey = Survey::new(1..=8, []);
    let mut short = row(6, "chinese");
    short.stopped = survey.row(&rule("chinese"), &rushed).unwrap().stopped;

    let rows = survey
        .gather(
            vec![short, row(8, "sylvester"), row(8, "knuth")],
            &Job::new(),
        )
        .unwrap();
    let groups = rows
        .iter()
        .map(|row| (row.rule.name().unwrap(), row.group, row.agrees_to));
    let expected = [
        ("chinese", 1, Some(6)),
        ("knuth", 1, Some(6)),
        ("sylvester", 2, None),
    ];
    assert_eq!(groups.collect_vec(), expected);
}

#[test]
fn each_edge_of_a_graph_has_its_move() {
    let mut dice = Dice::new(3);
    for n in (0..=6).cycle().take(14) {
        let rule = dice.rule();
        let plain = PlainRule::new(&rule);
        let graph = Graph::of_game(n, &rule, &Job::new()).unwrap();
        for (&[from, to], played) in graph.edges.iter().zip_eq(graph.moves()) {
            assert_eq!(
                plain.replay(&graph.nodes[from].hand, &[played]),
                graph.nodes[to].hand
            );
        }
    }
}

#[test]
fn a_rule_that_ran_out_of_time_is_run_again_with_more() {
    let folder = tempfile::tempdir().unwrap();
    let job = Job::new().with_checkpoint(folder.path());
    let survey = Survey::new(1..=6, ["knuth", "seesaw"].map(rule));

    let rushed = survey
        .run(&job.clone().with_time_limit(Duration::ZERO))
        .unwrap();
    assert!(rushed.iter().all(|row| row.stopped.is_some()));
    assert_ne!(rushed[0].group, rushed[1].group);
    assert_eq!(survey.run(&job), survey.run(&Job::new()));
}

fn read_rules(file: impl std::io::Read) -> Result<Vec<Rule>, Error> {
    Ok(RuleFile::read(file, None, u64::MAX)?.rules)
}

fn knuth_and_seesaw() -> Result<Vec<Rule>, Error> {
    Ok(vec![rule("knuth"), Rule::seesaw()])
}

/// The message with which a file of rules is refused.
fn refusal_of(file: &str) -> String {
    read_rules(file.as_bytes()).unwrap_err().to_string()
}

#[test]
fn files_of_rules_are_read_as_people_save_them() {
    let text = "rule\r\n# mine\r\n\r\n\"132=312,213=231 adjacent\"\r123 ↔ 321 # the game";
    let marked = format!("\u{feff}{text}");
    let utf8 = format!("{marked}\n");
    let utf16 = marked
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect_vec();
    for bytes in [text.as_bytes(), utf8.as_bytes(), &utf16] {
        assert_eq!(read_rules(bytes), knuth_and_seesaw());
    }
    assert!(refusal_of("knuth\n\n12=2").starts_with("line 3: "));
    let endless_line = std::io::repeat(b'1');
    assert!(matches!(read_rules(endless_line), Err(Error::Limit(_))));
}

/// Of the moves from `hand` that leave the most cards at home, the share that is in no shortest game.
fn greedy_wrong(plain: &PlainRule, distances: &HashMap<Cards, usize>, hand: &Cards) -> f64 {
    let cards_at_home = |next: &Cards| {
        let places = 0..next.len();
        places
            .filter(|&place| next[place] as usize == place + 1)
            .count()
    };
    let greedy = plain
        .neighbours(hand)
        .into_iter()
        .max_set_by_key(cards_at_home);
    let wrong = greedy
        .iter()
        .filter(|&next| distances[next] + 1 != distances[hand]);
    wrong.count() as f64 / greedy.len() as f64
}

#[test]
fn game_scores_agree_with_plain_play() {
    let mut dice = Dice::new(10);
    for rule in (0..40).map(|_| dice.rule()).chain([Rule::seesaw()]) {
        let plain = PlainRule::new(&rule);
        let distances = plain.distances(&Hand::sorted(5));
        let unsorted = distances
            .keys()
            .filter(|hand| !hand.is_sorted())
            .collect_vec();
        let share = 1.0 / unsorted.len().max(1) as f64;
        let mut par = 0.0;
        let mut choices = 0.0;
        let mut wrong = 0.0;
        for hand in unsorted {
            par += share * distances[hand] as f64;
            choices += share * plain.neighbours(hand).len() as f64;
            wrong += share * greedy_wrong(&plain, &distances, hand);
        }

        let game = GameScore::new(5, &rule, &Job::new()).unwrap();
        for (found, expected) in [
            (game.winnable, distances.len() as f64 / 120.0),
            (game.par, par),
            (game.choices, choices),
            (game.greedy_wrong, wrong),
        ] {
            assert!(
                (found - expected).abs() < 1e-9,
                "{found} for {expected} in {game:?}"
            );
        }
        assert!((0.0..=100.0).contains(&game.score));
        assert_eq!(game.longest, *distances.values().max().unwrap());
    }
}

fn assert_graph_agrees_with_plain_play(n: usize, rule: &Rule) {
    let plain = PlainRule::new(rule);
    let graph = Graph::of_game(n, rule, &Job::new()).unwrap();
    let hands = graph
        .nodes
        .iter()
        .map(|node| cards(&node.hand))
        .collect_vec();

    let mut classes = Vec::new();
    for class in graph.classes() {
        classes.push(class.iter().map(|&node| hands[node].clone()).collect_vec());
    }
    assert_eq!(classes, plain.classes(n), "{rule}");

    let mut edges = Vec::new();
    for (from, hand) in hands.iter().enumerate() {
        for next in plain.neighbours(hand) {
            let to = hands.binary_search(&next).unwrap();
            if from < to {
                edges.push([from, to]);
            }
        }
    }
    assert_eq!(graph.edges, edges, "{rule}");

    let distances = plain.distances(&Hand::sorted(n));
    for (node, hand) in graph.nodes.iter().zip(&hands) {
        assert_eq!(node.distance, distances.get(hand).copied(), "{rule}");
    }
}

#[test]
fn graphs_hold_every_hand_and_move() {
    let mut dice = Dice::new(11);
    for round in 0..20 {
        assert_graph_agrees_with_plain_play(round % 6, &dice.rule());
    }
    assert_graph_agrees_with_plain_play(5, &Rule::seesaw());

    let graph_of = |hand: &Hand| Graph::of_class(hand, &Rule::seesaw(), &Job::new());
    assert_eq!(graph_of(&hand("54321")).unwrap().nodes.len(), 24);
    assert!(matches!(graph_of(&Hand::sorted(12)), Err(Error::Limit(_))));
}

#[test]
fn a_short_file_of_rules_cannot_ask_for_endless_memory() {
    let refusal = refusal_of(&"one-first(8)\n".repeat(10_000));
    assert!(refusal.starts_with("line 199: "), "{refusal}");
}

#[test]
fn rules_are_read_from_a_column_of_a_table() {
    for file in [
        "n,Rule\n1,\"132=312,213=231 adjacent\"\n,\n\n2,seesaw\n",
        "rule\tnote\nknuth\t\nseesaw\tx\n",
        "Tuesday,,\n,,\nname,rule,setting\nours,\"132=312,213=231\",adjacent\n,seesaw,\n",
        "Rule;Setting\nknuth;adjacent\n123=321 anywhere;anywhere\n",
        "My list\nRules\n\"132=312,213=231 adjacent\",,\n,,\nseesaw\n",
    ] {
        assert_eq!(read_rules(file.as_bytes()), knuth_and_seesaw(), "{file}");
    }
    assert!(refusal_of("rule,setting\n123=321,near\n").starts_with("line 2: "));
    assert!(refusal_of("123=32\nknuth\n").starts_with("line 1: "));
    assert!(refusal_of("n,rule\n1,132=312,213=231\n").contains("line 2: the row has 3 cells"));
}
