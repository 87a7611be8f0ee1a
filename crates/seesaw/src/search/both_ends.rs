//! Shortest games, by searching from both ends.

use num_traits::AsPrimitive;

use super::ball::{Ball, Distances};
use super::walk::Walk;
use crate::Move;
use crate::hand::key::Key;
use crate::job::{RunningJob, Stop};

/// How a search from both ends came out.
pub(crate) enum Meeting {
    /// There is a game.
    Met(Touching),
    /// There is no game. This ball is around the start, and may not yet hold its whole class.
    Apart(Ball),
    /// The search stopped, once it had ruled out every game of under `lower_bound` moves.
    Stopped { lower_bound: usize, stop: Stop },
}

/// The balls around the two ends of a game, which share their outermost hands.
pub(crate) struct Touching {
    near: Ball,
    far: Ball,
    shared: Vec<Key>,
}

impl Walk<'_> {
    /// Searches from `start` and from `target` until the two sides meet, or one has no more hands.
    pub(crate) fn meet<C: Copy + Into<u32>>(
        self,
        start: &[C],
        target: &[C],
        job: &mut RunningJob,
    ) -> Meeting {
        let mut near = Ball::around(start);
        let mut far = Ball::around(target);
        loop {
            // If no hand lies in both balls, a game is longer than their radii together.
            let lower_bound = near.radius() + far.radius() + 1;
            let (smaller, other) = if near.rim().len() <= far.rim().len() {
                (&mut near, &far)
            } else {
                (&mut far, &near)
            };
            let is_shared = |key: &&Key| other.distance(key).is_some();
            let shared: Vec<Key> = smaller.rim().filter(is_shared).cloned().collect();
            if !shared.is_empty() {
                return Meeting::Met(Touching { near, far, shared });
            }
            if smaller.is_whole_class() {
                return Meeting::Apart(near);
            }
            if let Err(stop) = smaller.grow(self, other.len(), job) {
                return Meeting::Stopped { lower_bound, stop };
            }
        }
    }

    /// The game of `length` moves from `start` that always takes the leftmost move to a nearer hand.
    ///
    /// `distance` must know how far from the target each hand on a shortest game is.
    pub(crate) fn leftmost_game<C>(
        &self,
        start: &[C],
        length: usize,
        distance: impl Fn(&[C]) -> Option<usize>,
        job: &mut RunningJob,
    ) -> Result<Vec<Move>, Stop>
    where
        C: Copy + Ord + Into<u32> + 'static,
        u32: AsPrimitive<C>,
    {
        let mut game = Vec::with_capacity(length);
        let mut cards = start.to_vec();
        // Each move is tried on this copy, and taken back.
        let mut trial = start.to_vec();
        for moves_left in (0..length).rev() {
            let mut leftmost: Option<Move> = None;
            self.for_each_move(&cards, |places, laid| {
                job.tick_for_free()?;
                let played = Move::from_zero_based(places, laid);
                if let Some(leftmost) = &leftmost
                    && played.positions().ge(leftmost.positions())
                {
                    return Ok(());
                }
                for (&place, &card) in places.iter().zip(laid) {
                    trial[place] = card;
                }
                if distance(&trial) == Some(moves_left) {
                    leftmost = Some(played);
                }
                for &place in places {
                    trial[place] = cards[place];
                }
                Ok(())
            })?;
            let played = leftmost.expect("a hand that is not the target has a nearer neighbour");
            for (place, card) in played.zero_based() {
                cards[place] = card.as_();
                trial[place] = card.as_();
            }
            game.push(played);
        }
        Ok(game)
    }
}

impl Touching {
    /// The moves in a shortest game.
    pub(crate) fn length(&self) -> usize {
        self.near.radius() + self.far.radius()
    }

    /// The leftmost shortest game, with the distance to the target of every hand on any shortest game.
    pub(crate) fn game(
        self,
        walk: Walk,
        job: &mut RunningJob,
    ) -> Result<(Vec<Move>, Distances), Stop> {
        let length = self.length();
        let start = self.near.centre();
        let to_target = self.distances(walk, job)?;
        let distance = |cards: &[u16]| to_target.get(&Key::new(cards)).copied();
        let game = walk.leftmost_game(&start, length, distance, job)?;
        Ok((game, to_target))
    }

    /// How far from the target each hand on a shortest game is, and some others.
    fn distances(self, walk: Walk, job: &mut RunningJob) -> Result<Distances, Stop> {
        let length = self.length();
        let Self { near, far, shared } = self;
        let mut to_target = far.into_distances();

        // Working back from where the balls touch finds each hand of `near` that lies on a shortest
        // game, and so its distance to the target.
        let mut cards = vec![0u16; near.cards()];
        let mut level = shared;
        for depth in (0..near.radius()).rev() {
            let mut level_before = Vec::new();
            for key in level {
                key.unpack(&mut cards);
                let mut before = key.clone();
                walk.for_each_move(&cards, |places, laid| {
                    before.set_to_rewritten(&key, near.cards(), places, laid);
                    if near.distance(&before) == Some(depth) {
                        let is_new = to_target.insert(before.clone(), length - depth).is_none();
                        if is_new {
                            level_before.push(before.clone());
                        }
                    }
                    job.tick_for_free()
                })?;
            }
            level = level_before;
        }
        Ok(to_target)
    }
}
