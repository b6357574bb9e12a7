//! One traced run. This is also the JSON format, which `docs/trace.md` describes.

use serde::{Deserialize, Serialize};

use crate::base::fingerprint::Fingerprint;

/// The version of the JSON format. Adding a field does not change it.
pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Trace {
    pub format: u32,
    pub problem: String,
    /// A case's name, or a file's path.
    pub input: String,
    pub kind: Kind,
    /// Exact, however few nodes `tree` has.
    #[serde(flatten)]
    pub counts: Counts,
    /// Exact too. The roots are at depth 0.
    pub depths: Vec<Counts>,
    pub ended: Ended,
    /// Why the run did not finish.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// Whether `tree` leaves nodes out.
    pub capped: bool,
    /// In visiting order, so a subtree follows its root with no gap. There may be several roots.
    pub tree: Vec<Node>,
    #[serde(default)]
    pub repeats: Vec<Repeat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub calls: Option<Calls>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub estimate: Option<EstimateSummary>,
    #[serde(default)]
    pub walks: Vec<Walk>,
    /// The orders that came after those in `walks`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub omitted_orders: Option<OmittedOrders>,
    /// The number to show for vertex 0 of a tree or graph, if `problem.toml` gives one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_vertex: Option<u32>,
    /// The problem's own name for each vertex of a tree or graph.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub vertex_names: Vec<String>,
    /// What [`Node::values`] and [`Node::changed`] point into.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<Value>,
    /// Equal for equal inputs. The first release wrote none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub input_digest: Option<Fingerprint>,
    /// Of the start of what the solution printed, if it finished and printed anything.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub output_digest: Option<Fingerprint>,
}

/// What a trace is of.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// A search with the library's marks.
    #[default]
    Marks,
    /// The calls of a function, or of several.
    Calls,
    /// The library's traversals and graph searches, with no search tree.
    Walks,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
pub struct Counts {
    /// Every node that was checked, roots included: `promising + pruned`.
    pub nodes: u64,
    /// Solutions included.
    pub promising: u64,
    pub pruned: u64,
    pub solutions: u64,
}

impl std::iter::Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), |a, b| Self {
            nodes: a.nodes.saturating_add(b.nodes),
            promising: a.promising.saturating_add(b.promising),
            pruned: a.pruned.saturating_add(b.pruned),
            solutions: a.solutions.saturating_add(b.solutions),
        })
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ended {
    #[default]
    Finished,
    Panicked,
    Crashed,
    TimedOut,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
pub struct Node {
    /// An earlier index of [`Trace::tree`].
    pub parent: Option<usize>,
    pub label: String,
    pub status: Status,
    /// The exact size of its subtree, itself included, drawn or not.
    pub nodes: u64,
    /// The exact number of solutions in its subtree.
    pub solutions: u64,
    /// What the call returned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<String>,
    /// A node with none shows its nearest ancestor's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<State>,
    /// What a call found, as indices of [`Trace::values`], if that was recorded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub values: Option<Vec<usize>>,
    /// Those that it left changed, as it left them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changed: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tried: Option<Tried>,
    /// Whether the solution panicked in this very node.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub panicked: bool,
}

/// The cell of a grid that a step tried, and what it put there.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub struct Tried {
    pub row: usize,
    pub column: usize,
    pub text: String,
}

/// An argument, a field of one, or a variable that a closure captures.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub struct Value {
    pub name: String,
    /// Whether this is only its start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cut: bool,
    #[serde(flatten)]
    pub layout: Layout,
}

/// With `flags`, the cells are `1` for true and `0` for false.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Layout {
    Grid {
        rows: Vec<Vec<String>>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        flags: bool,
    },
    Row {
        cells: Vec<String>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        flags: bool,
    },
    Text {
        text: String,
    },
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Promising,
    Pruned,
    Solution,
}

/// What the solution has built at a node. Rows and columns count from 0.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum State {
    Queens {
        n: usize,
        /// The row and column of each queen.
        squares: Vec<[usize; 2]>,
    },
    Grid {
        rows: Vec<Vec<String>>,
        /// The side of a Sudoku's boxes.
        #[serde(rename = "box")]
        box_side: Option<usize>,
    },
    Text {
        text: String,
    },
}

/// Arguments that a function was called with more than once.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub struct Repeat {
    /// The first release wrote none, and meant [`Calls::function`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub function: Option<String>,
    pub arguments: String,
    pub calls: u64,
}

/// More about a trace of [`Kind::Calls`].
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub struct Calls {
    pub function: String,
    /// All that were called, if that is more than one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub functions: Vec<String>,
    /// Whether the tool chose the function.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub automatic: bool,
    /// If so, the recursive functions that it passed over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<String>,
    /// The arguments that labels leave out, because all would show them alike: `n=8`.
    pub left_out: Vec<String>,
    /// The calls whose arguments an earlier call had.
    pub repeated: u64,
    /// The calls with an argument that is too long to compare, or not `Debug`.
    pub uncompared: u64,
    /// If not, rare arguments were forgotten, and every count of repeats is a lower bound.
    pub repeats_exact: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missed_undos: Vec<MissedUndo>,
}

/// A sign that a call should have taken back a change.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub struct MissedUndo {
    /// The call, as an index of [`Trace::tree`], if it is drawn.
    pub node: Option<usize>,
    /// Of the [`Value`].
    pub name: String,
    pub message: String,
}

/// The predicted size of the whole search, each figure with its range.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct EstimateSummary {
    pub nodes: f64,
    pub nodes_low: f64,
    pub nodes_high: f64,
    pub seconds: f64,
    pub seconds_low: f64,
    pub seconds_high: f64,
    pub probes: u64,
    /// Whether the search stops early or bounds, and so checks less than the whole tree.
    pub upper_bound: bool,
}

/// The traversals of one tree, graph or grid.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub struct Walk {
    pub shape: Topology,
    /// Whether the shape or the visits leave anything out.
    pub capped: bool,
    /// Whether a closure gave the edges, so that only those taken are known.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_closure: bool,
    pub orders: Vec<Order>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Topology {
    BinaryTree {
        root: Option<usize>,
        vertices: Vec<BinaryVertex>,
    },
    Graph {
        directed: bool,
        vertices: usize,
        edges: Vec<[usize; 2]>,
    },
    Grid {
        rows: usize,
        columns: usize,
    },
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub struct BinaryVertex {
    pub id: usize,
    pub left: Option<usize>,
    pub right: Option<usize>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub struct OmittedOrders {
    pub orders: u64,
    pub visits: u64,
}

/// One traversal.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub struct Order {
    pub name: String,
    /// The exact number of visits.
    pub count: u64,
    pub visits: Vec<Visit>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub struct Visit {
    pub vertex: usize,
    pub from: Option<usize>,
}
