//! Bringing a workspace from `init` up to date.
//!
//! Only a file that is just as some version wrote it is replaced or removed, in one step, and the
//! record is written last. So a run that is killed loses nothing, and the next one finishes it.

mod survey;

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

pub use self::survey::{File, State};
use crate::base::files;
use crate::build;
use crate::workspace::Workspace;
use crate::workspace::init::record::{Record, own_part};
use crate::workspace::init::{EXAMPLE, problem_of};

/// What an upgrade does, and what it leaves.
pub struct Upgrade<'a> {
    workspace: &'a Workspace,
    pub files: Vec<File>,
    /// The compiler's errors, if the library stays as it is because its new files do not go with
    /// those that the user changed.
    pub library_errors: Vec<String>,
    /// The shipped problems that stay as they are, since the user changed a part of each.
    changed_problems: HashSet<String>,
    /// Whether all shipped problems stay, since they may need what the library still lacks.
    is_library_behind: bool,
}

impl<'a> Upgrade<'a> {
    /// Writes nothing outside the target folder.
    ///
    /// The user has taken what they want of this version into the files that are `merged`.
    pub fn plan(workspace: &'a Workspace, merged: &[PathBuf]) -> Result<Self> {
        let root = workspace.root();
        ensure!(
            !root.join("tool/course.txt").exists(),
            "this is a clone of Bonsai itself; bring it up to date with `git pull`"
        );
        let mut files = survey::survey(root, &Record::read(root)?)?;
        let is_ours = |file: &File| matches!(file.state, State::Current | State::Outdated);
        ensure!(
            files
                .iter()
                .any(|it| is_ours(it) && problem_of(&it.path).is_none()),
            "{} has no file as `bonsai init` wrote it, so there is nothing to upgrade",
            root.display()
        );
        keep_own_problems(workspace, &mut files)?;
        for path in merged {
            let (shown, real) = (path.display(), path.canonicalize());
            let real = real.with_context(|| format!("--merged: cannot open {shown}"))?;
            let is_it = |it: &&mut File| {
                root.join(&it.path)
                    .canonicalize()
                    .is_ok_and(|it| it == real)
            };
            let file = files.iter_mut().find(is_it).with_context(|| {
                format!("--merged: {shown} is not one of the files that `upgrade` looks after")
            })?;
            file.count_as_merged();
        }
        let changed = files.iter().filter(|it| it.state == State::Changed);
        let changed_problems = changed.filter_map(|it| problem_of(&it.path).map(str::to_owned));
        let library_errors = try_library(workspace, &files)?;
        Ok(Self {
            workspace,
            changed_problems: changed_problems.collect(),
            is_library_behind: !library_errors.is_empty()
                || files.iter().any(|it| it.is_library() && it.needs_merging()),
            library_errors,
            files,
        })
    }

    /// Whether the file stays as it is for the sake of the files that it goes with.
    fn is_held(&self, file: &File) -> bool {
        match problem_of(&file.path) {
            Some(id) => self.is_library_behind || self.changed_problems.contains(id),
            None => file.is_library() && !self.library_errors.is_empty(),
        }
    }

    /// The files that are added, replaced or removed.
    pub fn changes(&self) -> impl Iterator<Item = &File> {
        (self.files.iter()).filter(|it| it.is_to_change() && !self.is_held(it))
    }

    /// How many shipped problems wait for the library.
    pub fn waiting_problems(&self) -> usize {
        let due = (self.files.iter()).filter(|it| self.is_library_behind && it.is_to_change());
        let ids = BTreeSet::from_iter(due.filter_map(|it| problem_of(&it.path)));
        ids.iter()
            .filter(|id| !self.changed_problems.contains(**id))
            .count()
    }

    /// Where [`Self::apply`] puts this version of each file that the user changed.
    pub fn copies(&self) -> PathBuf {
        self.workspace.target_dir().join("upgrade")
    }

