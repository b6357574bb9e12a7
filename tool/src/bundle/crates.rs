//! The crates that a solution can name, with the features that Cargo gives them.
//!
//! `cargo metadata` merges the features of a whole workspace, the tool's included, so they are
//! worked out again here for the solutions' package alone.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use semver::Version;

use super::cargo::{self, Dependency, Metadata, Package};
use crate::build::{self, Log, ScriptOutput};
use crate::workspace::Workspace;
use crate::workspace::judges::Profile;

/// An index into [`Crates`].
pub type CrateId = usize;

/// The solution's own crate.
pub const SOLUTION: CrateId = 0;

pub struct Crate {
    package: usize,
    /// The name that its library has when it is not renamed.
    pub name: String,
    pub root: PathBuf,
    pub features: BTreeSet<String>,
    /// The crates that it can name, by the names that it uses.
    pub dependencies: BTreeMap<String, CrateId>,
    /// The features that the solution and the inlined crates ask of it.
    pub asked: BTreeSet<String>,
    /// Whether it is not inlined: the judge has it installed, or it is a system crate.
    pub provided: bool,
    /// Another crate's way to the operating system, such as `libc`, which the judge lacks. It is
    /// huge and no use in one file, so it is never read, and a bundle that needs it is refused.
    pub is_system: bool,
    is_proc_macro: bool,
}

pub struct Crates {
    workspace: Workspace,
    host: String,
    metadata: Metadata,
    pub list: Vec<Crate>,
    artifacts: OnceCell<Log>,
}

impl Crates {
    pub fn resolve(
        workspace: &Workspace,
        solution: &Path,
        host: &str,
        judge: &Profile,
    ) -> Result<Crates> {
        let metadata = cargo::metadata(workspace, host)?;
        let root = metadata
            .packages
            .iter()
            .position(|package| package.id == metadata.resolve.root);
        let root = root.context("the workspace's Cargo.toml has no [package]")?;
        let mut resolver = Resolver {
            metadata: &metadata,
            judge,
            list: Vec::new(),
        };
        resolver.add(root, "solution", solution);
        let library = resolver.library(root);
        for id in [SOLUTION].into_iter().chain(library) {
            resolver.activate(id);
            resolver.enable(id, "default");
        }
        let mut list = resolver.list;
        if let Some(library) = library {
            let name = list[library].name.clone();
            list[SOLUTION].dependencies.insert(name, library);
        }
        for id in 1..list.len() {
            let package = &metadata.packages[list[id].package];
            let is_direct = list[SOLUTION].dependencies.values().any(|&it| it == id);
            if package.is_system() && package.source.is_some() && !is_direct && !list[id].provided {
                (list[id].is_system, list[id].provided) = (true, true);
            }
        }
        Ok(Crates {
            workspace: workspace.clone(),
            host: host.to_owned(),
            metadata,
            list,
            artifacts: OnceCell::new(),
        })
    }

    pub fn package(&self, id: CrateId) -> &Package {
        &self.metadata.packages[self.list[id].package]
    }

    /// The solution's own dependency that brings a crate in, by the shortest way.
    pub fn dependent(&self, id: CrateId) -> CrateId {
        let direct = self.list[SOLUTION].dependencies.values();
        let mut queue: VecDeque<_> = direct.map(|&it| (it, it)).collect();
        let mut seen = BTreeSet::new();
        while let Some((first, next)) = queue.pop_front() {
            if next == id {
                return first;
            } else if seen.insert(next) {
                queue.extend(self.list[next].dependencies.values().map(|&it| (first, it)));
            }
        }
        id
    }

