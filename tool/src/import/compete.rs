//! A contest package of cargo-compete: its problems, their solutions and the crates that those use.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rustc_lexer::TokenKind;
use serde_json::Value;

use super::place::{self, Place};
use super::{Incoming, compete_suite};
use crate::base::files;
use crate::workspace::Workspace;

/// A package whose manifest has `package.metadata.cargo-compete`.
pub struct ContestPackage {
    folder: PathBuf,
    manifest: Value,
    /// The `test-suite` of the nearest `compete.toml`.
    suite_template: Option<String>,
}

/// One problem of a package.
struct Entry<'a> {
    /// `bin` or `example`.
    kind: &'a str,
    name: &'a str,
    alias: &'a str,
    url: Option<&'a str>,
    /// Its source, if the manifest names one.
    path: Option<&'a str>,
}

impl ContestPackage {
    /// The package in `folder`, if that is one.
    pub fn at(place: &Place, folder: &Path) -> Result<Option<Self>> {
        let path = folder.join("Cargo.toml");
        if !place
            .text(&path)?
            .is_some_and(|text| text.contains("cargo-compete"))
        {
            return Ok(None);
        }
        let manifest: Value = place.toml(&path)?;
        if !manifest["package"]["metadata"]["cargo-compete"].is_object() {
            return Ok(None);
        }
        let mut homes = folder.ancestors();
        let config: Value = match homes.find(|home| home.join("compete.toml").is_file()) {
            Some(home) => Place::new(home)?.toml(&home.join("compete.toml"))?,
            None => Value::Null,
        };
        Ok(Some(Self {
            folder: folder.into(),
            manifest,
            suite_template: config["test-suite"].as_str().map(str::to_owned),
        }))
    }

    /// Every problem.
    pub fn read(&self, place: &Place) -> Result<Vec<Incoming>> {
        let entries = self.entries();
        entries.map(|entry| self.problem(place, &entry)).collect()
    }

    /// The problem whose test suite is the file `suite`, if there is one.
    pub fn read_one(&self, place: &Place, suite: &Path) -> Result<Option<Incoming>> {
        let is_it = |entry: &Entry| {
            self.suite(entry)
                .canonicalize()
                .is_ok_and(|path| path == suite)
        };
        let entry = self.entries().find(is_it);
        entry.map(|entry| self.problem(place, &entry)).transpose()
    }

    fn name(&self) -> &str {
        self.manifest["package"]["name"]
            .as_str()
            .unwrap_or_default()
    }

    fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let metadata = &self.manifest["package"]["metadata"]["cargo-compete"];
        ["bin", "example"].into_iter().flat_map(move |kind| {
            let table = metadata[kind].as_object().into_iter().flatten();
            let targets = self.manifest[kind].as_array().into_iter().flatten();
            let paths: HashMap<&str, &str> = targets
                .filter_map(|target| target["name"].as_str().zip(target["path"].as_str()))
                .collect();
            // Older versions have the alias for a key, and the address in a table.
            table.map(move |(key, entry)| {
                let name = entry["name"].as_str().unwrap_or(key);
                Entry {
                    kind,
                    name,
                    path: paths.get(name).copied(),
                    alias: entry["alias"].as_str().unwrap_or(key),
                    url: (entry["problem"].as_str()).or(entry["problem"]["url"].as_str()),
                }
            })
        })
    }

    fn suite(&self, entry: &Entry) -> PathBuf {
        let fill = |template: &str| {
            // A template puts `/` after it, which no canonical path of Windows takes.
            let folder = files::real(&self.folder).ok()?;
            let mut parts = template.split("{{");
            let mut path = parts.next()?.to_owned();
            for part in parts {
                let (expression, after) = part.split_once("}}")?;
                let (variable, filter) = expression.split_once('|').unwrap_or((expression, ""));
                let value = match variable.trim() {
                    "manifest_dir" => folder.to_str()?,
                    "contest" => self.name(),
                    "bin_name" => entry.name,
                    "bin_alias" | "problem" => entry.alias,
                    _ => return None,
                };
                match filter.trim() {
                    "" => path += value,
                    "kebabcase" => path += &value.to_lowercase().replace('_', "-"),
                    _ => return None,
                }
                path += after;
            }
            // A relative path starts at the workspace, which is some folder above.
            let mut paths = self.folder.ancestors().map(|home| home.join(&path));
            paths.find(|path| path.exists())
        };
        (self.suite_template.as_deref().and_then(fill))
            .unwrap_or_else(|| self.folder.join(format!("testcases/{}.yml", entry.alias)))
    }

    fn source(&self, entry: &Entry) -> PathBuf {
        self.folder.join(match entry.path {
            Some(path) => path.to_owned(),
            None if entry.kind == "bin" => format!("src/bin/{}.rs", entry.name),
            None => format!("examples/{}.rs", entry.name),
        })
    }

    fn problem(&self, place: &Place, entry: &Entry) -> Result<Incoming> {
        let (suite, source) = (self.suite(entry), self.source(entry));
        let mut incoming = Incoming::default();
        // One bad file must not hold back the rest of a workspace.
        match place
            .holds(&suite)
            .then(|| compete_suite::read(place, &suite))
        {
            Some(Ok(read)) => incoming = read,
            Some(Err(error)) => incoming.warn(format!("its cases were left out: {error:#}")),
            None => incoming.warn(place.left_out(&suite)),
        }
        incoming.url = entry.url.map(str::to_owned);
        incoming.group = Some(self.name().to_owned());
        incoming.suggested_id = Some(entry.name.to_owned());
        if files::extension(&source) == "rs" && place.holds(&source) {
            let text = place::read_text(&source)?;
            self.note_needs(&text, &mut incoming);
            incoming.solution = Some(text);
        } else {
            incoming.warn(place.left_out(&source));
        }
        Ok(incoming)
    }

    /// Notes what a solution takes from its package, where a template lists many crates that it never uses.
    fn note_needs(&self, source: &str, incoming: &mut Incoming) {
        let words = words(source);
        let roots: HashSet<&str> = (words.windows(4))
            .filter(|near| matches!(near, ["use" | "crate", ..] | [_, _, ":", ":"]))
            .map(|near| near[1])
            .collect();
        let is_used = |name: &str| {
            let name = name.replace('-', "_");
            // The library of `ac-library-rs` is `ac_library`.
            roots.contains(&*name) || roots.contains(name.trim_end_matches("_rs"))
        };
        let dependencies = self.manifest["dependencies"].as_object();
        for (name, origin) in dependencies
            .into_iter()
            .flatten()
            .filter(|(name, _)| is_used(name))
        {
            if ["path", "git", "package"]
                .iter()
                .all(|key| origin[key].is_null())
            {
                incoming.crates.push(name.clone());
            } else {
                incoming.warn(format!(
                    "the solution uses `{name}`, which is no registry's crate of that name; copy its line into Cargo.toml"
                ));
            }
        }
        let has_modules = words.windows(3).any(|near| matches!(near, ["mod", _, ";"]));
        if has_modules || self.folder.join("src/lib.rs").exists() && is_used(self.name()) {
            incoming.warn(
                "the solution uses other files of its package, which were left out; move what it needs into it",
            );
        }
    }
}

/// The tokens of Rust source, without its comments and white space.
fn words(source: &str) -> Vec<&str> {
    let (mut rest, mut words) = (source, vec![""]);
    for token in rustc_lexer::tokenize(source) {
        let word;
        (word, rest) = rest.split_at(token.len);
        if !matches!(
            token.kind,
            TokenKind::Whitespace | TokenKind::LineComment | TokenKind::BlockComment { .. }
        ) {
            words.push(word);
        }
    }
    words
}

/// The crates that the problems' solutions use and the workspace lacks, in order.
pub fn missing_crates(workspace: &Workspace, problems: &[Incoming]) -> Result<Vec<String>> {
    let manifest: Value = files::read_toml(&workspace.manifest_path())?.context("no Cargo.toml")?;
    let spelling = |name: &String| name.replace('_', "-");
    let dependencies = manifest["dependencies"].as_object().into_iter();
    let present: HashSet<String> = dependencies
        .flat_map(|all| all.keys())
        .map(spelling)
        .collect();
    let used = problems.iter().flat_map(|problem| &problem.crates);
    let mut missing: Vec<String> = used
        .filter(|name| !present.contains(&spelling(name)))
        .cloned()
        .collect();
    missing.sort();
    missing.dedup();
    Ok(missing)
}
