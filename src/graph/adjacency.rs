//! Adjacency lists, packed end to end.

/// A fixed graph on the vertices `0..n`, with a weight `W` on each edge or none.
///
/// Neighbours keep the order of the input, unless the graph is [`sorted`](Self::sorted). Loops
/// and repeated edges are kept. An undirected edge is listed at both ends, so a loop shows twice.
///
/// # Panics
///
/// Every function here panics on a vertex outside `0..n`.
#[derive(Clone, Debug)]
pub struct Graph<W = ()> {
    /// Vertex `v` owns the slots `starts[v]..starts[v + 1]` of `targets` and `ids`.
    starts: Vec<usize>,
    targets: Vec<usize>,
    ids: Vec<usize>,
    /// Indexed by edge id.
    weights: Vec<W>,
}

/// An edge, as seen from the vertex that it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge<W = ()> {
    /// The other end.
    pub to: usize,
    /// The edge's position in the input, the same from both ends.
    pub id: usize,
    /// Its weight.
    pub weight: W,
}

impl Graph {
    /// A graph of one-way edges `(from, to)`. O(n + m).
    ///
    /// ```
    /// let graph = algo::graph::Graph::directed(3, &[(0, 2), (1, 0), (0, 1)]);
    /// assert_eq!(graph.neighbours(0), [2, 1]);
    /// ```
    #[track_caller]
    pub fn directed(n: usize, edges: &[(usize, usize)]) -> Self {
        Self::build(n, edges.iter().map(|&(from, to)| (from, to, ())), false)
    }

    /// A graph of two-way edges. O(n + m).
    ///
    /// ```
    /// let graph = algo::graph::Graph::undirected(3, &[(0, 2), (1, 0)]);
    /// assert_eq!(graph.neighbours(0), [2, 1]);
    /// ```
    #[track_caller]
    pub fn undirected(n: usize, edges: &[(usize, usize)]) -> Self {
        Self::build(n, edges.iter().map(|&(from, to)| (from, to, ())), true)
    }
}

impl<W: Copy> Graph<W> {
    /// A graph of one-way edges `(from, to, weight)`. O(n + m).
    ///
    /// ```
    /// let graph = algo::graph::Graph::directed_weighted(2, &[(0, 1, 5), (0, 1, 7), (1, 0, 9)]);
    /// assert_eq!(graph.edges(0).map(|edge| edge.weight).sum::<u64>(), 12);
    /// ```
    #[track_caller]
    pub fn directed_weighted(n: usize, edges: &[(usize, usize, W)]) -> Self {
        Self::build(n, edges.iter().copied(), false)
    }

    /// A graph of two-way edges `(one end, other end, weight)`. O(n + m).
    ///
    /// ```
    /// use algo::graph::{Edge, Graph};
    ///
    /// let graph = Graph::undirected_weighted(2, &[(0, 1, 5)]);
    /// assert!(graph.edges(1).eq([Edge { to: 0, id: 0, weight: 5 }]));
    /// ```
    #[track_caller]
    pub fn undirected_weighted(n: usize, edges: &[(usize, usize, W)]) -> Self {
        Self::build(n, edges.iter().copied(), true)
    }

    /// The edges that leave `vertex`, in the order of its neighbours. O(1) for each.
    pub fn edges(&self, vertex: usize) -> impl Iterator<Item = Edge<W>> + '_ {
        (self.starts[vertex]..self.starts[vertex + 1]).map(|slot| Edge {
            to: self.targets[slot],
            id: self.ids[slot],
            weight: self.weights[self.ids[slot]],
        })
    }

    /// A counting sort of the edges by the vertex that they leave.
    #[track_caller]
    fn build(
        n: usize,
        edges: impl Iterator<Item = (usize, usize, W)> + Clone,
        both_ways: bool,
    ) -> Self {
        let mut starts = vec![0; n + 1];
        for (from, to, _) in edges.clone() {
            assert!(
                from < n && to < n,
                "edge ({from}, {to}) leaves the vertices 0..{n}; if the input counts from 1, read it with Usize1"
            );
            starts[from + 1] += 1;
            starts[to + 1] += usize::from(both_ways);
        }
        for vertex in 0..n {
            starts[vertex + 1] += starts[vertex];
        }
        let mut next_slot = starts.clone();
        let mut targets = vec![0; starts[n]];
        let mut ids = vec![0; starts[n]];
        let mut add = |from: usize, to, id| {
            targets[next_slot[from]] = to;
            ids[next_slot[from]] = id;
            next_slot[from] += 1;
        };
        let mut weights = Vec::new();
        for (id, (from, to, weight)) in edges.enumerate() {
            add(from, to, id);
            if both_ways {
                add(to, from, id);
            }
            weights.push(weight);
        }
        Self {
            starts,
            targets,
            ids,
            weights,
        }
    }
}

impl<W> Graph<W> {
    /// The number of vertices. O(1).
    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of edges given, so an undirected edge counts once. O(1).
    pub fn edge_count(&self) -> usize {
        self.weights.len()
    }

    /// The far ends of the edges that leave `vertex`. O(1).
    pub fn neighbours(&self, vertex: usize) -> &[usize] {
        &self.targets[self.starts[vertex]..self.starts[vertex + 1]]
    }

    /// The same graph with the smallest neighbour first; repeated edges keep their order.
    /// O(n + m log m).
    ///
    /// ```
    /// let graph = algo::graph::Graph::directed(3, &[(0, 2), (0, 1)]).sorted();
    /// assert_eq!(graph.neighbours(0), [1, 2]);
    /// ```
    #[must_use = "this returns the sorted graph"]
    pub fn sorted(mut self) -> Self {
        let mut list = Vec::new();
        for bounds in self.starts.windows(2) {
            let slots = bounds[0]..bounds[1];
            let entry = |slot| (self.targets[slot], self.ids[slot]);
            list.extend(slots.clone().map(entry));
            list.sort_unstable();
            for (slot, entry) in slots.zip(list.drain(..)) {
                (self.targets[slot], self.ids[slot]) = entry;
            }
        }
        self
    }
}
