//! A fresh clone's `make test`, against that of the first release.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use bonsai::workspace::Workspace;

use crate::table::{self, Column};

const FIRST_RELEASE: &str = "d1e18a890826db52c5fd79a6e06fac1fcb8f09d0";

pub fn run(workspace: &Workspace) -> Result<()> {
    let released = first_run(workspace.root(), FIRST_RELEASE)?;
    let head = first_run(workspace.root(), "HEAD")?;

    let rows = [("the first release", released), ("`HEAD`", head)].map(|(name, run)| {
        [
            name.to_owned(),
            run.problems.to_string(),
            format!("{:.1} s", run.cpu.as_secs_f64()),
            format!("{:.2}", run.cpu.div_duration_f64(released.cpu)),
        ]
    });
    let [problems, cpu, ratio] = ["Problems passed", "CPU time", "Ratio"].map(Column::Right);
    table::print([Column::Left("`make test`"), problems, cpu, ratio], rows);
    Ok(())
}

#[derive(Clone, Copy)]
struct FirstRun {
    problems: usize,
    cpu: Duration,
}

/// Clones `checkout` at `commit`, and times `make test` there. Every problem must pass.
fn first_run(checkout: &Path, commit: &str) -> Result<FirstRun> {
    let folder = tempfile::tempdir()?;
    let root = folder.path();
    let git = || command("git", root);
    output(
        git()
            .args(["clone", "--no-checkout"])
            .arg(checkout)
            .arg("."),
    )?;
    output(git().args(["checkout", "--detach", commit]))
        .context("the benchmark needs the whole history, which `git fetch --unshallow` brings")?;
    output(command("cargo", root).args(["fetch", "--locked"]))?;

    let before = children_cpu()?;
    let report = output(command("make", root).arg("test"))?;
    let cpu = children_cpu()? - before;

    let mut problems = 0;
    for entry in fs::read_dir(root.join("problems"))? {
        problems += usize::from(entry?.path().extension() == Some("rs".as_ref()));
    }
    ensure!(
        report.contains(&format!("Passed: {problems} of {problems} problems")),
        "not all {problems} problems pass at {commit}:\n{report}"
    );
    Ok(FirstRun { problems, cpu })
}

/// A command in the clone at `root`, which can reuse nothing that was compiled elsewhere.
fn command(program: &str, root: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .current_dir(root)
        .env("CARGO_TARGET_DIR", root.join("target"))
        .env("CARGO_BUILD_BUILD_DIR", root.join("target"))
        // An empty one also overrides a cache, such as sccache, in Cargo's own settings.
        .env("RUSTC_WRAPPER", "")
        .env("NO_COLOR", "1")
        .env_remove("MAKEFLAGS")
        .env_remove("P");
    command
}

/// The standard output of a command, which must succeed.
fn output(command: &mut Command) -> Result<String> {
    let output = command
        .output()
        .with_context(|| format!("cannot run {command:?}"))?;
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|out| String::from_utf8_lossy(out));
    ensure!(
        output.status.success(),
        "{command:?} failed:\n{stdout}{stderr}"
    );
    Ok(stdout.into_owned())
}

/// The user and system time of all descendants that have been waited for.
///
/// The tool's runner would do, but for its samples, which take CPU from the build that they watch.
#[cfg(unix)]
fn children_cpu() -> Result<Duration> {
    // SAFETY: `rusage` is plain data, for which zeroes are valid.
    let mut used: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: the pointer is to a live local.
    let status = unsafe { libc::getrusage(libc::RUSAGE_CHILDREN, &mut used) };
    ensure!(status == 0, std::io::Error::last_os_error());
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    Ok(duration(used.ru_utime) + duration(used.ru_stime))
}

#[cfg(not(unix))]
fn children_cpu() -> Result<Duration> {
    anyhow::bail!("this benchmark needs Linux or macOS")
}
