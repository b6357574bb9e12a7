//! Tracing the calls of one function: building the copy, and making its labels readable.
//!
//! `src/observe/calls/mod.rs` lists the records.

use std::cmp::Reverse;
use std::fs::{self, File};

use anyhow::{Context, Result};
use tempfile::TempPath;

use super::instrument::instrument;
use super::journal::Journal;
use super::model::{Calls, Repeat, Trace};
use crate::build::{self, Built, Flavor};
use crate::files;
use crate::problem::Problem;
use crate::workspace::Workspace;

const END: char = '\u{1f}';
const REPEATS: usize = 10;

/// Builds a copy of the solution in which `function` records its calls.
///
/// For the moment of the build the copy is a hidden file beside the solution, which is where
/// `mod` and `include!` look for theirs.
pub fn build(workspace: &Workspace, problem: &Problem, function: &str) -> Result<Built> {
    let source = files::read_text(&problem.source)?;
    let text = match instrument(&source, function, &build::library_name(workspace)?) {
        Ok(text) => text,
        Err(refusal) => {
            return match build::file(workspace, &problem.source, Flavor::Trace)? {
                Built::Executable(_) => Err(refusal.context(problem.id.clone())),
                failed => Ok(failed),
            };
        }
    };

    fs::create_dir_all(workspace.target_dir())?;
    let turn = File::create(workspace.target_dir().join("bonsai-calls.lock"))?;
    turn.lock()?;
    let (name, copy_name) = file_names(&problem.id, function);
    let copy = TempPath::try_from_path(problem.source.with_file_name(&copy_name))?;
    fs::write(&copy, text).with_context(|| format!("cannot write {}", copy.display()))?;
    Ok(match build::file(workspace, &copy, Flavor::Trace)? {
        // The solution's own errors are clearer than the copy's.
        Built::Failed(errors) => match build::file(workspace, &problem.source, Flavor::Trace)? {
            Built::Executable(_) => {
                let renamed = errors.iter().map(|error| error.replace(&copy_name, &name));
                let note =
                    format!("error: --fn cannot follow `{function}`; the solution itself compiles");
                Built::Failed([note].into_iter().chain(renamed).collect())
            }
            failed => failed,
        },
        built => built,
    })
}

/// The names of a solution's file and of its copy.
fn file_names(id: &str, function: &str) -> (String, String) {
    let function = function.replace(':', "-");
    (format!("{id}.rs"), format!(".{id}.{function}.rs"))
}

/// Labels the calls in `trace`, and adds what is known of their repeats.
pub fn describe(trace: &mut Trace, journal: &Journal, function: &str) {
    let tagged = |tag| journal.records().filter(move |record| record.tag == tag);
    let first: Vec<(&str, &str)> = tagged("argument")
        .filter_map(|record| record.text.split_once(END))
        .collect();
    let mut repeats: Vec<(u64, &str)> = tagged("repeat")
        .map(|record| (record.first::<1>()[0], record.text))
        .collect();
    repeats.sort_by_key(|&(calls, _)| Reverse(calls));
    repeats.truncate(REPEATS);

    let mut shown = vec![false; first.len()];
    let drawn = trace.tree.iter().map(|node| node.label.as_str());
    for label in drawn.chain(repeats.iter().map(|&(_, label)| label)) {
        for (shown, text) in shown.iter_mut().zip(label.split(END)) {
            *shown |= !text.is_empty();
        }
    }
    if !shown.contains(&true) {
        shown.fill(true);
    }
    let named = shown.iter().filter(|&&shown| shown).count() > 1 || shown.contains(&false);
    let arguments = |label: &str| {
        let texts = label.split(END).zip(&first).zip(&shown);
        let texts = texts
            .filter(|(_, shown)| **shown)
            .map(|((text, &(name, first)), _)| {
                let text = if text.is_empty() { first } else { text };
                if named {
                    format!("{name}={text}")
                } else {
                    text.to_owned()
                }
            });
        texts.collect::<Vec<_>>().join(", ")
    };

    let name = function
        .split(':')
        .rfind(|part| part.parse::<usize>().is_err());
    let name = name.unwrap_or(function);
    for node in &mut trace.tree {
        node.label = format!("{name}({})", arguments(&node.label));
        node.result.take_if(|result| result == "()");
    }
    trace.repeats = (repeats.iter())
        .map(|&(calls, label)| Repeat {
            arguments: arguments(label),
            calls,
        })
        .collect();
    let total = |index: usize| {
        tagged("calls")
            .map(|record| record.first::<3>()[index])
            .sum()
    };
    trace.calls = Some(Calls {
        function: name.to_owned(),
        left_out: (first.iter().zip(&shown))
            .filter(|(_, shown)| !**shown)
            .map(|((name, text), _)| format!("{name}={text}"))
            .collect(),
        repeated: total(0),
        uncompared: total(1),
        repeats_exact: total(2) == 0,
    });
    let (name, copy_name) = file_names(&trace.problem, function);
    if let Some(message) = &mut trace.message {
        *message = message.replace(&copy_name, &name);
    }
}
