//! Holding a running program to its limits, the same way on every platform.

use std::fs::File;
use std::io::Seek;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::platform::Child;
use super::{Exit, Program, Quota, Run, Usage};
use crate::base::files;

/// How often a running program is checked against its limits.
const INTERVAL: Duration = Duration::from_millis(10);

/// A busy machine may stretch a run to this many times its wall limit, and this much more.
const STRETCH: (u32, Duration) = (20, Duration::from_secs(30));

/// What a program that still runs has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    pub cpu: Duration,
    pub memory_kb: u64,
    /// Whether it can go on only once a pipe moves; `None` where the system does not tell.
    pub blocked: Option<bool>,
    /// Whether it is known to need only a processor or the disk, and so not to sleep.
    pub awake: bool,
    /// In a dialogue, the other side's CPU time.
    pub peer_cpu: Duration,
}

/// An unnamed file for a program's output.
pub fn capture() -> Result<File> {
    files::unnamed(&[])
}

/// How an error begins. The system's own words mislead: a script with CRLF is "no such file".
fn cannot_run(path: &Path) -> String {
    let advice = if path.is_file() && cfg!(windows) {
        " (a script needs its interpreter before it, as in `python NAME.py`)"
    } else if path.is_file() {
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
        let copy = program.with_stack(quota.stack_bytes)?;
        let child = Child::spawn(copy.as_ref().unwrap_or(program), streams, quota)
            .with_context(|| cannot_run(&program.path))?;
        Ok(Self {
            child,
            path: program.path.clone(),
            start: Instant::now(),
            quota: *quota,
        })
    }

    /// Waits for the end. `hopeless` may add to each sample, and stop the program as timed out.
    pub fn watch(
        mut self,
        mut stdout: File,
        mut stderr: File,
        mut hopeless: impl FnMut(&mut Sample) -> bool,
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
                (usage.cpu > quota.cpu || usage.own_wall() > quota.wall).then_some(Exit::TimedOut)
            }
        };
        let mut seen = Usage::default();
        let mut stopped = None;
        // A program starts awake, where that can be seen at all.
        let mut sample = Sample {
            awake: cfg!(target_os = "linux"),
            ..Sample::default()
        };
        let mut awake_for = Duration::ZERO;
        // Each sample stands for the time since the one before; the last, for the rest too.
        let mut catch_up = |seen: Usage, wall: Duration, cpu: Duration, sample: &Sample| {
            if sample.awake {
                awake_for += wall.saturating_sub(seen.wall);
            }
            let cpu = seen.cpu.max(cpu);
            Usage {
                wall: seen.wall.max(wall),
                cpu,
                memory_kb: seen.memory_kb.max(sample.memory_kb),
                delay: awake_for.saturating_sub(cpu + sample.peer_cpu),
            }
        };
        while stopped.is_none() && !self.child.ends_within(INTERVAL)? {
            sample = self.child.sample();
            let is_hopeless = hopeless(&mut sample);
            seen = catch_up(seen, self.start.elapsed(), sample.cpu, &sample);
            stopped = broken_limit(&seen).or(is_hopeless.then_some(Exit::TimedOut));
            ensure!(
                stopped.is_some() || seen.wall < STRETCH.0 * quota.wall + STRETCH.1,
                "the machine is too busy to time {}: it got {:.1?} of CPU time in {:.0?}; try again",
                self.path.display(),
                seen.cpu,
                seen.wall
            );
        }
        let (exit, last) = self
            .child
            .finish()
            .with_context(|| cannot_run(&self.path))?;
        // Samples also cover children that the program never waited for.
        let mut usage = catch_up(seen, last.wall, last.cpu, &sample);
        usage.memory_kb = usage.memory_kb.max(last.memory_kb);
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
