//! One class, by walking through it. The cost follows its size, whatever the rule and the number of cards.

use super::ball::{Ball, Visit};
use super::estimate::{binomial, searched_hand_bytes};
use super::method::Method;
use super::running::RunningJob;
use crate::{Error, Hand, Result, Rule};

/// The most steps that finding one hand's moves may take.
const MOST_STEPS: f64 = 1e9;

const HANDS_BETWEEN_REPORTS: u64 = 1 << 14;

/// The hands that `start` can reach.
pub(super) fn whole_class(start: &Hand, rule: &Rule, job: RunningJob) -> Result<Ball> {
    Method::Search.require_sound(rule.setting())?;
    let n = start.len();
    require_few_moves(rule, n)?;
    let most = (job.memory() / searched_hand_bytes(n)) as usize;
    let require_room = |found: usize| {
        if found <= most {
            return Ok(());
        }
        Err(Error::Memory {
            what: format!(
                "this class of {n} cards has over {most} hands; a search of twice as many"
            ),
            needs: 2 * job.memory(),
            budget: job.memory(),
        })
    };
    let mut visited = 0u64;
    let mut ball = Ball::around(start.zero_based());
    ball.fill(rule, |visit, found| {
        if let Visit::Hand = visit {
            job.check()?;
            visited += 1;
            if visited.is_multiple_of(HANDS_BETWEEN_REPORTS) {
                job.report(n, "hands found", found, 0);
            }
        }
        require_room(found)
    })?;
    require_room(ball.len())?;
    Ok(ball)
}

/// Refuses a search in which listing the moves of one hand, which nothing can interrupt, is too slow.
fn require_few_moves(rule: &Rule, n: usize) -> Result<()> {
    if rule.needs_adjacent_values() {
        return Ok(());
    }
    let sets_of_places: f64 = rule
        .parts()
        .iter()
        .map(|part| binomial(n, part.runs()))
        .sum();
    if sets_of_places * n as f64 > MOST_STEPS {
        return Err(Error::Limit(format!(
            "a hand of {n} cards has too many moves under this rule to search"
        )));
    }
    Ok(())
}
