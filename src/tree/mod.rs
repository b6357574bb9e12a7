//! Binary trees on the nodes `0..n`: their four traversals, and rebuilding one from two of them.
//!
//! For a tree with any number of children, see [`Graph::dfs`](crate::graph::Graph::dfs) and
//! [`Graph::bfs`](crate::graph::Graph::bfs).
//!
//! ```
//! use algo::tree::BinaryTree;
//!
//! //     0
//! //    / \
//! //   1   2
//! //    \
//! //     3
//! let tree = BinaryTree::new([(Some(1), Some(2)), (None, Some(3)), (None, None), (None, None)]);
//! assert!(tree.preorder().eq([0, 1, 3, 2]));
//! assert!(tree.inorder().eq([1, 3, 0, 2]));
//! assert!(tree.postorder().eq([3, 1, 2, 0]));
//! assert!(tree.level_order().eq([0, 1, 2, 3]));
//! ```

mod binary;
mod rebuild;
mod traversal;

pub use binary::BinaryTree;
pub use traversal::Traversal;
