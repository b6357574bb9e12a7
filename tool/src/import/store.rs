//! Adding an incoming problem to a workspace.
//!
//! Everything is worked out before anything is written. The record goes first, and names the cases
//! that are to come; each input follows its answer; the solution is last. So an import which is cut
//! short leaves no half case and no new solution to pass on a few of them, and the next one finishes it.

use std::fs::File;
use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::id::Identity;
use super::record::{Fingerprint, ImportRecord};
use super::roster::Roster;
use super::{Contents, Incoming, address, merge, paste, settings, template};
use crate::base::files;
use crate::workspace::config::Config;
use crate::workspace::problem::{Problem, Spec};
use crate::workspace::{Workspace, cases, id};

/// What [`store`] did.
#[derive(Clone, Debug, Default)]
pub struct Stored {
    pub id: String,
    pub source: PathBuf,
    /// From the workspace's root.
    pub cases_dir: PathBuf,
    /// Whether the problem has any case now.
    pub has_cases: bool,
    /// The new files other than cases, from the workspace's root.
    pub created: Vec<PathBuf>,
    /// The files that were there, and gained something.
    pub updated: Vec<PathBuf>,
    /// The names of the cases that were added or completed.
    pub cases: Vec<String>,
    pub warnings: Vec<String>,
}

/// Adds what the workspace lacks of a problem, under `id` if one is given.
pub fn store(workspace: &Workspace, incoming: Incoming, id: Option<&str>) -> Result<Stored> {
    with_roster(workspace, |roster| {
        with_problem(workspace, roster, incoming, id, |_| Ok(()))
    })
}

/// As [`store`] for each problem, but reads the workspace only once. `report` hears of each in turn.
pub fn store_all(
    workspace: &Workspace,
    problems: Vec<Incoming>,
    id: Option<&str>,
    mut report: impl FnMut(Stored) -> Result<()>,
) -> Result<()> {
    with_roster(workspace, |roster| {
        problems.into_iter().try_for_each(|incoming| {
            report(with_problem(workspace, roster, incoming, id, |_| Ok(()))?)
        })
    })
}

/// Starts the problem with this id or URL from the template, unless it has a solution.
pub fn create(workspace: &Workspace, name: &str, interactive: bool) -> Result<Stored> {
    let name = name.trim();
    let host = name.split_once('/').map(|(host, _)| host);
    let is_url =
        name.contains("://") || host.is_some_and(|host| host.trim_matches('.').contains('.'));
    if let (first, Some(tag)) = id::split(name)
        && !is_url
    {
        let first = (workspace.resolve(first))
            .with_context(|| format!("the dot in {name:?} asks for a second solution"))?;
        return create_second(workspace, first.main_id(), tag);
    }
    let mut incoming = Incoming {
        interactive,
        ..Incoming::default()
    };
    if is_url {
        let address = address::Address::new(name);
        if address.judge().is_some() && address.official_name(None).is_none() {
            incoming.warn("this does not look like the address of one problem");
        }
        let scheme = if name.contains("://") { "" } else { "https://" };
        incoming.url = Some(format!("{scheme}{name}"));
    } else {
        incoming.url = address::url_of(name);
    }
    let is_new = |problem: &Problem| {
        ensure!(
            !problem.source.exists(),
            "{} exists already, and is left as it is",
            workspace.relative(&problem.source).display()
        );
        Ok(())
    };
    with_roster(workspace, |roster| {
        with_problem(
            workspace,
            roster,
            incoming,
            (!is_url).then_some(name),
            is_new,
        )
    })
}

/// Starts a second solution as a copy of the first, so that its reading code is in place.
fn create_second(workspace: &Workspace, first: &str, tag: &str) -> Result<Stored> {
    let second = workspace.problem(&format!("{first}.{tag}"));
    let shown = workspace.relative(&second.source).to_owned();
    let text = Contents::File(workspace.problem(first).source);
    with_roster(workspace, |roster| {
        roster.check_spelling(&second.id)?;
        ensure!(
            write_new(&second.source, text)?,
            "{} exists already, and is left as it is",
            shown.display()
        );
        Ok(())
    })?;
    Ok(Stored {
        has_cases: cases::discover(&second.cases_dir).is_ok_and(|it| !it.cases.is_empty()),
        cases_dir: workspace.relative(&second.cases_dir).to_owned(),
        id: second.id,
        source: second.source,
        created: vec![shown],
        ..Stored::default()
    })
}

