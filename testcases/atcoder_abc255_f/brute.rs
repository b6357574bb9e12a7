//! Inserts the preorder into a search tree sorted by the inorder, then checks that tree's preorder.

use proconio::input;

fn walk(children: &[[usize; 2]], node: usize) -> Vec<usize> {
    if node == 0 {
        return Vec::new();
    }
    let [left, right] = children[node].map(|child| walk(children, child));
    [vec![node], left, right].concat()
}

fn main() {
    input! { n: usize, preorder: [usize; n], inorder: [usize; n] }
    let key = |node| inorder.iter().position(|&other| other == node);
    let mut children = vec![[0; 2]; n + 1];
    for &node in &preorder[1..] {
        let mut at = preorder[0];
        while at != node {
            let child = &mut children[at][usize::from(key(node) > key(at))];
            if *child == 0 {
                *child = node;
            }
            at = *child;
        }
    }
    if walk(&children, 1) == preorder {
        for [left, right] in &children[1..] {
            println!("{left} {right}");
        }
    } else {
        println!("-1");
    }
}
