//! The questions about the see-saw game itself.

use itertools::Itertools;

use super::answer::{Answer, Standing};
use super::facts::{Facts, MOST_CARDS_COUNTED, first_terms};
use crate::census::Census;
use crate::classes::Quantity;
use crate::explain::review::{Review, review};
use crate::explain::strategies::ADVICE;
use crate::explain::words;
use crate::explore::diameter::diameter;
use crate::game::strategy::Comparison;
use crate::solve::{Solution, Solver};
use crate::{Hand, Job, Result, Rule};

pub(super) fn legal_swaps() -> Result<Answer> {
    let rule = Rule::seesaw();
    let from: Hand = "314652".parse()?;
    let mut paragraphs = Vec::new();
    for to in ["312654", "614352"] {
        match words::step(&from, &to.parse()?, &rule) {
            Ok(played) => {
                let swap = words::describe(&from, &played, &rule);
                paragraphs.push(format!("Yes: {swap}, giving {to}."));
            }
            Err(why) => paragraphs.push(format!("No: {why}.")),
        }
    }
    Ok(Answer::computed(
        "In 314652, may 4 and 2 swap? May 3 and 6?",
        "seesaw moves 314652",
        paragraphs,
    ))
}

pub(super) fn games_of_the_talk(job: &Job) -> Result<Answer> {
    const GAMES: [&str; 3] = [
        "213456 243156 243651 643251 143256 123456",
        "124356 624351 654321 634521 631524 136524 436521 436125 136425 156423 153426 123456",
        // The third game leads into the first.
        "314652 514632 512634 542631 245631 265431 263451 \
         213456 243156 243651 643251 143256 123456",
    ];
    let solver = Solver::new(&Rule::seesaw());
    let mut paragraphs = Vec::new();
    for game in GAMES {
        let hands: Vec<Hand> = game.split(' ').map(str::parse).try_collect()?;
        let review = review(&hands, &solver, job)?;
        paragraphs.push(format!(
            "The game of {} moves from {} {}.",
            review.length,
            review.hand,
            verdict(&review)
        ));
    }
    Ok(Answer::computed(
        "Are the talk's three games the shortest possible?",
        "seesaw solve 124356",
        paragraphs,
    ))
}

fn verdict(review: &Review) -> String {
    if !review.won {
        return "is not a win".to_owned();
    }
    match review.shortest {
        Some(shortest) if shortest == review.length => "is shortest".to_owned(),
        Some(shortest) => format!("is not shortest: {shortest} are enough"),
        None => "is not known to be shortest".to_owned(),
    }
}

pub(super) fn always_winning(facts: &Facts, job: &Job) -> Result<Answer> {
    let classes = first_terms("seesaw", Quantity::Classes, job)?;
    let mut answer = Answer::computed(
        "Can the player always win?",
        "seesaw classes 1..8",
        vec![format!(
            "For 1 to 8 cards the hands fall into {classes} classes that cannot reach each other."
        )],
    );
    // The theorem begins at eight cards, so six and seven rest on their censuses.
    let six_and_seven_win =
        facts.censuses[6].unreachable == 0 && facts.censuses[7].unreachable == 0;
    if six_and_seven_win && facts.theorem_holds {
        lead_with_proved_claim(&mut answer, "Yes, from six cards up.");
    }
    Ok(answer)
}

pub(super) fn longest_game(facts: &Facts) -> Answer {
    let longest = facts.censuses[6..].iter().map(Census::longest).join(", ");
    let mut answer = Answer::computed(
        "What is the longest that an optimal game can take?",
        "seesaw prove",
        vec![format!(
            "A census of every hand gives {longest} moves for 6 to {MOST_CARDS_COUNTED} cards."
        )],
    );
    if facts.theorem_holds {
        let claim = "Exactly n + 1 moves, for every n from 8. The hand 2 3 … n 1 needs them all.";
        lead_with_proved_claim(&mut answer, claim);
    }
    answer
}

fn lead_with_proved_claim(answer: &mut Answer, claim: &str) {
    answer.answer.insert(0, claim.to_owned());
    answer.standing = Standing::Proved;
}

pub(super) fn farthest_apart(job: &Job) -> Result<Answer> {
    let mut paragraphs = Vec::new();
    for n in 6..=8 {
        let found = diameter(n, &Rule::seesaw(), job)?;
        let moves = found.diameter;
        let [from, to] = found.between;
        paragraphs.push(format!(
            "With {n} cards, {moves} moves: from {from} to {to}."
        ));
    }
    Ok(Answer::computed(
        "How far apart can any two hands be?",
        "seesaw diameter 6..9",
        paragraphs,
    ))
}

