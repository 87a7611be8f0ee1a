//! Forecasting the size of work on more cards from that on fewer.

use crate::{Error, text};

/// Less memory than this is mostly overhead, and says little. Reaching it takes a fraction of a second.
const FEWEST_TELLING_BYTES: u64 = 8_000_000;

/// Work is hopeless if its forecast is so many times its limit.
const HOPELESS_EXCESS: f64 = 1.5;

/// The size of some work, for each of some consecutive numbers of cards.
pub(crate) struct Growth {
    /// There is no forecast from a smaller size than this.
    least_telling: u64,
    /// The last of the numbers of cards.
    cards: usize,
    sizes: Vec<u64>,
}

/// A size that work will most likely reach or pass.
#[derive(Clone, Copy)]
pub(crate) struct Forecast {
    pub(crate) size: u64,
    /// The most cards that it goes by.
    pub(crate) from_cards: usize,
}

impl Forecast {
    /// The highest limit under which the work is hopeless.
    pub(crate) fn hopeless_limit(self) -> u64 {
        (self.size as f64 / HOPELESS_EXCESS) as u64
    }

    /// Refuses `what` if this forecast of its bytes shows that it is hopeless in `budget`.
    pub(crate) fn require_memory(self, budget: u64, what: &str) -> Result<(), Error> {
        if budget > self.hopeless_limit() {
            return Ok(());
        }
        let cards = text::count(self.from_cards, "card");
        Err(Error::Memory {
            what: format!("by a forecast from {cards}, which errs low, {what}"),
            needs: self.size,
            budget,
        })
    }
}

impl Growth {
    pub(crate) fn new(least_telling: u64) -> Self {
        Self {
            least_telling,
            cards: 0,
            sizes: Vec::new(),
        }
    }

    pub(crate) fn of_memory() -> Self {
        Self::new(FEWEST_TELLING_BYTES)
    }

    pub(crate) fn record(&mut self, n: usize, size: u64) {
        if n != self.cards + 1 {
            self.sizes.clear();
        }
        self.cards = n;
        self.sizes.push(size);
    }

    /// A low forecast for `n` cards.
    ///
    /// It takes the size to grow as a power of the number of cards, which falls short for anything that grows
    /// by a factor for each card. There is no forecast while that power is falling, as it does before the
    /// classes of some rules merge, or just after it has doubled, since one jump is no trend.
    pub(crate) fn forecast(&self, n: usize) -> Option<Forecast> {
        let latest = *self.sizes.last()?;
        let power = self.power(0)?;
        let earlier_power = self.power(2)?;
        if latest < self.least_telling || !(earlier_power..2.0 * earlier_power).contains(&power) {
            return None;
        }
        let factor = (n as f64 / self.cards as f64).powf(power.min(self.power(1)?));
        Some(Forecast {
            size: (latest as f64 * factor) as u64,
            from_cards: self.cards,
        })
    }

    /// The power by which the size grew, up to so many cards ago. It spans two cards, since odd and even
    /// numbers often differ.
    fn power(&self, cards_ago: usize) -> Option<f64> {
        let earlier = self.sizes.len().checked_sub(cards_ago + 3)?;
        let before = self.sizes[earlier];
        let after = self.sizes[earlier + 2];
        let cards_after = (self.cards - cards_ago) as f64;
        if before == 0 || cards_after <= 2.0 {
            return None;
        }
        Some((after as f64 / before as f64).log(cards_after / (cards_after - 2.0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forecast(bytes: impl Fn(u32) -> u64, known: u32, n: usize) -> Option<u64> {
        let mut growth = Growth::of_memory();
        for cards in 1..=known {
            growth.record(cards as usize, bytes(cards));
        }
        Some(growth.forecast(n)?.size)
    }

    #[test]
    fn a_forecast_is_low_but_tells_what_is_hopeless() {
        let doubling = |n| 1000u64 << n;
        assert!(
            (doubling(15) / 4 * 3..doubling(15)).contains(&forecast(doubling, 14, 15).unwrap())
        );
        assert!((1 << 36..doubling(40)).contains(&forecast(doubling, 14, 40).unwrap()));
        let cubic = |n| u64::from(n).pow(3) + 100_000;
        assert!((cubic(900)..cubic(1000)).contains(&forecast(cubic, 300, 1000).unwrap()));
    }

    #[test]
    fn there_is_none_from_little_memory_slowing_growth_or_a_jump() {
        assert_eq!(forecast(|n| 1 << n, 20, 40), None);
        assert_eq!(
            forecast(|n| 1_000_000 * u64::from(n * (30 - n)), 10, 40),
            None
        );
        let jump = |n| u64::from(n) * if n < 9 { 1_000 } else { 10_000_000 };
        assert_eq!(forecast(jump, 10, 40), None);
        assert_eq!(forecast(|_| 0, 10, 40), None);
    }
}
