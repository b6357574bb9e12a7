//! Building a Rust file that is no Cargo target: a checker, a brute force, or a solution in
//! another [`Flavor`] or edition. It becomes a binary of a [side package](super::side).

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Built;
use super::edition::{self, Editions};
use super::side::{Package, name_for};
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

/// How a file is compiled. Every flavor but [`Self::Debugger`] is optimised.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub enum Flavor {
    /// As a judge would.
    Plain,
    /// Arithmetic that overflows panics, in the file, the workspace's library and its path crates.
    OverflowChecks,
    /// The same, and a backtrace gives the lines of the file.
    Backtrace,
    /// The same, and debug assertions are on.
    Debug,
    /// The same, and none of that code is optimised, so that a debugger finds every variable.
    Debugger,
    /// The library records its marks, through its `trace` feature.
    Trace,
    /// The library counts and probes its marks, through its `estimate` feature.
    Estimate,
}

/// Builds `source`, which may use the same crates as a solution. A solution keeps its judge's edition.
pub fn file(workspace: &Workspace, source: &Path, flavor: Flavor) -> Result<Built> {
    let editions = Editions::of_file(workspace, source)?;
    in_any(workspace, source, flavor, editions)
}

pub(super) fn in_any(
    workspace: &Workspace,
    source: &Path,
    flavor: Flavor,
    editions: Editions,
) -> Result<Built> {
    let build = |year, _: &[usize]| Ok(vec![in_edition(workspace, source, flavor, year)?]);
    Ok(edition::build_each(&[editions], build)?.remove(0).built)
}

pub(super) fn in_edition(
    workspace: &Workspace,
    source: &Path,
    flavor: Flavor,
    edition: u16,
) -> Result<Built> {
    let source = readable(source)?;
    let name = name_for((&source, flavor, edition));
    let binary = match flavor {
        // A breakpoint names a function by its crate.
        Flavor::Debugger => "solution".to_owned(),
        _ => name.clone(),
    };
    let package = Package {
        binaries: vec![(binary, source)],
        name,
        flavor,
        edition,
    };
    Ok(package.build(workspace, |_, _| ())?.remove(0))
}

/// Builds all of `sources` in the workspace's edition, in one call of Cargo. The results are in
/// their order.
///
/// What was built for the same `group` before is not built again.
pub fn files(workspace: &Workspace, group: &Path, sources: &[&Path]) -> Result<Vec<Built>> {
    if sources.is_empty() {
        return Ok(Vec::new());
    }
    let member = |source: &&Path| readable(source).map(|path| (name_for((group, &path)), path));
    let package = Package {
        name: name_for(group),
        binaries: sources.iter().map(member).collect::<Result<_>>()?,
        flavor: Flavor::Plain,
        edition: edition::of_workspace(workspace)?,
    };
    package.build(workspace, |_, _| ())
}

/// Builds solutions in one call of Cargo. Whichever are asked for, they share one package.
pub(super) fn solutions(
    workspace: &Workspace,
    problems: &[&Problem],
    flavor: Flavor,
    edition: u16,
    mut progress: impl FnMut(usize, &str),
) -> Result<Vec<Built>> {
    let name = name_for((workspace.root(), flavor, edition));
    let binary = |problem: &&Problem| match flavor {
        // It lies where Cargo would put it.
        Flavor::Plain => (problem.binary(), problem.source.clone()),
        _ => (name_for((&name, &problem.id)), problem.source.clone()),
    };
    let package = Package {
        binaries: problems.iter().map(binary).collect(),
        name,
        flavor,
        edition,
    };
    let built = package.build(workspace, |done, news| {
        let at = package.binaries.iter().position(|(name, _)| name == news);
        progress(done, at.map_or(news, |at| &problems[at].id));
    })?;
    // As in the workspace's own package, a message names a file from the root.
    let root = workspace.root().join("").display().to_string();
    let shorten = |errors: Vec<String>| errors.iter().map(|it| it.replace(&root, "")).collect();
    Ok(built.into_iter().map(|it| it.map_err(shorten)).collect())
}

/// The full path of a file that can be read.
fn readable(source: &Path) -> Result<PathBuf> {
    let unreadable = || format!("cannot read {}", source.display());
    fs::File::open(source).with_context(unreadable)?;
    std::path::absolute(source).with_context(unreadable)
}
