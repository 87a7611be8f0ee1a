//! Deals, games in progress, hints and links.

use itertools::Itertools;
use seesaw_swap::draw::worksheet::Worksheet;
use seesaw_swap::explain::hint::hint;
use seesaw_swap::game::deal::{Date, Dealer, Difficulty, Pick, daily, shuffled};
use seesaw_swap::game::play::{Game, Link};
use seesaw_swap::solve::Solver;
use seesaw_swap::{Hand, Job, Rule};

use crate::plain::{Dice, PlainRule, cards, hand, rule};

const GRADES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

fn dealer(n: usize, rule: &Rule) -> Dealer {
    Dealer::new(n, rule, &Job::new()).unwrap()
}

fn saved_and_opened(game: &Game) -> Game {
    serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap()
}

/// People keep seeds. If this fails, mend the code and not the samples.
#[test]
fn seeds_give_the_same_hands_in_every_release() {
    let job = Job::new();
    let seesaw = Rule::seesaw();
    let deal = |n, rule: &Rule, pick| dealer(n, rule).deal(pick, 2012, 0, &job).unwrap().hand;
    let sheet = |n| Worksheet::graded(n, 3, &seesaw, 2012, &job).unwrap().link;
    let samples = [
        shuffled(13, u64::MAX, u64::MAX).to_string(),
        deal(5, &seesaw, Pick::Winnable).to_string(),
        deal(5, &seesaw, Pick::Any).to_string(),
        deal(7, &seesaw, Pick::Graded(Difficulty::Easy)).to_string(),
        deal(13, &seesaw, Pick::Graded(Difficulty::Hard)).to_string(),
        deal(6, &rule("123=132=213"), Pick::Graded(Difficulty::Medium)).to_string(),
        daily("2012-03-29".parse().unwrap(), &job)
            .unwrap()
            .hand
            .to_string(),
        sheet(6),
        sheet(9),
    ];
    assert_eq!(
        samples,
        [
            "11 8 6 1 5 9 3 10 7 13 2 12 4",
            "14523",
            "32145",
            "3456712",
            "3 9 4 1 2 5 6 7 12 13 10 8 11",
            "316524",
            "87534162",
            "hands=163452.356124.534621&hints=off&v=1",
            "hands=329874561.492537681.618542379&hints=off&v=1"
        ]
    );
}

