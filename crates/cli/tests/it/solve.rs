//! `solve`, `check`, `moves` and `bet`.

use itertools::Itertools;
use serde_json::json;

use crate::run::{seesaw, seesaw_fed};

#[test]
fn a_game_is_printed_with_its_marks_and_words() {
    let run = seesaw("solve 1 4 3 2 5");
    let game = "1 4 3 2 5   swap 4 and 2 over 3\n  - ^ -\n1 2 3 4 5\n\n1 move, the shortest game.\nNo game has";
    assert_eq!(run.status, 0);
    run.printed(game);
}

#[test]
fn json_has_the_promised_fields() {
    let solution = seesaw("solve 314652 --to 614352 --format json").first_json();
    let expected = json!({
        "hand": [3, 1, 4, 6, 5, 2], "rule": "123=321 anywhere", "solvable": true, "length": 1,
        "optimal": true, "lower_bound": 1, "moves": [{"positions": [1, 3, 4], "cards": [6, 4, 3]}],
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(solution[field], *value, "{field}");
    }
}

#[test]
fn a_lost_hand_is_called_lost_with_its_class() {
    let run = seesaw("solve 21345");
    assert_eq!(run.status, 1);
    run.printed("Lost: it is in the class of 12354, whose 16 hands");
    let solution = seesaw("solve 21345 --format json").first_json();
    assert_eq!(solution["length"], json!(null));
}

#[test]
fn a_game_that_is_not_proved_shortest_is_not_called_so() {
    let args = "solve --quick 2 1 4 3 6 5 8 7 10 9 12 11 14 13 16 15 18 17 20 19 22 21";
    let solution = seesaw(&format!("{args} --format json")).first_json();
    assert!(solution["length"].as_u64().unwrap() <= 23);
    let meets_the_bound = solution["length"] == solution["lower_bound"];
    assert_eq!(solution["optimal"], meets_the_bound);
    assert_eq!(seesaw(args).out.contains("shortest"), meets_the_bound);
}

#[test]
fn a_fault_in_a_hand_comes_with_the_flag_that_mends_it() {
    seesaw("solve '(3,1,2)'").refused("--row or --cycles");
    seesaw("solve 31652").refused("--relabel");
    seesaw("solve 3 -1 2").refused("-1 is negative");
    seesaw("solve 312 --to 1123").refused("repeated");
    for (flags, hand) in [
        ("'(3,1,2)' --row", json!([3, 1, 2])),
        ("'(3,1,2)' --cycles --degree 4", json!([2, 3, 1, 4])),
        ("'(1 2)' --cycles-from-zero", json!([1, 3, 2])),
        ("5 9 2 --relabel", json!([2, 3, 1])),
    ] {
        let solution = seesaw(&format!("solve {flags} --format json")).first_json();
        assert_eq!(solution["hand"], hand, "{flags}");
    }
}

#[test]
fn check_reads_every_game_that_solve_prints() {
    let large = (1..=25).rev().join(" ");
    for (hand, rule) in [
        ("314652", "seesaw"),
        (&large, "seesaw"),
        ("31425", "'12=21 adjacent'"),
    ] {
        let solution = seesaw(&format!("solve {hand} -r {rule} --format json")).first_json();
        for format in ["text", "json", "csv"] {
            let game = seesaw(&format!("solve {hand} -r {rule} --format {format}")).out;
            let run = seesaw_fed(&format!("check --file - -r {rule} --format json"), game);
            assert_eq!(run.status, 0, "{format}");
            assert_eq!(run.err, "", "{format}");
            let review = run.first_json();
            assert_eq!(review["won"], true);
            assert_eq!(review["length"], solution["length"]);
            assert_eq!(review["shortest"], solution["length"]);
        }
    }
}

#[test]
fn check_says_which_moves_cost() {
    let run = seesaw("check 14325 54321 14325 12345");
    run.printed("(costs 2; better: swap 4 and 2 over 3)");
    run.printed("3 moves, won: 2 more than the shortest game, which has 1. Moves that cost: 1.");
    assert_eq!(seesaw_fed("check -f -", run.out.clone()).out, run.out);
}

#[test]
fn check_names_the_first_illegal_move() {
    let run = seesaw("check 314652 312654 123456");
    assert_eq!(run.status, 1);
    run.printed("Move 1 is illegal, from 314652 to 312654: 4 and 2 need the 3");
    let review = seesaw("check 314652 312654 --format json").first_json();
    assert_eq!(review["legal"], false);
    assert_eq!(review["illegal"]["number"], 1);
    seesaw_fed("check -f -", "314652\n\n614355\n").refused("line 3");
}

#[test]
fn moves_gives_a_line_to_each_legal_move() {
    let moves = seesaw("moves 314652 --format json").json();
    let swap = moves
        .iter()
        .find(|line| line["after"] == json!([6, 1, 4, 3, 5, 2]))
        .unwrap();
    assert_eq!(swap["positions"], json!([1, 3, 4]));
    assert_eq!(swap["words"], "swap 3 and 6 over 4");
    for line in &moves {
        assert_eq!(line["distance"], 6 + line["change"].as_i64().unwrap());
    }
    let csv = seesaw("moves 314652 --format csv").out;
    assert_eq!(csv.lines().count(), moves.len() + 1);
    seesaw("moves 2143").printed("0 moves from 2143 (lost)");
}

#[test]
fn bet_gives_the_odds_and_the_hopeless_hands() {
    seesaw("bet").printed("576 of 720");
    let bet = seesaw("bet --format json").first_json();
    assert_eq!(bet["hopeless"].as_array().unwrap().len(), 196);
    seesaw("bet 124365").printed("124365 answers the challenge");
    seesaw("bet 123465").printed("without the 6: 12345   won in 0 moves");
}

#[test]
fn a_solved_game_is_checked_on_its_own_terms() {
    for format in ["text", "json", "csv"] {
        let args = format!("solve 4321 --to 2143 --rule '12=21 adjacent' --format {format}");
        let game = seesaw(&args).out;

        let review = seesaw_fed("check --file - --format json", game.clone()).first_json();
        assert_eq!(review["legal"], true, "{format}");
        assert_eq!(review["won"], true, "{format}");
        let under_another_rule = seesaw_fed("check --file - --rule seesaw", game.clone());
        assert_eq!(under_another_rule.status, 1);
        let solved_again = seesaw_fed("solve --file -", game);
        solved_again.printed("4321  # 12=21 adjacent, to 2143: 4 moves");
    }
    let two_rules = "hand,rule\n321,seesaw\n123,knuth";
    seesaw_fed("check --file -", two_rules).refused("line 3: the rule or the target changes");
}

#[test]
fn doubtful_hands_are_not_guessed_at() {
    seesaw("solve '[3,1,,2]'").refused("between two commas");
    seesaw("solve '(1)(3)(2)'").refused("two readings");
    seesaw("solve 314652 --degree 8").refused("a row of 6 cards");
    seesaw("solve 1..99999999999").refused("ten million");
    seesaw("check 3 1 2").refused("each argument is a whole hand");
}

#[test]
fn a_hand_that_recurs_in_a_file_gets_the_same_answer() {
    // Small hands that are won and lost, a large one, and a bad line.
    let file = "314652\n2143\n21\n12\n3 1 4 6 5 2 9 7 8\n3 1 1\n".repeat(40);
    for flags in ["", "--games", "--format csv", "--format json", "-r knuth"] {
        let kept = seesaw_fed(&format!("solve -f - {flags} --memory 8GB"), file.clone());
        // In so little memory no answer is kept.
        let afresh = seesaw_fed(&format!("solve -f - {flags} --memory 100MB"), file.clone());
        assert!(kept.out.lines().count() >= 200, "{kept:?}");
        assert_eq!((kept.status, kept.out), (afresh.status, afresh.out));
        assert_eq!(kept.err, afresh.err);
    }
}
