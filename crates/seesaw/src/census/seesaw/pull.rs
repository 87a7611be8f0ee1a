//! Playing every move into one shard.
//!
//! The shard that is written reads from its neighbours, and writes to none of them. That is why shards
//! can be worked on apart.

use std::sync::Mutex;

use itertools::Itertools;

use super::both_wings::BothWings;
use super::cut::CardSet;
use super::layout::Layout;
use super::one_wing::OneWing;
use super::scratch::Scratch;
use super::shard::{Shard, Sources};
use crate::{Job, Result};

/// Adds to `shard`, whose hands have this `parity`, every hand that is one move from a hand of the
/// `sources`.
pub(super) fn pull(
    layout: &Layout,
    shard: &mut Shard,
    parity: usize,
    sources: Sources<'_>,
    job: &Job,
) -> Result<()> {
    let number = shard.number();
    let new_scratch = || Scratch::new(layout.shape);

    let one_wing = OneWing {
        layout,
        parity,
        sources,
    };
    let tiles = shard.tiles_mut().enumerate();
    job.for_each(tiles, new_scratch, |scratch, (tile_number, mut tile)| {
        let cut = layout.cut(number, tile_number);
        one_wing.fill_tile(&cut, &mut tile, scratch);
        Ok(())
    })?;

    // A move between the wings keeps the middle, so it comes from the shard of the same number.
    let Some(source) = sources.get(number) else {
        return Ok(());
    };
    let both_wings = BothWings {
        layout,
        parity,
        source,
        targets: shard.tiles_mut().map(Mutex::new).collect(),
    };
    let outer_cards = layout.outer_cards(number).iter();
    let groups: Vec<CardSet> = outer_cards
        .combinations(layout.wing.cards - 1)
        .map(CardSet::from_iter)
        .collect();
    job.for_each(groups.into_iter(), new_scratch, |scratch, fixed| {
        both_wings.fill_group(fixed, scratch);
        Ok(())
    })
}
