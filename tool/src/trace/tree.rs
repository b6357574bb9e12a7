//! Reading a search tree from a journal, and choosing the nodes to draw.
//!
//! `src/observe/tree.rs` lists the records.

use std::collections::HashMap;
use std::iter;

use super::journal::{Journal, Record};
use super::model::{Counts, Node, State, Status, Tried};

// The flags of a `node`.
const PRUNED: u64 = 1;
const SOLUTION: u64 = 2;
const HAS_STATE: u64 = 4;
const PANICKED: u64 = 8;

/// A drawing makes sure of one more solution for each so many nodes.
const NODES_PER_SOLUTION: usize = 100;
/// The bytes of recorded states that one drawing may have.
const STATE_BYTES: usize = 4 << 20;
/// Stands in for a state that was left out, where an ancestor's would mislead.
const NO_STATE: &str = "The state here was not recorded: the search is too large.";

/// The counts in total, and at each depth.
pub fn counts(journal: &Journal) -> (Counts, Vec<Counts>) {
    let (mut total, mut depths) = (Counts::default(), Vec::new());
    for record in journal.tagged("depth") {
        let [depth, nodes, pruned, solutions] = record.first();
        if depth as usize >= depths.len() {
            depths.push(Counts::default());
        }
        for counts in iter::once(&mut total).chain(depths.get_mut(depth as usize)) {
            counts.nodes += nodes;
            counts.promising += nodes.saturating_sub(pruned);
            counts.pruned += pruned;
            counts.solutions += solutions;
        }
    }
    (total, depths)
}

/// At most `max_nodes` nodes, in visiting order.
pub fn drawing(journal: &Journal, depths: &[Counts], max_nodes: usize) -> Vec<Node> {
    let written = written(journal);
    let mut chosen = choose(&written, depths, max_nodes);

    // States are handed out in the order of choice, so that the solutions get theirs.
    let mut room = STATE_BYTES;
    let mut states = HashMap::new();
    for &index in &chosen {
        if let Some(text) = written[index].state.filter(|text| text.len() <= room) {
            room -= text.len();
            states.insert(index, text);
        }
    }
    chosen.sort_unstable();

    let draw = |index: &usize| {
        let node = &written[*index];
        let [_, _, flags] = node.record.first();
        let missing = || State::Text {
            text: NO_STATE.to_owned(),
        };
        Node {
            parent: node
                .parent
                .and_then(|parent| chosen.binary_search(&parent).ok()),
            label: node.record.text.to_owned(),
            status: node.status(),
            nodes: node.subtree[0],
            solutions: node.subtree[1],
            result: node.result.map(str::to_owned),
            state: (flags & HAS_STATE != 0).then(|| {
                states
                    .get(index)
                    .and_then(|text| state(text))
                    .unwrap_or_else(missing)
            }),
            tried: node.tried.map(|record| {
                let [_, row, column] = record.first().map(|number| number as usize);
                let text = record.text.to_owned();
                Tried { row, column, text }
            }),
            panicked: flags & PANICKED != 0,
            ..Node::default()
        }
    };
    chosen.iter().map(draw).collect()
}

/// A node that the program wrote down.
struct Written<'a> {
    record: Record<'a>,
    parent: Option<usize>,
    depth: usize,
    /// The nodes and the solutions in it.
    subtree: [u64; 2],
    state: Option<&'a str>,
    result: Option<&'a str>,
    tried: Option<Record<'a>>,
}

impl Written<'_> {
    fn status(&self) -> Status {
        match self.record.first() {
            [_, _, flags] if flags & PRUNED != 0 => Status::Pruned,
            [_, _, flags] if flags & SOLUTION != 0 => Status::Solution,
            _ => Status::Promising,
        }
    }
}

