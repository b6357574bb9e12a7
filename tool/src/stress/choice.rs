//! Which of the things that the user has is the reference.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::base::files;
use crate::base::syntax::brute;
use crate::build::{self, Role};
use crate::workspace::problem::Problem;
use crate::workspace::{Workspace, id};

/// Something that can be built into a [`Reference`](super::Reference).
#[derive(Debug)]
pub enum Candidate {
    /// What `--against` names, or `ID.slow.rs`.
    Other(PathBuf),
    /// `brute.rs` or its like, beside the cases.
    File(PathBuf),
    /// The solution's text, edited to start at its `fn brute()`.
    Function(String),
}

/// What to stress when `edited` was saved last: the problem itself, if `edited` is to be its reference.
pub fn subject(workspace: &Workspace, edited: Problem, against: Option<&str>) -> Problem {
    let is_reference = match against {
        Some(name) => other(workspace, &edited, name)
            .and_then(|it| Ok(it.canonicalize()? == edited.source.canonicalize()?))
            .unwrap_or(false),
        None => edited.tag() == Some(id::SLOW),
    };
    match is_reference {
        true => workspace.first_solution(edited),
        false => edited,
    }
}

impl Candidate {
    /// All that `problem` has, the one to use first. `against` is an id, a path, or the tag of a second solution.
    pub fn all(
        workspace: &Workspace,
        problem: &Problem,
        against: Option<&str>,
    ) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        if let Some(name) = against {
            let path = other(workspace, problem, name).context("--against")?;
            ensure!(
                path.canonicalize()? != problem.source.canonicalize()?,
                "--against: `{name}` is the solution itself; name another one"
            );
            all.push(Self::Other(path));
        }
        let beside = Role::BruteForce.find_all(&problem.cases_dir)?;
        all.extend(beside.into_iter().map(Self::File));
        all.extend(brute::as_main(&files::read_text(&problem.source)?).map(Self::Function));
        let slow = workspace
            .second_solution(problem, id::SLOW)
            .filter(|it| it != problem);
        all.extend(
            slow.filter(|_| against.is_none())
                .map(|it| Self::Other(it.source)),
        );
        Ok(all)
    }

    /// A warning if it is the solution word for word, as a second solution is when it is new.
    pub fn sameness(&self, problem: &Problem) -> Option<String> {
        let (Self::Other(path) | Self::File(path)) = self else {
            return None;
        };
        let text = |path| files::read_text(path).ok();
        (build::is_source(path) && text(path)? == text(&problem.source)?).then(|| {
            format!(
                "{} is a copy of the solution, so it cannot show a wrong answer; rewrite it",
                self.name()
            )
        })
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

fn other(workspace: &Workspace, problem: &Problem, name: &str) -> Result<PathBuf> {
    let path = Path::new(name);
    let is_id = id::check_id(id::split(name).0).is_ok() && workspace.problem(name).source.is_file();
    if !is_id && path.is_file() {
        return Ok(path.to_owned());
    }
    if !is_id && let Some(second) = workspace.second_solution(problem, name) {
        return Ok(second.source);
    }
    // Going on by its stem would take a different program from the one that was named.
    let is_path = build::is_source(path) || path.components().count() > 1;
    ensure!(
        is_id || !is_path || path.is_dir(),
        "there is no file {name}; give a solution's id, or a path from the current folder"
    );
    let found = workspace.resolve(name).or_else(|error| match name {
        id::SLOW => workspace.resolve(&format!("{}.{name}", problem.main_id())),
        _ => Err(error),
    });
    Ok(found?.source)
}
