//! Builds the expressions that limits are made of, and takes them apart.

use crate::input::model::format::{Expression, Operator};

pub(super) fn combine(parts: impl Iterator<Item = Expression>, operator: Operator) -> Expression {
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

pub fn substitute(expression: &Expression, name: &str, value: &Expression) -> Expression {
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
