//! Trees, graphs and grids as lines of text.

use std::collections::{BTreeMap, HashMap};

use bonsai::trace::model::{BinaryVertex, Order, Topology};
use unicode_width::UnicodeWidthStr;

use super::Shown;

const MAX_WIDTH: usize = 76;
const MAX_LINES: usize = 30;

/// What the orders walk over. A grid has only its size, so each order draws its own.
pub fn shape(shown: Shown) -> Vec<String> {
    match &shown.walk.shape {
        Topology::BinaryTree { root, vertices } => binary_tree(shown, *root, vertices),
        Topology::Graph { .. } if shown.walk.capped => Vec::new(),
        Topology::Graph {
            directed, edges, ..
        } => neighbours(shown, *directed, edges),
        Topology::Grid { .. } => Vec::new(),
    }
}

/// How one order went through a graph or a grid.
pub fn order(shown: Shown, order: &Order) -> Vec<String> {
    match shown.walk.shape {
        Topology::BinaryTree { .. } => Vec::new(),
        Topology::Graph { .. } => search_tree(shown, order),
        Topology::Grid { rows, columns } => ranks(rows, columns, order),
    }
}

/// As many levels as fit. Each node has a column of its own, in inorder.
fn binary_tree(shown: Shown, root: Option<usize>, vertices: &[BinaryVertex]) -> Vec<String> {
    let by_id: HashMap<usize, &BinaryVertex> = vertices.iter().map(|v| (v.id, v)).collect();
    let find = |id: Option<usize>| by_id.get(&id?).copied();
    let mut levels: Vec<Vec<&BinaryVertex>> = Vec::new();
    let mut inorder = Vec::from_iter(find(root));
    let mut level = inorder.clone();
    let width = |nodes: &[&BinaryVertex]| -> usize {
        nodes.iter().map(|v| shown.name(v.id).width() + 1).sum()
    };
    let mut drawn = Vec::new();
    while !level.is_empty() && width(&inorder) <= MAX_WIDTH && levels.len() < MAX_LINES / 2 {
        drawn = inorder;
        inorder = (drawn.iter())
            .flat_map(|&v| match level.contains(&v) {
                true => [find(v.left), Some(v), find(v.right)],
                false => [None, Some(v), None],
            })
            .flatten()
            .collect();
        let next = level
            .iter()
            .flat_map(|v| [v.left, v.right])
            .filter_map(find)
            .collect();
        levels.push(std::mem::replace(&mut level, next));
    }

    let start = |id| Some(width(&drawn[..drawn.iter().position(|v| v.id == id)?]));
    let middle =
        |id: Option<usize>| Some(start(id?)? + shown.name(id?).width().saturating_sub(1) / 2);
    let mut lines = Vec::new();
    for level in &levels {
        let (mut names, mut links) = (String::new(), vec![' '; MAX_WIDTH]);
        for vertex in level {
            let (column, name) = (start(vertex.id).unwrap_or(0), shown.name(vertex.id));
            names += &(" ".repeat(column.saturating_sub(names.width())) + &name);
            let centre = middle(Some(vertex.id)).unwrap_or(0);
            let (left, right) = (middle(vertex.left), middle(vertex.right));
            links[left.unwrap_or(centre)..right.unwrap_or(centre)].fill('─');
            left.inspect(|&at| links[at] = '┌');
            right.inspect(|&at| links[at] = '┐');
            links[centre] = match (left, right) {
                (Some(_), Some(_)) => '┴',
                (Some(_), None) => '┘',
                (None, Some(_)) => '└',
                (None, None) => ' ',
            };
        }
        lines.extend([names, String::from_iter(links)]);
    }
    lines.pop();
    if !level.is_empty() {
        lines.push("… the lower levels are not drawn".to_owned());
    }
    lines
}

/// A line for each vertex that has neighbours.
fn neighbours(shown: Shown, directed: bool, edges: &[[usize; 2]]) -> Vec<String> {
    let mut lists: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for &[from, to] in edges {
        lists.entry(from).or_default().push(to);
        if !directed && from != to {
            lists.entry(to).or_default().push(from);
        }
    }
    let sign = if directed { '→' } else { '—' };
    let line = |(&from, list): (&usize, &Vec<usize>)| {
        let names: Vec<String> = list.iter().map(|&to| shown.name(to)).collect();
        format!("{} {sign} {}", shown.name(from), names.join(" "))
    };
    cut(lists.iter().map(line).collect())
}

/// Each vertex below the one that it was reached from.
fn search_tree(shown: Shown, order: &Order) -> Vec<String> {
    let visits = &order.visits[..order.visits.len().min(MAX_LINES)];
    let reached_from = |from| visits.iter().filter(move |visit| visit.from == from).rev();
    let roots = reached_from(None).map(|visit| (visit.vertex, String::new(), String::new()));
    let (mut pending, mut lines) = (Vec::from_iter(roots), Vec::new());
    while let Some((vertex, indent, below)) = pending.pop().filter(|_| lines.len() < visits.len()) {
        lines.push(indent + &shown.name(vertex));
        for (from_last, child) in reached_from(Some(vertex)).enumerate() {
            let (fork, rail) = if from_last == 0 {
                ("└─ ", "   ")
            } else {
                ("├─ ", "│  ")
            };
            pending.push((child.vertex, below.clone() + fork, below.clone() + rail));
        }
    }
    if order.count > visits.len() as u64 {
        lines.push(format!("… these are the first {} visits", visits.len()));
    }
    lines
}

/// Each cell's place in the order, if the grid is small enough.
fn ranks(rows: usize, columns: usize, order: &Order) -> Vec<String> {
    let width = order.count.to_string().len();
    let is_whole = order.count == order.visits.len() as u64;
    if !is_whole || rows > MAX_LINES || columns > MAX_WIDTH / (width + 1) {
        return vec!["… the grid is too large to draw here".to_owned()];
    }
    let cell = |vertex| {
        let index = order.visits.iter().position(|visit| visit.vertex == vertex);
        let rank = index.map_or("·".to_owned(), |index| (index + 1).to_string());
        format!("{rank:>width$} ")
    };
    let row = |row| {
        (0..columns)
            .map(|column| cell(row * columns + column))
            .collect()
    };
    (0..rows).map(row).collect()
}

fn cut(mut lines: Vec<String>) -> Vec<String> {
    for line in &mut lines {
        if let Some((end, _)) = line.char_indices().nth(MAX_WIDTH) {
            line.replace_range(line[..end].rfind(' ').unwrap_or(end).., " …");
        }
    }
    if lines.len() > MAX_LINES {
        lines.truncate(MAX_LINES);
        lines.push("…".to_owned());
    }
    lines
}
