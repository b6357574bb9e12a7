//! What an input holds, in order.

use std::fmt;
use std::ops::RangeInclusive;

use super::text::Layout;

/// Everything in an input, and where its lines break.
#[derive(Clone, Debug, PartialEq)]
pub struct Format {
    pub items: Vec<FormatItem>,
    pub layout: Layout,
    /// Whether it comes from a `format`, and not from a solution's `input!`s.
    pub is_stated: bool,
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
    /// The line of the solution or of the `format` that declares it, from 1.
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
    /// Until a line of these tokens, which is no round.
    Until(Vec<String>),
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
    /// How tightly its spelling holds together.
    fn binding(&self) -> u8 {
        match self {
            Self::Number(..0) | Self::Binary(_, Operator::Add | Operator::Subtract, _) => 1,
            Self::Binary(_, Operator::Multiply | Operator::Divide | Operator::Remainder, _) => 2,
            Self::Binary(_, Operator::Power, _) => 3,
            _ => 4,
        }
    }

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

/// As a limit spells it, with no more brackets than it needs.
impl fmt::Display for Expression {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (left, operator, right) = match self {
            Self::Number(number) => return write!(out, "{number}"),
            Self::Variable(name) => return out.write_str(name),
            Self::Binary(left, operator, right) => (left, operator, right),
        };
        let sign = match operator {
            Operator::Min => return write!(out, "min({left},{right})"),
            Operator::Max => return write!(out, "max({left},{right})"),
            Operator::Add => '+',
            Operator::Subtract => '-',
            Operator::Multiply => '*',
            Operator::Divide => '/',
            Operator::Remainder => '%',
            Operator::Power => '^',
        };
        let side = |side: &Self, may_tie: bool| match side.binding() + u8::from(may_tie) {
            binding if binding > self.binding() => side.to_string(),
            _ => format!("({side})"),
        };
        let is_power = *operator == Operator::Power;
        write!(
            out,
            "{}{sign}{}",
            side(left, !is_power),
            side(right, is_power)
        )
    }
}
