//! Some cycles of a hand, cut down to what decides whether splits can sort them.

use std::ops::Range;

use smallvec::SmallVec;

/// Stands for a card of some other cycle, which may be anywhere among those cycles' places.
pub(super) const WILD: u32 = u32::MAX;

/// For each of some places, the one among them at which its card belongs, or [`WILD`]. For example,
/// `[2, WILD, 0]` is two cards that must swap, with a place of some other cycle between them.
pub(super) type Row = SmallVec<[u32; 32]>;

/// The blocks of a row that are not a card at home. A wild place belongs to a block that spans it.
pub(super) fn blocks(row: &[u32]) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    let mut end = 0;
    (0..row.len()).filter_map(move |place| {
        if place == end {
            start = place;
        }
        end = end.max(place + 1);
        if row[place] != WILD {
            end = end.max(row[place] as usize + 1);
        }
        let is_complete = place + 1 == end && place > start;
        is_complete.then_some(start..end)
    })
}

/// A block of a row, renumbered from 0.
///
/// A run of places that are wild or hold their own cards never changes, and gives the same pivots as one
/// such place. So it is kept as one, which is wild if any of them is: `[3, 1, 2, 0]` becomes `[2, 1, 0]`.
pub(super) struct Excerpt {
    pub row: Row,
    /// For each of its places, the place in the whole row.
    pub places: Row,
}

impl Excerpt {
    pub fn of(whole: &[u32], block: Range<usize>) -> Self {
        let is_still = |place: usize| whole[place] == WILD || whole[place] as usize == place;
        let mut places = Row::new();
        let mut new_numbers = Row::new();
        for place in block.clone() {
            let continues_run = place > block.start && is_still(place) && is_still(place - 1);
            if !continues_run {
                places.push(place as u32);
            } else if whole[place] == WILD {
                places.pop();
                places.push(place as u32);
            }
            new_numbers.push(places.len() as u32 - 1);
        }
        let renumbered = |&place: &u32| match whole[place as usize] {
            WILD => WILD,
            home => new_numbers[home as usize - block.start],
        };
        Self {
            row: places.iter().map(renumbered).collect(),
            places,
        }
    }
}
