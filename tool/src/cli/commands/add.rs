//! `bonsai add`: add a crate at the version that the judge has, or one's own.

use std::path::PathBuf;

use anstream::eprintln;
use anyhow::{Result, ensure};
use bonsai::build;
use bonsai::workspace::Workspace;

use super::ExitStatus;

#[derive(clap::Args)]
pub struct Arguments {
    /// A name, or NAME@VERSION to choose the version yourself
    #[arg(value_name = "CRATE", required_unless_present = "path")]
    crates: Vec<String>,
    /// Add your own library instead, from the folder that holds its Cargo.toml
    #[arg(long, value_name = "DIR", conflicts_with_all = ["crates", "judge"])]
    #[arg(value_hint = clap::ValueHint::DirPath)]
    path: Option<PathBuf>,
    /// Take the version from this judge [default: the one in bonsai.toml]
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// Features to turn on, separated by commas
    #[arg(long, short = 'F')]
    features: Vec<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let workspace = Workspace::current()?;
    if let Some(folder) = &arguments.path {
        let name = build::add_own_crate(&workspace, folder, &arguments.features)?;
        eprintln!("Solutions can now `use {name}`, and bundles carry the parts that they use.");
        return Ok(ExitStatus::Success);
    }
    let judges = workspace.judges()?;
    let judge = arguments
        .judge
        .as_deref()
        .map_or(Ok(judges.default_judge()), |name| judges.get(name))?;
    workspace.sync_manifest()?;
    for request in &arguments.crates {
        let added = build::add_crate(&workspace, &judge.cargo_add(request, &arguments.features))?;
        ensure!(added, "Cargo could not add `{request}`");
        match judge.installed(request) {
            Some((name, installed)) => eprintln!(
                "{} has {name} {}, so its bundles leave it out.",
                judge.name, installed.version
            ),
            None if request.contains('@') => {}
            None => eprintln!(
                "{} does not have {request}, so its bundles carry the parts that you use.",
                judge.name
            ),
        }
    }
    Ok(ExitStatus::Success)
}