pub(super) fn good_strategy(facts: &Facts) -> Answer {
    let mut paragraphs = Vec::new();
    for (number, line) in (1..).zip(ADVICE) {
        paragraphs.push(format!("{number}. {line}"));
    }
    for (cards, comparison) in [
        ("six", &facts.strategies_with_six),
        ("seven", &facts.strategies_with_seven),
    ] {
        let advised = results_of("table", comparison);
        let perfect = results_of("perfect", comparison);
        paragraphs.push(format!(
            "With {cards} cards this wins {advised}. Perfect play wins {perfect}."
        ));
    }
    Answer::computed(
        "What is a good strategy?",
        "seesaw strategies 6..8",
        paragraphs,
    )
}

pub(super) fn five_and_seven_cards(facts: &Facts) -> Answer {
    let five = &facts.censuses[5];
    let paragraphs = vec![
        format!(
            "With five cards, only {} of the {} hands can be won.",
            five.reachable(),
            five.reachable() + five.unreachable
        ),
        format!(
            "A shortest game takes a mean of {:.2} moves with six cards, and {:.2} with seven.",
            facts.censuses[6].mean(),
            facts.censuses[7].mean()
        ),
        format!(
            "Looking two moves ahead wins {} with six, and {} with seven.",
            results_of("after-two", &facts.strategies_with_six),
            results_of("after-two", &facts.strategies_with_seven),
        ),
    ];
    Answer::computed(
        "Does the number of cards matter? Is five easier, or seven?",
        "seesaw census 5..7",
        paragraphs,
    )
}

/// How the named strategy did, as in "100% in a mean of 5.7 moves".
fn results_of(strategy: &str, comparison: &Comparison) -> String {
    let scorecard = comparison
        .strategies
        .iter()
        .find(|scorecard| scorecard.name == strategy)
        .expect("a comparison scores every built-in strategy");
    let share = percent(scorecard.won, comparison.hands);
    let mean = scorecard.mean.unwrap_or(0.0);
    format!("{share} in a mean of {mean:.1} moves")
}

/// A share, rounded down to a whole percentage.
fn percent(part: u64, whole: u64) -> String {
    format!("{}%", 100 * part / whole)
}

pub(super) fn reversing(job: &Job) -> Result<Answer> {
    const MOST_CARDS: usize = 52;

    let hands: Vec<Hand> = (0..=MOST_CARDS).map(Hand::reversed).collect();
    let outcomes = Solver::new(&Rule::seesaw()).solve_all(&hands, job);
    let solutions: Vec<Solution> = outcomes.into_iter().try_collect()?;

    let six = length_in_words(&solutions[6]);
    let first_twelve = solutions[1..=12].iter().map(length_in_words).join(", ");
    let mut answer = Answer::computed(
        "How hard is reversing? Can 654321 be done in fewer than 2 + 11 moves?",
        "seesaw solve 654321",
        vec![format!(
            "654321 takes {six} moves. For 1 to 12 cards: {first_twelve}."
        )],
    );

    let by_formula = |n: usize| if n % 2 == 1 { (n - 1) / 2 } else { n / 2 + 2 };
    let solver_agrees = (7..=MOST_CARDS).all(|n| solutions[n].distance() == Some(by_formula(n)));
    if solver_agrees {
        answer.standing = Standing::Proved;
        answer.answer.push(format!(
            "It takes (n − 1)/2 moves for odd n, and n/2 + 2 for even n from 8: \
             the middle pair forces a merge, and swapping the outer pairs leaves the reverse of eight. \
             The solver agrees up to {MOST_CARDS} cards."
        ));
    }
    Ok(answer)
}

fn length_in_words(solution: &Solution) -> String {
    match solution.distance() {
        Some(moves) => moves.to_string(),
        None if solution.solvable == Some(false) => "lost".to_owned(),
        None => "not settled".to_owned(),
    }
}

pub(super) fn bar_bet(facts: &Facts) -> Answer {
    let random = &facts.bet.random;
    let nearly_sorted = &facts.bet.nearly_sorted;
    let paragraph = format!(
        "Taking the 6 leaves a lost hand in {} of {} cases, or {}. \
         Of the {} hands that are sorted but for two neighbours, where people get stuck, \
         it leaves {} lost.",
        random.lost,
        random.of,
        percent(random.lost as u64, random.of as u64),
        nearly_sorted.of,
        nearly_sorted.lost,
    );
    Answer::computed("How good is the bar bet?", "seesaw bet", vec![paragraph])
}

pub(super) fn hopeless_hands(facts: &Facts) -> Answer {
    let hopeless = &facts.bet.hopeless;
    let count = hopeless.len();
    let first_three = hopeless.iter().take(3).join(", ");
    Answer::computed(
        "Is there a six-card hand that is lost whichever card is taken?",
        "seesaw bet",
        vec![format!(
            "There are {count}, and the first three are {first_three}."
        )],
    )
}
