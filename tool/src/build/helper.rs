//! Finding and building the programs that help to judge a solution.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, fmt};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{Built, Flavor, file};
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
    pub fn find(self, folder: &Path) -> Result<Option<PathBuf>> {
        let name = match self {
            Self::BruteForce => "brute.rs",
            Self::Generator => "gen.rs",
            Self::Checker => "checker.rs",
            Self::Interactor => "interactor.rs",
        };
        files::find(folder, name)
    }

    /// Makes the file `path` ready to run. With no workspace, a Rust file has std alone.
    pub fn build(self, workspace: Option<&Workspace>, path: &Path) -> Result<Program> {
        let shown = files::shown(path);
        ensure!(
            path.is_file(),
            "the {self} {shown} is not a file; give its path from the folder of problem.toml"
        );
        let flavor = match self {
            // It must not give a wrapped answer.
            Self::BruteForce => Flavor::OverflowChecks,
            _ => Flavor::Plain,
        };
        let path = std::path::absolute(path)?;
        let built = match (files::extension(&path).as_str(), workspace) {
            ("rs", Some(workspace)) => file(workspace, &path, flavor)?,
            ("rs", None) => standalone(&path)?,
            ("c" | "cc" | "cpp", _) => bail!(
                "only a Rust {self} is built for you; compile {shown}, and name the executable"
            ),
            _ => Ok(Program::new(path)),
        };
        let name = match self {
            Self::BruteForce | Self::Generator => shown,
            Self::Checker | Self::Interactor => format!("the {self}"),
        };
        built.map_err(|errors| anyhow!("{name} does not compile\n{}", errors.concat().trim_end()))
    }
}

/// Builds `source` afresh, into a folder that lasts as long as the program.
fn standalone(source: &Path) -> Result<Built> {
    let folder = tempfile::tempdir().context("cannot create a temporary folder; check TMPDIR")?;
    let executable = (folder.path()).join(format!("helper{}", env::consts::EXE_SUFFIX));
    let output = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
        .args(["-O", "--edition=2021", "--crate-name=helper", "-o"])
        .args([&executable, source])
        .output()
        .context("cannot run rustc; install Rust, or add it to PATH")?;
    if !output.status.success() {
        return Ok(Err(vec![String::from_utf8_lossy(&output.stderr).into()]));
    }
    Ok(Ok(Program {
        home: Some(Arc::new(folder)),
        ..Program::new(executable)
    }))
}
