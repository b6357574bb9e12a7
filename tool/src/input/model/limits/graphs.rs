//! Whether a graph keeps its promises, as a list of edges or as a matrix.

use std::collections::{HashMap, HashSet};

use super::check::list;
use super::rule::Graph;
use super::structure::{Kept, number, require};
use crate::input::model::value::Value;

/// The most rows that a `round trip` may have, since finding one takes 2^n steps.
pub(super) const LONGEST_TRIP: usize = 20;

pub(super) const TREE: Graph = Graph {
    tree: true,
    connected: true,
    simple: false,
    directed: false,
    acyclic: false,
    degree: None,
};

/// The vertices are `0..count`, which may be far more than the edges touch.
pub(super) fn graph(promised: Graph, count: i128, edges: &[(i128, i128)]) -> Kept {
    let size = edges.len() as i128;
    require(!promised.tree || size == count - 1, || {
        format!(
            "has {size} edges, but a tree on {count} vertices has {}",
            count - 1
        )
    })?;
    let mut seen = HashSet::new();
    for (at, &(from, to)) in edges.iter().enumerate().filter(|_| promised.simple) {
        require(from != to, || format!("has a self-loop at [{at}]"))?;
        let edge = if promised.directed || from < to {
            (from, to)
        } else {
            (to, from)
        };
        require(seen.insert(edge), || format!("repeats an edge at [{at}]"))?;
    }
    if let Some(most) = promised.degree {
        let mut degrees: HashMap<i128, usize> = HashMap::new();
        for (at, &(from, to)) in edges.iter().enumerate() {
            for end in [from, to] {
                let degree = degrees.entry(end).or_default();
                *degree += 1;
                require(*degree <= most, || {
                    format!("takes a vertex past degree {most} at [{at}]")
                })?;
            }
        }
    }
    if promised.connected {
        let is_connected = count <= size + 1 && reached(count as usize, edges) == count;
        require(is_connected, || {
            format!("does not connect its {count} vertices")
        })?;
    }
    require(!promised.acyclic || is_acyclic(edges), || {
        "has a cycle".into()
    })
}

/// The ends of each edge, with the vertices counted from `first`.
pub(super) fn edges(values: &[Value], first: i128) -> Vec<(i128, i128)> {
    let end = |edge, at| number(&list(edge)[at]) - first;
    Vec::from_iter(values.iter().map(|edge| (end(edge, 0), end(edge, 1))))
}

/// Whether these edges make a tree of `count` vertices, of which `first` is the lowest.
pub fn is_tree(values: &[Value], first: i128, count: i128) -> bool {
    graph(TREE, count, &edges(values, first)).is_ok()
}

/// How many vertices the first reaches, along edges in either direction.
fn reached(count: usize, edges: &[(i128, i128)]) -> i128 {
    let mut leaders: Vec<usize> = (0..count).collect();
    let find = |leaders: &mut [usize], mut vertex: usize| {
        while leaders[vertex] != vertex {
            leaders[vertex] = leaders[leaders[vertex]];
            vertex = leaders[vertex];
        }
        vertex
    };
    let is_vertex = |end: i128| (0..count as i128).contains(&end);
    for &(from, to) in edges
        .iter()
        .filter(|edge| is_vertex(edge.0) && is_vertex(edge.1))
    {
        let [from, to] = [from, to].map(|end| find(&mut leaders, end as usize));
        leaders[from.max(to)] = from.min(to);
    }
    (0..count)
        .filter(|&vertex| find(&mut leaders, vertex) == 0)
        .count() as i128
}

fn is_acyclic(edges: &[(i128, i128)]) -> bool {
    let mut entering: HashMap<i128, usize> = HashMap::new();
    let mut leaving: HashMap<i128, Vec<i128>> = HashMap::new();
    for &(from, to) in edges {
        *entering.entry(to).or_default() += 1;
        leaving.entry(from).or_default().push(to);
    }
    let mut free: Vec<_> = leaving
        .keys()
        .copied()
        .filter(|from| !entering.contains_key(from))
        .collect();
    while let Some(from) = free.pop() {
        for to in leaving.remove(&from).unwrap_or_default() {
            let count = entering.entry(to).or_default();
            *count -= 1;
            if *count == 0 {
                free.push(to);
            }
        }
    }
    leaving.is_empty()
}

/// Whether the entries of a square matrix that are not 0 lead through every row once, and back.
pub fn has_round_trip(rows: &[Value]) -> bool {
    let count = rows.len();
    if !(2..=LONGEST_TRIP).contains(&count) {
        return count < 2;
    }
    let mut sources = vec![0_u32; count];
    for (from, row) in rows.iter().enumerate() {
        for (sources, entry) in sources.iter_mut().zip(list(row)) {
            *sources |= u32::from(number(entry) != 0) << from;
        }
    }
    // For each set of the earlier rows, those where a walk from the last through them all can end.
    let home = count - 1;
    let mut ends = vec![0_u32; 1 << home];
    ends[0] = 1 << home;
    for visited in 0..ends.len() {
        if ends[visited] == 0 {
            continue;
        }
        for to in (0..home).filter(|to| visited >> to & 1 == 0) {
            ends[visited | 1 << to] |= u32::from(ends[visited] & sources[to] != 0) << to;
        }
    }
    ends[ends.len() - 1] & sources[home] != 0
}
