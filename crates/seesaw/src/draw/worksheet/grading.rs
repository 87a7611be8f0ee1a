//! Choosing the hands of a graded worksheet. A seed gives the same hands in every release.

use crate::game::deal::{self, Dealer, Dice, Difficulty, Pick};
use crate::game::play::Link;
use crate::{Error, Hand, Job, Result, Rule};

/// A graded sheet stops at this par, so that a game fits beside its neighbour on half a page.
const MAX_PAR: usize = 9;

/// Up to `count` different hands that can be won, from the easiest to the hardest.
pub(super) fn easiest_first(
    cards: usize,
    count: usize,
    rule: &Rule,
    seed: u64,
    job: &Job,
) -> Result<Vec<Hand>> {
    deal::require_playable(cards, rule)?;
    Link::require_hands(count)?;
    if cards <= deal::MAX_VARIATION_CARDS {
        by_rising_par(cards, count, rule, seed, job)
    } else {
        // Only the see-saw rule is played with so many cards.
        by_rising_difficulty(cards, count, seed, job)
    }
}

/// Hands whose par climbs from 1, slowly at first.
fn by_rising_par(
    cards: usize,
    count: usize,
    rule: &Rule,
    seed: u64,
    job: &Job,
) -> Result<Vec<Hand>> {
    let mut unused = deal::hands_by_par(cards, rule, job)?;
    unused.truncate(MAX_PAR + 1);
    let highest_par = unused.len() - 1;
    if highest_par == 0 {
        return Err(Error::Invalid(format!(
            "under {rule}, no unsorted hand of {cards} cards can be won"
        )));
    }

    let mut dice = Dice::new(seed, 0);
    let mut chosen = vec![Vec::new(); unused.len()];
    for position in 0..count {
        let wanted = wanted_par(position, count, highest_par);
        let available = (1..=highest_par).filter(|&par| !unused[par].is_empty());
        let Some(par) = available.min_by_key(|par| par.abs_diff(wanted)) else {
            break;
        };
        let drawn = dice.below(unused[par].len());
        chosen[par].push(unused[par].swap_remove(drawn));
    }
    Ok(chosen.concat())
}

/// The par to aim for at a position on the sheet, counted from 0.
///
/// A fraction t of the way down the sheet, par has climbed t(1 + t)/2 of the way from 1 to the
/// highest. So four hands that climb to par 9 have pars 1, 2, 5 and 9.
fn wanted_par(position: usize, count: usize, highest_par: usize) -> usize {
    let last = (count - 1).max(1);
    1 + (highest_par - 1) * position * (last + position) / (2 * last * last)
}

/// See-saw hands: a third easy, a third medium and a third hard.
fn by_rising_difficulty(cards: usize, count: usize, seed: u64, job: &Job) -> Result<Vec<Hand>> {
    let dealer = Dealer::new(cards, &Rule::seesaw(), job)?;
    let mut deals = Vec::new();
    let mut deal_number = 0;
    while deals.len() < count {
        let third = Difficulty::ALL.len() * deals.len() / count;
        let pick = Pick::Graded(Difficulty::ALL[third]);
        let deal = dealer.deal(pick, seed, deal_number, job)?;
        if !deals.contains(&deal) {
            deals.push(deal);
        }
        deal_number += 1;
    }
    deals.sort_by_key(|deal| (deal.difficulty, deal.par));
    Ok(deals.into_iter().map(|deal| deal.hand).collect())
}
