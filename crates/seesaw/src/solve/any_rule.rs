//! Shortest games under any rule, by breadth-first search from both ends or from a table.
//!
//! Both give the same game: the one that always takes the leftmost move to a hand one step nearer.

use super::all_hands::AllHands;
use super::finding::Finding;
use super::solution::{Budget, Proof};
use crate::classes::Class;
use crate::hand::key::Key;
use crate::job::{RunningJob, Stop};
use crate::search::{Ball, Distances, Meeting, Walk};
use crate::{Result, Rule};

/// Reads the answer for `cards` from a table.
pub(super) fn look_up(rule: &Rule, table: &AllHands, cards: &[u8]) -> Finding {
    let Some(length) = table.distance(cards) else {
        return Finding::lost(table.lost_class(cards));
    };
    let distance = |cards: &[u8]| table.distance(cards);
    let game = Walk::new(rule, usize::MAX).leftmost_game(
        cards,
        length,
        distance,
        &mut RunningJob::unlimited(),
    );
    Finding::shortest(game.expect("nothing limits the job"))
}

/// The leftmost shortest game from `cards` to `target`, or what is known without one. With a game comes
/// the distance to the target of every hand on any shortest game.
pub(super) fn search(
    rule: &Rule,
    cards: &[u8],
    target: &[u8],
    job: &mut RunningJob,
) -> Result<(Finding, Distances)> {
    // Beside the balls, a solution takes a list of the hands where they touch, and then their distances.
    let bytes_per_hand = Key::bytes_in_table(cards.len()) + 2 * Key::bytes(cards.len());
    let walk = Walk::new(rule, (job.memory() / bytes_per_hand) as usize);
    let finding = match walk.meet(cards, target, job) {
        Meeting::Met(touching) => {
            let length = touching.length();
            match touching.game(walk, job) {
                Ok((game, to_target)) => return Ok((Finding::shortest(game), to_target)),
                Err(stop) => cut_short(length, stop)?,
            }
        }
        Meeting::Apart(ball) => lost_in_class(ball, walk, job)?,
        Meeting::Stopped { lower_bound, stop } => cut_short(lower_bound, stop)?,
    };
    Ok((finding, Distances::default()))
}

/// What is known when a search stops, after it has ruled out the games of under `lower_bound` moves.
fn cut_short(lower_bound: usize, stop: Stop) -> Result<Finding> {
    let mut finding = Finding::at_least(lower_bound, Proof::Search);
    finding.ran_out = Some(Budget::behind(stop)?);
    Ok(finding)
}

/// Grows the ball around a lost hand into its whole class, if the budgets allow.
fn lost_in_class(mut ball: Ball, walk: Walk, job: &mut RunningJob) -> Result<Finding> {
    match ball.fill(walk, job) {
        Ok(()) => Ok(Finding::lost(Some(Class::of(&ball)))),
        Err(stop) => Ok(Finding {
            ran_out: Some(Budget::behind(stop)?),
            ..Finding::lost(None)
        }),
    }
}
