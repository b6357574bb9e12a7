//! Lowest common ancestors, by heavy paths.
//!
//! Each vertex continues its path into its largest subtree. Any other child's subtree is at most
//! half the size, so a climb to the root changes paths at most log n times.

use super::Graph;

/// A rooted tree, prepared by [`Graph::ancestors`].
///
/// Its methods panic on a vertex outside `0..n`.
#[derive(Clone, Debug)]
pub struct Ancestors {
    depths: Vec<usize>,
    parents: Vec<usize>,
    /// The highest vertex on each vertex's heavy path.
    tops: Vec<usize>,
}

impl<W> Graph<W> {
    /// Hangs a tree from `root`. Its edges are undirected, or lead away from the root. O(n).
    ///
    /// # Panics
    ///
    /// If the graph is not such a tree.
    ///
    /// ```
    /// let tree = algo::graph::Graph::undirected(4, &[(0, 1), (1, 2), (1, 3)]).ancestors(0);
    /// assert_eq!((tree.lowest_common(2, 3), tree.distance(2, 3), tree.depth(3)), (1, 2, 2));
    /// ```
    pub fn ancestors(&self, root: usize) -> Ancestors {
        let n = self.vertex_count();
        let reached = self.bfs([root]);
        assert!(
            reached.order().len() == n && self.edge_count() + 1 == n,
            "the graph is not a tree with the root {root}"
        );
        let parents: Vec<_> = (0..n).map(|v| reached.parent(v).unwrap_or(root)).collect();
        let mut sizes = vec![1; n];
        let mut heaviest = vec![(0, root); n];
        for &vertex in reached.order()[1..].iter().rev() {
            let parent = parents[vertex];
            sizes[parent] += sizes[vertex];
            heaviest[parent] = heaviest[parent].max((sizes[vertex], vertex));
        }
        let (mut depths, mut tops) = (vec![0; n], vec![root; n]);
        for &vertex in &reached.order()[1..] {
            let parent = parents[vertex];
            depths[vertex] = depths[parent] + 1;
            tops[vertex] = if heaviest[parent].1 == vertex {
                tops[parent]
            } else {
                vertex
            };
        }
        Ancestors {
            depths,
            parents,
            tops,
        }
    }
}

impl Ancestors {
    /// The deepest vertex with both `a` and `b` in its subtree, which includes itself. O(log n).
    pub fn lowest_common(&self, mut a: usize, mut b: usize) -> usize {
        while self.tops[a] != self.tops[b] {
            if self.depths[self.tops[a]] < self.depths[self.tops[b]] {
                (a, b) = (b, a);
            }
            a = self.parents[self.tops[a]];
        }
        std::cmp::min_by_key(a, b, |&vertex| self.depths[vertex])
    }

    /// The number of edges between `vertex` and the root. O(1).
    pub fn depth(&self, vertex: usize) -> usize {
        self.depths[vertex]
    }

    /// The number of edges between `a` and `b`. O(log n).
    pub fn distance(&self, a: usize, b: usize) -> usize {
        self.depth(a) + self.depth(b) - 2 * self.depth(self.lowest_common(a, b))
    }
}
