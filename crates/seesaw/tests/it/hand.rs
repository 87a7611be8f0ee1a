//! Hands as people write them, and files as people save them.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seesaw_swap::Hand;
use seesaw_swap::hand::{HandFile, Notation, Reading, Remedy};

use crate::plain::{Dice, hand};

#[track_caller]
fn all_read_as(cards: &[u32], spellings: &[&str]) {
    for text in spellings {
        assert_eq!(text.parse(), Hand::new(cards.iter().copied()), "{text}");
    }
}

#[test]
fn rows_are_read_as_people_type_them() {
    let parted = [
        "3 1 4 6 5 2",
        "3,1,4,6,5,2",
        "3; 1; 4; 6; 5; 2",
        "3\t1\t4\t6\t5\t2",
        "3-1-4-6-5-2",
    ];
    let odd = [
        "3 - 1 - 4 - 6 - 5 - 2",
        "3–1–4–6–5–2",
        "３１４６５２",
        " 314652\n",
        "3\u{a0}1 4 6 5 2",
        "314652.",
    ];
    let wrapped = [
        "[314652]",
        "[3, 1, 4, 6, 5, 2]",
        "⟨3 1 4 6 5 2⟩",
        "\"314652\"",
        "=\"314652\"",
        "314652.0",
    ];
    let thousands = ["314,652", "314.652", "314\u{202f}652"];
    let others = [
        "203541",
        "2 0 3 5 4 1",
        "3 A 4 6 5 2",
        "3a4652",
        "3♥ A♥ 4♥ 6♥ 5♥ 2♥",
        "3s As 4s 6s 5s 2s",
    ];
    all_read_as(
        &[3, 1, 4, 6, 5, 2],
        &[&parted[..], &odd, &wrapped, &thousands, &others].concat(),
    );
    all_read_as(
        &[13, 1, 10, 2, 3, 4, 5, 6, 7, 8, 9, 12, 11],
        &[
            "K A 10 2 3 4 5 6 7 8 9 Q J",
            "KA1023456789QJ",
            "kat23456789qj",
            "(13)1(10)23456789(12)(11)",
            "D1A23456789CB",
        ],
    );
    all_read_as(
        &[2, 10, 1, 3, 4, 5, 6, 7, 8, 9],
        &["21013456789", "1902345678"],
    );
}

#[test]
fn what_other_programs_print_is_read() {
    let sage = [
        "(1,3,4,6,2)(5)",
        "(1,3,4,6,2)",
        "[(1, 3, 4, 6, 2), (5,)]",
        "word: 314652",
    ];
    let typed = [
        "Permutation([3,1,4,6,5,2])",
        "Permutation('(1,3,4,6,2)')",
        "Permutation((1,3,4,6,2))",
    ];
    let gap = [
        "( 1, 3, 4, 6, 2)",
        "[ 3, 1, 4, 6, 5, 2 ]",
        "PermList([3,1,4,6,5,2]);",
        "(13462)(5)",
    ];
    let mathematica = [
        "{3, 1, 4, 6, 5, 2}",
        "Cycles[{{1, 3, 4, 6, 2}}]",
        "Out[2]= {3, 1, 4, 6, 5, 2}",
    ];
    let numpy = [
        "[2 0 3 5 4 1]",
        "array([2, 0, 3,\n       5, 4, 1], dtype=uint8)",
        "np.array([3., 1., 4., 6., 5., 2.])",
        "[np.int64(3), np.int64(1), np.int64(4), np.int64(6), np.int64(5), np.int64(2)]",
        "3.0e+00 1.0e+00 4.0e+00 6.0e+00 5.0e+00 2.0e+00",
    ];
    let sympy = [
        "(0 2 3 5 1)",
        "Permutation(0, 2, 3, 5, 1)",
        "Cycle(0, 2, 3, 5, 1)",
        "[[0, 2, 3, 5, 1]]",
        r"\left( 0\; 2\; 3\; 5\; 1\right)",
    ];
    let permuta = ["Perm((2, 0, 3, 5, 4, 1))", "( 4 ) ( 5 1 0 2 3 )"];
    all_read_as(
        &[3, 1, 4, 6, 5, 2],
        &[
            &sage[..],
            &typed,
            &gap,
            &mathematica,
            &numpy,
            &sympy,
            &permuta,
        ]
        .concat(),
    );
    all_read_as(
        &[11, 3, 1, 2, 4, 5, 6, 7, 8, 9, 10],
        &["(10)(2)(0)(1)(3)(4)(5)(6)(7)(8)(9)"],
    );
    all_read_as(
        &[1, 3, 2, 4],
        &[
            "Permutation(3)(1, 2)",
            "Permutation([0, 2, 1], size=4)",
            "(2 3)(4)",
        ],
    );
    all_read_as(&[2, 1, 3, 4], &["(3)(0 1)", "(1)(0)(2)(3)"]);
    all_read_as(&[1, 2, 3], &["[ 1 .. 3 ]", "Permutation(2)", "(1)(2)(3)"]);
    all_read_as(&[3, 2, 1], &["[ 3, 2 .. 1 ]", "3..1", "(1,3)"]);
    all_read_as(&[], &["[]", "ε", "Perm(())", "Permutation()"]);
}

