//! The table of distances behind every search of a small whole game.
//!
//! The solver, the dealer, the scores of rules, graphs and the worksheet of islands all fill one of
//! these by breadth-first search. The censuses count far larger games by other means, and so can
//! confirm it.

use crate::hand::lex::{factorial, from_lex_index, lex_index};
use crate::{Error, Result, Rule};

/// The entry of a hand that no search has reached.
const UNREACHED: u16 = u16::MAX;

/// For each of some numbered hands, its distance from the start of the search that reached it.
///
/// In a whole game a hand's number is its index in lexicographic order, so the sorted hand is 0.
/// Each search fills in one class, and a table may be searched once for each class.
pub(crate) struct DistanceTable {
    distances: Vec<u16>,
}

impl DistanceTable {
    /// The bytes that a hand takes during a search: its entry, and its place in the queue.
    pub(crate) const BYTES_PER_HAND: u64 = (size_of::<u16>() + size_of::<u32>()) as u64;

    /// A table of this many hands, none of them reached.
    pub(crate) fn new(hands: usize) -> Self {
        Self {
            distances: vec![UNREACHED; hands],
        }
    }

    /// A table of all the hands of `cards` cards, none of them reached.
    pub(crate) fn for_cards(cards: usize) -> Self {
        Self::new(factorial(cards) as usize)
    }

    /// The distance of a hand, if a search has reached it.
    #[inline]
    pub(crate) fn distance(&self, hand: usize) -> Option<usize> {
        match self.distances[hand] {
            UNREACHED => None,
            distance => Some(distance.into()),
        }
    }

    /// Fills in the class of `start`, and returns its hands in the order in which they were reached.
    ///
    /// `list_neighbours` is called once for each hand, in that order, with the table so far and an
    /// empty list to fill. It may list a neighbour twice, and an error from it ends the search.
    #[inline]
    pub(crate) fn search(
        &mut self,
        start: usize,
        mut list_neighbours: impl FnMut(&Self, usize, &mut Vec<usize>) -> Result<()>,
    ) -> Result<Vec<u32>> {
        self.distances[start] = 0;
        let mut reached = vec![start as u32];
        let mut neighbours = Vec::new();
        let mut done = 0;
        while done < reached.len() {
            let hand = reached[done] as usize;
            let next_distance = self.distances[hand] + 1;
            if next_distance == UNREACHED {
                let most = UNREACHED - 2;
                return Err(Error::Limit(format!(
                    "a table of hands holds games of up to {most} moves"
                )));
            }
            neighbours.clear();
            list_neighbours(self, hand, &mut neighbours)?;
            for &next in &neighbours {
                if self.distances[next] == UNREACHED {
                    self.distances[next] = next_distance;
                    if reached.len() == reached.capacity() {
                        // The queue doubles, but never past the table, which is all that is budgeted.
                        let room = self.distances.len() - reached.len();
                        reached.reserve_exact(room.min(reached.len()));
                    }
                    reached.push(next as u32);
                }
            }
            done += 1;
        }
        Ok(reached)
    }

    /// Searches a whole game of `cards` cards by the moves of `rule`.
    ///
    /// `before_each_hand` may report progress, or end the search with an error.
    pub(crate) fn search_by_rule(
        &mut self,
        start: usize,
        cards: usize,
        rule: &Rule,
        mut before_each_hand: impl FnMut() -> Result<()>,
    ) -> Result<Vec<u32>> {
        let mut row = vec![0; cards];
        self.search(start, |_, hand, neighbours| {
            before_each_hand()?;
            from_lex_index(hand as u64, &mut row);
            rule.for_each_neighbour(&row, |next| neighbours.push(lex_index(next) as usize));
            Ok(())
        })
    }

    /// Searches a graph of at most 8! hands, whose lists of neighbours are already made.
    pub(crate) fn search_by_lists(&mut self, start: usize, lists: &[Vec<usize>]) -> Vec<usize> {
        let reached = self.search(start, |_, hand, neighbours| {
            neighbours.extend(&lists[hand]);
            Ok(())
        });
        let reached = reached.expect("no distance among 8! hands is too great for the table");
        reached.into_iter().map(|hand| hand as usize).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_search_fills_in_one_class() {
        let lists = [vec![3, 1], vec![0, 4], vec![], vec![0], vec![1]];
        let mut table = DistanceTable::new(lists.len());
        assert_eq!(table.search_by_lists(0, &lists), [0, 3, 1, 4]);
        assert_eq!(table.distance(4), Some(2));
        assert_eq!(table.distance(2), None);
        assert_eq!(table.search_by_lists(2, &lists), [2]);
        assert_eq!(table.distance(2), Some(0));
    }

    #[test]
    fn a_distance_too_great_to_store_is_an_error() {
        let endless_path = DistanceTable::new(70_000).search(0, |_, hand, neighbours| {
            neighbours.push(hand + 1);
            Ok(())
        });
        assert!(matches!(endless_path, Err(Error::Limit(_))));
    }
}
