//! What the page is told.

use serde::Serialize;

use super::class::{ClassTable, HandedIn, Pasted};
use super::coach::{Advice, BetOutcomes, GameReview, Grade, ShownHint};
use super::daily::DailyDeal;
use super::explore::{ClassRow, IslandMap, ParCounts};
use super::menu::Menu;
use super::play::GameState;
use super::rules::{Offer, ShownRule};
use super::teach::{IslandsSheet, SortingSheet};
use super::upgrade::{SplitGame, SplitHand};
use crate::draw::qr::Qr;
use crate::explain::journey::Chapter;
use crate::game::bet::Bet;
use crate::game::deal::Deal;
use crate::game::play::Link;

/// The reply to the question of the same name. Its JSON is that of the value inside.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Reply {
    Menu(Menu),
    Deal(Deal),
    Daily(DailyDeal),
    Split(SplitGame),
    Join(String),
    Extend(String),
    Journey(&'static [Chapter]),
    Rule(ShownRule),
    Offers(Vec<Offer>),
    Grade(Grade),
    Link(Link),
    Play(GameState),
    Hint(ShownHint),
    Review(GameReview),
    Advice(Advice),
    Bet(BetOutcomes),
    Odds(Bet),
    Map(IslandMap),
    Pars(ParCounts),
    Classes(Vec<ClassRow>),
    Worksheet(SortingSheet),
    Islands(IslandsSheet),
    HandIn(HandedIn),
    SplitSet(Vec<SplitHand>),
    Slips(Pasted),
    Class(ClassTable),
    Qr(Option<Qr>),
}

/// A reply, or a message for the user that says why there is none.
#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum Response<T> {
    Ok(T),
    Error(String),
}

impl Response<Reply> {
    pub(super) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a reply has no map whose keys JSON cannot hold")
    }
}
