//! Rules: their notations, and the moves that they allow.

use itertools::Itertools;
use seesaw_swap::rule::{MoveError, Part, RuleErrorKind, Setting, Symmetry};
use seesaw_swap::{Hand, Move, Rule};

use crate::plain::{Dice, PlainRule, cards, hand, rule};

#[test]
fn moves_agree_with_the_plain_rules() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let rule = dice.rule();
        let n = dice.below(9);
        let plain = PlainRule::new(&rule);
        let hand = dice.hand(n);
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
                "abc ~ cba anywhere",
                "XYZ ≡ ZYX classical",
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
        for text in others {
            assert_eq!(rule(text), rule(canonical), "{text}");
        }
    }
    for &(name, spelling) in Rule::NAMED {
        assert_eq!(rule(name).to_string(), spelling);
        assert_eq!(rule(spelling).name(), Some(name));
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
        (r"acb\cdots=cab\cdots", r"acb\cdots", "at both ends"),
        (
            r"ac\cdots b=c\cdots ab",
            r"c\cdots ab",
            "dashes in the same places",
        ),
        (
            r"ac\cdots b=ca\cdots b adjacent",
            "adjacent",
            "give no setting",
        ),
        (
            r"\underline{132}=\underline{312} anywhere",
            "anywhere",
            "give no setting",
        ),
        (r"\underline{13}2=312", "312", "dashes in the same places"),
        (r"\underline{13}2=31-2", "31-2", "not with both"),
        (r"\underline{13", r"\underline", "in braces"),
        (
            r"\overline{13}2=\overline{31}2",
            r"\overline",
            "LaTeX command",
        ),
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
        "<",
        " where a<b",
    ];
    let latex = [
        r"\cdots ",
        "…",
        r"\underline{",
        r"\underline{12}",
        r"\,",
        r"\(",
        r"\)",
        r"\",
        "$",
    ];
    let pieces = [&pieces[..], &words, &latex].concat();
    let mut dice = Dice::new(2);
    for _ in 0..60_000 {
        let text: String = (0..dice.below(7))
            .map(|_| pieces[dice.below(pieces.len())])
            .collect();
        match text.parse::<Rule>() {
            Ok(read) => assert_eq!(rule(&read.to_string()), read, "{text}"),
            Err(error) => assert!(text.get(error.span()).is_some(), "{text}"),
        }
    }
}

#[test]
fn dots_and_underlines_are_read_as_dashes() {
    for (text, canonical) in [
        (r"ac\cdots b \equiv ca\cdots b", "13-2=31-2"),
        (r"$ac \dots b \sim ca \ldots b$", "13-2=31-2"),
        (r"\(ac\,\dotsb\,b\;\equiv\;ca\dotsm b\)", "13-2=31-2"),
        (
            r"\[ 13\text{-}2 \Leftrightarrow 31\mbox{-}2 \]",
            "13-2=31-2",
        ),
        ("ac…b ≡ ca ⋯ b", "13-2=31-2"),
        ("ac...b = ca-b", "13-2=31-2"),
        (
            r"\cdots ac \cdots b \cdots = \cdots ca \cdots b \cdots",
            "13-2=31-2",
        ),
        (r"\underline{13}2=\underline{31}2", "13-2=31-2"),
        (r"$\{\underline{a\,c}\,b, \underline {ca} b\}$", "13-2=31-2"),
        (r"2\underline{14}3=2\underline{41}3", "2-14-3=2-41-3"),
        (
            r"\underline{12}\,\underline{34}=\underline{21}\underline{43}",
            "12-34=21-43",
        ),
        (r"\underline{12}34=\underline{21}34", "12-3-4=21-3-4"),
        (
            r"\underline{13}2=\underline{31}2 and 123=321",
            "1-2-3=3-2-1,13-2=31-2",
        ),
        (r"\underline{132}=\underline{312}", "132=312 adjacent"),
        (
            r"\underline{132}=\underline{312} doubly-adjacent",
            "132=312 doubly-adjacent",
        ),
        (
            "…acb… = …cab… and …bac… = …bca…",
            "132=312,213=231 adjacent",
        ),
        ("a…b…c = c…b…a", "123=321 anywhere"),
        (r"123=132\,213=231", "123=132,213=231 anywhere"),
        (r"cyclic\(123\)", "123=231=312 anywhere"),
    ] {
        assert_eq!(rule(text).to_string(), canonical, "{text}");
    }
}

