//! Beginning a round: a blank file in `practice/`, with no earlier attempt lost.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::history::{Event, Logbook};
use super::{Date, Readiness};
use crate::base::files;
use crate::input::from_rust;
use crate::judging::Settings;
use crate::judging::excerpt::Excerpt;
use crate::workspace::problem::{Problem, Spec};
use crate::workspace::{Workspace, cases};

/// The types that an `input!` can take from `proconio::marker`.
const MARKERS: [&str; 4] = ["Bytes", "Chars", "Isize1", "Usize1"];
/// How many lines of the example's input or output are shown.
const EXAMPLE_LINES: usize = 12;

/// The statement, the limits and an example. Nothing of it comes from the solution.
pub struct Assignment {
    pub spec: Spec,
    pub settings: Settings,
    /// An input and then its output, as far as there are any.
    pub example: Vec<Excerpt>,
}

impl Assignment {
    pub fn of(workspace: &Workspace, problem: &Problem) -> Result<Self> {
        let spec = problem.spec()?;
        let settings = Settings::without_referees(workspace, problem)?;
        let sample = cases::discover(&problem.cases_dir)?.first_sample();
        let mut example = Vec::new();
        // The case of an interactive problem is the interactor's secret.
        if let (Some(case), false) = (sample, spec.is_interactive()) {
            for path in [case.input].iter().chain(&case.expected) {
                example.push(Excerpt::head(cases::open(path)?, EXAMPLE_LINES)?);
            }
        }
        Ok(Self {
            spec,
            settings,
            example,
        })
    }
}

/// What [`begin`] found in the attempt's place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Beginning {
    Blank,
    /// An unfinished attempt, which is left as it is.
    Resumed,
    /// A finished attempt, which now has this path.
    Kept(PathBuf),
}

/// Makes sure that a round of `problem` is under way, and has its file.
pub fn begin(workspace: &Workspace, problem: &Problem, today: Date) -> Result<Beginning> {
    let path = workspace.attempt(&problem.id).source;
    let text = blank(problem, &problem.spec()?)?;
    // Its lock also keeps two calls from both setting the file aside.
    let logbook = Logbook::open(workspace)?;
    let progress = logbook.progress(&problem.id);
    let beginning = match (path.exists(), progress.is_between_rounds()) {
        (false, _) => Beginning::Blank,
        (true, false) => Beginning::Resumed,
        (true, true) => {
            let folder = workspace.practice_dir().join("kept");
            let mut names = (1..).map(|number| folder.join(format!("{}.{number}.rs", problem.id)));
            let kept = names.find(|name| !name.exists()).expect("a name is free");
            fs::create_dir_all(&folder)
                .and_then(|()| fs::rename(&path, &kept))
                .with_context(|| format!("cannot keep {} as {}", path.display(), kept.display()))?;
            Beginning::Kept(kept)
        }
    };
    if beginning != Beginning::Resumed {
        files::write_atomic(&path, text)?;
    }
    if progress.state(today) != Readiness::Started {
        logbook.record(today, &problem.id, Event::Start)?;
    }
    workspace.sync_manifest()?;
    Ok(beginning)
}

/// The task as a comment, and a `main` that does no more than read.
fn blank(problem: &Problem, spec: &Spec) -> Result<String> {
    let title = spec.title.as_deref().unwrap_or(&problem.id);
    let about = [Some(title), spec.url.as_deref(), spec.task.as_deref()];
    let about: Vec<&str> = about.into_iter().flatten().map(str::trim).collect();
    let comment: String = (about.join("\n\n").lines())
        .map(|line| format!("// {line}").trim_end().to_owned() + "\n")
        .collect();
    let reference = files::read_text(&problem.source)?;
    let reading = opening_input(&reference).unwrap_or(match spec.is_interactive() {
        true => "input_interactive! {}",
        false => "input! {}",
    });
    if !reference.contains("proconio") {
        return Ok(format!("{comment}\nfn main() {{\n}}\n"));
    }
    let reader = words(reading).next().unwrap_or_default();
    let mut imports = format!("use proconio::{reader};\n");
    for marker in MARKERS {
        if words(reading).any(|word| word == marker) {
            imports += &format!("use proconio::marker::{marker};\n");
        }
    }
    Ok(format!(
        "{comment}\n{imports}\nfn main() {{\n    {reading}\n}}\n"
    ))
}

/// The `input!` that `main` begins with, if it needs nothing else of the file and has no comment.
fn opening_input(source: &str) -> Option<&str> {
    let call = from_rust::opening_read(source)?;
    let is_foreign = |word: &str| {
        word.starts_with(char::is_uppercase) && word != "String" && !MARKERS.contains(&word)
    };
    (call.starts_with("input! {") && !call.contains('/') && !words(call).any(is_foreign))
        .then_some(call)
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_input_that_stands_alone_is_copied() {
        for (body, is_copied) in [
            ("input! { n: usize, edges: [(Usize1, Usize1); n] }", true),
            ("input! {\n        s: String,\n    }", true),
            ("input! { board: [Chars; SIZE] }", false),
            ("input! {\n n: usize, // try each column\n }", false),
            ("loop { input! { n: usize } }", false),
        ] {
            let source = format!("use proconio::input;\nfn main() {{\n    {body}\n    go();\n}}");
            assert_eq!(opening_input(&source), is_copied.then_some(body));
        }
    }
}
