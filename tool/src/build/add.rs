//! Making a crate, or a library of the user's own, a dependency of the workspace.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use toml_edit::DocumentMut;

use super::{cargo, library_name};
use crate::base::files;
use crate::workspace::Workspace;

/// Runs `cargo` with the `arguments` of an `add`, and tells whether it succeeded.
pub fn add_crate(workspace: &Workspace, arguments: &[String]) -> Result<bool> {
    let before = fs::read(workspace.manifest_path())?;
    let status = cargo(workspace).args(arguments).status();
    restore_line_ends(workspace, &before)?;
    Ok(status.context("cannot run `cargo`")?.success())
}

/// `cargo add` writes every line end as LF.
fn restore_line_ends(workspace: &Workspace, before: &[u8]) -> Result<()> {
    let (path, newline) = (workspace.manifest_path(), files::newline_of(before));
    let after = fs::read(&path)?;
    if files::newline_of(&after) != newline {
        files::write_atomic(&path, files::decode(&after).replace('\n', newline))?;
    }
    Ok(())
}

/// Adds the crate in `folder`, and gives the name that a solution calls it.
///
/// After an error, `Cargo.toml` is as it was.
pub fn add_own_crate(workspace: &Workspace, folder: &Path, features: &[String]) -> Result<String> {
    let (shown, path) = (folder.display(), folder.join("Cargo.toml"));
    ensure!(
        folder.is_dir(),
        "{shown} is not a folder; give the one that holds the library's Cargo.toml"
    );
    ensure!(
        path.is_file(),
        "{shown} has no Cargo.toml; run `cargo init --lib` there"
    );
    let manifest: DocumentMut = (files::read_text(&path)?.parse())
        .with_context(|| format!("{} is not valid TOML", path.display()))?;
    let name = |table| manifest.get(table)?.get("name")?.as_str();
    let Some(package) = name("package") else {
        bail!(
            "{} has no [package]; give the folder of one of its members",
            path.display()
        );
    };
    ensure!(
        manifest.contains_key("lib") || folder.join("src/lib.rs").is_file(),
        "{shown} is no library, since it has no src/lib.rs"
    );
    let real = folder.canonicalize()?;
    ensure!(
        real != workspace.root().canonicalize()?,
        "{shown} is this workspace, whose library every solution has already"
    );
    let called = name("lib").unwrap_or(package).replace('-', "_");
    ensure!(
        ![&called, package].contains(&&*library_name(workspace)?),
        "the workspace's own library is called `{called}` too; change `name` in {}",
        path.display()
    );

    workspace.sync_manifest()?;
    let _lock = workspace.lock()?;
    let before = fs::read(workspace.manifest_path())?;
    let mut add = cargo(workspace);
    add.args(["add", "--quiet", "--path"])
        .arg(std::path::absolute(folder)?);
    add.args(features.iter().map(|it| format!("--features={it}")));
    let output = add.output().context("cannot run `cargo`")?;
    if output.status.success() {
        restore_line_ends(workspace, &before)?;
        return Ok(called);
    }
    // Cargo writes the file before it finds out whether the crates go together.
    files::write_atomic(&workspace.manifest_path(), before)?;
    let hint = match real.strip_prefix(workspace.root()) {
        Ok(inside) if manifest.contains_key("workspace") => format!(
            "\nIt is a Cargo workspace inside yours, so put exclude = [{inside:?}] under [workspace] in your Cargo.toml."
        ),
        _ => String::new(),
    };
    let said = String::from_utf8_lossy(&output.stderr);
    bail!("Cargo could not add {shown}:\n{}{hint}", said.trim_end())
}
