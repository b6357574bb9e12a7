//! Which problem the user means by a name, or by none.

use std::cmp::Reverse;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::sources::name_below;
use super::{Workspace, id};
use crate::base::files::{self, modified};
use crate::base::names;
use crate::base::shell::BONSAI;
use crate::workspace::problem::Problem;

/// How many ids a message lists.
const MOST_SHOWN: usize = 8;

impl Workspace {
    /// The problem that the user means by an id, an id's ending, or the path of a solution, its
    /// cases or an attempt. An ending that fits several means the one in the contest edited last.
    pub fn resolve(&self, name: &str) -> Result<Problem> {
        let path = Path::new(name);
        if let Some(file) = self.file_with_id(name).or_else(|| self.file_at(path)) {
            return self.examine(&file);
        }
        if let Some(attempt) = self.attempt_at(path)? {
            return Ok(attempt);
        }
        // Going on by its stem would judge a different file from the one that was named.
        if path.is_file() && path.extension().is_some() {
            return match self.file_linked_to(path)? {
                Some(file) => self.examine(&file),
                None => bail!(
                    "{name} is not a solution of this workspace; move it to {}",
                    self.source_path("").display()
                ),
            };
        }
        let ending = as_ending(path);
        let (problem, tag) = id::split(&ending);
        let first = self.by_ending(name, problem)?;
        let Some(tag) = tag else { return Ok(first) };
        let second = self.problem(&format!("{}.{tag}", first.id));
        match self.file_with_id(&second.id) {
            Some(file) => self.examine(&file),
            None => bail!(
                "{} has no second solution `{tag}`; write {}",
                first.id,
                files::shown(&second.source)
            ),
        }
    }

    /// As [`Self::resolve`], but a folder in `problems/` stands for all the problems below it.
    pub fn resolve_many(&self, name: &str) -> Result<Vec<Problem>> {
        self.resolve(name).map(|it| vec![it]).or_else(|error| {
            let folder = self
                .real_name(Path::new(name))
                .map(|it| self.source_path(&it));
            let Some(folder) = folder.filter(|it| it.is_dir()) else {
                return Err(error);
            };
            let mut problems = self.distinct_problems(|_| ())?;
            problems.retain(|problem| problem.source.starts_with(&folder));
            if problems.is_empty() {
                Err(error)
            } else {
                Ok(problems)
            }
        })
    }

    /// The solution or attempt that was saved most recently.
    pub fn edited_last(&self) -> Result<Problem> {
        let sources = self.sources()?;
        let file = self.newest(&sources);
        let date = file.and_then(|file| modified(&self.source_path(file)));
        match self.attempt_edited_last()? {
            Some(attempt) if modified(&attempt.source) > date => Ok(attempt),
            _ => self.examine(file.context("there is no solution in problems/ yet")?),
        }
    }

    /// What to submit when no solution is named. A brute force passes the samples too, and only the
    /// judge would tell it from the real one, so a second solution is never taken unasked.
    pub fn meant_for_the_judge(&self) -> Result<Problem> {
        let edited = self.edited_last()?;
        let (second, first) = (&edited.id, edited.main_id());
        match edited.tag() {
            None => Ok(edited),
            Some(id::SLOW) => self.resolve(first),
            Some(_) => bail!(
                "{second} was edited last, and is a second solution; say which to submit: \
                 `{BONSAI} bundle {first}` or `{BONSAI} bundle {second}`"
            ),
        }
    }

    /// `problem` itself, or the one whose second solution it is.
    pub fn first_solution(&self, problem: Problem) -> Problem {
        match problem.tag() {
            Some(_) => self.problem(problem.main_id()),
            None => problem,
        }
    }

    /// The second solution of `problem` that has this tag, if it exists.
    pub fn second_solution(&self, problem: &Problem, tag: &str) -> Option<Problem> {
        let file = self.file_with_id(&format!("{}.{tag}", problem.main_id()))?;
        Some(self.problem_in(&file))
    }

