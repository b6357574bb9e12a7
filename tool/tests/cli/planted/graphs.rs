//! Bugs in solutions that read trees and graphs.

use super::Planted;
use super::Smallest::{AsLongAs, Exactly};

pub const BUGS: &[Planted] = &[
    // Vertex 1 must not be an end of a longest path, so it needs two neighbours.
    Planted {
        id: "diameter_from_the_root",
        limits: r#"
            n = "1..=50"
            edges = { each = "1..=n", is = "tree" }"#,
        reads: "input! { n: usize, edges: [(Usize1, Usize1); n - 1] }",
        solution: r#"
            fn depth(edges: &[(usize, usize)], at: usize, from: usize) -> usize {
                let near = edges.iter().filter(|e| e.0 == at || e.1 == at).map(|e| e.0 + e.1 - at);
                near.filter(|&to| to != from).map(|to| 1 + depth(edges, to, at)).max().unwrap_or(0)
            }
            println!("{}", depth(&edges, 0, 0));"#,
        brute: r#"
            let mut d = vec![vec![n; n]; n];
            for v in 0..n { d[v][v] = 0; }
            for _ in 0..n {
                for &(u, v) in &edges {
                    for row in &mut d {
                        (row[u], row[v]) = (row[u].min(row[v] + 1), row[v].min(row[u] + 1));
                    }
                }
            }
            println!("{}", d.concat().iter().max().unwrap());"#,
        verdict: "WA",
        smallest: Exactly("3 1 2 1 3"),
    },
    // Counts the children of the root as if each edge named the parent first. One edge the other
    // way round is enough.
    Planted {
        id: "parent_assumed_first",
        limits: r#"
            n = "1..=50"
            edges = { each = "1..=n", is = "tree" }"#,
        reads: "input! { n: usize, edges: [(Usize1, Usize1); n - 1] }",
        solution: r#"println!("{}", edges.iter().filter(|e| e.0 == 0).count());"#,
        brute: r#"
            println!("{}", (1..n).filter(|&v| edges.contains(&(0, v)) || edges.contains(&(v, 0))).count());"#,
        verdict: "WA",
        smallest: Exactly("2 2 1"),
    },
    // The larger of a tree's two colours is a largest independent set of a star. Any other tree has
    // two separate edges, so up to n = 5 no set beats n − 2, which the larger colour reaches. Two
    // joined stars of three fail.
    Planted {
        id: "larger_colour_class",
        limits: r#"
            n = "1..=12"
            parents = "0..=i""#,
        reads: "input! { n: usize, parents: [usize; n - 1] }",
        solution: r#"
            let mut colour = vec![0];
            for p in parents { colour.push(1 - colour[p]); }
            let ones: usize = colour.iter().sum();
            println!("{}", ones.max(n - ones));"#,
        brute: r#"
            let free = |set: &u32| (1..n).all(|v| set >> v & set >> parents[v - 1] & 1 == 0);
            println!("{}", (0..1 << n).filter(free).map(u32::count_ones).max().unwrap());"#,
        verdict: "WA",
        smallest: AsLongAs("6 0 0 0 1 1"),
    },
    // An unbalanced subtree has three nodes and is three high, so the root's other side needs two
    // nodes: six with the root.
    Planted {
        id: "balanced_at_the_root",
        limits: r#"
            n = "1..=30"
            children = { each = "0..=n", is = "binary tree" }"#,
        reads: "input! { n: usize, children: [(usize, usize); n] }",
        solution: r#"
            fn height(children: &[(usize, usize)], v: usize) -> usize {
                if v == 0 { return 0; }
                1 + height(children, children[v - 1].0).max(height(children, children[v - 1].1))
            }
            let (left, right) = children[0];
            println!("{}", height(&children, left).abs_diff(height(&children, right)) <= 1);"#,
        brute: r#"
            let mut h = vec![0usize; n + 1];
            for _ in 0..n {
                for (i, &(left, right)) in children.iter().enumerate() {
                    h[i + 1] = 1 + h[left].max(h[right]);
                }
            }
            println!("{}", children.iter().all(|&(left, right)| h[left].abs_diff(h[right]) <= 1));"#,
        verdict: "WA",
        smallest: AsLongAs("6 2 3 0 4 0 5 0 0 0 6 0 0"),
    },
    // Only the part with vertex 1 is coloured, so it takes a triangle apart from that vertex.
    Planted {
        id: "disconnected_graph",
        limits: r#"
            n = "1..=10"
            m = "0..=n*(n-1)/2"
            edges = { each = "1..=n", is = "simple" }"#,
        reads: "input! { n: usize, m: usize, edges: [(Usize1, Usize1); m] }",
        solution: r#"
            let mut side = vec![0; n];
            side[0] = 1;
            for _ in 0..n {
                for &(u, v) in &edges {
                    if side[u] == 0 { side[u] = -side[v] } else if side[v] == 0 { side[v] = -side[u] }
                }
            }
            println!("{}", edges.iter().all(|&(u, v)| side[u] * side[v] != 1));"#,
        brute: r#"
            println!("{}", (0..1 << n).any(|set| edges.iter().all(|&(u, v)| (set >> u ^ set >> v) & 1 == 1)));"#,
        verdict: "WA",
        smallest: Exactly("4 3 2 3 2 4 3 4"),
    },
    // Breadth-first search keeps the first path that it finds. A second path takes a cycle, at
    // least a triangle.
    Planted {
        id: "weights_ignored_in_order",
        limits: r#"
            n = "2..=30"
            m = "n-1..=n*(n-1)/2"
            roads = { each = ["1..=n", "1..=n", "1..=10^9"], is = ["simple", "connected"] }"#,
        reads: "input! { n: usize, m: usize, roads: [(Usize1, Usize1, u64); m] }",
        solution: r#"
            let mut d = vec![None; n];
            d[0] = Some(0);
            let mut queue = std::collections::VecDeque::from([0]);
            while let Some(at) = queue.pop_front() {
                for &(u, v, w) in roads.iter().filter(|r| r.0 == at || r.1 == at) {
                    if d[u + v - at].is_none() {
                        d[u + v - at] = d[at].map(|d| d + w);
                        queue.push_back(u + v - at);
                    }
                }
            }
            println!("{:?}", d.into_iter().flatten().collect::<Vec<_>>());"#,
        brute: r#"
            let mut d = vec![1 << 60; n];
            d[0] = 0;
            for _ in 0..n {
                for &(u, v, w) in &roads {
                    (d[u], d[v]) = (d[u].min(d[v] + w), d[v].min(d[u] + w));
                }
            }
            println!("{d:?}");"#,
        verdict: "WA",
        smallest: AsLongAs("3 3 1 2 1 1 3 3 2 3 1"),
    },
    // Any edge to a visited vertex counts as a cycle, and one edge back to vertex 1 is such an
    // edge.
    Planted {
        id: "visited_means_cycle",
        limits: r#"
            n = "1..=30"
            m = "0..=n*(n-1)"
            edges = { each = "1..=n", is = ["simple", "directed"] }"#,
        reads: "input! { n: usize, m: usize, mut edges: [(Usize1, Usize1); m] }",
        solution: r#"
            fn cycle(edges: &[(usize, usize)], seen: &mut [bool], at: usize) -> bool {
                seen[at] = true;
                edges.iter().any(|&(u, v)| u == at && (seen[v] || cycle(edges, seen, v)))
            }
            let mut seen = vec![false; n];
            println!("{}", (0..n).any(|v| !seen[v] && cycle(&edges, &mut seen, v)));"#,
        brute: r#"
            for _ in 0..n {
                let entered: Vec<_> = edges.iter().map(|e| e.1).collect();
                edges.retain(|e| entered.contains(&e.0));
            }
            println!("{}", !edges.is_empty());"#,
        verdict: "WA",
        smallest: Exactly("2 1 2 1"),
    },
];