#[test]
fn rules_are_read_as_papers_and_other_programs_state_them() {
    const KNUTH: &str = "132=312,213=231 adjacent";
    for (text, canonical) in [
        ("xzy ~ zxy, yxz ~ yzx adjacent", KNUTH),
        ("021=201,102=120 adjacent", KNUTH),
        ("Knuth relations", KNUTH),
        ("plactic monoid", KNUTH),
        ("the Knuth equivalence relation", KNUTH),
        (
            "xzy ≡ zxy (x ≤ y < z), yxz ≡ yzx (x < y ≤ z) consecutive",
            KNUTH,
        ),
        (
            r"$xzy \sim zxy$ if \(x \le y\,<\,z\) and $yxz \sim yzx$ if $x < y \leq z$, factors",
            KNUTH,
        ),
        ("abc=bac, if a<c<b; abc=acb, if c>a>b adjacent", KNUTH),
        ("for all a<b<c, acb=cab, bac=bca (adjacent)", KNUTH),
        ("dual Knuth relations", "132=231,213=312 adjacent-values"),
        (
            "if b<a<c, abc=acb; if a<b<c, abc=cba adjacent",
            "123=321,213=231 adjacent",
        ),
        ("abc <--> acb where a<b<c adjacent", "123=132 adjacent"),
        ("abc <--> acb adjacent, where a>b>c", "312=321 adjacent"),
        ("abc=acb (with b<a<c) anywhere", "213=231 anywhere"),
        ("acub=caub where a<b<c<u anywhere", "1342=3142 anywhere"),
        ("acd=dca adjacent", "123=321 adjacent"),
        ("uwv=wuv adjacent", "132=312 adjacent"),
        ("02-1=20-1", "13-2=31-2"),
        ("123=132 consecutive", "123=132 adjacent"),
        ("123=132, consecutive patterns", "123=132 adjacent"),
        ("123=132 classical", "123=132 anywhere"),
        ("123=132 Hertzsprung", "123=132 doubly-adjacent"),
        ("123=132 consecutive values", "123=132 adjacent-values"),
        ("123=132 consecutive in value", "123=132 adjacent-values"),
        ("13-2=31-2 vincular", "13-2=31-2"),
    ] {
        assert_eq!(rule(text).to_string(), canonical, "{text}");
    }
}

#[test]
fn a_rule_with_two_readings_is_refused_and_a_slip_gets_its_true_cause() {
    for (text, cause) in [
        ("xzy ~ zxy, yxz ~ yzx", "in letters needs its setting"),
        ("123=321, acb=cab", "in letters needs its setting"),
        ("abc=acb where a<b<c", "in letters needs its setting"),
        ("cyclic(abc)", "in letters needs its setting"),
        (
            "acub=caub",
            "for a word write ac-b=ca-b, and for a card add \"where a<b<c<u\"",
        ),
        ("acub=caub adjacent", "write ac-b=ca-b"),
        ("xzwy=zxwy adjacent", "write xz-y=zx-y"),
        ("cuadvb=cudavb", "write c-ad-b=c-da-b"),
        ("uacbv=ucabv", "write acb=cab adjacent"),
        (
            "if a<b<c, abc=acb, bac=bca where b<a<c adjacent",
            "every chain before",
        ),
        ("acub=caub where a<b<c", "u is not in the chain a<b<c"),
        ("abc=acb where a<b>c adjacent", "all rise or all fall"),
        ("abc=acb where a<b<a adjacent", "different letters"),
        ("abc=acb where a<b<c, c<b<a adjacent", "in one chain"),
        ("abc=acb where a<", "a chain has"),
        ("adjacent 123=132", "one setting, which comes at the end"),
        (
            "doubly adjacent 123=132",
            "one setting, which comes at the end",
        ),
        ("adjacent knuth", "one setting, which comes at the end"),
        ("Knuth relations adjacnt", "expected a setting"),
        ("123-321", "join patterns with =, as in 123=321"),
        ("123=321 vincular", "needs its dashes"),
        ("012=321", "same digits"),
        ("023=320", "1 to 3, or 0 to 2"),
    ] {
        let error = text.parse::<Rule>().unwrap_err();
        assert!(error.reason().contains(cause), "{text}: {error}");
    }
}

#[test]
fn faults_in_text_have_kinds() {
    for (text, kind) in [
        ("123=", RuleErrorKind::Syntax),
        ("knut", RuleErrorKind::UnknownName),
        ("123=122", RuleErrorKind::NotAPermutation),
        ("1=1", RuleErrorKind::PatternLength),
        ("123=21", RuleErrorKind::UnequalLengths),
        ("abc=abd", RuleErrorKind::DifferentSymbols),
        ("13-2=3-12", RuleErrorKind::MisplacedDash),
        ("123=123", RuleErrorKind::TooFewPatterns),
        ("one-first(8),12=21", RuleErrorKind::TooLarge),
        ("{123,132}", RuleErrorKind::MissingSetting),
        ("13-2=31-2 adjacent", RuleErrorKind::ConflictingSetting),
    ] {
        assert_eq!(text.parse::<Rule>().unwrap_err().kind(), kind, "{text}");
    }
}

