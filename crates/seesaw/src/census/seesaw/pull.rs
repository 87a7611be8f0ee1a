//! Playing every move into one shard.
//!
//! A move that leaves one wing alone takes rows to rows, once the other wing is on the rows. Each tile
//! pulls those moves for itself.
//!
//! A move between the wings changes both patterns. Fix all but one of the left wing's cards: the seven
//! cards that remain give a *group* of seven tiles, by which of them completes that wing, and the moves
//! among them stay in the group. Rename that card to rank 0 in each tile's rows, and these moves no
//! longer change the left pattern. So after a transpose they too take rows to rows.

use std::sync::{Mutex, PoisonError};

use itertools::Itertools;

use super::super::simd::Word;
use super::layout::{Cards, Cut, Layout, Side, members, set_of};
use super::shard::{Shard, TileMut};
use super::tile::{ALL_COLUMNS, Feed, Mask, NO_COLUMNS};
use super::wing::{self, Step};
use crate::{Job, Result};

/// The work of one level on one shard.
pub(super) struct Pull<'a> {
    pub layout: &'a Layout,
    /// The number of the shard that is written.
    pub shard: usize,
    /// The parity of its hands.
    pub parity: usize,
    /// The shards of the other parity that are at hand, by number. Moves from the rest are left out.
    pub sources: &'a (dyn Fn(usize) -> Option<&'a Shard> + Sync),
}

/// One thread's working tiles, which stay in its cache.
struct Scratch {
    sources: Vec<Vec<Word>>,
    sum: Vec<Word>,
    turned: Vec<Word>,
}

/// The memory that one thread works in.
pub(super) fn scratch_bytes(layout: &Layout) -> u64 {
    ((wing::MAX_CARDS + 3) * layout.shape.words() * size_of::<Word>()) as u64
}

/// A tile to read, and the moves that come from it: each with its steps and its open columns.
struct Route<'a> {
    from: Cut,
    moves: Vec<(&'a [Step], &'a Mask)>,
}

