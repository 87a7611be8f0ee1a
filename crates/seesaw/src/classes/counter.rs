//! Choosing a method for each term, and keeping what the next term can use.

use num_bigint::BigUint;

use super::clusters::Clusters;
use super::effort::Effort;
use super::induction::Tower;
use super::level::{Level, Step, keeps_first_card};
use super::sweep::Sweep;
use super::{Count, Method, Quantity, Request, search};
use crate::job::Checkpoint;
use crate::rule::{Setting, Symmetry};
use crate::{Error, Hand, Result, Rule};

/// Up to this many cards every method is quick.
const FEW_CARDS: usize = 8;

/// Beside the cluster method, a search gives the sizes of the two classes while they fit in this.
const SIDE_SEARCH_BYTES: u64 = 20_000_000;

/// Counts the terms of a request, in rising order.
pub(super) struct Counter<'a> {
    request: &'a Request,
    checkpoint: Option<&'a Checkpoint>,
    effort: Effort<'a>,
    tower: Option<Tower>,
    /// Whether the tower may still change to [`Method::Ends`].
    may_switch: bool,
    /// Why the tower can go no further, once that is known.
    refusal: Option<Error>,
    clusters: Option<Clusters>,
    /// Whether the sorted and the reversed hand's classes have outgrown the side search. They never shrink.
    outgrown: [bool; 2],
    /// Whether the one class that is wanted is small enough to be searched, once that is known.
    small_class: Option<bool>,
}

impl<'a> Counter<'a> {
    pub(super) fn new(
        request: &'a Request,
        checkpoint: Option<&'a Checkpoint>,
        effort: Effort<'a>,
    ) -> Self {
        Self {
            request,
            checkpoint,
            effort,
            tower: None,
            may_switch: request.method.is_none(),
            refusal: None,
            clusters: None,
            outgrown: [false; 2],
            small_class: None,
        }
    }

    pub(super) fn count(&mut self, n: usize) -> Result<Count> {
        self.effort.check()?;
        if let Some(method) = self.request.method {
            return self.by(method, n);
        }
        let Request {
            quantity, sizes, ..
        } = *self.request;
        let usual = match self.request.rule.setting() {
            Setting::DoublyAdjacent if !sizes && !quantity.is_one_class() => Method::Clusters,
            Setting::DoublyAdjacent | Setting::Dashed => Method::Sweep,
            _ => Method::Induction,
        };
        let (first, second) = match usual {
            Method::Clusters => (usual, Method::Sweep),
            _ if sizes || !quantity.is_one_class() || n <= FEW_CARDS => return self.by(usual, n),
            _ if self.wants_a_small_class()? => (Method::Search, usual),
            _ => (usual, Method::Search),
        };
        match self.by(first, n) {
            Err(error @ (Error::Memory { .. } | Error::Limit(_))) => {
                (self.tower, self.refusal) = (None, None);
                self.by(second, n).map_err(|later| match later {
                    Error::Memory { .. } | Error::Limit(_) => error,
                    stopped => stopped,
                })
            }
            result => result,
        }
    }

    fn by(&mut self, method: Method, n: usize) -> Result<Count> {
        let Request {
            rule,
            sizes,
            quantity,
            ..
        } = self.request;
        match method {
            Method::Search => {
                let size = Some(self.search(*quantity, n, self.effort)?);
                let blank = Count::blank(n, rule, method);
                Ok(match quantity {
                    Quantity::Identity => Count {
                        identity: size,
                        ..blank
                    },
                    _ => Count {
                        reversed: size,
                        ..blank
                    },
                })
            }
            Method::Clusters => self.by_clusters(n),
            _ if n == 0 => Ok(Level::ground().count(rule, method, *sizes)),
            Method::Sweep if *sizes => Ok(Sweep::new(rule, n)
                .level(self.effort)?
                .count(rule, method, true)),
            Method::Sweep => Ok(Sweep::new(rule, n)
                .tally(self.effort)?
                .count(n, rule, method)),
            Method::Induction | Method::Ends => {
                let mut tower = self
                    .tower
                    .take()
                    .unwrap_or_else(|| Tower::new(best_image(rule), method));
                let mut result = self.by_induction(&mut tower, n);
                if matches!(result, Err(Error::Memory { .. })) && tower.method() != method {
                    // From the front is slower here, but it takes half the memory.
                    tower.restart(method);
                    self.refusal = None;
                    result = self.by_induction(&mut tower, n);
                }
                self.tower = Some(tower);
                result
            }
        }
    }

