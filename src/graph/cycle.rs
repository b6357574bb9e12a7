//! Finding one cycle.

use super::Graph;

/// A cycle that repeats no vertex and no edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// Its vertices, in order.
    pub vertices: Vec<usize>,
    /// Edge ids: `edges[i]` leads from `vertices[i]` to the next vertex, wrapping around.
    pub edges: Vec<usize>,
}

impl<W: Copy> Graph<W> {
    /// A cycle of a directed or undirected graph, if it has one. O(n + m).
    ///
    /// A loop is a cycle, and so are two undirected edges between the same vertices.
    ///
    /// ```
    /// use algo::graph::Graph;
    ///
    /// let edges = [(0, 1), (0, 2), (1, 2)];
    /// assert_eq!(Graph::directed(3, &edges).find_cycle(), None);
    /// assert_eq!(Graph::undirected(3, &edges).find_cycle().unwrap().edges, [0, 2, 1]);
    /// ```
    pub fn find_cycle(&self) -> Option<Cycle> {
        // Each vertex's place on the depth-first path, where it stays until it is finished.
        let mut depth = vec![None; self.vertex_count()];
        let mut finished = vec![false; self.vertex_count()];
        let (mut path, mut edges) = (Vec::new(), Vec::new());
        for root in 0..self.vertex_count() {
            if !finished[root] {
                depth[root] = Some(0);
                path.push((root, self.edges(root)));
            }
            while let Some((vertex, untried)) = path.last_mut() {
                // Going straight back along an undirected edge makes no cycle.
                let next =
                    untried.find(|edge| !finished[edge.to] && edges.last() != Some(&edge.id));
                let Some(edge) = next else {
                    finished[*vertex] = true;
                    path.pop();
                    edges.pop();
                    continue;
                };
                edges.push(edge.id);
                if let Some(start) = depth[edge.to] {
                    let vertices = path.drain(start..).map(|(vertex, _)| vertex).collect();
                    edges.drain(..start);
                    return Some(Cycle { vertices, edges });
                }
                depth[edge.to] = Some(path.len());
                path.push((edge.to, self.edges(edge.to)));
            }
        }
        None
    }
}
