//! Counting every node of a search, and writing down those that may be drawn.
//!
//! Each thread has a tree of its own. A node is written down if it is among the first, on one of
//! the top levels, or on the path to an early solution. `tool/src/trace/tree.rs` reads the records:
//!
//! | Tag | Numbers | Text |
//! |---|---|---|
//! | `totals` | the thread, and its nodes and solutions so far | |
//! | `depth` | the depth, and one thread's nodes, pruned nodes and solutions there | |
//! | `node` | id, parent's id or 0, flags, thread, and its totals before and after the subtree | label |
//! | `state`, `result` | the node's id | the state or result |
//! | `tried` | the node's id, a row and a column | what the step put there |

use std::cell::RefCell;
use std::fmt::Arguments;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::journal::{self, Number, Subject};
use super::{write_short, LABEL_BYTES};

/// Nodes deeper than this are counted at this depth, which bounds the table of a runaway recursion.
const LAST_DEPTH: usize = 1_000_000;
/// How many of the first solutions have their paths written down, wherever they are found.
const EARLY_SOLUTIONS: u64 = 20;
/// How many nodes may be written down, for each that the tool will draw.
const SPARE_NODES: u64 = 5;
/// The bytes of all states together.
const STATE_BYTES: u64 = 32 << 20;

// The flags of a `node`.
const PRUNED: u64 = 1;
const SOLUTION: u64 = 2;
const HAS_STATE: u64 = 4;
const PANICKED: u64 = 8;

/// The nodes that all threads have written down, which is also the id of the latest.
static WRITTEN: AtomicU64 = AtomicU64::new(0);

thread_local! {
    static TREE: RefCell<Option<Tree>> = const { RefCell::new(None) };
}

/// An open node. Dropping it backs out to its parent.
pub struct Node {
    depth: usize,
    /// How many nodes came before it, which tells it from a later node at the same depth.
    serial: u64,
}

impl Node {
    /// A node that is not in the tree.
    pub fn unrecorded() -> Self {
        Self {
            depth: usize::MAX,
            serial: 0,
        }
    }

    /// Records what the node's call returned. `result` is formatted only if it may be drawn.
    pub fn result(&self, result: Arguments) {
        with(|tree| {
            if let Some([id, ..]) = tree.frame(self).and_then(|frame| frame.record) {
                let mut text = String::new();
                write_short(&mut text, result, LABEL_BYTES);
                journal::append("result", &[id.get()], &text);
            }
        });
    }
}

impl Drop for Node {
    #[inline(never)]
    fn drop(&mut self) {
        with(|tree| {
            if tree.frame(self).is_some() {
                // A panic leaves the node that it happened in first.
                if std::thread::panicking() && !std::mem::replace(&mut tree.is_unwinding, true) {
                    tree.flag(PANICKED);
                }
                tree.back_out_to(self.depth);
            }
        });
    }
}

/// Opens the root of a search. Inside another search, it only carries on in the current node.
pub fn root() -> Node {
    let node = with(|tree| {
        if tree.path.len() == 1 && tree.root_is_implied {
            tree.back_out_to(0);
        }
        tree.path
            .is_empty()
            .then(|| tree.open(format_args!("root")))
    });
    node.flatten().unwrap_or_else(Node::unrecorded)
}

/// Opens a node below the current one, or a root if there is none.
#[inline(never)]
pub fn enter(label: Arguments) -> Node {
    with(|tree| tree.open(label)).unwrap_or_else(Node::unrecorded)
}

/// Adds a checked node, and leaves it open if it is `promising`.
pub fn branch(label: Arguments, promising: bool) -> Option<Node> {
    let node = with(|tree| {
        tree.imply_root();
        if promising {
            return Some(tree.open(label));
        }
        tree.prune(label);
        None
    });
    node.unwrap_or_else(|| promising.then(Node::unrecorded))
}

/// Marks the current node as a solution.
#[inline(never)]
pub fn solution() {
    with(Tree::solution);
}

/// Gives the current node a state, unless it has one. `write` runs only if the node may be drawn.
#[inline(never)]
pub fn state(write: impl FnOnce(&mut String)) {
    with(|tree| tree.state(write));
}

