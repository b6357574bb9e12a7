//! Gives rustc the crates that the judge has installed, and no others.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, value};

use super::crates::{CrateId, SOLUTION};
use super::rustc::{self, Compiler};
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
        self.link(bundle, |id| self.crates.compiled(id))
    }

    fn link(
        &self,
        bundle: &Bundle,
        compiled: impl Fn(CrateId) -> Result<PathBuf>,
    ) -> Result<Vec<OsString>> {
        let mut arguments = Vec::new();
        for &id in &bundle.externs {
            arguments.extend(rustc::link(&self.crates.list[id].name, &compiled(id)?));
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
        let log = Log::of(command, &folder, &["--quiet", "--lib"], |_, _| ())?;
        self.link(bundle, |id| {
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
        let installed = &self.judge.crates[&package.name];
        let declared = self
            .crates
            .package(SOLUTION)
            .dependencies
            .iter()
            .filter(|declared| declared.name == package.name);
        let mut features = declared.flat_map(|declared| &declared.features);
        installed.version == package.version
            && features.all(|feature| installed.features.contains(feature))
    }
}
