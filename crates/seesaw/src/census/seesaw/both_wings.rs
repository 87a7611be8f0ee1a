//! The moves that swap a card of the left wing with one of the right.
//!
//! Such a move changes both patterns. Fix all but one of the left wing's cards: the seven cards that
//! remain give a *group* of seven tiles, by which of them completes that wing, and the moves among them
//! stay in the group. Rename that card to rank 0 in each tile's rows, and these moves no longer change
//! the left pattern. So after a transpose they too take whole rows to whole rows.

use std::sync::{Mutex, MutexGuard};

use super::cut::{CardSet, Cut, Side};
use super::kernels::{ALL_COLUMNS, Feed, Prefetch};
use super::layout::Layout;
use super::scratch::Scratch;
use super::shard::{Shard, TileMut};
use super::wing::has_pivot;
use crate::census::simd::Word;
use crate::job;

/// Plays these moves into the tiles of one shard.
pub(super) struct BothWings<'a> {
    pub layout: &'a Layout,
    /// The parity of the hands that are written.
    pub parity: usize,
    /// The shard with the same middle and the other parity.
    pub source: &'a Shard,
    /// The tiles that are written. Each is in several groups, which may run at once.
    pub targets: Vec<Mutex<TileMut<'a>>>,
}

/// One tile of a group.
struct Member {
    /// The card that completes the left wing.
    card: u8,
    /// That card's rank in the left wing.
    rank: usize,
    cut: Cut,
    /// The tile's number in its shard.
    tile: usize,
    /// The twist of the tile that is written, once the card is renamed to rank 0.
    twist: usize,
}

/// A member whose tile in the source shard is not empty.
struct Source<'a> {
    member: &'a Member,
    words: &'a [Word],
}

impl<'a> BothWings<'a> {
    /// Plays the moves that leave the `fixed` cards in the left wing.
    pub fn fill_group(&self, fixed: CardSet, scratch: &mut Scratch) {
        let group = self.group(fixed);
        if group.iter().all(|member| self.target(member).is_full()) {
            return;
        }

        let mut sources = Vec::with_capacity(group.len());
        for member in &group {
            if let Some(words) = self.source.tile(member.tile) {
                sources.push(Source { member, words });
            }
        }
        self.rename_and_transpose(&sources, scratch);

        for member in &group {
            if !self.target(member).is_full() {
                self.fill_member(member, &sources, scratch);
            }
        }
    }

    fn target(&self, member: &Member) -> MutexGuard<'_, TileMut<'a>> {
        job::lock(&self.targets[member.tile])
    }

    /// The tiles whose left wing holds the `fixed` cards and one more.
    fn group(&self, fixed: CardSet) -> Vec<Member> {
        let shard = self.source.number();
        let free_cards = self.layout.outer_cards(shard).difference(fixed);
        let mut group = Vec::with_capacity(free_cards.len());
        for card in free_cards.iter() {
            let cut = self.layout.cut_with(shard, fixed.with(card));
            let address = self
                .layout
                .find(&cut, Side::Left)
                .expect("a stored shard has a tile for each of its cuts");
            let rank = Side::Left.rank(fixed, card);
            group.push(Member {
                card,
                rank,
                tile: address.tile,
                twist: (cut.twist(self.parity) + rank) % 2,
                cut,
            });
        }
        group
    }

    /// Copies each source to the scratch, with its free card renamed to rank 0 and its right wing on the
    /// rows.
    fn rename_and_transpose(&self, sources: &[Source<'_>], scratch: &mut Scratch) {
        for (number, source) in sources.iter().enumerate() {
            let prefetch = match sources.get(number + 1) {
                Some(next) => Prefetch::of(next.words),
                None => Prefetch::of(&scratch.sum),
            };
            let renaming = self.layout.wing.exchange(0, source.member.rank);
            // The source has the other parity, and so the other twist.
            let twist = 1 - source.member.twist;
            let copy = &mut scratch.copies[number];
            self.layout
                .shape
                .transpose(source.words, renaming, twist, copy, prefetch);
        }
    }

    /// Plays the moves into one tile of the group, from the copies of the `sources` in the scratch.
    fn fill_member(&self, to: &Member, sources: &[Source<'_>], scratch: &mut Scratch) {
        let mut feeds = Vec::with_capacity(sources.len());
        for (source, copy) in sources.iter().zip(&scratch.copies) {
            // A card cannot swap with itself, nor with the next in size, since no pivot lies between.
            if source.member.card.abs_diff(to.card) > 1 {
                feeds.push(self.feed(source.member, to, copy));
            }
        }
        if feeds.is_empty() {
            return;
        }

        let shape = self.layout.shape;
        let wing = &self.layout.wing;
        let sum = &mut scratch.sum;
        let transposed_sum = &mut scratch.transposed_sum;
        sum.fill(Word::ZERO);
        shape.gather(sum, &feeds);
        let prefetch = self.target(to).prefetch();
        shape.transpose(sum, wing.identity(), to.twist, transposed_sum, prefetch);

        // This gives the free card its true rank again. Every column is open, so the twist has no effect.
        let renaming = wing.exchange(to.rank, 0);
        let result = Feed::new(transposed_sum, renaming, 0, &ALL_COLUMNS);
        self.target(to).gather(&[result]);
    }

    /// The feed of the swap of `from.card` with `to.card`. `copy` is the source, renamed and transposed.
    fn feed<'f>(&'f self, from: &Member, to: &Member, copy: &'f [Word]) -> Feed<'f> {
        // In the tile that is written, `from.card` is in the right wing.
        let staying = to.cut.right.intersection(from.cut.right);
        let steps = self.layout.wing.exchange(
            Side::Right.rank(staying, from.card),
            Side::Right.rank(staying, to.card),
        );
        let open = if has_pivot(&to.cut.middle, from.card, to.card) {
            &ALL_COLUMNS
        } else {
            self.layout.pivot_columns(to.rank, from.rank)
        };
        Feed::new(copy, steps, to.twist, open)
    }
}
