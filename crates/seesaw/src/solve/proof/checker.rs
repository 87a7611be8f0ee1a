//! The checker of the theorem that every hand of n ≥ 8 cards can be won in n + 1 moves.
//!
//! The claim is that max(m, 8) + 1 moves are enough when m cards are away from home. For m ≤ 8, add
//! cards that are home to make eight, and see that every hand of eight takes at most 9 moves. For
//! greater m, see that there are k ≤ m − 8 moves that bring k cards home, a *macro*, and use
//! induction.
//!
//! To find a macro we look at a few misplaced places, the *window*, and at more until one shows. A
//! move that is legal among some cards is legal in the whole hand, so only the window's order
//! pattern matters. The checker goes through everything that each look can reveal. It asks a *plan*
//! what to play, and replays the answer. `docs/proof.md` has the whole argument.
//!
//! This file does not trust the plan, and imports nothing from the rest of the library:
//! `scripts/test-mutants` builds it alone. Cards and places count from 0 here.

#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::Serialize;

/// The number of cards at which the induction starts.
const BASE: usize = 8;

/// This many misplaced cards stand for any greater number too. The checker lets no window take in
/// so many places, and a macro that is short enough for this number is short enough for any greater.
const MANY: usize = 16;

/// The numbers of misplaced cards that the proof needs a [`Tally`] for.
pub(super) const NEEDED: RangeInclusive<usize> = BASE..=MANY;

/// A card in a window: the place in the window at which it belongs, or `None` if it is unseen.
pub(super) type Card = Option<usize>;

/// Two places of a window, the left one first.
pub(super) type Swap = [usize; 2];

/// What the checker found for one number of misplaced cards.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// The number of misplaced cards. The first tally covers fewer too, and the last covers more.
    pub misplaced: usize,
    /// The cases closed by a macro.
    pub macros: u64,
    /// The cases closed by a game for all the misplaced cards.
    pub whole_games: u64,
    /// The most places in a window.
    pub widest: usize,
    /// The first case that failed, and why. [`is_proved`] gives the verdict on a list of tallies.
    pub flaw: Option<String>,
}

/// Whether these tallies prove the theorem.
///
/// They do if there is one for each number of misplaced cards from 8 to 16, and none has a flaw.
/// An empty list is no proof.
pub fn is_proved(tallies: &[Tally]) -> bool {
    for misplaced in NEEDED {
        if !tallies.iter().any(|tally| tally.misplaced == misplaced) {
            return false;
        }
    }
    tallies.iter().all(|tally| tally.flaw.is_none())
}

/// Checks that `plan` deals with every hand that has `misplaced` cards away from home.
///
/// The plan is given a window and the number of misplaced cards. It answers with the swaps to play
/// there, or with `None` to ask for another look. An error from it ends the check with no tally.
pub(super) fn check<E>(
    misplaced: usize,
    mut plan: impl FnMut(&[Card], usize) -> Result<Option<Vec<Swap>>, E>,
) -> Result<Tally, E> {
    let m = misplaced.clamp(BASE, MANY);
    let mut tally = Tally {
        misplaced: m,
        ..Tally::default()
    };
    let mut open_cases = first_windows(m);
    while let Some(window) = open_cases.pop() {
        tally.widest = tally.widest.max(window.cards.len());
        let swaps = plan(&window.cards, m)?;
        match check_case(&window.cards, m, swaps.as_deref()) {
            Ok(Outcome::Macro) => tally.macros += 1,
            Ok(Outcome::WholeGame) => tally.whole_games += 1,
            Ok(Outcome::LookAgain) => open_cases.extend(window.after_one_look(m)),
            Err(fault) => {
                tally.flaw = Some(format!("in the window {window}, {fault}"));
                break;
            }
        }
    }
    Ok(tally)
}

/// The base of the induction lists every hand of eight cards. The step starts with nothing seen.
fn first_windows(m: usize) -> Vec<Window> {
    if m > BASE {
        return vec![Window::default()];
    }
    let mut windows = Vec::new();
    for cards in (0..BASE).map(Some).permutations(BASE) {
        windows.push(Window {
            cards,
            path: None,
            floor: 0,
        });
    }
    windows
}

/// What becomes of a case that has no fault.
#[derive(Debug, PartialEq, Eq)]
enum Outcome {
    /// Its branch ends with a macro.
    Macro,
    /// Its branch ends with a game that sorts all the misplaced cards.
    WholeGame,
    /// Its branch goes on.
    LookAgain,
}

/// Why a case fails.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("there are too many places")]
    TooManyPlaces,
    #[error("the plan has no game")]
    NoGame,
    #[error("the plan makes an illegal swap: it does not name a place and another to its right")]
    NotTwoPlaces,
    #[error("the plan makes an illegal swap: it moves the unseen card")]
    MovesUnseenCard,
    #[error("the plan makes an illegal swap: there is no pivot")]
    NoPivot,
    #[error("the game is too long: it has more than m + 1 moves")]
    GameTooLong,
    #[error("the macro has no move")]
    EmptyMacro,
    #[error("the macro is too long for the cards that it brings home")]
    MacroBringsTooFewHome,
    #[error("the macro is too long: it has more than m − 8 moves")]
    MacroTooLong,
}

