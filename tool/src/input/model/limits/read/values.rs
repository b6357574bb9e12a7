//! The rule for one value, by its kind.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value as Json;

use super::Reader;
use super::table::{Table, inner, strings, table, take_words};
use crate::input::model::format::Expression::Number;
use crate::input::model::format::ValueKind;
use crate::input::model::limits::needs::needs;
use crate::input::model::limits::outlook::{SizeRole, minus};
use crate::input::model::limits::promises;
use crate::input::model::limits::rule::{Array, Integers, Length, Rule};

impl Reader<'_> {
    pub(super) fn rule(&mut self, kind: &ValueKind, limit: &Json, depth: usize) -> Result<Rule> {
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
    pub(super) fn tuple(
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

    pub(super) fn array(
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
