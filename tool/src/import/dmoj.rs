//! A problem of DMOJ: `init.yml`, and its cases beside that or in a zip.

use std::num::NonZeroU32;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value;

use super::place::Place;
use super::rules::{self, CompareRule};
use super::{Contents, Incoming, IncomingCase, yaml};
use crate::base::files;
use crate::workspace::problem::{Mode, Protocol, Referee};

const FILE_NAME: &str = "init.yml";
/// The judge's `output_limit_length` where a problem gives none.
const OUTPUT_BYTES: f64 = (24 << 20) as f64;

/// Whether `folder` is a problem. Other programs have an `init.yml` too.
pub fn is_package(place: &Place, folder: &Path) -> bool {
    let is_own = |line: &str| {
        let key = line.trim_start_matches([' ', '{', '"', '\'']);
        key.starts_with("test_cases") || key.starts_with("archive")
    };
    let text = place.text(&folder.join(FILE_NAME));
    text.is_ok_and(|text| text.is_some_and(|text| text.split(['\n', '\r']).any(is_own)))
}

/// Reads the problem in `folder`.
pub fn read(place: &Place, folder: &Path) -> Result<Incoming> {
    let path = folder.join(FILE_NAME);
    let keys = place.yaml(&path)?;
    from_keys(place, folder, &keys).with_context(|| place.name(&path))
}

fn from_keys(place: &Place, folder: &Path, keys: &Value) -> Result<Incoming> {
    let mut incoming = Incoming {
        suggested_id: Some(format!("dmoj_{}", files::name(folder))),
        interactive: !keys["interactive"].is_null(),
        ..Incoming::default()
    };
    // The judge looks beside `init.yml` first.
    let mut homes = vec![(Place::new(folder)?, folder.to_owned())];
    if let Some(name) = yaml::text(keys, "archive")? {
        let archive = folder.join(name);
        ensure!(
            place.holds(&archive),
            "its archive {name:?} is not in its folder; put it there, or remove `archive`"
        );
        let scratch = place.unpack(&archive, &mut incoming.warnings)?;
        let root = scratch.path().canonicalize()?;
        homes.push((Place::new(&root)?, root));
        incoming.unpacked.push(scratch);
    }

    let mut checkers = Vec::new();
    if keys["test_cases"].is_array() {
        let mut generated = 0;
        for case in listed_cases(keys)? {
            let file = |key| -> Result<Option<(&str, Contents)>> {
                let Some(name) = yaml::text(holder(&case, key), key)? else {
                    return Ok(None);
                };
                let mut paths = homes.iter().map(|(home, root)| (home, root.join(name)));
                let (_, path) = paths
                    .find(|(home, path)| path.is_file() && home.holds(path))
                    .with_context(|| format!("{name:?} is not among the problem's files"))?;
                Ok(Some((name, Contents::File(path))))
            };
            if !holder(&case, "generator")["generator"].is_null() {
                generated += 1;
                continue;
            }
            let (input, expected) = (file("in")?, file("out")?);
            let name = input.as_ref().or(expected.as_ref()).map(|(name, _)| *name);
            incoming.cases.push(IncomingCase {
                name: case_name(name.unwrap_or("empty")).to_owned(),
                input: input.map_or(String::new().into(), |(_, contents)| contents),
                expected: expected.map(|(_, contents)| contents),
            });
            checkers.push(&holder(&case, "checker")["checker"]);
        }
        if generated > 0 {
            incoming.warn(format!(
                "the cases that its generator makes were left out: {generated} in all"
            ));
        }
    } else {
        let (home, root) = homes.last().expect("the folder is one");
        let cases = home.cases(root, &mut incoming.warnings)?;
        incoming.cases = cases.into_iter().map(Into::into).collect();
        if !keys["test_cases"]["input_format"].is_null() || incoming.cases.is_empty() {
            incoming.warn(format!(
                "its files were paired by their names (docs/cases.md), not by a pattern or code in {FILE_NAME}; check that none is missing"
            ));
        }
    }
    if checkers.is_empty() {
        checkers.push(&keys["checker"]);
    }
    read_rules(keys, &checkers, &mut incoming)?;
    Ok(incoming)
}

