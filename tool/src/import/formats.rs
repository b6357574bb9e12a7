//! Telling what a path holds, and reading it with that format's module.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::archive::{self, MAX_BYTES, MAX_ENTRIES};
use super::compete::ContestPackage;
use super::place::{self, Place};
use super::{Contents, Incoming, companion, compete_suite, cph, dmoj, folder, kattis};
use crate::base::files;
use crate::base::shell::BONSAI;

/// How many folders down a package is looked for.
const SEARCH_DEPTH: usize = 4;

const ACCEPTED: &str = "`bonsai import` takes:
  a problem saved from Competitive Companion (.json) or cph (.prob)
  a cargo-compete test suite (.yml), contest package or workspace
  a Kattis, Polygon, DMOJ or Library Checker package, as a folder, .zip or .kpp
  a folder or .zip of tests, such as 1.in with 1.out";

/// The problems in a file or folder; `docs/import-formats.md` has the formats.
pub fn read(path: &Path) -> Result<Vec<Incoming>> {
    let real = (path.canonicalize()).with_context(|| format!("cannot read {}", path.display()))?;
    let mut problems = if real.is_dir() {
        read_folder(&real, &folder::name(&real))
    } else {
        read_file(&real)
    }
    .with_context(|| format!("cannot import {}", path.display()))?;
    if problems.is_empty() {
        bail!("found no problem in {}; {ACCEPTED}", path.display());
    }
    for problem in &mut problems {
        check_size(problem).with_context(|| format!("cannot import {}", path.display()))?;
        if problem.url.is_none() && problem.group.is_none() {
            problem.group = fingerprint(problem)?;
        }
    }
    Ok(problems)
}

fn read_file(path: &Path) -> Result<Vec<Incoming>> {
    let home = path.parent().unwrap_or(path);
    let marks = [
        "problem.yaml",
        "problem.xml",
        "info.toml",
        "Cargo.toml",
        "compete.toml",
    ];
    let name = files::name(path);
    if marks.contains(&&*name) || name == "init.yml" && dmoj::is_package(&Place::new(home)?, home) {
        return read_folder(home, &folder::name(home));
    }
    Ok(match &*files::extension(path) {
        "zip" | "kpp" => read_archive(path)?,
        "prob" => vec![cph::read(path)?],
        "yml" | "yaml" => vec![read_suite(path, home)?],
        extension => {
            let text = place::read_text(path)?;
            if extension != "json" && !text.trim_start().starts_with('{') {
                return Ok(Vec::new());
            }
            vec![companion::read(text.as_bytes())?]
        }
    })
}

/// Reads a test suite of cargo-compete, with what its package knows if it lies in one.
fn read_suite(path: &Path, home: &Path) -> Result<Incoming> {
    if let Some(root) = home
        .ancestors()
        .find(|root| root.join("Cargo.toml").is_file())
    {
        let place = Place::new(root)?;
        if let Some(package) = ContestPackage::at(&place, root)? {
            // On its own, a suite that cannot be read is an error and no mere warning.
            let alone = compete_suite::read(&place, path)?;
            return Ok(package.read_one(&place, path)?.unwrap_or(alone));
        }
    }
    compete_suite::read(&Place::new(home)?, path)
}

fn read_archive(path: &Path) -> Result<Vec<Incoming>> {
    let scratch = Arc::new(tempfile::tempdir().context("cannot make a temporary folder")?);
    // A package with no folder of its own is named after the archive.
    let name = files::stem(path);
    let root = (scratch.path().canonicalize()?).join(if name.starts_with('.') {
        "tests"
    } else {
        &name
    });
    std::fs::create_dir(&root)?;
    let mut room = MAX_BYTES;
    let links = archive::unpack(path, &root, &mut room)?;
    let mut problems = match &files::list(&root)?[..] {
        [only] if only.is_dir() && !kattis::is_package(&root) && !root.join(".cph").exists() => {
            read_folder(only, &folder::name(only))?
        }
        _ => read_folder(&root, &name)?,
    };
    for problem in &mut problems {
        problem.unpacked.push(scratch.clone());
        // The next `bonsai test` would run it.
        if problem.solution.take().is_some() {
            problem.crates.clear();
            (problem.warnings).push(
                "a solution is not taken from an archive; if you trust it, copy it over the new one".into(),
            );
        }
        problem.warnings.extend(links.clone());
    }
    Ok(problems)
}