/// Does `work` under the workspace's lock, and then lists the solutions in `Cargo.toml`.
fn with_roster<T>(workspace: &Workspace, work: impl FnOnce(&mut Roster) -> Result<T>) -> Result<T> {
    let lock = workspace.lock()?;
    let done = work(&mut Roster::read(workspace)?);
    drop(lock);
    // Also after an error, for the problems before it and those of a command that was killed.
    let synced = workspace.sync_manifest();
    done.and_then(|done| synced.map(|_| done))
}

fn with_problem(
    workspace: &Workspace,
    roster: &mut Roster,
    incoming: Incoming,
    id: Option<&str>,
    check: impl FnOnce(&Problem) -> Result<()>,
) -> Result<Stored> {
    let origin = Identity {
        url: incoming.url.clone(),
        title: incoming.title.clone(),
        group: incoming.group.clone(),
        suggested_id: incoming.suggested_id.clone(),
    };
    let problem = workspace.problem(&match id {
        Some(id) => roster.check(&origin, id).map(|()| id.to_owned())?,
        None => roster.choose(&origin, &incoming.cases)?,
    });
    workspace.check_unique(&problem.id)?;
    check(&problem)?;
    if !problem.source.exists() {
        // It says where a new problem goes.
        Config::read(workspace.root())?;
    }
    let stored = add(workspace, &problem, &origin, incoming)?;
    roster.note(&problem.id);
    Ok(stored)
}

fn add(
    workspace: &Workspace,
    problem: &Problem,
    origin: &Identity,
    mut incoming: Incoming,
) -> Result<Stored> {
    let folder = &problem.cases_dir;
    let mut stored = Stored {
        id: problem.id.clone(),
        source: problem.source.clone(),
        cases_dir: workspace.relative(folder).to_owned(),
        warnings: mem::take(&mut incoming.warnings),
        ..Stored::default()
    };
    let warnings = &mut stored.warnings;
    let old_record = ImportRecord::read(folder)?;
    let mut record = old_record.clone();
    // `rm testcases/ID/*` spares the hidden record, though the user means to start afresh.
    if !problem.source.exists() && files::list(folder)?.is_empty() {
        record.cases.clear();
        record.unfinished.clear();
        record.transcripts.clear();
    }
    record.origin.complete(origin);
    let source = new_solution(workspace, problem, &incoming, warnings)?;
    let settings = new_settings(folder, &incoming, &mut record, warnings)?;
    let mut merge = merge::plan(folder, incoming.cases, &mut record, warnings)?;

    if record != old_record {
        record.write(folder)?;
    }
    let begun = record.clone();
    let shown = |path: &Path| workspace.relative(path).to_owned();
    let mut new_files = Vec::new();
    let own = files::find(folder, &["problem.toml"]).unwrap_or_default();
    match (settings, own.unwrap_or_else(|| folder.join("problem.toml"))) {
        (Some(text), path) if path.exists() => {
            files::write_atomic(&path, text)?;
            stored.updated.push(shown(&path));
        }
        (text, path) => new_files.extend(text.map(|text| (path, text))),
    }
    new_files.extend((incoming.attached.into_iter()).map(|(path, text)| (folder.join(path), text)));
    for (number, (judge, solution)) in (1..).zip(incoming.transcripts) {
        for (side, text) in [("in", judge), ("out", solution)] {
            let name = format!("sample{number}.{side}.transcript");
            let path = folder.join(&name);
            if record.transcripts.insert(name.clone()) {
                new_files.push((path, text));
            } else if !path.exists() {
                merge.deleted.push(name);
            }
        }
    }
    for (path, text) in new_files {
        if write_new(&path, text.into())? {
            stored.created.push(shown(&path));
        }
    }
    for case in merge.additions {
        for (contents, extension) in [(case.expected, "out"), (case.input, "in")] {
            if let Some(contents) = contents {
                write_new(&folder.join(format!("{}.{extension}", case.name)), contents)?;
            }
        }
        record.unfinished.remove(&case.name);
        stored.cases.push(case.name);
    }
    if record != begun {
        record.write(folder)?;
    }
    if let Some(source) = source
        && write_new(&problem.source, source.into())?
    {
        stored.created.insert(0, shown(&problem.source));
    }
    if let [first, others @ ..] = &merge.deleted[..] {
        let what = match others.len() {
            0 => format!("{first} was deleted, and is not brought back; to get it"),
            more => format!(
                "{first} and {more} more were deleted, and are not brought back; to get them"
            ),
        };
        // With no address, only the record says which problem this is.
        let how = (origin.url.is_none()).then(|| format!(" with `--id {}`", problem.id));
        stored.warnings.push(format!(
            "{what}, delete {} and import again{}",
            shown(&ImportRecord::path(folder)).display(),
            how.unwrap_or_default()
        ));
    }
    stored.has_cases = cases::discover(folder).is_ok_and(|found| !found.cases.is_empty());
    Ok(stored)
}

