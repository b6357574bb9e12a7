//! What Cargo says of a workspace: its packages.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use semver::{Version, VersionReq};
use serde::Deserialize;

use crate::build::Target;
use crate::workspace::Workspace;

#[derive(Deserialize)]
pub struct Metadata {
    pub packages: Vec<Package>,
    pub resolve: Resolve,
}

#[derive(Deserialize)]
pub struct Package {
    pub id: String,
    pub name: String,
    pub version: Version,
    /// `None` for a path dependency.
    pub source: Option<String>,
    pub manifest_path: PathBuf,
    pub edition: String,
    pub license: Option<String>,
    pub categories: Vec<String>,
    pub authors: Vec<String>,
    pub repository: Option<String>,
    pub features: BTreeMap<String, Vec<String>>,
    pub dependencies: Vec<Dependency>,
    pub targets: Vec<Target>,
    pub metadata: serde_json::Value,
}

#[derive(Deserialize)]
pub struct Dependency {
    pub name: String,
    pub rename: Option<String>,
    pub req: VersionReq,
    /// `None` for an ordinary dependency, as opposed to `dev` or `build`.
    pub kind: Option<String>,
    pub optional: bool,
    pub uses_default_features: bool,
    pub features: Vec<String>,
}

#[derive(Deserialize)]
pub struct Resolve {
    pub root: String,
    pub nodes: Vec<Resolved>,
}

#[derive(Deserialize)]
pub struct Resolved {
    pub id: String,
    pub dependencies: Vec<String>,
}

impl Package {
    pub fn target(&self, kinds: &[&str]) -> Option<&Target> {
        self.targets
            .iter()
            .find(|target| target.kind.iter().any(|kind| kinds.contains(&&**kind)))
    }

    pub fn library(&self) -> Option<&Target> {
        self.target(&["lib", "rlib", "proc-macro"])
    }

    /// Whether it says that its job is to call the operating system.
    pub fn is_system(&self) -> bool {
        let mut groups = self.categories.iter().flat_map(|it| it.split("::").next());
        groups.any(|group| group == "os")
    }

    /// These features, and all of its own that they turn on.
    pub fn implied<'a>(&'a self, features: impl Iterator<Item = &'a str>) -> BTreeSet<&'a str> {
        let (mut all, mut open) = (BTreeSet::new(), Vec::from_iter(features));
        while let Some(feature) = open.pop() {
            if all.insert(feature) {
                let entries = self.features.get(feature).into_iter().flatten();
                open.extend(entries.flat_map(|entry| entry.split('/').next()));
            }
        }
        all
    }

    pub fn folder(&self) -> &Path {
        self.manifest_path
            .parent()
            .expect("a manifest lies in a folder")
    }
}

/// The workspace's packages, for this machine's platform so that no other's are downloaded.
pub fn metadata(workspace: &Workspace, host: &str) -> Result<Metadata> {
    let mut cargo = crate::build::cargo(workspace);
    cargo.args([
        "metadata",
        "--quiet",
        "--format-version=1",
        "--filter-platform",
        host,
    ]);
    let output = cargo.output().context("cannot run `cargo`")?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "Cargo cannot read {}:\n{errors}",
        workspace.manifest_path().display()
    );
    serde_json::from_slice(&output.stdout).context("cannot read the output of `cargo metadata`")
}
