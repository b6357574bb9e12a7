//! The tree itself.

/// A binary tree whose nodes are exactly `0..n`. Keep any values in a `Vec` beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BinaryTree {
    pub(super) root: Option<usize>,
    pub(super) children: Vec<(Option<usize>, Option<usize>)>,
}

impl BinaryTree {
    /// A tree from the left and right child of each node in turn. The root is the node that is
    /// nobody's child. O(n).
    ///
    /// Where the input counts from 1 and has 0 for no child, convert with `checked_sub(1)`.
    ///
    /// # Panics
    ///
    /// If a child is outside `0..n`, or the links do not form one tree.
    ///
    /// ```
    /// let tree = algo::tree::BinaryTree::new([(None, None), (Some(0), None)]);
    /// assert_eq!(tree.root(), Some(1));
    /// assert_eq!((tree.left(1), tree.right(1)), (Some(0), None));
    /// ```
    #[track_caller]
    pub fn new(children: impl IntoIterator<Item = (Option<usize>, Option<usize>)>) -> Self {
        let children = Vec::from_iter(children);
        let n = children.len();
        let mut has_parent = vec![false; n];
        for &(left, right) in &children {
            for child in [left, right].into_iter().flatten() {
                assert!(child < n, "child {child} is outside the nodes 0..{n}");
                assert!(!has_parent[child], "node {child} is a child twice");
                has_parent[child] = true;
            }
        }
        let root = (0..n).find(|&node| !has_parent[node]);
        let tree = Self { root, children };
        assert!(
            tree.level_order().count() == n,
            "the nodes do not form one tree: there is a cycle or a second root"
        );
        tree
    }

    /// The number of nodes. O(1).
    pub fn node_count(&self) -> usize {
        self.children.len()
    }

    /// The root, or `None` for the tree with no nodes. O(1).
    pub fn root(&self) -> Option<usize> {
        self.root
    }

    /// The left child of `node`. Panics outside `0..n`. O(1).
    #[inline]
    pub fn left(&self, node: usize) -> Option<usize> {
        self.children[node].0
    }

    /// The right child of `node`. Panics outside `0..n`. O(1).
    #[inline]
    pub fn right(&self, node: usize) -> Option<usize> {
        self.children[node].1
    }
}
