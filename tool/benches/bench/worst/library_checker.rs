//! The largest inputs of the Library Checker problems, whose vertices count from 0.

use super::Rng;
use super::structures::{Edges, Shapes, chain, graph, random_edges, words};

const N: usize = 500_000;

/// The worst inputs of problem `id`, each with the name of its shape; none for another problem.
pub fn inputs(id: &str) -> Shapes {
    let rng = &mut Rng::new(1);
    match id {
        "lc_cycle_detection" | "lc_cycle_detection_undirected" => {
            let path = from_zero(chain(N, rng));
            let ring = [&path[..], &[(path[N - 2].1, path[0].0)]].concat();
            vec![
                ("chain", graph(N, &path)),
                ("one cycle", graph(N, &ring)),
                ("random", graph(N, &from_zero(random_edges(N, N, rng)))),
            ]
        }
        "lc_shortest_path" => [("chain", from_zero(chain(N, rng))), ("star", tree(|_| 0))]
            .map(|(shape, edges)| {
                let head = words([N, N - 1, edges[0].0, edges[N - 2].1]);
                (shape, head + &weighted(&edges, rng))
            })
            .into(),
        "lc_tree_diameter" => [
            ("chain", from_zero(chain(N, rng))),
            ("random", tree(|v| rng.below(v))),
        ]
        .map(|(shape, edges)| (shape, words([N]) + &weighted(&edges, rng)))
        .into(),
        "lc_many_aplusb" => {
            let sums: String = (0..2 * N)
                .map(|_| words([(); 2].map(|()| rng.below(10_usize.pow(18)))))
                .collect();
            vec![("18 digits", words([2 * N]) + &sums)]
        }
        _ => Vec::new(),
    }
}

fn from_zero(edges: Edges) -> Edges {
    edges.into_iter().map(|(a, b)| (a - 1, b - 1)).collect()
}

fn tree(mut parent: impl FnMut(usize) -> usize) -> Edges {
    (1..N).map(|vertex| (parent(vertex), vertex)).collect()
}

fn weighted(edges: &Edges, rng: &mut Rng) -> String {
    edges
        .iter()
        .map(|&(a, b)| words([a, b, 1 + rng.below(1_000_000_000)]))
        .collect()
}
