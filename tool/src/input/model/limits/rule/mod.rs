//! Limits in the form of their format: a rule for each value that the solution reads.

mod arithmetic;
mod array;
mod sets;

pub(super) use self::arithmetic::substitute;
pub use self::arithmetic::{binary, names};
pub use self::array::{Array, Column, Graph, Length, Sequence, Structure, TreeOrder};
pub use self::sets::{Closing, Floats, Integers, Product, Real, Span};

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
