//! The system calls that Linux and macOS share.

use std::fs::File;
use std::os::fd::{AsRawFd, OwnedFd};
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

/// The room that is left on the disk that holds `file`.
#[allow(clippy::unnecessary_cast, reason = "the types differ between systems")]
pub fn free_bytes(file: &File) -> Option<u64> {
    // SAFETY: `statvfs` is plain data, and outlives the call.
    unsafe {
        let mut disk: libc::statvfs = mem::zeroed();
        (libc::fstatvfs(file.as_raw_fd(), &mut disk) == 0)
            .then(|| (disk.f_bavail as u64).saturating_mul(disk.f_frsize as u64))
    }
}

/// The soft and the hard limit of this process, where it has them.
#[allow(clippy::unnecessary_cast, reason = "the types differ between systems")]
fn limits(resource: c_int) -> [Option<u64>; 2] {
    let mut limit = libc::rlimit {
        rlim_cur: libc::RLIM_INFINITY,
        rlim_max: libc::RLIM_INFINITY,
    };
    // SAFETY: the pointer is to a live local.
    unsafe { libc::getrlimit(resource as _, &mut limit) };
    [limit.rlim_cur, limit.rlim_max].map(|it| (it != libc::RLIM_INFINITY).then_some(it as u64))
}

/// The size that `ulimit -f` holds a file to, if any.
pub fn largest_file() -> Option<u64> {
    limits(libc::RLIMIT_FSIZE as _)[0]
}

/// The stack that a main thread gets when its quota is `wanted`; `None` if a quota has no say.
pub fn stack_granted(wanted: u64) -> Option<u64> {
    Some(limits(libc::RLIMIT_STACK as _)[1].map_or(wanted, |most| most.min(wanted)))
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
            ..Usage::default()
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
        libc::SIGXCPU => "SIGXCPU (past this shell's `ulimit -t`)",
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
