//! The longest path in a tree.

use std::ops::Add;

use super::Graph;

impl<W: Copy + Default + Ord + Add<Output = W>> Graph<W> {
    /// The total weight and the vertices of a longest path in an undirected tree. To count edges,
    /// give each the weight 1. O(n).
    ///
    /// # Panics
    ///
    /// If the graph is not an undirected tree, or a weight is negative.
    ///
    /// ```
    /// let tree = algo::graph::Graph::undirected_weighted(4, &[(0, 1, 2), (0, 2, 1), (0, 3, 5)]);
    /// assert_eq!(tree.diameter(), (7, vec![3, 0, 1]));
    /// ```
    pub fn diameter(&self) -> (W, Vec<usize>) {
        let n = self.vertex_count();
        let ends: usize = (0..n).map(|vertex| self.neighbours(vertex).len()).sum();
        assert!(
            self.edge_count() + 1 == n && ends == 2 * (n - 1),
            "the graph is not an undirected tree"
        );
        // The farthest vertex from anywhere is an end of some longest path.
        let (_, path) = self.longest_path_from(0);
        self.longest_path_from(path[path.len() - 1])
    }

    fn longest_path_from(&self, start: usize) -> (W, Vec<usize>) {
        let reached = self.bfs([start]);
        assert!(
            reached.order().len() == self.vertex_count(),
            "the graph is not an undirected tree"
        );
        let mut distances = vec![W::default(); self.vertex_count()];
        let mut farthest = start;
        for &vertex in reached.order() {
            for edge in self
                .edges(vertex)
                .filter(|edge| Some(edge.to) != reached.parent(vertex))
            {
                assert!(
                    edge.weight >= W::default(),
                    "edge {} has a negative weight",
                    edge.id
                );
                distances[edge.to] = distances[vertex] + edge.weight;
            }
            if distances[vertex] > distances[farthest] {
                farthest = vertex;
            }
        }
        let path = reached.path_to(farthest).expect("every vertex was reached");
        (distances[farthest], path)
    }
}
