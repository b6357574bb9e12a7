//! Where do you split a subtree in which no key is larger than the root?

use itertools::Itertools;
use proconio::input;

fn walk(keys: &[u32], postorder: &mut Vec<u32>) {
    let Some((&root, rest)) = keys.split_first() else {
        return;
    };
    let left = rest.iter().position(|&key| key > root).unwrap_or(0);
    walk(&rest[..left], postorder);
    walk(&rest[left..], postorder);
    postorder.push(root);
}

fn main() {
    let mut keys = Vec::new();
    while !proconio::is_stdin_empty() {
        input! { key: u32 }
        keys.push(key);
    }
    let mut postorder = Vec::new();
    walk(&keys, &mut postorder);
    println!("{}", postorder.iter().join("\n"));
}
