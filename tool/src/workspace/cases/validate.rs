//! Holds a problem's cases against its limits.

use std::path::Path;

use anyhow::Result;

use crate::base::files;
use crate::input::model::text;
use crate::workspace::cases::Case;
use crate::workspace::problem::Spec;

/// How much of one problem's input is checked, so that a large set of cases stays quick to judge.
const BUDGET_BYTES: u64 = 8 << 20;

/// The cases that break the limits or do not fit the format, in their order, each with its first fault.
///
/// With no limits, nothing is read. An error means that the format or the limits are of no use.
pub fn breaches<'a>(
    source: &Path,
    spec: &Spec,
    cases: &'a [Case],
) -> Result<Vec<(&'a Case, String)>> {
    if spec.input.0.is_empty() {
        return Ok(Vec::new());
    }
    let limits = spec.limits(&spec.input_format(source, &[])?)?;
    let check = |case: &Case| -> Result<Option<String>> {
        let text = files::read_text(&case.input)?;
        Ok(match text::parse(limits.format(), &text) {
            Ok(input) => {
                (limits.check(&input).err()).map(|fault| format!("breaks the limits: {fault}"))
            }
            Err(error) if spec.format.is_some() => {
                Some(format!("does not follow `format`: {error}"))
            }
            Err(error) => Some(format!("is not what the solution reads: {error}")),
        })
    };
    let mut found = Vec::new();
    for case in within_budget(cases) {
        found.extend(check(case)?.map(|fault| (case, fault)));
    }
    Ok(found)
}

/// The smallest cases that fit the budget together, in their order.
pub(crate) fn within_budget(cases: &[Case]) -> impl Iterator<Item = &Case> {
    let size = |case: &Case| case.input.metadata().map_or(u64::MAX, |file| file.len());
    let mut sizes: Vec<_> = cases.iter().map(size).zip(0..).collect();
    sizes.sort_unstable();
    let mut total = 0_u64;
    sizes.retain(|(size, _)| {
        total = total.saturating_add(*size);
        total <= BUDGET_BYTES
    });
    sizes.sort_unstable_by_key(|&(_, index)| index);
    sizes.into_iter().map(|(_, index)| &cases[index])
}
