//! From a source to a [`Program`]. Every call of Cargo goes through [`Log::of`], and so through the
//! guard against stale builds.

mod copy;
mod file;
mod foreign;
mod guard;
mod helper;
mod messages;
mod relocate;

use std::process::{Command, Stdio};

use anyhow::{Context, Result};

pub use self::copy::EditedCopy;
pub use self::file::{Flavor, file, files, library_name};
pub use self::helper::{Role, is_source};
pub use self::messages::{Artifact, Log, ScriptOutput, Target};
use crate::run::Program;
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

/// A program that is up to date with its sources, or the compiler's errors, in those sources or in
/// a library that they need.
pub type Built = Result<Program, Vec<String>>;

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
/// `progress` hears how many are done, with the latest one's id or a line of Cargo's own.
/// A solution that does not compile stops no other. An error means that Cargo itself could not work.
pub fn build(
    workspace: &Workspace,
    problems: &[Problem],
    progress: impl FnMut(usize, &str),
) -> Result<Vec<Built>> {
    workspace.sync_manifest()?;
    let listed = problems.iter().filter(|it| !workspace.is_attempt(it));
    let mut arguments: Vec<&str> = listed.flat_map(|it| ["--bin", &it.id]).collect();
    let mut log = Log::default();
    if !arguments.is_empty() {
        arguments.push("--keep-going");
        log = Log::of(
            cargo(workspace),
            workspace.target_dir(),
            &arguments,
            progress,
        )?;
    }
    let result = |problem: &Problem| {
        if workspace.is_attempt(problem) {
            return file(workspace, &problem.source, Flavor::Plain);
        }
        let (id, said) = (&problem.id, log.text.trim_end());
        (log.binary(id)).with_context(|| format!("cargo could not build {id}:\n{said}"))
    };
    problems.iter().map(result).collect()
}
