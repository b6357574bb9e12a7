//! One input, in the form of its [`Format`](super::format::Format).

/// A value for each item of a format.
///
/// A loop is a list of rounds, each a list with a value for each item of its body. A choice is a
/// list with a value for each item of the chosen arm.
pub type Input = Vec<Value>;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// As the input spells it, so a `Usize1` is at least 1.
    Integer(i128),
    Float(f64),
    /// A string or a single character.
    Text(String),
    /// A tuple, an array without its length, a loop, a round or a choice.
    List(Vec<Value>),
}