#[test]
fn a_rule_is_rebuilt_from_its_patterns_and_dashes() {
    let mut dice = Dice::new(9);
    for _ in 0..300 {
        let rule = dice.rule();
        let mut parts = Vec::new();
        for part in rule.parts().iter().rev() {
            let rebuilt = Part::new(
                part.patterns()
                    .iter()
                    .rev()
                    .map(|pattern| pattern.cards().clone()),
            )
            .unwrap();
            parts.push(rebuilt.with_dashes(part.dashes()).unwrap());
        }
        assert_eq!(Rule::new(parts, rule.setting()), Ok(rule));
    }
    let undashed = Part::new([hand("123"), hand("321")]).unwrap();
    assert_eq!(
        Rule::new([undashed], Setting::Dashed),
        Ok(rule("123=321 adjacent"))
    );
}

#[test]
fn patterns_that_make_no_rule_are_refused() {
    for (patterns, kind) in [
        (&[][..], RuleErrorKind::TooFewPatterns),
        (&["12", "12"], RuleErrorKind::TooFewPatterns),
        (&["12", "132"], RuleErrorKind::UnequalLengths),
        (&["123456789", "987654321"], RuleErrorKind::PatternLength),
    ] {
        let part = Part::new(patterns.iter().map(|text| hand(text)));
        assert_eq!(part.unwrap_err().kind(), kind, "{patterns:?}");
    }
    let part = Part::new([hand("132"), hand("312")]).unwrap();
    for place in [0, 3] {
        let error = part.clone().with_dashes([place]).unwrap_err();
        assert_eq!(error.kind(), RuleErrorKind::MisplacedDash);
    }
    for (parts, kind) in [
        (vec![], RuleErrorKind::NoParts),
        (
            vec![Part::new(Hand::all(8)).unwrap()],
            RuleErrorKind::TooLarge,
        ),
        (
            vec![part.with_dashes([2]).unwrap()],
            RuleErrorKind::ConflictingSetting,
        ),
    ] {
        assert_eq!(
            Rule::new(parts, Setting::Anywhere).unwrap_err().kind(),
            kind
        );
    }
}

#[test]
fn a_move_is_checked_whether_it_is_made_or_deserialised() {
    for played in rule("1324=4132,123=321").moves(&hand("1524376")) {
        let json = serde_json::to_string(&played).unwrap();
        assert_eq!(serde_json::from_str::<Move>(&json).unwrap(), played);
        assert_eq!(Move::new(played.positions(), played.cards()), Ok(played));
    }
    for (positions, cards, fault) in [
        (vec![1, 2], vec![2, 1, 3], MoveError::UnequalLengths),
        (vec![1], vec![1], MoveError::Length),
        ((1..=9).collect(), (1..=9).collect(), MoveError::Length),
        (vec![0, 1], vec![2, 1], MoveError::OutOfRange),
        (vec![1, 2], vec![1, 0], MoveError::OutOfRange),
        (vec![2, 2], vec![2, 1], MoveError::PositionsOutOfOrder),
        (vec![1, 2], vec![2, 2], MoveError::RepeatedCard(2)),
    ] {
        let json = serde_json::json!({ "positions": positions, "cards": cards });
        let refusal = serde_json::from_value::<Move>(json).unwrap_err();
        assert_eq!(refusal.to_string(), fault.to_string());
        assert_eq!(Move::new(positions, cards), Err(fault));
    }
}

#[test]
fn a_symmetry_carries_moves_to_moves() {
    let images = Symmetry::all().map(|symmetry| symmetry.of_hand(&hand("1342")));
    assert_eq!(
        images.format(" ").to_string(),
        "1342 4213 2431 3124 1423 4132 3241 2314"
    );
    let mut dice = Dice::new(10);
    for _ in 0..100 {
        let rule = dice.rule();
        let start = dice.hand(6);
        for symmetry in Symmetry::all() {
            assert_eq!(
                symmetry.of_hand(&Hand::sorted(6)).is_sorted(),
                symmetry.keeps_sorted()
            );
            let Some(image) = symmetry.of_rule(&rule) else {
                assert_eq!(rule.setting(), Setting::Dashed);
                continue;
            };
            let moves = rule.moves(&start);
            let carried = moves
                .iter()
                .map(|played| cards(&symmetry.of_hand(&start.after(played))));
            let expected = PlainRule::new(&image).neighbours(&cards(&symmetry.of_hand(&start)));
            assert!(carried.sorted().eq(expected), "{symmetry:?} of {rule}");
        }
    }
}

#[test]
fn parts_are_spelt_in_the_order_of_their_cards_before_that_of_their_dashes() {
    let spelling = "12-3=13-2,1-23=3-21,12-3=32-1";
    assert_eq!(rule("12-3=32-1,1-23=3-21,12-3=13-2").to_string(), spelling);
}
