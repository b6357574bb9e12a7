//! What a solution reads, in order.

use std::ops::RangeInclusive;

/// Everything that a solution's `input!`s read.
#[derive(Clone, Debug, PartialEq)]
pub struct Format {
    pub items: Vec<FormatItem>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FormatItem {
    Variable(Variable),
    /// A loop over test cases or queries.
    Repeat {
        count: Count,
        body: Vec<FormatItem>,
    },
    /// Items that are read only for some values of an earlier variable, such as a query's type.
    Choice {
        on: String,
        arms: Vec<Arm>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    pub name: String,
    pub kind: ValueKind,
    /// Where the solution declares it, from 1.
    pub line: usize,
}

/// How often a loop runs.
#[derive(Clone, Debug, PartialEq)]
pub enum Count {
    Times(Expression),
    /// Until the input ends.
    ToEnd,
    /// Until the body's first variable is zero. That last round is not among the loop's values.
    /// It holds zeros for the variables that begin the body, so whatever is read after the test
    /// stands in a choice with one arm.
    ToZero,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arm {
    /// The values that choose this arm, as the input spells them. None means any other.
    pub values: Vec<String>,
    pub body: Vec<FormatItem>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ValueKind {
    /// The numbers that the type can read, as the input spells them: `Usize1` starts at 1.
    Integer(RangeInclusive<i128>),
    Float,
    Char,
    /// `String`, `Chars` or `Bytes`.
    Text,
    Tuple(Vec<ValueKind>),
    /// With no `length`, the input gives it just before the elements.
    Array {
        length: Option<Expression>,
        element: Box<ValueKind>,
    },
}

/// Arithmetic on earlier variables, each taken as the input spells it.
#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(i128),
    Variable(String),
    Binary(Box<Expression>, Operator, Box<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

impl Expression {
    /// The result, unless a variable is unknown or the arithmetic overflows or divides by zero.
    pub fn evaluate(&self, variable: &impl Fn(&str) -> Option<i128>) -> Option<i128> {
        let (left, operator, right) = match self {
            Self::Number(number) => return Some(*number),
            Self::Variable(name) => return variable(name),
            Self::Binary(left, operator, right) => (left, operator, right),
        };
        let (left, right) = (left.evaluate(variable)?, right.evaluate(variable)?);
        match operator {
            Operator::Add => left.checked_add(right),
            Operator::Subtract => left.checked_sub(right),
            Operator::Multiply => left.checked_mul(right),
            Operator::Divide => left.checked_div(right),
            Operator::Remainder => left.checked_rem(right),
            Operator::Power => left.checked_pow(right.try_into().ok()?),
            Operator::Min => Some(left.min(right)),
            Operator::Max => Some(left.max(right)),
        }
    }
}
