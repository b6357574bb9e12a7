//! What a sentence can say of the columns of a format.

use serde_json::Value as Json;

use crate::input::model::format::Expression;

/// In a clause, an expression names a column by its number, and this is an element's subscript.
pub const SUBSCRIPT: &str = "#";

/// The value of a column of numbers, or the length of a column of strings.
pub fn quantity(column: usize) -> Expression {
    Expression::Variable(column.to_string())
}

#[derive(Clone, Debug, PartialEq)]
pub enum Clause {
    /// The first is at most the second.
    AtMost(Expression, Expression),
    /// The low end, or with `true` the high end, of a column of real numbers.
    RealEnd(usize, bool, String),
    Except(usize, Expression),
    /// A value that is allowed beside the column's range.
    Also(usize, i128),
    /// The low end, or with `true` the high end, of the column's `first` or `last` element.
    Edge(usize, &'static str, bool, Expression),
    /// Each value is one of these numbers or words.
    OneOf(usize, Vec<String>),
    /// Letters and ranges of the column's alphabet.
    Letters(usize, Vec<String>),
    /// Each value leaves the second number when divided by the first.
    Remainder(usize, i128, i128),
    /// A word of `is`, for one column or for several of one loop.
    Is(Vec<usize>, &'static str),
    /// A key of the column's limit that takes arithmetic, such as `sum`.
    Formula(usize, &'static str, Expression),
    /// Any other key of the column's limit.
    Key(usize, String, Json),
    /// The column holds strings, though those of the samples look like numbers.
    Text(usize),
    /// The column holds real numbers, though those of the samples are whole.
    Real(usize),
    /// A name that the input lacks stands for the length of the column's string.
    LengthName(usize, String),
}
