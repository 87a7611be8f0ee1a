//! `graph`.

use crate::run::seesaw;

#[test]
fn the_five_card_game_is_drawn_as_three_islands() {
    let dot = seesaw("graph 5").out;
    assert_eq!(dot.matches("subgraph cluster").count(), 3);
    assert_eq!(dot.matches(" -- ").count(), 156);

    let svg = seesaw("graph 5 --format svg").out;
    assert_eq!(svg.matches("<polygon").count(), 3);
    assert_eq!(svg.matches(r#"rx="6""#).count(), 120);
    assert_eq!(svg, include_str!("../../../../docs/islands.svg"));

    let island = seesaw("graph --of 21345 --format json").first_json();
    assert_eq!(island["nodes"].as_array().unwrap().len(), 16);
}

#[test]
#[ignore = "needs Graphviz, which scripts/test installs"]
fn graphviz_draws_what_is_written_for_it() {
    for (args, hands, moves) in [
        ("0", 1, 0),
        ("5", 120, 156),
        ("--of 31425 -r knuth", 5, 4),
        ("3 -r 'one-first(8)'", 6, 0),
    ] {
        let dot = seesaw(&format!("graph {args}")).out;
        let drawn = assert_cmd::Command::new("dot")
            .arg("-Tplain")
            .write_stdin(dot)
            .assert()
            .success();
        let plain = String::from_utf8_lossy(&drawn.get_output().stdout);
        assert_eq!(plain.matches("\nnode ").count(), hands, "{args}");
        assert_eq!(plain.matches("\nedge ").count(), moves, "{args}");
    }
}
