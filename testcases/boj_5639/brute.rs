//! Splits the keys after the root into the smaller and the larger, and recurses on both.

use std::io::{read_to_string, stdin};

fn print_postorder(keys: Vec<u32>) {
    if let Some((root, rest)) = keys.split_first() {
        let (left, right) = rest.iter().partition(|&key| key < root);
        print_postorder(left);
        print_postorder(right);
        println!("{root}");
    }
}

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let keys = text.split_whitespace().map(|key| key.parse().unwrap());
    print_postorder(keys.collect());
}
