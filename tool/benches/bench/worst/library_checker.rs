//! The largest inputs of the Library Checker problems, whose vertices count from 0.

use super::Rng;
use super::structures::{Edges, Shapes, chain, clique, graph, pairs, random_edges, words};

const N: usize = 500_000;

/// The worst inputs of problem `id`, each with the name of its shape; none for another problem.
pub fn inputs(id: &str) -> Shapes {
    let rng = &mut Rng::new(1);
    match id {
        "lc_scc" | "lc_cycle_detection" | "lc_cycle_detection_undirected" => {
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
        "lc_lca" => [
            ("chain", tree(|v| v - 1)),
            ("binary", tree(|v| (v - 1) / 2)),
            ("random", tree(|v| rng.below(v))),
        ]
        .map(|(shape, edges)| {
            let parents = words(edges.iter().map(|edge| edge.0));
            (
                shape,
                words([N, N]) + &parents + &pairs(&from_zero(random_edges(N, N, rng))),
            )
        })
        .into(),
        "lc_unionfind" => {
            let n = 200_000;
            let queries: String = (0..n)
                .map(|_| words([2, n, n].map(|limit| rng.below(limit))))
                .collect();
            vec![("random", words([n, n]) + &queries)]
        }
        "lc_many_aplusb" => {
            let sums: String = (0..2 * N)
                .map(|_| words([(); 2].map(|()| rng.below(10_usize.pow(18)))))
                .collect();
            vec![("18 digits", words([2 * N]) + &sums)]
        }
        "lc_chromatic_number" => densities(20, rng),
        "lc_maximum_independent_set" => {
            let triangles = (0..13).flat_map(|i| clique(3 * i, 3 * i + 2)).collect();
            [
                vec![("13 triangles", graph(40, &triangles))],
                densities(40, rng),
            ]
            .concat()
        }
        "lc_enumerate_cliques" => {
            let edges: Edges = clique(0, 13)
                .into_iter()
                .chain((0..9).map(|v| (v, 14)))
                .collect();
            vec![(
                "clique of 14",
                words([100, edges.len()]) + &words([998_244_352; 100]) + &pairs(&edges),
            )]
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

/// Random graphs from sparse to complete.
fn densities(n: usize, rng: &mut Rng) -> Shapes {
    let shapes = (1..=20).map(|density| {
        let mut edges = clique(0, n - 1);
        edges.retain(|_| rng.below(20) < density);
        ("random", graph(n, &edges))
    });
    shapes.collect()
}
