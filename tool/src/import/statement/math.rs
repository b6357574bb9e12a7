//! Formulas in the page's notation, as trees.

use super::page::notation::argument;
use crate::input::model::format::{Expression, Operator};
use crate::input::model::limits::rule::binary;

const MAX_BYTES: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub enum Math {
    Number(i128),
    /// A number that is not whole, as it is spelt.
    Real(String),
    /// `A`, or `A_{i,j}` with its subscripts as they are spelt.
    Name(String, Vec<String>),
    /// A length or an absolute value.
    Bars(Box<Math>),
    /// `∑ a_i`, or `a_1+…+a_n`.
    Sum(Box<Math>),
    Binary(Box<Math>, Operator, Box<Math>),
    Tuple(Vec<Math>),
    Set(Vec<Math>),
    Dots,
}

/// `1≤a,b<n`: lists of terms, and the relations between them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chain {
    pub sides: Vec<Vec<Math>>,
    pub relations: Vec<char>,
}

impl Math {
    pub fn join(self, operator: Operator, right: Self) -> Self {
        if let (Self::Number(left), Self::Number(right)) = (&self, &right)
            && let Expression::Number(number) = binary(
                Expression::Number(*left),
                operator,
                Expression::Number(*right),
            )
        {
            return Self::Number(number);
        }
        match (&self, operator, &right) {
            (_, Operator::Add | Operator::Subtract, Self::Number(0)) => self,
            (Self::Number(0), Operator::Subtract, Self::Real(text)) => {
                Self::Real(format!("-{text}"))
            }
            (Self::Number(10), Operator::Power, Self::Number(power @ -30..0)) => {
                Self::Real(format!("1e{power}"))
            }
            (Self::Real(text), Operator::Multiply, Self::Number(factor)) => {
                let product = text.parse::<f64>().unwrap_or(f64::NAN) * *factor as f64;
                match (product - product.round()).abs() < 1e-6 {
                    true => Self::Number(product.round() as i128),
                    false => Self::Real(product.to_string()),
                }
            }
            (Self::Binary(left, Operator::Add, dots), Operator::Add, _) if **dots == Self::Dots => {
                Self::Sum(Box::new(left.leaves()[0].clone().generic()))
            }
            _ => Self::Binary(Box::new(self), operator, Box::new(right)),
        }
    }

    /// `a_i` for `a_1`.
    pub fn generic(self) -> Self {
        match self {
            Self::Name(name, mut indices) => {
                indices.pop();
                indices.push(if indices.is_empty() { "i" } else { "j" }.to_owned());
                Self::Name(name, indices)
            }
            Self::Bars(inner) => Self::Bars(Box::new(inner.generic())),
            other => other,
        }
    }

    /// What the arithmetic works on, from left to right.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Binary(left, _, right) => [left.leaves(), right.leaves()].concat(),
            leaf => vec![leaf],
        }
    }

    /// The name that this is, or is the length of.
    pub fn name(&self) -> Option<(&str, &[String])> {
        match self {
            Self::Name(name, indices) => Some((name, indices)),
            Self::Bars(inner) => inner.name(),
            _ => None,
        }
    }

    /// With each name whole, as in `x_1`.
    pub fn expression(&self) -> Option<Expression> {
        Some(match self {
            Self::Number(number) => Expression::Number(*number),
            Self::Name(name, indices) => Expression::Variable(spelling(name, indices)),
            Self::Binary(left, operator, right) => {
                binary(left.expression()?, *operator, right.expression()?)
            }
            _ => return None,
        })
    }
}

pub fn spelling(name: &str, indices: &[String]) -> String {
    match indices {
        [] => name.to_owned(),
        _ => format!("{name}_{}", indices.join(",")),
    }
}

/// One term. Letters that stand together are a product, unless they make one of the `known` names.
pub fn term(text: &str, known: &[&str]) -> Option<Math> {
    let mut parser = Parser::new(text, known)?;
    parser.sum().filter(|_| parser.rest.is_empty())
}

