//! Strongly connected components, by Kosaraju's two searches.

use super::{Event, Graph};

impl<W> Graph<W> {
    /// The largest groups of vertices that all reach each other. No edge leads to an earlier
    /// group. In an undirected graph, these are the connected components. O(n + m).
    ///
    /// ```
    /// let graph = algo::graph::Graph::directed(3, &[(0, 1), (1, 0), (2, 1)]);
    /// assert_eq!(graph.strong_components(), [vec![2], vec![0, 1]]);
    /// ```
    pub fn strong_components(&self) -> Vec<Vec<usize>> {
        let n = self.vertex_count();
        let finished: Vec<_> = self.dfs(0..n).postorder().collect();
        let reversed: Vec<_> = (0..n)
            .flat_map(|from| self.neighbours(from).iter().map(move |&to| (to, from)))
            .collect();
        // Nothing enters the component of the vertex that finished last, so a search against
        // the edges cannot leave it. The same then holds for what remains.
        let (mut components, mut component) = (Vec::new(), Vec::new());
        for event in Graph::directed(n, &reversed).dfs(finished.into_iter().rev()) {
            match event {
                Event::Discover { vertex, .. } => component.push(vertex),
                Event::Finish { parent: None, .. } => {
                    components.push(std::mem::take(&mut component))
                }
                Event::Finish { .. } => {}
            }
        }
        components
    }
}