/// Checks the plan's answer for one window of a hand that has `m` misplaced cards.
fn check_case(window: &[Card], m: usize, swaps: Option<&[Swap]>) -> Result<Outcome, Fault> {
    if window.len() >= MANY {
        return Err(Fault::TooManyPlaces);
    }
    let Some(swaps) = swaps else {
        let has_seen_every_card = window.len() == m && !window.contains(&None);
        if has_seen_every_card {
            return Err(Fault::NoGame);
        }
        return Ok(Outcome::LookAgain);
    };

    let moves = swaps.len();
    let home = cards_home(&replay(window, swaps)?);

    // A whole game brings all m cards home in at most m + 1 moves.
    if home == m {
        if moves > m + 1 {
            return Err(Fault::GameTooLong);
        }
        return Ok(Outcome::WholeGame);
    }

    // A macro has k ≥ 1 moves, brings at least k cards home, and has k ≤ m − 8. No card of the
    // window was home before, unless m is 8, and then the last condition allows no macro.
    if moves == 0 {
        return Err(Fault::EmptyMacro);
    }
    if moves > home {
        return Err(Fault::MacroBringsTooFewHome);
    }
    if moves > m - BASE {
        return Err(Fault::MacroTooLong);
    }
    Ok(Outcome::Macro)
}

/// The cards of a window after `swaps`, if each of those is legal in its turn.
fn replay(window: &[Card], swaps: &[Swap]) -> Result<Vec<Card>, Fault> {
    let mut cards = window.to_vec();
    for &[left, right] in swaps {
        let Some([left_card, between @ .., right_card]) = cards.get(left..=right) else {
            return Err(Fault::NotTwoPlaces);
        };
        let (Some(left_card), Some(right_card)) = (left_card, right_card) else {
            return Err(Fault::MovesUnseenCard);
        };
        let low = left_card.min(right_card);
        let high = left_card.max(right_card);
        let mut seen_between = between.iter().flatten();
        if !seen_between.any(|pivot| [low, pivot, high].is_sorted()) {
            return Err(Fault::NoPivot);
        }
        cards.swap(left, right);
    }
    Ok(cards)
}

fn cards_home(cards: &[Card]) -> usize {
    let places = 0..cards.len();
    places.filter(|&place| cards[place] == Some(place)).count()
}

/// The order pattern of the places looked at so far: some whole cycles, and perhaps part of one.
#[derive(Clone, Default)]
struct Window {
    cards: Vec<Card>,
    path: Option<Path>,
    /// Every misplaced place outside the window lies to the right of this many of its places.
    floor: usize,
}

/// Part of a cycle. From the head on, each place holds the card that belongs at the next. The card
/// at the tail is unseen.
#[derive(Clone, Copy)]
struct Path {
    head: usize,
    tail: usize,
    /// The number of places.
    length: usize,
}

impl Window {
    /// Every window that the next look can give, in a hand that has `m` misplaced cards.
    fn after_one_look(&self, m: usize) -> Vec<Self> {
        let mut windows = Vec::new();

        // The tail may hold the card that belongs at the head, which closes the path. A path of one
        // place cannot close, since its card would be home.
        if let Some(path) = self.path
            && path.length > 1
        {
            let mut closed = self.clone();
            closed.cards[path.tail] = Some(path.head);
            closed.path = None;
            windows.push(closed);
        }

        // Otherwise the look finds a new place, if any is left, in any gap above the floor.
        if self.cards.len() < m {
            for new in self.floor..=self.cards.len() {
                windows.push(self.after_finding(new));
            }
        }
        windows
    }

    /// The window after a look that finds a new place, with `new` of the old places to its left.
    fn after_finding(&self, new: usize) -> Self {
        let renumber = |place: usize| if place < new { place } else { place + 1 };
        let mut cards: Vec<Card> = self.cards.iter().map(|card| card.map(renumber)).collect();
        cards.insert(new, None);

        let Some(mut path) = self.path else {
            // The new place is the lowest misplaced one outside the window, and starts a path.
            let path = Path {
                head: new,
                tail: new,
                length: 1,
            };
            return Self {
                cards,
                path: Some(path),
                floor: new + 1,
            };
        };

        path.head = renumber(path.head);
        path.tail = renumber(path.tail);
        if path.length % 2 == 1 {
            // The card at the tail belongs at the new place, which becomes the tail.
            cards[path.tail] = Some(new);
            path.tail = new;
        } else {
            // The card that belongs at the head lies at the new place, which becomes the head.
            cards[new] = Some(path.head);
            path.head = new;
        }
        path.length += 1;
        Self {
            cards,
            path: Some(path),
            floor: self.floor,
        }
    }
}

/// The cards counted from 1, with `?` for the unseen one, as in `[3 1 ?]`.
impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cards = self.cards.iter().map(|card| match card {
            Some(home) => (home + 1).to_string(),
            None => "?".to_owned(),
        });
        write!(f, "[{}]", cards.join(" "))
    }
}
