//! Whether an input meets its limits.

use super::Violation;
use super::rule::{Array, Integers, Length, Rule, RuleNode, Structure, names};
use super::scope::Scope;
use super::{cells, primes, structure};
use crate::input::model::value::Value;

const MISSHAPEN: &str = "does not have the form that `input!` reads";

/// What is wrong, and where in the variable.
pub(super) struct Flaw {
    /// The part of a loop that is at fault, if it has a key of its own.
    key: Option<String>,
    /// Such as `[2].0`.
    place: String,
    /// A sentence without its subject.
    message: String,
}

impl<T: Into<String>> From<T> for Flaw {
    fn from(message: T) -> Self {
        Self {
            key: None,
            place: String::new(),
            message: message.into(),
        }
    }
}

impl Flaw {
    fn inside(mut self, place: String) -> Self {
        self.place.insert_str(0, &place);
        self
    }

    fn named(mut self, key: &str) -> Self {
        self.key = Some(key.into());
        self
    }

    fn of(self, variable: &str) -> Violation {
        let variable = self.key.as_deref().unwrap_or(variable);
        Violation {
            variable: variable.into(),
            message: format!("`{variable}{}` {}", self.place, self.message),
        }
    }
}

pub(super) struct Checker<'a> {
    scope: Scope<'a>,
    /// The sum so far of each set that has a `total`, by its id.
    sums: Vec<i128>,
}

impl<'a> Checker<'a> {
    pub fn new(sets: usize) -> Self {
        Self {
            scope: Scope::default(),
            sums: vec![0; sets],
        }
    }

    pub fn nodes(&mut self, nodes: &'a [RuleNode], values: &[Value]) -> Result<(), Violation> {
        if nodes.len() != values.len() {
            return Err(Flaw::from(MISSHAPEN).of("input"));
        }
        let mark = self.scope.mark();
        for (node, value) in nodes.iter().zip(values) {
            match (node, value) {
                (RuleNode::Variable { name, rule }, _) => {
                    self.rule(rule, value).map_err(|fault| fault.of(name))?;
                    self.scope.keep(name, rule, value);
                }
                (RuleNode::Repeat { count, index, body }, Value::List(rounds)) => {
                    self.length(count, rounds.len())
                        .map_err(|fault| fault.of("rounds"))?;
                    for (at, round) in (0..).zip(rounds) {
                        let mark = self.scope.mark();
                        self.scope.bind(index, at);
                        self.nodes(body, list(round)).map_err(|mut violation| {
                            violation.message += &format!(", in round {}", at + 1);
                            violation
                        })?;
                        self.scope.forget(mark);
                    }
                }
                (RuleNode::Choice { on, arms }, Value::List(values)) => {
                    self.nodes(self.scope.arm(on, arms), values)?;
                }
                _ => return Err(Flaw::from(MISSHAPEN).of("input")),
            }
        }
        self.scope.forget(mark);
        Ok(())
    }

    fn rule(&mut self, rule: &'a Rule, value: &Value) -> Result<(), Flaw> {
        match (rule, value) {
            (Rule::Integer(integers), Value::Integer(number)) => {
                self.integer(integers, *number, "is")
            }
            (Rule::Float(floats), Value::Float(number)) => {
                if !floats.contains(*number, &self.scope) {
                    return Err(format!("is {number}, outside {}", floats.text).into());
                }
                match floats.decimals {
                    Some(most) if floats.written(*number) != *number => {
                        Err(format!("is {number}, with more than {most} decimals").into())
                    }
                    _ => Ok(()),
                }
            }
            (Rule::Char(letters), Value::Text(text)) if text.chars().count() == 1 => {
                self.letters(letters, text)
            }
            (Rule::Word(words), Value::Text(text)) => {
                if words.contains(text) {
                    return Ok(());
                }
                Err(format!("is none of {}", words.join(", ")).into())
            }
            (Rule::Text(array), Value::Text(text)) => {
                self.length(&array.length, text.chars().count())?;
                self.letters(array.element.integers().ok_or(MISSHAPEN)?, text)?;
                if array.except.contains(text) {
                    return Err(format!("may not be {text}").into());
                }
                cells::check(array, std::slice::from_ref(value), &self.scope)?;
                if matches!(array.structure, Structure::Sequence(promised) if promised == Default::default())
                {
                    return Ok(());
                }
                let letters: Vec<_> = text
                    .chars()
                    .map(|letter| Value::Text(letter.into()))
                    .collect();
                Ok(structure::check(array, &letters, &self.scope)?)
            }
            (Rule::Tuple(rules), Value::List(values)) if rules.len() == values.len() => {
                let mark = self.scope.mark();
                for (at, (rule, value)) in rules.iter().zip(values).enumerate() {
                    self.rule(rule, value)
                        .map_err(|fault| fault.inside(format!(".{at}")))?;
                }
                self.scope.forget(mark);
                Ok(())
            }
            (Rule::Array(array), Value::List(values)) => self.array(array, values, None),
            _ => Err(MISSHAPEN.into()),
        }
    }

