//! The knots within the blocks of a hand.
//!
//! Some cycles are a [knot](crate::solve::search::knots) if splits cannot sort them even when every other
//! card is wild. They are looked for among the cycles that lie wholly within a *window* of places, from the
//! windows with the fewest cards up. A knot's own cards are wild from then on, so the knots are disjoint.

use std::ops::Range;

use super::excerpt::{Row, WILD, blocks};
use super::sorter::{SplitSorter, Verdict};
use crate::hand::cycles::{Cycle, cycles};
use crate::job::{RunningJob, Stop};

/// The most misplaced cards in a window.
const MAX_WINDOW_CARDS: usize = 32;

/// Cycles that need a merge, or seem to.
pub(super) struct Knot {
    /// Their places, in rising order.
    pub places: Vec<usize>,
    /// If not, they are a block that was neither sorted nor shown to be stuck.
    pub is_proved: bool,
}

/// The places of each of some disjoint knots of a hand.
pub(in crate::solve::search) fn proved_knots(
    cards: &[u32],
    sorter: &mut SplitSorter,
    job: &mut RunningJob,
) -> Result<Vec<Vec<usize>>, Stop> {
    let mut knots = knots_in(cards, 0..cards.len(), sorter, job)?;
    knots.retain(|knot| knot.is_proved);
    Ok(knots.into_iter().map(|knot| knot.places).collect())
}

/// The knots in a run of whole blocks. Each block that is not found sortable has at least one.
pub(super) fn knots_in(
    cards: &[u32],
    run: Range<usize>,
    sorter: &mut SplitSorter,
    job: &mut RunningJob,
) -> Result<Vec<Knot>, Stop> {
    let mut knots = Vec::new();
    let row_of_run = renumbered(cards, run.clone());
    for block in blocks(&row_of_run) {
        let row = renumbered(&row_of_run, block.clone());
        let verdict = sorter.test(&row, job)?;
        if verdict == Verdict::Sortable {
            continue;
        }
        let mut found = window_knots(row, sorter, job)?;
        let is_proved = !found.is_empty() || verdict == Verdict::Stuck;
        if found.is_empty() {
            found.push((0..block.len()).collect());
        }
        for places in found {
            let places = places
                .iter()
                .map(|place| run.start + block.start + place)
                .collect();
            knots.push(Knot { places, is_proved });
        }
    }
    knots.sort_by_key(|knot| knot.places[0]);
    Ok(knots)
}

/// A run of places as a row of its own. A cycle that leaves the run is wild.
pub(super) fn renumbered(row: &[u32], run: Range<usize>) -> Row {
    let mut part = Row::from_elem(WILD, run.len());
    for start in run.clone() {
        if part[start - run.start] == WILD && stays_within(row, start, &run) {
            let mut place = start;
            while part[place - run.start] == WILD {
                part[place - run.start] = row[place] - run.start as u32;
                place = row[place] as usize;
            }
        }
    }
    part
}

/// Whether the cycle through `start` lies within a run of places, and `start` is its lowest.
fn stays_within(row: &[u32], start: usize, run: &Range<usize>) -> bool {
    if row[start] == WILD {
        return false;
    }
    let mut place = row[start] as usize;
    while start < place && place < run.end {
        place = row[place] as usize;
    }
    place == start
}

fn window_knots(
    mut row: Row,
    sorter: &mut SplitSorter,
    job: &mut RunningJob,
) -> Result<Vec<Vec<usize>>, Stop> {
    let mut knots = Vec::new();
    for window in windows(&row) {
        loop {
            let mut part = renumbered(&row, window.clone());
            if sorter.test(&part, job)? != Verdict::Stuck {
                break;
            }
            shrink(&mut part, sorter, job)?;
            let places = window
                .clone()
                .filter(|place| part[place - window.start] != WILD);
            let places: Vec<usize> = places.collect();
            for &place in &places {
                row[place] = WILD;
            }
            knots.push(places);
        }
    }
    Ok(knots)
}

/// The windows that begin and end with cycles which lie wholly within them, the fewest cards first.
fn windows(row: &[u32]) -> Vec<Range<usize>> {
    let mut cycles: Vec<Cycle> = cycles(row).collect();
    cycles.retain(|cycle| cycle.len() > 1);
    let end_of = |cycle: &Cycle| cycle.iter().max().map_or(0, |last| last + 1);
    cycles.sort_by_key(end_of);

    let mut windows = Vec::new();
    for leftmost in &cycles {
        let start = leftmost[0];
        let mut cards = 0;
        for cycle in cycles.iter().filter(|cycle| cycle[0] >= start) {
            cards += cycle.len();
            if cards > MAX_WINDOW_CARDS {
                break;
            }
            if end_of(cycle) >= end_of(leftmost) {
                windows.push((cards, start, end_of(cycle)));
            }
        }
    }
    windows.sort_unstable();
    windows
        .into_iter()
        .map(|(_, start, end)| start..end)
        .collect()
}

/// Makes wild each cycle without which a stuck row stays stuck, which leaves more for other knots.
fn shrink(row: &mut Row, sorter: &mut SplitSorter, job: &mut RunningJob) -> Result<(), Stop> {
    let cycles: Vec<Cycle> = cycles(row).collect();
    for cycle in cycles.iter().rev() {
        let mut without = row.clone();
        for &place in cycle {
            without[place] = WILD;
        }
        if sorter.test(&without, job)? == Verdict::Stuck {
            *row = without;
        }
    }
    Ok(())
}
