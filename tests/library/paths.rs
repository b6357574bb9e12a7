//! Cycles, components, shortest paths and tree queries, against Floyd and Warshall's distances.

use algo::graph::Graph;
use itertools::{iproduct, Itertools};

use crate::{rng::Rng, DEEP};

type Edges = Vec<(usize, usize, usize)>;

/// Small graphs, with loops, repeated edges and zero weights.
fn graphs() -> impl Iterator<Item = (usize, Edges)> {
    let mut rng = Rng(5);
    (0..1000).map(move |_| {
        let n = 1 + rng.below(9);
        (
            n,
            (0..rng.below(2 * n))
                .map(|_| (rng.below(n), rng.below(n), rng.below(5)))
                .collect(),
        )
    })
}

fn trees() -> impl Iterator<Item = (usize, Edges)> {
    let mut rng = Rng(6);
    (0..200).map(move |_| {
        let n = 1 + rng.below(20);
        let shift = rng.below(n);
        (
            n,
            (1..n)
                .map(|v| ((rng.below(v) + shift) % n, (v + shift) % n, rng.below(5)))
                .collect(),
        )
    })
}

fn both_ways(edges: &Edges) -> Edges {
    edges
        .iter()
        .flat_map(|&(a, b, w)| [(a, b, w), (b, a, w)])
        .collect()
}

fn distances(n: usize, edges: &Edges) -> Vec<Vec<Option<usize>>> {
    let mut table = vec![vec![None; n]; n];
    for (a, b, weight) in edges.iter().copied().chain((0..n).map(|v| (v, v, 0))) {
        table[a][b] = table[a][b].into_iter().chain([weight]).min();
    }
    for (via, a, b) in iproduct!(0..n, 0..n, 0..n) {
        let through = table[a][via].zip(table[via][b]).map(|(x, y)| x + y);
        table[a][b] = table[a][b].into_iter().chain(through).min();
    }
    table
}

fn length(path: &[usize], edges: &Edges) -> usize {
    assert!(path.iter().all_unique());
    let lightest = |step: &[usize]| {
        edges
            .iter()
            .filter(|e| [e.0, e.1] == step)
            .map(|e| e.2)
            .min()
    };
    path.windows(2).map(|step| lightest(step).unwrap()).sum()
}

#[test]
fn a_cycle_is_found_exactly_when_an_edge_has_another_way_back() {
    for ((n, edges), directed) in graphs().cartesian_product([true, false]) {
        let arcs = |edges: Edges| if directed { edges } else { both_ways(&edges) };
        let exists = (0..edges.len()).any(|id| {
            let mut others = edges.clone();
            let (from, to, _) = others.remove(id);
            distances(n, &arcs(others))[to][from].is_some()
        });
        let build = if directed {
            Graph::directed_weighted
        } else {
            Graph::undirected_weighted
        };
        let found = build(n, &edges).find_cycle();
        assert_eq!(found.is_some(), exists, "{edges:?}");
        let Some(cycle) = found else { continue };
        assert!(cycle.vertices.iter().all_unique() && cycle.edges.iter().all_unique());
        assert!(!cycle.edges.is_empty() && cycle.edges.len() == cycle.vertices.len());
        for (i, &id) in cycle.edges.iter().enumerate() {
            let step = (
                cycle.vertices[i],
                cycle.vertices[(i + 1) % cycle.edges.len()],
                edges[id].2,
            );
            assert!(arcs(vec![edges[id]]).contains(&step), "{edges:?}");
        }
    }
}

#[test]
fn components_are_mutual_reach_in_topological_order() {
    for (n, edges) in graphs() {
        let table = distances(n, &edges);
        let components = Graph::directed_weighted(n, &edges).strong_components();
        assert!(components.concat().into_iter().sorted().eq(0..n));
        let place = |v| components.iter().position(|group| group.contains(&v));
        for (a, b) in iproduct!(0..n, 0..n) {
            assert_eq!(place(a) == place(b), table[a][b].and(table[b][a]).is_some());
        }
        assert!(edges.iter().all(|&(a, b, _)| place(a) <= place(b)));
    }
}

#[test]
fn dijkstra_finds_shortest_paths_from_the_nearest_source() {
    for (n, edges) in graphs() {
        let (table, sources) = (distances(n, &edges), [0, n / 3]);
        let paths = Graph::directed_weighted(n, &edges).dijkstra(sources);
        for (v, (a, b)) in table[0].iter().zip(&table[n / 3]).enumerate() {
            let (best, path) = (a.iter().chain(b).min().copied(), paths.path_to(v));
            assert_eq!(paths.distance(v), best);
            assert_eq!(path.as_ref().map(|path| length(path, &edges)), best);
            assert!(path
                .iter()
                .all(|path| sources.contains(&path[0]) && path.ends_with(&[v])));
        }
    }
}

#[test]
fn the_diameter_is_the_greatest_distance() {
    for (n, edges) in trees() {
        let (total, path) = Graph::undirected_weighted(n, &edges).diameter();
        let arcs = both_ways(&edges);
        assert_eq!(
            distances(n, &arcs).concat().into_iter().flatten().max(),
            Some(total)
        );
        assert_eq!(length(&path, &arcs), total);
    }
}

#[test]
fn the_lowest_common_ancestor_is_where_three_paths_meet() {
    for (n, edges) in trees() {
        let unit = edges.iter().map(|&(a, b, _)| (a, b, 1)).collect();
        let (table, root) = (distances(n, &both_ways(&unit)), n / 2);
        let tree = Graph::undirected_weighted(n, &edges).ancestors(root);
        for (a, b) in iproduct!(0..n, 0..n) {
            let meeting = (0..n).min_by_key(|&v| {
                [a, b, root]
                    .iter()
                    .map(|&end| table[v][end])
                    .sum::<Option<usize>>()
            });
            assert_eq!(Some(tree.lowest_common(a, b)), meeting);
            assert_eq!(Some(tree.distance(a, b)), table[a][b]);
        }
    }
}

#[test]
fn a_deep_chain_needs_no_stack() {
    let last = DEEP - 1;
    let mut edges = (0..last).map(|v| (v, v + 1, 1)).collect_vec();
    let chain = Graph::undirected_weighted(DEEP, &edges);
    assert_eq!(chain.find_cycle(), None);
    assert_eq!(chain.diameter().0, last);
    assert_eq!(chain.ancestors(0).lowest_common(last, 7), 7);
    edges.push((last, 0, 1));
    let ring = Graph::directed_weighted(DEEP, &edges);
    assert_eq!(ring.find_cycle().unwrap().edges.len(), DEEP);
    assert_eq!(ring.strong_components().len(), 1);
    assert_eq!(ring.dijkstra([0]).path_to(last).unwrap().len(), DEEP);
}

#[test]
#[should_panic(expected = "edge 0 has a negative weight")]
fn dijkstra_refuses_a_negative_weight() {
    Graph::directed_weighted(2, &[(0, 1, -1)]).dijkstra([0]);
}

#[test]
#[should_panic(expected = "not an undirected tree")]
fn a_directed_tree_has_no_diameter() {
    Graph::directed_weighted(2, &[(0, 1, 1)]).diameter();
}

#[test]
#[should_panic(expected = "not a tree with the root 0")]
fn a_forest_has_no_common_ancestors() {
    Graph::undirected(3, &[(0, 1), (1, 0)]).ancestors(0);
}
