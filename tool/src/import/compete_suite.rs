//! The YAML file in which cargo-compete keeps one problem's cases.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value;

use super::archive::MAX_ENTRIES;
use super::place::Place;
use super::rules::{self, CompareRule};
use super::{Contents, Incoming, IncomingCase, yaml};
use crate::base::files;
use crate::workspace::problem::{Mode, Protocol, Referee};

const MAX_EXTENSIONS: usize = 16;

/// Reads a test suite, with the text files that it names within `place`.
pub fn read(place: &Place, path: &Path) -> Result<Incoming> {
    let suite = place.yaml(path)?;
    from_keys(place, path, &suite).with_context(|| place.name(path))
}

fn from_keys(place: &Place, path: &Path, suite: &Value) -> Result<Incoming> {
    let mut incoming = Incoming {
        suggested_id: Some(files::stem(path)),
        ..Incoming::default()
    };
    match yaml::text(suite, "type")?.map(str::to_lowercase).as_deref() {
        Some("batch" | "unsubmittable") => {}
        Some("interactive") => {
            incoming.interactive = true;
            incoming.spec.needs.push(Referee::Interactor);
            incoming.warn("it is interactive; to judge it here, write an interactor and set `interactor = \"PATH\"` in problem.toml (docs/checkers.md)");
        }
        _ => bail!("a test suite of cargo-compete has `type: Batch` or `type: Interactive`"),
    }
    let keys = suite.as_object().into_iter().flat_map(|keys| keys.keys());
    for key in
        keys.filter(|key| !["type", "timelimit", "match", "cases", "extend"].contains(&&***key))
    {
        incoming.warn(format!("the unknown key {key:?} was left out"));
    }

    // A case or an extension may have a limit and a comparison of its own.
    let (mut times, mut comparisons) = (Vec::new(), Vec::new());
    let mut has_checker = false;
    let mut note_rules = |part: &Value| -> Result<()> {
        let own = |key: &str| if part[key].is_null() { suite } else { part };
        let time = yaml::text(own("timelimit"), "timelimit")?;
        times.extend(time.map(milliseconds).transpose()?);
        has_checker |= own("match")["match"]["Checker"].is_object();
        comparisons.extend(rule(&own("match")["match"])?);
        Ok(())
    };
    for (number, case) in (1..).zip(yaml::list(suite, "cases")?) {
        note_rules(case)?;
        let input =
            yaml::text(case, "in")?.with_context(|| format!("case {number} has no `in`"))?;
        incoming.cases.push(IncomingCase {
            name: yaml::text(case, "name")?.map_or(format!("sample{number}"), str::to_owned),
            input: input.to_owned().into(),
            expected: yaml::text(case, "out")?.map(|text| text.to_owned().into()),
        });
    }
    let extensions = yaml::list(suite, "extend")?;
    ensure!(
        extensions.len() <= MAX_EXTENSIONS,
        "`extend` has more than {MAX_EXTENSIONS} entries"
    );
    for extension in extensions {
        if yaml::text(extension, "type")? != Some("Text") {
            incoming
                .warn("its downloaded system tests were left out; import their folder with --id");
            continue;
        }
        let cases = text_files(place, path, extension, &mut incoming.warnings)?;
        if !cases.is_empty() {
            note_rules(extension)?;
        }
        incoming.cases.extend(cases);
    }
    if incoming.cases.is_empty() {
        note_rules(suite)?;
    }

    if has_checker {
        let why = Err(anyhow!("it is a line for a shell"));
        incoming.require(
            Referee::Checker,
            Protocol::Testlib,
            "its checker command",
            why,
        );
    }
    let time = times.iter().copied().reduce(f64::min);
    if times.iter().any(|&other| Some(other) != time) {
        incoming.warn("its time limits differ, so the least applies to all");
    }
    rules::limit_to(&mut incoming, time, None);
    rules::compare_by(&mut incoming, &comparisons)?;
    Ok(incoming)
}

