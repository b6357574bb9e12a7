//! A workspace on disk: where it is, which problems it has, and what the user calls them.

mod attempts;
pub mod cases;
pub mod caveats;
pub mod config;
mod conflict;
pub mod guess;
pub mod init;
pub mod judges;
mod manifest;
mod model;
pub mod problem;
pub mod watch;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::base::files::{self, modified, stem};
use crate::base::names;
use crate::workspace::config::Config;
use crate::workspace::judges::Judges;
use crate::workspace::problem::Problem;

/// A Cargo package with solutions in `problems/` and their cases in `testcases/`.
#[derive(Clone, Debug)]
pub struct Workspace {
    root: PathBuf,
    target_dir: PathBuf,
}

/// A file in `problems/` that Cargo cannot build under its name.
#[derive(Clone, Debug)]
pub struct Misnamed {
    pub path: PathBuf,
    /// Names the file, the fault and the fix.
    pub message: String,
}

impl Workspace {
    /// The workspace around the current folder.
    pub fn current() -> Result<Self> {
        Self::find(Path::new("."))
    }

    /// The nearest workspace at or above `start`.
    pub fn find(start: &Path) -> Result<Self> {
        let start = start
            .canonicalize()
            .with_context(|| format!("cannot open {}", start.display()))?;
        let is_root = |folder: &&Path| {
            folder.join("Cargo.toml").is_file()
                && (folder.join("problems").is_dir() || folder.join("bonsai.toml").is_file())
        };
        let Some(root) = start.ancestors().find(is_root) else {
            bail!(
                "{} is not in a workspace; go to a folder that has Cargo.toml and problems/",
                start.display()
            );
        };
        let target_dir = match env::var_os("CARGO_TARGET_DIR").filter(|dir| !dir.is_empty()) {
            Some(dir) => std::path::absolute(dir)?,
            None => root.join("target"),
        };
        Ok(Self {
            root: root.to_owned(),
            target_dir,
        })
    }

    /// The absolute path of the folder that holds `Cargo.toml`.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The path of `Cargo.toml`.
    pub fn manifest_path(&self) -> PathBuf {
        self.root.join("Cargo.toml")
    }

    /// What `Cargo.toml` holds, once any merge conflict in its list of solutions is settled.
    pub fn manifest(&self) -> Result<toml_edit::DocumentMut> {
        let path = self.manifest_path();
        files::read_text(&path)?.parse().or_else(|_| {
            self.sync_manifest()?;
            (files::read_text(&path)?.parse())
                .with_context(|| format!("{} is not valid TOML", path.display()))
        })
    }

    /// Where everything built goes, absolute: `CARGO_TARGET_DIR`, else `target/`.
    pub fn target_dir(&self) -> &Path {
        &self.target_dir
    }

