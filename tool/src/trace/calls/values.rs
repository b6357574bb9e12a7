//! Takes a value's `Debug` text apart into a grid or a row, where it is one.

use std::collections::HashMap;

use crate::trace::model::{Layout, Value};

/// The longest text of a cell, which holds any 64-bit number.
const CELL_BYTES: usize = 20;
/// Ends a text that was too long.
const CUT: char = '…';

#[derive(Default)]
pub struct Reader<'a> {
    /// Whether a name's bytes are characters. Its first cells decide, so that all its values agree.
    is_text: HashMap<&'a str, bool>,
}

impl<'a> Reader<'a> {
    pub fn read(&mut self, name: &'a str, text: &str, has_bytes: bool) -> Value {
        let mut layout = layout(text).unwrap_or_else(|| Layout::Text {
            text: text.to_owned(),
        });
        let (rows, flags) = match &mut layout {
            Layout::Grid { rows, flags } => (&mut rows[..], flags),
            Layout::Row { cells, flags } => (std::slice::from_mut(cells), flags),
            Layout::Text { .. } => (&mut [][..], &mut false),
        };
        if rows.iter().any(|row| !row.is_empty()) {
            *flags = rows
                .iter()
                .flatten()
                .all(|cell| cell == "true" || cell == "false");
            let is_text =
                || has_bytes && rows.iter().flatten().all(|cell| character(cell).is_some());
            let is_text = *self.is_text.entry(name).or_insert_with(is_text);
            for cell in rows.iter_mut().flatten() {
                if *flags {
                    *cell = u8::from(cell == "true").to_string();
                } else if let Some(character) = is_text.then(|| character(cell)).flatten() {
                    *cell = character.into();
                }
            }
        }
        Value {
            name: name.to_owned(),
            cut: text.ends_with(CUT),
            layout,
        }
    }
}

fn character(byte: &str) -> Option<char> {
    let byte = byte
        .parse()
        .ok()
        .filter(|byte| (b' '..=b'~').contains(byte));
    byte.map(char::from)
}

fn layout(text: &str) -> Option<Layout> {
    let items = items(text)?;
    let row = |item: &&str| match item.strip_prefix('"') {
        Some(string) => Some(characters(string.strip_suffix('"')?)),
        None => cells(&self::items(item)?),
    };
    let flags = false;
    match items.iter().map(row).collect() {
        Some(rows) if !items.is_empty() => Some(Layout::Grid { rows, flags }),
        _ => cells(&items).map(|cells| Layout::Row { cells, flags }),
    }
}

fn cells(items: &[&str]) -> Option<Vec<String>> {
    let cell = |item: &&str| {
        let item = inside(item, "Some(", ")")
            .or(inside(item, "Cell { value: ", " }"))
            .unwrap_or(item);
        match inside(item, "'", "'") {
            Some(character) => Some(characters(character).concat()),
            None if item == "None" => Some(String::new()),
            None => (item.len() <= CELL_BYTES).then(|| item.to_owned()),
        }
    };
    items.iter().map(cell).collect()
}

fn inside<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    text.strip_prefix(start)?.strip_suffix(end)
}

/// Of a literal without its quotes. What cannot be seen keeps its escape.
fn characters(literal: &str) -> Vec<String> {
    let (mut all, mut rest) = (Vec::new(), literal.chars());
    while let Some(first) = rest.next() {
        all.push(match (first == '\\').then(|| rest.next()).flatten() {
            None => first.into(),
            Some(plain @ ('\\' | '"' | '\'')) => plain.into(),
            Some('u') => format!(
                "\\u{}}}",
                String::from_iter(rest.by_ref().take_while(|&c| c != '}'))
            ),
            Some(other) => format!("\\{other}"),
        });
    }
    all
}

/// The items of a list. Of one that was cut, those that are whole, if any is.
fn items(text: &str) -> Option<Vec<&str>> {
    let list = text
        .strip_prefix("RefCell { value: ")
        .unwrap_or(text)
        .strip_prefix('[')?;
    let (mut items, mut start, mut depth, mut quote) = (Vec::new(), 0, 0, None);
    let mut bytes = list.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (quote, byte) {
            (Some(_), b'\\') => _ = bytes.next(),
            (Some(open), _) => quote = quote.filter(|_| byte != open),
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'[' | b'(' | b'{') => depth += 1,
            (None, b',' | b']') if depth == 0 => {
                items.extend(Some(list[start..at].trim_start()).filter(|item| !item.is_empty()));
                start = at + 1;
                if byte == b']' {
                    return matches!(&list[start..], "" | " }").then_some(items);
                }
            }
            (None, b']' | b')' | b'}') => depth -= 1,
            _ => {}
        }
    }
    (text.ends_with(CUT) && !items.is_empty()).then_some(items)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn lists_become_rows_and_grids() {
        let row = |cells: &[&str]| json!({"name": "v", "kind": "row", "cells": cells});
        let grid = |rows: &[&[&str]]| json!({"name": "v", "kind": "grid", "rows": rows});
        for (text, has_bytes, expected) in [
            (
                format!("{:?}", [b".#", b"S "]),
                true,
                grid(&[&[".", "#"], &["S", " "]]),
            ),
            (format!("{:?}", [[0_u8, 50]]), true, grid(&[&["0", "50"]])),
            (format!("{:?}", [46, 35]), false, row(&["46", "35"])),
            (
                format!("{:?}", ["a\"", "]\n가"]),
                false,
                grid(&[&["a", "\""], &["]", "\\n", "가"]]),
            ),
            (
                format!("{:?}", ['\'', ',', '[', '\\']),
                false,
                row(&["'", ",", "[", "\\"]),
            ),
            (
                format!("{:?}", std::cell::RefCell::new([None, Some(3)])),
                false,
                row(&["", "3"]),
            ),
            (format!("{:?}", [(1, 2)]), false, row(&["(1, 2)"])),
            ("[]".into(), false, row(&[])),
            (
                "[true, false]".into(),
                false,
                json!({"name": "v", "kind": "row", "cells": ["1", "0"], "flags": true}),
            ),
            (
                "[[1], [2, 3…".into(),
                false,
                json!({"name": "v", "kind": "grid", "rows": [["1"]], "cut": true}),
            ),
            (
                "{1: [2]}".into(),
                false,
                json!({"name": "v", "kind": "text", "text": "{1: [2]}"}),
            ),
        ] {
            assert_eq!(
                json!(Reader::default().read("v", &text, has_bytes)),
                expected,
                "{text}"
            );
        }
    }

    #[test]
    fn a_mark_that_is_no_character_leaves_the_other_bytes_as_they_were() {
        let mut reader = Reader::default();
        reader.read("maze", "[46, 35]", true);
        assert_eq!(
            json!(reader.read("maze", "[0, 35]", true))["cells"],
            json!(["0", "#"])
        );
    }
}