impl Pull<'_> {
    /// Adds to `shard` every hand that is one move from a hand of the sources.
    pub fn run(&self, shard: &mut Shard, job: &Job) -> Result<()> {
        let tile = || vec![Word::ZERO; self.layout.shape.words()];
        let scratch = || Scratch { sources: vec![tile(); wing::MAX_CARDS + 1], sum: tile(), turned: tile() };
        job.for_each(shard.tiles_mut().enumerate(), scratch, |scratch, (number, mut tile)| {
            self.fill_tile(&self.layout.cut(self.shard, number), &mut tile, scratch);
            Ok(())
        })?;
        let Some(source) = (self.sources)(self.shard) else { return Ok(()) };
        let tiles: Vec<_> = shard.tiles_mut().map(Mutex::new).collect();
        let groups = members(self.layout.outer_cards(self.shard)).combinations(self.layout.wing.cards - 1);
        job.for_each(groups.collect_vec().iter(), scratch, |scratch, fixed| {
            self.fill_group(set_of(fixed), source, &tiles, scratch);
            Ok(())
        })
    }

    /// Plays the moves into one tile that leave a wing alone.
    fn fill_tile(&self, cut: &Cut, tile: &mut TileMut<'_>, scratch: &mut Scratch) {
        let (shape, stay, twist) = (self.layout.shape, self.layout.wing.stay(), cut.twist(self.parity));
        for side in [Side::Left, Side::Right] {
            let mut gathered = false;
            for routes in self.routes(cut, side).chunks(scratch.sources.len()) {
                if tile.is_full() {
                    return;
                }
                let mut feeds = Vec::new();
                for (route, copy) in routes.iter().zip(&mut scratch.sources) {
                    if self.load(&route.from, side, copy) {
                        feeds.extend(
                            route.moves.iter().map(|(steps, open)| Feed::new(copy, steps, twist, open)),
                        );
                    }
                }
                if feeds.is_empty() {
                    continue;
                } else if side == Side::Left {
                    tile.absorb(&feeds);
                    continue;
                } else if !std::mem::replace(&mut gathered, true) {
                    scratch.sum.fill(Word::ZERO);
                }
                shape.gather(&mut scratch.sum, &feeds);
            }
            if gathered {
                shape.transpose(&scratch.sum, stay, twist, &mut scratch.turned);
                tile.absorb(&[Feed::new(&scratch.turned, stay, twist, &ALL_COLUMNS)]);
            }
        }
    }

    /// The moves into `cut` within the wing on `side`, and between that wing and the middle. The moves
    /// within the middle go with the left wing.
    fn routes(&self, cut: &Cut, side: Side) -> Vec<Route<'_>> {
        let (wing, cards, middle) = (&self.layout.wing, cut.wing(side), &cut.middle[..]);
        let mut routes = vec![Route {
            from: cut.clone(),
            moves: wing.swaps().map(|steps| (steps, &NO_COLUMNS)).collect(),
        }];
        for (at, &inner) in middle.iter().enumerate() {
            let passed = if side == Side::Left { &middle[..at] } else { &middle[at + 1..] };
            for outer in members(cards) {
                let [x, y] = [outer, inner].map(|card| side.rank(cards - (1 << outer), card));
                let open = has_pivot(passed, outer, inner);
                if open || x != y {
                    let moves = vec![(wing.exchange(x, y), if open { &ALL_COLUMNS } else { &NO_COLUMNS })];
                    routes.push(Route { from: cut.swapped(outer, inner), moves });
                }
            }
            for (first, &other) in passed.iter().enumerate().filter(|_| side == Side::Left) {
                if has_pivot(&passed[first..], other, inner) {
                    routes.push(Route {
                        from: cut.swapped(other, inner),
                        moves: vec![(wing.stay(), &ALL_COLUMNS)],
                    });
                }
            }
        }
        routes
    }

    /// Copies the source's tile for `cut`, with the wing on `rows` on its rows. Returns false if the
    /// tile is empty or not at hand.
    fn load(&self, cut: &Cut, rows: Side, copy: &mut [Word]) -> bool {
        let other = if rows == Side::Left { Side::Right } else { Side::Left };
        let found =
            [rows, other].into_iter().find_map(|stored| Some((stored, self.layout.find(cut, stored)?)));
        let Some((stored, (shard, tile))) = found else { return false };
        let Some(tile) = (self.sources)(shard).and_then(|shard| shard.tile(tile)) else { return false };
        if stored == rows {
            copy.copy_from_slice(tile);
        } else {
            self.layout.shape.transpose(tile, self.layout.wing.stay(), cut.twist(1 - self.parity), copy);
        }
        true
    }

    /// Plays the moves between the wings that leave the `fixed` cards in the left wing.
    fn fill_group(&self, fixed: Cards, source: &Shard, tiles: &[Mutex<TileMut<'_>>], scratch: &mut Scratch) {
        let Layout { wing, shape, .. } = self.layout;
        let member = |card: u8| {
            let cut = self.layout.cut_with(self.shard, fixed | 1 << card);
            let (rank, (_, tile)) = (Side::Left.rank(fixed, card), self.layout.find(&cut, Side::Left)?);
            Some(Member { card, rank, tile, twist: (cut.twist(self.parity) + rank) % 2, cut })
        };
        let group: Vec<Member> =
            members(self.layout.outer_cards(self.shard) - fixed).filter_map(member).collect();
        let lock = |member: &Member| tiles[member.tile].lock().unwrap_or_else(PoisonError::into_inner);
        if group.iter().all(|member| lock(member).is_full()) {
            return;
        }
        let mut sources = Vec::new();
        for (from, copy) in group.iter().zip(&mut scratch.sources) {
            if let Some(tile) = source.tile(from.tile) {
                shape.transpose(tile, wing.exchange(0, from.rank), 1 - from.twist, copy);
                sources.push((from, &copy[..]));
            }
        }
        for to in group.iter().filter(|to| !lock(to).is_full()) {
            let feed = |&(from, copy): &(&Member, _)| {
                let [x, y] =
                    [from.card, to.card].map(|card| Side::Right.rank(to.cut.right & from.cut.right, card));
                let open = has_pivot(&to.cut.middle, from.card, to.card);
                let open = if open { &ALL_COLUMNS } else { self.layout.pivot_columns(to.rank, from.rank) };
                Feed::new(copy, wing.exchange(x, y), to.twist, open)
            };
            let feeds =
                sources.iter().filter(|(from, _)| from.card.abs_diff(to.card) > 1).map(feed).collect_vec();
            if !feeds.is_empty() {
                scratch.sum.fill(Word::ZERO);
                shape.gather(&mut scratch.sum, &feeds);
                shape.transpose(&scratch.sum, wing.stay(), to.twist, &mut scratch.turned);
                lock(to).absorb(&[Feed::new(&scratch.turned, wing.exchange(to.rank, 0), 0, &ALL_COLUMNS)]);
            }
        }
    }
}

/// One tile of a group.
struct Member {
    /// The card that completes the left wing, and its rank there.
    card: u8,
    rank: usize,
    cut: Cut,
    tile: usize,
    /// The twist of the tile being written, once that card is renamed to rank 0.
    twist: usize,
}

fn has_pivot(cards: &[u8], a: u8, b: u8) -> bool {
    cards.iter().any(|&card| a.min(b) < card && card < a.max(b))
}
