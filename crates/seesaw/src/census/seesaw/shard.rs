//! The hands of one parity that share a middle: the unit that a task owns and a record stores.

use bytemuck::{cast_slice, cast_slice_mut};

use super::cut::Side;
use super::kernels::{Feed, Prefetch};
use super::layout::{Layout, mirror_image};
use super::tile::TileShape;
use crate::Result;
use crate::census::ledger::{StoredSize, piece_name};
use crate::census::level::{Level, evenly_spaced, positions_of_set_bits};
use crate::census::simd::Word;
use crate::hand::lex::lex_index;
use crate::job::{Checkpoint, Pages};

/// The hands seen so far that have one middle and one parity.
pub(super) struct Shard {
    /// Which of the layout's shards this is.
    number: usize,
    shape: TileShape,
    /// The tiles, one after another.
    words: Pages<Word>,
    /// The number of hands in each tile. An empty tile need not be read, nor a full one written.
    counts: Vec<u32>,
}

/// The shards that a level can read at present. The moves from any others are left out.
#[derive(Clone, Copy)]
pub(super) enum Sources<'a> {
    /// Every shard of one parity, in order.
    All(&'a [Shard]),
    /// The one shard that has been read from disk.
    One(&'a Shard),
}

impl<'a> Sources<'a> {
    pub fn get(self, number: usize) -> Option<&'a Shard> {
        match self {
            Self::All(shards) => shards.get(number),
            Self::One(shard) if shard.number == number => Some(shard),
            Self::One(_) => None,
        }
    }
}

/// A tile that is being written.
pub(super) struct TileMut<'a> {
    shape: TileShape,
    words: &'a mut [Word],
    count: &'a mut u32,
}

impl TileMut<'_> {
    pub fn is_full(&self) -> bool {
        *self.count == self.shape.hands()
    }

    pub fn prefetch(&self) -> Prefetch {
        Prefetch::of(self.words)
    }

    /// Adds the hands that `feeds` bring.
    pub fn gather(&mut self, feeds: &[Feed<'_>]) {
        self.shape.gather(self.words, feeds);
        self.recount();
    }

    fn recount(&mut self) {
        *self.count = self.shape.count(self.words);
    }
}

impl Shard {
    /// The memory that one shard takes.
    pub fn bytes(layout: &Layout) -> u64 {
        let tile_with_count = layout.shape.bytes() + size_of::<u32>();
        (layout.tiles() * tile_with_count) as u64
    }

    /// The size of all the shards of one parity, which is what a level saves.
    pub fn stored_size(layout: &Layout) -> StoredSize {
        StoredSize {
            pieces: layout.shards(),
            bytes: layout.shards() as u64 * Self::bytes(layout),
        }
    }

    pub fn empty(layout: &Layout, number: usize) -> Result<Self> {
        Ok(Self {
            number,
            shape: layout.shape,
            words: Pages::zeroed(layout.tiles() * layout.shape.words())?,
            counts: vec![0; layout.tiles()],
        })
    }

    pub fn number(&self) -> usize {
        self.number
    }

    /// The words of a tile, unless it is empty.
    pub fn tile(&self, tile: usize) -> Option<&[Word]> {
        if self.counts[tile] == 0 {
            return None;
        }
        Some(self.words_of(tile))
    }

    fn words_of(&self, tile: usize) -> &[Word] {
        let length = self.shape.words();
        &self.words[tile * length..][..length]
    }

    pub fn tiles_mut(&mut self) -> impl ExactSizeIterator<Item = TileMut<'_>> {
        let shape = self.shape;
        let tiles = self.words.chunks_mut(shape.words());
        tiles
            .zip(&mut self.counts)
            .map(move |(words, count)| TileMut {
                shape,
                words,
                count,
            })
    }

    /// Puts the starting hand in this empty shard, if it belongs here.
    pub fn insert_start(&mut self, layout: &Layout) {
        if let Some(address) = layout.find(&layout.start_cut(), Side::Left)
            && address.shard == self.number
        {
            let tile = &mut self.words[address.tile * self.shape.words()..];
            self.shape.insert(tile, layout.start_entry());
            self.counts[address.tile] = 1;
        }
    }

    /// The number of hands in this shard, together with those of the mirror image that it stands for.
    pub fn count(&self, layout: &Layout) -> u64 {
        let stored = self.stored_hands();
        if layout.has_twin(self.number) {
            2 * stored
        } else {
            stored
        }
    }

    fn stored_hands(&self) -> u64 {
        self.counts.iter().map(|&count| u64::from(count)).sum()
    }

    /// The hands that are here but were not here `before`, all of which have this `parity`. The sample
    /// holds up to `listed` of them, evenly spaced, and their mirror images if the shard has a twin.
    pub fn gained_since(
        &self,
        before: &Self,
        layout: &Layout,
        parity: usize,
        listed: usize,
    ) -> Level {
        let gained = self.stored_hands() - before.stored_hands();
        let mut picks = evenly_spaced(gained, listed).peekable();
        let mut sample = Vec::new();
        let mut gained_earlier = 0;
        for tile in 0..layout.tiles() {
            let gained_here = u64::from(self.counts[tile] - before.counts[tile]);
            let mut picks_here = Vec::new();
            while let Some(pick) = picks.next_if(|&pick| pick < gained_earlier + gained_here) {
                picks_here.push(pick - gained_earlier);
            }
            gained_earlier += gained_here;

            let cut = layout.cut(self.number, tile);
            let new_bits = self.bits_not_in(before, tile);
            for bit in positions_of_set_bits(new_bits, picks_here.into_iter()) {
                let hand = layout.hand(&cut, parity, self.shape.entry_at(bit as usize));
                sample.push(lex_index(&hand));
                if layout.has_twin(self.number) {
                    let twin: Vec<u8> = mirror_image(&hand, layout.n).collect();
                    sample.push(lex_index(&twin));
                }
            }
        }
        Level {
            count: self.count(layout) - before.count(layout),
            sample,
        }
    }

    /// The bits of one tile that are set here and not in `other`, 64 at a time.
    fn bits_not_in(&self, other: &Self, tile: usize) -> impl Iterator<Item = u64> {
        let ours = self.words_of(tile).iter().flat_map(|word| word.quarters());
        let theirs = other.words_of(tile).iter().flat_map(|word| word.quarters());
        ours.zip(theirs).map(|(ours, theirs)| ours & !theirs)
    }

    /// Becomes a copy of `other`, in the memory that it already has.
    pub fn copy_from(&mut self, other: &Self) {
        self.number = other.number;
        self.words.copy_from_slice(&other.words);
        self.counts.copy_from_slice(&other.counts);
    }

    /// Becomes shard `number` with no hands in it.
    pub fn clear(&mut self, number: usize) {
        self.number = number;
        self.words.fill(Word::ZERO);
        self.counts.fill(0);
    }

    /// Becomes shard `number` as it stood after the level at `distance`.
    pub fn load(&mut self, checkpoint: &Checkpoint, distance: usize, number: usize) -> Result<()> {
        self.number = number;
        let name = piece_name(distance, number);
        checkpoint.read(&name, &mut [cast_slice_mut(&mut self.words)])?;
        for mut tile in self.tiles_mut() {
            tile.recount();
        }
        Ok(())
    }

    /// Saves this shard as it stands after the level at `distance`.
    pub fn save(&self, checkpoint: &Checkpoint, distance: usize) -> Result<()> {
        let name = piece_name(distance, self.number);
        checkpoint.write(&name, &[cast_slice(&self.words)])
    }
}