fn read_folder(root: &Path, name: &str) -> Result<Vec<Incoming>> {
    let place = Place::new(root)?;
    let mut problems = Vec::new();
    find_packages(&place, root, SEARCH_DEPTH, &mut problems)?;
    if problems.is_empty() {
        ensure!(
            !(root.join("Cargo.toml").is_file() && root.join("problems").is_dir()),
            "it is a whole workspace, not one problem; name a folder in its testcases/"
        );
        for path in files::list(root)? {
            if files::extension(&path) == "yml"
                && place.yaml(&path).is_ok_and(|keys| keys["type"].is_string())
            {
                problems.push(compete_suite::read(&place, &path)?);
            }
        }
    }
    if problems.is_empty() {
        problems.extend(folder::plain(&place, root, name)?);
    }
    Ok(problems)
}

/// Reads the package in `at`, or else those below it.
fn find_packages(place: &Place, at: &Path, depth: usize, found: &mut Vec<Incoming>) -> Result<()> {
    let before = found.len();
    if kattis::is_package(at) {
        found.push(kattis::read(place, at)?);
    } else if at.join("problem.xml").is_file() {
        found.push(folder::polygon(place, at)?);
    } else if at.join("info.toml").is_file() {
        found.push(folder::library_checker(place, at)?);
    } else if dmoj::is_package(place, at) {
        found.push(dmoj::read(place, at)?);
    } else if let Some(package) = ContestPackage::at(place, at)? {
        found.extend(package.read(place)?);
    }
    if found.len() > before && !at.join("compete.toml").exists() {
        return Ok(());
    }
    let saved = if files::name(at) == ".cph" {
        at.into()
    } else {
        at.join(".cph")
    };
    if saved.is_dir() && !saved.is_symlink() {
        let mut paths = saved
            .read_dir()?
            .map(|entry| Ok(entry?.path()))
            .collect::<Result<Vec<_>>>()?;
        paths.retain(|path| {
            files::extension(path) == "prob" && path.is_file() && !path.is_symlink()
        });
        paths.sort();
        for path in paths {
            found.push(cph::read(&path)?);
        }
    }
    for inner in files::list(at)? {
        if depth > 0
            && inner.is_dir()
            && !inner.is_symlink()
            && !inner.join("CACHEDIR.TAG").exists()
        {
            find_packages(place, &inner, depth - 1, found)?;
        }
    }
    Ok(())
}

/// Links and patterns can name one file many times, so a folder needs a limit as an archive does.
fn check_size(problem: &Incoming) -> Result<()> {
    let texts = (problem.cases.iter()).flat_map(|case| case.expected.iter().chain([&case.input]));
    let bytes = texts.map(|text| match text {
        Contents::Bytes(bytes) => bytes.len() as u64,
        Contents::File(path) => path.metadata().map_or(0, |file| file.len()),
    });
    ensure!(
        problem.cases.len() <= MAX_ENTRIES && bytes.fold(0, u64::saturating_add) <= MAX_BYTES,
        "a problem has more than {MAX_ENTRIES} cases or {} MiB of them; use them in place with `{BONSAI} test ID --cases DIR`",
        MAX_BYTES >> 20
    );
    Ok(())
}

/// Tells apart problems that have only a name such as `tests` or `a`, by the start of their first case.
fn fingerprint(problem: &Incoming) -> Result<Option<String>> {
    let Some(case) = problem.cases.first() else {
        return Ok(None);
    };
    let mut crc = flate2::Crc::new();
    for text in case.expected.iter().chain([&case.input]) {
        let mut start = Vec::new();
        match text {
            Contents::Bytes(bytes) => start = crate::workspace::cases::normalise(bytes),
            Contents::File(path) => {
                _ = crate::workspace::cases::open(path)?
                    .take(1 << 20)
                    .read_to_end(&mut start)?
            }
        }
        crc.update(&start);
    }
    Ok(Some(format!("tests {:08x}", crc.sum())))
}
