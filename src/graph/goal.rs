//! The textbook's stack search from a start to a goal.

use super::Graph;

/// The result of [`Graph::find_goal`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoalSearch {
    /// The vertices in visiting order, each once: the start first, and the goal last if found.
    pub visited: Vec<usize>,
    /// Whether the goal can be reached from the start.
    pub found: bool,
}

impl<W> Graph<W> {
    /// Searches from `start` with a stack, and stops as soon as `goal` is a neighbour. O(n + m).
    ///
    /// A visit pushes all of a vertex's neighbours, so the *last* is visited next, where
    /// [`dfs`](Self::dfs) takes the first. A vertex already visited is skipped when popped.
    ///
    /// # Panics
    ///
    /// If `start` or `goal` is outside `0..n`.
    ///
    /// ```
    /// let graph = algo::graph::Graph::directed(4, &[(0, 1), (0, 2), (1, 3)]);
    /// let search = graph.find_goal(0, 3);
    /// assert!(search.found);
    /// assert_eq!(search.visited, [0, 2, 1, 3]);
    /// ```
    #[track_caller]
    pub fn find_goal(&self, start: usize, goal: usize) -> GoalSearch {
        let n = self.vertex_count();
        assert!(
            start < n && goal < n,
            "start {start} and goal {goal} must be among the vertices 0..{n}"
        );
        let mut seen = vec![false; n];
        let mut visited = Vec::new();
        let mut stack = vec![start];
        while let Some(vertex) = stack.pop() {
            if std::mem::replace(&mut seen[vertex], true) {
                continue;
            }
            visited.push(vertex);
            if vertex == goal {
                break;
            }
            let neighbours = self.neighbours(vertex);
            if neighbours.contains(&goal) {
                stack.push(goal);
            } else {
                stack.extend(neighbours);
            }
        }
        #[cfg(feature = "trace")]
        crate::observe::walks::goal_search(self, &visited);
        let found = seen[goal];
        GoalSearch { visited, found }
    }
}
