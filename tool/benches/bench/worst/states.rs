//! The hardest inputs of the problems that flood, simulate, memoise or sort by dependence.

use super::Rng;
use super::structures::{Edges, Shapes, chain, graph, pairs, square, winding, words};

/// The worst inputs of problem `id`, each with the name of its shape; none for another problem.
pub fn inputs(id: &str) -> Shapes {
    let rng = &mut Rng::new(1);
    match id {
        "boj_2667" => vec![("one estate", format!("25\n{}", rows(25, "", |_, _| 1)))],
        "boj_1012" => {
            let cells = (0..2500).map(|cell| (cell / 50, cell % 50)).collect();
            let field = format!("50 50 2500\n{}", pairs(&cells));
            vec![("10 full fields", format!("10\n{}", field.repeat(10)))]
        }
        "boj_1697" => vec![("all the way back", words([100_000, 0]))],
        "boj_2206" => vec![
            (
                "one wall",
                square(1000, "", |r, c| i8::from((r, c) == (0, 1))),
            ),
            (
                "winding",
                square(1000, "", |r, c| i8::from(r < 999 && !winding(1000, r, c))),
            ),
        ],
        "boj_14502" => vec![(
            "open",
            square(8, " ", |r, c| 2 * i8::from(r == 3 && c % 4 == 1)),
        )],
        "boj_15686" => {
            let city = rows(50, " ", |r, c| match r {
                0 | 49 => 1,
                _ => 2 * usize::from(r == c && r <= 13),
            });
            vec![("6 of 13 shops", format!("50 6\n{city}"))]
        }
        "boj_2252" => vec![(
            "chain and shortcuts",
            graph(32_000, &dag(32_000, 100_000, rng)),
        )],
        "classic_schedule" => {
            let (n, m) = (100_000, 200_000);
            let (durations, pairs) = (words(vec![1_000_000_000; n]), pairs(&dag(n, m, rng)));
            vec![(
                "chain and shortcuts",
                format!("{n} {m}\n{durations}{pairs}"),
            )]
        }
        "classic_knapsack" => {
            let items = (0..100).map(|_| (1 + rng.below(600), 1 + rng.below(1_000_000_000)));
            vec![(
                "light items",
                format!("100 10000\n{}", pairs(&items.collect())),
            )]
        }
        "classic_downhill" => {
            vec![(
                "slope",
                format!("300 300\n{}", rows(300, " ", |r, c| 1000 - r - c)),
            )]
        }
        _ => Vec::new(),
    }
}

fn rows(size: usize, separator: &str, cell: impl Fn(usize, usize) -> usize) -> String {
    let row = |r| words((0..size).map(|c| cell(r, c))).replace(' ', separator);
    (0..size).map(row).collect()
}

/// A path through all `n` vertices, and further edges that lead forward along it, to make `m`.
fn dag(n: usize, m: usize, rng: &mut Rng) -> Edges {
    let mut edges = chain(n, rng);
    while edges.len() < m {
        let (a, b) = (rng.below(n - 1), rng.below(n - 1));
        edges.push((edges[a.min(b)].0, edges[a.max(b)].1));
    }
    rng.shuffle(&mut edges);
    edges
}
