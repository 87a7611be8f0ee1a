//! One class, by walking through it. The cost follows its size, whatever the rule and the number of cards.

use super::ball::{Ball, Visit};
use super::effort::{Effort, binomial};
use crate::{Error, Hand, Result, Rule};

/// The most steps that finding one hand's moves may take.
const MOST_STEPS: f64 = 1e9;

/// The memory that a walk takes for each hand of `n` cards.
pub(super) fn bytes_per_hand(n: usize) -> u64 {
    96 + 2 * n as u64
}

/// The hands that `start` can reach.
pub(super) fn reach(start: &Hand, rule: &Rule, effort: Effort) -> Result<Ball> {
    let n = start.len();
    let placings: f64 = rule
        .parts()
        .iter()
        .map(|part| binomial(n, part.runs()))
        .sum();
    if !rule.needs_adjacent_values() && placings * n as f64 > MOST_STEPS {
        return Err(Error::Limit(format!(
            "a hand of {n} cards has too many moves under this rule to search"
        )));
    }
    let most = (effort.memory / bytes_per_hand(n)) as usize;
    let require_room = |found: usize| {
        if found <= most {
            return Ok(());
        }
        Err(Error::Memory {
            what: format!(
                "this class of {n} cards has over {most} hands; a search of twice as many"
            ),
            needs: 2 * effort.memory,
            budget: effort.memory,
        })
    };
    let mut visited = 0u64;
    let mut ball = Ball::around(start.zero_based());
    ball.fill(rule, |visit, found| {
        if let Visit::Hand = visit {
            effort.check()?;
            visited += 1;
            if visited.is_multiple_of(1 << 14) {
                effort
                    .job
                    .step(&format!("{n} cards: hands found"), found as u64, 0);
            }
        }
        require_room(found)
    })?;
    require_room(ball.len())?;
    Ok(ball)
}
