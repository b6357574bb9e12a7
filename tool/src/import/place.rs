//! The folder that an import reads from, and keeps to.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tempfile::TempDir;

use super::{Contents, IncomingCase, archive, yaml};
use crate::base::files;
use crate::workspace::cases::{self, Case};

/// The most that a file of settings, samples or source may hold.
const MAX_TEXT_BYTES: u64 = 32 << 20;

/// A folder whose links and paths may not bring in files from elsewhere.
pub struct Place {
    root: PathBuf,
    /// How many bytes the archives in here may still unpack to, together.
    room: RefCell<u64>,
}

impl Place {
    pub fn new(root: &Path) -> Result<Self> {
        let real = root.canonicalize();
        Ok(Self {
            root: real.with_context(|| format!("cannot read {}", root.display()))?,
            room: archive::MAX_BYTES.into(),
        })
    }

    /// Whether `path` leads to a plain file or a folder in here, outside hidden folders such as `.git`.
    pub fn holds(&self, path: &Path) -> bool {
        let Ok(real) = path.canonicalize() else {
            return false;
        };
        let is_hidden = |inner: &Path| {
            let mut parts = inner.iter();
            parts.any(|part| part.as_encoded_bytes().starts_with(b"."))
        };
        (real.is_file() || real.is_dir())
            && (real.strip_prefix(&self.root)).is_ok_and(|inner| {
                // A hidden file may be asked for by name, but not reached through a link.
                let by_name = path.is_file() && !path.is_symlink();
                !is_hidden(inner.parent().filter(|_| by_name).unwrap_or(inner))
            })
    }

    /// How a message names `path`.
    pub fn name(&self, path: &Path) -> String {
        let inner = path.strip_prefix(&self.root).unwrap_or(path);
        inner.display().to_string()
    }

    /// The warning for a path that this place does not hold.
    pub fn left_out(&self, path: &Path) -> String {
        format!(
            "{} was left out, since it leads to no plain file within what is imported",
            self.name(path)
        )
    }

    /// The text of a file, if there is one.
    pub fn text(&self, path: &Path) -> Result<Option<String>> {
        if !path.exists() {
            return Ok(None);
        }
        ensure!(
            self.holds(path),
            "{} leads to no plain file within what is imported; put a copy in its place",
            self.name(path)
        );
        read_text(path).map(Some)
    }

    /// The keys of a YAML file, or null if there is none.
    pub fn yaml(&self, path: &Path) -> Result<Value> {
        let keys = self.text(path)?.map(|text| yaml::parse(&text));
        (keys.unwrap_or(Ok(Value::Null))).with_context(|| self.name(path))
    }

    /// The contents of a TOML file, or the default if there is none.
    pub fn toml<T: DeserializeOwned + Default>(&self, path: &Path) -> Result<T> {
        let parse = |text: String| files::parse_toml(&text, &self.name(path));
        self.text(path)?.map_or_else(|| Ok(T::default()), parse)
    }

    /// A temporary folder with the files of a zip that lies in here.
    pub fn unpack(&self, zip: &Path, warnings: &mut Vec<String>) -> Result<Arc<TempDir>> {
        let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
        warnings.extend(archive::unpack(
            zip,
            scratch.path(),
            &mut self.room.borrow_mut(),
        )?);
        Ok(Arc::new(scratch))
    }

    /// The cases in and below `folder`, in any layout that `bonsai test` knows.
    pub fn cases(&self, folder: &Path, warnings: &mut Vec<String>) -> Result<Vec<Case>> {
        if folder.exists() && !self.holds(folder) {
            warnings.push(self.left_out(folder));
            return Ok(Vec::new());
        }
        let found = cases::discover_where(folder, |path, kind| {
            if kind.is_dir() {
                // Neither a build's leftovers nor the files that go with a Kattis case are cases.
                return !path.join("CACHEDIR.TAG").exists()
                    && path.extension().is_none_or(|end| end != "files");
            }
            let is_held = kind.is_file() || self.holds(path);
            if !is_held {
                warnings.push(self.left_out(path));
            }
            is_held
        })?;
        if let Some(first) = found.strays.first() {
            warnings.push(format!(
                "expected outputs with no input were left out: {} in all, such as {}",
                found.strays.len(),
                self.name(first)
            ));
        }
        Ok(found.cases)
    }
}

impl From<Case> for IncomingCase {
    fn from(case: Case) -> Self {
        Self {
            name: case.name,
            input: Contents::File(case.input),
            expected: case.expected.map(Contents::File),
        }
    }
}

/// The text of a file that is not past the limit.
pub fn read_text(path: &Path) -> Result<String> {
    ensure!(
        path.metadata().map_or(0, |file| file.len()) <= MAX_TEXT_BYTES,
        "{} is larger than {} MiB; give large cases as a folder of files",
        path.display(),
        MAX_TEXT_BYTES >> 20
    );
    files::read_text(path)
}
