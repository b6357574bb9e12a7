//! How many keys can there be, and has your table a place for the last of them?

use itertools::Itertools;
use proconio::input;

fn walk(keys: &[u32], postorder: &mut Vec<u32>) {
    let Some((&root, rest)) = keys.split_first() else {
        return;
    };
    let left = rest.partition_point(|&key| key < root);
    walk(&rest[..left], postorder);
    walk(&rest[left..], postorder);
    postorder.push(root);
}

fn main() {
    let (mut keys, mut n) = ([0; 10_000], 0);
    while !proconio::is_stdin_empty() {
        input! { key: u32 }
        n += 1;
        keys[n] = key;
    }
    let mut postorder = Vec::new();
    walk(&keys[1..=n], &mut postorder);
    println!("{}", postorder.iter().join("\n"));
}
