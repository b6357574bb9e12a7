//! Records the library's traversals and searches: what each walks over, and in what order.
//!
//! Only the start of a large shape or order is kept, and only the first few orders, so memory is
//! bounded. Every visit is still counted. `tool/src/trace/walks.rs` reads the records:
//!
//! | Tag | Numbers | Text |
//! |---|---|---|
//! | `shape` | whether part is left out, and whether a closure gave the edges | the shape, as in the trace's JSON |
//! | `order` | its id, the index of its shape, and its visits so far | its name |
//! | `visit` | the order's id, the vertex, and 1 more than where it came from or 0 | |
//! | `omitted` | the orders past the first few, and their visits | |

use std::cell::Cell;
use std::collections::hash_map::DefaultHasher;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::journal::{self, Number};
use crate::graph::Graph;
use crate::grid::Grid;
use crate::tree::BinaryTree;

const MAX_ORDERS: u64 = 12;
/// The most vertices kept of a tree or graph, and the most visits kept of an order.
const MAX_VERTICES: usize = 1000;
const MAX_EDGES: usize = 5000;

thread_local! {
    /// The watch that `Graph` or `Grid` has prepared for `bfs`, which sees only a closure.
    static NEXT_BFS: Cell<Option<Watch>> = const { Cell::new(None) };
}

struct Recorded {
    shapes: Vec<Shape>,
    orders: u64,
    omitted: Option<&'static [Number]>,
}

fn recorded() -> MutexGuard<'static, Recorded> {
    static RECORDED: Mutex<Recorded> = Mutex::new(Recorded {
        shapes: Vec::new(),
        orders: 0,
        omitted: None,
    });
    RECORDED.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(PartialEq)]
struct Shape {
    json: String,
    capped: bool,
    by_closure: bool,
    /// Of the whole shape, to tell apart two whose kept parts are alike.
    hash: u64,
}

/// The record that counts one order's visits.
#[derive(Clone, Copy)]
pub(crate) enum Watch {
    Off,
    Kept(&'static [Number]),
    Omitted(&'static [Number]),
}

impl fmt::Debug for Watch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Watch")
    }
}

impl Watch {
    fn begin(name: &str, shape: impl FnOnce() -> Shape) -> Self {
        if journal::subject().is_none() {
            return Self::Off;
        }
        let mut recorded = recorded();
        if recorded.orders == MAX_ORDERS {
            let first = || journal::append("omitted", &[0, 0], "");
            let omitted = *recorded.omitted.get_or_insert_with(first);
            omitted[0].add(1);
            return Self::Omitted(omitted);
        }
        let shape = shape();
        let known = recorded.shapes.iter().position(|other| *other == shape);
        let index = known.unwrap_or_else(|| {
            journal::append(
                "shape",
                &[shape.capped.into(), shape.by_closure.into()],
                &shape.json,
            );
            recorded.shapes.push(shape);
            recorded.shapes.len() - 1
        });
        recorded.orders += 1;
        Self::Kept(journal::append(
            "order",
            &[recorded.orders, index as u64, 0],
            name,
        ))
    }

    pub(crate) fn visit(self, vertex: usize, from: Option<usize>) {
        match self {
            Self::Off => {}
            Self::Kept(order) => {
                order[2].add(1);
                if order[2].get() <= MAX_VERTICES as u64 {
                    let from = from.map_or(0, |from| from as u64 + 1);
                    journal::append("visit", &[order[0].get(), vertex as u64, from], "");
                }
            }
            Self::Omitted(omitted) => {
                // All threads share this count.
                let _turn = recorded();
                omitted[1].add(1);
            }
        }
    }
}

