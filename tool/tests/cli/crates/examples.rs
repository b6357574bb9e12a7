//! The documentation examples of itertools and proconio, each bundled, compiled and run.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use serde_json::Value;

use super::{bundle, depending_on, run};
use crate::rustc::{compile_with, old_rustc};
use crate::support::{Finished, Sandbox, in_parallel, notice};

/// `make check` takes one example in this many.
const SAMPLE_STEP: usize = 12;

struct Example {
    id: String,
    source: String,
    should_panic: bool,
}

#[test]
fn a_sample_of_the_documentation_examples_passes() {
    check(SAMPLE_STEP);
}

#[test]
#[ignore = "takes minutes; `make check-examples` runs it"]
fn every_documentation_example_passes() {
    check(1);
}

fn check(step: usize) {
    let releases = [
        ("0.14.0", "0.5.0", "portable", old_rustc()),
        ("0.16.0", "0.6.0", "codeforces", "rustc".into()),
    ];
    let failed = Mutex::new(Vec::new());
    for (itertools, proconio, judge, rustc) in releases {
        let derive = format!("{{ version = \"={proconio}\", features = [\"derive\"] }}");
        let sandbox = depending_on(&format!(
            "itertools = \"={itertools}\"\nproconio = {derive}"
        ));
        for (name, version) in [("itertools", itertools), ("proconio", proconio)] {
            let examples: Vec<_> = examples(&sources(&sandbox, name), name)
                .into_iter()
                .step_by(step)
                .collect();
            assert!(!examples.is_empty(), "{name} has no examples");
            for example in &examples {
                sandbox.write(&format!("problems/{}.rs", example.id), &example.source);
            }
            in_parallel(&examples, |example| {
                let attempt = AssertUnwindSafe(|| {
                    let file = bundle(&sandbox, &example.id, judge, 63_999);
                    for (rustc, edition) in [(&*rustc, "2021"), (Path::new("rustc"), "2024")] {
                        run(
                            &compile_with(rustc, edition, &file, "-Coverflow-checks"),
                            "",
                        )
                        .status(if example.should_panic { 101 } else { 0 });
                    }
                });
                if catch_unwind(attempt).is_err() {
                    failed
                        .lock()
                        .unwrap()
                        .push(format!("{version} {}", example.id));
                }
            });
            notice(&format!(
                "{name} {version}: tried {} examples",
                examples.len()
            ));
        }
    }
    assert_eq!(failed.into_inner().unwrap(), [""; 0]);
}

/// The `src` folder of a dependency.
fn sources(sandbox: &Sandbox, name: &str) -> PathBuf {
    let mut cargo = Command::new("cargo");
    cargo
        .args(["metadata", "--format-version=1"])
        .current_dir(sandbox.path(""));
    let metadata: Value = serde_json::from_str(&Finished::of(&mut cargo).status(0).stdout).unwrap();
    let package = metadata["packages"]
        .as_array()
        .unwrap()
        .iter()
        .find(|package| package["name"] == name);
    Path::new(package.unwrap()["manifest_path"].as_str().unwrap()).with_file_name("src")
}

/// The examples that rustdoc would run, in a file or below a folder.
fn examples(path: &Path, prefix: &str) -> Vec<Example> {
    if path.is_dir() {
        let below = |entry: &PathBuf| {
            examples(
                entry,
                &format!("{prefix}_{}", entry.file_stem().unwrap().display()),
            )
        };
        return bonsai::base::files::list(path)
            .unwrap()
            .iter()
            .flat_map(below)
            .collect();
    }
    let text = std::fs::read_to_string(path).unwrap();
    let lines: Vec<_> = text.lines().map(str::trim_start).zip(1..).collect();
    let is_code = |(line, _): &(&str, u32)| !line.starts_with("//") && !line.starts_with('#');
    let mut found = Vec::new();
    // The end of a comment also ends an example.
    for comment in lines.split(is_code) {
        let mut lines = comment.iter().filter_map(|(line, number)| {
            Some((
                line.strip_prefix("///").or(line.strip_prefix("//!"))?,
                number,
            ))
        });
        while let Some((fence, number)) =
            lines.find(|(line, _)| line.trim_start().starts_with("```"))
        {
            let source = program(
                lines
                    .by_ref()
                    .map(|(line, _)| line)
                    .take_while(|line| line.trim() != "```"),
            );
            let kind = fence.trim().trim_start_matches('`');
            if ["", "rust", "should_panic"].contains(&kind) {
                found.push(Example {
                    id: format!("{prefix}_{number}"),
                    source,
                    should_panic: kind == "should_panic",
                });
            }
        }
    }
    found
}

/// Makes a program of an example's lines, by rustdoc's rules.
fn program<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let (mut top, mut body) = (String::new(), String::new());
    for line in lines.map(|line| line.strip_prefix(' ').unwrap_or(line)) {
        let hidden = line
            .trim_start()
            .strip_prefix("# ")
            .or((line.trim() == "#").then_some(""));
        let line = hidden.unwrap_or(line);
        let is_top = line.starts_with("#![") || line.contains("extern crate");
        (if is_top { &mut top } else { &mut body }).extend([line, "\n"]);
    }
    // Some are wrapped in a block for a feature of their crate, which is on here.
    if let Some(block) = body.strip_prefix("#[cfg(feature = \"derive\")]\n{") {
        body = block.trim_end().strip_suffix('}').unwrap().to_owned();
    }
    if body.contains("fn main(") {
        top + &body
    } else if body.trim_end().ends_with(">(())") {
        format!("{top}fn main() {{ (|| {{\n{body}}})().unwrap() }}\n")
    } else {
        format!("{top}fn main() {{\n{body}}}\n")
    }
}
