//! Fits the `[input]` table to a format.

mod cells;
mod closing;
mod columns;
mod entries;
mod sets;
mod table;
mod values;

use anyhow::{Context, Result, anyhow, bail};
use serde_json::Value as Json;

use self::closing::keep_from_closing;
pub(super) use self::table::{Table, spelled, strings, take_words};
use self::table::{inner, table};
use super::outlook::{Planner, SizeRole};
use super::promises;
use super::rule::{Integers, Length, Rule, RuleNode, names};
use super::scope::is_labels;
use crate::input::model::format::Expression::{self, Number};
use crate::input::model::format::{Count, FormatItem, ValueKind, Variable};

/// The key for the number of rounds of a loop that has no count.
const ROUNDS: &str = "rounds";
/// A variable that goes no higher is taken for a size, as n is in N-Queens.
const SHORT_RANGE: i128 = 100;

pub(super) struct Reader<'a> {
    entries: &'a [(String, Json)],
    /// The name of every variable in the format.
    variables: Vec<&'a str>,
    /// The arrays so far that a traversal may name.
    pub labels: Vec<String>,
    /// Those of each float so far.
    pub decimals: Vec<Option<usize>>,
    pub planner: Planner,
}

impl<'a> Reader<'a> {
    pub fn nodes(&mut self, items: &'a [FormatItem]) -> Result<Vec<RuleNode>> {
        items.iter().map(|item| self.node(item)).collect()
    }

    fn node(&mut self, item: &'a FormatItem) -> Result<RuleNode> {
        match item {
            FormatItem::Variable(Variable { name, kind, .. }) => {
                let rule = self.variable(name, kind).map_err(about(name))?;
                let name = name.clone();
                Ok(RuleNode::Variable { name, rule })
            }
            FormatItem::Repeat { count, body } => {
                let frame = self.planner.frame.clone();
                let node = self.repeat(count, body);
                self.planner.frame = frame;
                node
            }
            FormatItem::Choice { on, arms } => {
                let mut read = Vec::new();
                for arm in arms {
                    let frame = self.planner.frame.clone();
                    read.push((arm.values.clone(), self.nodes(&arm.body)?));
                    self.planner.frame = frame;
                }
                self.planner.release(on);
                Ok(RuleNode::Choice {
                    on: on.clone(),
                    arms: read,
                })
            }
        }
    }

    fn variable(&mut self, name: &str, kind: &ValueKind) -> Result<Rule> {
        let limit = self.entry(name).context("it has no limit")?;
        let frame = self.planner.frame.clone();
        let mut rule = self.rule(kind, limit, 0)?;
        self.planner.frame = frame;
        match &mut rule {
            Rule::Integer(integers) => {
                integers.name = Some(name.into());
                self.planner.declare(integers, true);
                if let (Number(0..), Number(..=SHORT_RANGE)) = (integers.low(), integers.high()) {
                    self.planner.cast(vec![name], SizeRole::Small);
                }
            }
            Rule::Array(array) if is_labels(array) => self.labels.push(name.into()),
            _ => {}
        }
        Ok(rule)
    }

    fn repeat(&mut self, count: &Count, body: &'a [FormatItem]) -> Result<RuleNode> {
        let length = match count {
            Count::Times(times) => self.given(times)?,
            _ => Length::Free(self.rounds().map_err(about(ROUNDS))?),
        };
        let index = self.index(0);
        if let Some((name, fields)) = self.joint(body) {
            let mut table = self
                .entry(&name)
                .map_or(Ok(Table::new()), table)
                .map_err(about(&name))?;
            let promised = promises::take(&mut table, &fields[0].kind);
            let array = self.array(length, index, promised, |reader| {
                let fields = fields
                    .iter()
                    .map(|field| (&field.kind, Some(field.name.as_str())));
                let mut rule = reader.tuple(fields.collect(), &inner(table), 1)?;
                keep_from_closing(count, [&mut rule]);
                Ok(rule)
            });
            let rule = Rule::Array(array.map_err(about(&name))?);
            return Ok(RuleNode::Variable { name, rule });
        }
        if let Some(node) = self.columns(count, &length, body)? {
            return Ok(node);
        }
        let times = self.count(&length);
        self.planner.enter(&times, &index);
        let mut body = self.nodes(body)?;
        let leading = body.iter_mut().map_while(|node| match node {
            RuleNode::Variable { rule, .. } => Some(rule),
            _ => None,
        });
        keep_from_closing(count, leading);
        Ok(RuleNode::Repeat {
            count: length,
            index,
            body,
        })
    }

    fn given(&self, length: &Expression) -> Result<Length> {
        let is_whole = |name: &&str| self.planner.names().any(|known| known == *name);
        if let Some(name) = names(length).into_iter().find(|name| !is_whole(name)) {
            bail!("`{name}` is used as a count, so its limit must be of whole numbers");
        }
        Ok(Length::Given(length.clone()))
    }

    fn rounds(&mut self) -> Result<Integers> {
        let given = self
            .entry(ROUNDS)
            .filter(|_| !self.variables.contains(&ROUNDS));
        let rounds = self.lengths(given.unwrap_or(&"1..=10^18".into()))?;
        if given.is_none() {
            self.planner.outlooks[rounds.id].full_rounds = Some(10);
        }
        Ok(rounds)
    }

    fn lengths(&mut self, limit: &Json) -> Result<Integers> {
        self.integers(limit, &(0..=i128::MAX))
    }

    /// What limits call the index at this depth of arrays.
    fn index(&self, depth: usize) -> String {
        let name = ["i", "j"]
            .get(depth)
            .filter(|name| !self.variables.contains(name));
        name.unwrap_or(&"#").to_string()
    }

    /// A length as an expression. A free one gets a name that no limit can spell.
    fn count(&mut self, length: &Length) -> Expression {
        match length {
            Length::Given(length) => length.clone(),
            Length::Free(length) => {
                let (name, mut length) = (format!("#{}", length.id), length.clone());
                length.name = Some(name.clone());
                self.planner.declare(&length, true);
                Expression::Variable(name)
            }
        }
    }
}

fn about(name: &str) -> impl Fn(anyhow::Error) -> anyhow::Error {
    move |error| anyhow!("`{name}` under [input]: {error}")
}
