//! How much of its time limit each solution needs on its hardest inputs.

mod boards;
mod library_checker;
mod searches;
mod states;
mod structures;

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use bonsai::build::build;
use bonsai::judging::Settings;
use bonsai::run::{Program, Quota};
use bonsai::workspace::Workspace;

use crate::course;
use crate::measure::{best_of, cpu_time, milliseconds};
use crate::table::{self, Column};

/// The share of its limit that a solution may use, which leaves room for a slower judge.
const ALLOWED_SHARE: f64 = 0.25;
const RUNS: usize = 3;

/// A problem's hardest inputs, each with the name of its shape.
pub fn inputs(id: &str) -> Vec<(&'static str, String)> {
    [
        boards::inputs(id),
        library_checker::inputs(id),
        searches::inputs(id),
        states::inputs(id),
        structures::inputs(id),
    ]
    .concat()
}

/// A problem's slowest input.
struct Slowest {
    id: String,
    shape: &'static str,
    time: Duration,
    limit: Duration,
}

impl Slowest {
    fn share(&self) -> f64 {
        self.time.div_duration_f64(self.limit)
    }

    fn cells(&self) -> [String; 5] {
        let flag = if self.share() > ALLOWED_SHARE {
            "too slow: "
        } else {
            ""
        };
        [
            self.id.clone(),
            self.shape.to_owned(),
            milliseconds(self.time),
            format!("{} s", self.limit.as_secs_f64()),
            format!("{flag}{:.1}%", self.share() * 100.0),
        ]
    }
}

pub fn run(workspace: &Workspace) -> Result<()> {
    let (problems, unmeasured): (Vec<_>, Vec<_>) = course::ids()
        .map(|id| workspace.problem(id))
        .partition(|problem| !inputs(&problem.id).is_empty());
    eprintln!("Building and timing {} solutions", problems.len());
    let builds = build(workspace, &problems, |_, _| ())?;
    let judges = workspace.judges()?;
    let scratch = tempfile::tempdir()?;
    let input = scratch.path().join("input");

    let mut results = Vec::new();
    for (problem, built) in problems.into_iter().zip(builds) {
        let program = match built {
            Ok(program) => program,
            Err(errors) => bail!("{} does not compile:\n{}", problem.id, errors.concat()),
        };
        let spec = problem.spec()?;
        let settings = Settings::new(&spec, judges.for_problem(&problem.id, &spec)?);
        let (time, shape) = slowest(&problem.id, &program, &input, &settings.quota())?;
        results.push(Slowest {
            id: problem.id,
            shape,
            time,
            limit: settings.time_limit,
        });
    }

    results.sort_by(|a, b| b.share().total_cmp(&a.share()));
    let columns = [
        Column::Left("Problem"),
        Column::Left("Slowest input"),
        Column::Right("CPU time"),
        Column::Right("Limit"),
        Column::Right("Share"),
    ];
    table::print(columns, results.iter().map(Slowest::cells));
    let within = results
        .iter()
        .filter(|result| result.share() <= ALLOWED_SHARE);
    println!(
        "\n{} of {} solutions stay within {}% of their limit.",
        within.count(),
        results.len(),
        ALLOWED_SHARE * 100.0
    );
    if !unmeasured.is_empty() {
        let ids: Vec<_> = unmeasured.into_iter().map(|problem| problem.id).collect();
        println!(
            "Not measured, for want of worst inputs: {}.",
            ids.join(", ")
        );
    }
    Ok(())
}

/// The time and shape of the slowest of a problem's inputs, which pass through the file `input`.
fn slowest(
    id: &str,
    program: &Program,
    input: &Path,
    quota: &Quota,
) -> Result<(Duration, &'static str)> {
    let mut slowest = (Duration::ZERO, "");
    for (shape, text) in inputs(id) {
        fs::write(input, text)?;
        let time = best_of(RUNS, || cpu_time(program, input, quota))
            .with_context(|| format!("{id} failed on the input \"{shape}\""))?;
        slowest = slowest.max((time, shape));
    }
    Ok(slowest)
}

/// A seeded generator (SplitMix64), so that every run measures the same inputs.
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number in `0..n`.
    pub fn below(&mut self, n: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) % n as u64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
