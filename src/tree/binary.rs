//! The tree itself.

/// A binary tree whose nodes are exactly `0..n`, for `n` below 2³². Keep any values in a `Vec`
/// beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BinaryTree {
    root: Option<usize>,
    /// A quarter the size of two `Option<usize>`s: a large traversal mostly waits for memory.
    children: Vec<[u32; 2]>,
    /// The tree again, in level order: each node, and the slots of its children here. Traversals
    /// read this nearly in sequence, however the nodes are numbered.
    slots: Vec<(u32, [u32; 2])>,
}

const NONE: u32 = u32::MAX;

#[inline]
fn pack(child: Option<usize>) -> u32 {
    child.map_or(NONE, |child| {
        assert!(child < NONE as usize, "child {child} is outside the nodes");
        child as u32
    })
}

#[inline]
fn unpack(index: u32) -> Option<usize> {
    (index != NONE).then_some(index as usize)
}

/// A place where a node can hang.
pub(super) enum Link {
    Root,
    LeftOf(usize),
    RightOf(usize),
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
        let packed = children.into_iter().map(|(l, r)| [pack(l), pack(r)]);
        let mut tree = Self::unlinked(0);
        tree.children.extend(packed);
        let n = tree.node_count();
        let mut has_parent = vec![false; n];
        for child in tree.children.iter().flatten().copied().filter_map(unpack) {
            assert!(child < n, "child {child} is outside the nodes 0..{n}");
            assert!(!has_parent[child], "node {child} is a child twice");
            has_parent[child] = true;
        }
        tree.root = (0..n).find(|&node| !has_parent[node]);
        tree.lay_out();
        assert!(
            tree.slots.len() == n,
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
        unpack(self.children[node][0])
    }

    /// The right child of `node`. Panics outside `0..n`. O(1).
    #[inline]
    pub fn right(&self, node: usize) -> Option<usize> {
        unpack(self.children[node][1])
    }

    /// The node in a slot, and the slots of its children. The root is in slot 0.
    #[inline]
    pub(super) fn slot(&self, slot: usize) -> (usize, [Option<usize>; 2]) {
        let (node, [left, right]) = self.slots[slot];
        (node as usize, [unpack(left), unpack(right)])
    }

    /// Fills the slots, once every node is attached.
    pub(super) fn lay_out(&mut self) {
        self.slots
            .extend(self.root.map(|root| (root as u32, [NONE; 2])));
        let mut slot = 0;
        while let Some(&(node, _)) = self.slots.get(slot) {
            for (side, &child) in self.children[node as usize].iter().enumerate() {
                if child != NONE {
                    self.slots[slot].1[side] = self.slots.len() as u32;
                    self.slots.push((child, [NONE; 2]));
                }
            }
            slot += 1;
        }
    }

    /// `n` nodes that are yet to be attached.
    pub(super) fn unlinked(n: usize) -> Self {
        assert!(n <= NONE as usize, "a tree holds at most {NONE} nodes");
        let children = vec![[NONE; 2]; n];
        Self {
            root: None,
            slots: Vec::with_capacity(n),
            children,
        }
    }

    #[inline]
    pub(super) fn attach(&mut self, link: Link, node: usize) {
        match link {
            Link::Root => self.root = Some(node),
            Link::LeftOf(parent) => self.children[parent][0] = node as u32,
            Link::RightOf(parent) => self.children[parent][1] = node as u32,
        }
    }
}
