//! One hand, as people and programs write it.

use seesaw_swap::Hand;
use seesaw_swap::hand::{Notation, Reading, Remedy};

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
    all_read_as(&[1, 2, 3, 4, 5, 6], &["1 2 3 4 .. 6"]);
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
        ("[ 1, 3 .. 5 ]", "steps of one from 1 towards 5"),
        ("1 2 3 9 .. 6", "steps of one"),
        ("1 2 3 5 4 .. 6", "steps of one"),
        ("1 2 3 x .. 6", "\"x\" is not a card"),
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

#[test]
fn a_constructor_is_read_with_its_keywords() {
    for (text, meant) in [
        ("Permutation[1, 3, 0, 2]", "2413"),
        ("Permutation(1, 2, size=5)", "13245"),
        ("Permutation([[1, 2]], size = 4)", "1324"),
        ("Permutation(size=3)", "123"),
        ("Permutation([2, 1, 3], check=False)", "213"),
        (
            "tensor([2, 0, 3, 1], device='cuda:0', dtype=torch.int8)",
            "3142",
        ),
        ("torch.tensor([2., 0., 1.], requires_grad=True)", "312"),
        ("c(3, 1, 2)", "312"),
        ("[1,3,2] => 1", "132"),
        ("[2,1]=>-1", "21"),
        ("(1,6,2,\\\n5)(3,4)", "654312"),
        ("3.14652E+05", "314652"),
    ] {
        assert_eq!(text.parse(), Ok(hand(meant)), "{text}");
    }
}

#[test]
fn what_only_looks_like_a_hand_is_refused_for_its_true_cause() {
    for (text, cause) in [
        ("[3,1](2,4)", "partial permutation"),
        ("[3,1][2,4]", "partial permutation"),
        ("[ (1,2)(3,4), (5,6) ]", "it is 2 hands"),
        ("c[0, 2] * c[1, 3]", "Lean"),
        ("c[0, 2, 1]", "Lean"),
        ("Perm((0, 1)) * Perm((1, 0))", "more follows its first Perm"),
        ("Permutation(0, 1)*Permutation(1, 2)", "more follows"),
        ("Permutation(0, 1, size=x)", "its size"),
        ("array(object=[2, 1])", "is not a card"),
        ("[1,3,2] => [2,1,3]", "more than one list"),
        ("3.14652E+11", "rounded"),
        ("3,14652E+11", "rounded"),
        ("2.13E+03", "rounded"),
    ] {
        let message = text.parse::<Hand>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
    for text in ["(1 4 2)", "(1 4)(2 3)"] {
        let message = Reading::new().degree(3).hand(text).unwrap_err().to_string();
        assert!(message.contains("the degree is only 3"), "{message}");
    }
}

#[test]
fn a_hand_and_its_index_give_each_other() {
    for n in 0..=5 {
        let mut index = 0;
        for hand in Hand::all(n) {
            assert_eq!(hand.lex_index(), Some(index));
            assert_eq!(Hand::from_lex_index(n, index), Some(hand));
            index += 1;
        }
        assert_eq!(Hand::from_lex_index(n, index), None);
    }
    assert_eq!(Hand::from_lex_index(usize::MAX, u64::MAX), None);
}
