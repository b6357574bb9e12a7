//! If the tree is one long chain, how many labels do all the open calls hold at once?

use itertools::Itertools;
use proconio::input;

fn walk(postorder: Vec<usize>, start: usize, place: &[usize], preorder: &mut Vec<usize>) {
    let Some((&root, rest)) = postorder.split_last() else {
        return;
    };
    let left = place[root] - start;
    preorder.push(root);
    walk(rest[..left].to_vec(), start, place, preorder);
    walk(rest[left..].to_vec(), start + left + 1, place, preorder);
}

fn main() {
    input! { n: usize, inorder: [usize; n], postorder: [usize; n] }
    let mut place = vec![0; n + 1];
    for (at, &v) in inorder.iter().enumerate() {
        place[v] = at;
    }
    let mut preorder = Vec::new();
    walk(postorder, 0, &place, &mut preorder);
    println!("{}", preorder.iter().join(" "));
}
