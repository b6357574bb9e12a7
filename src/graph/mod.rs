//! Graphs on the vertices `0..n`, and searches over them.
//!
//! Costs are stated for `n` vertices and `m` edges.
//!
//! ```
//! use algo::graph::Graph;
//! use proconio::{input, marker::Usize1, source::once::OnceSource};
//!
//! input! {
//!     from OnceSource::from("4 3  1 3  1 2  2 4"),
//!     n: usize,
//!     m: usize,
//!     edges: [(Usize1, Usize1); m],
//! }
//! let graph = Graph::undirected(n, &edges).sorted();
//! assert!(graph.dfs([0]).preorder().eq([0, 1, 3, 2]));
//! assert_eq!(graph.bfs([0]).distance(3), Some(2));
//! ```

mod adjacency;
mod ancestors;
mod breadth_first;
mod components;
mod cycle;
mod depth_first;
mod diameter;
mod dijkstra;
mod goal;

pub use adjacency::{Edge, Graph};
pub use ancestors::Ancestors;
pub use breadth_first::{bfs, Bfs};
pub use cycle::Cycle;
pub use depth_first::{Dfs, Event};
pub use dijkstra::ShortestPaths;
pub use goal::GoalSearch;
