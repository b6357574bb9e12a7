//! The rule of an array or a string, with what it promises as a whole.

use super::arithmetic::{combine, names, substitute};
use super::{Integers, Rule, Span};
use crate::input::model::format::{Expression, Operator};
use crate::input::model::limits::cells::Cells;
use crate::input::model::limits::{Scope, list};
use crate::input::model::value::Value;

#[derive(Clone, Debug)]
pub struct Array {
    pub length: Length,
    /// What limits call an element's index.
    pub index: String,
    pub element: Rule,
    pub structure: Structure,
    pub cells: Cells,
    /// The words that a string is not.
    pub except: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Length {
    /// The solution works it out from earlier variables.
    Given(Expression),
    /// Of a string, a length-prefixed array, or a loop with no count.
    Free(Integers),
}

/// What an array promises as a whole.
#[derive(Clone, Debug)]
pub enum Structure {
    /// With nothing set, it promises nothing.
    Sequence(Sequence),
    /// The elements add up to one of these.
    Sum(Integers),
    Graph(Graph),
    /// Brackets that match. Each pair has the code points of one that opens and one that closes.
    Balanced(Vec<(i128, i128)>),
    /// Promises on some of a loop's variables.
    Columns(Vec<Column>),
    /// A row has a node's children, perhaps after the node. The lowest value means none.
    BinaryTree {
        any_root: bool,
    },
    /// The parent of each vertex after the first, which is the root.
    Parents,
    /// This array and an earlier one are two traversals of one binary tree.
    Traversal {
        order: TreeOrder,
        earlier: String,
        earlier_order: TreeOrder,
    },
    /// The keys of a binary search tree, in this order.
    SearchTree(TreeOrder),
    Matrix {
        symmetric: bool,
        /// Whether the entries that are not 0 allow a round trip through all the rows.
        round_trip: bool,
        diagonal: Option<Integers>,
    },
}

/// Some of a loop's variables over all its rounds, as an array of tuples.
#[derive(Clone, Debug)]
pub struct Column {
    /// Its key under `[input]`.
    pub name: String,
    /// Where each field stands in a round.
    pub places: Vec<usize>,
    pub array: Array,
    /// Whether it can be made on its own: it names no other variable of the round, and shares none
    /// with an earlier column that can.
    pub is_apart: bool,
}

impl Column {
    pub fn of(&self, round: &[Value]) -> Value {
        Value::List(self.places.iter().map(|&at| round[at].clone()).collect())
    }

    /// The reverse of [`Self::of`].
    pub fn put(&self, tuple: &Value, round: &mut [Value]) {
        for (&at, value) in self.places.iter().zip(list(tuple)) {
            round[at] = value.clone();
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sequence {
    pub distinct: bool,
    pub sorted: bool,
    /// Comes with `sorted`, and turns it round.
    pub descending: bool,
    /// Comes with `distinct`.
    pub permutation: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Graph {
    /// Comes with `connected` and `simple`.
    pub tree: bool,
    pub connected: bool,
    pub simple: bool,
    pub directed: bool,
    /// Comes with `directed`.
    pub acyclic: bool,
    /// The most ends of edges that one vertex has.
    pub degree: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeOrder {
    Pre,
    In,
    Post,
}

impl Array {
    /// The rule of an element that is one number or character, perhaps as a loop's only variable.
    pub fn scalar(&self) -> Option<&Rule> {
        let rule = match self.element.fields() {
            [only] => only,
            _ => &self.element,
        };
        rule.integers().map(|_| rule)
    }

    /// The rule of every row, if all are as long and hold single numbers or letters.
    pub fn grid_row(&self) -> Option<&Self> {
        let element = match self.element.fields() {
            [only] => only,
            _ => &self.element,
        };
        let (Rule::Text(row) | Rule::Array(row)) = element else {
            return None;
        };
        let is_even = match &row.length {
            Length::Given(width) => !names(width).contains(&self.index.as_str()),
            Length::Free(widths) => {
                matches!(&widths.spans[..], [(low, high)] if low == high)
                    && !widths.names().contains(&self.index.as_str())
            }
        };
        (is_even && row.scalar().is_some()).then_some(row)
    }

    pub fn columns(&self) -> &[Column] {
        match &self.structure {
            Structure::Columns(columns) => columns,
            _ => &[],
        }
    }

    /// The first two fields of an element, if both are numbers.
    pub fn ends(&self) -> Option<[&Integers; 2]> {
        match self.element.fields() {
            [Rule::Integer(from), Rule::Integer(to), ..] => Some([from, to]),
            _ => None,
        }
    }

    /// The first and last vertex of a graph: the least and most that an edge's end may be.
    pub fn vertex_range(&self) -> Option<Span> {
        let [from, to] = self.ends()?;
        let with_from = |end, value| match &from.name {
            Some(name) => substitute(&end, name, &value),
            None => end,
        };
        let lows = [from.low(), with_from(to.low(), from.low())];
        let highs = [from.high(), with_from(to.high(), from.low())];
        Some((
            combine(lows.into_iter(), Operator::Min),
            combine(highs.into_iter(), Operator::Max),
        ))
    }

    /// The first vertex of a graph, and how many there are.
    pub fn vertices(&self, scope: &Scope) -> Option<(i128, i128)> {
        let (first, last) = self.vertex_range()?;
        let (first, last) = (scope.evaluate(&first)?, scope.evaluate(&last)?);
        Some((first, last.checked_sub(first)?.checked_add(1)?.max(0)))
    }
}