    /// The folders that hold the source files of the solution and of each crate.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        self.list.iter().filter_map(|krate| krate.root.parent())
    }

    pub fn is_proc_macro(&self, id: CrateId) -> bool {
        id != SOLUTION && self.list[id].is_proc_macro
    }

    /// What the crate's build script set. Cargo runs only if there is one.
    pub fn script(&self, id: CrateId) -> Result<ScriptOutput> {
        let package = self.package(id);
        if package.target(&["custom-build"]).is_none() {
            return Ok(ScriptOutput::default());
        }
        let artifacts = self.artifacts()?;
        let failed = || {
            format!(
                "the build script of `{}` failed:\n{}",
                package.name, artifacts.text
            )
        };
        artifacts
            .scripts
            .get(&package.id)
            .cloned()
            .with_context(failed)
    }

    /// The crate as Cargo compiled it, for `rustc --extern`.
    pub fn compiled(&self, id: CrateId) -> Result<PathBuf> {
        let (package, artifacts) = (self.package(id), self.artifacts()?);
        let failed = || format!("`{}` does not build:\n{}", package.name, artifacts.text);
        let library = artifacts.library(|it| it.package_id == package.id);
        library.cloned().with_context(failed)
    }

    /// Builds the libraries as `bonsai test` does, so usually nothing is compiled.
    pub fn artifacts(&self) -> Result<&Log> {
        if let Some(artifacts) = self.artifacts.get() {
            return Ok(artifacts);
        }
        let mut arguments = vec!["--quiet", "--lib"];
        for &id in self.list[SOLUTION].dependencies.values() {
            arguments.extend(["--package", &self.package(id).id]);
        }
        let target = self.workspace.target_dir();
        let build = |arguments: &[&str]| {
            Log::of(build::cargo(&self.workspace), target, arguments, |_, _| ())
        };
        let mut artifacts = build(&arguments)?;
        // Cargo may be set to build for another target, whose libraries plain rustc cannot use.
        let is_foreign = |file: &PathBuf| {
            let folders = file.strip_prefix(target).into_iter().flatten();
            matches!(Vec::from_iter(folders)[..], [name, profile, _] if profile == "release" && *name != *self.host)
        };
        if (artifacts.artifacts.iter().flat_map(|it| &it.filenames)).any(is_foreign) {
            arguments.extend(["--target", &self.host]);
            artifacts = build(&arguments)?;
        }
        Ok(self.artifacts.get_or_init(|| artifacts))
    }
}

struct Resolver<'a> {
    metadata: &'a Metadata,
    judge: &'a Profile,
    list: Vec<Crate>,
}