/// Begins an order of a binary tree. Of a large one, the top levels are kept.
pub(crate) fn tree(name: &'static str, tree: &BinaryTree) -> Watch {
    Watch::begin(name, || {
        let mut kept = Vec::from_iter(tree.root());
        let mut vertices = Vec::new();
        while let Some(&id) = kept.get(vertices.len()) {
            let [left, right] = [tree.left(id), tree.right(id)].map(|child| {
                let child = child.filter(|_| kept.len() < MAX_VERTICES);
                kept.extend(child);
                nullable(child)
            });
            vertices.push(format!(r#"{{"id":{id},"left":{left},"right":{right}}}"#));
        }
        let (root, vertices) = (nullable(tree.root()), vertices.join(","));
        let n = tree.node_count();
        Shape {
            json: format!(r#"{{"kind":"binary_tree","root":{root},"vertices":[{vertices}]}}"#),
            capped: kept.len() < n,
            by_closure: false,
            hash: hash((0..n).map(|node| (tree.left(node), tree.right(node)))),
        }
    })
}

/// Begins a search of a graph. Of a large one, no edges are kept.
pub(crate) fn graph<W>(name: &'static str, graph: &Graph<W>) -> Watch {
    Watch::begin(name, || {
        let n = graph.vertex_count();
        let lists = || (0..n).map(|vertex| graph.neighbours(vertex));
        let directed = lists().map(<[usize]>::len).sum::<usize>() == graph.edge_count();
        let capped = n > MAX_VERTICES || graph.edge_count() > MAX_EDGES;
        let mut edges = Vec::new();
        for (from, list) in lists().enumerate().filter(|_| !capped) {
            // An undirected edge is listed at both ends, and so a loop twice.
            let mut skip_loop = false;
            for &to in list {
                skip_loop ^= to == from;
                if directed || from < to || (from == to && !skip_loop) {
                    edges.push(format!("[{from},{to}]"));
                }
            }
        }
        Shape {
            json: graph_json(directed, n, &edges),
            capped,
            by_closure: false,
            hash: hash(lists()),
        }
    })
}

/// Begins a breadth-first search. The edges that a closure gives are not kept.
pub(crate) fn bfs(n: usize) -> Watch {
    static CLOSURES: AtomicU64 = AtomicU64::new(0);
    let closure = || Shape {
        json: graph_json(true, n, &[]),
        capped: true,
        by_closure: true,
        // Nothing shows that two closures give the same graph.
        hash: CLOSURES.fetch_add(1, Relaxed),
    };
    let prepared = NEXT_BFS.with(Cell::take);
    prepared.unwrap_or_else(|| Watch::begin("bfs", closure))
}

pub(crate) fn next_bfs_on_graph<W>(searched: &Graph<W>) {
    NEXT_BFS.with(|next| next.set(Some(graph("bfs", searched))));
}

pub(crate) fn next_bfs_on_grid(Grid { rows, columns }: Grid) {
    let watch = Watch::begin("bfs", || Shape {
        json: format!(r#"{{"kind":"grid","rows":{rows},"columns":{columns}}}"#),
        capped: false,
        by_closure: false,
        hash: 0,
    });
    NEXT_BFS.with(|next| next.set(Some(watch)));
}

/// Records a finished goal search. A stack gives up the newest copy of a vertex, so each was
/// reached from the latest visit that has it as a neighbour.
pub(crate) fn goal_search<W>(searched: &Graph<W>, visited: &[usize]) {
    let watch = graph("goal search", searched);
    let is_kept = matches!(watch, Watch::Kept(_));
    for (index, vertex) in visited.iter().enumerate() {
        let earlier = &visited[..if is_kept && index < MAX_VERTICES {
            index
        } else {
            0
        }];
        let pushed_it = |from: &&usize| searched.neighbours(**from).contains(vertex);
        watch.visit(*vertex, earlier.iter().rfind(pushed_it).copied());
    }
}

fn graph_json(directed: bool, n: usize, edges: &[String]) -> String {
    let edges = edges.join(",");
    format!(r#"{{"kind":"graph","directed":{directed},"vertices":{n},"edges":[{edges}]}}"#)
}

fn nullable(vertex: Option<usize>) -> String {
    vertex.map_or("null".to_owned(), |vertex| vertex.to_string())
}

fn hash(parts: impl Iterator<Item = impl Hash>) -> u64 {
    let mut hasher = DefaultHasher::new();
    parts.for_each(|part| part.hash(&mut hasher));
    hasher.finish()
}
