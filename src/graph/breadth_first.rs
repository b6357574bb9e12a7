//! Breadth-first search.

use super::Graph;

const NONE: usize = usize::MAX;

/// What a breadth-first search reached, how far away, and from where.
///
/// Its methods panic on a vertex outside `0..n`.
#[derive(Clone, Debug)]
pub struct Bfs {
    order: Vec<usize>,
    distances: Vec<usize>,
    parents: Vec<usize>,
}

/// Searches breadth first from all `sources` at once, in a graph that is never built: the
/// vertices are `0..n`, and `neighbours` is called once for each one reached. O(n + m).
///
/// # Panics
///
/// If a source or a neighbour is outside `0..n`.
///
/// ```
/// // From 1 to 10, by adding one or doubling.
/// let reached = algo::graph::bfs(11, [1], |x| [x + 1, 2 * x].into_iter().filter(|&y| y <= 10));
/// assert_eq!(reached.path_to(10), Some(vec![1, 2, 4, 5, 10]));
/// ```
pub fn bfs<I: IntoIterator<Item = usize>>(
    n: usize,
    sources: impl IntoIterator<Item = usize>,
    mut neighbours: impl FnMut(usize) -> I,
) -> Bfs {
    #[cfg(feature = "trace")]
    let watch = crate::observe::walks::bfs(n);
    let mut reached = Bfs {
        order: Vec::new(),
        distances: vec![NONE; n],
        parents: vec![NONE; n],
    };
    for source in sources {
        reached.discover(source, NONE, 0);
    }
    // The queue is the part of `order` from `head` on.
    let mut head = 0;
    while let Some(&vertex) = reached.order.get(head) {
        head += 1;
        #[cfg(feature = "trace")]
        watch.visit(vertex, reached.parent(vertex));
        let distance = reached.distances[vertex] + 1;
        for next in neighbours(vertex) {
            reached.discover(next, vertex, distance);
        }
    }
    reached
}

impl<W> Graph<W> {
    /// Searches breadth first from all `sources` at once, ignoring weights. O(n + m).
    ///
    /// # Panics
    ///
    /// If a source is outside `0..n`.
    ///
    /// ```
    /// let path = algo::graph::Graph::undirected(4, &[(0, 1), (1, 2), (2, 3)]);
    /// let reached = path.bfs([0, 3]);
    /// assert_eq!(reached.order(), [0, 3, 1, 2]);
    /// assert_eq!((reached.distance(2), reached.parent(2)), (Some(1), Some(3)));
    /// ```
    pub fn bfs(&self, sources: impl IntoIterator<Item = usize>) -> Bfs {
        #[cfg(feature = "trace")]
        crate::observe::walks::next_bfs_on_graph(self);
        bfs(self.vertex_count(), sources, |vertex| {
            self.neighbours(vertex).iter().copied()
        })
    }
}

impl Bfs {
    /// The vertices reached, each once, in visiting order: the sources first. O(1).
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// The fewest edges from any source to `vertex`, or `None` if it was not reached. O(1).
    #[inline]
    pub fn distance(&self, vertex: usize) -> Option<usize> {
        Some(self.distances[vertex]).filter(|&distance| distance != NONE)
    }

    /// The vertex that discovered `vertex`; `None` for a source or one not reached. O(1).
    #[inline]
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        Some(self.parents[vertex]).filter(|&parent| parent != NONE)
    }

    /// A shortest path from a source to `vertex`, with both ends, if there is one. O(length).
    pub fn path_to(&self, vertex: usize) -> Option<Vec<usize>> {
        self.distance(vertex)?;
        let mut path: Vec<_> = std::iter::successors(Some(vertex), |&at| self.parent(at)).collect();
        path.reverse();
        Some(path)
    }

    #[inline]
    fn discover(&mut self, vertex: usize, parent: usize, distance: usize) {
        if self.distances[vertex] == NONE {
            self.distances[vertex] = distance;
            self.parents[vertex] = parent;
            self.order.push(vertex);
        }
    }
}