#[test]
fn text_with_two_readings_gives_both() {
    let fault = "(3,1,2)".parse::<Hand>().unwrap_err();
    assert_eq!(fault.remedy(), Some(Remedy::RowOrCycles));
    assert!(
        fault.to_string().contains("312") && fault.to_string().contains("231"),
        "{fault}"
    );
    assert_eq!(
        "(3)(1 2)".parse::<Hand>().unwrap_err().remedy(),
        Some(Remedy::CyclesFromOneOrZero)
    );
    for (notation, meant) in [
        (Notation::Row, "312"),
        (Notation::Cycles, "231"),
        (Notation::CyclesFromZero, "1342"),
    ] {
        assert_eq!(
            Reading::new().notation(notation).hand("(3,1,2)"),
            Ok(hand(meant))
        );
    }
    assert_eq!(Reading::new().degree(5).hand("(1,3)"), Ok(hand("32145")));
    assert_eq!(Reading::new().degree(3).hand("()"), Ok(hand("123")));
}

#[test]
fn faults_are_named() {
    for (text, cause) in [
        (
            "314642",
            "card 4 is repeated, in places 3 and 5, and card 5 is missing",
        ),
        ("3 1 4 6 2", "card 5 is missing"),
        ("(3,1,1)", "card 1 is repeated"),
        ("3 -1 2", "-1 is negative"),
        ("-312", "-312 is negative"),
        ("3,−1,2", "-1 is negative"),
        ("3 1.5 2", "not a whole number"),
        ("3 x 2", "\"x\" is not a card"),
        ("1 99999999999999999999", "too large"),
        ("[3, 1, 2", "never closed"),
        ("[3, 1, 2)", "closes no bracket"),
        ("(1 2)(2 3)", "card 2 appears twice"),
        ("[0 1 2 ... 1998 1999]", "left out"),
        ("314652 213456", "2 hands"),
        ("(1, 10000001)", "ten million"),
        ("1..10000001", "ten million"),
        ("()", "number of cards"),
        ("", "no cards"),
        ("-", "no cards"),
        ("1,314652", "314652 is a hand by itself"),
        ("\u{1b}[2J", "\\u{1b}"),
    ] {
        let message = text.parse::<Hand>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn relabelling_closes_gaps_but_keeps_repeats_out() {
    let reading = Reading::new().relabel(true);
    assert_eq!(reading.hand("31652"), Ok(hand("31542")));
    assert_eq!(reading.hand("K 7 Q"), Ok(hand("312")));
    assert!(
        reading
            .hand("5 9 5")
            .unwrap_err()
            .to_string()
            .contains("card 5 is repeated")
    );
}

#[test]
fn a_printed_hand_reads_back() {
    let mut dice = Dice::new(1);
    for n in (0..40).chain([1000]) {
        let hand = dice.hand(n);
        assert_eq!(hand.to_string().parse(), Ok(hand.clone()));
        assert_eq!(format!("{hand:?}").parse(), Ok(hand));
    }
}

/// Each hand of a file, or the number of its bad line.
fn listed(file: impl Iterator<Item = std::io::Result<seesaw_swap::hand::Entry>>) -> String {
    let entries = file.map(Result::unwrap);
    entries
        .map(|entry| {
            entry
                .hand
                .map_or(format!("!{}", entry.line), |hand| hand.to_string())
        })
        .join(" ")
}

fn read(bytes: impl AsRef<[u8]>) -> String {
    listed(HandFile::new(bytes.as_ref(), Reading::new()).unwrap())
}

#[test]
fn files_are_read_as_people_save_them() {
    for file in [
        "312\n2143",
        "\u{feff}312\r\n\r\n2143\r\n\u{1a}",
        "312\r2143\r",
        "Out[1]= {{3, 1, 2}, {2, 1, 4, 3}}",
        "Out[3]: \n[[3, 1, 2],\n [2, 1, 4, 3]]",
        "# deals\n312  # easy\n// more\n2143 // hard\n",
        "Tuesday's deals, 2024\n-------\n\n3 1 2\n2 1 4 3\n",
        "sep=;\n3;1;2;\n;;;\n2;1;4;3\n",
        "hand,,,\n3,1,2,\n2,1,4,3\n",
        "\"3\",\"1\",\"2\"\n\"2,1,4,3\"\n",
        "Class 7b,,\nName,Hand,Par\nAda (,\"3,1,2\",1\n\"Bo,\n#2\", \"2 1 4 3\",\nName,Hand,Par\n",
        "id\tcard 1\tcard 2\tcard 3\tcard 4\tnote\n4\t3\t1\t2\t\tx\n5\t2\t1\t4\t3\t\n",
        "id,first,second,third,fourth\n4,3,1,2,\n5,2,1,4,3\n",
        "c4,c3,c2,c1\n,2,1,3\n3,4,1,2\n",
        "```\n| n | hands |\n|--:|:--|\n| 2 | |\n| 3 | 312; 2143 |\n```\n",
        "hand,note\n312,\"C:\\games\\\"\n2143,\"x\"\n",
        "hand,note\n312,\"say \\\"hi\\\"\"\n2143,\"x\"\n",
        "hand,note\n312,\"stray\n2143,\"x\"\n",
        "hand,name,note\n312,Ada #1,\"\"\"see\"\"\n14325\"\n#321,Bo,\n2143,,\n",
        "id,hand\n#1,312\n# 2,321\n#note\n%3,321\n//4,321\nwin,2143\n",
        "Hand,Cards\n1,312\n123,2143\n",
        "Hand #,Start\n1,312\n2,2143\n",
        "Deals of 2013 under 123=321 anywhere\n312\n2143\n",
        "#,hand\n1,312\n#,hand\n2,2143\n",
        "#\tw\tx\ty\tz\n4\t3\t1\t2\n5\t2\t1\t4\t3\n",
        "#\tsome deals\n312\n#,,,\n2143\n",
        ",0,1,2,3\n0,3,1,2,\n1,2,1,4,3.0\n",
        "[3 1\n 2]\n[ 2, 1,\n  4, 3 ]\n",
        "[[3 1 2]\n [2 1 4 3]]\n",
        "array([[3, 1, 2],\n       [2, 1, 4, 3]], dtype=object)",
        "[Perm((2, 0, 1)), Perm((1, 0, 3, 2))]",
        "{{3, 1, 2}, {2, 1, 4, 3}}",
        "[\"312\", \"2143\"]",
        "{\"hand\":[3,1,2],\"note\":\"# ]\"}\n{\"hand\":\"2143\"}\n",
        "[\n  {\n    \"hand\": [\n      3, 1, 2\n    ]\n  },\n  {\"hand\": 2143}\n]\n",
        "{\"n\":4,\"farthest\":[[3,1,2],[2,1,4,3]]}",
    ] {
        assert_eq!(read(file), "312 2143", "{file}");
    }
    assert_eq!(read("card\n3\n1\n\n2\n"), "312");
    assert_eq!(
        read((1..=12).rev().join("\n")),
        Hand::reversed(12).to_string()
    );
    assert_eq!(read("1\n21\n12\n312\n"), "1 21 12 312");
}

#[test]
fn encodings_make_no_difference() {
    let text = "Mains du café\r\n3–1–2\r\n2143\r\n";
    for mark in ["", "\u{feff}"] {
        let units = || mark.encode_utf16().chain(text.encode_utf16());
        assert_eq!(
            read(units().flat_map(u16::to_le_bytes).collect_vec()),
            "312 2143"
        );
        assert_eq!(
            read(units().flat_map(u16::to_be_bytes).collect_vec()),
            "312 2143"
        );
    }
    assert_eq!(read(encoding_rs::WINDOWS_1252.encode(text).0), "312 2143");
    let workbook = HandFile::new(&b"PK\x03\x04"[..], Reading::new());
    assert!(workbook.err().unwrap().to_string().contains("CSV"));
}

#[test]
fn a_bad_line_costs_only_itself() {
    for (file, expected) in [
        ("312\n311\nbanana\n\n21 x\n213\n", "312 !2 !3 !5 213"),
        ("311\n312\n", "!1 312"),
        ("w0 = [3,2,1]\n312\n", "!1 312"),
        ("3 1 x\n312\n", "!1 312"),
        ("Ada: 3 1 2\n213\n", "!1 213"),
        ("Ada,3,1,2\nBo,2,1,3\n", "!1 !2"),
        ("[3,1,2\n[2,1,3]\n", "!1 213"),
        ("[3,1,2\n  213\n  321\n", "!1 213 321"),
        ("312\n\"21 x\n321\n", "312 !2 321"),
        ("[[3,1,2],\n [3,1,1],\n [2,1,3]]", "312 !2 213"),
        ("[(1,2),(2,3)]", "!1"),
        ("hand,par\n3,1,2,1\n,2\n213,4\n", "!2 !3 213"),
        (
            "{\"hand\":[1,1]}\n{\"n\":3}\n{\"hand\":\n213\n",
            "!1 !2 !3 213",
        ),
        ("3\n1\n1\n", "!1"),
        ("#DIV/0!,1,4,2\n213\n", "!1 213"),
        ("\"311\n213\n\"321\n", "!1 213 321"),
        (
            "hand,note\n312,5\" cards\n213,\n321,3\" cards\n",
            "312 213 321",
        ),
        ("NaN,1,4,2\n#REF!,1,2\n213\n", "!1 !2 213"),
        ("c1,c2,c3,c4\n3,,1,2\n", "!2"),
        ("no hands here\n", "!1"),
        ("name,hand\nAda,-\nBo,213\n", "!2 213"),
        ("314652,from the talk\n213,\n", "!1 213"),
        ("3 1 2,the one from the talk\n213,\n", "!1 213"),
        ("Hand 1: 314652\n213\n", "!1 213"),
    ] {
        assert_eq!(read(file), expected, "{file}");
    }
}

#[test]
fn a_line_that_could_be_a_hand_is_passed_over_with_a_note() {
    let text =
        "Class 7b\nid,hand,note\n1,321,\"\n2,4231,\"\n# 3,14325,\n# no row\n5,213,\"two\nlines\"\n";
    let mut file = HandFile::new(text.as_bytes(), Reading::new()).unwrap();
    assert_eq!(listed(&mut file), "321 213");
    assert_eq!(
        file.take_notes().into_iter().sorted().collect_vec(),
        [
            r#"line 1: "Class 7b" is taken for a title or a header"#,
            r#"line 4: "2,4231,\"" is taken for part of a quoted cell from line 3"#,
            r##"line 5: "# 3,14325," is taken for a comment"##,
        ]
    );
    assert!(file.take_notes().is_empty());
}

#[test]
fn a_game_may_be_written_as_its_moves() {
    for file in [
        "3 1 4 6 5 2   swap 3 and 6 over 4\n-   ^ -\n6 1 4 3 5 2\n\n1 move\n",
        "314652 -> 614352\n",
        "314652\n1. swap 3 and 6 over 4\n",
        "314652\nturn 3 4 6 into 6 4 3\n",
        "hand,moves\n314652,1 3 4:6 4 3\n",
        r#"{"hand":[3,1,4,6,5,2],"moves":[{"positions":[1,3,4],"cards":[6,4,3]}]}"#,
    ] {
        assert_eq!(
            listed(
                HandFile::new(file.as_bytes(), Reading::new())
                    .unwrap()
                    .game()
            ),
            "314652 614352",
            "{file}"
        );
    }
}

#[test]
#[ignore = "long"]
fn a_short_line_cannot_ask_for_endless_memory() {
    let file = format!("[{}]\n312\n", ["\"1..10000000\""; 10_000].join(","));
    let entries = HandFile::new(file.as_bytes(), Reading::new()).unwrap();
    let sizes = entries
        .map(|entry| entry.unwrap().hand.map(|hand| hand.len()).ok())
        .collect_vec();
    assert_eq!(
        sizes,
        [&[Some(10_000_000); 10][..], &[None, Some(3)]].concat()
    );
}

#[test]
#[ignore = "long"]
fn a_record_of_too_many_pieces_is_refused() {
    for (start, piece, pieces, end, cause) in [
        ("hand,par\n321", ",", 21, "", "20 million cells"),
        ("n,hands\n3,", "312;", 21, "", "20 million items"),
        ("[", "[1],", 21, "[1]]", "20 million items"),
        ("[", "1,\n", 21, "1]", "20 million lines"),
        ("{\"hand\":[", "1,", 101, "1]}", "100 million values"),
    ] {
        let file = [start, &piece.repeat(pieces * 1_000_000), end].concat();
        let message = match HandFile::new(file.as_bytes(), Reading::new())
            .unwrap()
            .next()
            .unwrap()
        {
            Ok(entry) => entry.hand.unwrap_err().to_string(),
            Err(error) => error.to_string(),
        };
        assert!(message.contains(cause), "{start}{piece}: {message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gives_hands_or_faults(
        text in r##"([0-4]|[0-4] |[ ,;\n\t\r"'#:.=éA–-]|[\[\](){}]|hand|moves|swap | and |Permutation|Cycles|array|size=|np\.int8|\{"hand":){0,14}"##,
        relabel: bool,
    ) {
        let reading = Reading::new().relabel(relabel);
        let from_file = HandFile::new(text.as_bytes(), reading).unwrap().game().map(|entry| entry.unwrap().hand);
        for hand in from_file.chain([reading.hand(&text)]).flatten() {
            prop_assert_eq!(Hand::new(hand.cards()), Ok(hand));
        }
    }
}

#[test]
fn the_elements_of_a_group_are_a_list_of_hands() {
    let file = HandFile::new(
        &b"[(), (2,3), (1,2,3)]"[..],
        Reading::new().notation(Notation::Cycles).degree(3),
    );
    assert_eq!(listed(file.unwrap()), "123 132 231");
}
