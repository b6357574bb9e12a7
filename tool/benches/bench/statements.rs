//! The shared statements, for the benchmark and the tests of `bonsai paste`.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use bonsai::base::files;
use bonsai::base::random::Random;
use bonsai::build::{self, Flavor};
use bonsai::import::statement::Statement;
use bonsai::input::to_rust::Reading;
use bonsai::workspace::Workspace;
use serde::Deserialize;

/// The files of `data/statements/` that are random draws.
pub const SETS: [&str; 5] = ["atcoder", "atcoder-ja", "codeforces", "baekjoon", "html"];

#[derive(Deserialize)]
pub struct Shared {
    pub id: String,
    pub statement: String,
    samples: Vec<Sample>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

pub fn load(data: &Path, set: &str) -> Result<Vec<Shared>> {
    let text = files::read_text(&data.join(format!("statements/{set}.jsonl")))?;
    Ok(text
        .lines()
        .map(serde_json::from_str)
        .collect::<Result<_, _>>()?)
}

impl Shared {
    /// Whether it is in the half that no rule was tuned to. A problem's other spellings share its id.
    pub fn is_unseen(&self) -> bool {
        let mix = |seed: u64, byte| Random::new(seed ^ u64::from(byte)).bits();
        self.id.bytes().fold(181, mix) % 2 == 1
    }

    pub fn has_samples_of(&self, statement: &Statement) -> bool {
        let read = statement
            .page
            .samples
            .iter()
            .map(|it| (&it.input, &it.output));
        read.eq(self.samples.iter().map(|it| (&it.input, &it.output)))
    }
}

/// Compiles the reading code of each statement that has a format, as one program in the workspace,
/// and runs it on each sample. Gives how many were read, and the ids for which a sample was not.
pub fn read_samples(
    workspace: &Workspace,
    all: &[(&Shared, &Statement)],
) -> Result<(usize, Vec<String>)> {
    let mut by_code = BTreeMap::<String, Vec<_>>::new();
    for &(shared, statement) in all {
        if let Some(format) = &statement.format {
            let code = Reading::new(format, &statement.limits).functions();
            by_code.entry(code).or_default().push((shared, statement));
        }
    }
    let (mut program, mut arms) = (String::new(), String::new());
    for (index, (code, users)) in by_code.iter().enumerate() {
        let code = code.replace("fn main()", "pub fn main()");
        writeln!(
            program,
            "/// {}\nmod m{index} {{\nuse super::*;\n{code}}}",
            users[0].0.id
        )?;
        writeln!(arms, "\"{index}\" => m{index}::main(),")?;
    }
    let source = workspace.root().join("readers.rs");
    files::write_atomic(
        &source,
        format!(
            "#![allow(unused)]\nuse proconio::{{input, marker::*}};\n{program}\n\
         fn main() {{\nmatch &*std::env::args().nth(1).unwrap() {{\n{arms}_ => panic!(),\n}}\n\
         assert!(proconio::is_stdin_empty());\n}}\n"
        ),
    )?;
    let reader =
        build::file(workspace, &source, Flavor::Plain)?.map_err(|it| anyhow!(it.concat()))?;
    let (mut read, mut failed) = (0, Vec::new());
    for (index, users) in by_code.values().enumerate() {
        for (shared, statement) in users {
            read += 1;
            for sample in &statement.page.samples {
                let mut command = Command::new(&reader.path);
                command
                    .arg(index.to_string())
                    .stdin(files::unnamed(sample.input.as_bytes())?);
                if !command
                    .output()
                    .context("cannot run the readers")?
                    .status
                    .success()
                {
                    failed.push(shared.id.clone());
                    break;
                }
            }
        }
    }
    Ok((read, failed))
}

/// A workspace in `folder` with the crates of `model`, which it compiles with no optimisation.
pub fn workspace(model: &Workspace, folder: &Path) -> Result<Workspace> {
    let own: toml_edit::DocumentMut = files::read_text(&model.manifest_path())?.parse()?;
    let version = &own["dependencies"]["proconio"]["version"];
    let manifest = format!(
        "[package]\nname = \"algo\"\nedition = \"2021\"\n[dependencies]\nproconio = {version}\n\
         [profile.release]\nopt-level = 0\n"
    );
    files::write_atomic(&folder.join("Cargo.toml"), manifest)?;
    files::write_atomic(&folder.join("bonsai.toml"), "")?;
    std::fs::copy(model.root().join("Cargo.lock"), folder.join("Cargo.lock"))?;
    Workspace::find(folder)
}
