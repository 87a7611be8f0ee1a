//! `prove`, `answers`, `diameter` and `strategies`.

use crate::run::seesaw;

#[test]
fn the_theorem_is_proved() {
    let run = seesaw("prove --format json");
    assert_eq!(run.status, 0);
    let report = run.first_json();
    assert_eq!(report["proved"], true);
    let tallies = report["tallies"].as_array().unwrap();
    let misplaced = tallies
        .iter()
        .map(|tally| tally["misplaced"].as_u64().unwrap());
    assert!(misplaced.eq(8..=16));
    assert_eq!(tallies[0]["whole_games"], 40320);
}

#[test]
#[ignore = "long"]
fn the_cases_listed_are_the_cases_counted() {
    let report = seesaw("prove --format json").first_json();
    let mut counted = 0;
    for tally in report["tallies"].as_array().unwrap() {
        counted += tally["macros"].as_u64().unwrap();
        counted += tally["whole_games"].as_u64().unwrap();
    }
    let listed = seesaw("prove --cases --format json").json();
    assert_eq!(listed.len() as u64, counted);
}

#[test]
fn the_talk_is_answered() {
    let answers = seesaw("answers --format json").json();
    let known = [
        ("may 4 and 2 swap", "computed", "giving 614352"),
        ("three games", "computed", "5 moves from 213456 is shortest"),
        (
            "three games",
            "computed",
            "11 moves from 124356 is not shortest: 9 are",
        ),
        (
            "three games",
            "computed",
            "12 moves from 314652 is not shortest: 6 are",
        ),
        ("always win", "proved", "1, 2, 5, 10, 3, 1, 1, 1"),
        ("longest", "proved", "9, 9, 9, 10, 11, 12"),
        ("far apart", "computed", "With 7 cards, 10 moves"),
        ("strategy", "computed", "six cards this wins 100%"),
        ("number of cards", "computed", "24 of the 120"),
        (
            "number of cards",
            "computed",
            "5.71 moves with six cards, and 5.70",
        ),
        (
            "reversing",
            "proved",
            "0, lost, 1, lost, 2, 9, 3, 6, 4, 7, 5, 8",
        ),
        ("bar bet", "computed", "576 of 720"),
        ("whichever card", "computed", "196"),
        ("Fibonacci", "computed", "1, 1, 2, 3, 5, 8, 13, 21"),
        ("Catalan", "computed", "1, 2, 5, 14, 42, 132, 429, 1430"),
        ("binomial", "computed", "1, 1, 2, 3, 6, 10, 20, 35"),
        ("interesting", "computed", "123=321 anywhere: 720 hands"),
    ];
    for (question, standing, figures) in known {
        let answer = answers
            .iter()
            .find(|answer| answer["question"].to_string().contains(question))
            .unwrap();
        assert_eq!(answer["standing"], standing, "{answer}");
        assert!(answer["answer"].to_string().contains(figures), "{answer}");
    }
}

#[test]
fn a_diameter_comes_with_its_pair() {
    let found = seesaw("diameter 6 --format json").first_json();
    assert_eq!(found["n"], 6);
    assert_eq!(found["rule"], "123=321 anywhere");
    assert_eq!(found["diameter"], 11);

    let from = &found["between"][0];
    let to = &found["between"][1];
    let game = seesaw(&format!("solve {from} --to {to} --format json")).first_json();
    assert_eq!(game["length"], 11);

    let csv = seesaw("diameter 3..4 --rule '12=21 adjacent' --format csv").out;
    assert_eq!(csv.lines().count(), 3);
}

#[test]
fn strategies_are_scored_on_all_hands_or_a_sample() {
    let all = seesaw("strategies 6 --format csv");
    all.printed("\n6,720,perfect,720,720,720,");
    all.printed("\n6,720,table,720,");

    let sample = seesaw("strategies 30 --sample 3 --seed 9 --format json").first_json();
    assert_eq!(sample["hands"], 3);
    assert_eq!(sample["seed"], 9);
    assert_eq!(sample["sampled"], true);
}

#[test]
fn work_past_a_limit_is_refused_at_once() {
    seesaw("diameter 10..12").refused("up to 11 cards");
    seesaw("diameter 10 --memory 10MB").refused("of memory");
    seesaw("strategies 60..65").refused("up to 64 cards");
    seesaw("strategies 9..11 --all").refused("take a sample");
}
