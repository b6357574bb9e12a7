//! Which problem a statement belongs to.

use std::cmp::Reverse;

use anyhow::Result;

use crate::base::files;
use crate::import::id::Identity;
use crate::import::roster::Roster;
use crate::import::statement::Statement;
use crate::import::template;
use crate::workspace::problem::Problem;
use crate::workspace::{Workspace, cases};

/// How many of the problems edited last are searched for the statement's samples: a contest's worth.
const RECENT: usize = 30;

/// The id to paste into, given the `name` that the user gave, if any. `None` means that they must choose.
pub fn home(
    workspace: &Workspace,
    statement: &Statement,
    name: Option<&str>,
) -> Result<Option<String>> {
    let is_free_or_same = |it: &Problem| !has_other_samples(it, statement);
    let page = &statement.page;
    let mut origin = Identity {
        url: page.url.clone(),
        title: page.title.clone(),
        ..Identity::default()
    };
    match name {
        Some(url) if url.contains("://") => origin.url = Some(url.to_owned()),
        // An ending such as `a` means an earlier problem only if this could be it.
        Some(name) => {
            let known = workspace.resolve(name).ok().filter(is_free_or_same);
            return Ok(Some(
                known.as_ref().map_or(name, Problem::main_id).to_owned(),
            ));
        }
        None => {
            let mut problems = workspace.problems()?;
            problems.sort_by_cached_key(|problem| Reverse(files::modified(&problem.source)));
            let is_same = |problem: &&Problem| shares_samples(problem, statement);
            if let Some(problem) = problems.iter().take(RECENT).find(is_same) {
                return Ok(Some(problem.id.clone()));
            } else if let Some(last) = problems.first().filter(|_| origin.url.is_none())
                && is_blank(workspace, last)?
            {
                return Ok(Some(last.id.clone()));
            }
        }
    }
    if origin.url.is_none() {
        let Some(title) = origin.title.as_ref().filter(|it| it.is_ascii()) else {
            return Ok(None);
        };
        let prefix = page.judge.as_deref().unwrap_or_default();
        origin.suggested_id = Some(format!("{prefix} {title}"));
    }
    Roster::read(workspace)?.choose(&origin, &[]).map(Some)
}

/// Whether a problem is just as `bonsai new` made it.
fn is_blank(workspace: &Workspace, problem: &Problem) -> Result<bool> {
    let (spec, source) = (
        problem.spec().unwrap_or_default(),
        files::read_text(&problem.source)?,
    );
    let has_cases = !cases::discover(&problem.cases_dir)?.cases.is_empty();
    Ok(!has_cases
        && spec.title.is_none()
        && template::is_untouched(workspace, &problem.id, &spec, &source)?)
}

/// Whether the problem and the statement have most of their samples in common.
fn shares_samples(problem: &Problem, statement: &Statement) -> bool {
    let own = own_samples(problem);
    let words = |text: &str| Vec::from_iter(text.split_whitespace().map(String::from));
    let theirs = statement.page.samples.iter();
    let theirs: Vec<_> = theirs
        .map(|it| (words(&it.input), words(&it.output)))
        .collect();
    let shared = own
        .iter()
        .filter(|(input, output)| theirs.contains(&(words(input), words(output))));
    // Tiny samples such as `1` and `1` are common, so one alone proves little.
    2 * shared.count() > own.len().min(theirs.len())
}

pub(super) fn has_other_samples(problem: &Problem, statement: &Statement) -> bool {
    !statement.page.samples.is_empty()
        && !own_samples(problem).is_empty()
        && !shares_samples(problem, statement)
}

fn own_samples(problem: &Problem) -> Vec<(String, String)> {
    let found = cases::discover(&problem.cases_dir).unwrap_or_default();
    let read = |case: &cases::Case| {
        let answer = files::read_text(case.expected.as_ref()?).ok()?;
        Some((files::read_text(&case.input).ok()?, answer))
    };
    cases::samples(&found.cases).filter_map(read).collect()
}
