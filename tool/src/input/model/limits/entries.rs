//! The `[input]` table as it is written.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Value as Json, json};

use super::rule::binary;
use super::{LARGEST, syntax};
use crate::input::model::format::{Expression, Format, FormatItem, Operator, ValueKind};

/// Each key with its value, in the table's order, since a limit may name earlier variables.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entries(pub Vec<(String, Json)>);

impl Entries {
    /// What one value of this name is, going by its own limit or one that it shares.
    pub fn kind(&self, name: &str) -> Option<ValueKind> {
        self.0.iter().find_map(|(key, limit)| {
            let field = key.split(',').position(|own| own.trim() == name)?;
            (!is_only_promise(limit)).then(|| kind(limit, field))
        })
    }

    /// Both ends of the range that this name has under a key of its own.
    pub fn ends(&self, name: &str) -> Option<(Expression, Expression)> {
        let limit = &self.0.iter().find(|entry| entry.0 == name)?.1;
        let spans = syntax::ranges(limit.get("each").unwrap_or(limit).as_str()?)
            .ok()?
            .spans;
        spans.into_iter().reduce(|one, other| {
            (
                binary(one.0, Operator::Min, other.0),
                binary(one.1, Operator::Max, other.1),
            )
        })
    }

    /// These, and a limit for the first token of each `either`, which its arms imply.
    pub(super) fn with_selectors(&self, format: &Format) -> Self {
        let mut all = self.clone();
        if format.is_stated {
            all.add_selectors(&format.items);
        }
        all
    }

    fn add_selectors(&mut self, items: &[FormatItem]) {
        for pair in items.windows(2) {
            if let [FormatItem::Variable(first), FormatItem::Choice { arms, .. }] = pair
                && self.kind(&first.name).is_none()
            {
                let values: Vec<_> = arms.iter().flat_map(|arm| arm.values.clone()).collect();
                let limit = match first.kind {
                    ValueKind::Text => json!({ "words": values }),
                    _ => values.join(", ").into(),
                };
                self.0.push((first.name.clone(), limit));
            }
        }
        for item in items {
            if let FormatItem::Repeat { body, .. } = item {
                self.add_selectors(body);
            }
        }
    }
}

/// Whether an entry has only `is` and `degree`, and so stands beside its variables' own limits.
pub(super) fn is_only_promise(limit: &Json) -> bool {
    limit.as_object().is_some_and(|table| {
        !table.is_empty() && table.keys().all(|key| key == "is" || key == "degree")
    })
}

fn kind(limit: &Json, field: usize) -> ValueKind {
    let has = |key| limit.get(key).is_some();
    let is_real = |text: &str| syntax::ranges(text).is_err() && syntax::reals(text).is_ok();
    match limit {
        _ if has("words") || has("alphabet") && has("length") => ValueKind::Text,
        _ if has("alphabet") => ValueKind::Char,
        _ if has("decimals") => ValueKind::Float,
        _ if has("each") => kind(&limit["each"], field),
        Json::Array(fields) if field < fields.len() => kind(&fields[field], 0),
        Json::String(text) if is_real(text) => ValueKind::Float,
        Json::Number(number) if is_real(&number.to_string()) => ValueKind::Float,
        _ => ValueKind::Integer(-LARGEST..=LARGEST),
    }
}

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: Deserializer<'de>>(table: D) -> Result<Self, D::Error> {
        table.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Entries {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a table: `[input]`, then lines such as `n = \"1..=14\"`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Self, A::Error> {
        let entries = std::iter::from_fn(|| table.next_entry().transpose());
        entries.collect::<Result<_, _>>().map(Self)
    }
}
