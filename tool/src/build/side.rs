//! Side packages: small packages in the target folder, for what the workspace's own cannot build.
//!
//! Each has the workspace's dependencies, features and profiles. So crates that are compiled
//! already are not compiled again.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use toml_edit::{Array, DocumentMut, InlineTable, Item, TableLike, table, value};

use super::{Built, Flavor, Log, cargo, edition};
use crate::base::files;
use crate::workspace::Workspace;

pub fn name_for(key: impl Hash) -> String {
    let key = BuildHasherDefault::<DefaultHasher>::new().hash_one(key);
    format!("bonsai_{key:016x}")
}

pub struct Package {
    pub name: String,
    /// The name and the full path of each.
    pub binaries: Vec<(String, PathBuf)>,
    pub flavor: Flavor,
    pub edition: u16,
}

impl Package {
    pub fn build(
        &self,
        workspace: &Workspace,
        progress: impl FnMut(usize, &str),
    ) -> Result<Vec<Built>> {
        let log = compile(workspace, &self.name, &manifest(workspace, self)?, progress)?;
        let result = |(name, source): &(String, PathBuf)| {
            let (source, said) = (source.display(), log.text.trim_end());
            (log.binary(name)).with_context(|| format!("cargo could not build {source}:\n{said}"))
        };
        self.binaries.iter().map(result).collect()
    }
}

fn compile(
    workspace: &Workspace,
    name: &str,
    manifest: &DocumentMut,
    progress: impl FnMut(usize, &str),
) -> Result<Log> {
    let folder = workspace.target_dir().join("bonsai/files").join(name);
    // Another process may want other binaries of the same package.
    let _lock = files::lock(&folder.join("lock"))?;
    let path = folder.join("Cargo.toml");
    files::write_atomic(&path, manifest.to_string())?;
    if let Ok(lock) = fs::read(workspace.root().join("Cargo.lock")) {
        files::write_atomic(&folder.join("Cargo.lock"), lock)?;
    }
    let arguments = ["--keep-going", "--manifest-path", text(&path)?];
    Log::of(
        cargo(workspace),
        workspace.target_dir(),
        &arguments,
        progress,
    )
}

/// The compiler's errors in another version of the workspace's library, which is `root`'s `src/`.
pub fn library_errors(workspace: &Workspace, root: &Path) -> Result<Vec<String>> {
    let package = Package {
        name: name_for((workspace.root(), "library")),
        binaries: Vec::new(),
        flavor: Flavor::Plain,
        edition: edition::of_workspace(workspace)?,
    };
    let (name, mut manifest) = (&package.name, manifest(workspace, &package)?);
    let own = workspace.manifest()?["package"]["name"]
        .as_str()
        .map(str::to_owned);
    if let Some((own, all)) = own.zip(manifest["dependencies"].as_table_like_mut()) {
        all.remove(&own);
    }
    manifest["lib"] = table();
    manifest["lib"]["name"] = value(library_name(workspace)?);
    manifest["lib"]["path"] = value(text(&root.join("src/lib.rs"))?);
    manifest["profile"]["release"]["package"][name]["opt-level"] = value(0);
    let has = |feature: &&str| {
        manifest
            .get("features")
            .is_some_and(|it| it.get(feature).is_some())
    };
    let marks = Vec::from_iter(["trace", "estimate"].into_iter().filter(has));
    if let Some(usual) = manifest["features"]["default"]
        .or_insert(value(Array::new()))
        .as_array_mut()
    {
        usual.extend(marks);
    }
    let log = compile(workspace, name, &manifest, |_, _| ())?;
    let root = root.join("").display().to_string();
    let errors = Vec::from_iter(log.library_errors.iter().map(|it| it.replace(&root, "")));
    ensure!(
        !errors.is_empty() || log.library(|it| it.package_id.contains(name)).is_some(),
        "cargo could not build the new library:\n{}",
        log.text.trim_end()
    );
    Ok(errors)
}

/// What a solution calls the workspace's library.
pub fn library_name(workspace: &Workspace) -> Result<String> {
    let root = workspace.manifest()?;
    let name = |table| root.get(table)?.get("name")?.as_str();
    let name = name("lib").or(name("package")).unwrap_or("algo");
    Ok(name.replace('-', "_"))
}

fn manifest(workspace: &Workspace, side: &Package) -> Result<DocumentMut> {
    let (name, flavor) = (side.name.as_str(), side.flavor);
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
    manifest["package"]["edition"] = value(side.edition.to_string());
    let mut tables = toml_edit::ArrayOfTables::new();
    for (name, source) in &side.binaries {
        let mut binary = toml_edit::Table::new();
        binary["name"] = value(name);
        binary["path"] = value(text(source)?);
        tables.push(binary);
    }
    manifest["bin"] = Item::ArrayOfTables(tables);

    if let Some(shared) = root.get("workspace").and_then(|it| it.get("dependencies")) {
        manifest["workspace"]["dependencies"] = shared.clone();
    }
    if let Some(table) = manifest["workspace"].as_table_like_mut() {
        anchor_paths(table, workspace.root())?;
    }
    for key in ["dependencies", "features", "target", "patch", "profile"] {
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
    set_checks(&mut manifest, name, flavor);
    Ok(manifest)
}

/// Turns on the checks of a flavor, for the user's own code alone: other crates are compiled already.
fn set_checks(manifest: &mut DocumentMut, name: &str, flavor: Flavor) {
    use Flavor::{Backtrace, Debug, Debugger, OverflowChecks};
    if !matches!(flavor, OverflowChecks | Backtrace | Debug | Debugger) {
        return;
    }
    let dependencies = manifest["dependencies"].as_table_like().into_iter();
    let local = (dependencies.flat_map(TableLike::iter)).filter(|(_, it)| it.get("path").is_some());
    let package = |(key, item): (&str, &Item)| {
        let renamed = item.get("package").and_then(Item::as_str);
        renamed.unwrap_or(key).to_owned()
    };
    let mut packages: Vec<String> = local.map(package).collect();
    packages.push(name.to_owned());
    for package in packages {
        let profile = &mut manifest["profile"]["release"]["package"][&package];
        profile["overflow-checks"] = value(true);
        if matches!(flavor, Debug | Debugger) {
            profile["debug-assertions"] = value(true);
        }
        if flavor == Debugger {
            profile["opt-level"] = value(0);
            profile["debug"] = value(2);
            profile["strip"] = value(false);
        } else if package == name && flavor != OverflowChecks {
            profile["debug"] = value(1);
            profile["strip"] = value(false);
        }
    }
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
