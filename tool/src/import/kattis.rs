//! A Kattis problem package, in the versions `legacy` and `2025-09`.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::place::Place;
use super::referees::Sources;
use super::rules::{self, CompareRule};
use super::{Incoming, yaml};
use crate::base::files;
use crate::workspace::problem::{Mode, Protocol, Referee};

/// Whether `folder` is a package. A legacy one needs no `problem.yaml`.
pub fn is_package(folder: &Path) -> bool {
    let marks = ["problem.yaml", "data/sample", "data/secret"];
    marks.iter().any(|mark| folder.join(mark).exists())
}

/// Reads the package in `folder`.
pub fn read(place: &Place, folder: &Path) -> Result<Incoming> {
    let path = files::find(folder, &["problem.yaml"])?.unwrap_or(folder.join("problem.yaml"));
    let keys = place.yaml(&path)?;
    let in_file = || place.name(&path);
    let short_name = files::name(folder);
    let name = &keys["name"];
    let any_language = || name.as_object()?.values().next()?.as_str();
    let title = name.as_str().or(name["en"].as_str()).or_else(any_language);
    let mut incoming = Incoming {
        title: Some(title.unwrap_or(&short_name).to_owned()),
        suggested_id: Some(format!("kattis_{short_name}")),
        group: keys["uuid"].as_str().map(|uuid| format!("Kattis {uuid}")),
        ..Incoming::default()
    };
    incoming.spec.judge = Some("kattis".into());
    read_limits(place, folder, &keys["limits"], &mut incoming).with_context(in_file)?;

    let data = folder.join("data");
    let mut cases = place.cases(&data, &mut incoming.warnings)?;
    cases.retain(|case| case.name.starts_with("sample/") || case.name.starts_with("secret/"));
    if cases
        .iter()
        .any(|case| case.input.with_extension("files").exists())
    {
        incoming.warn("the extra files that its cases give a solution were left out");
    }

    let mut kinds = words(&keys, "type")
        .with_context(in_file)?
        .unwrap_or_default();
    kinds.extend(
        words(&keys, "validation")
            .with_context(in_file)?
            .unwrap_or_default(),
    );
    let is = |kind: &str| kinds.iter().any(|word| word.eq_ignore_ascii_case(kind));
    for kind in ["scoring", "multi-pass", "submit-answer"]
        .into_iter()
        .filter(|kind| is(kind))
    {
        incoming.warn(format!(
            "it is a {kind} problem, and bonsai only passes or fails one run on each case"
        ));
    }
    incoming.interactive = is("interactive");
    let is_legacy = (keys["problem_format_version"].as_str())
        .is_none_or(|version| version.starts_with("legacy"));
    let has_validator = folder.join("output_validator").exists()
        || !is_legacy && folder.join("output_validators").exists();
    let common = words(&keys, "validator_flags").with_context(in_file)?;
    let mut flags = Flags {
        place,
        data: &data,
        groups: HashMap::new(),
    };
    let mut all: Vec<Vec<String>> = (cases.iter())
        .map(|case| flags.of_case(&case.input))
        .collect::<Result<_>>()?;
    all.resize(all.len().max(1), Vec::new());
    all.sort();
    all.dedup();
    let comparisons = if incoming.interactive || is("custom") || is("multi-pass") || has_validator {
        let referee = if incoming.interactive {
            Referee::Interactor
        } else {
            Referee::Checker
        };
        let sources = || {
            ensure!(!is("multi-pass"), "it would accept a first pass alone");
            ensure!(all.len() == 1, "its flags differ between cases");
            let homes = ["output_validator", "output_validators"].map(|name| folder.join(name));
            let home = homes.iter().find(|home| home.exists());
            let mut sources = Sources::of_folder(place, home.unwrap_or(&homes[0]))?;
            sources.flags = common.iter().flatten().chain(&all[0]).cloned().collect();
            Ok(sources)
        };
        incoming.require(referee, Protocol::Kattis, "its output validator", sources());
        // The flags are that validator's own, and it may well mind letter case.
        vec![CompareRule::TOKENS]
    } else {
        (all.iter())
            .map(|own| rule(common.iter().flatten().chain(own)))
            .collect::<Result<_>>()
            .with_context(|| format!("the validator flags of {short_name}"))?
    };
    incoming.cases = cases.into_iter().map(Into::into).collect();
    rules::compare_by(&mut incoming, &comparisons)?;
    Ok(incoming)
}

