//! One limit as TOML spells it.

use anyhow::{Result, bail};
use serde_json::{Map, Value as Json};

use crate::base::names::{hint, listed};

pub type Table = Map<String, Json>;

const KEYS: [&str; 20] = [
    "each",
    "alphabet",
    "words",
    "length",
    "total",
    "product",
    "total_product",
    "decimals",
    "except",
    "count",
    "first",
    "last",
    "path",
    "is",
    "degree",
    "sum",
    "diagonal",
    "preorder",
    "inorder",
    "postorder",
];

/// A limit in its long form: anything but a table is the value of `each`.
pub fn table(limit: &Json) -> Result<Table> {
    let Json::Object(table) = limit else {
        return Ok(Table::from_iter([("each".into(), limit.clone())]));
    };
    if let Some(key) = table.keys().find(|key| !KEYS.contains(&key.as_str())) {
        let hint = hint(key, &KEYS, format!("the keys are {}", listed(&KEYS)));
        bail!("there is no key `{key}`; {hint}");
    }
    Ok(table.clone())
}

/// The limit for the parts of a value, from the keys that the whole has left.
pub fn inner(table: Table) -> Json {
    match table.get("each") {
        Some(each) if table.len() == 1 => each.clone(),
        Some(Json::Object(each))
            if table
                .keys()
                .all(|key| key == "each" || !each.contains_key(key)) =>
        {
            let others = table.clone().into_iter().filter(|entry| entry.0 != "each");
            Json::Object(others.chain(each.clone()).collect())
        }
        _ => Json::Object(table),
    }
}

pub fn spelled(limit: &Json) -> Result<String> {
    match limit {
        Json::String(text) => Ok(text.clone()),
        Json::Number(number) => Ok(number.to_string()),
        Json::Array(_) => bail!(
            "a list is for the fields of a tuple; write a range as \"1..=100\", and a set as \"1, 3, 5\""
        ),
        _ => bail!("write a range in quotes, such as \"1..=9\""),
    }
}

/// One string, or a list of them.
pub fn strings(value: &Json) -> Option<Vec<String>> {
    let list = value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice);
    list.iter()
        .map(|item| item.as_str().map(String::from))
        .collect()
}

/// Takes some words out of `is`, and `is` itself with the last of them.
pub fn take_words(table: &mut Table, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let words = table.get("is").and_then(strings).unwrap_or_default();
    let (taken, left): (Vec<_>, Vec<_>) = words.into_iter().partition(|word| is_wanted(word));
    if !left.is_empty() {
        table.insert("is".into(), left.into());
    } else if !taken.is_empty() {
        table.remove("is");
    }
    taken
}
