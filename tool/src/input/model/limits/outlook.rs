//! What later limits ask of earlier values, so that a generator chooses those well the first time.

use anyhow::{Context, Result, ensure};

use super::domain::LARGEST;
use super::rule::{Integers, Product, Span, binary, names, substitute};
use super::scope::Scope;
use crate::input::model::format::Expression::{self, Number};
use crate::input::model::format::Operator;

/// How many combinations of earlier variables' ends a limit is tried on.
const CORNERS: usize = 64;
/// A need is passed to earlier variables only while it has at most this many names.
const NAMES: usize = 200;

/// What the rest of the input makes of one value.
#[derive(Clone, Debug, Default)]
pub struct Outlook {
    pub role: SizeRole,
    /// What needs call the value, or nothing.
    pub name: String,
    /// No input follows from a value that makes one of these negative.
    pub needs: Vec<Expression>,
    /// For the count of a loop with a `total` inside: how many of the largest rounds fit.
    pub full_rounds: Option<i128>,
    /// Whether it is the length of a string of brackets alone.
    pub is_even: bool,
    pub factors: Vec<Factor>,
}

/// A number's part in the product that a later one bounds.
#[derive(Clone, Debug)]
pub struct Factor {
    pub product: Product,
    /// How many numbers are multiplied.
    pub degree: u32,
    /// The most that the later one may be by its own range.
    pub partner: i128,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum SizeRole {
    #[default]
    Plain,
    /// A variable with a short range, or one that a neighbour's limit names.
    Small,
    /// The limit of an array or a loop's variable names it, as edges name the number of vertices.
    Bound,
    Length,
}

#[derive(Clone)]
struct Declared {
    name: String,
    /// An index has none.
    id: Option<usize>,
    is_variable: bool,
    low: Expression,
    high: Expression,
    /// How many arrays and loops it is inside.
    depth: usize,
}

/// The numbers that a limit may name at one point of the format.
#[derive(Clone)]
pub(super) struct Frame {
    declared: Vec<Declared>,
    /// Values for `declared`, each at one end of its range.
    corners: Vec<Vec<i128>>,
    /// The lengths of the arrays and loops around this point.
    counts: Vec<Expression>,
}

/// Follows the format from its start, and gathers an outlook for each set of numbers.
pub(super) struct Planner {
    pub outlooks: Vec<Outlook>,
    pub frame: Frame,
}

impl Planner {
    pub fn new() -> Self {
        let frame = Frame {
            declared: Vec::new(),
            corners: vec![Vec::new()],
            counts: Vec::new(),
        };
        Self {
            outlooks: Vec::new(),
            frame,
        }
    }

    pub fn next_id(&mut self) -> usize {
        self.outlooks.push(Outlook::default());
        self.outlooks.len() - 1
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.frame.declared.iter().map(|known| known.name.as_str())
    }

    /// Lets later limits name a number.
    pub fn declare(&mut self, integers: &Integers, is_variable: bool) {
        if let Some(name) = &integers.name {
            let (low, high) = (integers.low(), integers.high());
            self.outlooks[integers.id].name = name.clone();
            self.push(name, Some(integers.id), is_variable, (low, high));
        }
    }

    /// Steps into an array or a loop. Putting the earlier `frame` back steps out.
    pub fn enter(&mut self, count: &Expression, index: &str) {
        self.cast(names(count), SizeRole::Length);
        self.require(count.clone());
        self.frame.counts.push(count.clone());
        let last = minus(count.clone(), Number(1));
        self.push(index, None, false, (Number(0), last));
    }

    fn push(&mut self, name: &str, id: Option<usize>, is_variable: bool, (low, high): Span) {
        let mut corners = Vec::new();
        for (corner, scope) in self.frame.corners.iter().zip(self.scopes()) {
            if let Some((low, high)) = scope.evaluate(&low).zip(scope.evaluate(&high))
                && low <= high
            {
                corners.extend([low, high].map(|end| [corner, &[end][..]].concat()));
            }
        }
        corners.dedup();
        if corners.len() > CORNERS {
            corners.drain(CORNERS / 2..corners.len() - CORNERS / 2);
        }
        self.frame.corners = corners;
        self.frame.declared.push(Declared {
            name: name.into(),
            id,
            is_variable,
            low,
            high,
            depth: self.frame.counts.len(),
        });
    }

    fn scopes(&self) -> impl Iterator<Item = Scope<'_>> {
        self.frame.corners.iter().map(|corner| {
            let mut scope = Scope::default();
            for (name, &number) in self.names().zip(corner) {
                scope.bind(name, number);
            }
            scope
        })
    }

    fn find(&self, name: &str) -> Option<&Declared> {
        self.frame.declared.iter().rfind(|known| known.name == name)
    }

