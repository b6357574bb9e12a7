//! On macOS, a child that runs programs of its own through this module.
//!
//! Killing it would strand them, since each has its own group and nothing adopts orphans here. So
//! it stays in our group, where Ctrl-C reaches it, and is asked to end: it then kills them itself.

use std::fs::File;
use std::os::unix::process::ExitStatusExt;
use std::time::Duration;
use std::{io, process, thread};

use super::{Exit, Program, Quota, Usage};

pub struct Child(process::Child);

impl Child {
    pub fn spawn(program: &Program, streams: [&File; 3], _: &Quota) -> io::Result<Self> {
        program.command_on(streams)?.spawn().map(Self)
    }

    pub fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        thread::sleep(time);
        Ok(self.0.try_wait()?.is_some())
    }

    pub fn finish(mut self) -> io::Result<(Exit, Usage)> {
        if self.0.try_wait()?.is_none() {
            // SAFETY: no memory is involved, and the child is not yet reaped.
            unsafe { libc::kill(self.0.id() as libc::pid_t, libc::SIGTERM) };
        }
        let status = self.0.wait()?;
        let signal = || Exit::Signal(status.signal().unwrap_or_default());
        Ok((
            status.code().map_or_else(signal, Exit::Code),
            Usage::default(),
        ))
    }
}
