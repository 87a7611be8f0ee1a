//! The greatest distance between any two hands.
//!
//! A hand's *eccentricity* is its greatest distance to another, and the diameter is the greatest
//! eccentricity. One breadth-first search finds the eccentricities of 512 hands, its *sources*, and those
//! bound the eccentricities of the hands around them. The searches go on until no hand is left whose
//! eccentricity could pass the greatest found.

mod bounds;
mod moves;
mod orbits;
mod search;

use serde::Serialize;

use self::bounds::Bounds;
use self::moves::MoveLists;
use self::orbits::Orbits;
use self::search::{MAX_SOURCES, search};
use crate::hand::lex::factorial;
use crate::{Error, Hand, Job, Result, Rule, census, text};

/// The most cards whose diameter is attempted.
pub const MAX_CARDS: usize = 11;

/// From this many cards, the memory that is needed is announced before the work starts.
const NOTABLE_CARDS: usize = 10;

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
    require_memory(n, rule, job)?;
    let moves = MoveLists::new(n, rule, job)?;
    let orbits = Orbits::new(n, rule, job)?;
    let mut bounds = Bounds::new(&moves, &orbits);

    let mut sources = first_sources(&moves, &orbits);
    while !sources.is_empty() {
        search_from(sources, &moves, &mut bounds, job)?;
        sources = bounds.choose_sources(job)?;
    }

    // A census from one end of the diameter names the other end, and checks the distance by other code.
    let from = Hand::at_index(n, bounds.most_eccentric_hand().into());
    let census = census::Request::new(n, rule)
        .start(from.clone())
        .farthest(1)
        .run(&job.inner())?;
    assert_eq!(
        census.longest(),
        bounds.diameter(),
        "the census from {from} and the search disagree"
    );
    Ok(Diameter {
        n,
        rule: rule.clone(),
        diameter: bounds.diameter(),
        between: [from, census.farthest[0].clone()],
        connected: census.unreachable == 0,
        sources: bounds.hands_searched(),
    })
}

/// Refuses the work if it needs more memory than the job has, and announces a large need.
fn require_memory(n: usize, rule: &Rule, job: &Job) -> Result<()> {
    let bytes_per_hand =
        MoveLists::bytes_per_hand(n, rule) + search::bytes_per_hand(rule) + Bounds::BYTES_PER_HAND;
    let needs = bytes_per_hand * factorial(n);
    job.require_memory(needs, || format!("the diameter for {n} cards"))?;
    if n >= NOTABLE_CARDS {
        let size = text::size(needs);
        job.note(&format!(
            "the diameter for {n} cards needs about {size} of memory"
        ));
    }
    Ok(())
}

/// The hands with the fewest moves, of those that have any. They tend to have large eccentricities, and
/// finding a large one early spares the most searches.
fn first_sources(moves: &MoveLists, orbits: &Orbits) -> Vec<u32> {
    let mut sources = orbits.representatives().to_vec();
    sources.sort_by_key(|&hand| match moves.neighbours(hand).len() {
        0 => usize::MAX,
        count => count,
    });
    sources.truncate(MAX_SOURCES);
    sources
}

/// Searches from the `sources` a batch at a time, passing over those that earlier batches made useless.
fn search_from(
    sources: Vec<u32>,
    moves: &MoveLists,
    bounds: &mut Bounds<'_>,
    job: &Job,
) -> Result<()> {
    let mut waiting = sources.into_iter();
    loop {
        let useful = waiting.by_ref().filter(|&hand| bounds.is_useful(hand));
        let batch: Vec<u32> = useful.take(MAX_SOURCES).collect();
        if batch.is_empty() {
            return Ok(());
        }
        let done = bounds.hands_searched();
        let total = done + batch.len() + waiting.len();
        job.step("searching", done as u64, total as u64);
        let findings = search(moves, &batch, bounds.diameter(), job)?;
        bounds.record(&findings);
    }
}
