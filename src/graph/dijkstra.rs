//! Shortest paths along weighted edges.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Add;

use super::Graph;

/// What [`Graph::dijkstra`] reached, how far away, and from where.
///
/// Its methods panic on a vertex outside `0..n`.
#[derive(Clone, Debug)]
pub struct ShortestPaths<W> {
    distances: Vec<Option<W>>,
    parents: Vec<Option<usize>>,
}

impl<W: Copy + Default + Ord + Add<Output = W>> Graph<W> {
    /// Dijkstra's algorithm, from all `sources` at once. O(n + m log m).
    ///
    /// Weights are added as `W`, whose default is zero: choose a type that holds the greatest
    /// distance plus one more edge.
    ///
    /// # Panics
    ///
    /// If a source is outside `0..n`, or on reaching a negative weight.
    ///
    /// ```
    /// let graph = algo::graph::Graph::directed_weighted(3, &[(0, 2, 9), (0, 1, 3), (1, 2, 4)]);
    /// let paths = graph.dijkstra([0]);
    /// assert_eq!((paths.distance(2), paths.path_to(2)), (Some(7), Some(vec![0, 1, 2])));
    /// ```
    pub fn dijkstra(&self, sources: impl IntoIterator<Item = usize>) -> ShortestPaths<W> {
        let zero = W::default();
        let mut distances = vec![None; self.vertex_count()];
        let mut parents = vec![None; self.vertex_count()];
        let mut queue = BinaryHeap::new();
        for source in sources {
            if distances[source].replace(zero).is_none() {
                queue.push((Reverse(zero), source));
            }
        }
        #[cfg(feature = "trace")]
        let watch = crate::observe::walks::graph("dijkstra", self);
        while let Some((Reverse(distance), vertex)) = queue.pop() {
            // A shorter path to this vertex has overtaken the entry.
            if distances[vertex] != Some(distance) {
                continue;
            }
            #[cfg(feature = "trace")]
            watch.visit(vertex, parents[vertex]);
            for edge in self.edges(vertex) {
                assert!(
                    edge.weight >= zero,
                    "edge {} has a negative weight",
                    edge.id
                );
                let through = distance + edge.weight;
                if distances[edge.to].map_or(true, |known| through < known) {
                    distances[edge.to] = Some(through);
                    parents[edge.to] = Some(vertex);
                    queue.push((Reverse(through), edge.to));
                }
            }
        }
        ShortestPaths { distances, parents }
    }
}

impl<W: Copy> ShortestPaths<W> {
    /// The least total weight from any source to `vertex`, or `None` if it was not reached. O(1).
    pub fn distance(&self, vertex: usize) -> Option<W> {
        self.distances[vertex]
    }

    /// The vertex before `vertex` on its path; `None` for a source or one not reached. O(1).
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        self.parents[vertex]
    }

    /// A shortest path from a source to `vertex`, with both ends and no vertex twice, if there is
    /// one. O(length).
    pub fn path_to(&self, vertex: usize) -> Option<Vec<usize>> {
        self.distance(vertex)?;
        let mut path: Vec<_> = std::iter::successors(Some(vertex), |&at| self.parent(at)).collect();
        path.reverse();
        Some(path)
    }
}
