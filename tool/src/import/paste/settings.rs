//! Adding what a statement says to a `problem.toml`, which keeps all that it has.

use std::fmt::Write;

use anyhow::Result;
use serde_json::Value as Json;
use toml_edit::{DocumentMut, InlineTable, Key, Value as Toml, ser};

use crate::input::from_sketch::Sketch;
use crate::input::model::limits::Entries;
use crate::workspace::caveats::UNREAD_MARK;
use crate::workspace::problem::{self, Spec};

/// What a statement says of the input.
#[derive(Clone, Debug)]
pub struct Description {
    pub format: Option<Sketch>,
    pub limits: Entries,
    pub unread: Vec<String>,
}

/// The text of `old`, which reads as `own`, with what it lacks of `new` and `description`.
pub fn described(
    old: &str,
    own: &Spec,
    new: &Spec,
    description: &Description,
    warnings: &mut Vec<String>,
) -> Result<String> {
    let mut keys = ser::to_document(new)?;
    let has: DocumentMut = old.trim_start_matches('\u{feff}').parse()?;
    // A tolerance changes the comparison, which the user may have chosen.
    keys.retain(|key, _| !has.contains_key(key) && (key != "tolerance" || own.compare.is_none()));
    let mut block = keys.to_string();

    let Description {
        format,
        limits,
        unread,
    } = description;
    let is_ours = |key: &str| limits.0.iter().any(|entry| entry.0 == key);
    let agrees = match &own.format {
        Some(_) => own.sketch().is_ok_and(|own| own == *format),
        None => own.input.0.iter().all(|entry| is_ours(&entry.0)),
    };
    if format.is_some() && !agrees {
        warnings.push("problem.toml keeps its own `format` and [input]; delete them and paste again for the statement's".into());
    }
    if let Some(format) = format.as_ref().filter(|_| agrees && own.format.is_none()) {
        writeln!(block, "format = {}", multiline(&format.to_string()))?;
    }
    let mut lines = String::new();
    for (key, limit) in limits.0.iter().filter(|_| agrees) {
        if own.input.0.iter().all(|entry| entry.0 != *key) {
            writeln!(lines, "{} = {}", Key::new(key), toml(limit))?;
        }
    }
    // Once the limits are there, the user may have settled a remark and deleted it.
    let is_first = !lines.is_empty() || own.input.0.is_empty() && own.format.is_none();
    let mut remarks = String::new();
    for remark in unread.iter().filter(|_| is_first) {
        let comment = format!("{UNREAD_MARK} {}", remark.replace(char::is_control, " "));
        if !old.contains(&comment) {
            writeln!(remarks, "{comment}")?;
        }
    }
    if !lines.is_empty() || !block.is_empty() && has.contains_key("input") {
        block += &format!("\n[input]\n{lines}");
    }
    problem::extended(old, block.trim_start(), &remarks)
}

/// A string that starts on a line of its own, where no escape is needed.
fn multiline(text: &str) -> String {
    match text.contains(['"', '\\']) || text.contains(|c: char| c.is_control() && c != '\n') {
        true => Toml::from(text).to_string(),
        false => format!("\"\"\"\n{text}\"\"\""),
    }
}

fn toml(limit: &Json) -> Toml {
    const FIRST: [&str; 4] = ["each", "alphabet", "words", "length"];
    match limit {
        Json::Object(keys) => {
            let mut keys: Vec<_> = keys.iter().collect();
            keys.sort_by_key(|(key, _)| {
                FIRST.iter().position(|it| it == key).unwrap_or(FIRST.len())
            });
            InlineTable::from_iter(keys.into_iter().map(|(key, value)| (key, toml(value)))).into()
        }
        Json::Array(values) => values.iter().map(toml).collect(),
        Json::String(text) => text.into(),
        other => other
            .as_i64()
            .map_or_else(|| other.to_string().into(), Into::into),
    }
}
