//! The largest inputs of the tree and graph problems.
//!
//! Labels are shuffled, so that a walk along a chain jumps about in memory.

use super::Rng;

pub type Shapes = Vec<(&'static str, String)>;
pub type Edges = Vec<(usize, usize)>;

/// The worst inputs of problem `id`, each with the name of its shape; none for another problem.
pub fn inputs(id: &str) -> Vec<(&'static str, String)> {
    let rng = &mut Rng::new(1);
    match id {
        // The classic exercises have no judge; `classic_dfs` goes past the limits that it suggests.
        "classic_traversals" => binary_trees(1_000_000, rng, |tree| {
            let label = |child: Option<usize>| child.map_or(0, |node| node + 1);
            tree.listing(|_, [left, right]| words([label(left), label(right)]))
        }),
        "classic_dfs" => {
            let n = 500_000;
            let text =
                |edges: &Edges| format!("{} {} 1 {}\n{}", n + 1, edges.len(), n + 1, pairs(edges));
            vec![
                ("chain, no answer", text(&chain(n, rng))),
                ("random, no answer", text(&random_edges(n, 2 * n, rng))),
            ]
        }
        "atcoder_abc255_f" => binary_trees(200_000, rng, |tree| tree.two_orders(PRE, IN)),
        "boj_11725" => trees(100_000, rng),
        _ => Vec::new(),
    }
}

/// Where an order puts a node: before, between or after its subtrees.
const PRE: usize = 0;
const IN: usize = 1;
const POST: usize = 2;

/// A binary tree rooted at node 0. It is independent of the library that the benchmark measures.
struct Tree {
    children: Vec<[Option<usize>; 2]>,
}

impl Tree {
    /// `attach` gives the parent and the side of the i-th node added.
    fn new(n: usize, rng: &mut Rng, attach: fn(usize) -> (usize, usize)) -> Self {
        let mut nodes: Vec<usize> = (0..n).collect();
        rng.shuffle(&mut nodes[1..]);
        let mut children = vec![[None; 2]; n];
        for (index, &node) in nodes.iter().enumerate().skip(1) {
            let (parent, side) = attach(index);
            children[nodes[parent]][side] = Some(node);
        }
        Self { children }
    }

    fn order(&self, place: usize) -> Vec<usize> {
        let mut order = Vec::new();
        let mut stack = vec![(0, 0)];
        while let Some((node, stage)) = stack.pop() {
            if stage == place {
                order.push(node);
            }
            if stage < POST {
                stack.push((node, stage + 1));
                stack.extend(self.children[node][stage].map(|child| (child, 0)));
            }
        }
        order
    }

    fn two_orders(&self, first: usize, second: usize) -> String {
        let line = |place| words(self.order(place).into_iter().map(|node| node + 1));
        format!("{}\n{}{}", self.children.len(), line(first), line(second))
    }

    fn listing(&self, line: impl Fn(usize, [Option<usize>; 2]) -> String) -> String {
        let n = self.children.len();
        let lines: String = (0..n).map(|node| line(node, self.children[node])).collect();
        format!("{n}\n{lines}")
    }
}

fn binary_trees(n: usize, rng: &mut Rng, text: impl Fn(Tree) -> String) -> Shapes {
    let mut shape = |attach| text(Tree::new(n, rng, attach));
    vec![
        ("left chain", shape(|i| (i - 1, 0))),
        ("right chain", shape(|i| (i - 1, 1))),
        ("balanced", shape(|i| ((i - 1) / 2, (i - 1) % 2))),
    ]
}

fn trees(n: usize, rng: &mut Rng) -> Shapes {
    let star = (2..=n).map(|v| (1, v)).collect();
    let random = (2..=n).map(|v| (1 + rng.below(v - 1), v)).collect();
    let shapes = [("chain", chain(n, rng)), ("star", star), ("random", random)];
    Vec::from(shapes.map(|(name, mut edges)| {
        rng.shuffle(&mut edges);
        (name, format!("{n}\n{}", pairs(&edges)))
    }))
}

/// A path from vertex 1 through all of `1..=n`, with its edges in walking order.
pub fn chain(n: usize, rng: &mut Rng) -> Edges {
    let mut vertices: Vec<usize> = (1..=n).collect();
    rng.shuffle(&mut vertices[1..]);
    vertices.windows(2).map(|pair| (pair[0], pair[1])).collect()
}

/// `m` edges with no loops; the first leaves vertex 1.
pub fn random_edges(n: usize, m: usize, rng: &mut Rng) -> Edges {
    (0..m)
        .map(|i| (i % n + 1, (i + 1 + rng.below(n - 1)) % n + 1))
        .collect()
}

pub fn graph(n: usize, edges: &Edges) -> String {
    format!("{n} {}\n{}", edges.len(), pairs(edges))
}

pub fn pairs(edges: &Edges) -> String {
    edges.iter().map(|&(a, b)| words([a, b])).collect()
}

/// One line of values, separated by spaces.
pub fn words<T: ToString>(values: impl IntoIterator<Item = T>) -> String {
    let words: Vec<_> = values.into_iter().map(|value| value.to_string()).collect();
    words.join(" ") + "\n"
}
