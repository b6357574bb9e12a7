//! One attempt at an input, from its first value to its last.

use super::recipe::Plan;
use super::style::{Position, Style};
use super::{MOST_VALUES, Size};
use crate::base::random::Random;
use crate::input::model::limits::rule::{Length, Rule, RuleNode, names};
use crate::input::model::limits::{Domain, Limits, Scope};
use crate::input::model::value::Value;

/// After this many values, an array's size is judged from its elements so far.
const ENOUGH_TO_JUDGE: usize = 100_000;

pub struct Setback {
    pub variable: String,
    pub cause: Cause,
}

pub enum Cause {
    /// Other earlier values might do. It has a sentence without its subject.
    Conflict(String),
    TooLarge,
}

impl From<Cause> for Setback {
    fn from(cause: Cause) -> Self {
        Self {
            variable: String::new(),
            cause,
        }
    }
}

impl Setback {
    fn of(mut self, variable: &str) -> Self {
        if self.variable.is_empty() {
            self.variable = variable.into();
        }
        self
    }
}

pub type Made<T> = Result<T, Setback>;

pub fn conflict<T>(reason: String) -> Made<T> {
    Err(Cause::Conflict(reason).into())
}

pub struct Maker<'a> {
    pub limits: &'a Limits,
    pub size: Size,
    /// How far the integers of a wide range may lie from the one nearest to zero.
    pub reach: Option<i128>,
    /// How many attempts have failed before this one.
    pub attempt: u64,
    pub random: Random,
    pub scope: Scope<'a>,
    /// For each set of numbers, by its id.
    pub styles: Vec<Style>,
    /// The sum so far of each set that has a `total`.
    pub sums: Vec<i128>,
    /// In the innermost array or loop.
    pub place: Option<Position>,
    /// About how many more times this point of the format will be read.
    pub later: i128,
    /// Makes every choice uniform, to find a value that is not yet taken.
    pub is_searching: bool,
    /// How many values there are so far.
    pub made: usize,
    /// That of most values.
    pub theme: Style,
    /// Whether all strings keep to two letters, so that they are full of matches and near misses.
    pub has_two_letters: bool,
    /// The last number that was moved to a prime, and that prime. Many styles repeat a number.
    pub last_prime: Option<(i128, i128)>,
    /// A recipe, which takes the place of the styles and the variant.
    pub plan: Option<Plan>,
}

impl<'a> Maker<'a> {
    pub fn new(limits: &'a Limits, mut random: Random, size: Size, attempt: u64) -> Self {
        let pool = random.bits();
        let (theme, is_mixed) = match size {
            Size::Max(variant) if attempt < 8 => (Style::of(variant), false),
            _ => (Style::any(&mut random, pool), !random.one_in(3)),
        };
        let style = |_| {
            if is_mixed {
                Style::any(&mut random, pool)
            } else {
                theme
            }
        };
        Self {
            limits,
            size,
            reach: None,
            attempt,
            styles: limits.outlooks().iter().map(style).collect(),
            has_two_letters: matches!(size, Size::Upto(_)) && random.one_in(3),
            random,
            scope: Scope::default(),
            sums: vec![0; limits.outlooks().len()],
            place: None,
            later: 0,
            is_searching: false,
            made: 0,
            last_prime: None,
            plan: None,
            theme,
        }
    }

    pub fn nodes(&mut self, nodes: &'a [RuleNode]) -> Made<Vec<Value>> {
        self.made += nodes.len();
        let mark = self.scope.mark();
        let values = nodes.iter().map(|node| self.node(node)).collect();
        self.scope.forget(mark);
        values
    }

