//! Building solutions with one call of Cargo.

mod file;
mod stamps;

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use serde::Deserialize;

pub use self::file::{Flavor, file, library_name, standalone};
use self::stamps::Stamps;
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

/// What became of one solution.
#[derive(Clone, Debug)]
pub enum Built {
    /// The executable, up to date with its sources.
    Executable(PathBuf),
    /// The compiler's errors, in the solution or in a library that it needs.
    Failed(Vec<String>),
}

/// News from a build in progress.
#[derive(Clone, Copy, Debug)]
pub enum Progress<'a> {
    /// A line of Cargo's own, such as `Compiling itertools v0.14.0`.
    Status(&'a str),
    /// One more solution has compiled or failed to.
    Solution { id: &'a str, done: usize },
}

/// A `cargo` command that works on this workspace and its target folder.
pub fn cargo(workspace: &Workspace) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command
        .current_dir(workspace.root())
        .env("CARGO_TARGET_DIR", workspace.target_dir())
        .stdin(Stdio::null());
    command
}

/// Updates the `[[bin]]` list and builds `problems` in release mode; the results are in their order.
///
/// A solution that does not compile stops no other. An error means that Cargo itself could not work.
pub fn build(
    workspace: &Workspace,
    problems: &[Problem],
    progress: impl FnMut(Progress),
) -> Result<Vec<Built>> {
    workspace.sync_manifest()?;
    let mut targets = problems.to_vec();
    targets.retain(|problem| !workspace.is_attempt(problem));
    let mut built = binaries(workspace, &targets, progress)?;
    for (index, problem) in problems.iter().enumerate() {
        if workspace.is_attempt(problem) {
            built.insert(index, file(workspace, &problem.source, Flavor::Plain)?);
        }
    }
    Ok(built)
}

/// Builds solutions that are in the `[[bin]]` list.
fn binaries(
    workspace: &Workspace,
    problems: &[Problem],
    mut progress: impl FnMut(Progress),
) -> Result<Vec<Built>> {
    if problems.is_empty() {
        return Ok(Vec::new());
    }
    let stamps = Stamps::before_build(workspace, problems)?;

    let (reader, writer) = io::pipe()?;
    let mut child = cargo(workspace)
        .args([
            "build",
            "--release",
            "--keep-going",
            "--message-format=json",
            "--color=never",
        ])
        .args(problems.iter().flat_map(|problem| ["--bin", &problem.id]))
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()
        .context("cannot run cargo; install Rust, or add it to PATH")?;
    let mut log = Log::default();
    for line in BufReader::new(reader).split(b'\n') {
        log.read(&String::from_utf8_lossy(&line?), &mut progress);
    }
    child.wait()?;
    stamps.after_build()?;

    // Only an executable that this very build vouches for is used, never one left by an earlier.
    let result = |problem: &Problem| match log.solutions.get(&problem.id) {
        Some(built) => Ok(built.clone()),
        None if !log.library_errors.is_empty() => Ok(Built::Failed(log.library_errors.clone())),
        None => bail!(
            "cargo could not build {}:\n{}",
            problem.id,
            log.cargo_output.trim_end()
        ),
    };
    problems.iter().map(result).collect()
}

/// What Cargo has said so far.
#[derive(Default)]
struct Log {
    solutions: HashMap<String, Built>,
    library_errors: Vec<String>,
    cargo_output: String,
}

#[derive(Deserialize)]
struct Message {
    target: Option<Target>,
    executable: Option<PathBuf>,
    message: Option<Diagnostic>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
}

impl Log {
    fn read(&mut self, line: &str, progress: &mut impl FnMut(Progress)) {
        let Ok(Message {
            target,
            executable,
            message,
        }) = serde_json::from_str(line)
        else {
            self.cargo_output.extend([line, "\n"]);
            return progress(Progress::Status(line.trim()));
        };
        let Some(Target { name, kind }) = target else {
            return;
        };
        let error = message
            .filter(|message| message.level.starts_with("error"))
            .and_then(|error| error.rendered);
        if kind != ["bin"] {
            return self.library_errors.extend(error);
        }
        let known = self.solutions.len();
        if let Some(path) = executable {
            self.solutions.insert(name.clone(), Built::Executable(path));
        } else if let Some(error) = error
            && let Built::Failed(errors) = self
                .solutions
                .entry(name.clone())
                .or_insert(Built::Failed(Vec::new()))
        {
            errors.push(error);
        }
        if self.solutions.len() > known {
            progress(Progress::Solution {
                id: &name,
                done: self.solutions.len(),
            });
        }
    }
}
