//! The scores by which rules of thumb judge a hand. Cards and places count from 0 here.

/// Two places, the left one first.
pub(super) type Swap = (usize, usize);

/// A measure of how far a hand looks from sorted. A card that is home always scores 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Score {
    /// 1 for each card away from home.
    Misplaced,
    /// 3 for a card one place from home, since it needs two more moves, and 1 for any other.
    Simple,
    /// The score of the advice: 5 for a card one place from home, and 2 for any other. The lowest
    /// and the highest card score 4 in place of 5, and two neighbours in each other's places score
    /// 1 more each.
    Advice,
}

impl Score {
    /// The score of the card at `place`.
    pub(super) fn of_card(self, cards: &[u32], place: usize) -> i32 {
        self.of_card_with_pair_points(cards, place, 1)
    }

    /// The total score of the cards.
    pub(super) fn of_hand(self, cards: &[u32]) -> i32 {
        let places = 0..cards.len();
        places.map(|place| self.of_card(cards, place)).sum()
    }

    /// Makes a swap, and gives the change in the hand's score.
    #[inline]
    pub(super) fn make_swap(self, cards: &mut [u32], (left, right): Swap) -> i32 {
        // A swap never moves both of two neighbours. So when it makes or breaks a pair that lie in
        // each other's places, the card that it moves is given the points of both.
        let score_of_ends = |cards: &[u32]| {
            self.of_card_with_pair_points(cards, left, 2)
                + self.of_card_with_pair_points(cards, right, 2)
        };
        let before = score_of_ends(cards);
        cards.swap(left, right);
        score_of_ends(cards) - before
    }

    /// `pair_points` is what the advice adds if the card and its neighbour are in each other's places.
    #[inline]
    fn of_card_with_pair_points(self, cards: &[u32], place: usize, pair_points: i32) -> i32 {
        let card = cards[place] as usize;
        let places_from_home = card.abs_diff(place);
        match (self, places_from_home) {
            (_, 0) => 0,
            (Self::Misplaced, _) => 1,
            (Self::Simple, 1) => 3,
            (Self::Simple, _) => 1,
            (Self::Advice, 1) => {
                let is_lowest_or_highest = card == 0 || card == cards.len() - 1;
                let mut score = if is_lowest_or_highest { 4 } else { 5 };
                if cards[card] as usize == place {
                    score += pair_points;
                }
                score
            }
            (Self::Advice, _) => 2,
        }
    }
}
