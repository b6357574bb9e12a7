//! The one way that a solution is run: under limits, measured, and with nothing left behind.
//!
//! Its output goes to unnamed temporary files. So memory stays flat whatever it prints, and a
//! child that keeps the output open cannot hold up the verdict.

#[cfg(unix)]
#[path = "unix.rs"]
mod platform;
#[cfg(not(unix))]
compile_error!("bonsai runs on Unix systems; on Windows, use WSL");

use std::ffi::OsString;
use std::fs::File;
use std::io::Seek;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

pub use self::platform::{MAX_RUNNING, stop_children_on_interrupt};

/// How often a running program is checked against its limits.
const WATCH_INTERVAL: Duration = Duration::from_millis(10);

/// An executable and its arguments.
#[derive(Clone, Debug)]
pub struct Program {
    pub path: PathBuf,
    pub args: Vec<OsString>,
}

impl Program {
    /// A program with no arguments.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            args: Vec::new(),
        }
    }
}

/// What a run may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub wall: Duration,
    /// For standard output and standard error, each.
    pub output_bytes: u64,
    /// The main thread's stack, as far as the system allows.
    pub stack_bytes: u64,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Code(i32),
    Signal(i32),
    TimedOut,
    TooMuchOutput,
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
        }
    }
}

/// What a run used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub wall: Duration,
    /// User and system time, of all threads.
    pub cpu: Duration,
    /// Peak resident memory. On Linux it is never less than what the caller held at the start.
    pub memory_kb: u64,
}

/// A finished run, with its output ready to be read from the start.
#[derive(Debug)]
pub struct Run {
    pub exit: Exit,
    pub usage: Usage,
    pub stdout: File,
    pub stderr: File,
}

/// Runs `program` until it ends or breaks a limit, then kills whatever is left of its process group.
pub fn run(program: &Program, stdin: impl Into<Stdio>, limits: &Limits) -> Result<Run> {
    let capture = || tempfile::tempfile().context("cannot create a temporary file; check TMPDIR");
    let (mut stdout, mut stderr) = (capture()?, capture()?);
    let mut command = Command::new(&program.path);
    command
        .args(&program.args)
        .stdin(stdin)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    // A backtrace would count against the time limit, and no judge asks for one.
    command.env_remove("RUST_BACKTRACE");
    let too_much_output = || {
        [&stdout, &stderr].iter().any(|file| {
            file.metadata()
                .is_ok_and(|file| file.len() > limits.output_bytes)
        })
    };

    let start = Instant::now();
    let child = platform::Child::spawn(command, limits)
        .with_context(|| format!("cannot run {}", program.path.display()))?;
    let (wall, stopped) = thread::scope(|scope| {
        let (running, ended) = mpsc::channel::<()>();
        let (child, too_much_output) = (&child, &too_much_output);
        let watchdog = scope.spawn(move || {
            while ended.recv_timeout(WATCH_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if start.elapsed() > limits.wall || too_much_output() {
                    child.kill();
                    return true;
                }
            }
            false
        });
        let wall = child.wait().map(|()| start.elapsed());
        drop(running);
        (wall, watchdog.join().expect("the watchdog does not panic"))
    });
    let (exit, usage) = child.finish(wall?)?;
    let exit = match exit {
        _ if too_much_output() => Exit::TooMuchOutput,
        _ if stopped => Exit::TimedOut,
        exit => exit,
    };
    stdout.rewind()?;
    stderr.rewind()?;
    Ok(Run {
        exit,
        usage,
        stdout,
        stderr,
    })
}
