//! Folders of tests: Library Checker's, Polygon's, and those with nothing but cases.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use super::place::Place;
use super::referees::Sources;
use super::rules::{self, CompareRule};
use super::{Incoming, settings};
use crate::base::files;
use crate::workspace::problem::{Mode, Protocol, Referee};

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
        let mut sources = Sources::of_file(place, &folder.join("checker.cpp"));
        // The repository keeps one testlib.h for all problems.
        if let Some(root) = (folder.ancestors().nth(2)).filter(|it| it.join("generate.py").exists())
        {
            sources = sources.map(|sources| sources.with_header(root, "common/testlib.h"));
        }
        incoming.require(Referee::Checker, Protocol::Testlib, "its checker", sources);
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
    let source_path = |referee: Referee| {
        let (_, inside) = xml.split_once(&format!("<{referee}"))?;
        let (inside, _) = inside.split_once(&format!("</{referee}>"))?;
        attribute(inside, "source", "path")
    };
    let sources = |referee| {
        let path = source_path(referee).context("problem.xml names no source for it")?;
        let sources = Sources::of_file(place, &folder.join(path))?;
        Ok(sources.with_header(folder, "files/testlib.h"))
    };
    let (checker, protocol) = (Referee::Checker, Protocol::Testlib);
    if incoming.interactive {
        let interactor = Referee::Interactor;
        incoming.require(interactor, protocol, "its interactor", sources(interactor));
    }
    // After an interactor, even a stock checker rules on a file that no comparison sees.
    let name = attribute(&xml, "checker", "name").filter(|_| !incoming.interactive);
    match name.as_deref().and_then(stock_checker) {
        Some((rule, forgives)) => {
            rules::compare_by(&mut incoming, &[rule])?;
            if let Some(forgives) = forgives {
                let warning = format!("its checker forgives {forgives}, which fails here");
                match sources(checker) {
                    Ok(sources) => {
                        let warning = format!("{warning}; to judge by it, import with --attach");
                        incoming.offer(checker, protocol, sources, warning);
                    }
                    Err(_) => incoming.warn(warning),
                }
            }
        }
        None if tag(&xml, "checker").is_none() => {}
        None => incoming.require(checker, protocol, "its checker", sources(checker)),
    }
    Ok(incoming)
}

/// The rule nearest to one of testlib's own checkers, and what only the checker forgives.
fn stock_checker(name: &str) -> Option<(CompareRule, Option<&'static str>)> {
    let (mut rule, mut forgives) = (CompareRule::TOKENS, None);
    let both = |tolerance| (Some(tolerance), Some(tolerance));
    match name.strip_prefix("std::")?.strip_suffix(".cpp")? {
        "wcmp" | "ncmp" | "hcmp" | "icmp" => {}
        "lcmp" => {
            rule.spacing = Mode::Lines;
            forgives = Some("other spacing within a line");
        }
        "fcmp" => {
            rule.spacing = Mode::Exact;
            forgives = Some("CRLF, a missing last line end, and white space after the last line");
        }
        "yesno" | "nyesno" => rule.ignore_case = true,
        "rcmp4" => (rule.absolute, rule.relative) = both(1e-4),
        "rcmp6" | "dcmp" => (rule.absolute, rule.relative) = both(1e-6),
        "rcmp9" => (rule.absolute, rule.relative) = both(1e-9),
        "acmp" | "rcmp" => rule.absolute = Some(1.5e-6),
        "rncmp" => rule.absolute = Some(1.5e-5),
        _ => return None,
    }
    Some((rule, forgives))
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