/// The solution's source, if the problem has none.
fn new_solution(
    workspace: &Workspace,
    problem: &Problem,
    incoming: &Incoming,
    warnings: &mut Vec<String>,
) -> Result<Option<String>> {
    match (&incoming.solution, problem.source.exists()) {
        (None, false) => template::solution(workspace, &problem.id, incoming).map(Some),
        (Some(source), false) => Ok(Some(source.clone())),
        (Some(source), true)
            if files::read_text(&problem.source)? != source.replace("\r\n", "\n") =>
        {
            warnings.push(format!(
                "{} differs from the incoming solution, and is kept; use --id to have both",
                workspace.relative(&problem.source).display()
            ));
            Ok(None)
        }
        (_, true) => Ok(None),
    }
}

/// The text for `problem.toml`, if there is none, or it is an import's own and lacks some keys.
fn new_settings(
    folder: &Path,
    incoming: &Incoming,
    record: &mut ImportRecord,
    warnings: &mut Vec<String>,
) -> Result<Option<String>> {
    let spec = Spec {
        title: incoming.title.clone(),
        url: incoming.url.clone(),
        ..incoming.spec.clone()
    };
    let old = match Spec::read(folder) {
        Ok(old) => old.unwrap_or_default(),
        Err(error) => {
            warnings.push(format!("{error:#}"));
            return Ok(None);
        }
    };
    if let Some(description) = &incoming.description {
        // Not `files::read_text`: the line ends and any byte-order mark are to be written back.
        let text = old.path.as_ref().map(std::fs::read_to_string).transpose();
        let text = text
            .context("cannot read problem.toml; save it as UTF-8")?
            .unwrap_or_default();
        let new = paste::described(&text, &old, &spec, description, warnings)?;
        return Ok((new != text).then_some(new));
    }
    let old_text = old.path.as_deref().map(files::read_text).transpose()?;
    let is_edited =
        (old_text.as_ref()).is_some_and(|text| !record.settings.contains(&Fingerprint::of(text)));
    let kept = if is_edited {
        old
    } else {
        settings::merged(&old, &spec)?
    };
    let text = toml_edit::ser::to_string(&kept)?;
    let differences = settings::differences(&spec, &kept)?;
    if !differences.is_empty() {
        warnings.push(format!(
            "problem.toml keeps its own rules, though the import has {}",
            differences.join(", ")
        ));
    }
    if is_edited || text == old_text.unwrap_or_default() {
        return Ok(None);
    }
    record.settings.insert(Fingerprint::of(&text));
    Ok(Some(text))
}

fn write_new(path: &Path, contents: Contents) -> Result<bool> {
    match contents {
        Contents::Bytes(bytes) => files::write_new(path, &bytes[..]),
        Contents::File(from) => {
            let file =
                File::open(&from).with_context(|| format!("cannot read {}", from.display()))?;
            files::write_new(path, file)
        }
    }
}
