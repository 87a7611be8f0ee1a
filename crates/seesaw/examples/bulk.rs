//! An array of hands in, an array of distances or class labels out.
//!
//! The Python package's benchmark times its bulk calls beside this. Standard input holds the hands, a byte
//! to a card; the output is the seconds that the work took, and the sum of the results.
//!
//! ```sh
//! cargo run --release --example bulk -- distances|labels CARDS RULE < hands.bin
//! ```

use std::error::Error;
use std::io::{self, Read};
use std::time::Instant;

use seesaw_swap::classes::Partition;
use seesaw_swap::solve::Solver;
use seesaw_swap::{Hand, Job, Rule};

/// Batches of about this many cards stay in the processor's cache.
const BATCH_CARDS: usize = 1 << 18;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [what, cards, rule] = &args[..] else {
        return Err("usage: bulk distances|labels CARDS RULE".into());
    };
    let (cards, rule, job): (usize, Rule, _) = (cards.parse()?, rule.parse()?, Job::new());
    let mut array = Vec::new();
    io::stdin().read_to_end(&mut array)?;

    let solver = Solver::new(&rule);
    let partition = (what == "labels")
        .then(|| Partition::new(cards, &rule, &job))
        .transpose()?;
    let (start, mut results) = (Instant::now(), Vec::new());
    for batch in array.chunks(BATCH_CARDS / cards * cards) {
        let hands = batch
            .chunks(cards)
            .map(|row| Hand::new(row.iter().map(|&card| card.into())));
        let hands = hands.collect::<Result<Vec<_>, _>>()?;
        match &partition {
            Some(partition) => results.extend(partition.labels(&hands, &job)?),
            None => {
                for solution in solver.solve_all(&hands, &job) {
                    results.push(solution?.length.ok_or("a hand is lost")?);
                }
            }
        }
    }
    println!(
        "{} {}",
        start.elapsed().as_secs_f64(),
        results.iter().sum::<usize>()
    );
    Ok(())
}
