//! The greatest distance between any two hands.
//!
//! A hand's *eccentricity* is its greatest distance to another, and the diameter is the greatest
//! eccentricity. One breadth-first search finds the eccentricities of 512 hands, its *sources*, and those
//! bound the eccentricities of the hands around them. The searches go on until no hand is left whose
//! eccentricity could pass the greatest found.

mod bounds;
mod found;
mod moves;
mod orbits;
mod saved;
mod search;

pub use self::found::Diameter;

use self::bounds::Bounds;
use self::moves::MoveLists;
use self::orbits::Orbits;
use self::saved::Saved;
use self::search::{MAX_SOURCES, search};
use crate::hand::lex::factorial;
use crate::{Error, Hand, Job, Result, Rule, census, text};

/// The most cards whose diameter is attempted.
pub const MAX_CARDS: usize = 11;

/// From this many cards, the memory that is needed is announced before the work starts.
const NOTABLE_CARDS: usize = 10;

/// Finds the diameter for `n` cards. The job's checkpoint keeps each finished search.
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
    let mut saved = Saved::open(n, rule, job)?;
    if let Some(result) = saved.result()? {
        return Ok(result);
    }
    require_memory(n, rule, job)?;
    let moves = MoveLists::new(n, rule, job)?;
    let orbits = Orbits::new(n, rule, job)?;
    let mut bounds = Bounds::new(&moves, &orbits);

    let mut sources = first_sources(&moves, &orbits);
    while !sources.is_empty() {
        search_from(sources, &moves, &mut bounds, &mut saved, job)?;
        sources = bounds.choose_sources(job)?;
    }

    // A census from one end of the diameter names the other end, and checks the distance by other code.
    let from = Hand::at_index(n, bounds.most_eccentric_hand().into());
    let census = census::Request::new(n, rule)
        .start(from.clone())
        .farthest(1)
        .run(&job.inner())?;
    if census.longest() != bounds.diameter() {
        return Err(Error::Invalid(format!(
            "the census from {from} disagrees with the searches; any checkpoint of them is damaged"
        )));
    }
    let result = Diameter {
        n,
        rule: rule.clone(),
        diameter: bounds.diameter(),
        between: [from, census.farthest[0].clone()],
        connected: census.unreachable == 0,
        sources: bounds.hands_searched(),
    };
    saved.finish(&result)?;
    Ok(result)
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
    saved: &mut Saved,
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
        let far_distance = bounds.diameter();
        let findings = saved.next_search(&batch, far_distance, || {
            search(moves, &batch, far_distance, job)
        })?;
        bounds.record(&findings);
    }
}
