//! Which of the things that the user has is the reference.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::base::files;
use crate::base::syntax::brute;
use crate::build::{self, Role};
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

/// Something that can be built into a [`Reference`](super::Reference).
#[derive(Debug)]
pub enum Candidate {
    /// What `--against` names.
    Other(PathBuf),
    /// `brute.rs` or its like, beside the cases.
    File(PathBuf),
    /// The solution's text, edited to start at its `fn brute()`.
    Function(String),
}

impl Candidate {
    /// All that `problem` has, the one to use first. `against` is an id or a path.
    pub fn all(
        workspace: &Workspace,
        problem: &Problem,
        against: Option<&str>,
    ) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        if let Some(name) = against {
            let path = other(workspace, name).context("--against")?;
            ensure!(
                path.canonicalize()? != problem.source.canonicalize()?,
                "--against: `{name}` is the solution itself; name another one"
            );
            all.push(Self::Other(path));
        }
        let beside = Role::BruteForce.find_all(&problem.cases_dir)?;
        all.extend(beside.into_iter().map(Self::File));
        all.extend(brute::as_main(&files::read_text(&problem.source)?).map(Self::Function));
        Ok(all)
    }

    /// What a message calls it.
    pub fn name(&self) -> String {
        match self {
            Self::Other(path) => files::shown(path),
            Self::File(path) => files::name(path),
            Self::Function(_) => "fn brute()".to_owned(),
        }
    }
}

fn other(workspace: &Workspace, name: &str) -> Result<PathBuf> {
    let path = Path::new(name);
    let is_id = workspace.problems()?.iter().any(|it| it.id == name);
    if !is_id && path.is_file() {
        return Ok(path.to_owned());
    }
    // Going on by its stem would take a different program from the one that was named.
    let is_path = build::is_source(path) || path.components().count() > 1;
    ensure!(
        is_id || !is_path || path.is_dir(),
        "there is no file {name}; give a solution's id, or a path from the current folder"
    );
    Ok(workspace.resolve(name)?.source)
}
