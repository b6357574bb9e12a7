//! The same in a set.

use proconio::input;

fn main() {
    input! { n: usize, names: [String; n] }
    println!("{}", std::collections::HashSet::<String>::from_iter(names).len());
}
