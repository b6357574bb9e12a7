//! Catching the changes that Cargo misses.
//!
//! Cargo goes by modification times, so it keeps the old binary when a source is replaced by an
//! older file: after `mv`, `cp -p` or unpacking an archive, or when two workspaces share a target
//! folder. So each source's hash is kept as a stamp, and a changed source that is older than its
//! stamp is given the present time.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};

use crate::base::files;
use crate::base::files::modified;
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

/// The stamps to write once the build is over, with their contents.
pub struct Stamps(Vec<(PathBuf, String)>);

impl Stamps {
    pub fn before_build(workspace: &Workspace, problems: &[Problem]) -> Result<Self> {
        let mut sources: Vec<PathBuf> = problems
            .iter()
            .map(|problem| problem.source.clone())
            .collect();
        add_rust_files(&workspace.root().join("src"), &mut sources)?;
        let folder = workspace.target_dir().join("bonsai").join("stamps");
        let mut stamps = Vec::new();
        for source in sources {
            let mut hasher = DefaultHasher::new();
            hasher.write(
                &fs::read(&source).with_context(|| format!("cannot read {}", source.display()))?,
            );
            let hash = hasher.finish().to_string();
            let stamp = folder
                .join(workspace.relative(&source))
                .with_extension("hash");
            if let Ok(old) = fs::read_to_string(&stamp)
                && old != hash
            {
                let looks_old = modified(&source) <= modified(&stamp);
                // A build that is stopped may still have replaced the binary of the old source.
                if !old.is_empty() {
                    write(&stamp, "")?;
                }
                if looks_old {
                    touch(&source).with_context(|| {
                        format!("cannot mark {} as changed; save it again", source.display())
                    })?;
                }
            }
            stamps.push((stamp, hash));
        }
        Ok(Self(stamps))
    }

    pub fn after_build(self) -> Result<()> {
        for (path, hash) in self.0 {
            // Rewriting a file costs far more than dating it, and most are unchanged.
            if !(fs::read_to_string(&path).is_ok_and(|old| old == hash) && touch(&path).is_ok()) {
                write(&path, &hash)?;
            }
        }
        Ok(())
    }
}

/// A torn stamp costs only a rebuild, so it need not be written atomically.
fn write(stamp: &Path, hash: &str) -> Result<()> {
    fs::create_dir_all(stamp.parent().expect("a stamp lies in a folder"))
        .and_then(|()| fs::write(stamp, hash))
        .with_context(|| format!("cannot write {}", stamp.display()))
}

fn touch(path: &Path) -> std::io::Result<()> {
    // Only Windows needs leave to write, which a read-only file would refuse elsewhere.
    let file = File::options().read(true).write(cfg!(windows)).open(path)?;
    file.set_modified(SystemTime::now())
}

fn add_rust_files(folder: &Path, found: &mut Vec<PathBuf>) -> Result<()> {
    for path in files::list(folder)? {
        if path.is_dir() && !path.is_symlink() {
            add_rust_files(&path, found)?;
        } else if path.extension().is_some_and(|end| end == "rs") && path.is_file() {
            found.push(path);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_source_that_returns_after_a_stopped_build_is_built_again() {
        let root = tempfile::tempdir().unwrap();
        files::write_atomic(&root.path().join("Cargo.toml"), "").unwrap();
        fs::create_dir(root.path().join("problems")).unwrap();
        let workspace = Workspace::find(root.path()).unwrap();
        let problems = [workspace.problem("stopped")];
        let source = &problems[0].source;
        let start_build = |text: &str| {
            fs::write(source, text).unwrap();
            let file = File::options().write(true).open(source).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
            Stamps::before_build(&workspace, &problems).unwrap()
        };
        start_build("old").after_build().unwrap();
        start_build("new");
        start_build("old");
        assert!(modified(source) > Some(SystemTime::UNIX_EPOCH));
    }
}
