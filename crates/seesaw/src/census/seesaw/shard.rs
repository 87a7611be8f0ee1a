//! The hands of one parity that share a middle: the unit that a task owns and a record stores.

use bytemuck::{cast_slice, cast_slice_mut};

use super::super::level::{Level, select, spread};
use super::super::search::record;
use super::super::simd::Word;
use super::layout::{Layout, Side};
use super::tile::{self, Ahead, Feed, Shape};
use crate::Result;
use crate::hand::rank::rank;
use crate::job::{Checkpoint, Pages};

/// The memory that one shard takes.
pub(super) fn bytes(layout: &Layout) -> u64 {
    (layout.tiles() * (layout.shape.words() * size_of::<Word>() + size_of::<u32>())) as u64
}

pub(super) struct Shard {
    shape: Shape,
    words: Pages<Word>,
    /// The hands in each tile. An empty tile need not be read, nor a full one written.
    counts: Vec<u32>,
}

/// A tile that is being written.
pub(super) struct TileMut<'a> {
    shape: Shape,
    words: &'a mut [Word],
    count: &'a mut u32,
}

impl TileMut<'_> {
    pub fn is_full(&self) -> bool {
        *self.count == self.shape.hands()
    }

    pub fn ahead(&self) -> Ahead {
        Ahead::of(self.words)
    }

    pub fn absorb(&mut self, feeds: &[Feed<'_>]) {
        self.shape.gather(self.words, feeds);
        *self.count = self.shape.count(self.words);
    }
}

impl Shard {
    pub fn empty(layout: &Layout) -> Result<Self> {
        let words = Pages::zeroed(layout.tiles() * layout.shape.words())?;
        Ok(Self {
            shape: layout.shape,
            words,
            counts: vec![0; layout.tiles()],
        })
    }

    /// Tile number `number`, unless it is empty.
    pub fn tile(&self, number: usize) -> Option<&[Word]> {
        (self.counts[number] > 0).then(|| self.words_of(number))
    }

    fn words_of(&self, tile: usize) -> &[Word] {
        &self.words[tile * self.shape.words()..][..self.shape.words()]
    }

    pub fn tiles_mut(&mut self) -> impl ExactSizeIterator<Item = TileMut<'_>> {
        let shape = self.shape;
        self.words
            .chunks_mut(shape.words())
            .zip(&mut self.counts)
            .map(move |(words, count)| TileMut {
                shape,
                words,
                count,
            })
    }

    /// Puts the starting hand in this empty shard, if it belongs to shard number `number`.
    pub fn plant_start(&mut self, layout: &Layout, number: usize) {
        let (cut, row, column, parity) = layout.locate_start();
        if let Some((_, at)) = layout
            .find(&cut, Side::Left)
            .filter(|&(shard, _)| shard == number)
        {
            tile::set(
                &mut self.words[at * self.shape.words() + row * self.shape.width..],
                column,
                parity,
            );
            self.counts[at] = 1;
        }
    }

    /// The number of hands in this shard, which is number `number`, and in its twin.
    pub fn count(&self, layout: &Layout, number: usize) -> u64 {
        self.counts
            .iter()
            .map(|&count| u64::from(count))
            .sum::<u64>()
            << u8::from(layout.has_twin(number))
    }

    /// The hands at `distance`: those here that were not here `before`, with up to `listed` of them named.
    pub fn news(
        &self,
        before: &Self,
        layout: &Layout,
        number: usize,
        distance: usize,
        listed: usize,
    ) -> Level {
        let gains = || {
            self.counts
                .iter()
                .zip(&before.counts)
                .map(|(now, then)| u64::from(now - then))
        };
        let mut picks = spread(gains().sum(), listed).peekable();
        let (mut passed, mut ranks) = (0, Vec::new());
        for (tile, gain) in gains().enumerate() {
            let here = std::iter::from_fn(|| picks.next_if(|&pick| pick < passed + gain))
                .map(|pick| pick - passed);
            let [now, then] = [self, before]
                .map(|shard| shard.words_of(tile).iter().flat_map(|word| word.quarters()));
            let cut = layout.cut(number, tile);
            for bit in select(now.zip(then).map(|(now, then)| now & !then), here) {
                let hand = layout.hand(&cut, layout.parity(distance), bit as usize);
                ranks.push(rank(&hand));
                ranks.extend(layout.has_twin(number).then(|| rank(&layout.mirror(&hand))));
            }
            passed += gain;
        }
        Level {
            count: self.count(layout, number) - before.count(layout, number),
            ranks,
        }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.words.copy_from_slice(&other.words);
        self.counts.copy_from_slice(&other.counts);
    }

    /// Saves this as shard number `number` after the level at `distance`.
    pub fn save(&self, checkpoint: &Checkpoint, distance: usize, number: usize) -> Result<()> {
        checkpoint.write(&record(distance, number), &[cast_slice(&self.words)])
    }

    /// Becomes shard number `number` as it stood after the level at `distance`, or empty for no level.
    pub fn load(
        &mut self,
        checkpoint: &Checkpoint,
        distance: Option<usize>,
        number: usize,
    ) -> Result<()> {
        match distance {
            Some(distance) => checkpoint.read(
                &record(distance, number),
                &mut [cast_slice_mut(&mut self.words)],
            )?,
            None => self.words.fill(Word::ZERO),
        }
        self.tiles_mut()
            .for_each(|tile| *tile.count = tile.shape.count(tile.words));
        Ok(())
    }
}
