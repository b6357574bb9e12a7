//! How deep can the tree be, and how far does your array reach at that depth?

use proconio::input;

fn walk(at: usize, tree: &[u32]) {
    if tree[at] != 0 {
        walk(2 * at, tree);
        walk(2 * at + 1, tree);
        println!("{}", tree[at]);
    }
}

fn main() {
    let mut tree = vec![0; 1 << 22];
    while !proconio::is_stdin_empty() {
        input! { key: u32 }
        let mut at = 1;
        while tree[at] != 0 {
            at = 2 * at + usize::from(key > tree[at]);
        }
        tree[at] = key;
    }
    walk(1, &tree);
}
