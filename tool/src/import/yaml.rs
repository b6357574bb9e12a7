//! Reading YAML within limits, with every scalar kept as the text that was written.
//!
//! A sample such as `007` or `1.50` must not pass through a number.

use std::collections::HashMap;
use std::str::Chars;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value};
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

use crate::base::{characters, files};

const MAX_DEPTH: usize = 32;
/// The memory that a document may take, with its aliases written out.
const MAX_BYTES: usize = 64 << 20;
/// About what a value takes besides its text.
const NODE_BYTES: usize = 128;

/// The keys of the first document. An empty document has none.
pub fn parse(text: &str) -> Result<Value> {
    load(text).map_err(|error| match pasted_fault(text) {
        Some(fault) => error.context(fault),
        None => error,
    })
}

/// What copying left in a text that does not load. The parser gives up later than that line, and a
/// sample may hold anything, so only an opening fence and the space after a key count.
fn pasted_fault(text: &str) -> Option<String> {
    (1..).zip(text.lines()).find_map(|(number, line)| {
        let rest = match line.split_once(':') {
            _ if number == 1 && line.starts_with("```") => line,
            Some((_, rest)) if rest.starts_with(characters::is_invisible) => rest,
            _ => return None,
        };
        let fault = files::pasted_fault(line, rest, "YAML")?;
        Some(format!("line {number}: {fault}"))
    })
}

fn load(text: &str) -> Result<Value> {
    let mut loader = Loader {
        parser: Parser::new_from_str(text),
        anchors: HashMap::new(),
        room: MAX_BYTES,
    };
    match loader.next(0)? {
        None | Some(Value::Null) => Ok(Value::Object(Map::new())),
        Some(keys @ Value::Object(_)) => Ok(keys),
        Some(_) => bail!("expected lines of `key: value`"),
    }
}

/// The text under `key`, unless that is missing or null.
pub fn text<'a>(keys: &'a Value, key: &str) -> Result<Option<&'a str>> {
    match &keys[key] {
        Value::Null => Ok(None),
        Value::String(text) => Ok(Some(text)),
        _ => bail!("`{key}` must be one value, not a list or a map"),
    }
}

/// The finite number under `key` that is not negative, unless that is missing or null.
pub fn number(keys: &Value, key: &str) -> Result<Option<f64>> {
    text(keys, key)?.map(|text| amount(key, text)).transpose()
}

/// Reads the value of `key` as a finite number that is not negative.
pub fn amount(key: &str, text: &str) -> Result<f64> {
    (text.trim().parse().ok())
        .filter(|number: &f64| number.is_finite() && *number >= 0.0)
        .with_context(|| format!("`{key}` must be a number that is not negative, not {text:?}"))
}

/// The list under `key`, which is empty if that is missing or null.
pub fn list<'a>(keys: &'a Value, key: &str) -> Result<&'a [Value]> {
    match &keys[key] {
        Value::Null => Ok(&[]),
        Value::Array(items) => Ok(items),
        _ => bail!("`{key}` must be a list"),
    }
}

struct Loader<'a> {
    parser: Parser<Chars<'a>>,
    anchors: HashMap<usize, Value>,
    room: usize,
}

impl Loader<'_> {
    /// The next value, or `None` at the end of a list, a map or the text.
    fn next(&mut self, depth: usize) -> Result<Option<Value>> {
        let (event, at) = self.parser.next_token()?;
        spend(&mut self.room, NODE_BYTES, depth)?;
        let (value, anchor) = match event {
            Event::Nothing | Event::StreamStart | Event::DocumentStart => return self.next(depth),
            Event::SequenceEnd | Event::MappingEnd | Event::DocumentEnd | Event::StreamEnd => {
                return Ok(None);
            }
            Event::Alias(anchor) => {
                let value = (self.anchors.get(&anchor))
                    .with_context(|| format!("line {}: an alias holds itself", at.line()))?;
                spend_on_copy(&mut self.room, value, depth)?;
                (value.clone(), 0)
            }
            Event::Scalar(text, style, anchor, _) => {
                spend(&mut self.room, text.len(), depth)?;
                let is_null = style == TScalarStyle::Plain
                    && matches!(&*text, "" | "~" | "null" | "Null" | "NULL");
                (if is_null { Value::Null } else { text.into() }, anchor)
            }
            Event::SequenceStart(anchor, _) => {
                let items = std::iter::from_fn(|| self.next(depth + 1).transpose());
                (items.collect::<Result<_>>()?, anchor)
            }
            Event::MappingStart(anchor, _) => {
                let mut keys = Map::new();
                while let Some(key) = self.next(depth + 1)? {
                    let key = key.as_str().unwrap_or_default();
                    let value = self.next(depth + 1)?.unwrap_or_default();
                    ensure!(
                        keys.insert(key.to_owned(), value).is_none(),
                        "the map at line {} has the key {key:?} twice; remove one",
                        at.line()
                    );
                }
                (keys.into(), anchor)
            }
        };
        if anchor != 0 {
            spend_on_copy(&mut self.room, &value, depth)?;
            self.anchors.insert(anchor, value.clone());
        }
        Ok(Some(value))
    }
}

fn spend(room: &mut usize, bytes: usize, depth: usize) -> Result<()> {
    ensure!(depth <= MAX_DEPTH, "it nests more than {MAX_DEPTH} deep");
    *room = room.checked_sub(bytes).with_context(|| {
        let limit = MAX_BYTES >> 20;
        format!("with its aliases written out it takes more than {limit} MiB")
    })?;
    Ok(())
}

fn spend_on_copy(room: &mut usize, value: &Value, depth: usize) -> Result<()> {
    spend(room, NODE_BYTES + value.as_str().map_or(0, str::len), depth)?;
    for item in value.as_array().into_iter().flatten() {
        spend_on_copy(room, item, depth + 1)?;
    }
    for (key, item) in value.as_object().into_iter().flatten() {
        spend(room, key.len(), depth)?;
        spend_on_copy(room, item, depth + 1)?;
    }
    Ok(())
}
