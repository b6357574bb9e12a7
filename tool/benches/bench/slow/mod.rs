//! The suite of slow solutions, which the `profile` benchmark and the tests both read.
//!
//! Each folder here has `problem.toml`, `slow.rs` with `// hot` on the line to blame, its twin
//! `fast.rs`, and `known.rs`, which prints an input that times `slow.rs` out.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use bonsai::build::{self, Flavor};
use bonsai::judging::Settings;
use bonsai::profile::{Meter, Search};
use bonsai::run::Program;
use bonsai::stress::Inputs;
use bonsai::workspace::Workspace;
use bonsai::workspace::problem::Problem;

pub struct Entry {
    pub name: String,
    pub folder: PathBuf,
}

/// In the order of their names.
pub fn entries() -> Result<Vec<Entry>> {
    let suite = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/bench/slow");
    let mut entries = Vec::new();
    for item in fs::read_dir(suite)? {
        let folder = item?.path();
        if folder.is_dir() {
            let name = folder.file_name().unwrap_or_default().display().to_string();
            entries.push(Entry { name, folder });
        }
    }
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(entries)
}

impl Entry {
    /// `which` is `slow` or `fast`.
    pub fn problem(&self, which: &str) -> Problem {
        Problem {
            id: format!("{}_{which}", self.name),
            source: self.folder.join(format!("{which}.rs")),
            cases_dir: self.folder.clone(),
        }
    }

    /// The lines of `slow.rs` that are right to blame, from 1.
    pub fn hot_lines(&self) -> Result<Vec<usize>> {
        let source = fs::read_to_string(self.problem("slow").source)?;
        let lines = (1..).zip(source.lines());
        let hot = lines.filter(|(_, line)| line.ends_with("// hot"));
        Ok(hot.map(|(number, _)| number).collect())
    }
}

/// A solution with all that a search needs.
pub struct Subject {
    pub ordinary: Program,
    pub meter: Meter,
    pub settings: Settings,
    pub inputs: Inputs,
}

impl Subject {
    pub fn build(workspace: &Workspace, problem: &Problem) -> Result<Self> {
        let ordinary = build::file(workspace, &problem.source, Flavor::Plain)?
            .map_err(|errors| anyhow!(errors.concat()))?;
        let settings = Settings::without_referees(workspace, problem)?;
        Ok(Self {
            meter: Meter::build(workspace, problem, &ordinary, &settings)?,
            inputs: Inputs::for_problem(workspace, problem, &problem.source)?,
            ordinary,
            settings,
        })
    }

    pub fn search(&self, seed: u64, time: Duration) -> Search<'_> {
        Search {
            meter: &self.meter,
            ordinary: &self.ordinary,
            settings: &self.settings,
            inputs: &self.inputs,
            seed,
            time,
            patience: 1,
        }
    }
}