    pub fn apply(&self) -> Result<()> {
        let (root, lock) = (self.workspace.root(), self.workspace.lock()?);
        let problems = self.workspace.problems()?;
        let oldest = problems
            .iter()
            .filter_map(|it| files::modified(&it.source))
            .min();
        // A file comes before those that name it, and goes after them.
        let mut changes = Vec::from_iter(self.changes());
        changes.sort_by_key(|it| {
            (
                it.state == State::Obsolete,
                is_solution(it),
                it.state != State::New,
            )
        });
        for file in changes {
            let path = root.join(&file.path);
            ensure!(
                survey::read(root, &file.path)? == file.theirs,
                "{} was saved during the upgrade; run it again",
                file.path
            );
            let date = files::modified(&path).or(oldest.map(|it| it - Duration::from_secs(2)));
            change(root, file)?;
            // A shipped problem must not become the solution edited last.
            if let Some(date) = date.filter(|_| is_solution(file) && path.exists()) {
                files::set_modified(&path, date)?;
            }
        }
        let mut record = Record::default();
        for file in &self.files {
            let fingerprint = file.recorded(self.is_held(file));
            record
                .written
                .extend(fingerprint.map(|it| (file.path.clone(), it)));
            if let (State::Changed, Some(contents)) = (file.state, &file.contents) {
                files::write_atomic(&self.copies().join(&file.path), contents)?;
            }
        }
        record.write(root)?;
        drop(lock);
        self.workspace.sync_manifest().map(drop)
    }
}

fn is_solution(file: &File) -> bool {
    file.path.starts_with("problems/")
}

/// Drops the files of the shipped problems that this workspace is not meant to have: all that it
/// lacks, unless it has the course, and those whose id the user has given to a solution of their own.
fn keep_own_problems(workspace: &Workspace, files: &mut Vec<File>) -> Result<()> {
    let solutions = files.iter().filter(|it| is_solution(it));
    let solutions = Vec::from_iter(solutions.filter_map(|it| Some((problem_of(&it.path)?, it))));
    let has_course = (solutions.iter())
        .any(|(id, it)| *id != EXAMPLE && matches!(it.state, State::Current | State::Outdated));
    let taken = HashSet::<String>::from_iter(workspace.problems()?.into_iter().map(|it| it.id));
    let is_meant = |(id, solution): &&(&str, &File)| match solution.state {
        State::New => has_course && !taken.contains(*id),
        State::Deleted => false,
        State::Changed if solution.base.is_none() => false,
        _ => has_course || *id == EXAMPLE,
    };
    let meant =
        HashSet::<String>::from_iter(solutions.iter().filter(is_meant).map(|it| it.0.to_owned()));
    // The record must go on saying that a deleted solution was there.
    let is_remembered = |it: &File| has_course && is_solution(it) && it.state == State::Deleted;
    files
        .retain(|it| is_remembered(it) || problem_of(&it.path).is_none_or(|id| meant.contains(id)));
    Ok(())
}

/// Compiles the library as it would become, if that is a mix of the user's files and new ones.
fn try_library(workspace: &Workspace, files: &[File]) -> Result<Vec<String>> {
    let library = Vec::from_iter(files.iter().filter(|it| it.is_library()));
    let is_theirs = |it: &&File| matches!(it.state, State::Changed | State::Deleted);
    let changes = Vec::from_iter(library.iter().filter(|it| it.is_to_change()));
    if changes.is_empty() || !library.iter().any(is_theirs) {
        return Ok(Vec::new());
    }
    let stage = tempfile::tempdir().with_context(files::no_room)?;
    copy_folder(&workspace.root().join("src"), &stage.path().join("src"))?;
    for file in changes {
        change(stage.path(), file)?;
    }
    build::library_errors(workspace, stage.path())
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    for path in files::list(from)? {
        let copy = to.join(files::name(&path));
        if path.is_dir() {
            copy_folder(&path, &copy)?;
        } else if path.is_file() {
            fs::create_dir_all(to).with_context(files::no_room)?;
            fs::copy(&path, copy).with_context(|| format!("cannot copy {}", path.display()))?;
        }
    }
    Ok(())
}

/// Adds, replaces or removes one file below `root`.
fn change(root: &Path, file: &File) -> Result<()> {
    let path = root.join(&file.path);
    let Some(contents) = &file.contents else {
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        // That fails at the first folder that still holds something.
        let mut folders = path.ancestors().skip(1).take_while(|it| *it != root);
        _ = folders.try_for_each(fs::remove_dir);
        return Ok(());
    };
    if file.path != "Cargo.toml" {
        return files::write_atomic(&path, contents);
    }
    let old = fs::read(&path)?;
    let list = &files::decode(&old)[own_part(&file.path, &old).len()..];
    let text = own_part(&file.path, contents) + list;
    (text.parse::<toml_edit::DocumentMut>().map(drop)).context(
        "the new start of Cargo.toml clashes with a table after its list; move that table above the list",
    )?;
    files::write_atomic(&path, text.replace('\n', files::newline_of(&old)))
}
