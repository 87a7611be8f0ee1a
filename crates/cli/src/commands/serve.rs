//! `seesaw serve`.

use crate::failure::{Failure, Outcome};
use crate::output::Output;

/// Not built yet
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self, _out: &mut Output) -> Outcome {
        Err(Failure::invalid("serve is not built yet"))
    }
}
