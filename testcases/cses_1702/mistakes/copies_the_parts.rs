//! If the tree is one long chain, how many labels do all the open calls hold at once?

use itertools::Itertools;
use proconio::input;

fn walk(preorder: Vec<usize>, start: usize, place: &[usize], postorder: &mut Vec<usize>) {
    let Some((&root, rest)) = preorder.split_first() else {
        return;
    };
    let left = place[root] - start;
    walk(rest[..left].to_vec(), start, place, postorder);
    walk(rest[left..].to_vec(), start + left + 1, place, postorder);
    postorder.push(root);
}

fn main() {
    input! { n: usize, preorder: [usize; n], inorder: [usize; n] }
    let mut place = vec![0; n + 1];
    for (at, &v) in inorder.iter().enumerate() {
        place[v] = at;
    }
    let mut postorder = Vec::new();
    walk(preorder, 0, &place, &mut postorder);
    println!("{}", postorder.iter().join(" "));
}
