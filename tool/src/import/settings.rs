//! The `problem.toml` that an import writes.

use std::num::NonZeroU32;

use toml_edit::Value;

use crate::workspace::problem::Spec;

/// A `problem.toml` with the keys that an import knows, each from the first of `specs` that has it.
pub fn text(specs: &[&Spec]) -> String {
    let columns: Vec<_> = specs.iter().map(|spec| entries(spec)).collect();
    (0..KEYS)
        .filter_map(|row| columns.iter().find_map(|column| column[row].clone()))
        .map(|line| line + "\n")
        .collect()
}

/// The rules of judging that `incoming` has and `kept` does not, as `key = value`.
pub fn differences(incoming: &Spec, kept: &Spec) -> Vec<String> {
    let pairs = entries(incoming).into_iter().zip(entries(kept));
    let rules = pairs.skip(DESCRIPTIVE_KEYS);
    rules
        .filter(|(new, old)| new != old)
        .filter_map(|(new, _)| new)
        .collect()
}

const KEYS: usize = 9;
const DESCRIPTIVE_KEYS: usize = 3;

fn entries(spec: &Spec) -> [Option<String>; KEYS] {
    let text = |text: &Option<String>| text.as_deref().map(Value::from);
    let limit = |limit: Option<NonZeroU32>| limit.map(|limit| i64::from(limit.get()).into());
    let compare = spec.compare.map(|mode| format!("{mode:?}").to_lowercase());
    [
        ("title", text(&spec.title)),
        ("url", text(&spec.url)),
        ("judge", text(&spec.judge)),
        ("time_limit_ms", limit(spec.time_limit_ms)),
        ("memory_limit_mb", limit(spec.memory_limit_mb)),
        ("output_limit_mb", limit(spec.output_limit_mb)),
        ("compare", text(&compare)),
        ("tolerance", spec.tolerance.map(Value::from)),
        ("ignore_case", spec.ignore_case.map(Value::from)),
    ]
    .map(|(key, value)| Some(format!("{key} = {}", value?)))
}
