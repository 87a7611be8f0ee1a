//! A union-find on patterns, which finds the least of each class.

use std::collections::BTreeMap;

/// Patterns that are known to be equivalent. Each points to a smaller one of its class.
pub(super) struct Equivalences<T> {
    smaller: BTreeMap<T, T>,
}

impl<T> Default for Equivalences<T> {
    fn default() -> Self {
        Self {
            smaller: BTreeMap::new(),
        }
    }
}

impl<T: Ord + Clone> Equivalences<T> {
    /// The least pattern that is known to be equivalent to `pattern`.
    fn least<'a>(&'a self, mut pattern: &'a T) -> &'a T {
        while let Some(smaller) = self.smaller.get(pattern) {
            pattern = smaller;
        }
        pattern
    }

    pub(super) fn join(&mut self, a: &T, b: &T) {
        let a = self.least(a);
        let b = self.least(b);
        if a != b {
            let greater = a.max(b).clone();
            let lesser = a.min(b).clone();
            self.smaller.insert(greater, lesser);
        }
    }

    /// The number of patterns that are not the least of their class.
    pub(super) fn reducible(&self) -> usize {
        self.smaller.len()
    }

    /// From each pattern that is not the least of its class to the one that is.
    pub(super) fn reductions(&self) -> BTreeMap<T, T> {
        let patterns = self.smaller.keys();
        patterns
            .map(|pattern| (pattern.clone(), self.least(pattern).clone()))
            .collect()
    }
}
