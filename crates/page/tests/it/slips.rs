//! Pupils' slips, and the teacher's table of them.

use itertools::Itertools;
use seesaw_swap::game::play::Game;
use seesaw_swap::{Hand, Rule};
use serde_json::{Value, json};

use crate::plain::{Dice, PlainRule, cards, hand, rule};
use crate::request::{ask, reply};

/// A code of each version. They were made from the description in docs/formats.md, and not by the library.
const SAMPLE: &str = "seesaw1-42-0HD6ZGXB-040061B7-10102005-3010010N-0009WNJS-PW";
const SAMPLE_2: &str = "seesaw2-56-J34X1YR4-0HD6ZGXB-08VM4001-001GASRM-080G018R-08008584-00777GWK";
/// 29 March 2012, at nine.
const MADE: u64 = 1_333_011_600;
/// A code whose checksum is right, and whose one move does not exist.
const ILLEGAL: &str = "seesaw1-26-0D2QCS80-000GASR0-05HWM0GT-5R";

fn work_on(hands: &[Hand], rule: &Rule, hints: u32, claimed: bool) -> Value {
    let mut game = Game::new(hands[0].clone(), rule).unwrap();
    for next in &hands[1..] {
        game.play(next.clone()).unwrap();
    }
    for _ in 0..hints {
        game.count_hint();
    }
    let game = serde_json::to_string(&game).unwrap();
    json!({ "deal": hands[0], "game": game, "best": "", "claimed": claimed, "told": false })
}

/// The see-saw game that passes through these hands.
fn played(hands: &str, claimed: bool) -> Value {
    let hands: Vec<Hand> = hands.split(' ').map(hand).collect();
    work_on(&hands, &Rule::seesaw(), 0, claimed)
}

fn hand_in(name: &str, hands: &[Value]) -> Value {
    json!({
        "ask": "hand_in", "name": name, "title": "", "made": MADE, "handed_in": true, "had_help": false,
        "hands": hands,
    })
}

fn code_of(name: &str, hands: &[Value]) -> String {
    ask(hand_in(name, hands))["code"]
        .as_str()
        .unwrap()
        .to_owned()
}

fn slips(text: &str) -> Value {
    ask(json!({ "ask": "slips", "text": text }))
}

/// The table of the slips in some text, under their own names.
fn class(text: &str) -> Value {
    let mut filed = slips(text)["slips"].take();
    for slip in filed.as_array_mut().unwrap() {
        slip["time"] = json!("");
    }
    ask(json!({ "ask": "class", "slips": filed }))
}

fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    let items = list.as_array().unwrap().iter();
    items.map(|item| item[field].as_str().unwrap()).collect()
}

fn first_row(code: &str) -> String {
    class(code)["csv"]
        .as_str()
        .unwrap()
        .lines()
        .nth(1)
        .unwrap()
        .to_owned()
}

#[test]
fn a_code_of_version_1_is_read() {
    let row = "Zoë,2,0,2,0,yes,won,2,2,2,no,found lost,0,,0,yes,not tried,0,1,0,no,yes,";
    assert_eq!(first_row(SAMPLE), row);
    let set = "hands=52143.21345.4231&hints=off&v=1";
    let filed = json!([{ "code": SAMPLE, "name": "Zoë", "title": "", "made": null, "handed_in": true, "set": set }]);
    assert_eq!(slips(SAMPLE)["slips"], filed);
}

#[test]
fn a_code_of_version_2_is_read_and_written() {
    let row = "Zoë,2,0,2,0,yes,won,2,2,2,no,found lost,0,,0,yes,unfinished,0,1,0,no,no,";
    assert_eq!(first_row(SAMPLE_2), row);
    let slip = &slips(SAMPLE_2)["slips"][0];
    assert_eq!(
        (&slip["title"], &slip["made"]),
        (&json!("7B"), &json!(MADE))
    );

    let mut restarted = Game::new(hand("4231"), &Rule::seesaw()).unwrap();
    restarted.play(hand("1234")).unwrap();
    restarted.restart();
    let mut unfinished = played("4231", false);
    unfinished["game"] = json!(serde_json::to_string(&restarted).unwrap());
    let won = work_on(
        &["52143", "32145", "12345"].map(hand),
        &Rule::seesaw(),
        2,
        false,
    );
    let mut request = hand_in(" Zoë ", &[won, played("21345", true), unfinished]);
    request["title"] = json!("7B");
    request["handed_in"] = json!(false);
    request["had_help"] = json!(true);
    assert_eq!(ask(request)["code"], SAMPLE_2);
}

#[test]
fn random_games_come_back_move_for_move_with_the_plain_par() {
    let mut dice = Dice::new(16);
    for text in ["seesaw", "tangle", "123=132=213 adjacent"] {
        let rule = rule(text);
        let plain = PlainRule::new(&rule);
        let pars = plain.distances(&Hand::sorted(5));
        let mut games = Vec::new();
        for _ in 0..30 {
            let mut hands = vec![dice.hand(5)];
            for _ in 0..dice.below(12) {
                let last = &hands[hands.len() - 1];
                let choices = plain.neighbours(&cards(last)).into_iter().collect_vec();
                if last.is_sorted() || choices.is_empty() {
                    break;
                }
                hands.push(hand(&choices[dice.below(choices.len())].iter().join(" ")));
            }
            games.push(hands);
        }

        let work = games.iter().map(|hands| work_on(hands, &rule, 0, false));
        let mut request = hand_in("A", &work.collect_vec());
        request["rule"] = json!(text);
        let table = class(ask(request)["text"].as_str().unwrap());
        for (index, hands) in games.iter().enumerate() {
            let cell = &table["pupils"][0]["cells"][index];
            let par = pars.get(&cards(&hands[0]));
            assert_eq!(table["hands"][index]["par"], json!(par));
            assert_eq!(cell["outcome"] == "won", hands[hands.len() - 1].is_sorted());
            assert_eq!(cell["moves"], hands.len() - 1);
            if hands.len() > 1 {
                let game: Game = serde_json::from_str(cell["game"].as_str().unwrap()).unwrap();
                assert_eq!(game.hands(), hands);
            }
        }
    }
}