#[test]
fn shuffles_are_even() {
    let counts = (0..24_000).map(|index| shuffled(4, 1, index)).counts();
    assert_eq!(counts.len(), 24);
    assert!(
        counts.values().all(|count| (880..1120).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn par_and_detours_agree_with_plain_search() {
    let job = Job::new();
    for (n, text) in [
        (5, "seesaw"),
        (6, "seesaw"),
        (5, "123=132"),
        (5, "123=231=321 adjacent"),
    ] {
        let sorted = Hand::sorted(n);
        let with_any_swap = PlainRule::new(&rule("12=21")).distances(&sorted);
        let rule = rule(text);
        let distances = PlainRule::new(&rule).distances(&sorted);
        let dealer = dealer(n, &rule);
        for hand in Hand::all(n) {
            let par = distances.get(&cards(&hand)).copied();
            let free_swaps = with_any_swap[&cards(&hand)];
            let deal = dealer.grade(hand, &job).unwrap();
            assert_eq!(deal.par, par);
            assert_eq!(deal.solvable, par.is_some());
            if rule.is_seesaw() {
                assert_eq!(deal.detours, par.map(|par| (par - free_swaps) / 2));
            } else {
                assert_eq!(deal.detours, None);
            }
        }
    }
}

#[test]
fn six_cards_are_harder_than_seven_or_eight() {
    let job = Job::new();
    let hard = |n| {
        let dealer = dealer(n, &Rule::seesaw());
        let deals = (0..1000).map(|index| dealer.deal(Pick::Winnable, 1, index, &job).unwrap());
        deals
            .filter(|deal| deal.difficulty == Some(Difficulty::Hard))
            .count()
    };
    assert!(hard(6) > 2 * hard(7).max(hard(8)));
}

#[test]
fn deals_are_unsorted_winnable_and_of_the_grade_asked_for() {
    let job = Job::new();
    let mut games = (3..=13).map(|n| (n, "seesaw")).collect_vec();
    games.extend([(8, "123=321 adjacent"), (6, "123=132=213")]);
    for (n, text) in games {
        let dealer = dealer(n, &rule(text));
        for index in 0..20 {
            let deal = dealer.deal(Pick::Winnable, 3, index, &job).unwrap();
            assert!(deal.par > Some(0));
        }
        // With five cards or fewer, some grades have no hands.
        if n > 5 {
            for grade in GRADES {
                let deal = dealer.deal(Pick::Graded(grade), 3, 0, &job).unwrap();
                assert_eq!(deal.difficulty, Some(grade));
            }
        }
    }
    let five = dealer(5, &Rule::seesaw());
    assert!((0..20).any(|index| !five.deal(Pick::Any, 3, index, &job).unwrap().solvable));
}

#[test]
fn a_deal_that_cannot_be_made_is_refused() {
    let refusal = |n, text, pick| {
        dealer(n, &rule(text))
            .deal(pick, 0, 0, &Job::new())
            .unwrap_err()
            .to_string()
    };
    assert!(
        refusal(4, "seesaw", Pick::Graded(Difficulty::Hard))
            .contains("no winnable hand of 4 cards is hard")
    );
    assert!(refusal(6, "knuth", Pick::Winnable).contains("no unsorted hand"));
    assert!(refusal(14, "seesaw", Pick::Graded(Difficulty::Easy)).contains("up to 13 cards"));
    assert!(Dealer::new(2, &Rule::seesaw(), &Job::new()).is_err());
    assert!(Dealer::new(9, &rule("knuth"), &Job::new()).is_err());
}

#[test]
fn difficulties_are_written_and_read_by_name() {
    assert_eq!(GRADES.iter().join(" "), "easy medium hard");
    assert_eq!(format!("{:<6}|", Difficulty::Easy), "easy  |");
    assert_eq!("HARD".parse(), Ok(Difficulty::Hard));
    let error = "tough".parse::<Difficulty>().unwrap_err();
    assert_eq!(error.to_string(), "the difficulties are easy, medium, hard");
}

#[test]
fn dates_follow_the_calendar() {
    for text in ["2024-02-29", "2000-02-29", "1000-01-01", "9999-12-31"] {
        assert_eq!(text.parse::<Date>().unwrap().to_string(), text);
    }
    assert_eq!("2012-3-9".parse::<Date>(), "2012-03-09".parse());
    for text in ["2100-02-29", "2026-04-31", "2026-13-01", "2026-01-00"] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
}

#[test]
fn a_malformed_date_is_refused() {
    for text in [
        "+2012-3-+9",
        "+2012-03-09",
        "2012-+3-09",
        "2012-03-+9",
        "-2012-03-09",
        " 2012-03-09",
        "2012- 3- 9",
        "2012-03-09 ",
        "02012-03-09",
        "2012-003-09",
        "12-03-09",
        "2012-03-09-",
        "2012-03",
        "20120309",
        "",
    ] {
        let error = text.parse::<Date>().unwrap_err().to_string();
        assert_eq!(
            error,
            format!("{text:?} is no date; write one as 2012-03-29")
        );
    }
}

/// A game's history done plainly: the hands of the present deal after each step, and a cursor.
struct Snapshots {
    steps: Vec<Vec<Hand>>,
    at: usize,
}

impl Snapshots {
    fn push(&mut self, hands: Vec<Hand>) {
        self.steps.truncate(self.at + 1);
        self.steps.push(hands);
        self.at += 1;
    }
}

#[test]
fn undo_and_redo_walk_through_moves_restarts_and_deals() {
    let mut dice = Dice::new(5);
    let rule = Rule::seesaw();
    let mut game = Game::new(hand("314652"), &rule).unwrap();
    let mut history = Snapshots {
        steps: vec![game.hands().to_vec()],
        at: 0,
    };
    for _ in 0..1500 {
        let mut hands = history.steps[history.at].clone();
        match dice.below(10) {
            0..=2 => {
                assert_eq!(game.undo(), history.at > 0);
                history.at = history.at.saturating_sub(1);
            }
            3..=4 => {
                let last = history.steps.len() - 1;
                assert_eq!(game.redo(), history.at < last);
                history.at = last.min(history.at + 1);
            }
            5 => {
                let deal = dice.hand(7);
                game.deal(deal.clone(), &rule).unwrap();
                history.push(vec![deal]);
            }
            6 => {
                game.restart();
                if hands.len() > 1 {
                    history.push(hands[..1].to_vec());
                }
            }
            _ if game.won() => {}
            _ => {
                let moves = rule.moves(game.hand());
                let next = game.hand().after(&moves[dice.below(moves.len())]);
                game.play(next.clone()).unwrap();
                hands.push(next);
                history.push(hands);
            }
        }
        assert_eq!(game.hands(), history.steps[history.at]);
        assert_eq!(game.can_undo(), history.at > 0);
        assert_eq!(game.can_redo(), history.at + 1 < history.steps.len());
    }
    assert_eq!(saved_and_opened(&game), game);
}

#[test]
fn hints_stay_counted_through_restart_and_undo() {
    let mut game = Game::new(hand("314652"), &Rule::seesaw()).unwrap();
    game.play(hand("614352")).unwrap();
    game.restart();
    game.count_hint();
    game.undo();
    assert_eq!(game.hints(), 1);
    game.deal(hand("321"), &Rule::seesaw()).unwrap();
    assert_eq!(game.hints(), 0);
}

#[test]
fn a_full_history_forgets_old_deals_and_still_opens() {
    let mut game = Game::new(hand("321"), &Rule::seesaw()).unwrap();
    game.deal(hand("314652"), &Rule::seesaw()).unwrap();
    let to_and_fro = [hand("614352"), hand("314652")].into_iter().cycle();
    for next in to_and_fro.take(9_999) {
        game.play(next).unwrap();
    }
    let refusal = game.play(hand("314652")).unwrap_err();
    assert!(refusal.to_string().contains("restart"));
    assert_eq!(saved_and_opened(&game), game);
    game.restart();
    assert_eq!((game.hand(), game.can_undo()), (&hand("314652"), false));
}

const SAVED_V1: &str = r#"{"version":1,"rounds":[
    {"rule":"123=132 adjacent","hands":[[1,3,2],[1,2,3]],"hints":0},
    {"rule":"123=321 anywhere","hands":[[3,1,4,6,5,2],[6,1,4,3,5,2],[3,1,4,6,5,2]],"daily":"2012-03-29","hints":2}
    ],"round":1,"moves":1}"#;

#[test]
fn a_saved_game_of_version_1_opens_and_a_damaged_one_does_not() {
    let game: Game = serde_json::from_str(SAVED_V1).unwrap();
    assert_eq!(
        (game.hand(), game.hints(), game.can_redo()),
        (&hand("614352"), 2, true)
    );
    for (sound, damaged, cause) in [
        ("\"version\":1", "\"version\":2", "version 2"),
        ("\"moves\":1", "\"moves\":3", "outside"),
        ("\"round\":1", "\"round\":2", "outside"),
        ("[6,1,4,3,5,2]", "[3,1,2,6,5,4]", "illegal move"),
        ("[6,1,4,3,5,2]", "[1,2,3]", "illegal move"),
        ("[[1,3,2],[1,2,3]]", "[]", "not 0"),
    ] {
        let error = serde_json::from_str::<Game>(&SAVED_V1.replace(sound, damaged)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_games_that_the_first_release_saved_open_as_they_were_left() {
    let samples = include_str!("../samples/saved-games-v1.jsonl");
    assert_eq!(samples.lines().count(), 10);
    for line in samples.lines() {
        let sample: serde_json::Value = serde_json::from_str(line).unwrap();
        let game: Game = serde_json::from_value(sample["game"].clone()).unwrap();
        let opened = serde_json::json!({
            "game": game,
            "rule": game.rule(),
            "deal": game.hands()[0],
            "hand": game.hand(),
            "moves": game.moves_made(),
            "hints": game.hints(),
            "can_undo": game.can_undo(),
            "can_redo": game.can_redo(),
        });
        assert_eq!(opened, sample);
    }
}

#[test]
fn a_link_of_version_1_opens_and_no_part_of_it_does() {
    let text = "hands=3142.12345678&rule=123%3D132%2C213%3D321+adjacent&hints=off&v=1";
    let link = Link::new(
        vec![hand("3142"), Hand::sorted(8)],
        &rule("123=132,213=321 adjacent"),
        false,
    )
    .unwrap();
    assert_eq!(link.to_string(), text);
    for ending in [".", "!", " ", "%20", ")?", " and have fun"] {
        let pasted = format!("file:///seesaw.html#{text}{ending}");
        assert_eq!(pasted.parse().as_ref(), Ok(&link));
    }
    assert!(format!("{text}0").parse::<Link>().is_err());
    assert!((0..text.len()).all(|end| text[..end].parse::<Link>().is_err()));
    let long: Link = "hands=10-9-8-7-6-5-4-3-2-1&v=1".parse().unwrap();
    assert_eq!((long.hands, long.hints), (vec![Hand::reversed(10)], true));
}

#[test]
fn following_hints_wins_at_par() {
    let job = Job::new();
    let mut dice = Dice::new(9);
    for (n, text) in [(6, "seesaw"), (13, "seesaw"), (6, "123=231=321")] {
        let solver = Solver::new(&rule(text));
        let dealer = dealer(n, &rule(text));
        for _ in 0..10 {
            let deal = dealer
                .deal(Pick::Winnable, dice.below(1000) as u64, 0, &job)
                .unwrap();
            let mut game = Game::new(deal.hand, &deal.rule).unwrap();
            while !game.won() {
                let hint = hint(game.hand(), &solver, &job).unwrap();
                let next = game.hand().after(&hint.played.unwrap());
                let place = |hand: &Hand| hand.cards().position(|card| Some(card) == hint.card);
                assert_ne!(place(game.hand()), place(&next), "the named card moves");
                game.play(next).unwrap();
            }
            assert_eq!(Some(game.moves_made()), deal.par);
        }
    }
}

#[test]
fn a_lost_hand_is_told_of_its_island() {
    let steps = |text| {
        hint(&hand(text), &Solver::new(&Rule::seesaw()), &Job::new())
            .unwrap()
            .steps
    };
    assert!(steps("21345")[0].starts_with("You are on an island of 16 hands."));
    assert!(steps("2143")[0].contains("no move at all"));
}
