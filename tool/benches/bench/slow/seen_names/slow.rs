//! Counts the different names, with `contains` on a `Vec`.

use proconio::input;

fn main() {
    input! { n: usize, names: [String; n] }
    let mut seen = Vec::new();
    for name in names {
        if !seen.contains(&name) { // hot
            seen.push(name);
        }
    }
    println!("{}", seen.len());
}
