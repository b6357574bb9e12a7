use algo::graph::{Edge, Event, Graph};
use itertools::{iproduct, Itertools};

use crate::{rng::Rng, DEEP};

/// Small graphs of both kinds, loops and repeated edges included, each with plain lists of its
/// edges and a few vertices to start from.
fn random_graphs() -> impl Iterator<Item = (Graph<usize>, Vec<Vec<Edge<usize>>>, Vec<usize>)> {
    let mut rng = Rng(2);
    (0..1000).map(move |round| {
        let n = 1 + rng.below(9);
        let m = rng.below(2 * n);
        let edges = (0..m)
            .map(|_| (rng.below(n), rng.below(n), rng.below(100)))
            .collect_vec();
        let both_ways = round % 2 == 0;
        let mut lists = vec![Vec::new(); n];
        for (id, &(from, to, weight)) in edges.iter().enumerate() {
            lists[from].push(Edge { to, id, weight });
            if both_ways {
                lists[to].push(Edge {
                    to: from,
                    id,
                    weight,
                });
            }
        }
        let graph = if both_ways {
            Graph::undirected_weighted(n, &edges)
        } else {
            Graph::directed_weighted(n, &edges)
        };
        assert_eq!((graph.vertex_count(), graph.edge_count()), (n, m));
        (
            graph,
            lists,
            (0..rng.below(4)).map(|_| rng.below(n)).collect(),
        )
    })
}

/// Distances by relaxing every edge `n` times.
fn relax(lists: &[Vec<Edge<usize>>], sources: &[usize]) -> Vec<Option<usize>> {
    let n = lists.len();
    let mut distances = (0..n)
        .map(|v| if sources.contains(&v) { 0 } else { n })
        .collect_vec();
    for (_, from) in iproduct!(0..n, 0..n) {
        for edge in &lists[from] {
            distances[edge.to] = distances[edge.to].min(distances[from] + 1);
        }
    }
    distances
        .into_iter()
        .map(|d| (d < n).then_some(d))
        .collect()
}

#[test]
fn edges_keep_input_order_until_sorted() {
    for (graph, lists, _) in random_graphs() {
        let sorted = graph.clone().sorted();
        for (vertex, mut list) in lists.into_iter().enumerate() {
            assert_eq!(graph.edges(vertex).collect_vec(), list);
            assert_eq!(
                graph.neighbours(vertex),
                list.iter().map(|edge| edge.to).collect_vec()
            );
            list.sort_by_key(|edge| edge.to);
            assert_eq!(sorted.edges(vertex).collect_vec(), list);
        }
    }
}

#[test]
fn depth_first_events_match_recursion() {
    fn visit(
        graph: &Graph<usize>,
        vertex: usize,
        parent: Option<usize>,
        seen: &mut [bool],
    ) -> Vec<Event> {
        if std::mem::replace(&mut seen[vertex], true) {
            return Vec::new();
        }
        let mut events = vec![Event::Discover { vertex, parent }];
        for &next in graph.neighbours(vertex) {
            events.extend(visit(graph, next, Some(vertex), seen));
        }
        events.push(Event::Finish { vertex, parent });
        events
    }
    for (graph, lists, roots) in random_graphs() {
        let mut seen = vec![false; lists.len()];
        let expected = roots
            .iter()
            .map(|&root| visit(&graph, root, None, &mut seen))
            .concat();
        assert_eq!(graph.dfs(roots).collect_vec(), expected);
    }
}

#[test]
fn breadth_first_search_finds_shortest_paths_in_order() {
    for (graph, lists, sources) in random_graphs() {
        let reached = graph.bfs(sources.clone());
        let distances = relax(&lists, &sources);
        for (vertex, &distance) in distances.iter().enumerate() {
            assert_eq!(reached.distance(vertex), distance);
            let path = reached.path_to(vertex);
            assert_eq!(path.as_ref().map(|path| path.len() - 1), distance);
            if let Some(path) = path {
                assert!(sources.contains(&path[0]) && path.ends_with(&[vertex]));
                assert!(path
                    .windows(2)
                    .all(|step| graph.neighbours(step[0]).contains(&step[1])));
            }
        }
        let in_order = reached
            .order()
            .iter()
            .map(|&vertex| distances[vertex].unwrap());
        assert!(in_order.eq(distances.iter().flatten().copied().sorted()));
    }
}

#[test]
fn goal_search_is_recursion_from_the_last_neighbour() {
    fn visit(graph: &Graph<usize>, vertex: usize, goal: usize, visited: &mut Vec<usize>) {
        if visited.contains(&vertex) || visited.contains(&goal) {
            return;
        }
        visited.push(vertex);
        if graph.neighbours(vertex).contains(&goal) {
            visit(graph, goal, goal, visited);
        }
        for &next in graph.neighbours(vertex).iter().rev() {
            visit(graph, next, goal, visited);
        }
    }
    for (graph, lists, _) in random_graphs() {
        for (goal, distance) in relax(&lists, &[0]).into_iter().enumerate() {
            let mut visited = Vec::new();
            visit(&graph, 0, goal, &mut visited);
            let search = graph.find_goal(0, goal);
            assert_eq!(
                (search.visited, search.found),
                (visited, distance.is_some())
            );
        }
    }
}

#[test]
fn a_chain_a_million_deep_is_searched() {
    let chain = Graph::undirected(DEEP, &(0..DEEP).tuple_windows().collect_vec());
    assert!(chain.dfs([0]).postorder().eq((0..DEEP).rev()));
    assert_eq!(chain.bfs([0]).path_to(DEEP - 1).unwrap().len(), DEEP);
    assert_eq!(chain.find_goal(0, DEEP - 1).visited.len(), DEEP);
}

#[test]
#[should_panic(expected = "read it with Usize1")]
fn vertices_counted_from_one_get_a_hint() {
    Graph::directed(2, &[(1, 2)]);
}
