//! Finding and building the programs that help to judge a solution.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, fmt};

use anyhow::{Context, Result, anyhow, bail};

use super::{Built, Flavor, file, foreign};
use crate::base::files;
use crate::run::Program;
use crate::workspace::Workspace;

/// What a helper does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    BruteForce,
    Generator,
    Checker,
    Interactor,
}

impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::BruteForce => "brute force",
            Self::Generator => "generator",
            Self::Checker => "checker",
            Self::Interactor => "interactor",
        })
    }
}

impl Role {
    /// The file in a folder of cases that has this helper's usual name, in any letter case.
    /// Rust comes before Python, and that before C++.
    pub fn find(self, folder: &Path) -> Result<Option<PathBuf>> {
        files::find(folder, &self.names().each_ref().map(String::as_str))
    }

    /// What [`Self::find`] finds, and then the files that it passes over.
    pub fn find_all(self, folder: &Path) -> Result<Vec<PathBuf>> {
        if self.find(folder)?.is_none() {
            return Ok(Vec::new());
        }
        let named = |name: &String| files::find(folder, &[name]).ok().flatten();
        Ok(self.names().iter().filter_map(named).collect())
    }

    /// The usual name of its file, without an ending.
    pub fn stem(self) -> &'static str {
        match self {
            Self::BruteForce => "brute",
            Self::Generator => "gen",
            Self::Checker => "checker",
            Self::Interactor => "interactor",
        }
    }

    fn names(self) -> [String; 3] {
        ["rs", "py", "cpp"].map(|ending| format!("{}.{ending}", self.stem()))
    }

    /// Makes the file `path` ready to run. With no workspace, a Rust file has std alone.
    ///
    /// The program may come with arguments, so add yours after them.
    pub fn build(self, workspace: Option<&Workspace>, path: &Path) -> Result<Program> {
        let shown = files::shown(path);
        if !path.is_file() {
            bail!(files::missaved_twin(path).unwrap_or(format!(
                "the {self} {shown} is not a file; give its path from the folder of problem.toml"
            )));
        }
        let flavor = match self {
            // It must not give a wrapped answer.
            Self::BruteForce => Flavor::OverflowChecks,
            _ => Flavor::Plain,
        };
        let path = std::path::absolute(path)?;
        let built = match (files::extension(&path).as_str(), workspace) {
            ("rs", Some(workspace)) => file(workspace, &path, flavor)?,
            ("rs", None) => standalone(&path)?,
            ("py", _) => foreign::python(&path)?,
            _ if is_source(&path) => foreign::compiled(workspace, &path)?,
            _ if foreign::is_python_script(&path) => foreign::python(&path)?,
            _ => Ok(Program::new(path)),
        };
        let name = match self {
            Self::BruteForce | Self::Generator => shown,
            Self::Checker | Self::Interactor => format!("the {self}"),
        };
        built.map_err(|errors| anyhow!("{name} does not compile\n{}", errors.concat().trim_end()))
    }
}

/// Whether [`Role::build`] takes `path` for source code, and not for an executable.
pub fn is_source(path: &Path) -> bool {
    ["rs", "py", "c", "cc", "cpp", "cxx"].contains(&&*files::extension(path))
}

/// Builds `source` afresh, into a folder that lasts as long as the program.
fn standalone(source: &Path) -> Result<Built> {
    let folder = tempfile::tempdir().with_context(files::no_room)?;
    let executable = (folder.path()).join(format!("helper{}", env::consts::EXE_SUFFIX));
    let output = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
        .args(["-O", "--edition=2021", "--crate-name=helper", "-o"])
        .args([&executable, source])
        .output()
        .context("cannot run rustc; install Rust, or add it to PATH")?;
    if !output.status.success() {
        let errors = String::from_utf8_lossy(&output.stderr);
        files::ensure_compiler_had_room(&errors)?;
        return Ok(Err(vec![errors.into()]));
    }
    Ok(Ok(Program {
        home: Some(Arc::new(folder)),
        ..Program::compiled(executable)
    }))
}
