//! The `problem.toml` that an import writes.

use std::path::Path;

use anyhow::Result;
use toml_edit::{de, ser};

use super::Incoming;
use super::place::Place;
use crate::base::files;
use crate::workspace::problem::{Referee, Spec};

/// Gives cases from another workspace the limits and comparison of the `problem.toml` beside them.
pub fn bring(place: &Place, folder: &Path, incoming: &mut Incoming) -> Result<()> {
    let Some(path) = files::find(folder, &["problem.toml"])? else {
        return Ok(());
    };
    let theirs: Spec = place.toml(&path)?;
    incoming.spec = Spec {
        time_limit_ms: theirs.time_limit_ms,
        memory_limit_mb: theirs.memory_limit_mb,
        output_limit_mb: theirs.output_limit_mb,
        compare: theirs.compare,
        tolerance: theirs.tolerance,
        ignore_case: theirs.ignore_case,
        ..Spec::default()
    };
    incoming.interactive = theirs.is_interactive();
    incoming.require_as_in(place, folder, &theirs);
    if !theirs.input.0.is_empty() {
        incoming.warn("the `[input]` of its problem.toml was left out; copy it over");
    }
    Ok(())
}

/// The keys of `old`, and those of `new` that it lacks.
pub fn merged(old: &Spec, new: &Spec) -> Result<Spec> {
    let mut keys = ser::to_document(new)?;
    keys.extend(ser::to_document(old)?.into_table());
    Ok(de::from_document(keys)?)
}

/// The rules of judging that `incoming` has and `kept` does not, as `key = value`.
pub fn differences(incoming: &Spec, kept: &Spec) -> Result<Vec<String>> {
    let rules = |spec: &Spec| {
        ser::to_string(&Spec {
            title: None,
            url: None,
            judge: None,
            task: None,
            // A need that the user has met is no difference.
            needs: (spec.needs.iter().copied())
                .filter(|need| match need {
                    Referee::Checker => kept.checker.is_none(),
                    Referee::Interactor => kept.interactor.is_none(),
                })
                .collect(),
            ..spec.clone()
        })
    };
    let (incoming, kept) = (rules(incoming)?, rules(kept)?);
    let is_new = |rule: &&str| kept.lines().all(|old| old != *rule);
    Ok(incoming.lines().filter(is_new).map(Into::into).collect())
}
