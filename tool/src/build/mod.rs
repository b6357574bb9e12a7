//! From a source to a [`Program`]. Every call of Cargo goes through [`Log::of`], and so through the
//! guard against stale builds.

mod add;
mod copy;
mod debugger;
mod edition;
mod file;
mod foreign;
mod guard;
mod helper;
mod messages;
mod relocate;
mod side;

use std::process::{Command, Stdio};

use anyhow::{Context, Result};

pub use self::add::{add_crate, add_own_crate};
pub use self::copy::EditedCopy;
pub use self::debugger::Debuggee;
pub use self::edition::Compiled;
use self::edition::Editions;
pub use self::file::{Flavor, file, files};
pub use self::helper::{Role, is_source};
pub use self::messages::{Artifact, Log, ScriptOutput, Target};
pub use self::side::{library_errors, library_name};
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

/// [`solutions`] as their judges would build them, for a caller that only runs them.
pub fn build(
    workspace: &Workspace,
    problems: &[Problem],
    progress: impl FnMut(usize, &str),
) -> Result<Vec<Built>> {
    let compiled = solutions(workspace, problems, Flavor::Plain, progress)?;
    Ok(compiled.into_iter().map(|it| it.built).collect())
}

/// Updates the `[[bin]]` list and builds `problems`, each in its judge's edition; the results are
/// in their order.
///
/// `progress` hears how many are done, with the latest one's id or a line of Cargo's own.
/// A solution that does not compile stops no other. An error means that Cargo itself could not work.
pub fn solutions(
    workspace: &Workspace,
    problems: &[Problem],
    flavor: Flavor,
    mut progress: impl FnMut(usize, &str),
) -> Result<Vec<Compiled>> {
    workspace.sync_manifest()?;
    let (judges, own) = (workspace.judges().ok(), edition::of_workspace(workspace)?);
    let editions = |problem| Editions::of_problem(judges.as_ref(), problem, own);
    let is_no_target = workspace.is_no_target();
    let is_unlisted = |it: &Problem| workspace.is_attempt(it) || is_no_target(it);
    // Asked once, since cases may arrive during the build.
    let unlisted = Vec::from_iter(problems.iter().map(is_unlisted));
    let mut done = 0;
    edition::build_each(
        &Vec::from_iter(problems.iter().map(editions)),
        |year, group| {
            let listed = group.iter().filter(|&&at| !unlisted[at]);
            let listed = Vec::from_iter(listed.map(|&at| &problems[at]));
            let progress = |count, news: &str| progress(problems.len().min(done + count), news);
            let built = match flavor {
                _ if listed.is_empty() => Vec::new(),
                Flavor::Plain if year == own => targets(workspace, &listed, progress)?,
                _ => file::solutions(workspace, &listed, flavor, year, progress)?,
            };
            done += listed.len();
            let mut built = built.into_iter();
            let result = |&at: &usize| match unlisted[at] {
                true => file::in_edition(workspace, &problems[at].source, flavor, year),
                false => Ok(built.next().expect("each listed solution has a result")),
            };
            group.iter().map(result).collect()
        },
    )
}

/// Builds solutions as the workspace's own Cargo targets.
fn targets(
    workspace: &Workspace,
    problems: &[&Problem],
    progress: impl FnMut(usize, &str),
) -> Result<Vec<Built>> {
    let names = Vec::from_iter(problems.iter().map(|it| it.binary()));
    let mut arguments: Vec<&str> = names.iter().flat_map(|it| ["--bin", it]).collect();
    arguments.push("--keep-going");
    let target_dir = workspace.target_dir();
    let log = Log::of(cargo(workspace), target_dir, &arguments, progress)?;
    let result = |problem: &&Problem| {
        let (id, said) = (&problem.id, log.text.trim_end());
        (log.binary(&problem.binary()))
            .with_context(|| format!("cargo could not build {id}:\n{said}"))
    };
    problems.iter().map(result).collect()
}
