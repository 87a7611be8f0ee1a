//! Rules: their notations, and the moves that they allow.

use seesaw_swap::Rule;

use crate::plain::{Dice, PlainRule, cards, rule};

#[test]
fn moves_agree_with_the_plain_rules() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let (rule, n) = (dice.rule(), dice.below(9));
        let (plain, hand) = (PlainRule::new(&rule), dice.hand(n));
        let mut reached: Vec<_> = rule
            .moves(&hand)
            .into_iter()
            .map(|m| cards(&plain.replay(&hand, &[m])))
            .collect();
        reached.sort();
        assert_eq!(
            reached,
            Vec::from_iter(plain.neighbours(&cards(&hand))),
            "{rule} on {hand}"
        );
    }
}

#[test]
fn rules_are_read_as_papers_write_them() {
    let spellings: [(&str, &[&str]); 9] = [
        (
            "123=321 anywhere",
            &[
                "123=321",
                " 321 <-> 123\n",
                "123<->321",
                "123 ↔ 321",
                "abc ~ cba",
                "XYZ ≡ ZYX",
                "See-Saw",
                "1-2-3=3-2-1",
                "1-2-3=3-2-1 anywhere",
                r"$123 \leftrightarrow 321$",
                "\u{feff}123=321=123, 321=123",
            ],
        ),
        (
            "123=132,213=231 adjacent",
            &[
                "{123,132}{213,231} adjacent",
                "{213, 231}, {123, 132} ADJACENT",
                r"\{\{123,132\},\{213,231\}\} (adjacent)",
                "abc=acb and bac=bca, adjacent",
                "123=132; 213=231 Adjacent",
            ],
        ),
        (
            "12=21,123=231 doubly-adjacent",
            &[
                "123=231,12=21 doubly adjacent",
                "ab=ba,abc=bca Doubly_Adjacent",
            ],
        ),
        (
            "132=231,213=312 adjacent-values",
            &["dual Knuth", "132=231,213=312 adjacent values"],
        ),
        ("132=312,213=231 anywhere", &["knuth anywhere"]),
        ("13-2=31-2", &["sylvester", "ac–b = ca–b", "{13-2,31-2}"]),
        ("123=132,13-2=31-2", &["13-2=31-2,123=132"]),
        (
            "1324=2413=3241=4132 adjacent",
            &["cyclic(1324) adjacent", "Cyclic(acbd) (adjacent)"],
        ),
        ("1234=1243=1324=1342=1423=1432 anywhere", &["one-first(4)"]),
    ];
    for (canonical, others) in spellings {
        assert_eq!(rule(canonical).to_string(), canonical);
        others
            .iter()
            .for_each(|text| assert_eq!(rule(text), rule(canonical), "{text}"));
    }
    for &(name, spelling) in Rule::NAMED {
        assert_eq!(
            (rule(name).to_string(), rule(spelling).name()),
            (spelling.to_owned(), Some(name))
        );
    }
}

#[test]
fn a_malformed_rule_is_refused_at_its_fault() {
    for (text, fault, reason) in [
        ("", "", "expected a pattern"),
        ("adjacent", "adjacent", "expected a pattern"),
        ("123=", "", "expected a pattern"),
        ("123=21", "21", "cannot change the number of cards"),
        ("123=124", "124", "digits 1 to 3"),
        ("123=122", "122", "2 comes twice"),
        ("abc=abd", "abd", "same digits or letters"),
        ("12c=321", "12c", "all digits or all letters"),
        ("1=1", "1", "2 to 8 cards"),
        ("123456789=987654321", "123456789", "2 to 8 cards"),
        ("123=321,132", "132", "two different patterns"),
        ("123=123", "123=123", "two different patterns"),
        ("123->321", "->", "both ways"),
        ("123 => 321", "=>", "both ways"),
        ("123=321 adjcent", "adjcent", "expected a setting"),
        ("knuth adjcent", "adjcent", "expected a setting"),
        ("123=132 213=231", "213", "a comma"),
        ("{123,132}", "", "needs its setting"),
        ("{123,132 adjacent", "adjacent", "expected }"),
        ("13-2=3-12", "3-12", "dashes in the same places"),
        ("13-2=31-2 adjacent", "adjacent", "give no setting"),
        ("-132=-312", "-132", "between two cards"),
        ("knut", "knut", "no rule has this name"),
        ("one-first(9)", "9", "from 3 to 8"),
        ("one-first(8),12=21", "12=21", "at most 5040 patterns"),
        ("rotate(123)", "rotate", "cyclic(1234)"),
        ("123≠321", "≠", "no meaning"),
        (&"12=21,".repeat(20_000), "", "at most 100000 bytes"),
    ] {
        let error = text.parse::<Rule>().unwrap_err();
        assert!(
            text[error.span()] == *fault && error.reason().contains(reason),
            "{text}: {error}"
        );
    }
    assert!(
        "12 ↔ 22"
            .parse::<Rule>()
            .unwrap_err()
            .to_string()
            .ends_with("\n  12 ↔ 22\n       ^^")
    );
}

#[test]
fn any_text_is_refused_or_reads_back_as_the_same_rule() {
    let pieces = [
        "12", "21", "123=321", "1-2=2-1", "=", ",", "{", "}", "(", ")", " ", "-", "↔", "é",
    ];
    let words = [
        "adjacent",
        " doubly ",
        "cyclic(",
        "one-first(",
        "3",
        "knuth",
        "ab",
        "ba",
        " and ",
    ];
    let (pieces, mut dice) = ([&pieces[..], &words].concat(), Dice::new(2));
    for _ in 0..30_000 {
        let text: String = (0..dice.below(7))
            .map(|_| pieces[dice.below(pieces.len())])
            .collect();
        match text.parse::<Rule>() {
            Ok(read) => assert_eq!(rule(&read.to_string()), read, "{text}"),
            Err(error) => assert!(text.get(error.span()).is_some(), "{text}"),
        }
    }
}
