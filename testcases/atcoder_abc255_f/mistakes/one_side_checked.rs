//! In how many ways can a root's place in the inorder disagree with the part that you are building?

use proconio::input;

fn build(
    preorder: &[usize],
    start: usize,
    place: &[usize],
    children: &mut [[usize; 2]],
) -> Option<usize> {
    let Some((&root, rest)) = preorder.split_first() else {
        return Some(0);
    };
    let left = place[root].checked_sub(start)?;
    children[root][0] = build(&rest[..left], start, place, children)?;
    children[root][1] = build(&rest[left..], start + left + 1, place, children)?;
    Some(root)
}

fn main() {
    input! { n: usize, preorder: [usize; n], inorder: [usize; n] }
    let mut place = vec![0; n + 1];
    for (at, &v) in inorder.iter().enumerate() {
        place[v] = at;
    }
    let mut children = vec![[0; 2]; n + 1];
    match build(&preorder, 0, &place, &mut children) {
        Some(1) => children[1..].iter().for_each(|[l, r]| println!("{l} {r}")),
        _ => println!("-1"),
    }
}
