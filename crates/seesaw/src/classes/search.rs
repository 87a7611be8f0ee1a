//! One class, by walking through it. The cost follows its size, whatever the rule and the number of cards.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::effort::{Effort, binomial};
use super::intervals;
use crate::{Error, Hand, Result, Rule};

/// The most steps that finding one hand's moves may take.
const MOST_STEPS: f64 = 1e9;

/// The memory that a walk takes for each hand of `n` cards.
pub(super) fn bytes_per_hand(n: usize) -> u64 {
    96 + 2 * n as u64
}

/// The hands that `start` can reach, with their cards counted from 0.
pub(super) fn reach(start: &Hand, rule: &Rule, effort: Effort) -> Result<FxHashSet<Rc<[u16]>>> {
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
    let mut waiting = vec![Rc::<[u16]>::from(intervals::cards(start))];
    let mut seen: FxHashSet<_> = waiting.iter().cloned().collect();
    for done in 1u64.. {
        let Some(hand) = waiting.pop() else { break };
        effort.check()?;
        if done.is_multiple_of(1 << 14) {
            effort
                .job
                .step(&format!("{n} cards: hands found"), seen.len() as u64, 0);
        }
        rule.for_each_rewritten(&hand, |next| {
            if seen.len() <= most && !seen.contains(next) {
                let next = Rc::<[u16]>::from(next);
                waiting.push(Rc::clone(&next));
                seen.insert(next);
            }
        });
        if seen.len() > most {
            let what =
                format!("this class of {n} cards has over {most} hands; a search of twice as many");
            return Err(Error::Memory {
                what,
                needs: 2 * effort.memory,
                budget: effort.memory,
            });
        }
    }
    Ok(seen)
}
