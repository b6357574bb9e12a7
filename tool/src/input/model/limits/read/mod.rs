//! Fits the `[input]` table to a format.

mod columns;
mod entries;
mod sets;
mod table;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value as Json;

pub(super) use self::table::{Table, strings, take_words};
use self::table::{inner, table};
use super::needs::needs;
use super::outlook::{Planner, SizeRole, minus};
use super::promises;
use super::rule::{Array, Integers, Length, Rule, RuleNode, names};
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
                keep_from_closing(count, &mut rule);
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
        if let Some(RuleNode::Variable { rule, .. }) = body.first_mut() {
            keep_from_closing(count, rule);
        }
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

    fn rule(&mut self, kind: &ValueKind, limit: &Json, depth: usize) -> Result<Rule> {
        let mut table = table(limit)?;
        let rule = match kind {
            ValueKind::Integer(range) => {
                let help = "a number needs a range, such as \"1..=100\"";
                let each = table.remove("each").context(help)?;
                let mut integers = self.integers(&each, range)?;
                integers.is_prime =
                    !take_words(&mut table, |word| word == promises::PRIME).is_empty();
                ensure!(
                    !integers.is_prime
                        || self.planner.extremes(&integers.high()).1 <= u64::MAX.into(),
                    "a `prime` stays below 2^64; lower the limit, or write a gen.rs"
                );
                Rule::Integer(self.with_total(integers, &mut table)?)
            }
            ValueKind::Float => {
                let help = "a float needs a range, such as \"0.0..=1.0\"";
                Rule::Float(self.floats(
                    &table.remove("each").context(help)?,
                    table.remove("decimals"),
                )?)
            }
            ValueKind::Char => {
                ensure!(
                    !limit.as_str().is_some_and(|text| text.contains("..")),
                    "a character takes no range; write {{ alphabet = \"a-z\" }}"
                );
                let key = if limit.is_string() {
                    "each"
                } else {
                    "alphabet"
                };
                let help = "a character needs { alphabet = \"a-z\" }";
                let letters = table.remove(key).context(help)?;
                Rule::Char(self.alphabet(&letters)?)
            }
            ValueKind::Text => self.text(&mut table)?,
            ValueKind::Tuple(kinds) => {
                return self.tuple(
                    kinds.iter().map(|kind| (kind, None)).collect(),
                    &inner(table),
                    depth,
                );
            }
            ValueKind::Array { length, element } => {
                let length = match length {
                    Some(length) => self.given(length)?,
                    None => {
                        let help = "the input gives this array's length, so write { each = \"1..=9\", length = \"0..=n\" }";
                        let length = self.lengths(&table.remove("length").context(help)?)?;
                        Length::Free(self.with_total(length, &mut table)?)
                    }
                };
                let promised = promises::take(&mut table, element);
                let element = |reader: &mut Self| reader.rule(element, &inner(table), depth + 1);
                return self
                    .array(length, self.index(depth), promised, element)
                    .map(Rule::Array);
            }
        };
        if let Some(key) = table.keys().next() {
            bail!("`{key}` does not apply to what is read here; remove it");
        }
        Ok(rule)
    }

    fn text(&mut self, table: &mut Table) -> Result<Rule> {
        let except = table
            .remove("except")
            .map_or(Some(Vec::new()), |it| strings(&it));
        let except = except.context("`except` takes strings, such as [\"end\"]")?;
        if let Some(words) = table.remove("words") {
            let words = strings(&words).map(|mut words| {
                words.retain(|word| !except.contains(word));
                words
            });
            let words = words.filter(|words| {
                let is_word =
                    |word: &String| !word.is_empty() && !word.contains(char::is_whitespace);
                !words.is_empty() && words.iter().all(is_word)
            });
            let help = "`words` takes strings with no spaces, such as [\"push\", \"pop\"]";
            return words.map(Rule::Word).context(help);
        }
        let help = "a string needs { alphabet = \"a-z\", length = \"1..=8\" }";
        let letters = table.remove("alphabet").context(help)?;
        let length = self.lengths(&table.remove("length").context(help)?)?;
        ensure!(
            length.low() != Number(0),
            "`input!` cannot read an empty string; start `length` at 1"
        );
        self.planner.require(minus(length.high(), Number(1)));
        let length = Length::Free(self.with_total(Integers { floor: 1, ..length }, table)?);
        let letters = |reader: &mut Self| reader.alphabet(&letters).map(Rule::Char);
        let promised = promises::take(table, &ValueKind::Char);
        let mut text = self.array(length, "#".into(), promised, letters)?;
        text.except = except;
        Ok(Rule::Text(text))
    }

    /// Each field comes with the name that the solution has for it, if any.
    fn tuple(
        &mut self,
        fields: Vec<(&ValueKind, Option<&str>)>,
        limit: &Json,
        depth: usize,
    ) -> Result<Rule> {
        let limits = match limit {
            Json::Array(limits) => limits.iter().collect(),
            limit => vec![limit; fields.len()],
        };
        ensure!(
            limits.len() == fields.len(),
            "it has {} fields but {} limits; give one for each field, or one for all",
            fields.len(),
            limits.len()
        );
        let frame = self.planner.frame.clone();
        let mut rules = Vec::new();
        for ((kind, name), limit) in fields.into_iter().zip(limits) {
            let mut rule = self.rule(kind, limit, depth)?;
            if let Rule::Integer(integers) = &mut rule {
                integers.name = name.map(String::from).or(integers.name.take());
                self.planner.declare(integers, false);
            }
            rules.push(rule);
        }
        self.planner.frame = frame;
        Ok(Rule::Tuple(rules))
    }

    fn array(
        &mut self,
        length: Length,
        index: String,
        promised: Table,
        element: impl FnOnce(&mut Self) -> Result<Rule>,
    ) -> Result<Box<Array>> {
        let outside = self.planner.frame.clone();
        if let Length::Free(length) = &length {
            self.planner.cast(length.names(), SizeRole::Length);
        }
        let count = self.count(&length);
        let around = self.planner.frame.clone();
        self.planner.enter(&count, &index);
        let element = element(self)?;
        self.planner.frame = around;
        let array = promises::fit(self, promised, length, index, element)?;
        for slack in needs(&array, &count) {
            self.planner.require(slack);
        }
        self.planner.frame = outside;
        Ok(Box::new(array))
    }
}

/// Keeps a round, whose first value has this rule, from being taken for its loop's closing line.
fn keep_from_closing(count: &Count, first: &mut Rule) {
    let closing = match count {
        Count::ToZero => "0",
        Count::Until(closing) => &closing[0],
        Count::Times(_) | Count::ToEnd => return,
    };
    match first {
        Rule::Integer(first) => first.except.extend(closing.parse().map(Number)),
        Rule::Char(first) => {
            let point = closing.parse::<char>().map(u32::from);
            first.except.extend(point.map(|point| Number(point.into())));
        }
        Rule::Text(text) => text.except.push(closing.into()),
        Rule::Word(words) if words.len() > 1 => words.retain(|word| word != closing),
        Rule::Tuple(fields) if !fields.is_empty() => keep_from_closing(count, &mut fields[0]),
        _ => {}
    }
}

fn about(name: &str) -> impl Fn(anyhow::Error) -> anyhow::Error {
    move |error| anyhow!("`{name}` under [input]: {error}")
}