/// All that a formula says; a remark in brackets gives chains of its own.
pub fn chains(text: &str, known: &[&str]) -> Option<Vec<Chain>> {
    let mut parser = Parser::new(text, known)?;
    let mut chains: Vec<Chain> = Vec::new();
    let mut is_listed = false;
    while !parser.rest.is_empty() {
        if parser.is_at_remark() || parser.rest.starts_with([')', ';', ',', '⇒', '.', ':']) {
            is_listed = parser.rest.starts_with(',');
            parser.skip(parser.rest.chars().next()?.len_utf8());
            continue;
        }
        let mut chain = Chain {
            sides: vec![vec![parser.sum()?]],
            relations: Vec::new(),
        };
        while let Some(relation) = RELATIONS.into_iter().find(|&it| parser.eat(it)) {
            chain.relations.push(relation);
            chain.sides.push(vec![parser.sum()?]);
        }
        match chains.last_mut() {
            Some(last) if is_listed && last.goes_on_with(&chain) => {
                last.sides.last_mut()?.append(&mut chain.sides.remove(0));
                last.sides.append(&mut chain.sides);
                last.relations.append(&mut chain.relations);
            }
            _ => chains.push(chain),
        }
        is_listed = false;
    }
    Some(chains)
}

const RELATIONS: [char; 7] = ['≤', '<', '=', '≠', '>', '≥', '∈'];

impl Chain {
    /// Whether a comma before `next` parts the names of a list, as in `1≤a,b≤n`, and not two chains.
    fn goes_on_with(&self, next: &Self) -> bool {
        let last = self.sides.last().and_then(|side| side.last());
        let first = &next.sides[0][0];
        if self.relations.is_empty() || next.relations.is_empty() {
            return true;
        }
        let is_named = |term: &Math| term.name().is_some() || *term == Math::Dots;
        let has_floor = self.relations.len() > 1 || !is_named(&self.sides[0][0]);
        last.is_some_and(is_named)
            && is_named(first)
            && has_floor
            && next.relations.len() <= 3 - self.relations.len().min(2)
            && [self.relations[0], next.relations[0]]
                .iter()
                .all(|it| matches!(it, '≤' | '<'))
            && !self.sides.iter().flatten().any(|term| term == first)
    }
}

