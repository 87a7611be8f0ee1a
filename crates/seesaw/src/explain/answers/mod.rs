//! The questions of the talk by Linton, Propp, Roby and West, each answered by computing on the spot.

mod variations;

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use crate::census::{Census, Request};
use crate::explain::review::review;
use crate::explain::strategies::{ADVICE, compare};
use crate::explain::words;
use crate::explore::diameter::diameter;
use crate::game::bet;
use crate::game::strategy::{self, Comparison};
use crate::solve::{Solution, Solver, proof};
use crate::{Hand, Job, Result, Rule};

/// One question, with its answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// The question.
    pub question: &'static str,
    /// The answer, as paragraphs.
    pub answer: Vec<String>,
    /// How sure it is.
    pub standing: Standing,
    /// A command that shows more.
    pub command: &'static str,
}

/// How sure an answer is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// It holds for every number of cards, by an argument whose cases were checked just now.
    Proved,
    /// It was worked out for the numbers of cards that it names.
    Computed,
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Proved => "proved",
            Self::Computed => "computed",
        })
    }
}

/// Answers every question, which takes a few seconds.
pub fn answers(job: &Job) -> Result<Vec<Answer>> {
    let (rule, job) = (Rule::seesaw(), &job.inner());
    let facts = Facts {
        solver: Solver::new(&rule),
        censuses: (0..=11)
            .map(|n| Request::new(n, &rule).run(job))
            .try_collect()?,
        comparisons: [compare(6, None, 1, job)?, compare(7, None, 1, job)?],
        theorem_holds: proof::is_proved(&proof::prove(job)?),
        bet: bet::bet(job)?,
        job,
    };
    Ok(vec![
        facts.swaps()?,
        facts.games()?,
        facts.winning()?,
        facts.longest(),
        facts.farthest_apart()?,
        facts.strategies(),
        facts.five_and_seven(),
        facts.reversing()?,
        facts.bar_bet(),
        facts.challenge(),
        variations::sequences(job)?,
        variations::games(job)?,
    ])
}

/// What several answers share.
struct Facts<'a> {
    solver: Solver,
    /// By the number of cards.
    censuses: Vec<Census>,
    /// For six cards and for seven.
    comparisons: [Comparison; 2],
    theorem_holds: bool,
    bet: bet::Bet,
    job: &'a Job,
}

fn computed(
    question: &'static str,
    command: &'static str,
    answer: impl IntoIterator<Item = String>,
) -> Answer {
    Answer {
        question,
        answer: answer.into_iter().collect(),
        standing: Standing::Computed,
        command,
    }
}

fn percent(part: u64, whole: u64) -> String {
    format!("{}%", 100 * part / whole)
}

/// The share of hands that the named strategy wins, and its mean.
fn record(comparison: &Comparison, name: &str) -> String {
    let cards = comparison
        .strategies
        .iter()
        .filter(|card| card.name == name);
    let say = |card: &strategy::Scorecard| {
        format!(
            "{} in a mean of {:.1} moves",
            percent(card.won, comparison.hands),
            card.mean.unwrap_or(0.0)
        )
    };
    cards.map(say).collect()
}

