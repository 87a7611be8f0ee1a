//! Sets of hands, as nodes that share their endings.

use indexmap::IndexSet;
use num_bigint::BigUint;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

/// The most nodes that a diagram goes on with. That leaves room in 32 bits to finish any step.
const MOST_NODES: usize = 1 << 31;

/// The bytes of a node apart from its children, and of a union that is remembered. They allow for tables
/// that have just doubled, and for the node's size while a set is counted.
const NODE_BYTES: u64 = 130;
const UNION_BYTES: u64 = 40;

/// A set of paths, all of one length. Equal sets have the same node.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Node(u32);

impl Node {
    /// The set of no paths.
    pub(super) const EMPTY: Self = Self(0);
    /// The set of the one path with no labels.
    pub(super) const END: Self = Self(1);

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// For each label, the endings of the paths that begin with it. Labels past the end have none.
pub(super) type Row = SmallVec<[Node; 32]>;

/// Every node that has been made. None is ever freed.
pub(super) struct Sets {
    /// The row of each node but the empty one. No row ends with the empty node.
    rows: IndexSet<Box<[Node]>, FxBuildHasher>,
    unions: FxHashMap<(Node, Node), Node>,
    /// The total length of the rows.
    children: u64,
}

impl Sets {
    pub(super) fn new() -> Self {
        Self {
            rows: IndexSet::from_iter([Box::default()]),
            unions: FxHashMap::default(),
            children: 0,
        }
    }

    /// The number of nodes.
    pub(super) fn len(&self) -> usize {
        self.rows.len() + 1
    }

    pub(super) fn is_full(&self) -> bool {
        self.len() > MOST_NODES
    }

    pub(super) fn bytes(&self) -> u64 {
        NODE_BYTES * self.len() as u64
            + size_of::<Node>() as u64 * self.children
            + UNION_BYTES * self.unions.len() as u64
    }

    #[inline]
    pub(super) fn row(&self, node: Node) -> &[Node] {
        match node {
            Node::EMPTY => &[],
            _ => &self.rows[node.index() - 1],
        }
    }

    #[inline]
    pub(super) fn child(&self, node: Node, label: usize) -> Node {
        entry(self.row(node), label)
    }

    /// The endings of the paths that begin with these labels.
    #[inline]
    pub(super) fn after(&self, mut node: Node, labels: &[usize]) -> Node {
        for &label in labels {
            node = self.child(node, label);
        }
        node
    }

    /// The node that has this row.
    pub(super) fn node(&mut self, row: &[Node]) -> Node {
        let Some(last) = row.iter().rposition(|&child| child != Node::EMPTY) else {
            return Node::EMPTY;
        };
        let row = &row[..=last];
        let index = match self.rows.get_index_of(row) {
            Some(index) => index,
            None => {
                self.children += row.len() as u64;
                self.rows.insert_full(row.into()).0
            }
        };
        Node(u32::try_from(index + 1).expect("a full diagram is given up"))
    }

    /// The paths that are `label` and then one of `endings`.
    pub(super) fn prefixed(&mut self, label: usize, endings: Node) -> Node {
        let mut row = Row::new();
        *entry_mut(&mut row, label) = endings;
        self.node(&row)
    }

    #[inline]
    pub(super) fn union(&mut self, a: Node, b: Node) -> Node {
        let (older, newer) = (a.min(b), a.max(b));
        if older == Node::EMPTY || older == newer {
            return newer;
        }
        match self.unions.get(&(older, newer)) {
            Some(&known) => known,
            None => self.new_union(older, newer),
        }
    }

    fn new_union(&mut self, older: Node, newer: Node) -> Node {
        let mut row = Row::new();
        for label in 0..self.row(older).len().max(self.row(newer).len()) {
            row.push(self.union(self.child(older, label), self.child(newer, label)));
        }
        let union = self.node(&row);
        self.unions.insert((older, newer), union);
        union
    }

    /// The number of paths in a set.
    pub(super) fn size(&self, node: Node) -> BigUint {
        let mut sizes = FxHashMap::default();
        sizes.insert(Node::EMPTY, BigUint::ZERO);
        sizes.insert(Node::END, BigUint::from(1u32));
        self.add_size(node, &mut sizes);
        sizes[&node].clone()
    }

    fn add_size(&self, node: Node, sizes: &mut FxHashMap<Node, BigUint>) {
        if sizes.contains_key(&node) {
            return;
        }
        let mut size = BigUint::ZERO;
        for &child in self.row(node) {
            self.add_size(child, sizes);
            size += &sizes[&child];
        }
        sizes.insert(node, size);
    }

    /// The least path of a set that is not empty.
    pub(super) fn first_path(&self, node: Node) -> Vec<usize> {
        let mut path = Vec::new();
        self.finish_path(node, &mut path);
        path
    }

    /// The path of the set `root` that follows `path` in lexicographic order.
    pub(super) fn next_path(&self, root: Node, path: &[usize]) -> Option<Vec<usize>> {
        let mut nodes = vec![root];
        for (place, &label) in path.iter().enumerate() {
            nodes.push(self.child(nodes[place], label));
        }
        for place in (0..path.len()).rev() {
            if let Some(label) = self.first_label_from(nodes[place], path[place] + 1) {
                let mut next = path[..place].to_vec();
                next.push(label);
                self.finish_path(self.child(nodes[place], label), &mut next);
                return Some(next);
            }
        }
        None
    }

    /// Adds to `path` the least of the endings `node`.
    fn finish_path(&self, mut node: Node, path: &mut Vec<usize>) {
        while let Some(label) = self.first_label_from(node, 0) {
            path.push(label);
            node = self.child(node, label);
        }
    }

    fn first_label_from(&self, node: Node, lowest: usize) -> Option<usize> {
        let row = self.row(node);
        (lowest..row.len()).find(|&label| row[label] != Node::EMPTY)
    }
}

#[inline]
pub(super) fn entry(row: &[Node], label: usize) -> Node {
    row.get(label).copied().unwrap_or(Node::EMPTY)
}

/// The entry for `label`, in a row that is first made long enough.
#[inline]
pub(super) fn entry_mut(row: &mut Row, label: usize) -> &mut Node {
    if row.len() <= label {
        row.resize(label + 1, Node::EMPTY);
    }
    &mut row[label]
}
