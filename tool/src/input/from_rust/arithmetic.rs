//! Lengths and counts: the arithmetic that a solution does on what it has read.

use super::{MAX_DEPTH, Meaning, Reader};
use crate::base::syntax::item;
use crate::base::syntax::token::{Token, TokenKind, TokenRun};
use crate::input::model::format::{Expression, Operator};
use crate::input::model::limits::rule;

/// The most operands in one expression, with those behind its `let`s and constants.
const MAX_OPERANDS: usize = 256;

/// Casts to these keep any value that could be a length.
const WIDE: [&str; 8] = ["usize", "isize", "u32", "i32", "u64", "i64", "u128", "i128"];

impl Reader<'_> {
    /// `tokens` in terms of the input, if they are plain arithmetic on it.
    pub(super) fn number(&self, tokens: &[Token]) -> Option<Expression> {
        let mut arithmetic = Arithmetic {
            reader: self,
            operands: 0,
            depth: 0,
            in_constant: false,
        };
        arithmetic.whole(tokens)
    }

    pub(super) fn constant(&self, tokens: &[Token]) -> Option<i128> {
        self.number(tokens)?.evaluate(&|_| None)
    }
}

/// `left operator right`, worked out as far as it can be.
pub(super) fn binary(left: Expression, operator: Operator, right: Expression) -> Expression {
    use Expression::{Binary, Number};
    match (left, operator, right) {
        (left, Operator::Add | Operator::Subtract, Number(0)) => left,
        (Number(1), Operator::Multiply, right) => right,
        (Binary(left, Operator::Subtract, taken), Operator::Add, right) if *taken == right => *left,
        (left, operator, right) => rule::binary(left, operator, right),
    }
}

struct Arithmetic<'a> {
    reader: &'a Reader<'a>,
    operands: usize,
    depth: usize,
    /// A constant sees no variables.
    in_constant: bool,
}

impl Arithmetic<'_> {
    fn whole(&mut self, mut tokens: &[Token]) -> Option<Expression> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return None;
        }
        let expression = self.chain(&mut tokens, 0)?;
        self.depth -= 1;
        tokens.is_empty().then_some(expression)
    }

    /// Operands joined by the operators that bind at least as tightly as `least`.
    fn chain(&mut self, tokens: &mut &[Token], least: u8) -> Option<Expression> {
        let mut left = self.operand(tokens)?;
        loop {
            let (operator, strength, width) = match tokens.first().map(|token| token.text) {
                Some("<") if tokens.has(1, "<") => (Operator::Multiply, 0, 2),
                Some(">") if tokens.has(1, ">") => (Operator::Divide, 0, 2),
                Some("+") => (Operator::Add, 1, 1),
                Some("-") => (Operator::Subtract, 1, 1),
                Some("*") => (Operator::Multiply, 2, 1),
                Some("/") => (Operator::Divide, 2, 1),
                Some("%") => (Operator::Remainder, 2, 1),
                _ => return Some(left),
            };
            if strength < least {
                return Some(left);
            }
            *tokens = &tokens[width..];
            let mut right = self.chain(tokens, strength + 1)?;
            if strength == 0 {
                right = binary(Expression::Number(2), Operator::Power, right);
            }
            left = binary(left, operator, right);
        }
    }

    /// A value with its method calls and casts.
    fn operand(&mut self, tokens: &mut &[Token]) -> Option<Expression> {
        let negative = tokens.has(0, "-");
        *tokens = &tokens[usize::from(negative)..];
        let mut value = self.primary(tokens)?;
        while tokens.has(0, ".") {
            let argument = self.whole(tokens.group(2)?.inner)?;
            value = match tokens.ident(1)? {
                "saturating_sub" => {
                    let difference = binary(value, Operator::Subtract, argument);
                    binary(difference, Operator::Max, Expression::Number(0))
                }
                name => binary(value, named(name)?, argument),
            };
            *tokens = &tokens[3..];
        }
        while tokens.has(0, "as") && WIDE.contains(&tokens.ident(1)?) {
            *tokens = &tokens[2..];
        }
        if negative {
            value = binary(Expression::Number(0), Operator::Subtract, value);
        }
        Some(value)
    }

    fn primary(&mut self, tokens: &mut &[Token]) -> Option<Expression> {
        self.spend(1)?;
        let first = tokens.first()?;
        let (path, end) = item::path(tokens);
        let call = tokens.get(end).filter(|token| end > 0 && token.is("("));
        *tokens = &tokens[end.max(1) + usize::from(call.is_some())..];
        match (&path[..], call) {
            ([], _) if first.is("(") => self.whole(first.inner),
            ([], _) if first.kind == TokenKind::Literal => {
                integer(first.text).map(Expression::Number)
            }
            ([name], None) => self.name(name),
            ([.., name], Some(call)) if self.reader.definitions.functions(name).is_empty() => {
                let comma = call.inner.index_of(",")?;
                let left = self.whole(&call.inner[..comma])?;
                let right = self.whole(&call.inner[comma + 1..])?;
                Some(binary(left, named(name)?, right))
            }
            _ => None,
        }
    }

    fn name(&mut self, name: &str) -> Option<Expression> {
        if let Some(binding) = self.reader.binding(name).filter(|_| !self.in_constant) {
            let Meaning::Number(value) = &binding.meaning else {
                return None;
            };
            self.spend(operands(value))?;
            return Some(value.clone());
        }
        let outer = std::mem::replace(&mut self.in_constant, true);
        let value = self.whole(self.reader.definitions.constant(name)?);
        self.in_constant = outer;
        value
    }

    fn spend(&mut self, operands: usize) -> Option<()> {
        self.operands += operands;
        (self.operands <= MAX_OPERANDS).then_some(())
    }
}

fn operands(expression: &Expression) -> usize {
    match expression {
        Expression::Binary(left, _, right) => operands(left) + operands(right),
        _ => 1,
    }
}

fn named(function: &str) -> Option<Operator> {
    match function {
        "min" => Some(Operator::Min),
        "max" => Some(Operator::Max),
        "pow" => Some(Operator::Power),
        _ => None,
    }
}

fn integer(literal: &str) -> Option<i128> {
    let digits = literal.split(['u', 'i']).next()?.replace('_', "");
    match digits.split_at_checked(2) {
        Some(("0x", digits)) => i128::from_str_radix(digits, 16).ok(),
        Some(("0b", digits)) => i128::from_str_radix(digits, 2).ok(),
        _ => digits.parse().ok(),
    }
}
