//! Pre-order and In-order. Given two permutations of 1 to n ≤ 200,000, find a binary tree rooted at
//! vertex 1 that has them as preorder and inorder. Print each vertex's children, or −1 if no such
//! tree exists.
//!
//! Idea: each subtree is a span of the inorder, and the preorder names the root that splits it.
//! If that root lies outside the span, the orders contradict each other.
//!
//! Cost: O(n) time and memory.

use itertools::Itertools;
use proconio::{input, marker::Usize1};

/// The recursion can go 200,000 deep, which a default stack may not hold.
const STACK_BYTES: usize = 64 << 20;

/// Links the subtree that has this `preorder`, and begins at `start` in the inorder. Returns the
/// label of its root, 0 if it is empty, or `None` if there is no such subtree.
fn link(
    preorder: &[usize],
    start: usize,
    places: &[usize],
    children: &mut [[usize; 2]],
) -> Option<usize> {
    let Some((&root, rest)) = preorder.split_first() else {
        return Some(0);
    };
    let left_size = places[root].checked_sub(start)?;
    let left = link(rest.get(..left_size)?, start, places, children)?;
    let right = link(&rest[left_size..], places[root] + 1, places, children)?;
    children[root] = [left, right];
    Some(root + 1)
}

fn main() {
    input! { n: usize, preorder: [Usize1; n], inorder: [Usize1; n] }
    let mut places = vec![0; n];
    for (place, &node) in inorder.iter().enumerate() {
        places[node] = place;
    }
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    let solve = move || {
        let mut children = vec![[0; 2]; n];
        if link(&preorder, 0, &places, &mut children) == Some(1) {
            let mut lines = children.iter().map(|[l, r]| format!("{l} {r}"));
            println!("{}", lines.join("\n"));
        } else {
            println!("-1");
        }
    };
    thread.spawn(solve).unwrap().join().unwrap();
}

// The short way, which testcases/atcoder_abc255_f/short.rs has in full:
//
//     BinaryTree::from_preorder_inorder(&preorder, &inorder)
