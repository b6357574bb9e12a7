//! Timing, for all benchmarks.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use bonsai::build::{self, Flavor};
use bonsai::run::{Exit, Program, Quota, Run, run};
use bonsai::workspace::Workspace;

/// The least of `runs` timings, since a busy machine only ever adds time.
pub fn best_of(runs: usize, mut time: impl FnMut() -> Result<Duration>) -> Result<Duration> {
    (1..runs).try_fold(time()?, |best, _| Ok(best.min(time()?)))
}

/// The CPU time of one run on the file `input`. A run that fails is an error, not a timing.
pub fn cpu_time(program: &Program, input: &Path, quota: &Quota) -> Result<Duration> {
    Ok(successful_run(program, input, quota)?.usage.cpu)
}

/// What a program prints for the file `input`.
pub fn printed(program: &Program, input: &Path, quota: &Quota) -> Result<String> {
    let run = successful_run(program, input, quota)?;
    Ok(std::io::read_to_string(run.stdout)?)
}

fn successful_run(program: &Program, input: &Path, quota: &Quota) -> Result<Run> {
    let run = run(program, File::open(input)?, quota)?;
    ensure!(
        run.exit == Exit::Code(0),
        "{}\n{}",
        run.exit,
        std::io::read_to_string(run.stderr)?
    );
    Ok(run)
}

/// The file `source`, built as a solution would be.
pub fn compiled(workspace: &Workspace, source: &Path) -> Result<Program> {
    match build::file(workspace, source, Flavor::Plain)? {
        Ok(program) => Ok(program),
        Err(errors) => bail!("cannot build {}:\n{}", source.display(), errors.concat()),
    }
}

/// The wall time of one run of a command, which must succeed.
pub fn wall_time(command: &mut Command) -> Result<Duration> {
    let start = Instant::now();
    let output = command.output()?;
    let time = start.elapsed();
    ensure!(
        output.status.success(),
        "{command:?} failed:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(time)
}

/// Starts a program on the file `input` and waits for it. Its output is thrown away.
pub fn bare_start(program: &Path, input: &Path) -> Result<()> {
    let status = Command::new(program)
        .stdin(File::open(input)?)
        .stdout(Stdio::null())
        .status()?;
    ensure!(status.success(), "{} failed", program.display());
    Ok(())
}

/// A duration as a table shows it.
pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}
