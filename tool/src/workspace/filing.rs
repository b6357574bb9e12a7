//! Where a problem's solution and cases lie, and where a new problem's go.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::config::Config;
use super::sources::{below, is_own_folder, name_below};
use super::{Workspace, id};
use crate::base::files;
use crate::workspace::problem::Problem;

impl Workspace {
    /// Where the problem with this id lives, or else would be filed.
    pub fn problem(&self, id: &str) -> Problem {
        let file = self.solutions_of(id).into_iter().next().unwrap_or_else(|| {
            let (problem, tag) = id::split(id);
            let first = tag.and_then(|_| self.solutions_of(problem).into_iter().next());
            let first = first.map(|file| file.trim_end_matches(".rs").to_owned());
            let filed =
                || Some(by_contest(problem)).filter(|it| self.has_folders() && self.has_room(it));
            let stem = first.or_else(filed).unwrap_or(problem.to_owned());
            format!("{stem}{}.rs", &id[problem.len()..])
        });
        self.problem_in(&file)
    }

    /// The commands that make a problem report a broken `bonsai.toml` before they write.
    fn has_folders(&self) -> bool {
        Config::read(&self.root).is_ok_and(|it| it.folders)
    }

    /// Tells whether a solution was only put away: it lies in a subfolder and has no folder of cases,
    /// in a workspace that does not file by contest. It need not compile, so it is built only by name.
    pub fn is_put_away(&self) -> impl Fn(&Problem) -> bool {
        let (top, has_folders) = (self.source_path(""), LazyCell::new(|| self.has_folders()));
        move |problem| {
            let folder = problem.source.parent();
            folder.is_some_and(|it| it != top && it.starts_with(&top))
                && !problem.cases_dir.is_dir()
                && !*has_folders
        }
    }

    /// Tells whether a solution is kept out of `Cargo.toml`, where it could fail a plain `cargo build`.
    pub fn is_no_target(&self) -> impl Fn(&Problem) -> bool {
        let is_put_away = self.is_put_away();
        move |problem| problem.tag().is_some_and(|tag| tag != id::SLOW) || is_put_away(problem)
    }

    /// The problem whose solution is `file`, from `problems/`.
    pub(super) fn problem_in(&self, file: &str) -> Problem {
        let id = id::of_path(file);
        let cases_dir = match id::split(&id) {
            (problem, Some(_)) => self.problem(problem).cases_dir,
            (_, None) => self.cases_for(file.strip_suffix(".rs").unwrap_or(file)),
        };
        Problem {
            id,
            source: self.source_path(file),
            cases_dir,
        }
    }

    /// The solution's own path under `testcases/`. It is `testcases/ID` if only that exists, as
    /// after moving the solution into a folder, or if the path leads into another problem's cases.
    fn cases_for(&self, stem: &str) -> PathBuf {
        let [mirror, flat] = [stem, &id::of_path(stem)].map(|it| self.cases_path(it));
        match mirror.is_dir() || !flat.is_dir() && !self.lies_in_a_problem(stem) {
            true => mirror,
            false => flat,
        }
    }

    pub(crate) fn cases_path(&self, name: &str) -> PathBuf {
        below(self.root.join("testcases"), name)
    }

    fn lies_in_a_problem(&self, stem: &str) -> bool {
        stem.match_indices('/').any(|(at, _)| {
            let file = format!("{}.rs", &stem[..at]);
            self.source_path(&file).is_file() && !self.is_module(&file)
        })
    }

    /// Whether a new problem can lie at `stem` on every system, apart from all others.
    fn has_room(&self, stem: &str) -> bool {
        stem.split('/')
            .all(|it| !it.is_empty() && !id::is_device(it))
            && !self.lies_in_a_problem(stem)
            && !self.source_path(stem).is_dir()
            && can_make(self.source_path(""), &format!("{stem}.rs"))
            && can_make(self.cases_path(""), stem)
    }

