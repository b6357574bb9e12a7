//! Disjoint sets that can be merged.

/// A partition of `0..n`. Each operation takes amortised O(α(n)), which is all but constant.
///
/// # Panics
///
/// Every method panics on an item outside `0..n`.
///
/// ```
/// let mut sets = algo::union_find::UnionFind::new(3);
/// assert!(sets.merge(0, 2));
/// assert!(sets.same(2, 0) && !sets.same(0, 1));
/// assert_eq!(sets.size(2), 2);
/// ```
#[derive(Clone, Debug)]
pub struct UnionFind {
    /// A leader is its own parent.
    parents: Vec<usize>,
    /// Kept up to date for leaders only.
    sizes: Vec<usize>,
}

impl UnionFind {
    /// Puts each of `0..n` in a set of its own. O(n).
    pub fn new(n: usize) -> Self {
        Self {
            parents: (0..n).collect(),
            sizes: vec![1; n],
        }
    }

    /// The member that stands for the set of `item`, until that set is next merged.
    pub fn leader(&mut self, mut item: usize) -> usize {
        while self.parents[item] != item {
            // Skipping a generation halves the path for the next call.
            self.parents[item] = self.parents[self.parents[item]];
            item = self.parents[item];
        }
        item
    }

    /// Joins the sets of `a` and `b`, and says whether they were apart.
    pub fn merge(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.leader(a), self.leader(b));
        if a != b {
            let (small, large) = if self.sizes[a] < self.sizes[b] {
                (a, b)
            } else {
                (b, a)
            };
            self.parents[small] = large;
            self.sizes[large] += self.sizes[small];
        }
        a != b
    }

    /// Whether `a` and `b` are in one set.
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// The number of items in the set of `item`.
    pub fn size(&mut self, item: usize) -> usize {
        let leader = self.leader(item);
        self.sizes[leader]
    }
}
