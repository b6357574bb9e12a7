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
        }
    }
}

impl Traversal<'_> {
    /// Puts `tasks` ahead of all other work, as a recursive call would.
    #[inline]
    fn do_first(&mut self, tasks: [Option<Task>; 3]) {
        for task in tasks.into_iter().rev().flatten() {
            self.agenda.push_front(task);
        }
    }
}

impl Iterator for Traversal<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        loop {
            let (node, [left, right]) = match self.agenda.pop_front()? {
                Task::Visit(node) => return Some(node),
                Task::Expand(slot) => self.tree.slot(slot),
            };
            let visit = Some(Task::Visit(node));
            let left = left.map(Task::Expand);
            let right = right.map(Task::Expand);
            match self.order {
                Order::Pre => self.do_first([visit, left, right]),
                Order::In => self.do_first([left, visit, right]),
                Order::Post => self.do_first([left, right, visit]),
                Order::Level => {
                    self.agenda.extend(left);
                    self.agenda.extend(right);
                    return Some(node);
                }
            }
        }
    }
}
