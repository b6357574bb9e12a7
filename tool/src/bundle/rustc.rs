//! Runs plain `rustc` on one file, and reads what it says.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use semver::Version;
use serde::Deserialize;

use crate::build::Log;

/// The name that the file has while it is compiled, and so in a panic's message.
pub const FILE: &str = "main.rs";

/// The arguments for a type check of a release build.
pub const CHECK: [&str; 3] = [
    "--emit=metadata",
    "-Cdebug-assertions=off",
    "--cap-lints=allow",
];

#[derive(Clone, Debug)]
pub struct Compiler {
    pub path: PathBuf,
    /// Without any `-nightly`.
    pub version: Version,
    /// The target that it runs on.
    pub host: String,
    /// Where it is started, since rustup chooses a toolchain by folder.
    folder: PathBuf,
    /// Its `RUSTC_BOOTSTRAP`, if not the user's.
    bootstrap: Option<&'static str>,
}

#[derive(Debug, Deserialize)]
pub struct Diagnostic {
    pub message: String,
    pub level: String,
    code: Option<Code>,
    pub spans: Vec<DiagnosticSpan>,
    pub children: Vec<Diagnostic>,
}

#[derive(Debug, Deserialize)]
struct Code {
    code: String,
}

#[derive(Debug, Deserialize)]
pub struct DiagnosticSpan {
    file_name: String,
    pub byte_start: usize,
    pub byte_end: usize,
    pub is_primary: bool,
    pub label: Option<String>,
    pub suggested_replacement: Option<String>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Debug, Deserialize)]
struct Expansion {
    span: DiagnosticSpan,
}

impl Diagnostic {
    /// An error's number or a lint's name.
    pub fn code(&self) -> &str {
        self.code.as_ref().map_or("", |code| &code.code)
    }

    pub fn is_error(&self) -> bool {
        self.level.starts_with("error") && !self.message.starts_with("aborting due to")
    }

    pub fn primary(&self) -> impl Iterator<Item = &DiagnosticSpan> {
        self.spans.iter().filter(|span| span.is_primary)
    }
}

impl DiagnosticSpan {
    /// This span and the macro calls that led to it, innermost first, as far as they are in the file.
    pub fn calls(&self) -> impl Iterator<Item = &DiagnosticSpan> {
        let chain = std::iter::successors(Some(self), |span| {
            span.expansion.as_ref().map(|outer| &outer.span)
        });
        chain.filter(|span| span.file_name == FILE)
    }
}

impl Compiler {
    /// The compiler that Cargo uses in a workspace.
    pub fn of_workspace(root: &Path) -> Result<Compiler> {
        Compiler::at(
            Path::new(&std::env::var_os("RUSTC").unwrap_or("rustc".into())),
            root,
        )
    }

    pub fn at(path: &Path, folder: &Path) -> Result<Compiler> {
        // A bare name is looked up on PATH; anything else must survive the change of folder.
        let path = &if path.components().count() > 1 {
            std::path::absolute(path)?
        } else {
            path.to_owned()
        };
        let output = Command::new(path).arg("-vV").current_dir(folder).output();
        let output = output.with_context(|| format!("cannot run {}", path.display()))?;
        let text = String::from_utf8_lossy(&output.stdout);
        let field = |name: &str| text.lines().find_map(|line| line.strip_prefix(name));
        let version =
            field("release: ").and_then(|release| release.split('-').next()?.parse().ok());
        let (version, host) = version
            .zip(field("host: "))
            .with_context(|| format!("{} is not rustc", path.display()))?;
        Ok(Compiler {
            path: path.to_owned(),
            version,
            host: host.to_owned(),
            folder: folder.to_owned(),
            bootstrap: None,
        })
    }

    /// The installed toolchain of this release, if rustup has one. Nothing is downloaded.
    pub fn from_rustup(version: &Version, folder: &Path) -> Option<Compiler> {
        let list = Command::new("rustup")
            .args(["toolchain", "list"])
            .output()
            .ok()?;
        let release = format!("{}.{}", version.major, version.minor);
        let list = String::from_utf8_lossy(&list.stdout);
        let line = list.lines().find(|line| {
            line.strip_prefix(&release)
                .is_some_and(|rest| rest.starts_with(['.', '-']))
        })?;
        let name = line.split_whitespace().next()?;
        let path = Command::new("rustup")
            .args(["which", "--toolchain", name, "rustc"])
            .output()
            .ok()?;
        Compiler::at(
            Path::new(String::from_utf8_lossy(&path.stdout).trim_end()),
            folder,
        )
        .ok()
    }

