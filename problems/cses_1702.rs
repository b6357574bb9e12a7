//! Tree Traversals. Given the preorder and inorder of a binary tree on the labels 1 to n ≤ 100,000,
//! print its postorder.
//!
//! Idea: a preorder starts with the root, and the root splits the inorder into the two subtrees.
//! A table of positions finds each split at once; scanning for it would take O(n²) on a chain.
//!
//! Cost: O(n) time and memory.

use itertools::Itertools;
use proconio::{input, marker::Usize1};

/// The recursion can go 100,000 deep, which a default stack may not hold.
const STACK_BYTES: usize = 64 << 20;

/// Adds the postorder of the subtree that has this `preorder`, and begins at `start` in the inorder.
fn walk(preorder: &[usize], start: usize, places: &[usize], postorder: &mut Vec<usize>) {
    if let Some((&root, rest)) = preorder.split_first() {
        let (left, right) = rest.split_at(places[root] - start);
        walk(left, start, places, postorder);
        walk(right, places[root] + 1, places, postorder);
        postorder.push(root + 1);
    }
}

fn main() {
    input! { n: usize, preorder: [Usize1; n], inorder: [Usize1; n] }
    let mut places = vec![0; n];
    for (place, &node) in inorder.iter().enumerate() {
        places[node] = place;
    }
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    let solve = move || {
        let mut postorder = Vec::new();
        walk(&preorder, 0, &places, &mut postorder);
        println!("{}", postorder.iter().join(" "));
    };
    thread.spawn(solve).unwrap().join().unwrap();
}

// The short way, which testcases/cses_1702/short.rs has in full:
//
//     BinaryTree::from_preorder_inorder(&preorder, &inorder)