/// Each case's keys, then its batch's, then the problem's.
fn listed_cases(keys: &Value) -> Result<Vec<[&Value; 3]>> {
    let pretests = yaml::list(keys, "pretest_test_cases")?;
    let mut cases = Vec::new();
    for entry in pretests.iter().chain(yaml::list(keys, "test_cases")?) {
        let batch = match &entry["batched"] {
            Value::Null => std::slice::from_ref(entry),
            _ => yaml::list(entry, "batched")?,
        };
        for case in batch {
            ensure!(
                case.is_object() && case["batched"].is_null(),
                "a case must be like `{{in: 1.in, out: 1.out}}`"
            );
            cases.push([case, entry, keys]);
        }
    }
    Ok(cases)
}

/// The nearest level that sets `key`, since a case inherits what it does not say.
fn holder<'a>(levels: &[&'a Value; 3], key: &str) -> &'a Value {
    let mut nearest = levels.iter().copied();
    (nearest.find(|level| !level[key].is_null())).unwrap_or(levels[0])
}

fn case_name(file: &str) -> &str {
    let stems = [".in", ".out", ".txt"].map(|end| file.strip_suffix(end));
    stems.into_iter().flatten().next().unwrap_or(file)
}

fn read_rules(keys: &Value, checkers: &[&Value], incoming: &mut Incoming) -> Result<()> {
    incoming.warn(
        "DMOJ keeps limits on its site, so the defaults apply; set `time_limit_ms` and `memory_limit_mb` in problem.toml",
    );
    let output = yaml::number(keys, "output_limit_length")?.unwrap_or(OUTPUT_BYTES);
    incoming.spec.output_limit_mb = NonZeroU32::new((output / f64::from(1 << 20)).ceil() as u32);
    if !keys["signature_grader"].is_null() {
        incoming
            .warn("the judge calls a function of the solution, and bonsai runs a whole program");
    }
    let stock: Option<Vec<CompareRule>> = (checkers.iter())
        .map(|checker| stock_checker(checker))
        .collect::<Result<_>>()?;
    let (referee, what) = match stock.filter(|_| keys["custom_judge"].is_null()) {
        _ if incoming.interactive => (Referee::Interactor, "its interactor"),
        Some(stock) => return rules::compare_by(incoming, &stock),
        None => (Referee::Checker, "its checker"),
    };
    let why = Err(anyhow!("DMOJ calls it in ways of its own"));
    incoming.require(referee, Protocol::Testlib, what, why);
    Ok(())
}

/// What one of the judge's own checkers does, if `problem.toml` can say it.
fn stock_checker(checker: &Value) -> Result<Option<CompareRule>> {
    let name = checker.as_str().or(checker["name"].as_str());
    let arguments = &checker["args"];
    let spaced = |spacing| {
        Ok(Some(CompareRule {
            spacing,
            ..CompareRule::TOKENS
        }))
    };
    let errors = match name.unwrap_or("standard") {
        // It minds where lines break, which `tokens` would not.
        "standard" => return spaced(Mode::Lines),
        "identical" => return spaced(Mode::Exact),
        "floats" => yaml::text(arguments, "error_mode")?.unwrap_or("default"),
        "floatsabs" => "absolute",
        "floatsrel" => "relative",
        _ => return Ok(None),
    };
    let digits = yaml::number(arguments, "precision")?.unwrap_or(6.0);
    let tolerance = Some(format!("1e-{}", digits as u32).parse()?);
    let (absolute, relative) = match errors {
        "default" => (tolerance, tolerance),
        "absolute" => (tolerance, None),
        "relative" => (None, tolerance),
        _ => bail!("`error_mode` must be default, absolute or relative, not {errors:?}"),
    };
    Ok(Some(CompareRule {
        absolute,
        relative,
        ..CompareRule::TOKENS
    }))
}
