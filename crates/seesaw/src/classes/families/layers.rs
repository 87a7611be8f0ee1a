//! Making the tables of some families, from those of fewer and fewer cards on which they rest.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::account::Account;
use super::family::{Family, Spacing};
use super::table::{Builder, Table};
use crate::classes::openings::Opening;
use crate::{Result, Rule};

/// The bytes of a family in its layer, and of its table apart from the nodes and classes.
pub(super) const FAMILY_BYTES: u64 = 500;

/// Some families of one size. A family's *number* is its place here.
pub(super) type Layer = IndexSet<Family, FxBuildHasher>;

/// The families of 0, 1, 2, … cards that the tables of the last layer need.
pub(super) struct Layers<'a> {
    rule: &'a Rule,
    spacing: Spacing,
    openings: Opening,
    layers: Vec<Layer>,
    with_sizes: bool,
    account: &'a Account<'a>,
}

impl<'a> Layers<'a> {
    /// The layers that end with `top`, whose tables will have sizes if they are wanted.
    pub(super) fn new(
        rule: &'a Rule,
        spacing: Spacing,
        top: Layer,
        with_sizes: bool,
        account: &'a Account<'a>,
    ) -> Result<Self> {
        account.take(FAMILY_BYTES * top.len() as u64)?;
        let n = top[0].cards();
        let mut layers = vec![top];
        for above in 0..n {
            let mut below = Layer::default();
            for family in &layers[above] {
                account.job.check()?;
                for card in family.first_cards() {
                    if below.insert(spacing.rest(family, card)) {
                        account.take(FAMILY_BYTES)?;
                    }
                }
            }
            layers.push(below);
        }
        layers.reverse();
        Ok(Self {
            rule,
            spacing,
            openings: Opening::of(rule),
            layers,
            with_sizes,
            account,
        })
    }

    /// Shows `visit` each family of the last layer, with its number and its table.
    pub(super) fn for_each_table(
        &self,
        visit: impl Fn(usize, &Family, &Table) + Sync,
    ) -> Result<()> {
        let n = self.layers.len() - 1;
        let mut smaller = vec![vec![Table::of_no_cards()]];
        if n == 0 {
            visit(0, &self.layers[0][0], &smaller[0][0]);
            return Ok(());
        }
        self.account.take(smaller[0][0].bytes())?;
        let job = self.account.job;
        for cards in 1..n {
            let mut tables = Vec::new();
            tables.resize_with(self.layers[cards].len(), Table::default);
            let stage = format!("families of {cards}");
            let tasks = tables.iter_mut().enumerate();
            job.spread(n, &stage, tasks.len(), tasks, |(), (number, table)| {
                *table = self.table(number, &smaller)?;
                Ok(())
            })?;
            smaller.push(tables);
            self.free_old_tables(&mut smaller);
        }
        let tasks = 0..self.layers[n].len();
        job.spread(n, "counting", tasks.len(), tasks, |(), number| {
            let table = self.table(number, &smaller)?;
            visit(number, &self.layers[n][number], &table);
            self.account.give_back(table.bytes());
            Ok(())
        })
    }

    /// The table of the family with this number, in the layer that follows the tables `smaller`.
    fn table(&self, number: usize, smaller: &[Vec<Table>]) -> Result<Table> {
        let cards = smaller.len();
        let family = &self.layers[cards][number];
        let mut rests = Vec::new();
        for card in family.first_cards() {
            let rest = self.layers[cards - 1].get_index_of(&self.spacing.rest(family, card));
            rests.push((card, rest.expect("the layer was made so")));
        }
        let builder = Builder {
            rule: self.rule,
            openings: &self.openings,
            smaller,
            with_sizes: self.with_sizes,
            account: self.account,
        };
        builder.build(family, &rests)
    }

    /// Frees what no later layer reads. A move of k cards reads the nodes of k − 1 layers.
    fn free_old_tables(&self, smaller: &mut [Vec<Table>]) {
        for (newer_layers, tables) in smaller.iter_mut().rev().enumerate().skip(1) {
            for table in tables {
                let before = table.bytes();
                table.free_figures();
                if newer_layers >= self.rule.longest_pattern() - 1 {
                    table.free_nodes();
                }
                self.account.give_back(before - table.bytes());
            }
        }
    }
}
