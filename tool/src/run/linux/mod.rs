//! The runner on Linux, where programs are started by small, long-lived launcher processes.
//!
//! A program's `ru_maxrss` starts at the peak of whoever started it, so this process, which may be
//! large, must not. A launcher also adopts every orphan of its program, and kills them all when
//! the case ends or this process dies. It runs one program at a time, and is then reused.

mod channel;
mod launcher;
mod procfs;

use std::fs::File;
use std::io;
use std::sync::Mutex;
use std::time::Duration;

use self::channel::{Job, Launch, Reply};
use self::launcher::Launcher;
pub use super::unix::{
    NULL_DEVICE, free_bytes, largest_file, pipe, signal_name, stack_granted, write_at,
};
use super::{Exit, Program, Quota, Usage};
use crate::run::supervise::Sample;

static IDLE: Mutex<Vec<Launcher>> = Mutex::new(Vec::new());

/// Makes Ctrl-C end the running programs too. Launchers see to that however this process ends.
pub fn stop_children_on_interrupt() {}

/// A running program. Dropping it ends its launcher, which kills it.
pub struct Child {
    launcher: Launcher,
    ended: bool,
}

impl Child {
    pub fn spawn(program: &Program, streams: [&File; 3], quota: &Quota) -> io::Result<Self> {
        let idle = IDLE.lock().expect("no holder panics").pop();
        let mut launcher = idle
            .and_then(|mut launcher| launcher.is_alive().then_some(launcher))
            .map_or_else(Launcher::start, Ok)?;
        let here = std::env::current_dir()?;
        let Program {
            path,
            args,
            env,
            folder,
            ..
        } = program.clone();
        let job = Job {
            path: path.into(),
            args,
            env,
            folder: here.join(folder.unwrap_or_default()).into(),
            quota: *quota,
        };
        launcher.launch(job, streams).map_err(lost)?;
        Ok(Self {
            launcher,
            ended: false,
        })
    }

    pub fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        [self.ended] = channel::readable([&self.launcher.channel], time)?;
        Ok(self.ended)
    }

    pub fn sample(&self) -> Sample {
        procfs::sample(self.launcher.pid())
    }

    /// Kills whatever still runs, and collects the result. A failure to start shows only here.
    pub fn finish(self) -> io::Result<(Exit, Usage)> {
        if !self.ended {
            self.launcher
                .channel
                .send(&Launch::Stop, &[])
                .map_err(lost)?;
        }
        let (reply, _) = self.launcher.channel.receive().map_err(lost)?;
        IDLE.lock().expect("no holder panics").push(self.launcher);
        match reply {
            Reply::Ended(exit, usage) => Ok((exit, usage)),
            Reply::Failed(code) => Err(io::Error::from_raw_os_error(code)),
            Reply::Ready => Err(io::ErrorKind::InvalidData.into()),
        }
    }
}

/// Names the cause, which a bare "broken pipe" would blame on the reader of our own output.
fn lost(error: io::Error) -> io::Error {
    io::Error::other(format!("lost the process that launches programs: {error}"))
}