/// Notes the cell that the next node tries. `write` runs only if that node may be drawn.
#[inline(never)]
pub fn tried(row: usize, column: usize, write: impl FnOnce(&mut String)) {
    with(|tree| {
        let depth = tree.path.len();
        if tree.nodes.get() < tree.max_nodes || depth < tree.top_levels {
            let mut text = String::new();
            write(&mut text);
            tree.tried = Some(([row as u64, column as u64], text));
        }
    });
}

/// Runs `work` on this thread's tree. It does nothing without the tool, or for a mark that is
/// reached from the formatting of a label or a state.
fn with<T>(work: impl FnOnce(&mut Tree) -> T) -> Option<T> {
    let result = TREE.try_with(|tree| {
        let mut tree = tree.try_borrow_mut().ok()?;
        if tree.is_none() {
            *tree = Tree::new();
        }
        tree.as_mut().map(work)
    });
    result.ok()?
}

/// What a `depth` record counts.
struct Level {
    nodes: &'static Number,
    pruned: &'static Number,
    solutions: &'static Number,
}

/// A node on the current path.
struct Frame {
    /// The thread's nodes and solutions before this one.
    before: [u64; 2],
    flags: u64,
    /// Where its label starts in [`Tree::labels`].
    label: usize,
    record: Option<&'static [Number]>,
}

struct Tree {
    thread: u64,
    max_nodes: u64,
    nodes: &'static Number,
    solutions: &'static Number,
    levels: Vec<Level>,
    path: Vec<Frame>,
    /// The labels along the path, kept while a solution could still call for them.
    labels: String,
    /// How many levels from the top still fit in half of the drawing, and the nodes on them.
    top_levels: usize,
    top_nodes: u64,
    /// Whether the root was opened by a mark outside any `search`.
    root_is_implied: bool,
    /// A state that was shown before there was a root to have it.
    waiting_state: Option<String>,
    /// The cell that the next node tries, and what it puts there.
    tried: Option<([u64; 2], String)>,
    /// Whether a panic has left a node since the latest was counted.
    is_unwinding: bool,
}

impl Tree {
    fn new() -> Option<Self> {
        static THREADS: AtomicU64 = AtomicU64::new(0);
        journal::subject()?;
        let thread = THREADS.fetch_add(1, Relaxed);
        let totals = journal::append("totals", &[thread, 0, 0], "");
        Some(Self {
            thread,
            max_nodes: journal::max_nodes(),
            nodes: &totals[1],
            solutions: &totals[2],
            levels: Vec::new(),
            path: Vec::new(),
            labels: String::new(),
            top_levels: LAST_DEPTH,
            top_nodes: 0,
            root_is_implied: false,
            waiting_state: None,
            tried: None,
            is_unwinding: false,
        })
    }

    /// The frame of `node`, unless the search has backed out of it.
    fn frame(&self, node: &Node) -> Option<&Frame> {
        self.path
            .get(node.depth)
            .filter(|frame| frame.before[0] == node.serial)
    }

    fn totals(&self) -> [u64; 2] {
        [self.nodes.get(), self.solutions.get()]
    }

    fn level(&mut self, depth: usize) -> &Level {
        let depth = depth.min(LAST_DEPTH);
        if depth == self.levels.len() {
            let row = journal::append("depth", &[depth as u64, 0, 0, 0], "");
            self.levels.push(Level {
                nodes: &row[1],
                pruned: &row[2],
                solutions: &row[3],
            });
        }
        &self.levels[depth]
    }

    fn imply_root(&mut self) {
        if self.path.is_empty() && journal::subject() == Some(Subject::Marks) {
            std::mem::forget(self.open(format_args!("root")));
            self.root_is_implied = true;
        }
    }

    /// Counts a child of the current node, and says whether to write it down.
    fn count(&mut self) -> bool {
        let depth = self.path.len();
        self.is_unwinding = false;
        self.level(depth).nodes.add(1);
        self.nodes.add(1);
        if depth < self.top_levels {
            self.top_nodes += 1;
            while self.top_nodes > self.max_nodes / 2 {
                self.top_levels = self.top_levels.min(self.levels.len()) - 1;
                self.top_nodes -= self.levels[self.top_levels].nodes.get();
            }
        }
        (self.nodes.get() <= self.max_nodes || depth < self.top_levels)
            && WRITTEN.load(Relaxed) < SPARE_NODES * self.max_nodes
    }