fn read_limits(
    place: &Place,
    folder: &Path,
    limits: &Value,
    incoming: &mut Incoming,
) -> Result<()> {
    let mut seconds = yaml::number(limits, "time_limit")?;
    if seconds.is_none() {
        let text = place.text(&folder.join(".timelimit"))?;
        seconds = text
            .map(|text| yaml::amount(".timelimit", &text))
            .transpose()?;
    }
    if seconds.is_none() {
        incoming.warn(
            "it states no time limit, so the default applies; set `time_limit_ms` in problem.toml",
        );
    }
    // Where a package is silent, these are the least of the usual defaults.
    let memory = yaml::number(limits, "memory")?.unwrap_or(1024.0);
    let output = yaml::number(limits, "output")?.unwrap_or(8.0);
    rules::limit_to(incoming, seconds.map(|seconds| seconds * 1e3), Some(memory));
    incoming.spec.output_limit_mb = NonZeroU32::new(output as u32);
    Ok(())
}

/// The words under `key`, which holds one text or a list.
fn words(keys: &Value, key: &str) -> Result<Option<Vec<String>>> {
    let texts = match &keys[key] {
        Value::Null => return Ok(None),
        Value::Array(items) => &items[..],
        one => std::slice::from_ref(one),
    };
    let texts: Option<Vec<&str>> = texts.iter().map(Value::as_str).collect();
    let text = texts
        .with_context(|| format!("`{key}` must be words, or a list of them"))?
        .join(" ");
    Ok(Some(text.split_whitespace().map(str::to_owned).collect()))
}

/// The validator's flags for each case: its own, or those of the nearest group that has any.
struct Flags<'a> {
    place: &'a Place,
    data: &'a Path,
    groups: HashMap<PathBuf, Option<Vec<String>>>,
}

impl Flags<'_> {
    fn of_case(&mut self, input: &Path) -> Result<Vec<String>> {
        if let Some(flags) = self.in_file(&input.with_extension("yaml"))? {
            return Ok(flags);
        }
        let groups = input.ancestors().skip(1);
        for group in groups.take_while(|group| group.starts_with(self.data)) {
            if !self.groups.contains_key(group) {
                let flags = self.in_file(&group.join("test_group.yaml"))?;
                let flags = flags.or(self.in_file(&group.join("testdata.yaml"))?);
                self.groups.insert(group.into(), flags);
            }
            if let Some(flags) = &self.groups[group] {
                return Ok(flags.clone());
            }
        }
        Ok(Vec::new())
    }

    fn in_file(&self, path: &Path) -> Result<Option<Vec<String>>> {
        let keys = self.place.yaml(path)?;
        let read = |key| words(&keys, key).with_context(|| self.place.name(path));
        Ok(read("output_validator_args")?.or(read("output_validator_flags")?))
    }
}

/// What the default validator does with these flags.
fn rule<'a>(mut flags: impl Iterator<Item = &'a String>) -> Result<CompareRule> {
    let mut rule = CompareRule {
        ignore_case: true,
        ..CompareRule::TOKENS
    };
    while let Some(flag) = flags.next() {
        let mut number = || yaml::amount(flag, flags.next().map_or("", |text| text)).map(Some);
        match flag.as_str() {
            "case_sensitive" => rule.ignore_case = false,
            "space_change_sensitive" => rule.spacing = Mode::Exact,
            "float_absolute_tolerance" => rule.absolute = number()?,
            "float_relative_tolerance" => rule.relative = number()?,
            "float_tolerance" => {
                rule.absolute = number()?;
                rule.relative = rule.absolute;
            }
            _ => bail!("the default validator has no flag {flag:?}; correct or remove it"),
        }
    }
    Ok(rule)
}
