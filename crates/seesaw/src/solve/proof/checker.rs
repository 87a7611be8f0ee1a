//! The checker of the theorem that every hand of n ≥ 8 cards can be won in n + 1 moves.
//!
//! The claim is that max(m, 8) + 1 moves are enough when m cards are away from home. For m ≤ 8, add cards
//! that are home to make eight, and see that every hand of eight takes at most 9 moves. For greater m,
//! see that there are k ≤ m − 8 moves that bring k cards home, a *macro*, and use induction.
//!
//! To find a macro we look at a few misplaced places, the *window*, and at more until one shows. A move
//! that is legal among some cards is legal in the whole hand, so only the window's order pattern
//! matters. The checker goes through everything that each look can reveal. It asks a *plan* what to play
//! and replays the answer; it trusts neither the plan nor any other part of this library.
//! `docs/proof.md` has the whole argument. Cards and places count from 0 here.

use itertools::Itertools;
use serde::Serialize;

use crate::{Job, Result};

/// In a window, the card that has not been looked at. It may be neither swapped nor used as a pivot.
pub(crate) const UNSEEN: u8 = u8::MAX;

/// The number of cards at which the induction starts.
pub(crate) const BASE: usize = 8;
/// The most swaps in a macro.
pub(crate) const LONGEST_MACRO: usize = 8;
/// This many misplaced cards stand for any greater number too: every macro is then short enough, and the
/// checker lets no window take in so many places.
pub(super) const MANY: usize = BASE + LONGEST_MACRO;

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
    /// The first case that failed, and why. The theorem is proved if no tally has one.
    pub flaw: Option<String>,
}

/// Given a window and the number of misplaced cards, the pairs of places to swap there, if any yet.
///
/// `window[i]` is the place in the window at which the card in its place `i` belongs, or [`UNSEEN`].
pub(super) type Plan<'a> = dyn FnMut(&[u8], usize) -> Option<Vec<(u8, u8)>> + 'a;

/// Checks that `plan` deals with every hand that has `misplaced` cards away from home.
pub(super) fn check(misplaced: usize, plan: &mut Plan<'_>, job: &Job) -> Result<Tally> {
    let m = misplaced.clamp(BASE, MANY);
    let mut tally = Tally {
        misplaced: m,
        ..Tally::default()
    };
    let mut cases: Vec<Window> = match m {
        BASE => (0..m as u8)
            .permutations(m)
            .map(|cards| Window {
                cards,
                ..Window::default()
            })
            .collect(),
        _ => vec![Window::default()],
    };
    while let Some(window) = cases.pop().filter(|_| tally.flaw.is_none()) {
        job.check()?;
        let size = window.cards.len();
        let is_whole = size == m && window.path.is_none();
        tally.widest = tally.widest.max(size);
        let mut fail = |why: &str| tally.flaw = Some(format!("in the window {window}, {why}"));
        match plan(&window.cards, m).map(|swaps| (swaps.len(), replay(&window.cards, &swaps))) {
            _ if size == MANY => fail("there are too many places"),
            None if is_whole => fail("the plan has no game"),
            None => cases.extend(window.after_one_look(size < m)),
            Some((_, None)) => fail("the plan makes an illegal swap"),
            Some((moves, Some(home))) if is_whole && home == m && moves <= m + 1 => {
                tally.whole_games += 1
            }
            Some((moves, Some(home))) if 0 < moves && moves <= home && moves <= m - BASE => {
                tally.macros += 1
            }
            Some(_) => fail("the plan is too long for the cards that it brings home"),
        }
    }
    Ok(tally)
}

/// Plays `swaps` and counts the cards that are then home, or gives `None` if a swap is illegal.
fn replay(window: &[u8], swaps: &[(u8, u8)]) -> Option<usize> {
    let mut cards = window.to_vec();
    for (left, right) in swaps
        .iter()
        .map(|&(left, right)| (usize::from(left), usize::from(right)))
    {
        let [one, between @ .., other] = cards.get(left..=right)? else {
            return None;
        };
        let (low, high) = (*one.min(other), *one.max(other));
        if high == UNSEEN || !between.iter().any(|&pivot| low < pivot && pivot < high) {
            return None;
        }
        cards.swap(left, right);
    }
    Some(
        cards
            .iter()
            .enumerate()
            .filter(|&(place, &card)| usize::from(card) == place)
            .count(),
    )
}

/// The order pattern of the misplaced places looked at so far: some whole cycles, and perhaps part of one.
#[derive(Clone, Default)]
struct Window {
    /// For each place, where its card belongs.
    cards: Vec<u8>,
    path: Option<Path>,
    /// Every misplaced place outside the window lies to the right of this many of its places.
    floor: u8,
}

/// Part of a cycle. Each place from the head on holds the card of the next; the tail's card is unseen.
#[derive(Clone, Copy)]
struct Path {
    head: u8,
    tail: u8,
    forwards: bool,
}

impl Window {
    /// Every window that the next look can give. `more` is whether any misplaced place lies outside.
    fn after_one_look(&self, more: bool) -> Vec<Self> {
        let mut windows = Vec::new();
        // The tail may hold the head's card, unless they are one place, which would then be home.
        if let Some(Path { head, tail, .. }) = self.path.filter(|path| path.head != path.tail) {
            let mut cards = self.cards.clone();
            cards[usize::from(tail)] = head;
            windows.push(Self {
                cards,
                path: None,
                floor: self.floor,
            });
        }
        // Otherwise the look finds a new place, which may lie in any gap above the floor.
        for new in (self.floor..=self.cards.len() as u8).filter(|_| more) {
            let shift = |place: u8| {
                if place != UNSEEN && place >= new {
                    place + 1
                } else {
                    place
                }
            };
            let mut cards: Vec<u8> = self.cards.iter().map(|&card| shift(card)).collect();
            cards.insert(new.into(), UNSEEN);
            let (path, floor) = match self.path {
                // It is the lowest misplaced place outside the window, and starts a path.
                None => (
                    Path {
                        head: new,
                        tail: new,
                        forwards: true,
                    },
                    new + 1,
                ),
                // It is where the tail's card belongs.
                Some(Path {
                    head,
                    tail,
                    forwards: true,
                }) => {
                    cards[usize::from(shift(tail))] = new;
                    (
                        Path {
                            head: shift(head),
                            tail: new,
                            forwards: false,
                        },
                        self.floor,
                    )
                }
                // It is where the head's card lies.
                Some(Path {
                    head,
                    tail,
                    forwards: false,
                }) => {
                    cards[usize::from(new)] = shift(head);
                    (
                        Path {
                            head: new,
                            tail: shift(tail),
                            forwards: true,
                        },
                        self.floor,
                    )
                }
            };
            windows.push(Self {
                cards,
                path: Some(path),
                floor,
            });
        }
        windows
    }
}

/// The cards from 1, with `?` for the unseen one.
impl std::fmt::Display for Window {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let show = |&card: &u8| {
            if card == UNSEEN {
                "?".to_owned()
            } else {
                (card + 1).to_string()
            }
        };
        write!(f, "[{}]", self.cards.iter().map(show).join(" "))
    }
}
