//! The order that the classes take from their hands, as a Hasse diagram.
//!
//! One class is below another if a hand of the first is below a hand of the second, or if a chain of such
//! steps joins them. For a congruence this is the quotient lattice.

use fixedbitset::FixedBitSet;
use num_bigint::BigUint;
use serde::Serialize;
use serde_with::{As, DisplayFromStr};

use crate::classes::Partition;
use crate::{Hand, Job, Result};

/// The most classes in a diagram. Finding the covers takes a bit for each pair of them.
pub const MAX_CLASSES: usize = 20_000;

/// The Hasse diagram of the classes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagram {
    /// The classes, in the order of their least members.
    pub nodes: Vec<Element>,
    /// Each cover as two indices into `nodes`: a class, and one directly above it.
    pub covers: Vec<[usize; 2]>,
}

/// One class in a [`Diagram`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Element {
    /// Its lexicographically least member.
    pub least: Hand,
    /// The number of hands in it.
    #[serde(with = "As::<DisplayFromStr>")]
    pub size: BigUint,
    /// The number of covers in the longest chain up to it.
    pub height: usize,
}

impl Diagram {
    /// The diagram of the order in which each class lies below those that `above` lists for it, unless
    /// those lists lead round in a circle.
    pub(super) fn new(
        partition: &Partition,
        above: &[Vec<usize>],
        job: &Job,
    ) -> Result<Option<Self>> {
        let Some(heights) = heights(above) else {
            return Ok(None);
        };
        let covers = covers(above, &heights, job)?;
        let mut nodes = Vec::new();
        for (class, height) in partition.classes().zip(heights) {
            nodes.push(Element {
                least: class.least,
                size: class.size,
                height,
            });
        }
        Ok(Some(Self { nodes, covers }))
    }
}

/// The height of each class, unless there is a circle. A class is finished once all below it are.
fn heights(above: &[Vec<usize>]) -> Option<Vec<usize>> {
    let mut unfinished_below = vec![0; above.len()];
    for &upper in above.iter().flatten() {
        unfinished_below[upper] += 1;
    }
    let mut heights = vec![0; above.len()];
    let mut ready: Vec<usize> = (0..above.len())
        .filter(|&class| unfinished_below[class] == 0)
        .collect();
    let mut finished = 0;
    while let Some(class) = ready.pop() {
        finished += 1;
        for &upper in &above[class] {
            heights[upper] = heights[upper].max(heights[class] + 1);
            unfinished_below[upper] -= 1;
            if unfinished_below[upper] == 0 {
                ready.push(upper);
            }
        }
    }
    if finished == above.len() {
        Some(heights)
    } else {
        None
    }
}

/// The steps that no chain of other steps implies, in order.
fn covers(above: &[Vec<usize>], heights: &[usize], job: &Job) -> Result<Vec<[usize; 2]>> {
    let classes = above.len();
    let bytes = classes * classes / u8::BITS as usize;
    job.require_memory(bytes as u64, || format!("a diagram of {classes} classes"))?;

    let mut from_the_top: Vec<usize> = (0..classes).collect();
    from_the_top.sort_by_key(|&class| std::cmp::Reverse(heights[class]));
    let mut all_above = vec![FixedBitSet::new(); classes];
    let mut covers = Vec::new();
    for class in from_the_top {
        job.check()?;
        let mut reached = FixedBitSet::with_capacity(classes);
        for &upper in &above[class] {
            reached.union_with(&all_above[upper]);
        }
        for &upper in &above[class] {
            if !reached.contains(upper) {
                covers.push([class, upper]);
                reached.insert(upper);
            }
        }
        all_above[class] = reached;
    }
    covers.sort_unstable();
    Ok(covers)
}
