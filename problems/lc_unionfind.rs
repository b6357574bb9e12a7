//! Unionfind. On up to 200,000 vertices, query `0 u v` adds an edge, and `1 u v` asks whether a
//! path joins the two: print 1 or 0.
//!
//! Idea: keep each component as a tree whose root names it. Hanging the smaller tree under the
//! larger, and shortening each path that is climbed, keeps the trees nearly flat.
//!
//! Cost: O(n + q α(n)) time.

use algo::union_find::UnionFind;
use proconio::{fastout, input};

#[fastout]
fn main() {
    input! { n: usize, q: usize, queries: [(u8, usize, usize); q] }
    let mut components = UnionFind::new(n);
    for (kind, u, v) in queries {
        if kind == 0 {
            components.merge(u, v);
        } else {
            println!("{}", u8::from(components.same(u, v)));
        }
    }
}
