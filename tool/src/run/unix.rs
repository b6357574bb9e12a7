//! The system calls that Linux and macOS share.

use std::fs::File;
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::time::Duration;
use std::{io, mem};

use libc::{c_int, pid_t};

use super::{Exit, Quota, Usage};

pub const NULL_DEVICE: &str = "/dev/null";

/// The reading end and the writing end of a new pipe.
pub fn pipe() -> io::Result<(File, File)> {
    let (reader, writer) = io::pipe()?;
    Ok((OwnedFd::from(reader).into(), OwnedFd::from(writer).into()))
}

pub fn write_at(file: &File, bytes: &[u8], offset: u64) -> io::Result<()> {
    file.write_all_at(bytes, offset)
}

/// Sets the limits that this process's next program inherits. Safe between fork and exec.
pub fn set_inherited_quota(quota: &Quota) {
    for (resource, value) in [
        (libc::RLIMIT_STACK, quota.stack_bytes),
        (libc::RLIMIT_CORE, 0),
    ] {
        // SAFETY: `rlimit` is plain data, and outlives the calls.
        unsafe {
            let mut limit: libc::rlimit = mem::zeroed();
            if libc::getrlimit(resource, &mut limit) == 0 {
                limit.rlim_cur = limit.rlim_max.min(value as libc::rlim_t);
                libc::setrlimit(resource, &limit);
            }
        }
    }
}

/// Whether a child has ended. It stays unreaped, so that its id cannot pass to another process.
pub fn has_ended(pid: pid_t) -> io::Result<bool> {
    // SAFETY: `siginfo_t` is plain data, for which zeroes are valid.
    let mut info: libc::siginfo_t = unsafe { mem::zeroed() };
    let options = libc::WEXITED | libc::WNOWAIT | libc::WNOHANG;
    // SAFETY: the pointer is to a live local.
    retry(|| unsafe { libc::waitid(libc::P_PID, pid as libc::id_t, &mut info, options) })?;
    Ok(info.si_signo != 0)
}

/// Waits for a child, and collects how it ended and what it used.
pub fn reap(pid: pid_t, wall: Duration) -> io::Result<(Exit, Usage)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain data, for which zeroes are valid.
    let mut used: libc::rusage = unsafe { mem::zeroed() };
    // SAFETY: both pointers are to live locals.
    retry(|| unsafe { libc::wait4(pid, &mut status, 0, &mut used) })?;
    let exit = if libc::WIFSIGNALED(status) {
        Exit::Signal(libc::WTERMSIG(status))
    } else {
        Exit::Code(libc::WEXITSTATUS(status))
    };
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let units_per_kb = if cfg!(target_os = "macos") { 1024 } else { 1 };
    let cpu = duration(used.ru_utime) + duration(used.ru_stime);
    Ok((
        exit,
        Usage {
            wall,
            cpu,
            memory_kb: used.ru_maxrss as u64 / units_per_kb,
        },
    ))
}

pub fn signal_name(signal: c_int) -> Option<&'static str> {
    Some(match signal {
        libc::SIGABRT => "SIGABRT (aborted)",
        libc::SIGBUS => "SIGBUS (bad memory access)",
        libc::SIGFPE => "SIGFPE (arithmetic fault)",
        libc::SIGILL => "SIGILL (illegal instruction)",
        libc::SIGKILL => "SIGKILL (perhaps out of memory)",
        libc::SIGSEGV => "SIGSEGV (bad memory access)",
        _ => return None,
    })
}

/// Kills a group, and its leader even if that has moved to another.
pub fn kill_group(leader: pid_t) {
    // SAFETY: no memory is involved, and the leader is not yet reaped, so the id is still its own.
    unsafe {
        libc::kill(-leader, libc::SIGKILL);
        libc::kill(leader, libc::SIGKILL);
    }
}

pub fn retry(mut call: impl FnMut() -> c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}
