//! `solve`, `check`, `moves` and `bet`.

use itertools::Itertools;
use serde_json::json;

use crate::run::{seesaw, seesaw_fed};

#[test]
fn a_game_is_printed_with_its_marks_and_words() {
    let run = seesaw("solve 1 4 3 2 5");
    let game = "1 4 3 2 5   swap 4 and 2 over 3\n  - ^ -\n1 2 3 4 5\n\n1 move, the shortest game.\nNo game has";
    assert!(run.status == 0 && run.out.contains(game), "{}", run.out);
}

#[test]
fn json_has_the_promised_fields() {
    let solution = &seesaw("solve 314652 --to 614352 --format json").json()[0];
    let expected = json!({
        "hand": [3, 1, 4, 6, 5, 2], "rule": "123=321 anywhere", "solvable": true, "length": 1,
        "optimal": true, "lower_bound": 1, "moves": [{"positions": [1, 3, 4], "cards": [6, 4, 3]}],
    });
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(field, value)| assert_eq!(solution[field], *value));
}

#[test]
fn a_lost_hand_is_called_lost_with_its_class() {
    let run = seesaw("solve 21345");
    assert!(
        run.status == 1
            && run
                .out
                .contains("Lost: it is in the class of 12354, whose 16 hands"),
        "{run:?}"
    );
    assert_eq!(
        seesaw("solve 21345 --format json").json()[0]["length"],
        json!(null)
    );
}

#[test]
fn a_game_that_is_not_proved_shortest_is_not_called_so() {
    let run = seesaw(
        "solve --quick 2 1 4 3 6 5 8 7 10 9 12 11 14 13 16 15 18 17 20 19 22 21 --format json",
    );
    let solution = &run.json()[0];
    assert!(solution["length"].as_u64().unwrap() <= 23);
    assert_eq!(
        solution["optimal"],
        solution["length"] == solution["lower_bound"]
    );
    let text = seesaw("solve --quick 2 1 4 3 6 5 8 7 10 9 12 11 14 13 16 15 18 17 20 19 22 21").out;
    assert_eq!(json!(text.contains("shortest")), solution["optimal"]);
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
        assert_eq!(
            seesaw(&format!("solve {flags} --format json")).json()[0]["hand"],
            hand
        );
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
        let length = &seesaw(&format!("solve {hand} -r {rule} --format json")).json()[0]["length"];
        for format in ["text", "json", "csv"] {
            let game = seesaw(&format!("solve {hand} -r {rule} --format {format}")).out;
            let run = seesaw_fed(&format!("check --file - -r {rule} --format json"), game);
            assert_eq!((run.status, run.err.as_str()), (0, ""), "{format}");
            let review = &run.json()[0];
            assert_eq!(
                (&review["won"], &review["length"], &review["shortest"]),
                (&json!(true), length, length)
            );
        }
    }
}

#[test]
fn check_says_which_moves_cost() {
    let run = seesaw("check 14325 54321 14325 12345");
    assert!(
        run.out.contains("(costs 2; better: swap 4 and 2 over 3)"),
        "{}",
        run.out
    );
    assert!(
        run.out.contains(
            "3 moves, won: 2 more than the shortest game, which has 1. Moves that cost: 1."
        )
    );
    assert_eq!(seesaw_fed("check -f -", run.out.clone()).out, run.out);
}

#[test]
fn check_names_the_first_illegal_move() {
    let run = seesaw("check 314652 312654 123456");
    assert!(
        run.status == 1
            && run
                .out
                .contains("Move 1 is illegal, from 314652 to 312654: 4 and 2 need the 3")
    );
    let review = &seesaw("check 314652 312654 --format json").json()[0];
    assert_eq!(
        (&review["legal"], &review["illegal"]["number"]),
        (&json!(false), &json!(1))
    );
    seesaw_fed("check -f -", "314652\n\n614355\n").refused("line 3");
}

#[test]
fn moves_gives_a_line_to_each_legal_move() {
    let moves = seesaw("moves 314652 --format json").json();
    let swap = moves
        .iter()
        .find(|line| line["after"] == json!([6, 1, 4, 3, 5, 2]))
        .unwrap();
    assert_eq!(
        (&swap["positions"], &swap["words"]),
        (&json!([1, 3, 4]), &json!("swap 3 and 6 over 4"))
    );
    assert!(
        moves
            .iter()
            .all(|line| line["distance"] == 6 + line["change"].as_i64().unwrap())
    );
    assert_eq!(
        seesaw("moves 314652 --format csv").out.lines().count(),
        moves.len() + 1
    );
    assert!(
        seesaw("moves 2143")
            .out
            .contains("0 moves from 2143 (lost)")
    );
}

#[test]
fn bet_gives_the_odds_and_the_hopeless_hands() {
    assert!(seesaw("bet").out.contains("576 of 720"));
    assert_eq!(
        seesaw("bet --format json").json()[0]["hopeless"]
            .as_array()
            .unwrap()
            .len(),
        196
    );
    assert!(
        seesaw("bet 124365")
            .out
            .contains("124365 answers the challenge")
    );
    assert!(
        seesaw("bet 123465")
            .out
            .contains("without the 6: 12345   won in 0 moves")
    );
}

#[test]
fn a_solved_game_is_checked_on_its_own_terms() {
    for format in ["text", "json", "csv"] {
        let solved = seesaw(&format!(
            "solve 4321 --to 2143 --rule '12=21 adjacent' --format {format}"
        ))
        .out;
        let review = &seesaw_fed("check --file - --format json", solved.clone()).json()[0];
        assert_eq!([&review["legal"], &review["won"]], [true, true], "{format}");
        assert_eq!(
            seesaw_fed("check --file - --rule seesaw", solved.clone()).status,
            1
        );
        assert!(
            seesaw_fed("solve --file -", solved)
                .err
                .contains("the file names 12=21 adjacent")
        );
    }
}

#[test]
fn doubtful_hands_are_not_guessed_at() {
    seesaw("solve '[3,1,,2]'").refused("between two commas");
    seesaw("solve '(1)(3)(2)'").refused("two readings");
    seesaw("solve 314652 --degree 8").refused("a row of 6 cards");
    seesaw("solve 1..99999999999").refused("ten million");
    seesaw("check 3 1 2").refused("each argument is a whole hand");
}
