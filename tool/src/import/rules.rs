//! Putting another tool's limits and comparison in the terms of `problem.toml`.

use std::io::{self, BufRead, BufReader};
use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};

use super::{Contents, Incoming, IncomingCase};
use crate::workspace::problem::Mode;

/// Limits outside these are taken for a slip, such as 2 MB for 2 GB.
const LIKELY_MS: RangeInclusive<f64> = 50.0..=600_000.0;
const LIKELY_MB: RangeInclusive<f64> = 4.0..=65_536.0;

/// How another tool compares outputs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CompareRule {
    /// Never [`Mode::Float`]; the tolerances say that.
    pub spacing: Mode,
    pub ignore_case: bool,
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

impl CompareRule {
    pub const TOKENS: Self = Self {
        spacing: Mode::Tokens,
        ignore_case: false,
        absolute: None,
        relative: None,
    };

    /// The rule that accepts only what both do.
    fn and(self, other: Self) -> Self {
        let least = |a: Option<f64>, b: Option<f64>| Some(a?.min(b?));
        let spacings = [self.spacing, other.spacing];
        Self {
            spacing: [Mode::Exact, Mode::Lines]
                .into_iter()
                .find(|mode| spacings.contains(mode))
                .unwrap_or(Mode::Tokens),
            ignore_case: self.ignore_case && other.ignore_case,
            absolute: least(self.absolute, other.absolute),
            relative: least(self.relative, other.relative),
        }
    }
}

/// Gives a problem, which has its cases, a comparison that is no laxer than any of `rules`.
pub fn compare_by(incoming: &mut Incoming, rules: &[CompareRule]) -> Result<()> {
    let Some(rule) = rules.iter().copied().reduce(CompareRule::and) else {
        return Ok(());
    };
    let mut warn = |warning: String| incoming.warnings.push(warning);
    if rules.iter().any(|other| *other != rule) {
        warn("its cases are compared in different ways, so the strictest applies to all".into());
    }
    let stricter = "which may reject a right answer; a checker can do better (docs/checkers.md)";
    let tolerance = match (rule.absolute, rule.relative) {
        (None, None) => None,
        _ if rule.spacing != Mode::Tokens => {
            warn(format!(
                "a tolerance cannot go with exact spacing, so numbers must match as text, {stricter}"
            ));
            None
        }
        (Some(absolute), Some(relative)) => {
            let least = absolute.min(relative);
            if absolute != relative {
                warn(format!(
                    "its absolute and relative tolerances differ, so both are {least:e}, {stricter}"
                ));
            }
            Some(least)
        }
        // A tolerance `t` here allows `t * max(1, |answer|)`, which must not pass the judge's bound.
        (absolute, relative) => {
            let (least, most) = magnitudes(&incoming.cases).context("cannot read an answer")?;
            let (kind, tolerance) = match absolute {
                Some(absolute) => ("absolute", absolute / most),
                None => ("relative", relative.unwrap_or(0.0) * least),
            };
            warn(format!(
                "its tolerance is only {kind}; {tolerance:.1e} keeps within that on the imported answers, {stricter}"
            ));
            Some(tolerance)
        }
    };
    incoming.spec.compare = Some(tolerance.map_or(rule.spacing, |_| Mode::Float));
    incoming.spec.tolerance = tolerance;
    incoming.spec.ignore_case = Some(rule.ignore_case);
    Ok(())
}

/// The least and greatest magnitude among 1 and the numbers in the expected outputs.
fn magnitudes(cases: &[IncomingCase]) -> io::Result<(f64, f64)> {
    let (mut least, mut most) = (1f64, 1f64);
    for expected in cases.iter().filter_map(|case| case.expected.as_ref()) {
        let text: Box<dyn BufRead> = match expected {
            Contents::Bytes(bytes) => Box::new(&bytes[..]),
            Contents::File(path) => Box::new(BufReader::new(
                crate::workspace::cases::open(path).map_err(io::Error::other)?,
            )),
        };
        for line in text.split(b'\n') {
            let line = line?;
            let numbers = (line.split(u8::is_ascii_whitespace))
                .filter_map(|token| str::from_utf8(token).ok()?.parse::<f64>().ok());
            for size in numbers.map(f64::abs).filter(|size| size.is_finite()) {
                (least, most) = (least.min(size), most.max(size));
            }
        }
    }
    Ok((least, most))
}

/// Sets the limits that a source states, in milliseconds and MiB.
pub fn limit_to(incoming: &mut Incoming, time_ms: Option<f64>, memory_mb: Option<f64>) {
    let mut limit = |value: Option<f64>, likely: RangeInclusive<f64>, unit, key| {
        let value = value?;
        if !likely.contains(&value) {
            incoming.warnings.push(format!(
                "a limit of {value} {unit} is unlikely, so the default applies; set `{key}` in problem.toml"
            ));
            return None;
        }
        NonZeroU32::new(value.round() as u32)
    };
    incoming.spec.time_limit_ms = limit(time_ms, LIKELY_MS, "ms", "time_limit_ms");
    incoming.spec.memory_limit_mb = limit(memory_mb, LIKELY_MB, "MB", "memory_limit_mb");
}
