//! Attempts: fresh solutions in `practice/`, which share their problem's id and cases.
//!
//! Cargo knows them only as benchmarks, so a broken one stops nothing else.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::Workspace;
use crate::base::files::{self, modified, stem};
use crate::base::shell::BONSAI;
use crate::workspace::problem::Problem;

impl Workspace {
    /// The folder of the attempts and their history. It need not exist.
    pub fn practice_dir(&self) -> PathBuf {
        self.root.join("practice")
    }

    /// Where the current attempt at a problem lives, whether or not it exists.
    pub fn attempt(&self, id: &str) -> Problem {
        Problem {
            source: self.practice_dir().join(format!("{id}.rs")),
            ..self.problem(id)
        }
    }

    pub fn is_attempt(&self, problem: &Problem) -> bool {
        problem.source.starts_with(self.practice_dir())
    }

    /// The current attempt that was saved most recently.
    pub fn attempt_edited_last(&self) -> Result<Option<Problem>> {
        let paths = files::list(&self.practice_dir())?;
        let attempts = paths.iter().filter(|path| self.is_current_attempt(path));
        let attempts = attempts.map(|path| self.attempt(&stem(path)));
        Ok(attempts.max_by_key(|attempt| modified(&attempt.source)))
    }

    /// Whether a file in `practice/` is named after a problem.
    pub(super) fn is_current_attempt(&self, path: &Path) -> bool {
        let id = stem(path);
        path.extension().is_some_and(|end| end == "rs")
            && super::check_id(&id).is_ok()
            && path.is_file()
            && !self.solutions_of(&id).is_empty()
    }

    /// The attempt that `path` means, if it points into `practice/`.
    pub(super) fn attempt_at(&self, path: &Path) -> Result<Option<Problem>> {
        let folder = self.practice_dir();
        let inside = || {
            let real = path.canonicalize().ok().filter(|real| real.is_file())?;
            Some(folder.join(real.strip_prefix(folder.canonicalize().ok()?).ok()?))
        };
        if let Some(source) = inside() {
            // A kept attempt is ID.N.rs.
            let problem = self.problem(stem(&source).split('.').next().unwrap_or_default());
            ensure!(
                problem.source.is_file(),
                "{} is named after no file in problems/, so it is no attempt",
                path.display()
            );
            return Ok(Some(Problem { source, ..problem }));
        }
        // Going on by its stem would judge the reference in the attempt's place.
        let parent = path.parent().unwrap_or(path);
        ensure!(
            !parent.ends_with("practice/kept"),
            "{} is no attempt of this workspace",
            path.display()
        );
        if path.exists() || !parent.ends_with("practice") {
            return Ok(None);
        }
        self.begun_attempt(&self.resolve(&stem(path))?.id).map(Some)
    }

    /// The current attempt at a problem, which must exist.
    pub fn begun_attempt(&self, id: &str) -> Result<Problem> {
        let attempt = self.attempt(id);
        ensure!(
            attempt.source.is_file(),
            "there is no attempt at {id} yet; run `{BONSAI} practice {id}`"
        );
        Ok(attempt)
    }
}
