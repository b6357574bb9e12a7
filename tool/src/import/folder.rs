//! Folders of tests: Library Checker's, Polygon's, and those with nothing but cases.

use std::path::Path;

use anyhow::Result;
use serde_json::Value;

use super::place::Place;
use super::rules::{self, CompareRule};
use super::{Incoming, settings};
use crate::base::files;
use crate::workspace::problem::Mode;

/// Names of folders that say nothing about the problem.
const GENERIC: [&str; 6] = ["test", "tests", "testcases", "cases", "samples", "data"];

/// Reads a folder with nothing but cases, if it has any.
pub fn plain(place: &Place, folder: &Path, name: &str) -> Result<Option<Incoming>> {
    let mut incoming = Incoming::default();
    let mut cases = place.cases(folder, &mut incoming.warnings)?;
    // Any folder may hold a file that is named by a number.
    if !(cases.iter()).any(|case| case.expected.is_some() || case.input.extension().is_some()) {
        return Ok(None);
    }
    for generic in GENERIC.map(|name| format!("{name}/")) {
        if cases.iter().all(|case| case.name.starts_with(&generic)) {
            cases
                .iter_mut()
                .for_each(|case| _ = case.name.drain(..generic.len()));
        }
    }
    incoming.cases = cases.into_iter().map(Into::into).collect();
    incoming.suggested_id = Some(name.to_owned());
    if let Err(error) = settings::bring(place, folder, &mut incoming) {
        incoming.warn(format!("its problem.toml was left out: {error:#}"));
    }
    Ok(Some(incoming))
}

/// What to call the problem in `folder`: `abc300_a/test` is `abc300_a`.
pub fn name(folder: &Path) -> String {
    let mut names = folder.ancestors().take(2).map(files::name);
    (names.find(|name| !GENERIC.contains(&&*name.to_lowercase()))).unwrap_or_else(|| "tests".into())
}

/// Reads a problem of Library Checker, which has an `info.toml`.
pub fn library_checker(place: &Place, folder: &Path) -> Result<Incoming> {
    let info: Value = place.toml(&folder.join("info.toml"))?;
    let name = files::name(folder);
    let mut incoming = Incoming {
        title: info["title"].as_str().map(str::to_owned),
        url: Some(format!("https://judge.yosupo.jp/problem/{name}")),
        ..Incoming::default()
    };
    let time = info["timelimit"].as_f64().map(|seconds| seconds * 1e3);
    rules::limit_to(&mut incoming, time, Some(1024.0));
    let mut cases = place.cases(folder, &mut incoming.warnings)?;
    // `gen/` holds the sources of the cases, some of which are inputs.
    cases.retain(|case| !case.name.contains('/'));
    if cases.is_empty() {
        incoming.warn("it has no `in` folder yet; Library Checker's generate.py makes one");
    }
    incoming.cases = cases.into_iter().map(Into::into).collect();
    if ["checker.cpp", "checker"]
        .iter()
        .any(|name| folder.join(name).exists())
    {
        incoming.warn(rules::not_attached("its checker", "checker", "testlib"));
    }
    Ok(incoming)
}

/// Reads a Polygon package, which has a `problem.xml`.
pub fn polygon(place: &Place, folder: &Path) -> Result<Incoming> {
    let xml = place.text(&folder.join("problem.xml"))?.unwrap_or_default();
    let short_name = attribute(&xml, "problem", "short-name");
    let mut incoming = Incoming {
        title: attribute(&xml, "name", "value"),
        group: attribute(&xml, "problem", "url"),
        suggested_id: short_name.or_else(|| Some(files::name(folder))),
        interactive: tag(&xml, "interactor").is_some(),
        ..Incoming::default()
    };
    let tests = xml
        .find("<testset name=\"tests\"")
        .map_or(&*xml, |start| &xml[start..]);
    let number = |name| tag(tests, name)?.1.trim().parse::<f64>().ok();
    let memory = number("memory-limit").map(|bytes| bytes / f64::from(1 << 20));
    rules::limit_to(&mut incoming, number("time-limit"), memory);

    let cases = place.cases(&folder.join("tests"), &mut incoming.warnings)?;
    let whole = cases.iter().filter(|case| case.expected.is_some()).count();
    if let Some(count) = number("test-count").filter(|&count| count > whole as f64) {
        incoming.warn(format!(
            "only {whole} of its {count} tests come with an answer; a full package has them all"
        ));
    }
    incoming.cases = cases.into_iter().map(Into::into).collect();
    for role in ["input", "output"] {
        if let Some(file) = attribute(&xml, "judging", &format!("{role}-file")) {
            incoming.warn(format!(
                "the judge uses the file {file:?} for {role}, and bonsai uses standard {role}; change that before you submit"
            ));
        }
    }
    if incoming.interactive {
        incoming.warn(rules::not_attached(
            "its interactor",
            "interactor",
            "testlib",
        ));
    }
    match attribute(&xml, "checker", "name").and_then(|name| stock_checker(&name)) {
        Some(rule) => rules::compare_by(&mut incoming, &[rule])?,
        None if tag(&xml, "checker").is_none() => {}
        None => incoming.warn(rules::not_attached("its checker", "checker", "testlib")),
    }
    Ok(incoming)
}

/// What one of testlib's own checkers does.
fn stock_checker(name: &str) -> Option<CompareRule> {
    let mut rule = CompareRule::TOKENS;
    match name.strip_prefix("std::")?.strip_suffix(".cpp")? {
        "wcmp" | "ncmp" | "hcmp" => {}
        "lcmp" => rule.spacing = Mode::Lines,
        "fcmp" => rule.spacing = Mode::Exact,
        "yesno" | "nyesno" => rule.ignore_case = true,
        "rcmp4" => rule.absolute = Some(1e-4),
        "rcmp6" => rule.absolute = Some(1e-6),
        "rcmp9" => rule.absolute = Some(1e-9),
        _ => return None,
    }
    rule.relative = rule.absolute;
    Some(rule)
}

/// The attributes of the first element called `name`, and the text that opens it.
/// Polygon writes the file itself, always in one style.
fn tag<'a>(xml: &'a str, name: &str) -> Option<(&'a str, &'a str)> {
    let mut starts = xml.split('<').filter_map(|tag| tag.strip_prefix(name));
    let rest = starts.find(|rest| rest.starts_with(|c: char| c.is_whitespace() || c == '>'))?;
    rest.split_once('>')
}

/// An attribute of the first element called `name`, unless it is empty.
fn attribute(xml: &str, name: &str, key: &str) -> Option<String> {
    let (_, rest) = tag(xml, name)?.0.split_once(&format!(" {key}=\""))?;
    let entities = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&apos;", "'"),
        ("&amp;", "&"),
    ];
    let value = rest.split_once('"')?.0.to_owned();
    let value = entities
        .iter()
        .fold(value, |value, (entity, sign)| value.replace(entity, sign));
    Some(value).filter(|value| !value.is_empty())
}
