//! Noticing saves, and which solution they concern.
//!
//! It compares listings of a few folders. Unlike the systems' notifications, that needs no crate
//! and works the same everywhere: on network drives, in containers, and when an editor saves by
//! renaming or a whole folder is replaced.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use crate::base::files;
use crate::base::syntax::item::{self, ItemKind};
use crate::base::syntax::token;
use crate::workspace::Workspace;

/// The least pause between two looks.
const INTERVAL: Duration = Duration::from_millis(50);
/// The pause is at least this many times as long as a look, so a large workspace costs no more.
const IDLE_FACTOR: u32 = 30;

/// A file's time of change and length.
type State = (Option<SystemTime>, u64);
/// A file as one look found it. These sort by their time of change.
type Seen = (Option<State>, PathBuf);
type Listing = HashMap<PathBuf, State>;

/// Tells when a solution needs judging again.
pub struct Watcher {
    workspace: Workspace,
    source: Option<PathBuf>,
    follows: bool,
    /// All Rust files that may be solutions when following, else none.
    solutions: Vec<Seen>,
    /// Everything that the current solution's verdict depends on.
    inputs: Listing,
    /// The sources of the user's own crates, as `Cargo.toml` named them when it had that state.
    libraries: (Option<State>, Vec<PathBuf>),
    /// The files and folders of the current solution's modules, as it named them when last seen.
    modules: (Option<Seen>, Vec<PathBuf>),
    next_look: Instant,
}

impl Watcher {
    /// Watches the solution at `source`; with none, whichever was saved last, now and later.
    pub fn new(workspace: &Workspace, source: Option<PathBuf>) -> Self {
        let mut watcher = Self {
            workspace: workspace.clone(),
            follows: source.is_none(),
            source,
            solutions: Vec::new(),
            inputs: Listing::new(),
            libraries: (None, Vec::new()),
            modules: (None, Vec::new()),
            next_look: Instant::now(),
        };
        watcher.look();
        watcher
    }

    /// The current solution's file, which may since have been deleted.
    pub fn source(&self) -> Option<&Path> {
        self.source.as_deref()
    }

    /// When following, turns to `source`, whatever else has been saved until now.
    pub fn turn_to(&mut self, source: PathBuf) {
        if self.follows {
            self.follow();
            self.source = Some(source);
        }
    }

    /// Whether anything has changed since the last look. It is cheap enough to call in a loop.
    pub fn poll(&mut self) -> bool {
        // Most saves are of the current solution, so that one file is checked every time.
        let saved = |source| state(source).as_ref() != self.inputs.get(source);
        self.source().is_some_and(saved) && self.look_at_current()
            || Instant::now() >= self.next_look && self.look()
    }

    /// Whether the current solution or what it depends on has changed. Other solutions cost it nothing.
    pub fn look_at_current(&mut self) -> bool {
        let manifest = state(&self.workspace.manifest_path());
        if manifest != self.libraries.0 {
            self.libraries = (manifest, libraries(&self.workspace).unwrap_or_default());
        }
        let source = self.source.clone().map(|it| (state(&it), it));
        if source != self.modules.0 {
            self.modules = (source, self.source().and_then(modules).unwrap_or_default());
        }
        let inputs = self.list_inputs();
        let changed = inputs != self.inputs;
        self.inputs = inputs;
        changed
    }

    /// Like [`Self::poll`], but it looks however recent the last look was.
    pub fn look(&mut self) -> bool {
        let start = Instant::now();
        if self.follows {
            self.follow();
        }
        let changed = self.look_at_current();
        self.next_look =
            Instant::now() + (start.elapsed() * IDLE_FACTOR).clamp(INTERVAL, INTERVAL * 10);
        changed
    }

    fn follow(&mut self) {
        let (workspace, top) = (&self.workspace, self.workspace.source_path(""));
        let sources = workspace.sources().unwrap_or_default();
        let paths = sources.iter().map(|file| top.join(file));
        let paths = paths.chain(entries(&workspace.practice_dir()));
        let solutions = Vec::from_iter(paths.map(|path| (state(&path), path)));
        let mut saved = saved_since(&self.solutions, &solutions);
        saved.sort();
        let is_solution = |path: &&PathBuf| {
            files::extension(path) == "rs"
                && !path.file_name().is_some_and(is_scratch)
                && !workspace
                    .source_name(path)
                    .is_some_and(|it| workspace.is_module(&it))
        };
        if let Some(path) = saved.iter().map(|it| &it.1).rfind(is_solution) {
            self.source = Some(path.components().collect());
        }
        self.solutions = solutions;
    }

