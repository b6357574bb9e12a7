//! Bugs in loops over test cases and queries.

use super::Planted;
use super::Smallest::{AsLongAs, Exactly};

pub const BUGS: &[Planted] = &[
    // The set keeps the values of earlier test cases, so it takes two cases with different values.
    Planted {
        id: "state_not_reset",
        limits: r#"
            t = "1..=100"
            n = "1..=100"
            a = "1..=10^9""#,
        reads: "input! { t: usize }",
        solution: r#"
            let mut seen = std::collections::HashSet::new();
            for _ in 0..t {
                input! { n: usize, a: [u32; n] }
                seen.extend(a);
                println!("{}", seen.len());
            }"#,
        brute: r#"
            for _ in 0..t {
                input! { n: usize, a: [u32; n] }
                println!("{}", (0..n).filter(|&i| !a[..i].contains(&a[i])).count());
            }"#,
        verdict: "WA",
        smallest: Exactly("2 1 1 1 2"),
    },
    // A vertex is moved without its set. It takes one union to give it a set, one to move it and a
    // question to see that.
    Planted {
        id: "union_without_the_root",
        limits: r#"
            n = "1..=100"
            q = "1..=100"
            queries = ["0..=1", "0..n", "0..n"]"#,
        reads: "input! { n: usize, q: usize, queries: [(u8, usize, usize); q] }",
        solution: r#"
            fn root(parent: &[usize], v: usize) -> usize {
                if parent[v] == v { v } else { root(parent, parent[v]) }
            }
            let mut parent: Vec<_> = (0..n).collect();
            for (kind, u, v) in queries {
                let same = root(&parent, u) == root(&parent, v);
                if kind == 1 { println!("{same}") } else if !same { parent[u] = root(&parent, v) }
            }"#,
        brute: r#"
            let mut set: Vec<_> = (0..n).collect();
            for (kind, u, v) in queries {
                let (from, to) = (set[u], set[v]);
                if kind == 1 { println!("{}", from == to); continue; }
                set = set.iter().map(|&s| if s == from { to } else { s }).collect();
            }"#,
        verdict: "WA",
        smallest: AsLongAs("3 3 0 0 1 0 0 2 1 0 1"),
    },
    // The maximum outlives its element, which takes a push, a pop and a question.
    Planted {
        id: "stale_maximum",
        limits: r#"
            q = "1..=100"
            kind = "1..=3"
            x = "1..=10^9""#,
        reads: "input! { q: usize }",
        solution: r#"
            let (mut stack, mut largest) = (Vec::new(), 0);
            for _ in 0..q {
                input! { kind: u8 }
                match kind {
                    1 => {
                        input! { x: u32 }
                        stack.push(x);
                        largest = largest.max(x);
                    }
                    2 => drop(stack.pop()),
                    _ => println!("{largest}"),
                }
            }"#,
        brute: r#"
            let mut stack = Vec::new();
            for _ in 0..q {
                input! { kind: u8 }
                if kind == 1 { input! { x: u32 } stack.push(x); }
                if kind == 2 { stack.pop(); }
                if kind == 3 { println!("{}", stack.iter().max().unwrap_or(&0)); }
            }"#,
        verdict: "WA",
        smallest: Exactly("3 1 1 2 3"),
    },
];
