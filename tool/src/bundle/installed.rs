//! Gives rustc the crates that the judge has installed, and no others.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, value};

use super::crates::CrateId;
use super::rustc::{self, Compiler, Diagnostic};
use super::{Bundle, Bundler};
use crate::base::files;
use crate::build::Log;

const MANIFEST: &str = r#"[workspace]

[package]
name = "judge-crates"
version = "0.0.0"
edition = "2021"

[lib]
path = "lib.rs"

[dependencies]
"#;

impl Bundler<'_> {
    /// The workspace's own builds of the crates that a bundle expects of the judge.
    pub(super) fn local_crates(&self, bundle: &Bundle) -> Result<Vec<OsString>> {
        if bundle.externs.is_empty() {
            return Ok(Vec::new());
        }
        let log = self.crates.artifacts()?;
        self.link(bundle, log, |id| self.crates.compiled(id))
    }

    fn link(
        &self,
        bundle: &Bundle,
        log: &Log,
        compiled: impl Fn(CrateId) -> Result<PathBuf>,
    ) -> Result<Vec<OsString>> {
        let mut arguments = Vec::from_iter(rustc::search(log));
        for &id in &bundle.externs {
            arguments.push(rustc::link(&self.crates.list[id].name, &compiled(id)?));
        }
        Ok(arguments)
    }

    /// The same crates at the judge's versions and features, built for `compiler`.
    pub(super) fn judge_crates(
        &self,
        bundle: &Bundle,
        compiler: &Compiler,
    ) -> Result<Vec<OsString>> {
        let is_usual = compiler.path == self.compiler.path;
        if bundle
            .externs
            .iter()
            .all(|&id| is_usual && self.is_as_installed(id))
        {
            return self.local_crates(bundle);
        }
        let folder = self
            .workspace
            .target_dir()
            .join("judge-crates")
            .join(compiler.version.to_string());
        let mut manifest: DocumentMut = MANIFEST.parse()?;
        for &id in &bundle.externs {
            let name = &self.crates.package(id).name;
            let installed = &self.judge.crates[name];
            manifest["dependencies"][name]["version"] = value(format!("={}", installed.version));
            manifest["dependencies"][name]["features"] =
                value(Array::from_iter(&installed.features));
        }
        std::fs::create_dir_all(&folder)?;
        let project = tempfile::tempdir_in(&folder)?;
        files::write_atomic(&project.path().join("Cargo.toml"), manifest.to_string())?;
        files::write_atomic(&project.path().join("lib.rs"), "")?;
        // The workspace's lock file names versions that are downloaded already.
        std::fs::copy(
            self.workspace.root().join("Cargo.lock"),
            project.path().join("Cargo.lock"),
        )?;

        // A new Cargo passes flags that an old compiler lacks, so the toolchain's own is preferred.
        let sibling = compiler
            .path
            .with_file_name(format!("cargo{}", std::env::consts::EXE_SUFFIX));
        let mut command = Command::new(if sibling.is_file() {
            sibling
        } else {
            "cargo".into()
        });
        command
            .current_dir(project.path())
            .env("RUSTC", &compiler.path)
            .env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");
        let arguments = ["--quiet", "--lib", "--target", &compiler.host];
        let log = Log::of(command, &folder, &arguments, |_, _| ())?;
        self.link(bundle, &log, |id| {
            let name = &self.crates.list[id].name;
            let version = self.judge.crates[&self.crates.package(id).name]
                .version
                .to_string();
            let library = log.library(|it| {
                it.target.name.replace('-', "_") == *name && it.package_id.contains(&version)
            });
            library.cloned().with_context(|| {
                format!(
                    "cannot build {}'s `{name}` with rustc {}; --no-verify skips this\n{}",
                    self.judge.name, compiler.version, log.text
                )
            })
        })
    }

    /// Whether the workspace has the judge's very version, and asks for no feature that it lacks.
    fn is_as_installed(&self, id: CrateId) -> bool {
        let package = self.crates.package(id);
        self.judge.crates[&package.name].version == package.version
            && self.lacking_features(id).is_empty()
    }

    /// The features that are asked of one of the judge's crates, and are off in its copy.
    fn lacking_features(&self, id: CrateId) -> Vec<&str> {
        let package = self.crates.package(id);
        let listed = self.judge.crates[&package.name].features.iter();
        let installed = package.implied(listed.map(String::as_str).chain(["default"]));
        let asked = self.crates.list[id].asked.iter().map(String::as_str);
        asked.filter(|it| !installed.contains(it)).collect()
    }

    /// If the bundle needs a feature that the judge's copy of a crate lacks, has the next bundle
    /// inline that crate, and says why.
    pub(super) fn carry_what_the_judge_lacks(&mut self, bundle: &Bundle) -> Option<String> {
        let mut lacking = Vec::from_iter(bundle.externs.iter().copied());
        lacking.retain(|&id| !self.lacking_features(id).is_empty());
        if lacking.is_empty() {
            return None;
        }
        let check = |mut arguments: Vec<OsString>| {
            arguments.extend(rustc::arguments(rustc::CHECK));
            self.compile(bundle, &arguments)
        };
        let said = self.judge_crates(bundle, &self.compiler).and_then(check);
        if said.is_ok_and(|said| !said.iter().any(Diagnostic::is_error)) {
            return None;
        }
        let describe = |&id: &CrateId| {
            let features = self.lacking_features(id).join("`, `");
            let (judge, name) = (&self.judge.name, &self.crates.package(id).name);
            format!("{judge} has {name} without `{features}`, so the bundle carries its own copy")
        };
        let reason = Vec::from_iter(lacking.iter().map(describe)).join("; ");
        for id in lacking {
            self.crates.list[id].provided = false;
        }
        Some(reason)
    }
}
