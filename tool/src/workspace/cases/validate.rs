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
/// If some were too large to check, the first of those comes last, and says so.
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
    let which = match spec.caveats()?.guessed {
        true => "guessed limits",
        false => "limits",
    };
    let check = |case: &Case| -> Result<Option<String>> {
        let text = files::read_text(&case.input)?;
        Ok(match text::parse(limits.format(), &text) {
            Ok(input) => {
                (limits.check(&input).err()).map(|fault| format!("breaks the {which}: {fault}"))
            }
            Err(error) if spec.format.is_some() => {
                Some(format!("does not follow `format`: {error}"))
            }
            Err(error) => Some(format!("is not what the solution reads: {error}")),
        })
    };
    let mut found = Vec::new();
    let checked: Vec<_> = within_budget(cases).collect();
    for &case in &checked {
        found.extend(check(case)?.map(|fault| (case, fault)));
    }
    let mut places = cases.iter().enumerate();
    let is_passed_over =
        |&(at, case): &(usize, &Case)| checked.get(at).is_none_or(|it| it.input != case.input);
    if let Some((_, first)) = places.find(is_passed_over) {
        let subject = match cases.len() - checked.len() - 1 {
            0 => "was".to_owned(),
            others => format!("and {others} more were"),
        };
        let most = BUDGET_BYTES >> 20;
        found.push((first, format!("{subject} not checked against the limits, since the check stops at {most} MiB of input")));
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
