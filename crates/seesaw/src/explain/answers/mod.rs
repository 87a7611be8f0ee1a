//! The questions of the talk by Linton, Propp, Roby and West, each answered by computing on the spot.

mod answer;
mod facts;
mod seesaw;
mod variations;

pub use answer::{Answer, Standing};

use crate::{Job, Result};
use facts::Facts;

/// Answers every question, which takes a few seconds.
pub fn answers(job: &Job) -> Result<Vec<Answer>> {
    let job = &job.inner();
    let facts = &Facts::compute(job)?;
    Ok(vec![
        seesaw::legal_swaps()?,
        seesaw::games_of_the_talk(job)?,
        seesaw::always_winning(facts, job)?,
        seesaw::longest_game(facts),
        seesaw::farthest_apart(job)?,
        seesaw::good_strategy(facts),
        seesaw::five_and_seven_cards(facts),
        seesaw::reversing(job)?,
        seesaw::bar_bet(facts),
        seesaw::hopeless_hands(facts),
        variations::known_sequences(job)?,
        variations::other_games(job)?,
    ])
}
