//! The `problem.toml` that an import writes.

use anyhow::Result;
use toml_edit::{de, ser};

use crate::workspace::problem::Spec;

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
            ..spec.clone()
        })
    };
    let (incoming, kept) = (rules(incoming)?, rules(kept)?);
    let is_new = |rule: &&str| kept.lines().all(|old| old != *rule);
    Ok(incoming.lines().filter(is_new).map(Into::into).collect())
}