    fn list_inputs(&self) -> Listing {
        let mut listing = Listing::new();
        let Some(source) = &self.source else {
            return listing;
        };
        let root = self.workspace.root();
        let problem = match self.workspace.source_name(source) {
            Some(file) => self.workspace.problem_in(&file),
            None => self.workspace.problem(&files::stem(source)),
        };
        for file in [
            source.clone(),
            self.workspace.manifest_path(),
            root.join("bonsai.toml"),
        ] {
            add_file(file, &mut listing);
        }
        for folder in [root.join("src"), problem.cases_dir]
            .iter()
            .chain(&self.libraries.1)
        {
            add_folder(folder, &mut listing);
        }
        for path in &self.modules.1 {
            add_file(path.clone(), &mut listing);
            add_folder(path, &mut listing);
        }
        listing
    }
}

/// The `src/` of each crate that the workspace depends on by its path.
fn libraries(workspace: &Workspace) -> Option<Vec<PathBuf>> {
    let manifest = workspace.manifest().ok()?;
    let crates = manifest.get("dependencies")?.as_table_like()?.iter();
    let paths = crates.filter_map(|(_, it)| it.get("path")?.as_str());
    Some(
        paths
            .map(|it| workspace.root().join(it).join("src"))
            .collect(),
    )
}

/// Where the code of each module that a solution declares may lie.
fn modules(source: &Path) -> Option<Vec<PathBuf>> {
    let text = (files::read_text(source).ok()).filter(|it| it.contains("mod "))?;
    let (tokens, folder) = (token::lex(text.leak(), 0).ok()?.inner, source.parent()?);
    let items = item::split(&tokens[item::inner_attributes_end(tokens)..]);
    let modules = items.iter().filter(|it| it.kind == ItemKind::Module);
    let places = modules.flat_map(|module| {
        match module.attribute("path").and_then(|it| it.last()?.string()) {
            Some(path) => vec![folder.join(path)],
            None => vec![
                folder.join(module.name).with_extension("rs"),
                folder.join(module.name),
            ],
        }
    });
    Some(places.collect())
}

/// The files of `new` that `old` lacks, or has in another state.
fn saved_since<'a>(old: &'a [Seen], new: &'a [Seen]) -> Vec<&'a Seen> {
    // A listing keeps its order until a file comes or goes, so most entries need no lookup.
    let has_moved = |&at: &usize| match (old.get(at), new.get(at)) {
        (Some(old), Some(new)) => old.0 != new.0 || old.1.as_os_str() != new.1.as_os_str(),
        _ => true,
    };
    let moved = |all: &'a [Seen]| (0..all.len()).filter(has_moved).map(move |at| &all[at]);
    let known: HashSet<_> = moved(old).collect();
    Vec::from_iter(moved(new).filter(|it| it.0.is_some() && !known.contains(it)))
}

/// What cannot be read counts as absent: the run that follows will say what is wrong.
fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| !is_scratch(&entry.file_name()))
        .map(|entry| entry.path())
}

/// Whether this is an editor's swap file, lock or backup.
fn is_scratch(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with(['.', '#']) || name.ends_with('~')
}

fn state(path: &Path) -> Option<State> {
    let file = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((file.modified().ok(), file.len()))
}

fn add_file(path: PathBuf, listing: &mut Listing) {
    listing.extend(state(&path).map(|state| (path, state)));
}

fn add_folder(folder: &Path, listing: &mut Listing) {
    for path in entries(folder) {
        if path.symlink_metadata().is_ok_and(|entry| entry.is_dir()) {
            add_folder(&path, listing);
        } else {
            add_file(path, listing);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::files::write_atomic;

    #[test]
    fn only_what_the_verdict_depends_on_counts_as_a_change() {
        let root = tempfile::tempdir().unwrap();
        let save = |path: &str| write_atomic(&root.path().join(path), path).unwrap();
        write_atomic(
            &root.path().join("Cargo.toml"),
            "dependencies.mine.path = 'mine'",
        )
        .unwrap();
        save("problems/a.rs");
        let workspace = Workspace::find(root.path()).unwrap();
        let mut watcher = Watcher::new(&workspace, Some(workspace.problem("a").source));
        for (path, counts) in [
            ("problems/b.rs", false),
            ("mine/src/lib.rs", true),
            ("mine/target/a", false),
            ("testcases/b/1.in", false),
            ("testcases/a/.1.in.swp", false),
            ("src/lib.rs~", false),
            ("testcases/a/group/1.in", true),
            ("testcases/a/problem.toml", true),
            ("src/graph/mod.rs", true),
            ("bonsai.toml", true),
        ] {
            save(path);
            assert_eq!(watcher.look(), counts, "{path}");
        }
        fs::remove_dir_all(root.path().join("testcases")).unwrap();
        assert!(watcher.look());
        assert!(!watcher.look());
    }
}
