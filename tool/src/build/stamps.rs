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

use crate::files;
use crate::problem::Problem;
use crate::workspace::Workspace;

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
            if fs::read_to_string(&stamp).is_ok_and(|old| old != hash)
                && modified(&source) <= modified(&stamp)
            {
                File::open(&source)
                    .and_then(|file| file.set_modified(SystemTime::now()))
                    .with_context(|| {
                        format!("cannot mark {} as changed; save it again", source.display())
                    })?;
            }
            stamps.push((stamp, hash));
        }
        Ok(Self(stamps))
    }

    pub fn after_build(self) -> Result<()> {
        // A torn stamp costs only a rebuild, so these need not be written atomically.
        for (path, hash) in self.0 {
            fs::create_dir_all(path.parent().expect("a stamp lies in a folder"))
                .and_then(|()| fs::write(&path, hash))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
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