    /// Gives variables at least this role. A neighbour's limit makes none a `Bound`.
    pub fn cast(&mut self, names: Vec<&str>, role: SizeRole) {
        for name in names {
            if let Some(known) = self.find(name)
                && let Some(id) = known
                    .id
                    .filter(|_| known.is_variable || role == SizeRole::Length)
            {
                let is_neighbour =
                    role == SizeRole::Bound && known.depth == self.frame.counts.len();
                let role = if is_neighbour { SizeRole::Small } else { role };
                self.outlooks[id].role = self.outlooks[id].role.max(role);
            }
        }
    }

    /// Lets a variable take all its values from the start, as the type of a query must.
    pub fn release(&mut self, name: &str) {
        if let Some(id) = self.find(name).and_then(|known| known.id)
            && self.outlooks[id].role == SizeRole::Small
        {
            self.outlooks[id].role = SizeRole::Plain;
        }
    }

    /// Notes that `slack` must not be negative wherever this point of the format is read.
    ///
    /// Each variable in it gets the need, with the later ones at whichever end suits it best.
    pub fn require(&mut self, slack: Expression) {
        if matches!(slack, Number(0..)) {
            return;
        }
        let unread = self
            .frame
            .counts
            .iter()
            .map(|count| minus(Number(0), count.clone()));
        let mut slack = unread.fold(slack, |slack, unread| binary(slack, Operator::Max, unread));
        for known in self.frame.declared.iter().rev() {
            let names = names(&slack);
            if names.len() > NAMES {
                break;
            }
            if names.contains(&known.name.as_str()) {
                let [low, high] =
                    [&known.low, &known.high].map(|end| substitute(&slack, &known.name, end));
                if let Some(id) = known.id {
                    self.outlooks[id].needs.push(slack);
                }
                slack = binary(low, Operator::Max, high);
            }
        }
    }

    /// The least and the most that an expression is at the ends of the earlier ranges.
    pub fn extremes(&self, expression: &Expression) -> (i128, i128) {
        let values = || self.scopes().filter_map(|scope| scope.evaluate(expression));
        (values().min().unwrap_or(1), values().max().unwrap_or(1))
    }

    /// The outlook of the number that has this name here.
    pub fn outlook(&mut self, name: &str) -> Option<&mut Outlook> {
        let id = self.find(name)?.id?;
        Some(&mut self.outlooks[id])
    }

    /// Notes that values from `low` to `high`, one in each round, share `total`.
    pub fn share(&mut self, (low, high): Span, total: i128) {
        let counts = self.frame.counts.clone();
        let least = counts.iter().cloned().fold(low, times);
        self.require(minus(Number(total), least));
        let rounds = total / self.extremes(&high).1.max(1);
        for name in counts.first().map(names).unwrap_or_default() {
            if let Some(id) = self.find(name).and_then(|known| known.id) {
                let known = &mut self.outlooks[id].full_rounds;
                *known = Some(known.map_or(rounds, |other| other.min(rounds)));
            }
        }
    }

    /// Refuses a set that overflows, or holds more than its type, at the ends of earlier ranges.
    pub fn vet(&self, integers: &Integers) -> Result<()> {
        let text = &integers.text;
        let ends = integers.spans.iter().flat_map(|(low, high)| [low, high]);
        for end in ends.chain(&integers.except) {
            let alone = names(end).is_empty().then(Scope::default);
            for scope in alone.into_iter().chain(self.scopes()) {
                let when = || scope.when(names(end));
                let number = scope
                    .evaluate(end)
                    .filter(|n| (-LARGEST..=LARGEST).contains(n));
                let number = number.with_context(|| {
                    format!(
                        "`{text}` passes 4e37 or divides by zero{}; bring it within that",
                        when()
                    )
                })?;
                ensure!(
                    number <= integers.ceiling,
                    "`{text}` reaches {number}{}, but its type in `input!` ends at {}; widen the type or lower the limit",
                    when(),
                    integers.ceiling
                );
            }
        }
        Ok(())
    }
}

pub(super) fn minus(left: Expression, right: Expression) -> Expression {
    binary(left, Operator::Subtract, right)
}

pub(super) fn plus(left: Expression, right: Expression) -> Expression {
    binary(left, Operator::Add, right)
}

pub(super) fn times(left: Expression, right: Expression) -> Expression {
    binary(left, Operator::Multiply, right)
}

/// How many numbers a set holds, if its spans are apart and its exceptions are inside them.
pub(super) fn count(integers: &Integers) -> Expression {
    let step = Number(integers.step);
    let sizes = integers.spans.iter().map(|(low, high)| {
        let width = plus(minus(high.clone(), low.clone()), step.clone());
        let size = binary(width, Operator::Divide, step.clone());
        binary(size, Operator::Max, Number(0))
    });
    let is_outside = |except: &&Expression| match (integers.low(), except) {
        (Number(low), Number(except)) => *except < low,
        _ => false,
    };
    let excepted = integers.except.iter().filter(|except| !is_outside(except));
    sizes.fold(Number(-(excepted.count() as i128)), plus)
}
