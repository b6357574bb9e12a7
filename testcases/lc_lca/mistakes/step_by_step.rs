//! If the tree is one long chain, how many steps does one query take, and how many queries are
//! there?

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, q: usize, parents: [usize; n - 1], pairs: [(usize, usize); q] }
    let meet = |&(mut u, mut v): &(usize, usize)| {
        while u != v {
            (u, v) = (u.min(v), parents[u.max(v) - 1]);
        }
        u
    };
    println!("{}", pairs.iter().map(meet).join("\n"));
}
