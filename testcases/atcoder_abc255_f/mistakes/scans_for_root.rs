//! If the tree is one long chain, how many labels do you look at to find all the roots?

use proconio::input;

fn build(preorder: &[usize], inorder: &[usize], children: &mut [[usize; 2]]) -> Option<usize> {
    let Some((&root, rest)) = preorder.split_first() else {
        return Some(0);
    };
    let left = inorder.iter().position(|&v| v == root)?;
    children[root][0] = build(&rest[..left], &inorder[..left], children)?;
    children[root][1] = build(&rest[left..], &inorder[left + 1..], children)?;
    Some(root)
}

fn main() {
    input! { n: usize, preorder: [usize; n], inorder: [usize; n] }
    let mut children = vec![[0; 2]; n + 1];
    match build(&preorder, &inorder, &mut children) {
        Some(1) => children[1..].iter().for_each(|[l, r]| println!("{l} {r}")),
        _ => println!("-1"),
    }
}