impl Facts<'_> {
    /// The answer with `claim` added as proved, unless the checker has found a flaw.
    fn by_theorem(&self, mut answer: Answer, claim: &str) -> Answer {
        if self.theorem_holds {
            answer.answer.insert(0, claim.to_owned());
            answer.standing = Standing::Proved;
        }
        answer
    }

    fn swaps(&self) -> Result<Answer> {
        let from: Hand = "314652".parse()?;
        let say = |to: &str| {
            Ok(match words::step(&from, &to.parse()?, self.solver.rule()) {
                Ok(played) => {
                    format!(
                        "Yes: {}, giving {to}.",
                        words::describe(&from, &played, self.solver.rule())
                    )
                }
                Err(why) => format!("No: {why}."),
            })
        };
        let answer: Result<Vec<String>> = ["312654", "614352"].into_iter().map(say).collect();
        Ok(computed(
            "In 314652, may 4 and 2 swap? May 3 and 6?",
            "seesaw moves 314652",
            answer?,
        ))
    }

    fn games(&self) -> Result<Answer> {
        const FIRST: &str = "213456 243156 243651 643251 143256 123456";
        const SECOND: &str =
            "124356 624351 654321 634521 631524 136524 436521 436125 136425 156423 153426 123456";
        const THIRD: &str = "314652 514632 512634 542631 245631 265431 263451";
        let say = |game: &str| {
            let hands: Vec<Hand> = game.split(' ').map(str::parse).try_collect()?;
            let review = review(&hands, &self.solver, self.job)?;
            let verdict = match review.shortest {
                _ if !review.won => "is not a win".to_owned(),
                Some(shortest) if shortest == review.length => "is shortest".to_owned(),
                Some(shortest) => format!("is not shortest: {shortest} are enough"),
                None => "is not known to be shortest".to_owned(),
            };
            Ok(format!(
                "The game of {} moves from {} {verdict}.",
                review.length, review.hand
            ))
        };
        let answer: Result<Vec<String>> = [FIRST, SECOND, &format!("{THIRD} {FIRST}")]
            .into_iter()
            .map(say)
            .collect();
        Ok(computed(
            "Are the talk's three games the shortest possible?",
            "seesaw solve 124356",
            answer?,
        ))
    }

    fn winning(&self) -> Result<Answer> {
        let answer = format!(
            "For 1 to 8 cards the hands fall into {} classes that cannot reach each other.",
            variations::terms("seesaw", |count| count.classes, self.job)?
        );
        let answer = computed(
            "Can the player always win?",
            "seesaw classes 1..8",
            [answer],
        );
        let small_hands_win = self.censuses[6..8]
            .iter()
            .all(|census| census.unreachable == 0);
        Ok(if small_hands_win {
            self.by_theorem(answer, "Yes, from six cards up.")
        } else {
            answer
        })
    }

    fn longest(&self) -> Answer {
        let found = self.censuses[6..].iter().map(Census::longest).join(", ");
        let answer = computed(
            "What is the longest that an optimal game can take?",
            "seesaw prove",
            [format!(
                "A census of every hand gives {found} moves for 6 to 11 cards."
            )],
        );
        self.by_theorem(
            answer,
            "Exactly n + 1 moves, for every n from 8. The hand 2 3 … n 1 needs them all.",
        )
    }

    fn farthest_apart(&self) -> Result<Answer> {
        let say = |n: usize| {
            let found = diameter(n, self.solver.rule(), self.job)?;
            Ok(format!(
                "With {n} cards, {} moves: from {} to {}.",
                found.diameter, found.between[0], found.between[1]
            ))
        };
        let answer: Result<Vec<String>> = (6..=8).map(say).collect();
        Ok(computed(
            "How far apart can any two hands be?",
            "seesaw diameter 6..9",
            answer?,
        ))
    }

    fn strategies(&self) -> Answer {
        let [six, seven] = &self.comparisons;
        let results = [(six, "six"), (seven, "seven")].map(|(comparison, cards)| {
            let (advised, perfect) = (record(comparison, "table"), record(comparison, "perfect"));
            format!("With {cards} cards this wins {advised}. Perfect play wins {perfect}.")
        });
        let answer = ADVICE
            .iter()
            .zip(1..)
            .map(|(line, number)| format!("{number}. {line}"))
            .chain(results);
        computed("What is a good strategy?", "seesaw strategies 6..8", answer)
    }

    fn five_and_seven(&self) -> Answer {
        let (five, six, seven) = (&self.censuses[5], &self.censuses[6], &self.censuses[7]);
        let answer = [
            format!(
                "With five cards, only {} of the {} hands can be won.",
                five.reachable(),
                five.reachable() + five.unreachable
            ),
            format!(
                "A shortest game takes a mean of {:.2} moves with six cards, and {:.2} with seven.",
                six.mean(),
                seven.mean()
            ),
            format!(
                "Looking two moves ahead wins {} with six, and {} with seven.",
                record(&self.comparisons[0], "after-two"),
                record(&self.comparisons[1], "after-two"),
            ),
        ];
        computed(
            "Does the number of cards matter? Is five easier, or seven?",
            "seesaw census 5..7",
            answer,
        )
    }

    fn reversing(&self) -> Result<Answer> {
        const MOST: usize = 52;
        let hands: Vec<Hand> = (0..=MOST).map(Hand::reversed).collect();
        let solutions: Vec<Solution> = self
            .solver
            .solve_all(&hands, self.job)
            .into_iter()
            .try_collect()?;
        let length = |n: usize| solutions[n].distance();
        let show = |n: usize| match length(n) {
            Some(moves) => moves.to_string(),
            None if solutions[n].solvable == Some(false) => "lost".to_owned(),
            None => "not settled".to_owned(),
        };
        let mut answer = computed(
            "How hard is reversing? Can 654321 be done in fewer than 2 + 11 moves?",
            "seesaw solve 654321",
            [format!(
                "654321 takes {} moves. For 1 to 12 cards: {}.",
                show(6),
                (1..=12).map(show).join(", ")
            )],
        );
        if (7..=MOST).all(|n| length(n) == Some(if n % 2 == 1 { n / 2 } else { n / 2 + 2 })) {
            answer.standing = Standing::Proved;
            answer.answer.push(format!(
                "It takes (n − 1)/2 moves for odd n, and n/2 + 2 for even n from 8: the middle pair forces a merge, \
                 and swapping the outer pairs leaves the reverse of eight. The solver agrees up to {MOST} cards."
            ));
        }
        Ok(answer)
    }

    fn bar_bet(&self) -> Answer {
        let bet::Bet {
            random,
            nearly_sorted,
            ..
        } = self.bet;
        let answer = format!(
            "Taking the 6 leaves a lost hand in {} of {} cases, or {}. Of the {} hands that are sorted but for two \
             neighbours, where people get stuck, it leaves {} lost.",
            random.lost,
            random.of,
            percent(random.lost as u64, random.of as u64),
            nearly_sorted.of,
            nearly_sorted.lost,
        );
        computed("How good is the bar bet?", "seesaw bet", [answer])
    }

    fn challenge(&self) -> Answer {
        let hopeless = &self.bet.hopeless;
        let answer = format!(
            "There are {}, and the first three are {}.",
            hopeless.len(),
            hopeless.iter().take(3).join(", ")
        );
        computed(
            "Is there a six-card hand that is lost whichever card is taken?",
            "seesaw bet",
            [answer],
        )
    }
}
