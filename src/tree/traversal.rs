//! The four orders, which differ only in where a node and its subtrees join the agenda.

use std::collections::VecDeque;

use super::BinaryTree;

#[derive(Clone, Copy, Debug)]
enum Order {
    Pre,
    In,
    Post,
    Level,
}

#[cfg(feature = "trace")]
impl Order {
    fn name(self) -> &'static str {
        ["preorder", "inorder", "postorder", "level order"][self as usize]
    }
}

#[derive(Clone, Copy, Debug)]
enum Task {
    /// Traverse the subtree whose root is in this slot.
    Expand(usize),
    /// Yield this node.
    Visit(usize),
}

/// The nodes of a [`BinaryTree`] in one of its four orders. O(n) time in all.
///
/// Memory, all on the heap, is O(height), or O(width) for level order.
#[derive(Clone, Debug)]
#[must_use = "a traversal runs only as it is read"]
pub struct Traversal<'a> {
    tree: &'a BinaryTree,
    order: Order,
    /// Work is taken from the front.
    agenda: VecDeque<Task>,
    #[cfg(feature = "trace")]
    watch: crate::observe::walks::Watch,
}

impl BinaryTree {
    /// Each node, then its left subtree, then its right. O(n); see the [example](super).
    pub fn preorder(&self) -> Traversal<'_> {
        self.traverse(Order::Pre)
    }

    /// The left subtree, then the node, then the right subtree. O(n); see the [example](super).
    pub fn inorder(&self) -> Traversal<'_> {
        self.traverse(Order::In)
    }

    /// The left subtree, then the right, then the node. O(n); see the [example](super).
    pub fn postorder(&self) -> Traversal<'_> {
        self.traverse(Order::Post)
    }

    /// Level by level from the root, each from left to right. O(n); see the [example](super).
    pub fn level_order(&self) -> Traversal<'_> {
        self.traverse(Order::Level)
    }

    fn traverse(&self, order: Order) -> Traversal<'_> {
        Traversal {
            tree: self,
            order,
            agenda: self.root().into_iter().map(|_| Task::Expand(0)).collect(),
            #[cfg(feature = "trace")]
            watch: crate::observe::walks::tree(order.name(), self),
        }
    }
}

impl Traversal<'_> {
    /// Puts a subtree ahead of all other work, as a recursive call would.
    #[inline]
    fn expand_first(&mut self, subtree: Option<usize>) {
        if let Some(slot) = subtree {
            self.agenda.push_front(Task::Expand(slot));
        }
    }

    #[inline]
    fn visit(&mut self, node: usize) -> Option<usize> {
        #[cfg(feature = "trace")]
        self.watch.visit(node, None);
        Some(node)
    }
}

impl Iterator for Traversal<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        loop {
            let (node, [left, right]) = match self.agenda.pop_front()? {
                Task::Visit(node) => return self.visit(node),
                Task::Expand(slot) => self.tree.slot(slot),
            };
            // The front of the agenda is a stack, so the depth-first arms read from the bottom up.
            match self.order {
                Order::Pre => {
                    self.expand_first(right);
                    self.expand_first(left);
                    return self.visit(node);
                }
                Order::In => {
                    self.expand_first(right);
                    self.agenda.push_front(Task::Visit(node));
                    self.expand_first(left);
                }
                Order::Post => {
                    self.agenda.push_front(Task::Visit(node));
                    self.expand_first(right);
                    self.expand_first(left);
                }
                Order::Level => {
                    for slot in [left, right].into_iter().flatten() {
                        self.agenda.push_back(Task::Expand(slot));
                    }
                    return self.visit(node);
                }
            }
        }
    }
}