    fn node(&mut self, node: &'a RuleNode) -> Made<Value> {
        match node {
            RuleNode::Variable { name, rule } => {
                let value = self.rule(rule).map_err(|failure| failure.of(name))?;
                self.scope.keep(name, rule, &value);
                Ok(value)
            }
            RuleNode::Repeat { count, index, body } => {
                let counter = match count {
                    Length::Given(count) => names(count).first().copied(),
                    Length::Free(_) => None,
                };
                let rounds = self.length(count).and_then(|count| {
                    self.each(count, index, |maker, _| maker.nodes(body).map(Value::List))
                });
                rounds
                    .map(Value::List)
                    .map_err(|failure| failure.of(counter.unwrap_or("rounds")))
            }
            RuleNode::Choice { on, arms } => self.nodes(self.scope.arm(on, arms)).map(Value::List),
        }
    }

    pub fn rule(&mut self, rule: &'a Rule) -> Made<Value> {
        let mark = self.scope.mark();
        let value = match rule {
            // A number stays in scope.
            Rule::Integer(set) | Rule::Char(set) => return Ok(spell(rule, self.integer(set)?)),
            Rule::Float(floats) => Value::Float(self.float(floats)?),
            Rule::Word(words) => {
                let places = Domain::between(0, words.len() as i128 - 1);
                let planned = self.planned(self.limits.outlooks().len(), &places);
                let at = planned.unwrap_or_else(|| self.pick(self.theme, &places));
                Value::Text(words[at as usize].clone())
            }
            Rule::Text(array) => Value::Text(self.text(array)?),
            Rule::Tuple(fields) => {
                self.made += fields.len();
                Value::List(
                    fields
                        .iter()
                        .map(|field| self.rule(field))
                        .collect::<Made<_>>()?,
                )
            }
            Rule::Array(array) => Value::List(self.array(array)?),
        };
        self.scope.forget(mark);
        Ok(value)
    }

    pub fn length(&mut self, length: &'a Length) -> Made<usize> {
        let length = match length {
            Length::Free(lengths) => self.size_of(lengths)?,
            Length::Given(length) => match self.scope.evaluate(length) {
                Some(length @ 0..) => length,
                _ => {
                    return conflict(format!(
                        "has a length that is negative or overflows{}",
                        self.scope.when(names(length))
                    ));
                }
            },
        };
        match usize::try_from(length) {
            Ok(length) if length <= MOST_VALUES.saturating_sub(self.made) => Ok(length),
            _ => Err(Cause::TooLarge.into()),
        }
    }

    /// Makes the elements of an array or the rounds of a loop, each with its index in scope.
    pub fn each<T>(
        &mut self,
        length: usize,
        index: &'a str,
        mut make: impl FnMut(&mut Self, usize) -> Made<T>,
    ) -> Made<Vec<T>> {
        let (place, later, before) = (self.place, self.later, self.made);
        let mut elements = Vec::new();
        for at in 0..length {
            let mark = self.scope.mark();
            self.scope.bind(index, at as i128);
            self.place = Some((at, length));
            self.later = later
                .saturating_mul(length as i128)
                .saturating_add((length - 1 - at) as i128);
            elements.push(make(self, at)?);
            self.made += 1;
            self.scope.forget(mark);
            let so_far = self.made - before;
            let expected = if so_far > ENOUGH_TO_JUDGE {
                (so_far / (at + 1)).saturating_mul(length)
            } else {
                0
            };
            if self.made > MOST_VALUES || expected > 2 * MOST_VALUES {
                return Err(Cause::TooLarge.into());
            }
        }
        (self.place, self.later) = (place, later);
        Ok(elements)
    }
}

/// The value that `rule` reads as this number.
pub fn spell(rule: &Rule, number: i128) -> Value {
    match rule {
        Rule::Char(_) => Value::Text(letter(number).into()),
        Rule::Tuple(fields) => {
            Value::List(fields.iter().map(|field| spell(field, number)).collect())
        }
        _ => Value::Integer(number),
    }
}

pub fn letter(number: i128) -> char {
    char::from_u32(number as u32).unwrap_or(char::REPLACEMENT_CHARACTER)
}