#[test]
fn a_right_claim_earns_nothing_beside_a_wrong_one() {
    let careful = code_of("Careful", &[played("321 123", false), played("213", true)]);
    let guesser = code_of("Guesser", &[played("321", true), played("213", true)]);
    let table = class(&format!("{careful} {guesser}"));
    let outcomes = |pupil: usize| [0, 1].map(|at| &table["pupils"][pupil]["cells"][at]["outcome"]);
    assert_eq!(outcomes(0), ["won", "found_lost"]);
    assert_eq!(outcomes(1), ["unfinished", "guessed_lost"]);
    assert_eq!(table["hands"][1]["done"], 1);
}

#[test]
fn a_code_is_found_as_mail_and_chat_leave_it() {
    for code in [SAMPLE, SAMPLE_2] {
        let mut texts = vec![
            format!("Here it is:{code}Thanks, Zoë. I like seesaw!"),
            format!("*{}*", code.to_lowercase()),
            code.to_uppercase().replace('-', "–"),
            format!("https://example.org/seesaw1/#class/{code}."),
            format!(
                "Subject: Seesaw slip from Zoë\n\nSeesaw slip from Zoë\n{code}\n> Seesaw slip from Zoë"
            ),
            format!("Seesaw slip from Zoë {code} Seesaw 2012-03-29: 10 moves, par 8"),
        ];
        for at in 1..code.len() {
            let (start, end) = code.split_at(at);
            for gap in ["\r\n> ", "=\n", "\u{200b}"] {
                texts.push(format!("> {start}{gap}{end}\r\n"));
            }
        }
        for text in texts {
            assert_eq!(slips(&text), slips(code), "{text}");
        }
    }
}

#[test]
fn a_code_that_is_cut_off_or_mistyped_is_never_read_and_costs_no_other() {
    let whole = code_of("Whole", &[played("321 123", false)]);
    let mut damaged = Vec::new();
    for code in [SAMPLE, SAMPLE_2] {
        for end in "seesaw1-".len()..code.len() {
            damaged.push(code[..end].to_owned());
            // The last letter has spare bits, which mean nothing.
            if end + 1 < code.len() && &code[end..=end] != "Z" {
                damaged.push(format!("{}Z{}", &code[..end], &code[end + 1..]));
            }
        }
    }
    for code in damaged {
        let found = slips(&format!("{code} and mine is {whole}"));
        assert_eq!(each(&found["slips"], "name"), ["Whole"], "{code}");
        assert_eq!(each(&found["flaws"], "words").len(), 1, "{code}");
    }
}

#[test]
fn each_slip_that_is_left_out_is_named() {
    let later = format!(
        "Seesaw slip from Al\n{}",
        SAMPLE.replace("seesaw1", "seesaw3")
    );
    let without_code = "Seesaw slip from Bo\n> Set: 8C\nHand 1: won in 2 moves";
    let found = slips(
        &[
            &SAMPLE_2[..40],
            &later,
            ILLEGAL,
            SAMPLE,
            "seesaw2-",
            without_code,
        ]
        .join("\n"),
    );
    assert_eq!(each(&found["slips"], "code"), [SAMPLE]);
    let flaws = [
        "The slip of “Zoë” for “7B” is cut off or mistyped. Ask for it again.",
        "The slip of “Al” is from a later version of Seesaw. Reload the page, and add it again.",
        "The slip of “Eve” does not hold legal games.",
        "A slip whose name cannot be read is cut off or mistyped. Ask for it again.",
        "The slip of “Bo” for “8C” came without its code. Ask for it again.",
    ];
    assert_eq!(each(&found["flaws"], "words"), flaws);
    let before_another = slips(&format!("{without_code}\n{SAMPLE}"));
    assert_eq!(each(&before_another["flaws"], "name"), ["Bo"]);
    assert!(SAMPLE_2.starts_with(found["flaws"][0]["start"].as_str().unwrap()));
}

#[test]
fn a_table_holds_only_whole_slips_of_one_set() {
    let other = code_of("Bo", &[played("321", false)]);
    for (code, cause) in [
        (&other[..], "is for other hands"),
        (&SAMPLE[..30], "cannot be read"),
    ] {
        let filed = [SAMPLE, code].map(|code| json!({ "code": code, "name": "Bo", "time": "" }));
        let error = &reply(&json!({ "ask": "class", "slips": filed }).to_string())["error"];
        assert!(error.as_str().unwrap().contains(cause), "{error}");
    }
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    for (name, cell) in [
        ("=1+1 <b>", "'=1+1 <b>"),
        ("\t@a", "'@a"),
        ("x;=1", "x;'=1"),
        ("Ng, \"Al\"", "\"Ng, \"\"Al\"\"\""),
    ] {
        let work = class(&code_of(name, &[played("321", false)]));
        let csv = work["csv"].as_str().unwrap();
        assert!(csv.contains(&format!("\n{cell},0,")), "{csv}");
    }
}

#[test]
fn a_slip_needs_a_name_of_one_short_line() {
    for (name, cause) in [(" ", "type your name"), (&"x".repeat(41), "at most 40")] {
        let hands = [played("321", false)];
        let request = hand_in(name, &hands);
        let error = &reply(&request.to_string())["error"];
        assert!(error.as_str().unwrap().contains(cause), "{error}");
    }
}