    /// `path` as it is best shown: from the root, if it lies below it.
    pub fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.root).unwrap_or(path)
    }

    /// The judges, with this workspace's `bonsai.toml` applied.
    pub fn judges(&self) -> Result<Judges> {
        Config::read(&self.root)?.into_judges()
    }

    /// Where the problem with this id lives, whether or not it exists.
    pub fn problem(&self, id: &str) -> Problem {
        Problem {
            id: id.to_owned(),
            source: self.root.join("problems").join(format!("{id}.rs")),
            cases_dir: self.root.join("testcases").join(id),
        }
    }

    /// Every problem, in natural order.
    pub fn problems(&self) -> Result<Vec<Problem>> {
        let sources = self.sources()?;
        let valid = sources.iter().filter(|path| check_file_name(path).is_ok());
        Ok(valid.map(|path| self.problem(&stem(path))).collect())
    }

    /// The Rust files in `problems/` that [`Self::problems`] leaves out.
    pub fn misnamed(&self) -> Result<Vec<Misnamed>> {
        let describe = |path: PathBuf| {
            let fault = check_file_name(&path).err()?;
            let message = format!(
                "{} cannot be built: {fault}; rename it",
                self.relative(&path).display()
            );
            Some(Misnamed { path, message })
        };
        Ok(self.sources()?.into_iter().filter_map(describe).collect())
    }

    /// The folders in `testcases/` that have no solution.
    pub fn orphaned_cases(&self) -> Result<Vec<PathBuf>> {
        let mut folders = files::list(&self.root.join("testcases"))?;
        folders.retain(|path| path.is_dir() && !self.problem(&files::name(path)).source.exists());
        Ok(folders)
    }

    /// The problem that the user means by an id, an id's ending, or the path of a solution, its
    /// cases or an attempt.
    pub fn resolve(&self, name: &str) -> Result<Problem> {
        let problems = self.problems()?;
        let path = Path::new(name);
        if let Some(problem) = problems.iter().find(|p| p.id == name || p.source == path) {
            return Ok(problem.clone());
        }
        if let Ok(real) = path.canonicalize() {
            let is_here = |own: &Path| own.canonicalize().is_ok_and(|own| real.starts_with(own));
            if let Some(problem) = problems
                .iter()
                .find(|p| is_here(&p.source) || is_here(&p.cases_dir))
            {
                return Ok(problem.clone());
            }
        }
        if let Some(attempt) = self.attempt_at(path)? {
            return Ok(attempt);
        }
        let ending = stem(path).to_lowercase();
        let misnamed = self.misnamed()?;
        let is_meant = |file: &&Misnamed| {
            [&ending, &name.to_lowercase()].contains(&&stem(&file.path).to_lowercase())
        };
        if let Some(file) = misnamed.iter().find(is_meant) {
            bail!("{}", file.message);
        }
        // Going on by its stem would judge a different file from the one that was named.
        if path.is_file() && path.extension().is_some() {
            bail!(
                "{name} is not a solution of this workspace; move it to {}",
                self.root.join("problems").display()
            );
        }
        let matches = by_ending(&problems, &ending);
        let ends_so = |file: &&Misnamed| {
            let name = files::name(&file.path).to_lowercase();
            matches.is_empty() && name.contains(&format!("{ending}.rs"))
        };
        if let Some(file) = misnamed.iter().find(ends_so) {
            bail!("{}", file.message);
        }
        match matches[..] {
            [problem] => Ok(problem.clone()),
            [] => match nearest_id(&problems, &ending) {
                Some(id) => bail!("no problem matches `{name}`; did you mean `{id}`?"),
                None => {
                    bail!("no problem matches `{name}`; an id is the name of a file in problems/")
                }
            },
            ref several => {
                let ids: Vec<&str> = several.iter().map(|problem| problem.id.as_str()).collect();
                bail!(
                    "`{name}` could be any of {}; give more of the id",
                    ids.join(", ")
                )
            }
        }
    }

    /// The solution or attempt that was saved most recently.
    pub fn edited_last(&self) -> Result<Problem> {
        let attempt = self.attempt_edited_last()?.map(|attempt| attempt.source);
        let newest = attempt
            .into_iter()
            .chain(self.sources()?)
            .max_by_key(|path| modified(path));
        let newest = newest.context("there is no solution in problems/ yet")?;
        self.resolve(&newest.to_string_lossy())
    }

    /// Brings the targets in step with `problems/` and `practice/`, and says whether that changed them.
    pub fn sync_manifest(&self) -> Result<bool> {
        if self.synced_manifest()?.is_none() {
            return Ok(false);
        }
        // Another process may have changed the file or the problems before this one has the lock.
        let _lock = self.lock()?;
        if let Some(text) = self.synced_manifest()? {
            files::write_atomic(&self.manifest_path(), text)?;
        }
        Ok(true)
    }

    /// Waits until no other import or [`Self::sync_manifest`] is writing, and holds them off until dropped.
    pub fn lock(&self) -> Result<fs::File> {
        files::lock(&self.root.join(".bonsai.lock"))
    }

    /// What `Cargo.toml` should hold, if that is not what it holds.
    fn synced_manifest(&self) -> Result<Option<String>> {
        let path = self.manifest_path();
        let problems = self.problems()?;
        let ids: Vec<&str> = problems.iter().map(|problem| problem.id.as_str()).collect();
        // Not `files::read_text`: the line ends and any byte-order mark are to be written back.
        let old =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let exists = |source: &str| self.root.join(source).exists();
        let new = manifest::with_targets(&old, manifest::SOLUTIONS, &ids, exists)
            .with_context(|| path.display().to_string())?;
        let begun = |id: &&str| self.attempt(id).source.is_file();
        let attempts = Vec::from_iter(ids.into_iter().filter(begun));
        // That list only serves an editor, so it yields to any benchmarks of the user's own.
        let new =
            manifest::with_targets(&new, manifest::ATTEMPTS, &attempts, exists).unwrap_or(new);
        Ok((new != old).then_some(new))
    }

    fn sources(&self) -> Result<Vec<PathBuf>> {
        let mut paths = files::list(&self.root.join("problems"))?;
        // Notepad saves `a.rs` as `a.rs.txt`, which is then named as misnamed.
        let is_rust = |name: String| name.ends_with(".rs") || name.ends_with(".rs.txt");
        paths.retain(|path| is_rust(files::name(path).to_lowercase()) && path.is_file());
        Ok(paths)
    }
}

/// Checks that `id` can name a Cargo binary and a folder.
pub fn check_id(id: &str) -> Result<()> {
    const RESERVED: [&str; 5] = ["bonsai", "build", "deps", "examples", "incremental"];
    if !id
        .chars()
        .all(|c| c.is_alphanumeric() || c == '_' || c == '-')
    {
        bail!("an id may have only letters, digits, `_` and `-`");
    }
    if id.is_empty() || id.starts_with('-') {
        bail!("an id must start with a letter, a digit or `_`");
    }
    if RESERVED.contains(&id) {
        bail!("the name `{id}` is taken in Cargo's build folder");
    }
    Ok(())
}

fn check_file_name(path: &Path) -> Result<()> {
    if path.extension().is_none_or(|end| end != "rs") {
        bail!("its name must end in `.rs`, in lower case");
    }
    check_id(&stem(path))
}

/// The best matches: the whole id, else whole words (`1182` prefers `boj_1182` to `boj_11182`), else any ending.
fn by_ending<'a>(problems: &'a [Problem], ending: &str) -> Vec<&'a Problem> {
    let rank = |problem: &Problem| match problem.id.to_lowercase().strip_suffix(ending)? {
        _ if ending.is_empty() => None,
        "" => Some(0),
        start if start.ends_with(['_', '-']) => Some(1),
        _ => Some(2),
    };
    let best = problems.iter().filter_map(rank).min();
    problems
        .iter()
        .filter(|problem| best.is_some() && rank(problem) == best)
        .collect()
}

/// The id that is most like `name`, whole or without its judge's prefix.
fn nearest_id<'a>(problems: &'a [Problem], name: &str) -> Option<&'a str> {
    let spellings = |id: &'a str| [id, id.split_once('_').map_or(id, |(_, rest)| rest)];
    let mut ids = problems.iter().map(|problem| problem.id.as_str());
    let nearest = names::nearest(name, ids.clone().flat_map(spellings))?;
    ids.find(|id| spellings(id).contains(&nearest))
}
