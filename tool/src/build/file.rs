//! Building a Rust file that is no Cargo target: a checker, a brute force, or a solution in
//! another [`Flavor`].
//!
//! The file becomes the binary of a small package in the target folder, with the workspace's
//! dependencies and profiles. So crates that are compiled already are not compiled again.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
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
    /// The same, and a backtrace gives the lines of the file.
    Backtrace,
    /// The library records its marks, through its `trace` feature.
    Trace,
    /// The library counts and probes its marks, through its `estimate` feature.
    Estimate,
}

/// Builds `source`, which may use the same crates as a solution.
pub fn file(workspace: &Workspace, source: &Path, flavor: Flavor) -> Result<Built> {
    let binary = binary(source, flavor)?;
    Ok(package(workspace, &binary.0.clone(), &[binary], flavor)?.remove(0))
}

/// Builds all of `sources` as a judge would, in one call of Cargo. The results are in their order.
///
/// What was built for the same `group` before is not built again.
pub fn files(workspace: &Workspace, group: &Path, sources: &[&Path]) -> Result<Vec<Built>> {
    let name = name_for(group);
    let member = |source: &&Path| {
        let (_, path) = binary(source, Flavor::Plain)?;
        Ok((name_for((group, &path)), path))
    };
    match &sources.iter().map(member).collect::<Result<Vec<_>>>()?[..] {
        [] => Ok(Vec::new()),
        binaries => package(workspace, &name, binaries, Flavor::Plain),
    }
}

fn name_for(key: impl Hash) -> String {
    let key = BuildHasherDefault::<DefaultHasher>::new().hash_one(key);
    format!("bonsai_{key:016x}")
}

/// The name and the full path of a file's target.
fn binary(source: &Path, flavor: Flavor) -> Result<(String, PathBuf)> {
    let unreadable = || format!("cannot read {}", source.display());
    fs::File::open(source).with_context(unreadable)?;
    let source = std::path::absolute(source).with_context(unreadable)?;
    Ok((name_for((&source, flavor)), source))
}

fn package(
    workspace: &Workspace,
    name: &str,
    binaries: &[(String, PathBuf)],
    flavor: Flavor,
) -> Result<Vec<Built>> {
    let folder = workspace.target_dir().join("bonsai/files").join(name);
    let path = folder.join("Cargo.toml");
    files::write_atomic(
        &path,
        manifest(workspace, name, binaries, flavor)?.to_string(),
    )?;
    if let Ok(lock) = fs::read(workspace.root().join("Cargo.lock")) {
        files::write_atomic(&folder.join("Cargo.lock"), lock)?;
    }
    let arguments = ["--quiet", "--keep-going", "--manifest-path", text(&path)?];
    let log = Log::of(
        cargo(workspace),
        workspace.target_dir(),
        &arguments,
        |_, _| (),
    )?;
    let result = |(name, source): &(String, PathBuf)| {
        let (source, said) = (source.display(), log.text.trim_end());
        (log.binary(name)).with_context(|| format!("cargo could not build {source}:\n{said}"))
    };
    binaries.iter().map(result).collect()
}

/// What a solution calls the workspace's library.
pub fn library_name(workspace: &Workspace) -> Result<String> {
    let root = workspace.manifest()?;
    let name = |table| root.get(table)?.get("name")?.as_str();
    let name = name("lib").or(name("package")).unwrap_or("algo");
    Ok(name.replace('-', "_"))
}

fn manifest(
    workspace: &Workspace,
    name: &str,
    binaries: &[(String, PathBuf)],
    flavor: Flavor,
) -> Result<DocumentMut> {
    let path = workspace.manifest_path();
    let root = workspace.manifest()?;
    let package = |key| root.get("package")?.get(key)?.as_str();
    let library =
        package("name").with_context(|| format!("{} names no package", path.display()))?;

    let mut manifest = DocumentMut::new();
    for key in ["workspace", "package", "dependencies", "profile"] {
        manifest[key] = table();
    }
    manifest["workspace"]["resolver"] = value("2");
    manifest["package"]["name"] = value(name);
    manifest["package"]["edition"] = value(package("edition").unwrap_or("2021"));
    let mut tables = toml_edit::ArrayOfTables::new();
    for (name, source) in binaries {
        let mut binary = toml_edit::Table::new();
        binary["name"] = value(name);
        binary["path"] = value(text(source)?);
        tables.push(binary);
    }
    manifest["bin"] = Item::ArrayOfTables(tables);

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
    if matches!(flavor, Flavor::OverflowChecks | Flavor::Backtrace) {
        for package in [name, library] {
            manifest["profile"]["release"]["package"][package]["overflow-checks"] = value(true);
        }
    }
    if flavor == Flavor::Backtrace {
        let own = &mut manifest["profile"]["release"]["package"][name];
        own["debug"] = value(1);
        own["strip"] = value(false);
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