/// Reads a duration such as `2s 500ms`.
fn milliseconds(text: &str) -> Result<f64> {
    let invalid = || format!("`timelimit` must be like `2s` or `2s 500ms`, not {text:?}");
    let (mut rest, mut total) = (text.trim(), 0.0);
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(char::is_alphabetic).with_context(invalid)?);
        let unit_end = after.find(|c: char| !c.is_alphabetic());
        let (unit, after) = after.split_at(unit_end.unwrap_or(after.len()));
        let unit = match unit {
            "ns" | "nsec" => 1e-6,
            "us" | "usec" => 1e-3,
            "ms" | "msec" => 1.0,
            "s" | "sec" | "second" | "seconds" => 1e3,
            "m" | "min" | "minute" | "minutes" => 6e4,
            _ => bail!(invalid()),
        };
        total += unit
            * yaml::amount("timelimit", number)
                .ok()
                .with_context(invalid)?;
        rest = after;
    }
    Ok(total)
}

/// What a `match` asks for, if that can be said without running anything.
fn rule(value: &Value) -> Result<Option<CompareRule>> {
    let spacing = match value.as_str() {
        Some("Exact") => Mode::Exact,
        Some("Lines") => Mode::Lines,
        Some("SplitWhitespace") => Mode::Tokens,
        _ if value.is_null() => return Ok(None),
        _ if value["Float"].is_object() => {
            return Ok(Some(CompareRule {
                absolute: yaml::number(&value["Float"], "absolute_error")?,
                relative: yaml::number(&value["Float"], "relative_error")?,
                ..CompareRule::TOKENS
            }));
        }
        _ if value["Checker"].is_object() => return Ok(None),
        _ => bail!("`match` must be Exact, Lines, SplitWhitespace, or a map of Float or Checker"),
    };
    Ok(Some(CompareRule {
        spacing,
        ..CompareRule::TOKENS
    }))
}

/// The cases of a `type: Text` extension. An input and its output share a stem.
fn text_files(
    place: &Place,
    suite: &Path,
    extension: &Value,
    warnings: &mut Vec<String>,
) -> Result<Vec<IncomingCase>> {
    let base = yaml::text(extension, "path")?.context("an entry of `extend` has no `path`")?;
    let base = suite.parent().unwrap_or(suite).join(base);
    let mut matching = |key, default| -> Result<Vec<PathBuf>> {
        let glob = yaml::text(extension, key)?.unwrap_or(default);
        let (folder, name) = glob.rsplit_once('/').unwrap_or(("", glob));
        let special = ['*', '?', '[', '{'];
        if folder.contains(special) || name.replacen('*', "", 1).contains(special) {
            warnings.push(format!(
                "the files {glob:?} were left out, since a pattern may have only one `*`, in its last part"
            ));
            return Ok(Vec::new());
        }
        let folder = base.join(folder.trim_start_matches('/'));
        if folder.exists() && !place.holds(&folder) {
            warnings.push(place.left_out(&folder));
            return Ok(Vec::new());
        }
        let mut paths = files::list(&folder)?;
        paths.retain(|path| {
            let found = files::name(path);
            let matches = name.split_once('*').map_or(found == name, |(start, end)| {
                (found.strip_prefix(start)).is_some_and(|rest| rest.ends_with(end))
            });
            if matches && !place.holds(path) {
                warnings.push(place.left_out(path));
                return false;
            }
            matches && path.is_file()
        });
        ensure!(
            paths.len() <= MAX_ENTRIES,
            "{glob:?} matches more than {MAX_ENTRIES} files"
        );
        Ok(paths)
    };
    let inputs = matching("in", "/in/*.txt")?;
    let mut outputs: HashMap<_, _> = (matching("out", "/out/*.txt")?.into_iter())
        .map(|path| (files::stem(&path), Contents::File(path)))
        .collect();
    let cases = inputs.into_iter().map(|input| IncomingCase {
        name: files::stem(&input),
        expected: outputs.remove(&files::stem(&input)),
        input: Contents::File(input),
    });
    let cases = cases.collect();
    if let Some(first) = outputs.keys().min() {
        warnings.push(format!(
            "expected outputs with no input were left out: {} in all, such as {first}",
            outputs.len()
        ));
    }
    Ok(cases)
}