    /// A row of a matrix comes with the place and the limit of its cell on the diagonal.
    fn array(
        &mut self,
        array: &'a Array,
        values: &[Value],
        diagonal: Option<(usize, &'a Integers)>,
    ) -> Result<(), Flaw> {
        self.length(&array.length, values.len())?;
        for (at, value) in values.iter().enumerate() {
            let mark = self.scope.mark();
            self.scope.bind(&array.index, at as i128);
            let checked = match (&array.structure, &array.element, diagonal, value) {
                (
                    Structure::Matrix {
                        diagonal: Some(limit),
                        ..
                    },
                    Rule::Array(row),
                    ..,
                ) => self.array(row, list(value), Some((at, limit))),
                (.., Some((column, limit)), Value::Integer(number)) if column == at => {
                    self.integer(limit, *number, "is")
                }
                _ => self.rule(&array.element, value),
            };
            checked.map_err(|fault| fault.inside(format!("[{at}]")))?;
            self.scope.forget(mark);
        }
        cells::check(array, values, &self.scope)?;
        if let Structure::Columns(columns) = &array.structure {
            for column in columns {
                let part = Vec::from_iter(values.iter().map(|round| column.of(list(round))));
                let kept = cells::check(&column.array, &part, &self.scope)
                    .and_then(|()| structure::check(&column.array, &part, &self.scope));
                kept.map_err(|fault| Flaw::from(fault).named(&column.name))?;
            }
        }
        Ok(structure::check(array, values, &self.scope)?)
    }

    fn length(&mut self, length: &'a Length, actual: usize) -> Result<(), Flaw> {
        let actual = actual as i128;
        match length {
            Length::Free(lengths) => self.integer(lengths, actual, "has length"),
            Length::Given(length) if self.scope.evaluate(length) == Some(actual) => Ok(()),
            Length::Given(length) => {
                let when = self.scope.when(names(length));
                Err(format!("cannot have length {actual}{when}").into())
            }
        }
    }

    fn integer(&mut self, integers: &'a Integers, number: i128, verb: &str) -> Result<(), Flaw> {
        if !integers.domain(&self.scope).contains(number) {
            let when = self.scope.when(integers.names());
            return Err(format!("{verb} {number}, outside {}{when}", integers.text).into());
        }
        if integers.is_prime && !primes::is_prime(number) {
            return Err(format!("{verb} {number}, which is not prime").into());
        }
        for product in integers.products.iter().filter(|product| product.is_total) {
            let (sum, most) = (&mut self.sums[product.id], product.most);
            *sum = sum.saturating_add(product.of(number, &self.scope));
            if *sum > most {
                return Err(format!("brings its `total_product` to {sum}, above {most}").into());
            }
        }
        if let Some(total) = integers.total {
            let sum = &mut self.sums[integers.id];
            *sum = sum.saturating_add(number);
            if *sum > total {
                return Err(format!("brings its total to {sum}, above {total}").into());
            }
        }
        if let Some(name) = &integers.name {
            self.scope.bind(name, number);
        }
        Ok(())
    }

    fn letters(&self, alphabet: &Integers, text: &str) -> Result<(), Flaw> {
        let letters = alphabet.domain(&self.scope);
        match text
            .chars()
            .find(|&letter| !letters.contains(u32::from(letter).into()))
        {
            Some(letter) => {
                Err(format!("has {letter:?}, outside the alphabet {}", alphabet.text).into())
            }
            None => Ok(()),
        }
    }
}

/// The parts of a list; anything else has none.
pub fn list(value: &Value) -> &[Value] {
    match value {
        Value::List(values) => values,
        _ => &[],
    }
}