    /// The id that a folder in `testcases/` stands for.
    pub fn id_of_cases(&self, folder: &Path) -> Option<String> {
        let [top, folder] = [&self.cases_path(""), folder].map(|it| it.canonicalize().ok());
        let name = name_below(&top?, &folder?)?;
        (!name.is_empty()).then(|| id::of_path(&name))
    }

    /// The folders that hold one problem's cases each, from `testcases/`, with a solution or not.
    pub(crate) fn case_folders(&self) -> Result<Vec<String>> {
        let has_folders = self.has_folders();
        let (mut found, mut open) = (Vec::new(), vec![String::new()]);
        while let Some(prefix) = open.pop() {
            for path in files::list(&self.cases_path(&prefix))? {
                let name = format!("{prefix}{}", files::name(&path));
                let is_contest = || {
                    let inside = files::list(&path).unwrap_or_default();
                    let folders = inside.iter().filter(|it| it.is_dir()).count();
                    let has_no_file = folders == inside.len();
                    match self.source_path(&name).is_dir() {
                        true => folders > 0 || has_no_file,
                        false => folders > 0 && has_no_file && has_folders && !path.is_symlink(),
                    }
                };
                if !path.is_dir() {
                    continue;
                } else if !self.source_path(&format!("{name}.rs")).is_file() && is_contest() {
                    open.push(name + "/");
                } else {
                    found.push(name);
                }
            }
        }
        Ok(found)
    }

    /// A message for each folder in `testcases/` that no solution is judged on.
    pub fn orphaned_cases(&self) -> Result<Vec<String>> {
        let describe = |name: &String| {
            let (folder, problem) = (self.cases_path(name), self.problem(&id::of_path(name)));
            let (shown, own) = (files::shown(&folder), files::shown(&problem.cases_dir));
            if !problem.source.exists() {
                return Some(format!("{shown} has no solution; write problems/{name}.rs"));
            }
            let id = &problem.id;
            (problem.cases_dir != folder).then(|| {
                format!(
                    "{shown} is not read, since the cases of {id} belong in {own}; move them there"
                )
            })
        };
        Ok(self.case_folders()?.iter().filter_map(describe).collect())
    }
}

/// An id as a path: its judge, then its contest if it has one, and then the rest.
fn by_contest(id: &str) -> String {
    let Some((judge, rest)) = id.split_once('_') else {
        return id.to_owned();
    };
    let numbered = (rest.split_once('_')).filter(|(contest, _)| contest.parse::<u32>().is_ok());
    // A letter or a small number is a place in a contest.
    match numbered.or(rest.rsplit_once('_').filter(|(_, place)| place.len() <= 2)) {
        Some((contest, place)) => format!("{judge}/{contest}/{place}"),
        None => format!("{judge}/{rest}"),
    }
}

/// Whether `path` leads only through plain folders of ours, and has no part that differs only in
/// case from a name that is there.
fn can_make(mut folder: PathBuf, path: &str) -> bool {
    let mut parts = path.split('/').peekable();
    while let Some(part) = parts.next() {
        let next = folder.join(part);
        if parts.peek().is_none() || !next.exists() {
            let lower = part.to_lowercase();
            let names = folder.read_dir().into_iter().flatten().flatten();
            let mut names = names.map(|entry| entry.file_name());
            return !names.any(|it| it != part && it.to_string_lossy().to_lowercase() == lower);
        }
        // Where case is ignored, the folder exists under any spelling.
        if !is_own_folder(&next) || !next.canonicalize().is_ok_and(|it| it.ends_with(part)) {
            return false;
        }
        folder = next;
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_filed_by_judge_and_contest() {
        for path in [
            "cf/1702/c",
            "cf/1702/c_again",
            "cf/99999/123",
            "atcoder/abc300/a",
            "atcoder/colopl2018_final/a",
            "aoj/alds1_13/a",
            "boj/1000",
            "lc/cycle_detection",
            "mine",
        ] {
            assert_eq!(by_contest(&id::of_path(path)), path);
        }
    }
}
