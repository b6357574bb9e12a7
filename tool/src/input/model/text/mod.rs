//! An input as the text that a solution reads.

mod layout;
mod learn;
mod parse;
#[cfg(test)]
mod tests;
mod write;

pub use self::layout::{Layout, Placing, Spacing};
pub use self::learn::{learn_lines, parse_by_lines};
pub use self::parse::parse;
pub use self::write::write;
use super::value::Value;
use crate::input::model::format::{Arm, FormatItem, Variable};

/// The arm that a value chooses: the one that lists it, else the one for any other.
pub fn chosen<'a>(arms: &'a [Arm], value: &Value) -> Option<&'a Arm> {
    let lists = |spelling: &String| match value {
        Value::Integer(number) => spelling.parse() == Ok(*number),
        Value::Text(text) => spelling == text,
        _ => false,
    };
    let listed = arms.iter().find(|arm| arm.values.iter().any(lists));
    listed.or_else(|| arms.iter().find(|arm| arm.values.is_empty()))
}

/// What the last round of a loop that ends at zero reads.
fn last_round(body: &[FormatItem]) -> impl Iterator<Item = &Variable> {
    body.iter().map_while(|item| match item {
        FormatItem::Variable(variable) => Some(variable),
        _ => None,
    })
}
