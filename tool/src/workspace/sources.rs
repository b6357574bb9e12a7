//! The Rust files in `problems/`, and which of them are solutions.
//!
//! A file is named here by its path from that folder, with `/` between the parts. Every build lists
//! them all, so listing opens no file, and one solution is found without a listing.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{Workspace, id};
use crate::base::syntax::token::{self, TokenRun};
use crate::base::{files, names};
use crate::workspace::problem::Problem;

/// A subfolder with one of these is a package or a build folder, and none of ours.
const FOREIGN: [&str; 2] = ["Cargo.toml", "CACHEDIR.TAG"];

/// What `problems/` holds, modules aside. Each message names the files, the fault and the fix.
#[derive(Debug, Default)]
pub struct Survey {
    /// In natural order, without second solutions.
    pub problems: Vec<Problem>,
    /// Files that Cargo cannot build under their names.
    pub misnamed: Vec<String>,
    /// Problems that are left out because they cannot be told apart.
    pub clashes: Vec<String>,
}

impl Workspace {
    /// Every problem, in natural order.
    pub fn problems(&self) -> Result<Vec<Problem>> {
        Ok(self.survey()?.problems)
    }

    /// Every problem, for judging them all: a clash is an error, and `warn` hears of each misnamed file.
    pub fn distinct_problems(&self, warn: impl Fn(String)) -> Result<Vec<Problem>> {
        let survey = self.survey()?;
        survey.misnamed.into_iter().for_each(warn);
        ensure!(survey.clashes.is_empty(), survey.clashes.join("\n"));
        Ok(survey.problems)
    }

    /// Every problem, and what is wrong with the files that are none.
    pub fn survey(&self) -> Result<Survey> {
        let (mut survey, mut named) = (Survey::default(), Vec::new());
        for file in self.sources()?.into_iter().filter(|it| !self.is_module(it)) {
            match self.check_name(&file) {
                Ok(()) => named.push((names::natural_key(&id::of_path(&file)), file)),
                Err(error) => survey.misnamed.push(error.to_string()),
            }
        }
        named.sort();
        survey.misnamed.sort();
        for alike in named.chunk_by(|a, b| a.0 == b.0) {
            let files = Vec::from_iter(alike.iter().map(|(_, file)| file.clone()));
            match self.sole_problem(&files) {
                Ok(problem) if problem.tag().is_some() => {}
                Ok(problem) => survey.problems.push(problem),
                Err(error) => survey.clashes.push(error.to_string()),
            }
        }
        Ok(survey)
    }

    /// The files that end in `.rs`, or were meant to, in no order.
    pub(crate) fn sources(&self) -> Result<Vec<String>> {
        let (folder, mut found) = (self.source_path(""), Vec::new());
        match walk(&folder, "", &mut found) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            walked => walked.with_context(|| format!("cannot list {}", folder.display()))?,
        }
        Ok(found)
    }

    pub(super) fn source_path(&self, file: &str) -> PathBuf {
        below(self.root.join("problems"), file)
    }

    /// The other way round, for an absolute path. The file need not exist.
    pub(super) fn source_name(&self, path: &Path) -> Option<String> {
        name_below(&self.source_path(""), path)
    }

    /// Whether `file` lies in a subfolder and has no `fn main`.
    pub(super) fn is_module(&self, file: &str) -> bool {
        // What cannot be read is left to the compiler to report.
        file.contains('/')
            && files::read_text(&self.source_path(file)).is_ok_and(|text| !has_main(text))
    }

    /// The problem of a file that exists, or the reason why it is none.
    pub(super) fn examine(&self, file: &str) -> Result<Problem> {
        ensure!(
            !self.is_module(file),
            "problems/{file} has no `fn main`, so it is a module and not a solution"
        );
        self.check_name(file)?;
        match &self.solutions_of(&id::of_path(file))[..] {
            [] => bail!(
                "problems/{file} lies in a hidden folder, a link or a package of its own; move it out"
            ),
            files => self.sole_problem(files),
        }
    }

    /// Fails if two files have this id.
    pub(crate) fn check_unique(&self, id: &str) -> Result<()> {
        match &self.solutions_of(id)[..] {
            [] | [_] => Ok(()),
            files => self.sole_problem(files).map(drop),
        }
    }

    /// The solutions that have this id: one, if it exists and all is well.
    pub(super) fn solutions_of(&self, id: &str) -> Vec<String> {
        let mut found = Vec::new();
        let mut open = vec![(String::new(), id)];
        while let Some((folder, rest)) = open.pop() {
            let file = format!("{folder}{rest}.rs");
            if self.source_path(&file).is_file() && !self.is_module(&file) {
                found.push(file);
            }
            for (at, _) in rest.match_indices('_').filter(|&(at, _)| at > 0) {
                let inner = format!("{folder}{}/", &rest[..at]);
                if !rest.starts_with('.') && is_own_folder(&self.source_path(&inner)) {
                    open.push((inner, &rest[at + 1..]));
                }
            }
        }
        found.sort();
        found
    }

    pub(super) fn check_name(&self, file: &str) -> Result<()> {
        let id = id::of_path(file);
        let check = || {
            ensure!(
                file.ends_with(".rs"),
                "its name must end in `.rs`, in lower case"
            );
            let folder = file.rsplit_once('/').map_or("", |(folder, _)| folder);
            let (problem, Some(_)) = id::split(&id) else {
                return id::check_id(&id);
            };
            id::check_id(if folder.contains('.') { &id } else { problem })?;
            ensure!(
                !self.solutions_of(problem).is_empty(),
                "a dot makes it a second solution of `{problem}`, and there is no such problem"
            );
            let binary = id::binary(&id);
            ensure!(
                self.solutions_of(&binary).is_empty(),
                "Cargo would call it `{binary}`, which is another problem's id"
            );
            Ok(())
        };
        check().or_else(|fault| bail!("problems/{file} cannot be built: {fault}; rename it"))
    }

    /// The problem of the `files` that have one id, if they are one and its cases are its own.
    fn sole_problem(&self, files: &[String]) -> Result<Problem> {
        if let [first, second, ..] = files {
            bail!(
                "problems/{first} and problems/{second} both have the id `{}`; rename or delete one",
                id::of_path(first)
            );
        }
        let problem = self.problem_in(&files[0]);
        let (folder, mut inner) = (format!("{}/", files[0].trim_end_matches(".rs")), Vec::new());
        _ = walk(&self.source_path(&folder), &folder, &mut inner);
        for file in inner.iter().filter(|it| !self.is_module(it)) {
            let other = self.problem_in(file);
            ensure!(
                !other.cases_dir.starts_with(&problem.cases_dir),
                "the cases of {} lie among those of {}; move {} to testcases/{}",
                other.main_id(),
                problem.id,
                self.relative(&other.cases_dir).display(),
                other.main_id()
            );
        }
        Ok(problem)
    }
}