impl<'a> Resolver<'a> {
    fn package(&self, id: CrateId) -> &'a Package {
        &self.metadata.packages[self.list[id].package]
    }

    fn add(&mut self, package: usize, name: &str, root: &Path) -> CrateId {
        self.list.push(Crate {
            package,
            name: name.replace('-', "_"),
            root: root.to_owned(),
            features: BTreeSet::new(),
            dependencies: BTreeMap::new(),
            asked: BTreeSet::new(),
            provided: false,
            is_system: false,
            is_proc_macro: self.metadata.packages[package]
                .target(&["proc-macro"])
                .is_some(),
        });
        self.list.len() - 1
    }

    fn library(&mut self, package: usize) -> Option<CrateId> {
        let target = self.metadata.packages[package].library()?;
        Some(self.add(package, &target.name, &target.src_path))
    }

    fn declared(&self, id: CrateId) -> impl Iterator<Item = &'a Dependency> + use<'a> {
        self.package(id)
            .dependencies
            .iter()
            .filter(|dependency| dependency.kind.is_none())
    }

    /// Links the dependencies that need no feature.
    fn activate(&mut self, id: CrateId) {
        for dependency in self.declared(id).filter(|dependency| !dependency.optional) {
            self.link(id, dependency);
        }
    }

    /// `None` when Cargo left the dependency out, as it does for another platform's.
    fn link(&mut self, id: CrateId, dependency: &Dependency) -> Option<CrateId> {
        let node = self
            .metadata
            .resolve
            .nodes
            .iter()
            .find(|node| node.id == self.package(id).id)?;
        let index = self.metadata.packages.iter().position(|package| {
            let in_range = dependency.req.matches(&package.version) || package.source.is_none();
            package.name == dependency.name && in_range && node.dependencies.contains(&package.id)
        })?;
        let known = (1..self.list.len()).find(|&other| self.list[other].package == index);
        let linked = known.or_else(|| self.library(index))?;
        let name = dependency
            .rename
            .as_ref()
            .unwrap_or(&self.list[linked].name)
            .replace('-', "_");
        self.list[id].dependencies.insert(name, linked);
        if known.is_none() {
            self.list[linked].provided = self.judge_has(self.package(linked), dependency);
            self.activate(linked);
        }
        let defaults = dependency.uses_default_features.then_some("default");
        for feature in dependency
            .features
            .iter()
            .map(String::as_str)
            .chain(defaults)
        {
            self.ask(id, linked, feature);
        }
        Some(linked)
    }

    /// Turns on a feature of `linked` for its dependent, `id`.
    fn ask(&mut self, id: CrateId, linked: CrateId, feature: &str) {
        if !self.list[id].provided {
            self.list[linked].asked.insert(feature.to_owned());
        }
        self.enable(linked, feature);
    }

    /// Whether the judge's copy would satisfy Cargo. A path or git dependency is the user's own.
    fn judge_has(&self, package: &Package, dependency: &Dependency) -> bool {
        let published = package
            .source
            .as_ref()
            .is_some_and(|source| !source.starts_with("git+"));
        let series = |version: &Version| {
            (
                version.major,
                if version.major == 0 { version.minor } else { 0 },
            )
        };
        let installed = self
            .judge
            .crates
            .get(&package.name)
            .map(|installed| &installed.version);
        let fits = |version: &Version| {
            dependency.req.matches(version) && series(version) == series(&package.version)
        };
        published && installed.is_some_and(fits)
    }

    fn enable(&mut self, id: CrateId, feature: &str) {
        let Some(implied) = self.package(id).features.get(feature) else {
            return;
        };
        if self.is_too_new(id, feature) || !self.list[id].features.insert(feature.to_owned()) {
            return;
        }
        implied.iter().for_each(|entry| self.imply(id, entry));
        // A `name?/feature` entry may have been waiting for a dependency that is now linked.
        let package = self.package(id);
        let enabled = self.list[id]
            .features
            .iter()
            .flat_map(|feature| &package.features[feature]);
        let weak: Vec<_> = enabled.filter(|entry| entry.contains("?/")).collect();
        weak.into_iter().for_each(|entry| self.imply(id, entry));
    }

    /// Applies one entry of a feature's list: `feature`, `dep:name`, `name/feature` or `name?/feature`.
    fn imply(&mut self, id: CrateId, entry: &str) {
        let (name, feature) = match (entry.strip_prefix("dep:"), entry.split_once('/')) {
            (Some(name), _) => (name, None),
            (None, Some((name, feature))) => (name, Some(feature)),
            (None, None) => return self.enable(id, entry),
        };
        let (name, weak) = (name.trim_end_matches('?'), name.ends_with('?'));
        for dependency in self.declared(id) {
            if dependency.rename.as_ref().unwrap_or(&dependency.name) != name {
                continue;
            }
            let mut linked = self.list[id].dependencies.values();
            if weak && !linked.any(|&other| self.package(other).name == dependency.name) {
                continue;
            }
            if let (Some(linked), Some(feature)) = (self.link(id, dependency), feature) {
                self.ask(id, linked, feature);
                if dependency.optional && !weak {
                    self.enable(id, name);
                }
            }
        }
    }

    /// Whether the manifest says that the feature needs a newer compiler than the judge's.
    fn is_too_new(&self, id: CrateId, feature: &str) -> bool {
        let needs = self.package(id).metadata["bonsai"]["feature-rust-version"][feature].as_str();
        let needs =
            needs.and_then(|version| semver::VersionReq::parse(&format!(">={version}")).ok());
        needs.is_some_and(|needs| !needs.matches(&self.judge.rustc))
    }
}
