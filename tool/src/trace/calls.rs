//! Tracing the calls of one function: building the copy, and making its labels readable.
//!
//! `src/observe/calls/mod.rs` lists the records.

use std::cmp::Reverse;

use anyhow::Result;

use super::instrument::instrument;
use super::journal::Journal;
use super::model::{Calls, Repeat, Trace};
use crate::base::files;
use crate::build::{self, Built, EditedCopy, Flavor};
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

const END: char = '\u{1f}';
const REPEATS: usize = 10;

/// Builds a copy of the solution in which `function` records its calls.
pub fn build(workspace: &Workspace, problem: &Problem, function: &str) -> Result<Built> {
    let source = files::read_text(&problem.source)?;
    let text = match instrument(&source, function, &build::library_name(workspace)?) {
        Ok(text) => text,
        Err(refusal) => {
            return match build::file(workspace, &problem.source, Flavor::Trace)? {
                Ok(_) => Err(refusal.context(problem.id.clone())),
                failed => Ok(failed),
            };
        }
    };

    let copy = EditedCopy::write(workspace, problem, &format!("calls of {function}"), &text)?;
    Ok(match copy.build(workspace, Flavor::Trace)? {
        // The solution's own errors are clearer than the copy's.
        Err(errors) => match build::file(workspace, &problem.source, Flavor::Trace)? {
            Ok(_) => {
                let note =
                    format!("error: --fn cannot follow `{function}`; the solution itself compiles");
                Err([note].into_iter().chain(errors).collect())
            }
            failed => failed,
        },
        built => built,
    })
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
}