/// `folder` joined with a path that has `/` between its parts.
pub(super) fn below(mut folder: PathBuf, path: &str) -> PathBuf {
    folder.extend(path.split('/').filter(|part| !part.is_empty()));
    folder
}

/// The way from `folder` down to `path`, with `/` between its parts.
pub(super) fn name_below(folder: &Path, path: &Path) -> Option<String> {
    let parts = path.strip_prefix(folder).ok()?.iter();
    Some(Vec::from_iter(parts.map(|it| it.to_string_lossy())).join("/"))
}

pub(super) fn is_own_folder(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|it| it.is_dir())
        && !FOREIGN.iter().any(|name| path.join(name).exists())
}

fn walk(folder: &Path, prefix: &str, found: &mut Vec<String>) -> io::Result<()> {
    // Notepad saves `a.rs` as `a.rs.txt`, which is then named as misnamed.
    let is_rust = |name: &str| name.ends_with(".rs") || name.ends_with(".rs.txt");
    let start = found.len();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, kind) = (entry.file_name(), entry.file_type()?);
        let name = &*name.to_string_lossy();
        if name.starts_with('.') {
            continue;
        } else if kind.is_dir() {
            // A folder that cannot be read has no solution that could be built.
            _ = walk(&entry.path(), &format!("{prefix}{name}/"), found);
        } else if is_rust(name) || is_rust(&name.to_lowercase()) {
            if kind.is_file() || entry.path().is_file() {
                found.push(prefix.to_owned() + name);
            }
        } else if !prefix.is_empty() && FOREIGN.contains(&name) {
            found.truncate(start);
            break;
        }
    }
    Ok(())
}

fn has_main(text: String) -> bool {
    // Lexing a season's solutions would take seconds, and nearly all of them leave no doubt.
    if let Some((above, _)) = text.split_once("fn main(")
        && (above.is_empty() || above.ends_with('\n'))
        && !above.contains("/*")
        && above.matches('"').count() % 2 == 0
    {
        return true;
    }
    if !text.contains("main") {
        return false;
    }
    let text = &*text.leak();
    match token::lex(text, 0).map(|file| file.inner) {
        Ok(run) => (0..run.len()).any(|at| run.has(at, "fn") && run.has(at + 1, "main")),
        // A solution with a bracket missing is still one, and its author wants the compiler's word.
        Err(_) => text.contains("fn main"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_function_at_the_top_of_the_file_is_main() {
        for (text, expected) in [
            ("fn main() {}", true),
            ("use a::b;\n#[fastout] pub fn  main () {}", true),
            ("const Q: char = '\"';\n/* x */\nfn main() {}", true),
            ("fn f() { {\n  fn main() {}", true),
            ("", false),
            ("/// fn main() {}\npub fn f() {}", false),
            ("/*\nfn main() {}\n*/", false),
            ("const T: &str = \"\nfn main() {}\";", false),
            ("impl A { fn main() {} }\nfn main_loop() {}", false),
        ] {
            assert_eq!(has_main(text.to_owned()), expected, "{text}");
        }
    }
}
