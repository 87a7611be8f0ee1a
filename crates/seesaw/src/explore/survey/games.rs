//! Scoring rules as games.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::batch::{self, Stop, Unit};
use crate::hand::lex::{factorial, from_lex_index, lex_index};
use crate::solve::distances::DistanceTable;
use crate::{Error, Hand, Job, Result, Rule};

/// The mean par, and the mean number of choices, that suit a person.
const GOOD_PAR: RangeInclusive<f64> = 4.0..=8.0;
const GOOD_CHOICES: RangeInclusive<f64> = 3.0..=10.0;

/// How a rule plays. Each mean is over the hands that can be won and are not yet sorted.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameScore {
    /// The number of cards.
    pub n: usize,
    /// The rule.
    pub rule: Rule,
    /// The rules of the family that play the same, by a symmetry.
    pub symmetric: Vec<Rule>,
    /// The share of all hands that can be won.
    pub winnable: f64,
    /// The mean length of a shortest game.
    pub par: f64,
    /// The longest optimal game.
    pub longest: usize,
    /// The mean number of hands that one move can give.
    pub choices: f64,
    /// How often a move that leaves the most cards at home, chosen at random among such, is in no shortest game.
    pub greedy_wrong: f64,
    /// Whether every move swaps just two cards.
    pub swaps: bool,
    /// From 0 to 100, and a matter of taste: `winnable` times `greedy_wrong`, marked down in proportion as
    /// `par` lies outside 4 to 8 and `choices` outside 3 to 10.
    pub score: f64,
    /// Why there are no figures, if the rule ran out of memory or time.
    pub stopped: Option<Stop>,
}

impl GameScore {
    /// The most cards with which a rule is scored.
    const MAX_CARDS: usize = 10;

    /// Scores one rule, by playing every winnable hand of `n` cards, up to 10.
    ///
    /// ```
    /// use seesaw_swap::explore::survey::GameScore;
    /// use seesaw_swap::{Job, Rule};
    ///
    /// let game = GameScore::new(6, &Rule::seesaw(), &Job::new())?;
    /// assert_eq!((game.winnable, game.longest), (1.0, 9));
    /// # Ok::<(), seesaw_swap::Error>(())
    /// ```
    pub fn new(n: usize, rule: &Rule, job: &Job) -> Result<Self> {
        require_cards(n)?;
        let (hands, deadline) = (factorial(n), job.deadline());
        let needs = DistanceTable::BYTES_A_HAND * hands;
        job.require_memory(needs, || format!("scoring a rule with {n} cards"))?;
        let mut game = Self::blank(n, rule);
        let mut options = Vec::new();
        let cards = &mut vec![0; n];
        let mut done = 0;
        // The order in which hands are reached decides the last digits of `greedy_wrong`.
        let winnable = DistanceTable::for_cards(n).search(0, |table, hand, neighbours| {
            if done % 256 == 0 {
                deadline.check()?;
            }
            done += 1;
            let distance = table.distance(hand).unwrap_or(0);
            from_lex_index(hand as u64, cards);
            options.clear();
            rule.for_each_neighbour(cards, |next| {
                options.push((
                    next.iter()
                        .zip(0..)
                        .filter(|&(&card, place)| card == place)
                        .count(),
                    lex_index(next) as u32,
                ));
            });
            options.sort_unstable();
            options.dedup();
            neighbours.extend(options.iter().map(|&(_, next)| next as usize));
            if let Some(greedy) = options
                .chunk_by(|a, b| a.0 == b.0)
                .next_back()
                .filter(|_| distance > 0)
            {
                let wrong = greedy
                    .iter()
                    .filter(|&&(_, next)| table.distance(next as usize) != Some(distance - 1))
                    .count();
                game.greedy_wrong += wrong as f64 / greedy.len() as f64;
                game.choices += options.len() as f64;
                game.par += distance as f64;
                game.longest = distance;
            }
            Ok(())
        })?;
        for mean in [&mut game.greedy_wrong, &mut game.choices, &mut game.par] {
            *mean /= (winnable.len() - 1).max(1) as f64;
        }
        let fit = |value: f64, good: RangeInclusive<f64>| {
            (value / good.start()).min(good.end() / value).min(1.0)
        };
        game.winnable = winnable.len() as f64 / hands as f64;
        game.score = 100.0
            * game.winnable
            * game.greedy_wrong
            * fit(game.par, GOOD_PAR)
            * fit(game.choices, GOOD_CHOICES);
        Ok(game)
    }

    fn blank(n: usize, rule: &Rule) -> Self {
        let moved = |a: &Hand, b: &Hand| a.cards().zip(b.cards()).filter(|(a, b)| a != b).count();
        let swaps = rule.parts().iter().all(|part| {
            part.patterns
                .iter()
                .all(|a| part.patterns.iter().all(|b| moved(a, b) <= 2))
        });
        Self {
            n,
            rule: rule.clone(),
            symmetric: Vec::new(),
            winnable: 0.0,
            par: 0.0,
            longest: 0,
            choices: 0.0,
            greedy_wrong: 0.0,
            swaps,
            score: 0.0,
            stopped: None,
        }
    }
}

impl Unit for GameScore {
    fn stopped(&self) -> Option<&Stop> {
        self.stopped.as_ref()
    }
}

fn require_cards(n: usize) -> Result<()> {
    if n <= GameScore::MAX_CARDS {
        Ok(())
    } else {
        Err(Error::Limit(format!(
            "rules are scored as games with at most {} cards, not {n}",
            GameScore::MAX_CARDS
        )))
    }
}

/// Scores one rule of each symmetry type with `n` cards, and puts the best first.
pub fn games(n: usize, rules: &[Rule], job: &Job) -> Result<Vec<GameScore>> {
    require_cards(n)?;
    let types = batch::symmetry_types(rules, true);
    let score = |rule: &Rule, job: &Job| {
        GameScore::new(n, rule, job).or_else(|error| {
            Ok(GameScore {
                stopped: Some(Stop::new(error, job)?),
                ..GameScore::blank(n, rule)
            })
        })
    };
    let mut games = batch::run(&types, &format!("games of {n} cards"), job, score)?;
    games
        .iter_mut()
        .zip(types)
        .for_each(|(game, (_, symmetric))| game.symmetric = symmetric);
    games.sort_by(|a, b| b.score.total_cmp(&a.score));
    Ok(games)
}
