//! Building a Rust file that is no Cargo target: a checker, a brute force, or a solution in
//! another [`Flavor`].
//!
//! The file becomes the binary of a small package in the target folder, with the workspace's
//! dependencies and profiles. So crates that are compiled already are not compiled again.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use toml_edit::{Array, DocumentMut, InlineTable, Item, TableLike, table, value};

use super::{Built, Log, cargo};
use crate::base::files;
use crate::workspace::Workspace;

/// How a file is compiled. Every flavor is optimised.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub enum Flavor {
    /// As a judge would.
    Plain,
    /// Arithmetic that overflows panics, in the file and in the workspace's library.
    OverflowChecks,
    /// The library records its marks, through its `trace` feature.
    Trace,
    /// The library counts and probes its marks, through its `estimate` feature.
    Estimate,
}

/// Builds `source`, which may use the same crates as a solution.
pub fn file(workspace: &Workspace, source: &Path, flavor: Flavor) -> Result<Built> {
    let unreadable = || format!("cannot read {}", source.display());
    let contents = fs::read(source).with_context(unreadable)?;
    let source = std::path::absolute(source).with_context(unreadable)?;
    let name = format!("bonsai_{:016x}", hash((&source, flavor)));
    let folder = workspace.target_dir().join("bonsai/files").join(&name);

    let mut manifest = manifest(workspace, &name, &source, flavor)?;
    // Cargo goes by modification times and so misses an older file moved into place. It does
    // notice a change among the declared features.
    manifest["features"][&format!("contents-{:x}", hash(contents))] = value(Array::new());
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    files::write_atomic(&folder.join("Cargo.toml"), manifest.to_string())?;
    if let Ok(lock) = fs::read(workspace.root().join("Cargo.lock")) {
        files::write_atomic(&folder.join("Cargo.lock"), lock)?;
    }

    let output = cargo(workspace)
        .args(["build", "--release", "--quiet", "--message-format=json"])
        .arg("--manifest-path")
        .arg(folder.join("Cargo.toml"))
        .output()
        .context("cannot run cargo; install Rust, or add it to PATH")?;
    let mut log = Log::default();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        log.read(line, &mut |_| ());
    }
    match log.solutions.remove(&name) {
        Some(built) => Ok(built),
        None if !log.library_errors.is_empty() => Ok(Built::Failed(log.library_errors)),
        None => bail!(
            "cargo could not build {}:\n{}",
            source.display(),
            String::from_utf8_lossy(&output.stderr).trim_end()
        ),
    }
}

/// Builds `source` into `folder` with std alone, for use outside a workspace.
pub fn standalone(source: &Path, folder: &Path) -> Result<Built> {
    let name = format!("bonsai_{:016x}", hash(source));
    let executable = folder
        .join(&name)
        .with_extension(env::consts::EXE_EXTENSION);
    let output = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
        .args(["-O", "--edition=2021", "--crate-name", &name, "-o"])
        .arg(&executable)
        .arg(std::path::absolute(source)?)
        .output()
        .context("cannot run rustc; install Rust, or add it to PATH")?;
    Ok(if output.status.success() {
        Built::Executable(executable)
    } else {
        Built::Failed(vec![String::from_utf8_lossy(&output.stderr).into_owned()])
    })
}

/// What a solution calls the workspace's library.
pub fn library_name(workspace: &Workspace) -> Result<String> {
    let root: DocumentMut = files::read_text(&workspace.manifest_path())?.parse()?;
    let name = |table| root.get(table)?.get("name")?.as_str();
    let name = name("lib").or(name("package")).unwrap_or("algo");
    Ok(name.replace('-', "_"))
}

fn manifest(
    workspace: &Workspace,
    name: &str,
    source: &Path,
    flavor: Flavor,
) -> Result<DocumentMut> {
    let path = workspace.manifest_path();
    let root: DocumentMut = files::read_text(&path)?
        .parse()
        .with_context(|| format!("{} is not valid TOML", path.display()))?;
    let package = |key| root.get("package")?.get(key)?.as_str();
    let library =
        package("name").with_context(|| format!("{} names no package", path.display()))?;

    let mut manifest = DocumentMut::new();
    for key in [
        "workspace",
        "package",
        "features",
        "dependencies",
        "profile",
    ] {
        manifest[key] = table();
    }
    manifest["workspace"]["resolver"] = value("2");
    manifest["package"]["name"] = value(name);
    manifest["package"]["edition"] = value(package("edition").unwrap_or("2021"));
    let mut binary = toml_edit::Table::new();
    binary["name"] = value(name);
    binary["path"] = value(text(source)?);
    manifest["bin"] = Item::ArrayOfTables([binary].into_iter().collect());

    for key in ["dependencies", "target", "patch", "profile"] {
        if let Some(item) = root.get(key) {
            manifest[key] = item.clone();
        }
        if let Some(table) = manifest.get_mut(key).and_then(Item::as_table_like_mut) {
            anchor_paths(table, workspace.root())?;
        }
    }
    if workspace.root().join("src/lib.rs").is_file() {
        let dependency = InlineTable::from_iter([("path", text(workspace.root())?)]);
        manifest["dependencies"][library] = value(dependency);
    }
    let feature = match flavor {
        Flavor::Trace => Some("trace"),
        Flavor::Estimate => Some("estimate"),
        _ => None,
    };
    if let Some(feature) = feature {
        ensure!(
            root.get("features")
                .is_some_and(|all| all.get(feature).is_some()),
            "`bonsai {feature}` needs Bonsai's library in src/, and its `{feature}` feature in {}",
            path.display()
        );
        manifest["dependencies"][library]["features"] = value(Array::from_iter([feature]));
    }
    if flavor == Flavor::OverflowChecks {
        for package in [name, library] {
            manifest["profile"]["release"]["package"][package]["overflow-checks"] = value(true);
        }
    }
    Ok(manifest)
}

/// Makes each dependency's `path` absolute, so that it holds from another folder.
fn anchor_paths(table: &mut dyn TableLike, root: &Path) -> Result<()> {
    for (key, item) in table.iter_mut() {
        if let Some(inner) = item.as_table_like_mut() {
            anchor_paths(inner, root)?;
        } else if let Some(path) = item.as_str().filter(|_| key.get() == "path") {
            *item = value(text(&root.join(path))?);
        }
    }
    Ok(())
}

fn text(path: &Path) -> Result<&str> {
    path.to_str()
        .with_context(|| format!("Cargo needs a path in UTF-8; rename {}", path.display()))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
