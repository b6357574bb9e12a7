//! Holding a running program to its limits, the same way on every platform.

use std::fs::File;
use std::io::Seek;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::platform::Child;
use super::{Exit, Program, Quota, Run, Usage};
use crate::base::files;

/// How often a running program is checked against its limits.
const INTERVAL: Duration = Duration::from_millis(10);

/// What a program that still runs has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    pub cpu: Duration,
    pub memory_kb: u64,
    /// Whether it can go on only once a pipe moves; `None` where the system does not tell.
    pub blocked: Option<bool>,
}

/// An unnamed file for a program's output.
pub fn capture() -> Result<File> {
    files::unnamed(&[])
}

/// How an error begins. The system's own words mislead: a script with CRLF is "no such file".
fn cannot_run(path: &Path) -> String {
    let advice = if path.is_file() {
        " (a script needs a path such as ./NAME, `chmod +x`, a #! line, and LF line ends)"
    } else {
        ""
    };
    format!("cannot run {}{advice}", path.display())
}

/// A program that has started. Dropping it kills the program.
pub struct Running {
    child: Child,
    path: PathBuf,
    start: Instant,
    quota: Quota,
}

impl Running {
    /// `streams` are the standard input, output and error.
    pub fn start(program: &Program, streams: [&File; 3], quota: &Quota) -> Result<Self> {
        let child =
            Child::spawn(program, streams, quota).with_context(|| cannot_run(&program.path))?;
        Ok(Self {
            child,
            path: program.path.clone(),
            start: Instant::now(),
            quota: *quota,
        })
    }

    /// Waits for the end. `hopeless` sees each sample, and may stop the program as timed out.
    pub fn watch(
        mut self,
        mut stdout: File,
        mut stderr: File,
        mut hopeless: impl FnMut(Sample) -> bool,
    ) -> Result<Run> {
        let quota = self.quota;
        let broken_limit = |usage: &Usage| {
            let too_long = |file: &File| {
                file.metadata()
                    .is_ok_and(|file| file.len() > quota.output_bytes)
            };
            if too_long(&stdout) || too_long(&stderr) {
                Some(Exit::TooMuchOutput)
            } else if usage.memory_kb > quota.memory_bytes / 1024 {
                Some(Exit::TooMuchMemory)
            } else {
                (usage.cpu > quota.cpu || usage.wall > quota.wall).then_some(Exit::TimedOut)
            }
        };
        let mut seen = Usage::default();
        let mut stopped = None;
        while stopped.is_none() && !self.child.ends_within(INTERVAL)? {
            let sample = self.child.sample();
            seen = Usage {
                wall: self.start.elapsed(),
                cpu: seen.cpu.max(sample.cpu),
                memory_kb: seen.memory_kb.max(sample.memory_kb),
            };
            stopped = broken_limit(&seen).or_else(|| hopeless(sample).then_some(Exit::TimedOut));
        }
        let (exit, mut usage) = self
            .child
            .finish()
            .with_context(|| cannot_run(&self.path))?;
        usage.wall = usage.wall.max(seen.wall);
        // Samples also cover children that the program never waited for.
        usage.cpu = usage.cpu.max(seen.cpu);
        usage.memory_kb = usage.memory_kb.max(seen.memory_kb);
        let exit = stopped.or_else(|| broken_limit(&usage)).unwrap_or(exit);
        stdout.rewind()?;
        stderr.rewind()?;
        Ok(Run {
            exit,
            usage,
            stdout,
            stderr,
        })
    }
}