    /// Of the `files` that are no modules. Among equals, it is the last by name.
    fn newest<'a>(&self, files: &'a [String]) -> Option<&'a String> {
        let top = self.source_path("");
        let mut dated = Vec::from_iter(files.iter().map(|it| (modified(&top.join(it)), it)));
        loop {
            let date = dated.iter().map(|it| it.0).max()?;
            let newest = dated.extract_if(.., |it| it.0 == date).map(|it| it.1);
            let mut newest = Vec::from_iter(newest);
            newest.sort_by_cached_key(|it| Reverse(names::natural_key(it)));
            if let Some(file) = newest.into_iter().find(|it| !self.is_module(it)) {
                return Some(file);
            }
        }
    }

    /// Where names ignore case, a file answers to any spelling, so its own is checked.
    fn file_with_id(&self, name: &str) -> Option<String> {
        id::check_id(id::split(name).0).ok()?;
        let is_spelled_so = |file: &String| {
            let real = self.real_name(&self.source_path(file));
            real.is_none_or(|real| real == *file || real.to_lowercase() != file.to_lowercase())
        };
        self.solutions_of(name).into_iter().find(is_spelled_so)
    }

    /// The way to `path` from `problems/`, with links followed.
    fn real_name(&self, path: &Path) -> Option<String> {
        let top = self.source_path("").canonicalize().ok()?;
        name_below(&top, &path.canonicalize().ok()?)
    }

    /// The file in `problems/` that `path` is, or whose cases it lies in.
    fn file_at(&self, path: &Path) -> Option<String> {
        let file = self.source_name(path).filter(|it| !it.contains(".."));
        if let Some(file) = file.or_else(|| self.real_name(path)) {
            return path.is_file().then_some(file);
        }
        // The second is for cases that are a link to a folder elsewhere.
        let ways = [path.canonicalize().ok()?, std::path::absolute(path).ok()?];
        let top = self.cases_path("").canonicalize().ok()?;
        let mut folders = ways.iter().flat_map(|way| way.ancestors());
        folders.find_map(|folder| {
            let name = name_below(&top, folder).filter(|it| !it.contains(".."))?;
            let file = self.file_with_id(&id::of_path(&name))?;
            (self.problem_in(&file).cases_dir == self.cases_path(&name)).then_some(file)
        })
    }

    /// The solution that is a link to `path`.
    fn file_linked_to(&self, path: &Path) -> Result<Option<String>> {
        let real = path.canonicalize()?;
        let leads_there = |it: &String| {
            self.source_path(it)
                .canonicalize()
                .is_ok_and(|it| it == real)
        };
        Ok(self.sources()?.into_iter().find(leads_there))
    }

    /// The best match: the whole id, else whole words (`1182` prefers `boj_1182` to `boj_11182`), else any ending.
    fn by_ending(&self, name: &str, ending: &str) -> Result<Problem> {
        let (files, ending) = (self.sources()?, ending.to_lowercase());
        let mut ranks = [const { Vec::new() }; 3];
        for file in files.iter().filter(|_| !ending.is_empty()) {
            let own = file.to_lowercase();
            let own = own.strip_suffix(".txt").unwrap_or(&own);
            match id::of_path(own).strip_suffix(&ending) {
                None => {}
                Some("") => ranks[0].push(file),
                Some(start) if start.ends_with(['_', '-']) => ranks[1].push(file),
                Some(_) => ranks[2].push(file),
            }
        }
        let is_problem = |file: &&String| {
            id::split(&id::of_path(file)).1.is_none()
                && self.check_name(file).is_ok()
                && !self.is_module(file)
        };
        let is_put_away = self.is_put_away();
        for (rank, matches) in ranks.iter().enumerate() {
            if matches.len() > 1
                && let Some(file) = self.in_last_contest(&files, matches, &ending)
                && is_problem(&file)
            {
                return self.examine(file);
            }
            let found = Vec::from_iter(matches.iter().copied().filter(is_problem));
            let flat = Vec::from_iter(found.iter().copied().filter(|it| !it.contains('/')));
            let is_away = |it: &&String| is_put_away(&self.problem_in(it));
            let mut looser = ranks[rank + 1..].iter().flatten();
            match (&found[..], &flat[..]) {
                ([_, ..], [])
                    if looser.any(|it| !it.contains('/') && is_problem(it))
                        && found.iter().all(is_away) => {}
                ([], _) if rank > 0 || matches.iter().all(|it| self.is_module(it)) => {}
                ([], _) => return self.examine(matches[0]),
                // A folder of old solutions takes no name from the problems beside it.
                ([file], _) | (_, [file]) => return self.examine(file),
                _ => return self.refuse_several(name, &found),
            }
        }
        let mut others = ranks.iter().flatten();
        if let Some(file) = others.find(|it| self.check_name(it).is_err() || self.is_module(it)) {
            return self.examine(file);
        }
        match nearest_id(&self.problems()?, &ending) {
            Some(id) => bail!("no problem matches `{name}`; did you mean `{id}`?"),
            None => bail!("no problem matches `{name}`; an id is the name of a file in problems/"),
        }
    }

    /// The match whose id is `ending` after the longest start of the id that was edited last.
    fn in_last_contest<'a>(
        &self,
        files: &[String],
        matches: &[&'a String],
        ending: &str,
    ) -> Option<&'a String> {
        let last = id::of_path(self.newest(files)?).to_lowercase();
        id::split(&last)
            .0
            .rmatch_indices(['_', '-'])
            .find_map(|(at, _)| {
                let wanted = format!("{}{ending}", &last[..=at]);
                let mut matches = matches.iter().copied();
                matches.find(|file| id::of_path(file).to_lowercase() == wanted)
            })
    }

    fn refuse_several(&self, name: &str, files: &[&String]) -> Result<Problem> {
        let mut ids = Vec::from_iter(files.iter().map(|file| id::of_path(file)));
        ids.sort_by_cached_key(|id| names::natural_key(id));
        ids.dedup();
        let more = match ids.len() {
            1 => return self.examine(files[0]),
            ..=MOST_SHOWN => String::new(),
            all => format!(" and {} more", all - MOST_SHOWN),
        };
        ids.truncate(MOST_SHOWN);
        bail!(
            "`{name}` could be any of {}{more}; give more of the id",
            ids.join(", ")
        )
    }
}

/// A name or a path that leads nowhere as the end of an id: `problems/cf/4/a.rs` is `cf_4_a`.
fn as_ending(path: &Path) -> String {
    let is_inner = |part: &&std::ffi::OsStr| {
        !["problems", "testcases", ".", "..", "/", "\\"]
            .iter()
            .any(|top| part == top)
    };
    let mut parts = Vec::from_iter(
        path.iter()
            .rev()
            .take_while(is_inner)
            .map(|it| it.to_string_lossy()),
    );
    parts.reverse();
    let mut ending = parts.join("_");
    while files::extension(ending.as_ref()) == "rs" {
        ending = files::stem(ending.as_ref());
    }
    ending
}

/// The id that is most like `name`, whole or without its judge's prefix.
fn nearest_id<'a>(problems: &'a [Problem], name: &str) -> Option<&'a str> {
    let spellings = |id: &'a str| [id, id.split_once('_').map_or(id, |(_, rest)| rest)];
    let mut ids = problems.iter().map(|problem| problem.id.as_str());
    let nearest = names::nearest(name, ids.clone().flat_map(spellings))?;
    ids.find(|id| spellings(id).contains(&nearest))
}
