//! Making a new workspace from the files that the tool carries.

mod makefile;
pub mod record;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use self::record::Record;
use crate::workspace::Workspace;

/// The problem that every new workspace has.
pub const EXAMPLE: &str = "classic_queens";

/// What `build.rs` took from the repository: paths from its root, with their contents.
static CARRIED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/carried.rs"));

/// The files that differ from the repository's. Under their real names, Cargo and Git would obey them.
const STARTER: [(&str, &str); 5] = [
    (".gitignore", "/target/\n/.bonsai.lock\n"),
    ("Cargo.lock", include_str!("starter/lock.toml")),
    ("Cargo.toml", include_str!("starter/manifest.toml")),
    ("README.md", include_str!("starter/readme.md")),
    ("bonsai.toml", include_str!("starter/settings.toml")),
];

/// Which of the shipped problems a new workspace gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problems {
    /// [`EXAMPLE`] alone.
    Example,
    Course,
}

pub type Contents = Cow<'static, [u8]>;

/// All that a workspace with the course gets, by path from its root.
pub fn files() -> BTreeMap<&'static str, Contents> {
    let starter = STARTER.map(|(path, text)| (path, text.as_bytes()));
    let finished = |(path, contents): (&'static str, &'static [u8])| match path {
        "Makefile" => {
            let text = makefile::everyday(&String::from_utf8_lossy(contents));
            (path, text.into_bytes().into())
        }
        _ => (path, contents.into()),
    };
    CARRIED
        .iter()
        .copied()
        .chain(starter)
        .map(finished)
        .collect()
}

/// Makes a workspace in `folder`, which may exist and hold other files.
///
/// Nothing is replaced, and after an error `folder` is as it was.
pub fn create(folder: &Path, problems: Problems) -> Result<Workspace> {
    ensure!(
        folder.is_dir() || !folder.exists(),
        "{} is a file; name a folder",
        folder.display()
    );
    let missing: Vec<&Path> = folder.ancestors().take_while(|up| !up.exists()).collect();
    let outcome = fill(folder, problems);
    if outcome.is_err() {
        for made in missing {
            fs::remove_dir(made).ok();
        }
    }
    outcome.with_context(|| format!("cannot make a workspace in {}", folder.display()))?;
    Workspace::find(folder)
}

/// Writes the workspace into a hidden folder, and moves it into place once it is whole.
fn fill(folder: &Path, problems: Problems) -> Result<()> {
    fs::create_dir_all(folder)?;
    let stage = tempfile::Builder::new()
        .prefix(".bonsai-init")
        .tempdir_in(folder)?;
    write_files(stage.path(), problems)?;
    Workspace::find(stage.path())?.sync_manifest()?;

    let mut names = fs::read_dir(stage.path())?
        .map(|entry| Ok(PathBuf::from(entry?.file_name())))
        .collect::<Result<Vec<_>>>()?;
    // Until it has a manifest, no command takes the folder for a workspace.
    names.sort_by_key(|name| (name.ends_with("Cargo.toml"), name.clone()));
    let taken: Vec<_> = names
        .iter()
        .filter(|name| folder.join(name).symlink_metadata().is_ok())
        .map(|name| name.to_string_lossy())
        .collect();
    if !taken.is_empty() {
        bail!(
            "it already has {}; name a new folder, or move what is in the way",
            taken.join(", ")
        );
    }
    for (index, name) in names.iter().enumerate() {
        if let Err(error) = fs::rename(stage.path().join(name), folder.join(name)) {
            for moved in &names[..index] {
                fs::rename(folder.join(moved), stage.path().join(moved))?;
            }
            return Err(error.into());
        }
    }
    Ok(())
}

fn write_files(root: &Path, problems: Problems) -> Result<()> {
    ensure!(
        CARRIED
            .iter()
            .any(|(path, _)| problem_of(path) == Some(EXAMPLE)),
        "this `bonsai` was built without problems/{EXAMPLE}.rs; install it from a fresh clone"
    );
    let mut record = Record::default();
    for (name, contents) in files() {
        if problems == Problems::Example && problem_of(name).is_some_and(|id| id != EXAMPLE) {
            continue;
        }
        let path = root.join(name);
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        fs::write(path, &contents)?;
        if name != "Cargo.lock" {
            let version = record::fingerprint(&record::own_part(name, &contents));
            record.written.insert(name.to_owned(), version);
        }
    }
    record.write(root)
}

/// The id of the problem that a carried file belongs to, if to any.
pub fn problem_of(path: &str) -> Option<&str> {
    match path.split_once('/')? {
        ("problems", file) => file.strip_suffix(".rs"),
        ("testcases", rest) => rest.split('/').next(),
        _ => None,
    }
}
