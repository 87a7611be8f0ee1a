//! The daily deal, with the link that shares it.

use seesaw_swap::game::deal::{self, Date, Deal};
use seesaw_swap::game::play::Link;
use seesaw_swap::{Job, Result};
use serde::Serialize;

/// One day's deal.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DailyDeal {
    #[serde(flatten)]
    deal: Deal,
    /// The part of the page's address after `#` that opens it.
    link: String,
}

pub(crate) fn daily(date: Date, job: &Job) -> Result<DailyDeal> {
    let deal = deal::daily(date, job)?;
    let link = Link::to_daily(date, &deal).to_string();
    Ok(DailyDeal { deal, link })
}
