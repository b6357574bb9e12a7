//! Running a program whose output goes straight to this process's own.

use std::fs::File;
use std::io;
use std::time::Duration;

use anyhow::{Context, Result};

#[cfg(target_os = "macos")]
use super::macos_nested::Child;
#[cfg(not(target_os = "macos"))]
use super::platform::Child;
use super::{Exit, Program, Quota, Usage, platform};
use crate::run::supervise::{Running, capture};

/// How often [`run_while`] asks whether to go on.
const INTERVAL: Duration = Duration::from_millis(10);
const USUAL_STACK_BYTES: u64 = 8 << 20;

impl Quota {
    /// No limit but the size of the stack.
    pub fn only_stack(stack_bytes: u64) -> Self {
        // Not `Duration::MAX`, which would overflow in a system's own units.
        let forever = Duration::from_secs(365 * 24 * 60 * 60);
        Self {
            cpu: forever,
            wall: forever,
            memory_bytes: u64::MAX,
            output_bytes: u64::MAX,
            stack_bytes,
        }
    }
}

/// Like [`super::run`], but nothing is captured, so there is no limit on output.
///
/// `stdin` must not be a terminal, since the program runs in the background; give it a [`super::pipe`].
pub fn run_attached(program: &Program, stdin: File, quota: &Quota) -> Result<(Exit, Usage)> {
    let (stdout, stderr) = (duplicate(io::stdout())?, duplicate(io::stderr())?);
    let running = Running::start(program, [&stdin, &stdout, &stderr], quota)?;
    let run = running.watch(capture()?, capture()?, |_| false)?;
    Ok((run.exit, run.usage))
}

/// Runs a trusted program, with no input and no limits, for as long as it is `wanted`.
///
/// `None` means that it was stopped. It is never sampled, which would slow a build's many threads.
pub fn run_while(program: &Program, mut wanted: impl FnMut() -> bool) -> Result<Option<Exit>> {
    let stdin = File::open(platform::NULL_DEVICE)?;
    let (stdout, stderr) = (duplicate(io::stdout())?, duplicate(io::stderr())?);
    let quota = Quota::only_stack(USUAL_STACK_BYTES);
    let mut child = Child::spawn(program, [&stdin, &stdout, &stderr], &quota)
        .with_context(|| format!("cannot run {}", program.path.display()))?;
    while !child.ends_within(INTERVAL)? {
        if !wanted() {
            child.finish()?;
            return Ok(None);
        }
    }
    Ok(Some(child.finish()?.0))
}

/// One of this process's standard streams, as a file.
#[cfg(unix)]
pub fn duplicate(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

/// One of this process's standard streams, as a file.
#[cfg(windows)]
pub fn duplicate(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}
