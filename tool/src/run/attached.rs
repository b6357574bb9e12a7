//! Running a program whose output goes straight to this process's own.

use std::fs::File;
use std::io;
use std::time::Duration;

use anyhow::Result;

use super::watch::{Running, capture};
use super::{Exit, Limits, Program, Usage, platform};

impl Limits {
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
/// `unwanted` is asked every few milliseconds, and may stop the program as timed out.
/// `stdin` must not be a terminal, since the program runs in the background; give it a [`pipe`].
pub fn run_attached(
    program: &Program,
    stdin: Option<File>,
    limits: &Limits,
    mut unwanted: impl FnMut() -> bool,
) -> Result<(Exit, Usage)> {
    let stdin = stdin.map_or_else(|| File::open(platform::NULL_DEVICE), Ok)?;
    let (stdout, stderr) = (duplicate(io::stdout())?, duplicate(io::stderr())?);
    let running = Running::start(program, [&stdin, &stdout, &stderr], limits)?;
    let run = running.watch(capture()?, capture()?, |_| unwanted())?;
    Ok((run.exit, run.usage))
}

/// The reading end and the writing end of a new pipe.
pub fn pipe() -> io::Result<(File, File)> {
    platform::pipe()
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