    fn by_induction(&mut self, tower: &mut Tower, n: usize) -> Result<Count> {
        let (
            Request {
                rule, sizes, cards, ..
            },
            effort,
        ) = (self.request, self.effort);
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        }
        loop {
            if self.may_switch && tower.is_better_from_the_ends() {
                self.may_switch = false;
                tower.restart(Method::Ends);
            }
            if tower.top().n + 1 == n {
                break;
            }
            tower.grow(self.checkpoint, effort)?;
            tower.shed();
        }
        if *sizes || n < *cards.end() {
            match tower.grow(self.checkpoint, effort) {
                Ok(()) => {
                    tower.shed();
                    return Ok(tower.top().count(rule, tower.method(), *sizes));
                }
                // A tally may fit where a level does not.
                Err(Error::Memory { .. }) if !sizes => {}
                Err(error) => return Err(error),
            }
        }
        let tally = tower.tally(effort)?;
        self.refusal = Some(tower.refusal_after(tally.classes, effort));
        Ok(tally.count(n, rule, tower.method()))
    }

    fn by_clusters(&mut self, n: usize) -> Result<Count> {
        let Request { rule, cards, .. } = self.request;
        let clusters = match &mut self.clusters {
            Some(clusters) => clusters,
            none => none.insert(Clusters::new(rule, *cards.end(), self.effort)?),
        };
        let (classes, singletons) = clusters.count(n, self.effort)?;
        let (identity, reversed) = (
            self.side_search(Quantity::Identity, n)?,
            self.side_search(Quantity::Reversed, n)?,
        );
        let (nontrivial, blank) = (
            Some(&classes - &singletons),
            Count::blank(n, rule, Method::Clusters),
        );
        Ok(Count {
            classes: Some(classes),
            nontrivial,
            singletons: Some(singletons),
            identity,
            reversed,
            ..blank
        })
    }

    /// The size of the sorted or the reversed hand's class.
    fn search(&self, quantity: Quantity, n: usize, effort: Effort) -> Result<BigUint> {
        let hand = if quantity == Quantity::Identity {
            Hand::sorted(n)
        } else {
            Hand::reversed(n)
        };
        Ok(search::reach(&hand, &self.request.rule, effort)?
            .len()
            .into())
    }

    /// The same, if it is small.
    fn side_search(&mut self, quantity: Quantity, n: usize) -> Result<Option<BigUint>> {
        let which = usize::from(quantity == Quantity::Reversed);
        if !self.outgrown[which] {
            match self.search(quantity, n, self.effort.within(SIDE_SEARCH_BYTES)) {
                Err(Error::Memory { .. } | Error::Limit(_)) => self.outgrown[which] = true,
                size => return size.map(Some),
            }
        }
        Ok(None)
    }

    /// Whether, judging by a few cards, the wanted class has far fewer hands than there are classes.
    fn wants_a_small_class(&mut self) -> Result<bool> {
        if self.small_class.is_none() {
            let Request { rule, quantity, .. } = self.request;
            let effort = self.effort.unbounded();
            let few =
                Sweep::new(rule, FEW_CARDS)
                    .tally(effort)?
                    .count(FEW_CARDS, rule, Method::Sweep);
            self.small_class = Some(few.get(*quantity).map(|size| size * 4u32) <= few.classes);
        }
        Ok(self.small_class == Some(true))
    }
}

/// The symmetric rule that suits the induction best. It has all the same figures.
fn best_image(rule: &Rule) -> Rule {
    let images = Symmetry::all()
        .filter(|symmetry| symmetry.keeps_sorted())
        .filter_map(|symmetry| symmetry.of_rule(rule));
    let best = images.min_by_key(|image| {
        (
            image.setting() == Setting::AdjacentValues,
            !keeps_first_card(image),
        )
    });
    best.unwrap_or_else(|| rule.clone())
}