    fn prune(&mut self, label: Arguments) {
        let before = self.totals();
        let wanted = self.count();
        self.level(self.path.len()).pruned.add(1);
        let record = wanted.then(|| {
            let mut text = String::new();
            write_short(&mut text, label, LABEL_BYTES);
            let record = self.write(self.path.len(), PRUNED, before, &text);
            self.close(record);
            record
        });
        self.hand_over_try(record);
    }

    fn hand_over_try(&mut self, record: Option<&[Number]>) {
        if let (Some(([row, column], text)), Some([id, ..])) = (self.tried.take(), record) {
            journal::append("tried", &[id.get(), row, column], &text);
        }
    }

    fn open(&mut self, label: Arguments) -> Node {
        let (depth, before, start) = (self.path.len(), self.totals(), self.labels.len());
        let wanted = self.count();
        if wanted || self.wants_path(depth) {
            write_short(&mut self.labels, label, LABEL_BYTES);
        }
        let record = wanted.then(|| self.write(depth, 0, before, &self.labels[start..]));
        self.path.push(Frame {
            before,
            flags: 0,
            label: start,
            record,
        });
        if depth == 0 {
            self.root_is_implied = false;
            if let Some(state) = self.waiting_state.take() {
                self.state(|text| *text = state);
            }
        } else {
            self.hand_over_try(record);
        }
        Node {
            depth,
            serial: before[0],
        }
    }

    /// Whether the path to a solution at `depth` would be written down now.
    fn wants_path(&self, depth: usize) -> bool {
        self.solutions.get() < EARLY_SOLUTIONS && (depth as u64) < self.max_nodes
    }

    /// Writes down a node at `depth`, whose ancestors are written down.
    fn write(&self, depth: usize, flags: u64, before: [u64; 2], label: &str) -> &'static [Number] {
        let parent = self.path[..depth].last().and_then(|parent| parent.record);
        let parent = parent.map_or(0, |record| record[0].get());
        let id = WRITTEN.fetch_add(1, Relaxed) + 1;
        let numbers = [id, parent, flags, self.thread, before[0], before[1], 0, 0];
        journal::append("node", &numbers, label)
    }

    fn close(&self, record: &[Number]) {
        record[7].set(self.solutions.get());
        record[6].set(self.nodes.get());
    }

    fn back_out_to(&mut self, depth: usize) {
        for record in self.path[depth..].iter().filter_map(|frame| frame.record) {
            self.close(record);
        }
        self.labels.truncate(self.path[depth].label);
        self.path.truncate(depth);
    }

    /// Sets a flag of the current node, and says whether that changed it.
    fn flag(&mut self, flag: u64) -> bool {
        let Some(frame) = self.path.last_mut().filter(|frame| frame.flags & flag == 0) else {
            return false;
        };
        frame.flags |= flag;
        if let Some(record) = frame.record {
            record[2].set(frame.flags);
        }
        true
    }

    fn solution(&mut self) {
        self.imply_root();
        if !self.flag(SOLUTION) {
            return;
        }
        let depth = self.path.len() - 1;
        if self.wants_path(depth) {
            self.write_path();
        }
        self.level(depth).solutions.add(1);
        self.solutions.add(1);
    }

    fn write_path(&mut self) {
        for depth in 0..self.path.len() {
            let frame = &self.path[depth];
            if frame.record.is_none() {
                let end = self
                    .path
                    .get(depth + 1)
                    .map_or(self.labels.len(), |next| next.label);
                let label = &self.labels[frame.label..end];
                self.path[depth].record = Some(self.write(depth, frame.flags, frame.before, label));
            }
        }
    }

    fn state(&mut self, write: impl FnOnce(&mut String)) {
        static BYTES: AtomicU64 = AtomicU64::new(0);
        if self.path.is_empty() && self.waiting_state.is_none() {
            return write(self.waiting_state.insert(String::new()));
        }
        if !self.flag(HAS_STATE) || BYTES.load(Relaxed) > STATE_BYTES {
            return;
        }
        if let Some([id, ..]) = self.path.last().and_then(|frame| frame.record) {
            let mut text = String::new();
            write(&mut text);
            BYTES.fetch_add(text.len() as u64, Relaxed);
            journal::append("state", &[id.get()], &text);
        }
    }
}