/// In visiting order, one thread after another.
fn written(journal: &Journal) -> Vec<Written<'_>> {
    let totals: HashMap<u64, [u64; 2]> = journal
        .tagged("totals")
        .map(|record| record.first())
        .map(|[thread, nodes, solutions]| (thread, [nodes, solutions]))
        .collect();
    let mut records: Vec<Record> = journal.tagged("node").collect();
    records.sort_by_key(|record| record.first::<4>()[3]);

    let mut indices: HashMap<u64, usize> = HashMap::with_capacity(records.len());
    let mut written: Vec<Written> = Vec::with_capacity(records.len());
    for record in records {
        let [id, parent, _, thread, nodes, solutions, after @ ..] = record.first::<8>();
        // A node that the run never backed out of holds all that came after it.
        let after = totals
            .get(&thread)
            .filter(|_| after[0] == 0)
            .unwrap_or(&after);
        let parent = indices.get(&parent).copied();
        indices.insert(id, written.len());
        written.push(Written {
            record,
            parent,
            depth: parent.map_or(0, |parent| written[parent].depth + 1),
            subtree: [
                after[0].saturating_sub(nodes),
                after[1].saturating_sub(solutions),
            ],
            state: None,
            result: None,
            tried: None,
        });
    }
    for record in journal.records() {
        let index = || indices.get(&record.first::<1>()[0]).copied();
        match record.tag {
            "state" => index()
                .into_iter()
                .for_each(|at| written[at].state = Some(record.text)),
            "result" => index()
                .into_iter()
                .for_each(|at| written[at].result = Some(record.text)),
            "tried" => index()
                .into_iter()
                .for_each(|at| written[at].tried = Some(record)),
            _ => {}
        }
    }
    written
}

/// The indices of the nodes to draw, each after its parent's.
///
/// Whole levels from the top take up to half of the room, and the paths to the first solutions up
/// to half of the rest. What is left goes to the start of the search.
fn choose(written: &[Written], depths: &[Counts], max_nodes: usize) -> Vec<usize> {
    let sizes = depths.iter().scan(0, |size, level| {
        *size += level.nodes;
        Some(*size)
    });
    let levels = sizes
        .take_while(|&size| size <= max_nodes as u64 / 2)
        .count();
    let mut is_chosen: Vec<bool> = written.iter().map(|node| node.depth < levels).collect();
    let mut chosen: Vec<usize> = (0..written.len()).filter(|&at| is_chosen[at]).collect();

    let limit = chosen.len().midpoint(max_nodes);
    let solutions = (0..written.len()).filter(|&at| written[at].status() == Status::Solution);
    for index in solutions.take(1 + max_nodes / NODES_PER_SOLUTION) {
        let path = iter::successors(Some(index), |&at| written[at].parent);
        let path: Vec<usize> = path.take_while(|&at| !is_chosen[at]).collect();
        if chosen.len() + path.len() > limit {
            break;
        }
        for at in path.into_iter().rev() {
            is_chosen[at] = true;
            chosen.push(at);
        }
    }
    chosen.extend((0..written.len()).filter(|&at| !is_chosen[at]));
    chosen.truncate(max_nodes);
    chosen
}

/// Takes apart what `src/observe/state.rs` wrote.
fn state(text: &str) -> Option<State> {
    let (kind, rest) = text.split_once('\n')?;
    Some(match kind {
        "queens" => {
            let numbers: Option<Vec<usize>> = rest.split(' ').map(|n| n.parse().ok()).collect();
            let (&n, squares) = numbers.as_deref()?.split_first()?;
            let squares = squares.as_chunks().0.to_vec();
            State::Queens { n, squares }
        }
        "grid" => {
            let mut lines = rest.split('\n');
            let box_side = lines.next()?.parse().ok().filter(|&side| side > 0);
            let rows = lines
                .map(|row| row.split('\t').map(str::to_owned).collect())
                .collect();
            State::Grid { rows, box_side }
        }
        _ => State::Text {
            text: rest.to_owned(),
        },
    })
}
