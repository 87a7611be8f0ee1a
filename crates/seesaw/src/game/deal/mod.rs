//! Deals, and how hard they are.
//!
//! A hand's *par* is the length of its shortest game. With no need for a pivot, a swap could always bring
//! a card home, and a hand would take n − cycles swaps. Under the see-saw rule par exceeds that by two for
//! each *detour*, a swap that leads away from the goal. Detours are what people find hard, so they grade a
//! hand: none is easy, one is medium, more is hard. Six cards offer few pivots, and so need more detours
//! than seven or eight. Under another rule the grades are the thirds of the range of par.
//!
//! A deal depends on the seed and on these facts about hands, never on how the solver finds them.

mod date;
mod dealer;
mod dice;
mod difficulty;
mod limits;

pub use self::date::Date;
pub(crate) use self::dealer::hands_by_par;
pub use self::dealer::{Deal, Dealer, daily};
pub(crate) use self::dice::Dice;
pub use self::dice::shuffled;
pub use self::difficulty::{Difficulty, Pick};
pub use self::limits::{
    MAX_VARIATION_CARDS, MIN_CARDS, deserialize_rule, most_cards, playable_hand, playable_rule,
    require_cards, require_playable,
};
