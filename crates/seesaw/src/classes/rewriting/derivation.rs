//! From a system that seems complete to a theorem: find the moves behind each reduction, and ask the
//! checker.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::certificate::{Certificate, DerivedReduction};
use super::theorem::Theorem;
use crate::classes::estimate::mapped_hand_bytes;
use crate::classes::order::Order;
use crate::classes::reduction::Reduction;
use crate::classes::running::RunningJob;
use crate::{Error, Hand, Move, Result, Rule};

/// The theorem that these reductions are a complete system. It is a fault in the search if they are not.
pub(in crate::classes) fn prove(
    rule: &Rule,
    order: Order,
    reductions: &[Reduction],
    job: RunningJob,
) -> Result<Theorem> {
    let mut certificate = Certificate {
        version: Certificate::VERSION,
        rule: rule.clone(),
        order,
        reductions: Vec::new(),
    };
    for reduction in reductions {
        certificate.reductions.push(DerivedReduction {
            reduction: reduction.clone(),
            moves: derive(reduction, rule, job)?,
        });
    }
    Theorem::check_within(certificate, job)?.map_err(|flaw| {
        Error::Invalid(format!(
            "the checker rejects the system that was found for {rule}, because {flaw}; this is a bug in Seesaw"
        ))
    })
}

/// A short game from a reduction's pattern to its replacement, by a search from both ends. It is empty
/// if there is none.
fn derive(reduction: &Reduction, rule: &Rule, job: RunningJob) -> Result<Vec<Move>> {
    let row = RowMoves {
        rule,
        glued: reduction.glued(rule.setting()),
    };
    let mut forward = Tree::new(&reduction.pattern);
    let mut backward = Tree::new(&reduction.least);
    let meeting = loop {
        let hands = (forward.found.len() + backward.found.len()) as u64;
        let needs = hands * mapped_hand_bytes(reduction.pattern.len());
        job.require(needs, || format!("deriving {reduction}"))?;
        job.check()?;
        let (smaller, larger) = if forward.found.len() <= backward.found.len() {
            (&mut forward, &backward)
        } else {
            (&mut backward, &forward)
        };
        let Some(hands) = smaller.expand_next(&row) else {
            return Ok(Vec::new());
        };
        if let Some(hand) = hands
            .into_iter()
            .find(|hand| larger.found.contains_key(hand))
        {
            break hand;
        }
    };
    let mut hands = forward.path_to_root(&meeting);
    hands.reverse();
    hands.extend(backward.path_to_root(&meeting).into_iter().skip(1));

    let mut game = Vec::new();
    for pair in hands.windows(2) {
        let mut moves = row.moves(&pair[0]).into_iter();
        game.extend(moves.find(|played| pair[0].after(played) == pair[1]));
    }
    Ok(game)
}

/// The moves within a pattern that stay legal whatever lies in its gaps.
struct RowMoves<'a> {
    rule: &'a Rule,
    /// For each card but the last, whether the next is its neighbour.
    glued: Vec<bool>,
}

impl RowMoves<'_> {
    fn moves(&self, hand: &Hand) -> Vec<Move> {
        let mut moves = Vec::new();
        for part in self.rule.parts() {
            let keep_if_safe = |places: &[usize], laid: &[u32]| {
                let mut gaps = places.iter().zip(&part.glued);
                if gaps.all(|(&place, &needs_glue)| !needs_glue || self.glued[place]) {
                    moves.push(Move::from_zero_based(places, laid));
                }
            };
            self.rule
                .for_each_rewrite_by(part, hand.zero_based(), keep_if_safe);
        }
        moves
    }
}

/// A breadth-first search from one hand, its root.
struct Tree {
    /// Each hand found, with the position of the hand that it was reached from.
    found: IndexMap<Hand, usize, FxBuildHasher>,
    /// The number of hands whose moves have been tried.
    expanded: usize,
}

impl Tree {
    fn new(root: &Hand) -> Self {
        Self {
            found: IndexMap::from_iter([(root.clone(), 0)]),
            expanded: 0,
        }
    }

    /// Tries the moves of one more hand and gives the hands that they lead to, unless all have been tried.
    fn expand_next(&mut self, row: &RowMoves) -> Option<Vec<Hand>> {
        let (hand, _) = self.found.get_index(self.expanded)?;
        let moves = row.moves(hand);
        let reached: Vec<Hand> = moves.iter().map(|played| hand.after(played)).collect();
        for next in &reached {
            self.found.entry(next.clone()).or_insert(self.expanded);
        }
        self.expanded += 1;
        Some(reached)
    }

    /// The hands from one that has been found back to the root.
    fn path_to_root(&self, hand: &Hand) -> Vec<Hand> {
        let mut path = vec![hand.clone()];
        let mut position = self.found.get_index_of(hand).unwrap_or(0);
        while position != 0 {
            position = self.found[position];
            path.push(self.found.keys()[position].clone());
        }
        path
    }
}
