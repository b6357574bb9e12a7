//! Running a build of Cargo's, and reading its JSON.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::{Built, guard};
use crate::base::files;
use crate::run::Program;

/// What Cargo said of one build.
#[derive(Default)]
pub struct Log {
    pub artifacts: Vec<Artifact>,
    /// By package id.
    pub scripts: HashMap<String, ScriptOutput>,
    /// All but the JSON, with the errors of libraries, to explain what is missing.
    pub text: String,
    binaries: HashMap<String, Built>,
    pub(super) library_errors: Vec<String>,
}

/// A crate that is compiled.
#[derive(Deserialize)]
pub struct Artifact {
    pub package_id: String,
    pub target: Target,
    pub filenames: Vec<PathBuf>,
    pub(super) executable: Option<PathBuf>,
    pub(super) fresh: bool,
}

#[derive(Deserialize)]
pub struct Target {
    pub name: String,
    pub kind: Vec<String>,
    pub src_path: PathBuf,
}

/// What a package's build script told the compiler.
#[derive(Clone, Default, Deserialize)]
pub struct ScriptOutput {
    package_id: String,
    /// As `name` or `name="value"`.
    pub cfgs: Vec<String>,
    pub env: Vec<(String, String)>,
    pub out_dir: PathBuf,
}

#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum Line {
    CompilerArtifact(Artifact),
    CompilerMessage {
        target: Target,
        message: Diagnostic,
    },
    BuildScriptExecuted(ScriptOutput),
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
}

impl Log {
    /// Runs `cargo build --release` with `arguments`. All that it reports is up to date.
    pub fn of(
        mut cargo: Command,
        target_dir: &Path,
        arguments: &[&str],
        mut progress: impl FnMut(usize, &str),
    ) -> Result<Self> {
        cargo.env("CARGO_TARGET_DIR", target_dir);
        cargo.args(["build", "--release", "--message-format=json"]);
        cargo.arg("--color=never").args(arguments);
        guard::guarded(target_dir, || {
            let (reader, writer) = io::pipe()?;
            let child = cargo.stdout(writer.try_clone()?).stderr(writer).spawn();
            // The command holds the pipe open until it is given other streams.
            cargo.stdout(io::stdout()).stderr(io::stderr());
            let mut child = child.context("cannot run cargo; install Rust, or add it to PATH")?;
            let mut log = Self::default();
            for line in BufReader::new(reader).split(b'\n') {
                log.read(&String::from_utf8_lossy(&line?), &mut progress);
            }
            if !child.wait()?.success() {
                let errors = log.binaries.values().filter_map(|it| it.as_ref().err());
                for said in errors.flatten().chain([&log.text]) {
                    files::ensure_compiler_had_room(said)?;
                }
            }
            Ok(log)
        })
    }

    /// What became of a binary; `None` if Cargo itself could not work.
    ///
    /// Only an executable that this very build vouches for is given, never one left by an earlier.
    pub(super) fn binary(&self, name: &str) -> Option<Built> {
        let errors = &self.library_errors;
        let failed_library = || (!errors.is_empty()).then(|| Err(errors.clone()));
        self.binaries.get(name).cloned().or_else(failed_library)
    }

    /// The compiled file of the library that `is_wanted`.
    pub fn library(&self, is_wanted: impl Fn(&Artifact) -> bool) -> Option<&PathBuf> {
        let mut artifacts = self.artifacts.iter().rev();
        let library = artifacts.find(|it| it.target.kind != ["custom-build"] && is_wanted(it))?;
        library.filenames.first()
    }

    fn read(&mut self, line: &str, progress: &mut impl FnMut(usize, &str)) {
        let (name, built) = match serde_json::from_str(line) {
            Ok(Line::CompilerArtifact(artifact)) => {
                let (name, path) = (artifact.target.name.clone(), artifact.executable.clone());
                self.artifacts.push(artifact);
                let Some(path) = path else { return };
                (name, Ok(Program::compiled(path)))
            }
            Ok(Line::CompilerMessage { target, message }) if message.level.starts_with("error") => {
                if target.kind != ["bin"] {
                    self.text.extend(message.rendered.clone());
                    return self.library_errors.extend(message.rendered);
                } else if let Some(Err(errors)) = self.binaries.get_mut(&target.name) {
                    return errors.extend(message.rendered);
                }
                (target.name, Err(Vec::from_iter(message.rendered)))
            }
            Ok(Line::BuildScriptExecuted(script)) => {
                self.scripts.insert(script.package_id.clone(), script);
                return;
            }
            Ok(_) => return,
            Err(_) => {
                self.text.extend([line, "\n"]);
                return progress(self.binaries.len(), line.trim());
            }
        };
        progress(self.binaries.len() + 1, &name);
        self.binaries.insert(name, built);
    }
}
