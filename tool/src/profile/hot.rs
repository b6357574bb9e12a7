//! The lines of a solution that take its time.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::time::Duration;

use anyhow::Result;

use super::copy::Probed;
use super::instrument::Probe;
use super::traps::{Suspect, Trap};
use crate::base::files;
use crate::base::syntax::token;
use crate::judging::Settings;
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

/// A short run is repeated, up to `RUNS` times, until there are this many samples.
const ENOUGH: u64 = 300;
const RUNS: usize = 10;
/// Fewer say nothing.
const FEWEST: u64 = 20;
/// A line with a smaller share is left out.
const LEAST_SHARE: f64 = 0.02;
/// A statement with a smaller share is not blamed for a trap.
const TRAP_SHARE: f64 = 0.25;

/// A line of the solution's file, with the statements that start on it.
#[derive(Clone, Debug)]
pub struct HotLine {
    pub line: usize,
    pub text: String,
    /// With what it calls in std, crates and other files, but not in the solution's own file.
    pub share: f64,
    pub trap: Option<Trap>,
}

/// The hottest line comes first; a run that is over in a moment has none.
///
/// `None` if the copy that is sampled does not compile.
pub fn hot_lines(
    workspace: &Workspace,
    problem: &Problem,
    settings: &Settings,
    input: &[u8],
) -> Result<Option<Vec<HotLine>>> {
    let source = &*files::read_text(&problem.source)?.leak();
    let (Some(copy), Ok(file)) = (
        Probed::build(workspace, problem, Probe::Sample)?,
        token::lex(source, 0),
    ) else {
        return Ok(None);
    };
    let mut samples = vec![0; copy.sites.len()];
    let (mut total, mut time, mut printed) = (0, Duration::ZERO, 0);
    for _ in 0..RUNS {
        let run = copy.run(input, u64::MAX, settings.quota())?;
        for (sum, tally) in samples.iter_mut().zip(run.tallies) {
            *sum += tally;
            total += tally;
        }
        time += run.usage.cpu;
        let mut output = BufReader::new(run.stdout);
        while output.skip_until(b'\n')? > 0 {
            printed += 1;
        }
        if total >= ENOUGH || time >= settings.time_limit {
            break;
        }
    }
    if total < FEWEST {
        return Ok(Some(Vec::new()));
    }
    let mut sites: Vec<_> = copy.sites.iter().zip(samples).collect();
    sites.sort_by_key(|&(_, samples)| Reverse(samples));
    let mut lines = BTreeMap::new();
    for (site, samples) in sites {
        let share = samples as f64 / total as f64;
        let suspect = Suspect {
            site,
            file: file.inner,
            time: time.mul_f64(share),
            printed,
        };
        let line = lines.entry(site.line).or_insert_with(|| HotLine {
            line: site.line,
            text: (source.lines().nth(site.line - 1).unwrap_or_default().trim()).to_owned(),
            share: 0.0,
            trap: (share >= TRAP_SHARE).then(|| suspect.trap()).flatten(),
        });
        line.share += share;
    }
    let mut lines: Vec<HotLine> = lines.into_values().collect();
    lines.retain(|line| line.share >= LEAST_SHARE);
    lines.sort_by(|a, b| b.share.total_cmp(&a.share));
    Ok(Some(lines))
}
