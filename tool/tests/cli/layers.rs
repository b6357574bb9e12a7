//! The folders of `tool/src/` are layers, and none may use a later one.

use std::path::Path;

use bonsai::base::files;
use rustc_lexer::TokenKind;

use crate::support::repository;

/// A row uses only the rows above it.
const LAYERS: [&[&str]; 10] = [
    &["base"],
    &["run"],
    &["input"],
    &["workspace"],
    &["build"],
    &["judging"],
    &["bundle", "import", "scaffold", "stress", "trace", "upgrade"],
    &["profile"],
    &["practice"],
    &["cli"],
];

fn row(name: &str) -> Option<usize> {
    LAYERS.iter().position(|row| row.contains(&name))
}

/// The layers that `code` names, in a module that lies `depth` modules below the crate's root.
fn layers_used(code: &str, depth: usize) -> Vec<&str> {
    let mut rest = code;
    let words: Vec<&str> = rustc_lexer::tokenize(code)
        .filter_map(|token| {
            let text;
            (text, rest) = rest.split_at(token.len);
            let is_noise = matches!(token.kind, TokenKind::Whitespace | TokenKind::Colon);
            (!is_noise).then_some(text)
        })
        .collect();
    let mut used = Vec::new();
    for at in 0..words.len() {
        let path = match &words[at..] {
            ["crate", path @ ..] => path,
            path if path.starts_with(&vec!["super"; depth]) => &path[depth..],
            _ => continue,
        };
        let length = match path {
            ["{", ..] => path.iter().position(|&word| word == ";").unwrap(),
            _ => 1,
        };
        used.extend(path[..length].iter().filter(|word| row(word).is_some()));
    }
    used
}

fn faults(path: &Path, layer: &str, depth: usize) -> Vec<String> {
    if path.is_dir() {
        let below = files::list(path).unwrap().into_iter();
        let depth = |entry: &Path| depth + usize::from(!entry.ends_with("mod.rs"));
        return below
            .flat_map(|entry| faults(&entry, layer, depth(&entry)))
            .collect();
    }
    let is_rust = path.extension().is_some_and(|end| end == "rs");
    let code = files::read_text(path).unwrap();
    layers_used(if is_rust { &code } else { "" }, depth)
        .into_iter()
        .filter(|&used| used != layer && row(used) >= row(layer))
        .map(|used| format!("{} uses `{used}`", path.display()))
        .collect()
}

#[test]
fn no_layer_uses_a_later_one() {
    let mut found = Vec::new();
    for path in files::list(&repository().join("tool/src")).unwrap() {
        let name = path.file_name().unwrap().to_str().unwrap();
        if !["lib.rs", "main.rs"].contains(&name) {
            assert!(row(name).is_some(), "{name} is in no layer");
            found.extend(faults(&path, name, 1));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_way_to_name_a_layer_is_seen() {
    let code = r#"use crate::{run::X, build}; use super::super::stress; use super::input;
        fn f() { crate::trace::go("crate::cli") } // crate::practice"#;
    assert_eq!(layers_used(code, 2), ["run", "build", "stress", "trace"]);
}