struct Parser<'a> {
    rest: &'a str,
    known: &'a [&'a str],
    in_bars: bool,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, known: &'a [&'a str]) -> Option<Self> {
        (text.len() <= MAX_BYTES).then_some(Self {
            rest: text.trim(),
            known,
            in_bars: false,
        })
    }

    fn skip(&mut self, bytes: usize) {
        self.rest = self.rest[bytes..].trim_start();
    }

    fn eat(&mut self, letter: char) -> bool {
        let is_next = self.rest.starts_with(letter);
        self.skip(if is_next { letter.len_utf8() } else { 0 });
        is_next
    }

    /// Whether a bracket comes next that holds a relation, or is never closed.
    fn is_at_remark(&self) -> bool {
        let mut depth = 0;
        for letter in self.rest.chars() {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            if depth <= 0 || RELATIONS.contains(&letter) {
                break;
            }
        }
        depth > 0
    }

    fn sum(&mut self) -> Option<Math> {
        let mut left = self.product()?;
        loop {
            let operator = match () {
                () if self.eat('+') => Operator::Add,
                () if self.eat('-') => Operator::Subtract,
                () => return Some(left),
            };
            left = left.join(operator, self.product()?);
        }
    }

    fn product(&mut self) -> Option<Math> {
        let mut left = self.power()?;
        loop {
            let is_factor = self.rest.starts_with(|c: char| c.is_ascii_alphabetic())
                || self.rest.starts_with('(') && !self.is_at_remark()
                || self.rest.starts_with('|') && !self.in_bars;
            let operator = match () {
                () if self.eat('/') => Operator::Divide,
                () if self.eat('*') || is_factor && left != Math::Dots => Operator::Multiply,
                () => return Some(left),
            };
            left = left.join(operator, self.power()?);
        }
    }

    fn power(&mut self) -> Option<Math> {
        if self.eat('-') {
            return Some(Math::Number(0).join(Operator::Subtract, self.power()?));
        }
        let base = self.atom()?;
        match self.eat('^') {
            true => Some(base.join(Operator::Power, self.power()?)),
            false => Some(base),
        }
    }

    fn list(&mut self, closing: char) -> Option<Vec<Math>> {
        let mut terms = vec![self.sum()?];
        while self.eat(',') {
            terms.push(self.sum()?);
        }
        self.eat(closing).then_some(terms)
    }

    fn atom(&mut self) -> Option<Math> {
        let first = self.rest.chars().next()?;
        if first.is_ascii_digit() {
            return self.number();
        } else if first.is_ascii_alphabetic() {
            return self.named();
        }
        self.skip(first.len_utf8());
        Some(match first {
            '…' => Math::Dots,
            '⟨' => Math::Set(self.list('⟩')?),
            '(' | '{' => match self.list(if first == '(' { ')' } else { '}' })? {
                mut one if one.len() == 1 => one.remove(0),
                many if first == '(' => Math::Tuple(many),
                many => Math::Set(many),
            },
            '|' => {
                let outer = std::mem::replace(&mut self.in_bars, true);
                let inner = self.sum()?;
                self.in_bars = outer;
                self.eat('|').then_some(Math::Bars(Box::new(inner)))?
            }
            '∑' => {
                while self.eat('_') || self.eat('^') {
                    self.rest = argument(self.rest).1.trim_start();
                }
                Math::Sum(Box::new(self.product()?))
            }
            _ => return None,
        })
    }

    fn number(&mut self) -> Option<Math> {
        let digits = |text: &str| {
            text.find(|c: char| !c.is_ascii_digit())
                .unwrap_or(text.len())
        };
        let mut end = digits(self.rest);
        if let Some(fraction @ 1..) = self.rest[end..].strip_prefix('.').map(digits) {
            end += 1 + fraction;
        }
        let text = &self.rest[..end];
        self.skip(end);
        match text.contains('.') {
            true => Some(Math::Real(text.to_owned())),
            false => text.parse().ok().map(Math::Number),
        }
    }

    fn named(&mut self) -> Option<Math> {
        for (word, operator) in [("min", Operator::Min), ("max", Operator::Max)] {
            if let Some(rest) = self
                .rest
                .strip_prefix(word)
                .filter(|_| !self.known.contains(&word))
            {
                self.rest = rest.trim_start();
                let (Math::Tuple(terms) | Math::Set(terms)) = self.atom()? else {
                    return None;
                };
                return terms
                    .into_iter()
                    .reduce(|left, right| left.join(operator, right));
            }
        }
        let is_word = |c: char| c.is_ascii_alphanumeric();
        let word = &self.rest[..self.rest.find(|c| !is_word(c)).unwrap_or(self.rest.len())];
        let known = self.known.iter().filter(|name| word.starts_with(**name));
        let is_product = word
            .chars()
            .all(|c| self.known.contains(&&*c.to_string()) || c.is_ascii_digit());
        let length = match known.map(|name| name.len()).max() {
            Some(length) if length > 1 || is_product => length,
            _ if word.len() <= 2
                && word.contains(['i', 'j'])
                && !self.rest[word.len()..].starts_with('_')
                && word != "id" =>
            {
                1
            }
            _ => word.len(),
        };
        let primes = self.rest[length..].len() - self.rest[length..].trim_start_matches('\'').len();
        let name = self.rest[..length + primes].to_owned();
        self.rest = &self.rest[length + primes..];
        let mut indices = Vec::new();
        loop {
            let inner;
            (inner, self.rest) = match self.rest.split_at_checked(1) {
                Some(("_", rest)) => argument(rest),
                Some(("[", rest)) => rest.split_once(']')?,
                _ => break,
            };
            indices.extend(subscripts(inner));
        }
        self.skip(0);
        Some(Math::Name(name, indices))
    }
}

/// What stands between the outermost commas, with no spaces.
pub fn subscripts(text: &str) -> Vec<String> {
    let mut depth = 0;
    let parts = text.split(|letter| {
        depth += i32::from(matches!(letter, '{' | '(')) - i32::from(matches!(letter, '}' | ')'));
        letter == ',' && depth == 0
    });
    match text {
        "ij" | "ji" | "ii" => text.chars().map(String::from).collect(),
        _ => parts.map(|part| part.replace(' ', "")).collect(),
    }
}
