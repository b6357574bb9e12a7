//! Tracing the calls of a solution's own functions, in an edited copy of it.
//!
//! `runtime/` is the code that the copy records with, and lists the records.

mod closures;
mod instrument;
mod labels;
mod outline;
mod states;
mod undo;
mod values;

use std::collections::HashMap;

use anyhow::{Context, Result};

use self::instrument::{Reach, instrument};
use self::labels::Labels;
use self::outline::{Function, Outline};
use self::states::States;
use super::journal::Journal;
use super::model::{Calls, Ended, MissedUndo, Trace};
use crate::base::files;
use crate::build::{self, EditedCopy, Flavor};
use crate::run::Program;
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

/// Ends each field of a record's text.
const END: char = '\u{1f}';

/// A copy of a solution that records calls.
pub struct Instrumented {
    pub program: Program,
    /// What labels call each function.
    functions: Vec<String>,
}

/// A name for `--fn` from each recursion in `source`, the longest first. None if it does not parse.
pub fn recursions(source: &str) -> Vec<String> {
    let outline = Outline::of(source).unwrap_or_default();
    let sets = outline.recursions();
    sets.iter().map(|set| outline.unique_name(set[0])).collect()
}

impl Instrumented {
    /// Follows the functions that `names` lists, and those in a recursion with them.
    pub fn build(
        workspace: &Workspace,
        problem: &Problem,
        names: &str,
    ) -> Result<Result<Self, Vec<String>>> {
        let built = Self::build_copy(workspace, problem, names);
        if let Ok(Ok(_)) = built {
            return built;
        }
        // The solution's own errors are clearer than the copy's.
        if let Err(errors) = build::file(workspace, &problem.source, Flavor::Trace)? {
            return Ok(Err(errors));
        }
        let note = format!("error: --fn cannot follow `{names}`; the solution itself compiles");
        let built = built.with_context(|| problem.id.clone())?;
        Ok(built.map_err(|errors| [note].into_iter().chain(errors).collect()))
    }

    fn build_copy(
        workspace: &Workspace,
        problem: &Problem,
        names: &str,
    ) -> Result<Result<Self, Vec<String>>> {
        let source = files::read_text(&problem.source)?;
        let outline = Outline::of(&source)?;
        let (chosen, library) = (outline.choose(names)?, build::library_name(workspace)?);
        let build = |reach| {
            let text = instrument(&source, &outline, &chosen, reach, &library)?;
            let copy =
                EditedCopy::write(workspace, problem, &format!("{reach:?} of {names}"), &text)?;
            copy.build(workspace, Flavor::Trace)
        };
        let built = match build(Reach::State)? {
            Err(_) => build(Reach::Arguments)?,
            built => built,
        };
        let name = |function: &&Function| match chosen
            .iter()
            .filter(|it| it.name() == function.name())
            .count()
        {
            1 => function.name().to_owned(),
            _ => outline.unique_name(function),
        };
        let functions = chosen.iter().map(name).collect();
        Ok(built.map(|program| Self { program, functions }))
    }

    /// Labels the calls in `trace`, and adds their states and what is known of their repeats.
    pub fn describe(&self, trace: &mut Trace, journal: &Journal) {
        let labels = Labels::new(&self.functions, journal, &trace.tree);
        let states = States::read(journal);
        let panicked = journal
            .tagged("panicked")
            .last()
            .map(|record| record.first::<1>()[0]);
        let panicked = panicked.filter(|_| trace.ended == Ended::Panicked);
        let (mut nodes, mut drawn) = (HashMap::new(), HashMap::new());
        for (index, node) in trace.tree.iter_mut().enumerate() {
            let number = labels::number(&node.label);
            nodes.insert(number, index);
            node.label = labels.call(&node.label);
            node.result
                .take_if(|result| matches!(result.as_str(), "" | "()"));
            node.panicked = panicked == Some(number);
            let Some(call) = states.calls.get(&number) else {
                continue;
            };
            let mut draw = |id: usize| {
                *drawn.entry(id).or_insert_with(|| {
                    trace.values.push(states.values[id].clone());
                    trace.values.len() - 1
                })
            };
            node.values = Some(call.found.iter().map(|part| draw(part.value)).collect());
            node.changed = call.changed().map(draw).collect();
        }
        let missed_undos = undo::missed(&states).into_iter().map(|missed| MissedUndo {
            node: nodes.get(&missed.call).copied(),
            message: missed.message(&labels.call(states.calls[&missed.call].label)),
            name: missed.name,
        });
        let total = |index: usize| {
            journal
                .tagged("calls")
                .map(|it| it.first::<3>()[index])
                .sum()
        };
        let called = journal
            .tagged("function")
            .map(|record| record.first::<1>()[0]);
        let mut functions: Vec<String> = called
            .filter_map(|index| self.functions.get(index as usize).cloned())
            .collect();
        let function = match functions.first() {
            Some(first) if !functions.contains(&self.functions[0]) => first.clone(),
            _ => self.functions[0].clone(),
        };
        if functions.len() == 1 {
            functions.clear();
        }
        trace.repeats = labels.repeats();
        trace.calls = Some(Calls {
            function,
            functions,
            automatic: false,
            others: Vec::new(),
            left_out: labels.left_out(),
            repeated: total(0),
            uncompared: total(1),
            repeats_exact: total(2) == 0,
            missed_undos: missed_undos.collect(),
        });
    }
}