    /// Whether it is this version, patch releases aside.
    pub fn is_release(&self, version: &Version) -> bool {
        (self.version.major, self.version.minor) == (version.major, version.minor)
    }

    pub fn knows(&self, edition: u16) -> bool {
        self.version.minor >= if edition >= 2024 { 85 } else { 56 }
    }

    /// The same compiler with no unstable features, even if it is a nightly one.
    pub fn stable(&self) -> Compiler {
        Compiler {
            bootstrap: Some("-1"),
            ..self.clone()
        }
    }

    /// The same compiler, taking `-Z` flags.
    pub fn unstable(&self) -> Compiler {
        Compiler {
            bootstrap: Some("1"),
            ..self.clone()
        }
    }

    /// The same toolchain's clippy, which takes rustc's arguments.
    pub fn clippy(&self) -> Compiler {
        Compiler {
            path: self.path.with_file_name("clippy-driver"),
            ..self.clone()
        }
    }

    /// Compiles [`FILE`] in `folder`, where the output goes too. The list has an error if it failed.
    pub fn compile(
        &self,
        folder: &Path,
        edition: &str,
        arguments: &[OsString],
    ) -> Result<Vec<Diagnostic>> {
        Ok(self.run(folder, edition, arguments)?.0)
    }

    /// Like [`Self::compile`], and also gives what it printed.
    pub fn run(
        &self,
        folder: &Path,
        edition: &str,
        arguments: &[OsString],
    ) -> Result<(Vec<Diagnostic>, String)> {
        let mut remap = OsString::from("--remap-path-prefix=");
        remap.push(folder);
        remap.push("=");
        let mut rustc = Command::new(&self.path);
        rustc
            .arg(folder.join(FILE))
            .arg(remap)
            .arg("--out-dir")
            .arg(folder);
        rustc
            .args([
                "--edition",
                edition,
                "--error-format=json",
                "--json=diagnostic-short",
            ])
            .args(arguments);
        // A `clippy.toml` is looked for here, and a judge has none of Cargo's variables or the user's.
        rustc
            .env("CLIPPY_CONF_DIR", folder)
            .current_dir(&self.folder);
        let code = std::fs::read_to_string(folder.join(FILE))?;
        for (name, _) in std::env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_PKG_") || code.contains(&format!("env!({text:?})")) {
                rustc.env_remove(&name);
            }
        }
        rustc.envs(self.bootstrap.map(|value| ("RUSTC_BOOTSTRAP", value)));
        let output = rustc
            .output()
            .with_context(|| format!("cannot run {}", self.path.display()))?;
        let errors = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() {
            crate::base::files::ensure_compiler_had_room(&errors)?;
        }
        let said: Vec<Diagnostic> = errors
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .collect();
        ensure!(
            output.status.success() || said.iter().any(Diagnostic::is_error),
            "{} failed:\n{errors}",
            self.path.display()
        );
        Ok((said, String::from_utf8_lossy(&output.stdout).into_owned()))
    }
}

pub fn arguments<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<OsString> {
    words.into_iter().map(OsString::from).collect()
}

/// The argument that makes a crate, as Cargo built it, available under `name`.
pub fn link(name: &str, library: &Path) -> OsString {
    let mut argument = OsString::from(format!("--extern={name}="));
    argument.push(library);
    argument
}

/// The arguments by which rustc finds the crates that those depend on. Cargo's `build-dir` and
/// `target` settings spread them over several folders.
pub fn search(log: &Log) -> impl Iterator<Item = OsString> {
    let libraries = (log.artifacts.iter()).filter(|it| it.target.kind != ["custom-build"]);
    let files = libraries.flat_map(|it| &it.filenames);
    let folders: BTreeSet<_> = files.filter_map(|file| file.parent()).collect();
    folders.into_iter().map(|folder| {
        let mut argument = OsString::from("-Ldependency=");
        argument.push(folder);
        argument
    })
}
