//! Builds and runs a copy of a solution that tallies its sites.

use std::fs::{self, File};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use super::instrument::{Macros, Probe, Site, instrument};
use crate::base::files;
use crate::build::{EditedCopy, Flavor};
use crate::run::{self, Exit, Program, Quota, Usage};
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

pub struct Probed {
    pub program: Program,
    pub sites: Vec<Site>,
}

/// What a run last reported, be it at its end or shortly before it was stopped.
pub struct Tallied {
    pub exit: Exit,
    pub usage: Usage,
    pub stdout: File,
    pub depth: u64,
    /// One for each site.
    pub tallies: Vec<u64>,
}

impl Probed {
    /// `None` if no copy compiles.
    pub fn build(workspace: &Workspace, problem: &Problem, probe: Probe) -> Result<Option<Self>> {
        let source = files::read_text(&problem.source)?;
        let mut tried = None;
        // What looks like code in a macro may be none, so the second try leaves macros alone.
        for macros in [Macros::Enter, Macros::Skip] {
            let Some((text, sites)) = instrument(&source, probe, macros) else {
                break;
            };
            if tried.as_ref() == Some(&text) {
                break;
            }
            let purpose = format!("{probe:?} {macros:?}");
            let copy = EditedCopy::write(workspace, problem, &purpose, &text)?;
            if let Ok(program) = copy.build(workspace, Flavor::Plain)? {
                return Ok(Some(Self { program, sites }));
            }
            tried = Some(text);
        }
        Ok(None)
    }

    /// `quota` is the ordinary build's. The copy's frames are larger, so it gets more room.
    pub fn run(&self, input: &[u8], budget: u64, quota: Quota) -> Result<Tallied> {
        let report = NamedTempFile::new().with_context(files::no_room)?;
        let report = report.into_temp_path();
        let mut program = self.program.clone();
        program.env.extend([
            ("BONSAI_REPORT".into(), report.as_os_str().to_owned()),
            ("BONSAI_BUDGET".into(), budget.to_string().into()),
        ]);
        let quota = Quota {
            memory_bytes: 2 * quota.memory_bytes,
            stack_bytes: (4 * quota.stack_bytes).max(256 << 20),
            ..quota
        };
        let run = run::run(&program, files::unnamed(input)?, &quota)?;
        let reports = fs::read_to_string(&report)?;
        let last = reports.split_inclusive('\n').rfind(|it| it.ends_with('\n'));
        let mut numbers = (last.unwrap_or_default().split_whitespace()).flat_map(str::parse);
        let mut next = || numbers.next().unwrap_or(0);
        Ok(Tallied {
            exit: run.exit,
            usage: run.usage,
            stdout: run.stdout,
            depth: next(),
            tallies: self.sites.iter().map(|_| next()).collect(),
        })
    }
}
