//! How far into the inorder can a label stand, and does that fit in your table?

use itertools::Itertools;
use proconio::input;

fn walk(preorder: &[usize], start: usize, place: &[u16], postorder: &mut Vec<usize>) {
    let Some((&root, rest)) = preorder.split_first() else {
        return;
    };
    let left = place[root] as usize - start;
    walk(&rest[..left], start, place, postorder);
    walk(&rest[left..], start + left + 1, place, postorder);
    postorder.push(root);
}

fn main() {
    input! { n: usize, preorder: [usize; n], inorder: [usize; n] }
    let mut place = vec![0; n + 1];
    for (at, &v) in inorder.iter().enumerate() {
        place[v] = at as u16;
    }
    let mut postorder = Vec::new();
    walk(&preorder, 0, &place, &mut postorder);
    println!("{}", postorder.iter().join(" "));
}
