//! The cycles of a hand of millions of cards. Cards and places count from 0 here.
//!
//! Following a long cycle waits for memory at every card. So each place is instead cut out of its cycle,
//! from the highest to the lowest, and its two neighbours are joined. Those are scattered writes, and a
//! processor overlaps them. A cycle is complete when it has shrunk to its lowest place.

use super::cycles::Position;
use crate::solve::crowded::is_crowded;

/// A place that is still in its cycle, and the places that were cut out between it and the next.
#[derive(Clone, Copy, Default)]
struct Link {
    next: u32,
    previous: u32,
    /// How many of these places, its own among them, hold a card that is not one place from home, up to 255.
    not_one_place_off: u8,
    /// How many hold a card that is not one rank from the card that belongs there, up to 255.
    not_one_rank_off: u8,
}

/// The cycle bound, and the number of [crowded](is_crowded) cycles.
pub(super) fn splits_and_crowded_cycles(position: &Position) -> (usize, usize) {
    let n = position.cards.len();
    let mut links = Vec::with_capacity(n);
    for place in 0..n {
        let home = position.home(place);
        links.push(Link {
            next: home as u32,
            previous: 0,
            not_one_place_off: u8::from(home.abs_diff(place) != 1),
            not_one_rank_off: u8::from(position.cards[place].abs_diff(position.target[place]) != 1),
        });
    }
    for place in 0..n {
        let next = links[place].next as usize;
        links[next].previous = place as u32;
    }

    let mut splits = 0;
    let mut crowded = 0;
    for place in (0..n).rev() {
        let link = links[place];
        if link.next as usize != place {
            splits += 1;
            links[link.next as usize].previous = link.previous;
            let before = &mut links[link.previous as usize];
            before.next = link.next;
            before.not_one_place_off = before
                .not_one_place_off
                .saturating_add(link.not_one_place_off);
            before.not_one_rank_off = before
                .not_one_rank_off
                .saturating_add(link.not_one_rank_off);
        } else if position.home(place) != place
            && is_crowded(link.not_one_place_off.min(link.not_one_rank_off).into())
        {
            crowded += 1;
        }
    }
    (splits, crowded)
}
