//! Forecasting the memory of more cards from that of fewer.

/// Less memory than this is mostly overhead, and says little. Reaching it takes a fraction of a second.
const FEWEST_TELLING_BYTES: u64 = 8_000_000;

/// The memory that one method took for each of some consecutive numbers of cards.
#[derive(Default)]
pub(super) struct Growth {
    /// The last of those numbers.
    cards: usize,
    bytes: Vec<u64>,
}

impl Growth {
    pub(super) fn record(&mut self, n: usize, bytes: u64) {
        if n != self.cards + 1 {
            self.bytes.clear();
        }
        self.cards = n;
        self.bytes.push(bytes);
    }

    /// The number of cards that the forecasts go by.
    pub(super) fn cards(&self) -> usize {
        self.cards
    }

    /// A low forecast of the bytes for `n` cards.
    ///
    /// It takes the memory to grow as a power of the number of cards. That falls short for anything that grows
    /// by a factor for each card. There is no forecast while the power is falling, as it does before the
    /// classes of some rules merge.
    pub(super) fn forecast(&self, n: usize) -> Option<u64> {
        let latest = *self.bytes.last()?;
        let power = self.power(0)?;
        if latest < FEWEST_TELLING_BYTES || power < self.power(2)? {
            return None;
        }
        // One sudden jump is no trend.
        let power = power.min(self.power(1)?);
        let factor = (n as f64 / self.cards as f64).powf(power);
        Some((latest as f64 * factor) as u64)
    }

    /// The power by which the memory grew, up to so many cards ago. It spans two cards, since odd and even
    /// numbers often differ.
    fn power(&self, cards_ago: usize) -> Option<f64> {
        let earlier = self.bytes.len().checked_sub(cards_ago + 3)?;
        let before = self.bytes[earlier];
        let after = self.bytes[earlier + 2];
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
        let mut growth = Growth::default();
        for cards in 1..=known {
            growth.record(cards as usize, bytes(cards));
        }
        growth.forecast(n)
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
    fn there_is_none_from_little_memory_or_from_slowing_growth() {
        assert_eq!(forecast(|n| 1 << n, 20, 40), None);
        assert_eq!(
            forecast(|n| 1_000_000 * u64::from(n * (30 - n)), 10, 40),
            None
        );
        assert_eq!(forecast(|_| 0, 10, 40), None);
    }
}
