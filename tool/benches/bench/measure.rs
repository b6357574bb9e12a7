//! Timing, for all benchmarks.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use bonsai::run::{Exit, Limits, Program, run};

/// The least of `runs` timings, since a busy machine only ever adds time.
pub fn best_of(runs: usize, mut time: impl FnMut() -> Result<Duration>) -> Result<Duration> {
    (1..runs).try_fold(time()?, |best, _| Ok(best.min(time()?)))
}

/// The CPU time of one run on the file `input`. A run that fails is an error, not a timing.
pub fn cpu_time(program: &Program, input: &Path, limits: &Limits) -> Result<Duration> {
    let run = run(program, File::open(input)?, limits)?;
    ensure!(
        run.exit == Exit::Code(0),
        "{}\n{}",
        run.exit,
        std::io::read_to_string(run.stderr)?
    );
    Ok(run.usage.cpu)
}

/// A duration as a table shows it.
pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}
