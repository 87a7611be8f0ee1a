//! The moves that change at most one wing: within a wing, within the middle, or between the two.
//!
//! Such a move takes whole rows to whole rows, once the wing that it changes is on the rows. A stored
//! tile has its left wing there. So the moves of the right wing are gathered in a transposed tile, which
//! is then turned back.

use super::cut::{Cut, Side};
use super::kernels::{ALL_COLUMNS, Columns, Feed, NO_COLUMNS, Prefetch};
use super::layout::Layout;
use super::scratch::Scratch;
use super::shard::{Sources, TileMut};
use super::wing::{RowStep, has_pivot};
use crate::census::simd::Word;

/// The feeds of one batch of routes: ten swaps within a wing of six, and one move for each other route.
const FEEDS_PER_BATCH: usize = 16;

/// Plays these moves into the tiles of one shard.
pub(super) struct OneWing<'a> {
    pub layout: &'a Layout,
    /// The parity of the hands that are written.
    pub parity: usize,
    pub sources: Sources<'a>,
}

/// One move, as it acts on rows.
struct RowMove<'a> {
    steps: &'a [RowStep],
    /// The columns in which it is legal even if the wing has no pivot for it.
    open: &'a Columns,
}

/// A tile to read, and the moves that come from it.
struct Route<'a> {
    source: &'a [Word],
    /// The source's twist, if it has the wrong wing on its rows and must be transposed first.
    twist_to_transpose: Option<usize>,
    moves: Vec<RowMove<'a>>,
}

impl<'a> OneWing<'a> {
    /// Plays the moves into the tile of `cut`.
    pub fn fill_tile(&self, cut: &Cut, tile: &mut TileMut<'_>, scratch: &mut Scratch) {
        if tile.is_full() {
            return;
        }
        let shape = self.layout.shape;
        let twist = cut.twist(self.parity);
        let prefetch = tile.prefetch();
        let Scratch {
            copies,
            sum,
            transposed_sum,
        } = scratch;

        let routes = self.routes(cut, Side::Left);
        self.follow(&routes, twist, copies, prefetch, |feeds| tile.gather(feeds));
        if tile.is_full() {
            return;
        }

        let routes = self.routes(cut, Side::Right);
        if routes.is_empty() {
            return;
        }
        sum.fill(Word::ZERO);
        self.follow(&routes, twist, copies, prefetch, |feeds| {
            shape.gather(sum, feeds);
        });
        let identity = self.layout.wing.identity();
        shape.transpose(sum, identity, twist, transposed_sum, prefetch);
        tile.gather(&[Feed::new(transposed_sum, identity, twist, &ALL_COLUMNS)]);
    }

    /// Brings the routes' sources into `copies` a batch at a time, each the right way round, and hands
    /// each batch's feeds to `gather`. `twist` is that of the tile being fed, and `needed_last` is the
    /// tile to fetch when no source is left to fetch.
    fn follow(
        &self,
        routes: &[Route<'_>],
        twist: usize,
        copies: &mut [Vec<Word>],
        needed_last: Prefetch,
        mut gather: impl FnMut(&[Feed<'_>]),
    ) {
        let shape = self.layout.shape;
        let identity = self.layout.wing.identity();
        let mut upcoming = routes.iter().skip(1);
        for batch in routes.chunks(copies.len()) {
            let mut feeds = Vec::with_capacity(FEEDS_PER_BATCH);
            for (route, copy) in batch.iter().zip(&mut *copies) {
                let prefetch = match upcoming.next() {
                    Some(next) => Prefetch::of(next.source),
                    None => needed_last,
                };
                match route.twist_to_transpose {
                    Some(source_twist) => {
                        shape.transpose(route.source, identity, source_twist, copy, prefetch);
                    }
                    None => copy.copy_from_slice(route.source),
                }
                for row_move in &route.moves {
                    feeds.push(Feed::new(copy, row_move.steps, twist, row_move.open));
                }
            }
            gather(&feeds);
        }
    }

    /// The moves into `cut` within the wing on `side`, and between that wing and the middle. The moves
    /// within the middle go with the left wing.
    fn routes(&self, cut: &Cut, side: Side) -> Vec<Route<'a>> {
        let mut routes = Vec::new();
        routes.extend(self.route_within_wing(cut, side));
        for (place, &inner) in cut.middle.iter().enumerate() {
            // These are the cards of the middle that stand between `inner` and the wing.
            let between = match side {
                Side::Left => &cut.middle[..place],
                Side::Right => &cut.middle[place + 1..],
            };
            for outer in cut.wing(side).iter() {
                routes.extend(self.route_across(cut, side, outer, inner, between));
            }
            if side == Side::Left {
                for (other_place, &other) in between.iter().enumerate() {
                    if has_pivot(&between[other_place + 1..], other, inner) {
                        routes.extend(self.route_within_middle(cut, other, inner));
                    }
                }
            }
        }
        routes
    }

    /// The route of all the swaps within one wing.
    fn route_within_wing(&self, cut: &Cut, side: Side) -> Option<Route<'a>> {
        let row_move = |steps| RowMove {
            steps,
            open: &NO_COLUMNS,
        };
        let moves = self.layout.wing.swaps().map(row_move).collect();
        self.route(cut, side, moves)
    }

    /// The route of the swap of `outer`, in the wing on `side`, with `inner`, in the middle. `between`
    /// holds the cards of the middle that stand between them.
    fn route_across(
        &self,
        cut: &Cut,
        side: Side,
        outer: u8,
        inner: u8,
        between: &[u8],
    ) -> Option<Route<'a>> {
        let staying = cut.wing(side).without(outer);
        let outer_rank = side.rank(staying, outer);
        let inner_rank = side.rank(staying, inner);
        let open = if has_pivot(between, outer, inner) {
            &ALL_COLUMNS
        } else if outer_rank != inner_rank {
            &NO_COLUMNS
        } else {
            // No card of the wing lies between the two in size either, so the swap is never legal.
            return None;
        };
        let steps = self.layout.wing.exchange(outer_rank, inner_rank);
        let moves = vec![RowMove { steps, open }];
        self.route(&cut.swapped(outer, inner), side, moves)
    }

    /// The route of a legal swap of two cards of the middle.
    fn route_within_middle(&self, cut: &Cut, a: u8, b: u8) -> Option<Route<'a>> {
        let moves = vec![RowMove {
            steps: self.layout.wing.identity(),
            open: &ALL_COLUMNS,
        }];
        self.route(&cut.swapped(a, b), Side::Left, moves)
    }

    /// The route of `moves` from the tile of the cut `from`, which they need with the wing `on_rows` on
    /// its rows. There is none if that tile is empty, or if its shard is not among the sources.
    fn route(&self, from: &Cut, on_rows: Side, moves: Vec<RowMove<'a>>) -> Option<Route<'a>> {
        let mut address = self.layout.find(from, on_rows);
        let must_transpose = address.is_none();
        if must_transpose {
            address = self.layout.find(from, on_rows.opposite());
        }
        let address = address?;
        let source = self.sources.get(address.shard)?.tile(address.tile)?;
        let twist_to_transpose = if must_transpose {
            Some(from.twist(1 - self.parity))
        } else {
            None
        };
        Some(Route {
            source,
            twist_to_transpose,
            moves,
        })
    }
}
