//! The greatest distance between any two hands.
//!
//! A hand's *eccentricity* is its greatest distance to another, and the diameter is the greatest
//! eccentricity. Hands are searched from 512 at a time, and each search clears others
//! around it, until no hand is left that could lie farther out than the farthest found.

mod bounds;
mod graph;

use serde::Serialize;

use self::bounds::Bounds;
use self::graph::{Graph, SOURCES};
use crate::hand::lex::factorial;
use crate::text;
use crate::{Error, Hand, Job, Result, Rule, census};

/// The most cards whose diameter is attempted.
pub const MAX_CARDS: usize = 11;

/// The greatest distance between two hands that can reach each other.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diameter {
    /// The number of cards.
    pub n: usize,
    /// The rule.
    pub rule: Rule,
    /// The distance.
    pub diameter: usize,
    /// Two hands that lie so far apart.
    pub between: [Hand; 2],
    /// Whether every hand can reach every other.
    pub connected: bool,
    /// The number of hands that were searched from.
    pub sources: usize,
}

/// Finds the diameter for `n` cards.
///
/// ```
/// use seesaw_swap::explore::diameter::diameter;
/// use seesaw_swap::{Job, Rule};
///
/// assert_eq!(diameter(6, &Rule::seesaw(), &Job::new())?.diameter, 11);
/// # Ok::<(), seesaw_swap::Error>(())
/// ```
pub fn diameter(n: usize, rule: &Rule, job: &Job) -> Result<Diameter> {
    if n > MAX_CARDS {
        return Err(Error::Limit(format!(
            "the diameter is found for up to {MAX_CARDS} cards, not {n}"
        )));
    }
    let needs = Graph::bytes(n, rule) + Bounds::BYTES_A_HAND * factorial(n);
    job.require_memory(needs, || format!("the diameter for {n} cards"))?;
    if n >= 10 {
        job.note(&format!(
            "the diameter for {n} cards needs about {} of memory",
            text::size(needs)
        ));
    }
    let graph = Graph::build(n, rule, job)?;
    let mut bounds = Bounds::new(n, rule, &graph, job)?;

    // Hands with few moves tend to lie far out, and an early large eccentricity clears the most.
    let mut sources = bounds.leaders.clone();
    sources.sort_by_key(|&hand| graph.neighbours(hand).len().wrapping_sub(1));
    sources.truncate(SOURCES);
    while !sources.is_empty() {
        let mut sources_left = sources.into_iter();
        loop {
            let batch: Vec<u32> = sources_left
                .by_ref()
                .filter(|&hand| bounds.is_useful(hand))
                .take(SOURCES)
                .collect();
            if batch.is_empty() {
                break;
            }
            let searched = bounds.searched;
            job.step(
                "searching",
                searched as u64,
                (searched + batch.len() + sources_left.len()) as u64,
            );
            bounds.learn(&batch, graph.search(&batch, bounds.diameter, job)?);
        }
        sources = bounds.choose_sources(job)?;
    }

    // A census from the farthest-out hand names its partner, and checks its eccentricity by other code.
    let from = Hand::at_index(n, bounds.farthest_out.into());
    let census = census::Request::new(n, rule)
        .start(from.clone())
        .farthest(1)
        .run(&job.inner())?;
    assert_eq!(
        census.longest(),
        bounds.diameter,
        "the census from {from} and the search disagree"
    );
    Ok(Diameter {
        n,
        rule: rule.clone(),
        diameter: bounds.diameter,
        between: [from, census.farthest[0].clone()],
        connected: census.unreachable == 0,
        sources: bounds.searched,
    })
}
