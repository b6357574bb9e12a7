//! Building a solution whose text has been edited.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::edition::Editions;
use super::relocate::relocate;
use super::{Built, Flavor, file};
use crate::base::files;
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

/// It lies in the target folder under the problem's name, so that a panic names the solution.
#[derive(Clone, Debug)]
pub struct EditedCopy {
    original: PathBuf,
    path: PathBuf,
}

impl EditedCopy {
    /// `text` must have every line where the solution has it. Each `purpose` has a copy of its own.
    pub fn write(
        workspace: &Workspace,
        problem: &Problem,
        purpose: &str,
        text: &str,
    ) -> Result<Self> {
        let original = std::path::absolute(&problem.source)?;
        let folder = original.parent().context("a solution lies in a folder")?;
        let text = relocate(text, folder);
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one((&original, purpose));
        let name = format!("bonsai/copies/{key:016x}/{}.rs", problem.id);
        let path = workspace.target_dir().join(name);
        // An unchanged copy keeps its date, and so is not compiled again.
        if !fs::read_to_string(&path).is_ok_and(|old| old == text) {
            files::write_atomic(&path, text)?;
        }
        Ok(Self { original, path })
    }

    /// The compiler's errors name the original.
    pub fn build(&self, workspace: &Workspace, flavor: Flavor) -> Result<Built> {
        let editions = Editions::of_file(workspace, &self.original)?;
        let built = file::in_any(workspace, &self.path, flavor, editions)?;
        Ok(built.map_err(|errors| errors.iter().map(|it| self.renamed(it)).collect()))
    }

    /// `message`, with the original's path in place of the copy's.
    pub fn renamed(&self, message: &str) -> String {
        let [copy, original] = [&self.path, &self.original].map(|path| path.to_string_lossy());
        message.replace(&*copy, &original)
    }
}
