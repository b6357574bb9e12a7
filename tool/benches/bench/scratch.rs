//! A workspace for a benchmark to write solutions in.

use std::fs;
use std::path::Path;

use anyhow::Result;
use bonsai::base::files;
use bonsai::workspace::Workspace;

use crate::course;

/// A workspace in `root` with the real library and crates, and the cases of `ids`.
pub fn workspace(original: &Workspace, root: &Path, ids: &[&str]) -> Result<Workspace> {
    let mut manifest: toml_edit::DocumentMut =
        files::read_text(&original.manifest_path())?.parse()?;
    manifest.retain(|key, _| !["bin", "example", "test", "bench"].contains(&key));
    manifest["workspace"] = toml_edit::table();
    fs::write(root.join("Cargo.toml"), manifest.to_string())?;
    let cases = ids.iter().map(|id| format!("testcases/{id}"));
    for name in cases.chain(["Cargo.lock", "src"].map(String::from)) {
        copy(&original.root().join(&name), &root.join(&name))?;
    }
    fs::create_dir(root.join("problems"))?;
    Workspace::find(root)
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    if !from.is_dir() {
        return files::write_atomic(to, fs::read(from)?);
    }
    files::list(from)?
        .iter()
        .filter(|path| !course::is_personal(&files::stem(path)))
        .try_for_each(|path| copy(path, &to.join(path.strip_prefix(from)?)))
}
