//! Adding an incoming problem to a workspace.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{Contents, Incoming};
use crate::files;
use crate::workspace::{Workspace, check_id};

/// What [`store`] did.
#[derive(Clone, Debug, Default)]
pub struct Stored {
    pub id: String,
    /// The solution and `problem.toml`, if they were made, from the workspace's root.
    pub created: Vec<PathBuf>,
    /// The names of the cases that were added.
    pub cases: Vec<String>,
    pub warnings: Vec<String>,
}

/// Adds what the workspace lacks of a problem, under `id` if one is given.
pub fn store(workspace: &Workspace, incoming: Incoming, id: Option<&str>) -> Result<Stored> {
    let id = id.context("name the problem with --id")?;
    check_id(id)?;
    let problem = workspace.problem(id);
    let mut cases = Vec::new();
    for case in incoming.cases {
        let bytes = |contents| match contents {
            Contents::Bytes(bytes) => Ok(bytes),
            Contents::File(path) => std::fs::read(path),
        };
        let expected = case.expected.map(bytes).transpose()?;
        crate::new_case::save(
            &problem.cases_dir,
            "sample",
            &bytes(case.input)?,
            expected.as_deref(),
        )?;
        cases.push(case.name);
    }
    let mut created = Vec::new();
    if !problem.source.exists() {
        files::write_atomic(
            &problem.source,
            incoming.solution.as_deref().unwrap_or("fn main() {}\n"),
        )?;
        created.push(workspace.relative(&problem.source).to_owned());
    }
    workspace.sync_manifest()?;
    Ok(Stored {
        id: problem.id,
        created,
        cases,
        warnings: incoming.warnings,
    })
}
