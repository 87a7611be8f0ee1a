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
use std::thread;
use std::time::Instant;

use seesaw_swap::classes::Partition;
use seesaw_swap::solve::Solver;
use seesaw_swap::{Hand, Job, Rule};

const USAGE: &str = "usage: bulk distances|labels CARDS RULE";

/// Batches of about this many cards stay in the processor's cache.
const BATCH_CARDS: usize = 1 << 18;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [what, cards, rule] = &args[..] else {
        return Err(USAGE.into());
    };
    let cards: usize = cards.parse()?;
    if !(1..=usize::from(u8::MAX)).contains(&cards) {
        return Err("with a byte to a card, a hand has 1 to 255 cards".into());
    }
    let rule: Rule = rule.parse()?;
    let job = Job::new();
    let mut array = Vec::new();
    io::stdin().read_to_end(&mut array)?;

    let solver = Solver::new(&rule);
    let partition = match what.as_str() {
        "distances" => None,
        "labels" => Some(Partition::new(cards, &rule, &job)?),
        _ => return Err(USAGE.into()),
    };

    let start = Instant::now();
    let mut results = Vec::new();
    let hands_per_batch = BATCH_CARDS / cards;
    for batch in array.chunks(hands_per_batch * cards) {
        let mut hands = Vec::with_capacity(hands_per_batch);
        for row in batch.chunks(cards) {
            hands.push(Hand::new(row.iter().map(|&card| card.into()))?);
        }
        match &partition {
            Some(partition) => results.extend(labels(partition, &hands, &job)?),
            None => {
                for solution in solver.solve_all(&hands, &job) {
                    results.push(solution?.length.ok_or("a hand is lost")?);
                }
            }
        }
    }
    let seconds = start.elapsed().as_secs_f64();
    let sum: usize = results.iter().sum();
    println!("{seconds} {sum}");
    Ok(())
}

/// The label of each hand. Each of the job's threads takes a share of the hands.
fn labels(partition: &Partition, hands: &[Hand], job: &Job) -> seesaw_swap::Result<Vec<usize>> {
    let label_all = |share: &[Hand]| -> seesaw_swap::Result<Vec<usize>> {
        share.iter().map(|hand| partition.label(hand)).collect()
    };
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for share in hands.chunks(hands.len().div_ceil(job.threads())) {
            threads.push(scope.spawn(move || label_all(share)));
        }
        let mut labels = Vec::new();
        for thread in threads {
            labels.extend(thread.join().expect("labelling does not panic")?);
        }
        Ok(labels)
    })
}
