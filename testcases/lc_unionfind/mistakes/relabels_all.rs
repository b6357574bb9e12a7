//! How many vertices do you look at for each new edge, and how many edges can there be?

use proconio::input;

fn main() {
    input! { n: usize, queries: [(u8, usize, usize)] }
    let (mut group, mut out) = (Vec::from_iter(0..n), String::new());
    for (kind, u, v) in queries {
        let (a, b) = (group[u], group[v]);
        match kind {
            0 => group
                .iter_mut()
                .filter(|it| **it == a)
                .for_each(|it| *it = b),
            _ => out += if a == b { "1\n" } else { "0\n" },
        }
    }
    print!("{out}");
}
