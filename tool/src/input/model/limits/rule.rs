//! Limits in the form of their format: a rule for each value that the solution reads.

use super::cells::Cells;
use super::check::list;
use super::domain::Domain;
use super::scope::Scope;
use crate::input::model::format::{Expression, Operator};
use crate::input::model::value::Value;

/// An item of the format, with its limits.
#[derive(Clone, Debug)]
pub enum RuleNode {
    /// Also a loop whose variables share one limit: its rounds are then an array of tuples.
    Variable { name: String, rule: Rule },
    Repeat {
        count: Length,
        /// What limits call the round's index.
        index: String,
        body: Vec<RuleNode>,
    },
    /// Each arm has the values that choose it, or none for any other.
    Choice {
        on: String,
        arms: Vec<(Vec<String>, Vec<RuleNode>)>,
    },
}

#[derive(Clone, Debug)]
pub enum Rule {
    Integer(Integers),
    Float(Floats),
    /// The alphabet, as code points.
    Char(Integers),
    /// An array of `Char`, written as one word.
    Text(Box<Array>),
    /// One of a few strings.
    Word(Vec<String>),
    Tuple(Vec<Rule>),
    Array(Box<Array>),
}

impl Rule {
    /// The values of a number or a character.
    pub fn integers(&self) -> Option<&Integers> {
        match self {
            Self::Integer(integers) | Self::Char(integers) => Some(integers),
            _ => None,
        }
    }

    /// The fields of a tuple; nothing else has any.
    pub fn fields(&self) -> &[Self] {
        match self {
            Self::Tuple(fields) => fields,
            _ => &[],
        }
    }
}

/// Both ends of a range.
pub type Span = (Expression, Expression);

/// A set of whole numbers that may depend on earlier values.
#[derive(Clone, Debug)]
pub struct Integers {
    /// Its place among all the sets of the same limits.
    pub id: usize,
    /// As the user wrote it.
    pub text: String,
    /// What later limits call the value.
    pub name: Option<String>,
    /// One or more ranges, each with both its ends.
    pub spans: Vec<Span>,
    pub step: i128,
    pub except: Vec<Expression>,
    /// The least that the type can read.
    pub floor: i128,
    /// The most that the type can read.
    pub ceiling: i128,
    /// The most that all such values of one input may add up to.
    pub total: Option<i128>,
    pub products: Vec<Product>,
    /// Whether only the primes of [`Self::domain`] are meant.
    pub is_prime: bool,
}

/// A bound on a number times some earlier ones.
#[derive(Clone, Debug)]
pub struct Product {
    /// Shares its numbering with [`Integers::id`].
    pub id: usize,
    pub factor: Expression,
    pub most: i128,
    /// Whether the bound is on the sum of all such products in one input.
    pub is_total: bool,
    /// About the least that one product can be.
    pub least: i128,
}

impl Product {
    pub fn of(&self, number: i128, scope: &Scope) -> i128 {
        let factor = scope.evaluate(&self.factor);
        factor.unwrap_or(i128::MAX).saturating_mul(number)
    }
}

impl Integers {
    /// The numbers after the values in `scope`. There are none if the arithmetic fails.
    pub fn domain(&self, scope: &Scope) -> Domain {
        let spans = self
            .spans
            .iter()
            .filter_map(|(low, high)| Some((scope.evaluate(low)?, scope.evaluate(high)?)));
        let mut ceiling = self.ceiling;
        for product in &self.products {
            if let factor @ 1.. = product.of(1, scope) {
                ceiling = ceiling.min(product.most / factor);
            }
        }
        let mut domain = Domain::new(spans, self.step, self.floor, ceiling);
        for number in self.except.iter().filter_map(|e| scope.evaluate(e)) {
            domain.remove(number);
        }
        domain
    }

    pub fn low(&self) -> Expression {
        let lows = self.spans.iter().map(|span| span.0.clone());
        combine(lows, Operator::Min)
    }

