//! The one way that a solution is run: under limits, measured, and with nothing left behind.
//!
//! Its output goes to unnamed temporary files. So memory stays flat whatever it prints, and a
//! child that keeps the output open cannot hold up the verdict.
//!
//! Each platform supplies a `Child` to start, sample, stop and wait for;
//! `docs/development/runner.md` says how they differ.

mod attached;
mod dialogue;
mod interaction;
#[cfg(target_os = "macos")]
mod macos_nested;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod room;
mod stack;
mod supervise;
#[cfg(unix)]
mod unix;

use std::ffi::OsString;
use std::fs::File;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

pub use self::attached::{duplicate, run_attached, run_while};
pub use self::dialogue::{Line, Side, Transcript};
pub use self::interaction::{Interaction, interact};
pub use self::platform::{pipe, stop_children_on_interrupt};
use self::room::Room;
use self::supervise::{Running, capture};

/// The most programs that may run at once.
pub const MAX_RUNNING: usize = 256;

/// Variables that no judge sets. A backtrace would count against the time limit, and a larger
/// stack for spawned threads would hide an overflow.
const UNSET: [&str; 2] = ["RUST_BACKTRACE", "RUST_MIN_STACK"];

/// An executable, and how to start it.
#[derive(Clone, Debug)]
pub struct Program {
    pub path: PathBuf,
    pub args: Vec<OsString>,
    /// Variables to set, on top of the caller's.
    pub env: Vec<(OsString, OsString)>,
    /// The working folder, if not the caller's.
    pub folder: Option<PathBuf>,
    /// The temporary folder that holds the executable, if one does.
    pub home: Option<Arc<TempDir>>,
    /// Whether it was compiled here, and so may run as a copy that has the quota's stack.
    pub is_compiled: bool,
}

impl Program {
    /// A program with no arguments.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            args: Vec::new(),
            env: Vec::new(),
            folder: None,
            home: None,
            is_compiled: false,
        }
    }

    /// A program that was compiled here, into a folder that is Bonsai's or Cargo's.
    pub fn compiled(path: impl Into<PathBuf>) -> Self {
        Self {
            is_compiled: true,
            ..Self::new(path)
        }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        for name in UNSET {
            if std::env::var_os(name).is_some() {
                command.env_remove(name);
            }
        }
        command.args(&self.args).envs(self.env.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// `streams` are the standard input, output and error.
    #[cfg(not(target_os = "linux"))]
    fn command_on(&self, streams: [&File; 3]) -> std::io::Result<Command> {
        let [stdin, stdout, stderr] = streams.map(File::try_clone);
        let mut command = self.command();
        command.stdin(stdin?).stdout(stdout?).stderr(stderr?);
        Ok(command)
    }
}

/// What a run may use. A run past a limit gets that limit's [`Exit`], even if it ended by itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quota {
    pub cpu: Duration,
    /// By the clock, less the [`Usage::delay`].
    pub wall: Duration,
    /// Resident memory; address space that is only reserved does not count.
    pub memory_bytes: u64,
    /// For standard output and standard error, each.
    pub output_bytes: u64,
    /// The main thread's stack, as far as the system allows.
    pub stack_bytes: u64,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Code(i32),
    Signal(i32),
    TimedOut,
    TooMuchOutput,
    TooMuchMemory,
}

impl std::fmt::Display for Exit {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Self::Code(code) => write!(out, "exited with status {code}"),
            Self::Signal(signal) => match platform::signal_name(signal) {
                Some(name) => write!(out, "killed by {name}"),
                None => write!(out, "killed by signal {signal}"),
            },
            Self::TimedOut => out.write_str("ran out of time"),
            Self::TooMuchOutput => out.write_str("printed too much"),
            Self::TooMuchMemory => out.write_str("used too much memory"),
        }
    }
}

/// What a run used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub wall: Duration,
    /// User and system time, of all threads.
    pub cpu: Duration,
    /// The program's own peak of resident memory.
    pub memory_kb: u64,
    /// The part of `wall` in which it was ready to go on, but the machine was busy. Linux only.
    pub delay: Duration,
}

impl Usage {
    /// The time by the clock that the run would have taken with the machine to itself.
    pub fn own_wall(&self) -> Duration {
        self.wall.saturating_sub(self.delay)
    }

    /// The time that a judge would charge.
    pub fn time(&self) -> Duration {
        self.own_wall().max(self.cpu)
    }
}

/// A finished run, with its output ready to be read from the start.
#[derive(Debug)]
pub struct Run {
    pub exit: Exit,
    pub usage: Usage,
    pub stdout: File,
    pub stderr: File,
}

/// Runs `program` until it ends or breaks a limit, then kills whatever it started.
///
/// It reads the file `stdin`, or nothing if that is `None`.
pub fn run(program: &Program, stdin: impl Into<Option<File>>, quota: &Quota) -> Result<Run> {
    let stdin = stdin
        .into()
        .map_or_else(|| File::open(platform::NULL_DEVICE), Ok)?;
    let (stdout, stderr) = (capture()?, capture()?);
    let room = Room::before_run();
    let running = Running::start(program, [&stdin, &stdout, &stderr], quota)?;
    let run = running.watch(stdout, stderr, |_| false)?;
    room.check(&run)?;
    Ok(run)
}
