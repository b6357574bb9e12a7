//! Rebuilding a tree from its inorder and one other order.

use super::binary::{BinaryTree, Link};

impl BinaryTree {
    /// The one tree with this preorder and inorder. O(n).
    ///
    /// `None` if there is no such tree, as when the lists are not both permutations of `0..n`.
    ///
    /// ```
    /// use algo::tree::BinaryTree;
    ///
    /// let tree = BinaryTree::from_preorder_inorder(&[0, 1, 2], &[1, 0, 2]).unwrap();
    /// assert!(tree.postorder().eq([1, 2, 0]));
    /// assert_eq!(BinaryTree::from_preorder_inorder(&[0, 1, 2], &[2, 0, 1]), None);
    /// ```
    pub fn from_preorder_inorder(preorder: &[usize], inorder: &[usize]) -> Option<Self> {
        rebuild(preorder.iter().copied(), inorder, false)
    }

    /// The one tree with this inorder and postorder. O(n).
    ///
    /// `None` if there is no such tree, as when the lists are not both permutations of `0..n`.
    ///
    /// ```
    /// let tree = algo::tree::BinaryTree::from_inorder_postorder(&[1, 0, 2], &[1, 2, 0]).unwrap();
    /// assert!(tree.preorder().eq([0, 1, 2]));
    /// ```
    pub fn from_inorder_postorder(inorder: &[usize], postorder: &[usize]) -> Option<Self> {
        // Backwards, a postorder is a preorder that takes right subtrees first.
        rebuild(postorder.iter().rev().copied(), inorder, true)
    }
}

/// Each subtree is a span of the inorder. The next of `roots` is its root, which must lie in the
/// span and splits it in two. The spans never overlap, so a repeated node fails that test too.
fn rebuild(
    roots: impl ExactSizeIterator<Item = usize>,
    inorder: &[usize],
    right_first: bool,
) -> Option<BinaryTree> {
    let n = inorder.len();
    if roots.len() != n {
        return None;
    }
    let mut position = vec![None; n];
    for (index, &node) in inorder.iter().enumerate() {
        *position.get_mut(node)? = Some(index);
    }
    let mut tree = BinaryTree::unlinked(n);
    let mut pending = vec![(0..n, Link::Root)];
    for node in roots {
        let (span, link) = pending.pop()?;
        let middle = (*position.get(node)?).filter(|index| span.contains(index))?;
        tree.attach(link, node);
        let left = (span.start..middle, Link::LeftOf(node));
        let right = (middle + 1..span.end, Link::RightOf(node));
        let halves = if right_first {
            [left, right]
        } else {
            [right, left]
        };
        pending.extend(halves.into_iter().filter(|(half, _)| !half.is_empty()));
    }
    tree.lay_out();
    Some(tree)
}