    pub fn high(&self) -> Expression {
        let highs = self.spans.iter().map(|span| span.1.clone());
        combine(highs, Operator::Max)
    }

    /// The variables that the set depends on.
    pub fn names(&self) -> Vec<&str> {
        let ends = self.spans.iter().flat_map(|(low, high)| [low, high]);
        let factors = self.products.iter().map(|product| &product.factor);
        let all = ends.chain(&self.except).chain(factors);
        all.flat_map(names).collect()
    }

    /// Whether all such values of one input draw on one sum.
    pub fn is_shared(&self) -> bool {
        self.total.is_some() || self.products.iter().any(|product| product.is_total)
    }
}

fn combine(parts: impl Iterator<Item = Expression>, operator: Operator) -> Expression {
    parts
        .reduce(|left, right| binary(left, operator, right))
        .unwrap_or(Expression::Number(0))
}

/// Joins two expressions, into a number if both are numbers.
pub fn binary(left: Expression, operator: Operator, right: Expression) -> Expression {
    let whole = Expression::Binary(Box::new(left), operator, Box::new(right));
    whole.evaluate(&|_| None).map_or(whole, Expression::Number)
}

/// The variables in an expression, once for each use.
pub fn names(expression: &Expression) -> Vec<&str> {
    match expression {
        Expression::Number(_) => Vec::new(),
        Expression::Variable(name) => vec![name],
        Expression::Binary(left, _, right) => [names(left), names(right)].concat(),
    }
}

#[derive(Clone, Debug)]
pub struct Floats {
    /// Shares its numbering with [`Integers::id`].
    pub id: usize,
    pub text: String,
    pub low: Real,
    pub high: Real,
    pub includes_high: bool,
    /// The most digits after the point.
    pub decimals: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Real {
    Number(f64),
    Whole(Expression),
}

impl Floats {
    /// Both ends, unless the arithmetic fails.
    pub fn ends(&self, scope: &Scope) -> Option<(f64, f64)> {
        let evaluate = |end: &Real| match end {
            Real::Number(number) => Some(*number),
            Real::Whole(expression) => Some(scope.evaluate(expression)? as f64),
        };
        evaluate(&self.low).zip(evaluate(&self.high))
    }

    /// The numbers of the range that are whole once multiplied by `scale`, so multiplied.
    pub fn units(&self, scale: f64, scope: &Scope) -> Option<Domain> {
        let (low, high) = self.ends(scope)?;
        let [low, high] = [(low, 1), (high, -1)].map(|(end, inwards)| {
            let unit = (end * scale).round();
            match self.contains(unit / scale, scope) {
                true => unit as i128,
                false => (unit as i128).saturating_add(inwards),
            }
        });
        (low <= high).then(|| Domain::between(low, high))
    }

    /// What makes every allowed number whole, if the decimals are limited.
    pub fn scale(&self) -> Option<f64> {
        Some(10_u64.pow(self.decimals? as u32) as f64)
    }

    /// The number as it reads back once it is written.
    pub fn written(&self, number: f64) -> f64 {
        let text = self.decimals.map(|digits| format!("{number:.digits$}"));
        text.and_then(|text| text.parse().ok()).unwrap_or(number)
    }

    pub fn contains(&self, number: f64, scope: &Scope) -> bool {
        self.ends(scope).is_some_and(|(low, high)| {
            low <= number && (number < high || self.includes_high && number == high)
        })
    }
}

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
    Matrix {
        symmetric: bool,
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

pub(super) fn substitute(expression: &Expression, name: &str, value: &Expression) -> Expression {
    match expression {
        Expression::Variable(variable) if variable == name => value.clone(),
        Expression::Binary(left, operator, right) => binary(
            substitute(left, name, value),
            *operator,
            substitute(right, name, value),
        ),
        _ => expression.clone(),
    }
}
