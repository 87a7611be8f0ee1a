//! Playing every move into one shard.
//!
//! A move that leaves one wing alone takes rows to rows, once the other wing is on the rows. Each tile
//! pulls those moves for itself.
//!
//! A move between the wings changes both patterns. Fix all but one of the left wing's cards: the seven
//! cards that remain give a *group* of seven tiles, by which of them completes that wing, and the moves
//! among them stay in the group. Rename that card to rank 0 in each tile's rows, and these moves no
//! longer change the left pattern. So after a transpose they too take rows to rows.

use std::sync::Mutex;

use itertools::Itertools;

use super::super::simd::Word;
use super::layout::{Cards, Cut, Layout, Side, members, set_of};
use super::shard::{Shard, TileMut};
use super::tile::{ALL_COLUMNS, Ahead, Feed, Mask, NO_COLUMNS};
use super::wing::{self, Step};
use crate::{Job, Result, job};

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
    source: &'a [Word],
    /// The source's twist, if it is stored with the wrong wing on its rows.
    turn: Option<usize>,
    moves: Vec<(&'a [Step], &'a Mask)>,
}

impl Pull<'_> {
    /// Adds to `shard` every hand that is one move from a hand of the sources.
    pub fn run(&self, shard: &mut Shard, job: &Job) -> Result<()> {
        let tile = || vec![Word::ZERO; self.layout.shape.words()];
        let scratch = || Scratch {
            sources: vec![tile(); wing::MAX_CARDS + 1],
            sum: tile(),
            turned: tile(),
        };
        job.for_each(
            shard.tiles_mut().enumerate(),
            scratch,
            |scratch, (number, mut tile)| {
                self.fill_tile(&self.layout.cut(self.shard, number), &mut tile, scratch);
                Ok(())
            },
        )?;
        let Some(source) = (self.sources)(self.shard) else {
            return Ok(());
        };
        let tiles: Vec<_> = shard.tiles_mut().map(Mutex::new).collect();
        let groups =
            members(self.layout.outer_cards(self.shard)).combinations(self.layout.wing.cards - 1);
        job.for_each(groups.collect_vec().iter(), scratch, |scratch, fixed| {
            self.fill_group(set_of(fixed), source, &tiles, scratch);
            Ok(())
        })
    }

    /// Plays the moves into one tile that leave a wing alone.
    fn fill_tile(&self, cut: &Cut, tile: &mut TileMut<'_>, scratch: &mut Scratch) {
        let (shape, stay, twist) = (
            self.layout.shape,
            self.layout.wing.stay(),
            cut.twist(self.parity),
        );
        let Scratch {
            sources,
            sum,
            turned,
        } = scratch;
        if !tile.is_full() {
            self.feed(
                &self.routes(cut, Side::Left),
                twist,
                sources,
                tile.ahead(),
                |feeds| tile.absorb(feeds),
            );
        }
        let routes = if tile.is_full() {
            Vec::new()
        } else {
            self.routes(cut, Side::Right)
        };
        if !routes.is_empty() {
            sum.fill(Word::ZERO);
            self.feed(&routes, twist, sources, tile.ahead(), |feeds| {
                shape.gather(sum, feeds)
            });
            shape.transpose(sum, stay, twist, turned, tile.ahead());
            tile.absorb(&[Feed::new(turned, stay, twist, &ALL_COLUMNS)]);
        }
    }

    /// Brings the routes' sources into `copies`, the right way round, and hands their feeds to `take`.
    fn feed(
        &self,
        routes: &[Route<'_>],
        twist: usize,
        copies: &mut [Vec<Word>],
        last: Ahead,
        mut take: impl FnMut(&[Feed<'_>]),
    ) {
        let mut next = routes.iter().skip(1).map(|route| Ahead::of(route.source));
        for routes in routes.chunks(copies.len()) {
            let mut feeds = Vec::with_capacity(16);
            for (route, copy) in routes.iter().zip(&mut *copies) {
                let ahead = next.next().unwrap_or(last);
                match route.turn {
                    Some(twist) => self.layout.shape.transpose(
                        route.source,
                        self.layout.wing.stay(),
                        twist,
                        copy,
                        ahead,
                    ),
                    None => copy.copy_from_slice(route.source),
                }
                feeds.extend(
                    route
                        .moves
                        .iter()
                        .map(|(steps, open)| Feed::new(copy, steps, twist, open)),
                );
            }
            take(&feeds);
        }
    }

    /// The moves into `cut` within the wing on `side`, and between that wing and the middle. The moves
    /// within the middle go with the left wing.
    fn routes(&self, cut: &Cut, side: Side) -> Vec<Route<'_>> {
        let (wing, cards, middle) = (&self.layout.wing, cut.wing(side), &cut.middle[..]);
        let within = wing.swaps().map(|steps| (steps, &NO_COLUMNS)).collect();
        let mut routes = Vec::from_iter(self.route(cut, side, within));
        for (at, &inner) in middle.iter().enumerate() {
            let passed = if side == Side::Left {
                &middle[..at]
            } else {
                &middle[at + 1..]
            };
            for outer in members(cards) {
                let [x, y] = [outer, inner].map(|card| side.rank(cards - (1 << outer), card));
                let open = has_pivot(passed, outer, inner);
                if open || x != y {
                    let moves = vec![(
                        wing.exchange(x, y),
                        if open { &ALL_COLUMNS } else { &NO_COLUMNS },
                    )];
                    routes.extend(self.route(&cut.swapped(outer, inner), side, moves));
                }
            }
            for (first, &other) in passed.iter().enumerate().filter(|_| side == Side::Left) {
                if has_pivot(&passed[first..], other, inner) {
                    routes.extend(self.route(
                        &cut.swapped(other, inner),
                        side,
                        vec![(wing.stay(), &ALL_COLUMNS)],
                    ));
                }
            }
        }
        routes
    }

    /// The route from the tile of `cut`, with the wing on `rows` on its rows, unless that tile is empty
    /// or not at hand.
    fn route<'a>(
        &'a self,
        cut: &Cut,
        rows: Side,
        moves: Vec<(&'a [Step], &'a Mask)>,
    ) -> Option<Route<'a>> {
        let other = if rows == Side::Left {
            Side::Right
        } else {
            Side::Left
        };
        let (stored, (shard, tile)) = [rows, other]
            .into_iter()
            .find_map(|side| Some((side, self.layout.find(cut, side)?)))?;
        let source = (self.sources)(shard)?.tile(tile)?;
        Some(Route {
            source,
            turn: (stored != rows).then(|| cut.twist(1 - self.parity)),
            moves,
        })
    }

    /// Plays the moves between the wings that leave the `fixed` cards in the left wing.
    fn fill_group(
        &self,
        fixed: Cards,
        source: &Shard,
        tiles: &[Mutex<TileMut<'_>>],
        scratch: &mut Scratch,
    ) {
        let Layout { wing, shape, .. } = self.layout;
        let member = |card: u8| {
            let cut = self.layout.cut_with(self.shard, fixed | 1 << card);
            let (rank, (_, tile)) = (
                Side::Left.rank(fixed, card),
                self.layout.find(&cut, Side::Left)?,
            );
            Some(Member {
                card,
                rank,
                tile,
                twist: (cut.twist(self.parity) + rank) % 2,
                cut,
            })
        };
        let group: Vec<Member> = members(self.layout.outer_cards(self.shard) - fixed)
            .filter_map(member)
            .collect();
        let lock = |member: &Member| job::lock(&tiles[member.tile]);
        if group.iter().all(|member| lock(member).is_full()) {
            return;
        }
        let sources = group
            .iter()
            .filter_map(|from| Some((from, source.tile(from.tile)?)))
            .collect_vec();
        for (at, (&(from, tile), copy)) in sources.iter().zip(&mut scratch.sources).enumerate() {
            let ahead = Ahead::of(sources.get(at + 1).map_or(&scratch.sum, |next| next.1));
            shape.transpose(
                tile,
                wing.exchange(0, from.rank),
                1 - from.twist,
                copy,
                ahead,
            );
        }
        let sources = sources
            .iter()
            .zip(&scratch.sources)
            .map(|(&(from, _), copy)| (from, &copy[..]))
            .collect_vec();
        for to in group.iter().filter(|to| !lock(to).is_full()) {
            let feed = |&(from, copy): &(&Member, _)| {
                let [x, y] = [from.card, to.card]
                    .map(|card| Side::Right.rank(to.cut.right & from.cut.right, card));
                let open = has_pivot(&to.cut.middle, from.card, to.card);
                let open = if open {
                    &ALL_COLUMNS
                } else {
                    self.layout.pivot_columns(to.rank, from.rank)
                };
                Feed::new(copy, wing.exchange(x, y), to.twist, open)
            };
            let feeds = sources
                .iter()
                .filter(|(from, _)| from.card.abs_diff(to.card) > 1)
                .map(feed)
                .collect_vec();
            if !feeds.is_empty() {
                scratch.sum.fill(Word::ZERO);
                shape.gather(&mut scratch.sum, &feeds);
                let ahead = lock(to).ahead();
                shape.transpose(
                    &scratch.sum,
                    wing.stay(),
                    to.twist,
                    &mut scratch.turned,
                    ahead,
                );
                lock(to).absorb(&[Feed::new(
                    &scratch.turned,
                    wing.exchange(to.rank, 0),
                    0,
                    &ALL_COLUMNS,
                )]);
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
